"""A stored run's design and models, ready to be asked again."""

from pathlib import Path

from debatesim.design.addresses import is_masked
from debatesim.design.experiment import Design
from debatesim.design.models import Model
from debatesim.inputs.models import located
from debatesim.storage import packs
from debatesim.storage.store import Store
from debatesim.support.errors import InputError


def stored_design(store: Store, scratch: Path | None = None) -> Design:
    """The design that a run began with, whatever the defaults are today.

    A pack's adapters and directions are put in `scratch`.
    """
    manifest = store.manifest()
    if manifest.narratives and not manifest.design.panel:
        raise InputError(f"{store.folder} has no respondents.json. Run its experiment file.")
    folders = packs.folders(store, manifest, scratch)
    design = packs.with_models(manifest.design, lambda model: found_again(model, store, folders))
    return design.model_copy(update={"judge": manifest.design.judge})


def found_again(model: Model, store: Store, folders: dict[str, Path]) -> Model:
    """A stored run's model, ready to be asked. `folders` are those of `packs.folders`."""
    if is_masked(model.server or ""):
        raise InputError(
            f"{store.folder} has only {model.server}, since a path may hold a key. Run its "
            "experiment file, with the whole address."
        )
    return located(model, Path(), moved=folders)
