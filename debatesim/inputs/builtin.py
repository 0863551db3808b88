"""The personas, topics and experiments that ship with the package."""

from pathlib import Path

from debatesim.support.errors import InputError, suggest

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the data inside the package; a checkout has it beside the package.
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

_FOLDERS = {
    "topic": "topics",
    "persona file": "personas",
    "group": "personas/groups",
    "experiment": "experiments",
    "language": "languages",
}


def shipped(kind: str) -> dict[str, Path]:
    return {file.stem: file for file in sorted((ROOT / _FOLDERS[kind]).glob("*.yaml"))}


def locate(kind: str, name: str | Path, folder: Path = Path()) -> Path:
    """The file that a name stands for: a path from `folder`, or else a built-in."""
    path = folder / Path(name).expanduser()
    if path.is_file():
        return path
    known = shipped(kind)
    key = str(name).strip().lower().replace(" ", "_")
    if key in known:
        return known[key]
    if path.suffix or len(Path(name).parts) > 1:
        raise InputError(f"The {kind} {path} does not exist. Check the path.")
    raise InputError(f"'{name}' is neither a file nor a built-in {kind}. {suggest(key, known)}")
