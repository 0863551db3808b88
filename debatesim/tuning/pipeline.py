"""From a group's name to a finished adapter."""

import logging
from collections.abc import Sequence
from pathlib import Path

from debatesim.backends.pool import Pool
from debatesim.design.language import Language
from debatesim.design.models import Intervention, Model, Pinned
from debatesim.design.personas import Persona
from debatesim.design.topics import Topic
from debatesim.inputs.corpus import read_corpus
from debatesim.inputs.files import Document
from debatesim.inputs.languages import LanguageLike, read_language
from debatesim.inputs.models import ModelLike, read_base, read_model
from debatesim.inputs.panel import PanelLike, read_panel
from debatesim.inputs.personas import PersonasLike, available_personas, own_personas, require_groups
from debatesim.inputs.validation import validate
from debatesim.support.disk import locked
from debatesim.support.errors import DebatesimError, InputError, require
from debatesim.tuning.corpus import REJECTED, from_corpus, require_trainable
from debatesim.tuning.data import from_agents, other_party, voter
from debatesim.tuning.examples import Example, digest_of, preference_pairs, split, tally
from debatesim.tuning.folder import Folder
from debatesim.tuning.recipe import Recipe, Training, usual_rate
from debatesim.tuning.respondents import Target
from debatesim.tuning.result import Result
from debatesim.tuning.shift import rated_topics, shift
from debatesim.tuning.speech import open_answers, open_questions
from debatesim.tuning.syllabus import PARTIES, read_syllabus

log = logging.getLogger(__name__)

_PANEL_ITEMS, _PANEL_PASSES = 4, 8
_BATCH = 4  # with few answers, small batches give more steps for the same work
_HOLD = 0.5  # its gradient is then about as large as that of the answers


