"""One zip file from which a referee can rebuild a run's tables, or run it again."""

import logging
import shlex
import shutil
import stat
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

from debatesim.backends.interventions import KINDS
from debatesim.backends.interventions.kind import VOCABULARIES
from debatesim.design.models import Model
from debatesim.reporting import export
from debatesim.reporting.findings import Findings
from debatesim.reporting.plot import has_figure, plot
from debatesim.reporting.preregistration import who_took_part
from debatesim.reporting.report import page_of
from debatesim.reporting.results.against_people import AgainstPeople, rests_on_few
from debatesim.reporting.results.table import Arguments
from debatesim.reporting.run import Run, open_run, pooled
from debatesim.reporting.summary import findings_of
from debatesim.storage import packs
from debatesim.storage.sharing import shared_files, without_home
from debatesim.storage.store import PACKAGES, Store
from debatesim.storage.stored_run import StoredRun
from debatesim.support.disk import digest, write_new
from debatesim.support.errors import InputError

log = logging.getLogger(__name__)

_TABLES = ["surveys", "turns", "control_surveys", "control_turns", "defaults", "links", "codebook"]
_TABLES += ["scores"]


def pack(run: Run | str | Path, out: str | Path, *, respondents: bool = False) -> Path:
    """Write a zip file with a finished run, its adapters, tables, report and commands.

    It opens wherever a run does, and `run` repeats it. A panel's ids, answers and columns are left
    out unless `respondents` is true. So is the path of your home folder.
    """
    opened, path = open_run(run), Path(out)
    stored = opened.stored
    if path.suffix.lower() != ".zip":
        raise InputError(f"{path}: a pack is a zip file. End its name in .zip.")
    if path.exists():
        raise InputError(f"{path} exists. Choose another `out`, or delete it first.")
    if not opened.finished:
        raise InputError(f"{opened.folder} is unfinished: {stored.progress}. Finish it first.")
    hidden = bool(stored.manifest.narratives) and not respondents
    if respondents and not stored.design.panel:
        raise InputError(f"{opened.folder} holds no respondents. Leave out `respondents`.")
    if hidden and stored.manifest.scores_are_answers:
        raise InputError(
            "The scores of this run's belief agents begin as their respondents' answers. Add "
            "`respondents` if you may share those, or else export only its tables of groups."
        )
    if stored.design.has_participant:
        log.warning(
            "The pack has no ids, but holds what people wrote. Read that before you share it."
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    # A temporary file has no name, so a kill leaves no copy of people's data behind.
    with tempfile.TemporaryFile(dir=path.parent) as stream:
        with (
            zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive,
            tempfile.TemporaryDirectory() as scratch,
        ):
            archive.filename = str(path)  # for messages
            for name, content in _contents(opened, archive, path, hidden, Path(scratch)):
                member = zipfile.ZipInfo(name, time.localtime()[:6])
                member.external_attr = (stat.S_IFREG | (0o600 if respondents else 0o644)) << 16
                archive.writestr(member, content, zipfile.ZIP_DEFLATED)
        stream.seek(0)
        write_new(path, stream, private=respondents)
    return path


def _contents(
    run: Run, archive: zipfile.ZipFile, path: Path, hidden: bool, scratch: Path
) -> Iterator[tuple[str, str | bytes]]:
    """The name and content of each file. Each must be in the archive before the next is made."""
    store, models = Store(run.folder), scratch / "copied"
    repinned, lacking = _copy_models(store, models, scratch / "unpacked")
    for file in sorted(filter(Path.is_file, models.rglob("*"))):
        yield file.relative_to(models).as_posix(), file.read_bytes()
    yield from shared_files(store, hidden, repinned)
    # All else is made from the copy, and so can show no more than it holds.
    folder = scratch / path.stem
    copy = Run(folder, StoredRun(folder, Store(folder, zipfile.Path(archive))))
    study = pooled([copy])
    found = findings_of(study, Arguments())
    yield from _tables(copy, found, run if hidden else None)
    yield "report.html", page_of(study, found)
    if has_figure(copy):
        plot(copy, out=scratch / "figure.png")
        yield from _taken(scratch)
    yield "methods.txt", copy.methods() + "\n"
    yield "README.md", _readme(copy, path.name, hidden, lacking)


def _taken(folder: Path) -> Iterator[tuple[str, bytes]]:
    """The folder's files, which leave the disk at once."""
    for file in filter(Path.is_file, list(folder.iterdir())):
        content = file.read_bytes()
        file.unlink()
        yield file.name, content


def _tables(copy: Run, found: Findings, with_people: Run | None) -> Iterator[tuple[str, bytes]]:
    """`with_people` is the whole run, where the copy lacks its respondents."""
    tables = {name: copy.table(name) for name in _TABLES}
    if len(copy.ballots):
        tables["ballots"] = copy.ballots
    tables["participants"] = copy.participants
    for section in found.sections:
        tables[section.name] = section.table
    if with_people:  # one table needs respondents, and has only figures for groups
        for section in findings_of(pooled([with_people]), Arguments()).sections:
            # One group's figures follow from the others' and everyone's, so all go or none.
            if section.name == AgainstPeople.name and not rests_on_few(section.table):
                tables[section.name] = section.table
    for name, table in tables.items():
        if len(table):
            yield f"tables/{name}.csv", export.as_file(table, "csv")


def _copy_models(store: Store, folder: Path, scratch: Path) -> tuple[dict[str, str], list[str]]:
    """Only files that the run used will do.

    Returns the digest of each copy by that of its source, and the names that were not found.
    """
    manifest = store.manifest()
    pins = " ".join(pin.adapter_revision or "" for pin in manifest.pins.values())
    found = packs.folders(store, manifest, scratch)
    repinned, lacking = {}, []
    each = {(change.name, change.kind): place for change, place in packs.places(manifest.design)}
    for (name, kind), place in each.items():
        source = found.get(name) or Path(name).expanduser()
        files = KINDS[kind].files_in(source)
        if not (all(map(Path.is_file, files)) and digest(files) in pins):
            log.warning(
                "%s has moved or changed since the run, so the pack cannot be run again by "
                "itself. Put it back, and make the pack again.",
                name,
            )
            lacking.append(without_home(name))
            continue
        (folder / place).mkdir(parents=True, exist_ok=True)
        for file in filter(Path.is_file, [*files, source / packs.CARD]):
            # These name a local base by its full path. In a vocabulary, that would be a token.
            if file.suffix in (".json", ".md") and file.name not in VOCABULARIES:
                text = file.read_bytes().decode(errors="surrogateescape")
                content = without_home(text).encode(errors="surrogateescape")
                (folder / place / file.name).write_bytes(content)
            else:
                shutil.copyfile(file, folder / place / file.name)
        repinned[digest(files)] = digest([folder / place / file.name for file in files])
    return repinned, lacking


def _readme(run: Run, name: str, hidden: bool, lacking: list[str]) -> str:
    manifest, file = run.stored.manifest, shlex.quote(name)
    used = manifest.environments[-1] if manifest.environments else {}
    versions = ", ".join(f"{key} {used[key]}" for key in ("python", *PACKAGES) if key in used)
    local = [m.name for m in run.stored.design.models if m.is_local and _is_folder(run, m)]
    notes = [f"The run used {versions}."] if versions else []
    if manifest.digest_checked:
        notes.append(
            f"Its design began with the digest {manifest.digest}, as a preregistration has."
        )
    if needed := [*lacking, *dict.fromkeys(local)]:
        notes.append(f"To run it again, you also need these folders: {', '.join(needed)}.")
    if hidden:
        notes.append(
            "It holds no respondent's id, answer or column, so it cannot be run again, and its "
            "tables against people cannot be rebuilt. An agent's reply may repeat what it was told."
        )
    if run.stored.design.participants:
        notes.append("A study with participants cannot be run again from its pack.")
    who = who_took_part(run.stored.design)
    text = Path(__file__).with_name("pack.md").read_text("utf-8")
    return text.format(who=who, file=file, notes=export.plain_markdown(" ".join(notes)))


def _is_folder(run: Run, model: Model) -> bool:
    return run.stored.manifest.pins[model.label].revision.startswith("sha256:")
