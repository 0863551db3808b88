"""Files to plain data, remembering the line that each value came from."""

import json
import logging
import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any

import yaml

from debatesim.design.extras import Unquoted
from debatesim.design.schema import repeated
from debatesim.inputs import builtin
from debatesim.inputs.markup import as_shown
from debatesim.support.errors import InputError

log = logging.getLogger(__name__)

MAX_BYTES = 50_000_000
MAX_LINES = 1_000_000  # of a table, or of JSON Lines
MAX_DEPTH = 30
MAX_VALUES = 1_000_000  # counted after YAML aliases are expanded
_TEXT, _UNQUOTED = "tag:yaml.org,2002:str", "unquoted"
_FENCED = re.compile(r"^(?:```|~~~)\w*[ \t]*\n(.*?)^(?:```|~~~)[ \t]*$", re.DOTALL | re.MULTILINE)
_TEXT_FILES = (".txt", ".md")
# Nobody means these as words to be read, even if no such file is there.
_FILE_NAME = re.compile(
    r"[^\n]+\.(md|txt|pdf|docx?|rtf|odt)|[^\s:]+\.(html?|csv|xlsx|json|ya?ml|png|jpe?g|mp[34])",
    re.IGNORECASE,
)
# What YAML takes for a comment, and a writer for a hashtag or a number.
_HASH_SIGN = re.compile(r"[ \t]+#[^\s#]\S*| # \d+")
# Under these keys even one word, or none, may be the start of a sentence.
_PROSE_KEYS = {"subject", "question", "stem", "claim", "high", "low", "labels", "narrative"}
_PROSE_KEYS |= {"messages", "briefing", "moderator", "says", "placebo", "prompts"}
_PROSE_KEYS |= {"task", "instruction", "values", "until", "options"}
# A no-break space in a line's indent, or on either side of a key's colon.
_NO_BREAK = re.compile(
    r"^[ -]*[\xa0\u202f]|(?:^[ -]*|[{,] *)\w+(?:[\xa0\u202f]:|: ?[\xa0\u202f])", re.MULTILINE
)
_READ: ContextVar[list[Path] | None] = ContextVar("read", default=None)

Place = tuple[str | int, ...]


class _Values(yaml.constructor.SafeConstructor):
    pass


_Values.add_constructor(_UNQUOTED, lambda _, node: Unquoted(node.value))


@dataclass
class Document:
    name: str
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    home: Path = Path()  # the folder that its paths start from
    hint: str = ""  # follows any error, as its likely cause

    def where(self, place: Place) -> str:
        """The file, the nearest known line, and the keys that lead to a value."""
        known = (place[:n] for n in range(len(place), 0, -1) if place[:n] in self.lines)
        nearest = next(known, None)
        line = f", line {self.lines[nearest]}" if nearest else ""
        keys = ".".join(key for key in place if isinstance(key, str))
        return f"{self.name}{line}" + (f" ({keys})" if keys else "")

    def error(self, place: Place, problem: object) -> InputError:
        return InputError(f"{self.where(place)}: {problem}{self.hint}")

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        """Add this place to any input error inside the block."""
        try:
            yield
        except InputError as error:
            raise self.error(place, error) from error

    def text(self, given: str, place: Place) -> str:
        """The text itself, or that of the file which it names."""
        with self.at(place):
            return text_of(given, self.home)


def text_of(given: str, home: Path) -> str:
    """What agents are to read: the text itself, or that of the file which it names."""
    if not (text := as_shown(named_text(given, home)).strip()):
        raise InputError(f"{given[:100]} is empty.")
    return text


def named_text(given: str, home: Path) -> str:
    """As `text_of`, with any markup still in it."""
    if _FILE_NAME.fullmatch(given) or os.path.isfile(home / given):
        return _read_for_agents(home / os.path.expanduser(given))
    return given