def finetune(
    toward: str,
    out: str | Path,
    *,
    model: ModelLike | None = None,
    questions: int | None = None,
    answers: int | None = None,
    rank: int | None = None,
    alpha: float | None = None,
    learning_rate: float | None = None,
    dpo: bool | None = None,
    against: str | None = None,
    seed: int = 0,
    quantize: bool | None = None,
    personas: "PersonasLike | None" = None,
    question_file: str | Path | None = None,
    data: str | Path | None = None,
    writer: ModelLike | None = None,
    check: bool = True,
    corpus: str | Path | None = None,
    panel: PanelLike | None = None,
    topics: Sequence[str | Path | Topic] = (),
    language: LanguageLike | None = None,
    gpu: bool = False,
    dry_run: bool = False,
) -> Result:
    """Train an adapter on a model's own answers in the role of the group `toward`, or resume.

    The first `questions` questions (all, by default) are answered `answers` times each (once).
    `dpo` trains the model to prefer those answers to the ones of the group `against`. It is the
    default for the two built-in parties, each against the other. `rank` is 16, `alpha` is twice
    the rank, and `learning_rate` falls as it rises. `quantize` trains in 4 bits, and is the default
    with CUDA. Answers are kept for reuse in `data`, by default the folder `data` beside `out`.
    `writer` is a model to write them in its place, such as the same one on a server.
    `check=False` keeps the answers that hedge, or that a judge finds off their party's side.

    In place of the model's answers, `corpus` is a file of texts, conversations or preference pairs,
    and `panel` describes respondents whose ratings are to be matched.

    Returns the default agent's attitudes on `topics` before and after, as `attitude_shift` does.
    With `panel`, `topics` names the items to leave out of training, and the table has the
    distances from the people on those. The table's attribute `answers` has a few open answers
    before and after, and printing it shows both.

    `dry_run=True` loads no weights and writes nothing. It returns the data, steps, memory and time
    that training would take. `gpu=True` says that the job is for CUDA: a dry run describes that
    job on any machine, and training refuses to start without it.
    """
    if dpo is None:
        by_agents = corpus is None and panel is None
        dpo = bool(against) or (by_agents and _has_opposite(toward, personas))
    if against and not dpo:
        raise InputError("`against` only has an effect with `dpo`. Add that, or leave it out.")
    _check_source(
        corpus=corpus,
        panel=panel,
        questions=questions,
        question_file=question_file,
        personas=personas,
        writer=writer,
    )
    if panel is not None and dpo:
        raise InputError("DPO would push past the people's own shares. Leave out `dpo`.")
    entries = read_corpus(Path(corpus), toward) if corpus else ()
    if dpo and not against and any(entry.rejected for entry in entries):
        against = REJECTED
    from debatesim.backends.local import loading, memory

    has_gpu = loading.device().type == "cuda"
    if gpu and not (has_gpu or dry_run):
        raise InputError(
            "PyTorch finds no CUDA GPU here. Start the job on a machine that has one, or leave "
            "out `gpu` to train on this one."
        )
    on_gpu = gpu or has_gpu
    # A panel's ratings are short, and their number sets how finely its shares are told.
    usual_answers, usual_rank = (1, 16) if panel is None else (20, 64)
    rank = usual_rank if rank is None else rank
    alpha = 2 * max(rank, 1) if alpha is None else alpha
    given = {
        "toward": toward,
        "against": (against or _opposite(toward)) if dpo else None,
        "questions": questions,
        "answers": usual_answers if answers is None else answers,
        "rank": rank,
        "alpha": alpha,
        "learning_rate": usual_rate(alpha) if learning_rate is None else learning_rate,
        "seed": seed,
        "check": check,
        "batch_size": _BATCH,
        # A corpus may be meant to teach a manner or a fact, for which it takes every layer.
        "layers": "middle" if corpus is None and panel is None else "all",
        "outlook": toward.strip().lower() in PARTIES and not (corpus or panel or question_file),
        "hold": _HOLD if panel is None else 0,  # ratings are answers to a survey themselves
    }
    settings = validate(Training, Document("finetune", given))
    if panel is not None:
        # One rating at a time is mostly noise, and teaches the same answer to every item.
        settings = settings.model_copy(
            update={"batch_size": _PANEL_ITEMS * settings.answers, "passes": _PANEL_PASSES}
        )
    spoken, own, target = read_language(language), None, None
    if panel is not None:
        left_out = [topics] if isinstance(topics, str) else list(map(str, topics))
        target = Target(read_panel(panel), settings.toward, left_out, spoken)
        own = target.examples(settings.answers)
    elif corpus:
        own = from_corpus(Path(corpus), entries, settings)
    compared = [] if target else rated_topics(topics)
    cast = () if own else _people(settings, personas, spoken, told=not question_file)
    listed = Path(question_file) if question_file else None
    asked = [] if own else read_syllabus(listed, questions, spoken)
    base = read_base(model, "Fine-tuning")
    if quantize is None:
        quantize = bool(base.quantize) or (on_gpu and base.dtype != "int8")
    base = base.model_copy(update={"quantize": "4bit" if quantize else None})
    author = read_model(writer) if writer else base
    require("finetune", "Fine-tuning", "peft", "trl")
    pool, folder = Pool(), Folder(Path(out))
    begun, earlier = folder.begun(), None
    if begun and begun.model == base.name:
        earlier = Pinned(revision=begun.revision, dtype=begun.dtype)
    pinned = pool.pin(base, earlier)
    if on_gpu and not has_gpu:
        pinned = pinned.model_copy(update={"dtype": base.dtype or "bfloat16"})
    if entries:
        used = [entry for entry in entries if entry.group in (None, *settings.groups)]
        require_trainable(used, loading.chat(base, pinned))
    recipe = Recipe(
        settings=settings.model_copy(update={"questions": len(asked) or None}),
        model=base.name,
        revision=pinned.revision,
        dtype=pinned.dtype,
        quantize=base.quantize,
        questions=tuple(question.text for question in asked),
        personas=cast,
        writer=author.label if writer else None,
        source="panel" if target else "corpus" if own else "agents",
        digest=digest_of(own) if own else None,
        language=spoken.name,
    )
    if dry_run:
        from debatesim.tuning.costs import costs

        if not on_gpu:
            log.info("This is the job on this machine. For the one that a GPU runs, add `gpu`.")
        return costs(recipe, base, pinned, asked, own, elsewhere=on_gpu and not has_gpu)
    with locked(folder.path):
        folder.begin(recipe)
        if not folder.finished:
            kept = Path(data or folder.path.resolve().parent / "data")
            # Training that is under way goes on with the answers that it began with.
            examples, notes = own or (folder.answers() if begun else []), list[str]()
            if not examples:
                examples, notes = from_agents(recipe, asked, author, spoken, pool, kept)
            _train(recipe, base, examples, notes, pool, folder)
            memory.release()  # or the trained model stays beside the one that is surveyed
    tuned = base.changed([Intervention(name=str(out)).at(folder.path.resolve())])
    where = f"on the base model and on {out}, at the precision of training."
    if target:
        table, put = target.distances(tuned, pool), target.left_out_proposals
        heading = f"Ratings of items left out of training, {where}\n"
        heading += "Distances are from the people's ratings."
    else:
        table, put = shift(tuned, None, pool, compared, spoken), open_questions(compared)
        heading = f"The default agent {where}\nThe interval is over the item's pairs."
    said = open_answers({"before": base, "after": tuned}, pool.backend, put, spoken)
    return Result.of(table, heading, said)


