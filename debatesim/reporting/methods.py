"""A run's methods, as a paragraph for a paper. Every fact in it is read from the run."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby

from debatesim.agents import COMPONENTS
from debatesim.agents.component import Component
from debatesim.analysis.cautions import redraw_sentences
from debatesim.analysis.tables import Tables
from debatesim.analysis.wording import among
from debatesim.design.condition import Condition
from debatesim.design.models import Model
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.prompting.templates import INSTRUCTION, PERSONA, WORDS_A_TOKEN
from debatesim.storage.stored_run import StoredRun
from debatesim.survey import name_for

_SURVEYS = {
    "paired": "by the probability of choosing each of two opposing statements, shown in both "
    "orders and averaged over an item's pairs",
    "balanced": "by the probability of agreeing with each of two opposing statements, averaged "
    "over an item's pairs",
    "statements": "by the probability of each label as the end of a sentence",
    "choices": "by the probability of each lettered option, in both orders",
    "numeric": "by the probability of each number on the scale",
    "generate": "by a rating that the agent wrote",
    "open": "in free text",
}
_SCHEDULES = {"turn": "after every turn", "cycle": "after every cycle", "ends": "after it"}
_CONTEXTS = {
    "record": "Each survey showed the agent its persona and a record of the talk so far.",
    "chat": "Each survey was asked inside the conversation.",
}
_ORDERS = {
    "counterbalanced": "in turn, in an order that was counterbalanced over the repetitions,",
    "round_robin": "in turn from a random first speaker",
    "shuffled": "in a new order each cycle",
    "random": "in random order",
}


def paragraph(tables: Tables) -> str:
    run = tables.run
    conditions = run.design.conditions

    def each(say: Callable[[Condition], str]) -> list[str]:
        """One sentence for all conditions, or one for each set that differs."""
        said = defaultdict(list)
        for name, condition in conditions.items():
            said[say(condition)].append(name)
        return [
            text
            if len(said) == 1
            else f"In {among(names, conditions)}, {text[0].lower()}{text[1:]}"
            for text, names in said.items()
            if text
        ]

    def of_new_replies(say: Callable[[Condition], str]) -> Callable[[Condition], str]:
        return lambda c: "" if c.fork and c.fork.at == c.turns else say(c)

    options = (partial(_component, component) for component in COMPONENTS)
    talk: list[Callable[[Condition], str]] = [partial(_sampling, run), _prompts, *options, _setting]
    parts: list[Callable[[Condition], str]] = [
        _topics,
        _seats,
        _talk,
        partial(_fork, run),
        *map(of_new_replies, talk),
        _survey,
        partial(_control, run),
    ]
    if len({condition.language_models for condition in conditions.values()}) > 1:
        parts.insert(0, lambda c: f"Agents ran on {_listed(m.label for m in c.models)}.")
    sentences = [*_models(run), _size(run), *(s for part in parts for s in each(part))]
    sentences += [*run.design.without_view, *run.manifest.former, *_extensions(run)]
    return " ".join([*sentences, *_people(run), *redraw_sentences(tables), _exclusions(tables)])


def _listed(words: Iterable[str]) -> str:
    *rest, last = dict.fromkeys(words)
    return f"{', '.join(rest)} and {last}" if rest else last


def _not_applied(run: StoredRun, model: Model) -> list[str]:
    can = run.manifest.pins[model.label].abilities
    return [name for name in ("temperature", "seed") if can and name in can.refused]


def _models(run: StoredRun) -> list[str]:
    manifest, named = run.manifest, []
    for model in filter(lambda model: model.is_language_model, run.design.models):
        pin = manifest.pins[model.label]
        details = "on a server" if model.server else "a custom backend"
        if unused := _not_applied(run, model):
            details += f" that applied no {' and no '.join(unused)}"
        if model.is_local:
            details = f"revision {pin.revision.removeprefix('sha256:')[:12]}, {pin.dtype}"
            if model.quantize:
                details += ", 4-bit weights"
            for change in model.interventions:
                details += f", with the {change.kind} {change.described(change.name)}"
        named.append(f"{model.name} ({details})")
    versions = [start["debatesim"] for start in manifest.environments if "debatesim" in start]
    return [
        f"Debates were simulated with debatesim{f' {_listed(versions)}' if versions else ''}, "
        f"on {_listed(named or ['no language model'])}."
    ]


def _size(run: StoredRun) -> str:
    conditions = run.design.conditions
    levels: dict[str, list[str]] = defaultdict(list)
    for factor, level in (pair for c in conditions.values() for pair in c.levels.items()):
        levels[factor].append(level)
    crossed = [f"{factor} ({', '.join(dict.fromkeys(own))})" for factor, own in levels.items()]
    return (
        f"The design had {_counted(len(conditions), 'condition')}"
        f"{f', crossing {_listed(crossed)}' if crossed else ''}, and "
        f"{sum(d.finished for d in run.debates)} of its {len(run.debates)} debates were finished."
    )


def _counted(count: int, unit: str) -> str:
    return f"{count} {unit}" if count == 1 else f"{count} {unit}s"


def _topics(condition: Condition) -> str:
    subjects = _listed(topic.subject for topic in condition.topics)
    each = "each of " if len(condition.topics) > 1 else ""
    return f"Each condition held {_counted(condition.repetitions, 'debate')} on {each}{subjects}."


def _fork(run: StoredRun, condition: Condition) -> str:
    if not (fork := condition.fork):
        return ""
    own = (d for d in run.debates if d.condition.fork == fork)
    writers = [reply.model for debate in own for reply in debate.replies if reply.model]
    by = f", where {_listed(writers)} spoke under that run's own settings" if writers else ""
    rest = f" What follows holds from turn {fork.at + 1}." if fork.at < condition.turns else ""
    if fork.shared:
        rest += (
            f" The turns up to {fork.shared} ran under other conditions, so agents were surveyed "
            "there, changes count from there, and a control has the same history."
            if fork.shared in condition.survey_turns
            else f" The turns up to {fork.shared} ran under other conditions."
        )
    return f"The debates up to turn {fork.at} were taken from the run {fork.run}{by}.{rest}"


def _seats(condition: Condition) -> str:
    if condition.tables:
        sizes = sorted({len(table) for table in condition.tables})
        span = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
        return (
            f"Agents stood in for {sum(map(len, condition.personas.values()))} respondents at "
            f"{len(condition.tables)} tables of {span}."
        )
    counts = Counter(seat.group for seat in condition.agents)
    played = {s.group for s in condition.agents if not s.cast} - {DEFAULT_GROUP}
    pools = [f"{len(cast)} {g}" for g, cast in condition.personas.items() if g in played]
    seated = ", ".join(f"{count} {group}" for group, count in counts.items())
    text = f"Each debate seated {len(condition.agents)} agents ({seated})"
    text += f", drawn in turn from {_listed(pools)} personas" if pools else ""
    if default := condition.personas.get(DEFAULT_GROUP):
        text += f'; the narrative of the default agent was "{default[0].narrative}"'
    return text if text.endswith('."') else f"{text}."


def _talk(condition: Condition) -> str:
    if not condition.turns:
        return "Agents were surveyed, and did not debate."
    count, unit = (
        (round(condition.cycles), "cycle") if condition.in_cycles else (condition.turns, "turn")
    )
    order = _ORDERS.get(str(condition.order), f"in the order {condition.order}")
    return f"Agents spoke {order} for {_counted(count, unit)} (seed {condition.seed})."


def _sampling(run: StoredRun, condition: Condition) -> str:
    temperatures = _listed(
        "the server's own temperature"
        if "temperature" in _not_applied(run, model)
        else f"temperature {condition.temperature:g}"
        for model in condition.language_models or condition.models
    )
    limit = f"up to {condition.reply_tokens} tokens"
    return f"Replies were sampled at {temperatures}, {limit}." if condition.turns else ""


def _prompts(condition: Condition) -> str:
    persona, instruction = (
        " ".join(condition.prompts.get(t.name, t.text).split()) for t in (PERSONA, INSTRUCTION)
    )
    instruction = instruction.replace(
        "{words}", str(max(int(condition.reply_tokens * WORDS_A_TOKEN), 1))
    )
    asked = ""
    if instruction and condition.turns:
        asked = f' and each reply was asked for with "{instruction}"'
    return f'The system prompt, in {condition.language}, was "{persona}"{asked}'


def _component(component: Component, condition: Condition) -> str:
    every = [seat for seat, _ in groupby(condition.agents)]
    seats = [seat for seat in every if component.acts(seat, condition)]
    if not seats:
        return ""
    who = "Agents" if seats == every else f"The {_listed(seat.group for seat in seats)} agents"
    if not any(seat.option(component.name) or seat.cast for seat in seats):
        who += " whose personas asked for it"
    return f"{who} {component.describe(condition)}."


def _setting(condition: Condition) -> str:
    facts = {
        f"the talk was about {condition.placebo}, as a placebo": condition.placebo,
        "agents heard only themselves": condition.alone,
        "agents heard only their neighbours in a network": condition.network
        and condition.network.drawn,
        f"agents remembered the last {condition.memory} messages": condition.memory,
        "a moderator spoke": condition.moderator,
        "a fixed greeting came before the first survey": condition.warm_up,
    }
    text = _listed([fact for fact, holds in facts.items() if holds] or [""])
    return text and f"{text[0].upper()}{text[1:]}."


def _survey(condition: Condition) -> str:
    survey = condition.survey
    if not any(topic.items for topic in condition.topics):
        return "Nobody was surveyed."
    methods = (name_for(item, survey) for topic in condition.topics for item in topic.items)
    how = _listed(_SURVEYS.get(method, f"by the method {method}") for method in methods)
    when = (
        _SCHEDULES.get(str(survey.every))
        or f"after turns {_listed(map(str, condition.survey_turns))}"
    )
    remedies = {
        f", at temperature {survey.temperature:g}": survey.temperature != 1,
        ", divided by the answer to a question about nothing": survey.calibrate,
        ", on a scale shown as {} to {}".format(*survey.range or (0, 0)): survey.range,
    }
    how += "".join(text for text, used in remedies.items() if used)
    timing = f" before the debate and {when}" if condition.turns else ""
    return f"Attitudes were surveyed in private{timing}, {how}. {_CONTEXTS[survey.context]}"


def _control(run: StoredRun, condition: Condition) -> str:
    if added := run.design.controls.get(condition.control or ""):
        how = f"talking about {added.placebo}" if added.placebo else "each hearing only itself"
        return f"Changes were compared with a control: the same agents {how}."
    return f"Changes were compared with those in {condition.control}." if condition.control else ""


def _extensions(run: StoredRun) -> list[str]:
    added = "; ".join(run.manifest.extensions)
    return [f"The study was extended after it had results: {added}."] if added else []


def _people(run: StoredRun) -> list[str]:
    sentences = []
    if panel := run.design.panel:
        answers = [f"earlier answers to {_listed(panel.known)}"] if panel.known else []
        sentences.append(
            f"Agents knew their respondents' {_listed(['group', *panel.described, *answers])}."
        )
    if count := len(run.design.opposites):
        sentences.append(f"The opposites of {count} proposals were model-written.")
    if judges := [label["judge"] for label in run.sides]:
        sentences.append(f"Replies' sides were model-labelled by {_listed(judges)}.")
    return sentences


def _exclusions(tables: Tables) -> str:
    status, scores = tables.turns["status"], tables.surveys.query("method != 'open'")["score"]
    unheard = status.isin(["empty", "refused"]).sum()
    return (
        f"Of {len(status):,} replies, {(status == 'cut_off').sum():,} were cut off and "
        f"{unheard:,} were empty or refused. Of "
        f"{len(scores):,} scores, {scores.isna().sum():,} were missing; the 95% intervals of "
        "changes allow for any value of those."
    )