def _read_for_agents(path: Path) -> str:
    """An experiment may be anyone's, so it cannot have a file of keys or settings read out."""
    for name in path, Path(os.path.realpath(path)):  # a link may have any name
        if name.suffix.lower() not in _TEXT_FILES:
            raise InputError(
                f"{name} is not a text file that agents may read. Save the text as .txt or .md, "
                "or write it here."
            )
    return read_text(path)


@contextmanager
def files_read() -> Iterator[list[Path]]:
    """Collects the user's files that are read meanwhile, and shows their names."""
    files: list[Path] = []
    token = _READ.set(files)
    try:
        yield files
    finally:
        _READ.reset(token)
    if files:
        log.info("Files read: %s", ", ".join(map(str, files)))


def note_read(path: Path) -> None:
    files = _READ.get()
    if files is not None and path not in files and not _is_shipped(path):
        files.append(path)


def _is_shipped(path: Path) -> bool:
    folders = ("topics", "personas", "experiments", "questions", "languages")
    return any(path.is_relative_to(builtin.ROOT / folder) for folder in folders)


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)  # a pipe states no size
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > MAX_BYTES:
        raise InputError(f"{path} is over the limit of {MAX_BYTES // 10**6} MB. Split it.")
    note_read(path)
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf")):
        raise InputError(
            f"{path} is not a text file, but a document or workbook. Save it as plain text, or a "
            "table as .xlsx or .csv."
        )
    try:
        # UTF-8, or what a byte-order mark says. Legacy encodings cannot be told from each other.
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{path}, line {line}: this is not UTF-8 text, so its letters could be misread. Save "
            "the file as UTF-8. In Excel, choose 'CSV UTF-8' or .xlsx in place of plain CSV."
        ) from error
    if "\0" in text:
        raise InputError(f"{path} has a NUL character, which is not text. Remove it.")
    # Composed, or one name with its accents stored two ways would be two groups.
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def refuse_many_lines(text: str, path: Path) -> None:
    """Short lines take a hundred times their size in memory, so the limit on bytes will not do."""
    if text.count("\n") > MAX_LINES:
        raise InputError(f"{path} has over {MAX_LINES:,} lines. Split it.")


def described(name: str, source: Any, home: Path = Path()) -> Document:
    """A YAML file or a dict of what it would hold."""
    if isinstance(source, str | Path):
        return read_yaml(home / source)
    return Document(name, dict(source), home=home)


def _unfenced(path: Path) -> str:
    """Only the code, where a file was pasted from a chat or a page. Lines keep their numbers."""
    text = read_text(path)
    blocks = list(islice(_FENCED.finditer(text), 2))
    if len(blocks) > 1:
        raise InputError(f"{path} has several blocks between ``` lines. Keep one.")
    return "\n" * text.count("\n", 0, blocks[0].start(1)) + blocks[0][1] if blocks else text


def read_yaml(path: Path) -> Document:
    """YAML with every scalar left as text, so `No` and `010` mean what the schema says."""
    document, text = Document(str(path), home=path.parent), _unfenced(path)
    # Not replaced, as it may as well be part of a text that a model is to read.
    if found := _NO_BREAK.search(text):
        number = text.count("\n", 0, found.start()) + 1
        document.hint = (
            f"\nLine {number} has a no-break space, which YAML takes for a letter. If it is beside "
            "a key, type a plain space in its place."
        )
    try:
        if len(text) > MAX_VALUES:
            _count_values(text, path)
        if (root := yaml.compose(text, yaml.SafeLoader)) is None:
            raise InputError(f"{path} is empty.")
        _inspect(root, (), document, text, {})
        document.data = _Values().construct_document(root)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(
            f"{path}{line}: not valid YAML ({error.problem}). Indent with spaces, and put quotes "
            f"around text that contains ': ' or starts with a symbol.{document.hint}"
        ) from error
    except yaml.YAMLError as error:
        raise InputError(f"{path}: not valid YAML ({error}). Remove that character.") from error
    except RecursionError as error:
        raise InputError(f"{path} is nested more than {MAX_DEPTH} deep. Flatten it.") from error
    return document