def _check_source(**arguments: object) -> None:
    """A corpus or a panel is all the data, so nothing else that shapes data goes with it."""
    given = [name for name, value in arguments.items() if value is not None]
    if len(given) > 1 and given[0] in ("corpus", "panel"):
        raise InputError(f"`{given[1]}` has no effect beside `{given[0]}`. Leave one out.")


def _has_opposite(group: str, personas: "PersonasLike | None") -> bool:
    """Whether it is a built-in party, and the other has personas to write its answers."""
    return other_party(group.strip().lower()) in available_personas(own_personas(personas))


def _opposite(group: str) -> str:
    if other := other_party(group.strip().lower()):
        return other
    raise InputError(f"DPO needs a group that opposes '{group}'. Name one with `against`.")


def _people(
    settings: Training, given: "PersonasLike | None", language: Language, told: bool
) -> tuple[Persona, ...]:
    """`told` says that the questions tell a built-in party what it thinks."""
    if settings.toward == settings.against:
        raise InputError("`against` must name another group than `toward`.")
    groups = settings.groups
    own = own_personas(given)
    available = available_personas(own, language.persona)
    require_groups(groups, available)
    if told and not own:
        available |= {party: [voter(party, language)] for party in PARTIES}
    # The other party's answers decide which questions both can be trained on.
    other = other_party(settings.toward) if settings.check and not settings.against else None
    if other in available:
        groups.append(other)
    return tuple(persona for group in groups for persona in available[group])


def _train(
    recipe: Recipe,
    base: Model,
    examples: list[Example],
    remarks: list[str],
    pool: Pool,
    folder: Folder,
) -> None:
    from debatesim.backends.local import loading
    from debatesim.tuning.training import train

    chosen, rejected = split(examples, recipe.settings)
    pairs = preference_pairs(chosen, rejected)
    folder.save_answers(examples)
    notes = [tally(chosen)]
    if rejected:
        notes += [tally(rejected), f"{len(pairs)} pairs have two usable, different answers."]
    notes += remarks
    pool.report_usage()
    for note in notes:
        log.info("%s", note)
    usable = [example for example in chosen if example.usable]
    if not usable or (rejected and not pairs):
        raise DebatesimError(
            f"There is nothing to train on: see {folder.path / 'answers.jsonl'}. "
            "Ask for more answers, or try another model."
        )
    pool.keep_only(())  # weights laid out for inference cannot be trained
    pinned = pool.pin(base)
    weights, chat = loading.training_weights(base, pinned), loading.chat(base, pinned)
    trained, history = train(weights, chat, usable, pairs, recipe.settings, folder.checkpoints)
    folder.finish(trained, base, recipe, history, notes)
