"""Files to plain data, remembering the line that each value came from."""

import codecs
import csv
import io
import json
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from debatesim.errors import InputError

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


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path} is over the limit of {MAX_BYTES // 10**6} MB. Split it.")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    # A fixed order, because a statistical guess can take short UTF-8 for Windows-1252.
    marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ["utf-16"] if marked else ["utf-8-sig", "cp1252"]:
        with suppress(UnicodeError):
            # Composed, or one name with its accents stored two ways would be two groups.
            text = unicodedata.normalize("NFC", data.decode(encoding))
            if "\0" not in text:
                return text.replace("\r\n", "\n").replace("\r", "\n")
    raise InputError(f"{path} is not a text file. Save it as text in UTF-8.")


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


def read_csv(path: Path, columns: Collection[str]) -> Document:
    """The rows below the first line that names all `columns`, whatever separates them."""
    text = read_text(path)
    csv.field_size_limit(MAX_BYTES)
    for delimiter in ",;\t|":
        reader = csv.reader(
            io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True
        )
        document, header, line = Document(str(path), [], delimiter=delimiter), None, 1
        try:
            for row in reader:
                cells = [cell.strip() for cell in row]
                names = [cell.lower() for cell in cells]
                if header is None:
                    header = names if set(columns) <= set(names) else None
                    if header and any(header.count(column) > 1 for column in columns):
                        raise InputError(f"{path}, line {line}: a column is named twice. Keep one.")
                elif any(cells) and names != header:
                    if any(cells[max(i for i, name in enumerate(header) if name) + 1 :]):
                        raise InputError(
                            f"{path}, line {line}: more cells than the header has names. Put "
                            f"double quotes around text that contains {delimiter!r}."
                        )
                    document.lines[len(document.data),] = line
                    document.data.append(dict(zip(header, cells, strict=False)))
                line = reader.line_num + 1
        except csv.Error as error:
            if header is not None:
                raise InputError(
                    f"{path}, line {line}: the quotes do not pair up. Put double quotes around "
                    'the whole cell, and write a quote inside it as "".'
                ) from error
        if header is not None:
            return document
    raise InputError(f"{path} has no header line with the columns {', '.join(columns)}. Add one.")