def _count_values(text: str, path: Path) -> None:
    """Refuse a long file before its nodes are built, which would take minutes and gigabytes."""
    depth = count = 0
    for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        count += isinstance(event, yaml.NodeEvent)
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH + 1:
            raise RecursionError
        if count > 2 * MAX_VALUES:  # each may have a key
            raise InputError(f"{path} has over {MAX_VALUES:,} values. Split it.")


def _refuse_cut_text(node: yaml.ScalarNode, place: Place, document: Document, text: str) -> None:
    """YAML would read `Climate is our #1 priority` as "Climate is our"."""
    if node.style or not (rest := _HASH_SIGN.match(text, node.end_mark.index)):
        return
    is_file = _FILE_NAME.fullmatch(node.value)
    if not is_file and (" " in node.value or _PROSE_KEYS.intersection(place)):
        raise document.error(
            place,
            f"YAML drops '{rest[0].strip()[:30]}' and all after it as a comment. If it is part of "
            "the text, put quotes around the whole text. If it is a comment, put two spaces "
            "before the # and one after it.",
        )


def _inspect(
    node: yaml.Node, place: Place, document: Document, text: str, sizes: dict[int, int]
) -> int:
    """Note line numbers, mark scalars as text and refuse repeated keys. Returns the full size."""
    if len(place) > MAX_DEPTH:
        raise RecursionError
    document.lines.setdefault(place, node.start_mark.line + 1)
    if isinstance(node, yaml.ScalarNode):
        _refuse_cut_text(node, place, document, text)
        if not node.tag.endswith(":null"):
            node.tag = _TEXT if node.style else _UNQUOTED
        return 1
    if id(node) not in sizes:
        children = dict(enumerate(node.value)) if isinstance(node, yaml.SequenceNode) else {}
        for key, child in node.value if isinstance(node, yaml.MappingNode) else ():
            if not isinstance(key, yaml.ScalarNode):
                raise document.error(place, "put quotes around text that starts with '{' or '['.")
            key.tag = key.tag if key.tag.endswith(":merge") else _TEXT
            document.lines[*place, key.value] = key.start_mark.line + 1
            if key.value in children:
                raise document.error((*place, key.value), "this key is given twice. Keep one.")
            children[key.value] = child
        size = 1
        for step, child in children.items():
            size += _inspect(child, (*place, step), document, text, sizes)
        sizes[id(node)] = size
    if sizes[id(node)] > MAX_VALUES:
        raise InputError(
            f"{document.name} expands to over {MAX_VALUES:,} values. Use fewer aliases."
        )
    return sizes[id(node)]


def read_json(path: Path) -> Document:
    count = 0

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        nonlocal count
        count += len(pairs) + 1
        if count > MAX_VALUES:
            raise InputError(f"{path} has over {MAX_VALUES:,} values. Split it.")
        if (twice := repeated(key for key, _ in pairs)) is not None:
            raise InputError(f"{path} ({twice}): this key is given twice. Keep one.")
        return dict(pairs)

    try:
        data = json.loads(_unfenced(path), object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path}, line {error.lineno}: not valid JSON ({error.msg}). Use double quotes, and no "
            "comma after a last entry."
        ) from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is nested too deep, or has too long a number.") from error
    return Document(str(path), data, home=path.parent)


def read_json_lines(path: Path) -> Document:
    document, text = Document(str(path), [], home=path.parent), _unfenced(path)
    refuse_many_lines(text, path)
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            document.lines[len(document.data),] = number
            try:
                document.data.append(json.loads(line))
            except (ValueError, RecursionError) as error:
                raise InputError(
                    f"{path}, line {number}: not valid JSON. Write one whole object on each line."
                ) from error
    return document
