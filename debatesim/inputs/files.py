"""Files to plain data, remembering the line that each value came from."""

import codecs
import json
import logging
import re
import unicodedata
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from debatesim.errors import InputError

log = logging.getLogger(__name__)

MAX_BYTES = 50_000_000
MAX_DEPTH = 30
MAX_VALUES = 1_000_000  # counted after YAML aliases are expanded

Place = tuple[str | int, ...]


@dataclass
class Document:
    name: str
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    delimiter: str = ""  # of a table

    def where(self, place: Place) -> str:
        """The file, the nearest known line, and the keys that lead to a value."""
        known = (place[:n] for n in range(len(place), 0, -1) if place[:n] in self.lines)
        nearest = next(known, None)
        line = f", line {self.lines[nearest]}" if nearest else ""
        keys = ".".join(key for key in place if isinstance(key, str))
        return f"{self.name}{line}" + (f" ({keys})" if keys else "")

    def error(self, place: Place, problem: object) -> InputError:
        return InputError(f"{self.where(place)}: {problem}")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)  # a pipe states no size
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > MAX_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_BYTES // 10**6} MB. Split it.")
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise InputError(
            f"{path} is not a text file, but a document or workbook. Save it as plain text, or a "
            "table as .xlsx or .csv."
        )
    # A fixed order, because a statistical guess can take short UTF-8 for Windows-1252.
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if marked else ["utf-8-sig", "cp1252"]:
        with suppress(UnicodeError):
            # Composed, or one name with its accents stored two ways would be two groups.
            text = unicodedata.normalize("NFC", data.decode(encoding))
            if "\0" not in text:
                if encoding == "cp1252":
                    _check_guess(path, data, text)
                return text.replace("\r\n", "\n").replace("\r", "\n")
    raise InputError(f"{path} is not a text file. Save it as text in UTF-8.")


def _check_guess(path: Path, data: bytes, text: str) -> None:
    """Nearly any bytes decode as Windows-1252, so look for signs that they are something else."""
    if mixed := re.search(rb"\xc3[\x80-\xbf]|\xe2\x80[\x80-\xbf]", data):
        line = data.count(b"\n", 0, mixed.start()) + 1
        raise InputError(
            f"{path}, line {line} is UTF-8, and other text in the file is not. Check its accents "
            "and quotes, and save it as UTF-8."
        )
    sample = re.findall(r"[^\s,;]{0,20}[^\x00-\x7f][^\s,;]{0,20}", text[:100_000])[:1]
    mac = b"\r" in data and b"\n" not in data
    if mac or re.search(r"[^\x00-\x7f\xa0]{5}", text):  # Cyrillic, Greek, Japanese and the like
        raise InputError(f"{path} is in an encoding that cannot be told. Save it as UTF-8.")
    log.warning("%s is not UTF-8, and is read as Windows-1252: %s", path, "".join(sample))


def read_yaml(path: Path) -> Document:
    """YAML with every scalar left as text, so `No` and `010` mean what the schema says."""
    document = Document(str(path))
    try:
        root = yaml.compose(read_text(path), yaml.SafeLoader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(
            f"{path}{line}: not valid YAML ({error.problem}). Indent with spaces, and put quotes "
            "around text that contains ': ' or starts with a symbol."
        ) from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML ({error}). Remove that character.") from error
    except RecursionError as error:
        raise InputError(f"{path} is nested more than {MAX_DEPTH} deep. Flatten it.") from error
    if root is None:
        raise InputError(f"{path} is empty.")
    _measure(root, 0, {}, path)
    document.data = _plain(root, (), document)
    return document


def _measure(node: yaml.Node, depth: int, sizes: dict[int, int], path: Path) -> int:
    """Count values as if aliases were expanded, without expanding them."""
    if depth > MAX_DEPTH:
        raise InputError(f"{path} is nested more than {MAX_DEPTH} deep. Flatten it.")
    if id(node) not in sizes:
        children = node.value if isinstance(node, yaml.CollectionNode) else []
        children = (
            [pair[1] for pair in children] if isinstance(node, yaml.MappingNode) else children
        )
        sizes[id(node)] = 1 + sum(_measure(child, depth + 1, sizes, path) for child in children)
    if sizes[id(node)] > MAX_VALUES:
        raise InputError(f"{path} expands to over {MAX_VALUES:,} values. Use fewer aliases.")
    return sizes[id(node)]


def _plain(node: yaml.Node, place: Place, document: Document) -> Any:
    document.lines.setdefault(place, node.start_mark.line + 1)
    if isinstance(node, yaml.SequenceNode):
        return [_plain(child, (*place, i), document) for i, child in enumerate(node.value)]
    if not isinstance(node, yaml.MappingNode):
        return None if node.tag.endswith(":null") else node.value
    merged: dict[str, Any] = {}
    own: dict[str, Any] = {}
    for key, child in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise document.error(place, "put quotes around text that starts with '{' or '['.")
        inner = (*place, key.value)
        document.lines[inner] = key.start_mark.line + 1
        if key.value in own:
            raise document.error(inner, "this key is given twice. Keep one.")
        value = _plain(child, inner, document)
        if key.value == "<<" and isinstance(value, dict):
            merged |= value
        else:
            own[key.value] = value
    return merged | own


def read_json(path: Path) -> Document:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        keys = [key for key, _ in pairs]
        if len(set(keys)) < len(keys):
            twice = Counter(keys).most_common(1)[0][0]
            raise InputError(f"{path} ({twice}): this key is given twice. Keep one.")
        return dict(pairs)

    try:
        return Document(str(path), json.loads(read_text(path), object_pairs_hook=unique))
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {error.lineno}: not valid JSON ({error.msg}). Use double quotes, and no "
            "comma after a last entry."
        ) from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is nested too deep, or has too long a number.") from error


def read_json_lines(path: Path) -> Document:
    document = Document(str(path), [])
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if line.strip():
            document.lines[len(document.data),] = number
            try:
                document.data.append(json.loads(line))
            except (ValueError, RecursionError) as error:
                raise InputError(
                    f"{path}, line {number}: not valid JSON. Write one whole object on each line."
                ) from error
    return document
