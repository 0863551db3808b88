"""From a group's name to a finished adapter."""

import logging
from pathlib import Path

import pandas as pd

from debatesim.backends.base import Provider
from debatesim.backends.journal import Journal
from debatesim.backends.pool import Pool
from debatesim.design.models import Model, Pinned
from debatesim.design.personas import DEFAULT_GROUP, Persona
from debatesim.inputs import builtin
from debatesim.inputs.files import Document
from debatesim.inputs.models import ModelLike, read_model
from debatesim.inputs.personas import available_personas, read_personas
from debatesim.inputs.questions import read_questions
from debatesim.inputs.validation import validate
from debatesim.support.disk import locked
from debatesim.support.errors import DebatesimError, InputError, require, suggest
from debatesim.tuning.answers import (
    Example,
    check_sides,
    collect,
    mostly_astray,
    opposite_of,
    preference_pairs,
)
from debatesim.tuning.folder import Folder, tally
from debatesim.tuning.recipe import Recipe, Training
from debatesim.tuning.shift import shift

log = logging.getLogger(__name__)


def finetune(
    toward: str,
    out: str | Path,
    *,
    model: ModelLike | None = None,
    questions: int | None = None,
    answers: int = 20,
    rank: int = 64,
    alpha: float | None = None,
    learning_rate: float = 2e-4,
    dpo: bool = False,
    against: str | None = None,
    seed: int = 0,
    quantize: bool = True,
    personas: str | Path | None = None,
    question_file: str | Path | None = None,
    data: str | Path | None = None,
    writer: ModelLike | None = None,
    check: bool = True,
) -> pd.DataFrame:
    """Train an adapter on a model's own answers in the role of the group `toward`, or resume.

    The first `questions` questions (all, by default) are answered `answers` times each. `alpha`
    defaults to twice the rank. `dpo` adds a stage that prefers those answers to the ones of the
    group `against`, by default the other party. `quantize=False` is plain LoRA. Answers are kept
    for reuse in `data`, by default the folder `data` beside `out`. `writer` is a model to write
    them in its place, such as the same one on a server. `check=False` keeps the answers that the
    model finds likelier from the other party.

    Returns the default agent's attitudes before and after, as `attitude_shift` does.
    """
    if against and not dpo:
        raise InputError("`against` only has an effect with `dpo`. Add that, or leave it out.")
    given = {key: value for key, value in locals().items() if key in Training.model_fields}
    given["against"] = (against or _opposite(toward)) if dpo else None
    given |= {"alpha": 2 * max(rank, 1) if alpha is None else alpha, "dpo_with_next_word": dpo}
    settings = validate(Training, Document("finetune", given))
    folder = Folder(Path(out))
    # An adapter that is under way keeps its model and personas, whatever the defaults have become.
    begun = folder.begun()
    same = begun and (begun.settings.toward, begun.settings.against) == (
        settings.toward,
        settings.against,
    )
    cast = begun.personas if begun and same and not personas else _people(settings, personas)
    if begun and (model is None or (isinstance(model, dict) and "name" not in model)):
        model = {**(model or {}), "name": begun.model}
    asked = read_questions(Path(question_file) if question_file else None, questions)
    base = read_model(model).model_copy(update={"quantize": "4bit" if quantize else None})
    if base.adapter:
        raise InputError(f"{base.adapter} is an adapter. Fine-tuning starts from a base model.")
    if quantize and base.dtype == "int8":
        raise InputError("'dtype: int8' cannot go with 4 bits. Remove it, or set `quantize=False`.")
    if not base.is_local:
        raise InputError(
            "Training needs weights. Name them as the model, and a server as the writer."
        )
    author = read_model(writer) if writer else base
    require("finetune", "Fine-tuning", "peft", "trl")
    pool = Pool()
    earlier = Pinned(revision=begun.revision, dtype=begun.dtype) if begun else None
    pinned = pool.pin(base, earlier if begun and begun.model == base.name else None)
    recipe = Recipe(
        settings=settings.model_copy(update={"questions": len(asked)}),
        model=base.name,
        revision=pinned.revision,
        dtype=pinned.dtype,
        quantize=base.quantize,
        questions=asked,
        personas=cast,
        writer=author.label if writer else None,
    )
    with locked(folder.path):
        folder.begin(recipe)
        if not folder.finished:
            kept = Path(data or folder.path.resolve().parent / "data")
            _make(recipe, base, author, pool, folder, kept)
    return shift(base.model_copy(update={"adapter": str(out)}), None, pool)


def _opposite(group: str) -> str:
    if other := opposite_of(group.strip().lower()):
        return other
    raise InputError(f"DPO needs a group that opposes '{group}'. Name one with `against`.")


def _people(settings: Training, file: str | Path | None) -> tuple[Persona, ...]:
    if settings.toward == settings.against:
        raise InputError("`against` must name another group than `toward`.")
    groups = [settings.toward, *filter(None, [settings.against])]
    own = read_personas(builtin.locate("persona file", file)) if file else ()
    available = available_personas(own)
    for group in groups:
        if group not in available:
            raise InputError(f"No persona is a '{group}'. {suggest(group, available)}")
    return tuple(persona for group in groups for persona in available[group])


def _scores_texts(provider: Provider) -> bool:
    """Whether it gives a whole sentence's probability exactly, and in one request."""
    can = provider.pinned.abilities
    return can.prompt_logprobs if can else "phrases" in provider.reads


def _make(
    recipe: Recipe, base: Model, author: Model, pool: Pool, folder: Folder, data: Path
) -> None:
    from debatesim.backends.local import loading
    from debatesim.tuning.training import train

    unchecked: list[str] = []

    def answers_of(group: str) -> list[Example]:
        cast = [persona for persona in recipe.personas if persona.group == group]
        # One folder a group, so that two directions can be prepared side by side.
        home = data / "".join(letter if letter.isalnum() else "_" for letter in group)
        with locked(home):
            journal = Journal(home / "written.jsonl", pool, author)
            examples = collect(cast, recipe.questions, recipe.settings.answers, journal)
            opposite = opposite_of(group)
            if recipe.settings.check and opposite and _scores_texts(pool.provider(author)):
                return check_sides(examples, opposite, journal)
        if group != DEFAULT_GROUP:
            unchecked.append(f"Whether {group} answers take their group's side was not checked.")
        return examples

    settings = recipe.settings
    chosen = answers_of(settings.toward)
    rejected = answers_of(settings.against) if settings.against else []
    pairs = preference_pairs(chosen, rejected) if rejected else []
    folder.save_answers(chosen + rejected)
    notes = [tally(chosen)]
    if rejected:
        notes += [tally(rejected), f"{len(pairs)} pairs have two usable, different answers."]
    notes += unchecked
    pool.report_usage()
    for note in notes:
        log.info("%s", note)
    for examples in filter(mostly_astray, (chosen, rejected)):
        notes.append(
            f"The check dropped most {examples[0].group} answers. Either they take the other side, "
            "or the model judges with a lean of its own. Read answers.jsonl. "
            "`check=False` keeps them."
        )
        log.warning("%s", notes[-1])
    usable = [example for example in chosen if example.usable]
    if not usable or (rejected and not pairs):
        raise DebatesimError(
            f"There is nothing to train on: see {folder.path / 'answers.jsonl'}. "
            "Ask for more answers, or try another model."
        )
    pool.keep_only(())  # weights laid out for inference cannot be trained
    pinned = pool.pin(base)
    weights, chat = loading.weights(base, pinned), loading.chat(base, pinned)
    trained, history = train(weights, chat, usable, pairs, settings, folder.checkpoints)
    folder.finish(trained, base, recipe, history, notes)
