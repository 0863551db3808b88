"""A run's methods, as a few paragraphs for a paper. Every fact in them is read from the run."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby

from debatesim.agents import COMPONENTS
from debatesim.agents.belief.component import rule_of
from debatesim.agents.component import Component
from debatesim.analysis.cautions import redraw_sentences
from debatesim.analysis.estimators import validity
from debatesim.analysis.tables import Tables
from debatesim.analysis.wording import capital, counted, in_conditions, listed, quoted, span
from debatesim.debate.counterbalancing import evens_out
from debatesim.debate.debate import Debate
from debatesim.design.condition import Condition, Treatment
from debatesim.design.models import SCRIPT, Model
from debatesim.design.personas import DEFAULT_GROUP
from debatesim.design.topics import Item
from debatesim.prompting.forms import FORMS
from debatesim.prompting.templates import (
    INSTRUCTION,
    PERSONA,
    RECORD,
    STORY,
    WORDS_A_TOKEN,
    Template,
)
from debatesim.storage.stored_run import StoredRun
from debatesim.survey import name_for

Conditions = Mapping[str, Condition]

_MOST_WORDS = 130  # in a paragraph
_MOST_ITEMS = 4  # that are quoted
_SURVEYS = {
    "paired": "the probability of choosing each of two opposing statements, shown in both orders "
    "and averaged over an item's pairs",
    "balanced": "the probability of agreeing with each of two opposing statements, averaged over "
    "an item's pairs",
    "statements": "the probability of each label as the end of a sentence",
    "choices": "the probability of each lettered option, in both orders",
    "numeric": "the probability of each number on the scale",
    "generate": "a rating that the agent wrote",
    "open": "free text",
}
_SCHEDULES = {
    "turn": "after every turn",
    "cycle": "after every cycle (one turn for each seat)",
    "ends": "after it",
}
_ORDERS = {
    "counterbalanced": "in turn, in an order that was counterbalanced over the debates",
    "round_robin": "in turn from a random first speaker",
    "shuffled": "in a new order each cycle",
    "random": "in random order",
}


def paragraphs(tables: Tables) -> list[str]:
    run = tables.run
    if run.design.of_messages:
        parts = [_models(run), [*_readers(run), *_personas(run)], _reading(run), _effects(run)]
    else:
        parts = [_models(run), _design(run), _procedure(run), _measures(run), _analysis(tables)]
    return [paragraph for sentences in parts for paragraph in _short(sentences)]


def _short(sentences: Sequence[str]) -> Iterator[str]:
    """One paragraph, or several where that would be long."""
    paragraph = ""
    for sentence in filter(None, sentences):
        if paragraph and len(f"{paragraph} {sentence}".split()) > _MOST_WORDS:
            yield paragraph
            paragraph = ""
        paragraph = f"{paragraph} {sentence}".strip()
    if paragraph:
        yield paragraph


def _each(conditions: Conditions, say: Callable[[Condition], str]) -> list[str]:
    """One sentence for all these conditions, or one for each set that differs."""
    said = defaultdict(list)
    for name, condition in conditions.items():
        said[say(condition)].append(name)
    openings = {text: in_conditions(names, conditions) for text, names in said.items() if text}
    usual = next((text for text in openings if openings[text].startswith("except")), None)
    if usual and "" not in said:  # the others are named anyway, so it comes last
        del openings[usual]
        openings[usual] = "in the other conditions, "
    return [capital(opening + text) for text, opening in openings.items()]


def _not_applied(run: StoredRun, model: Model) -> list[str]:
    can = run.manifest.pins[model.label].abilities
    return [name for name in ("temperature", "seed") if can and name in can.refused]


def _model(run: StoredRun, model: Model) -> str:
    pin = run.manifest.pins[model.label]
    if model.is_local:
        text = f"{model.name} (revision {pin.revision.removeprefix('sha256:')[:12]}, {pin.dtype}"
        text += ", 4-bit weights), run locally" if model.quantize else "), run locally"
        changes = [
            f"the {own.kind} {own.described(own.name, with_kind=False)}"
            for own in model.interventions
        ]
        return f"{text} with {listed(changes)}" if changes else f"{text} and unmodified"
    served = f" (served as {pin.revision})" if model.server and pin.revision != model.name else ""
    text = f"{model.name}{served}, through {'an API' if model.server else 'a custom backend'}"
    unused = _not_applied(run, model)
    return f"{text} that applied no {' and no '.join(unused)}" if unused else text


def _models(run: StoredRun) -> list[str]:
    starts, conditions = run.manifest.environments, run.design.conditions
    versions = [start["debatesim"] for start in starts if "debatesim" in start]
    days = sorted(start["started"][:10] for start in starts if "started" in start)
    what = "Readers of messages" if run.design.of_messages else "Debates"
    text = f"{what} were simulated with language-model agents in debatesim"
    text += f" {listed(versions)}" if versions else ""
    if days:
        text += f" on {days[0]}" if days[0] == days[-1] else f" from {days[0]} to {days[-1]}"
    models = [_model(run, model) for model in run.design.models if model.is_language_model]
    sentences = [f"{text}."]
    if models:
        sentences.append(f"The {'models were' if models[1:] else 'model was'} {'; '.join(models)}.")
    if len({condition.language_models for condition in conditions.values()}) > 1:
        sentences += _each(
            conditions, lambda c: f"agents ran on {listed(m.label for m in c.models)}."
        )
    if not run.design.has_participant:
        sentences.append("The procedure was fully automated.")
    sentences.append(
        "Each reply and each survey was a separate call that held the agent's persona and the "
        "talk that it had heard, and nothing carried over from one debate to the next."
    )
    return sentences


def _design(run: StoredRun) -> list[str]:
    conditions = run.design.conditions
    levels: dict[str, list[str]] = defaultdict(list)
    for factor, level in (pair for c in conditions.values() for pair in c.levels.items()):
        levels[factor].append(level)
    crossed = [f"{factor} ({', '.join(dict.fromkeys(own))})" for factor, own in levels.items()]
    subjects = list(dict.fromkeys(t.subject for c in conditions.values() for t in c.topics))
    finished, total = sum(debate.finished for debate in run.debates), len(run.debates)
    opening = (
        f"The design had {counted(len(conditions), 'condition')}"
        f"{f', crossing {listed(crossed)}' if crossed else ''}, and {finished} of its "
        f"{counted(total, 'debate')} {'was' if finished == 1 else 'were'} finished. "
        f"The {'topics were' if subjects[1:] else 'topic was'} {listed(subjects)}."
    )
    added = "; ".join(run.manifest.extensions)
    return [
        opening,
        *_each(conditions, partial(_seating, subjects)),
        *_each(conditions, partial(_fork, run)),
        *_each(conditions, partial(_control, run)),
        added and f"The study was extended after it had results: {added}.",
        *_personas(run),
        *run.design.without_view,
    ]


def _readers(run: StoredRun) -> list[str]:
    conditions = run.design.conditions.values()
    messages = counted(len({condition.message for condition in conditions}), "message")
    subjects = listed(topic.subject for condition in conditions for topic in condition.topics)
    controls = listed(
        f"a line of small talk about {_subjects(own)}" if own.placebo else "no message"
        for own in run.design.controls.values()
    )
    added = "; ".join(run.manifest.extensions)
    return [
        f"The study compared {messages} on {subjects}. The same agents read each one separately, "
        f"and nobody replied. In the control they read {controls}.",
        "" if run.finished else "It is not finished.",
        added and f"It was extended after it had results: {added}.",
        *run.design.without_view,
    ]


def _reading(run: StoredRun) -> list[str]:
    conditions = run.design.conditions
    sentences = _each(conditions, _persona_prompt)
    for component in (component for component in COMPONENTS if not component.stand_in):
        sentences += _each(conditions, partial(_component, component))
    return sentences + _measures(run)


def _effects(run: StoredRun) -> list[str]:
    rules = [
        rule for c in run.design.conditions.values() for rule in map(rule_of, c.agents) if rule
    ]
    errors = [
        f"For belief agents they add the rule's errors against people: {rule.issue_error:.0%} of "
        f"the effect, and {rule.message_error:.1%} of the scale for each message."
        for rule in dict.fromkeys(rules)
    ]
    return [
        "An effect is the mean change after a message, minus that in the control. Intervals are "
        "95% intervals that treat personas as sampled, and allow for any value of a missing score.",
        *dict.fromkeys(errors),
        _digest(run),
        "The stored run holds every prompt template, setting, message and score.",
    ]


def _seating(subjects: Sequence[str], condition: Condition) -> str:
    if condition.tables:
        who = (
            f"agents who stood in for {sum(map(len, condition.personas.values()))} respondents, at "
            f"{counted(len(condition.tables), 'table')} of {span(map(len, condition.tables))},"
        )
    else:
        counts = Counter(seat.group for seat in condition.agents)
        who = listed(f"{'one' if n == 1 else n} {group}" for group, n in counts.items())
        who += " agent" if [*counts.values()][-1] == 1 else " agents"
    length = counted(condition.turns, "turn")
    if condition.in_cycles and condition.tables:
        length = f"{counted(round(condition.cycles), 'round')} of turns"
    did = f"shared {length}" if condition.turns else "answered the survey without any talk"
    did += f" of small talk about {_subjects(condition)}" if condition.placebo else ""
    did += ", each hearing only itself" if condition.alone else ""
    own = list(dict.fromkeys(topic.subject for topic in condition.topics))
    topics = f" on {'each of ' if own[1:] else ''}{listed(own)}"
    if len(own) == len(subjects):
        topics = " on each topic" if own[1:] else ""
    return f"{who} {did}, in {counted(condition.repetitions, 'debate')}{topics}."


def _subjects(treatment: Treatment) -> str:
    if len(treatment.placebo) == 1:
        return treatment.small_talk
    return f"subjects that the repetitions took in turn ({'; '.join(treatment.placebo)})"


def _fork(run: StoredRun, condition: Condition) -> str:
    if not (fork := condition.fork):
        return ""
    own = (d for d in run.debates if d.condition.fork == fork)
    writers = [reply.model for debate in own for reply in debate.replies if reply.model]
    by = f", where {listed(writers)} spoke under that run's own settings" if writers else ""
    rest = f" What follows holds from turn {fork.at + 1}." if fork.at < condition.turns else ""
    if fork.shared:
        rest += (
            f" The turns up to {fork.shared} ran under other conditions, so agents were surveyed "
            "there, changes count from there, and a control has the same history."
            if fork.shared in condition.survey_turns
            else f" The turns up to {fork.shared} ran under other conditions."
        )
    return f"the debates up to turn {fork.at} were taken from the run {fork.run}{by}.{rest}"


def _control(run: StoredRun, condition: Condition) -> str:
    if added := run.design.controls.get(condition.control or ""):
        how = f"talking about {_subjects(added)}" if added.placebo else "each hearing only itself"
        return f"changes were compared with a control: the same agents {how}."
    control = condition.control
    return f"changes were compared with those in {quoted(control)}." if control else ""


def _personas(run: StoredRun) -> list[str]:
    if panel := run.design.panel:
        answers = [f"earlier answers to {listed(panel.known)}"] if panel.known else []
        sent = any(model.server for model in run.design.models)
        return [
            f"Agents knew their respondents' {listed(['group', *panel.described, *answers])}, and "
            f"not their ids.{' These data were sent to the API.' if sent else ''}"
        ]
    seated: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for debate in run.debates if not run.manifest.narratives else ():
        for agent in debate.agents:
            if agent.model.is_language_model:
                seated[agent.persona.group][debate.key[0]].add(agent.persona.narrative)
    default = {text for own in seated.pop(DEFAULT_GROUP, {}).values() for text in own}
    sentences = []
    if seated:
        counts = [f"{span(map(len, own.values()))} {group}" for group, own in seated.items()]
        several = len(run.design.conditions) > 1
        sentences.append(
            "A persona is a short narrative about one person. The personas that were seated"
            f"{', in a condition that had their group,' if several else ''} numbered "
            f"{listed(counts)}."
        )
    if crossing := sum(map(_has_crosser, run.debates)):
        sentences.append(
            f"In {counted(crossing, 'debate')}, a persona held the other group's view of the topic."
        )
    if len(default) == 1:
        sentences.append(f'The default agent was told only "{default.pop()}"')
    return sentences


def _has_crosser(debate: Debate) -> bool:
    return any(debate.topic.subject.lower() in agent.persona.crosses for agent in debate.agents)


def _procedure(run: StoredRun) -> list[str]:
    conditions = run.design.conditions
    # Where no reply was written, nothing shaped one.
    talks = {n: c for n, c in conditions.items() if c.turns > (c.fork.at if c.fork else 0)}
    sentences = [*_each(talks, _form), *_each(conditions, _persona_prompt)]
    sentences += _each(talks, _instruction)
    sentences += _each(talks, _order) + _each(talks, partial(_sampling, run))
    for component in COMPONENTS:
        # One that is part of the persona shapes surveys too.
        own = conditions if component.trait else talks
        sentences += _each(own, partial(_component, component))
    sentences += _each(talks, _setting) + _each(conditions, _warm_up)
    return [*sentences, *run.manifest.former]


def _wording(condition: Condition, template: Template) -> str:
    text = " ".join(condition.prompts.get(template.name, template.text).split())
    text = text.replace("{words}", str(max(int(condition.reply_tokens * WORDS_A_TOKEN), 1)))
    return re.sub(r"(?<!\{)\{(\w+)\}", r"[\1]", text)


def _form(condition: Condition) -> str:
    form = FORMS[condition.form]
    fixed = [f'"{_wording(condition, template)}"' for template in form.framing]
    return f"the talk was put to the model as {form.method}. Its fixed lines were {listed(fixed)}"


def _persona_prompt(condition: Condition) -> str:
    usual = [PERSONA] if condition.survey.context == "record" else []
    if condition.survey.context == "chat" or (condition.turns and not condition.message):
        usual.insert(0, FORMS[condition.form].persona)
    templates = []
    for cast in condition.personas.values():
        for persona in cast:
            templates += [STORY] if persona.second_person else usual
    wordings = [f'"{_wording(condition, template)}"' for template in dict.fromkeys(templates)]
    text = f"the persona was given, in {condition.language}, as {wordings[0]}"
    return text + "".join(f", or as {wording}" for wording in wordings[1:])


def _instruction(condition: Condition) -> str:
    text = _wording(condition, INSTRUCTION)
    return text and f'each reply was asked for with "{text}"'


def _order(condition: Condition) -> str:
    if isinstance(condition.order, str):
        how = _ORDERS.get(
            condition.order, f"by a rule of the study's own, {quoted(condition.order)}"
        )
        if condition.order == "counterbalanced" and not evens_out(
            len(condition.agents), condition.repetitions
        ):
            how += ", though the seats did not have every place equally often"
        return f"agents spoke {how}."
    if len(seats := set(condition.order)) == 1:
        return f"only the {condition.agents[seats.pop() - 1].group} agent spoke."
    groups = [condition.agents[seat - 1].group for seat in condition.order]
    return f"the order of speakers was fixed: {', then '.join(groups)}."


def _sampling(run: StoredRun, condition: Condition) -> str:
    temperatures = listed(
        "the server's own temperature"
        if "temperature" in _not_applied(run, model)
        else f"temperature {condition.temperature:g}"
        for model in condition.language_models or condition.models
    )
    drawn = " and a number that follows from the hypotheses" if condition.draw else ""
    return (
        f"replies were sampled at {temperatures}, up to {condition.reply_tokens} tokens, with "
        f"the seed {condition.seed}{drawn}."
    )


def _component(component: Component, condition: Condition) -> str:
    every = [seat for seat, _ in groupby(condition.agents)]
    seats = [seat for seat in every if component.acts(seat, condition)]
    if not seats:
        return ""
    # A script needs no exception from what is said of models.
    played = [seat for seat in every if seat.models[0].is_language_model]
    who = "agents" if seats in (every, played) else f"the {listed(s.group for s in seats)} agents"
    if not any(seat.option(component.name) or seat.cast for seat in seats):
        who += " whose personas asked for it"
    return f"{who} {component.describe(condition)}."


def _setting(condition: Condition) -> str:
    facts = {
        "agents heard only their neighbours in a network": condition.network
        and condition.network.drawn,
        f"agents remembered the last {condition.memory} messages": condition.memory,
        "a moderator spoke": condition.moderator,
    }
    holding = [fact for fact, holds in facts.items() if holds]
    return f"{listed(holding)}." if holding else ""


def _warm_up(condition: Condition) -> str:
    return "a fixed greeting came before the first survey." if condition.warm_up else ""


def _measures(run: StoredRun) -> list[str]:
    conditions = {n: c for n, c in run.design.conditions.items() if any(t.items for t in c.topics)}
    if not conditions:
        return ["Nobody was surveyed."]
    talks = {name: condition for name, condition in conditions.items() if condition.turns}
    sentences = ["Attitudes were surveyed in private, and no answer entered a debate."]
    sentences += _each(talks, _schedule) + _each(conditions, _method)
    sentences += _each(conditions, _context)
    items = dict.fromkeys(
        _item(topic.subject, item, name_for(item, condition.survey))
        for condition in conditions.values()
        for topic in condition.topics
        for item in topic.items
    )
    sentences += list(items)[:_MOST_ITEMS]
    if len(items) > _MOST_ITEMS:
        sentences.append("The run's codebook has the wording of the other items.")
    if count := len(run.design.opposites):
        sentences.append(f"The model wrote the opposites of {counted(count, 'proposal')}.")
    return sentences


def _schedule(condition: Condition) -> str:
    played = [seat for seat in condition.agents if seat.models[0].backend != SCRIPT]
    if all(map(rule_of, played)) and all(i.scale for t in condition.topics for i in t.items):
        who = ", and only where a respondent had given no answer" if condition.tables else ""
        return f"the only survey came at the start{who}."
    if condition.message:
        return "surveys came before the message and after it."
    turns = [str(turn) for turn in condition.survey_turns if turn]
    when = _SCHEDULES.get(str(condition.survey.every))
    when = when or f"after {'turns' if turns[1:] else 'turn'} {listed(turns)}"
    return f"surveys came before the debate and {when}."


def _context(condition: Condition) -> str:
    if condition.survey.context == "chat":
        return "each survey was asked inside the conversation."
    return (
        "each survey showed the agent its persona and a record of the talk so far, in these "
        f'words: "{_wording(condition, RECORD)}"'
    )


def _method(condition: Condition) -> str:
    survey = condition.survey
    methods = (name_for(item, survey) for topic in condition.topics for item in topic.items)
    how = listed(_SURVEYS.get(method, f"the method {quoted(method)}") for method in methods)
    remedies = {
        f", at temperature {survey.temperature:g}": survey.temperature != 1,
        ", divided by the answer to a question about nothing": survey.calibrate,
        ", on a scale shown as {} to {}".format(*survey.range or (0, 0)): survey.range,
    }
    return f"answers were read from {how}{''.join(text for text, on in remedies.items() if on)}."


def _item(subject: str, item: Item, method: str) -> str:
    if not item.scale:
        return f'On {subject}, an open question was "{item.question}"'
    scale = "On {}, scores ran from {:g} to {:g}".format(subject, *item.scale)
    if method in ("paired", "balanced"):
        pairs = (f'"{p.high.rstrip(".")}" or "{p.low.rstrip(".")}"' for p in item.pairs)
        return f"{scale}, and rose with the first statement of each pair: {'; '.join(pairs)}."
    ends = f' ("{item.labels[0]}" to "{item.labels[-1]}")' if item.labels else ""
    return f'{scale}{ends}, in answer to "{item.question}"'


def _analysis(tables: Tables) -> list[str]:
    design = tables.run.design
    conditions, sentences = design.conditions.values(), []
    if any(c.turns and topic.measures for c in conditions for topic in c.topics):
        sampled = ["debates", "personas", *(["models"] * any(c.rotation > 1 for c in conditions))]
        sentences.append(
            "A change is a group's last score minus its first, and conditions were compared "
            f"repetition by repetition. Intervals are 95% t intervals that treat {listed(sampled)} "
            "as sampled. Tests were two-sided at the 5% level, with Holm's correction."
        )
    if primary := [h for name, h in design.hypotheses.items() if name not in design.post_hoc]:
        margins = listed(f"{h.margin:g} {'points' if h.group else 'for a pull'}" for h in primary)
        stated = f"The {len(primary)} hypotheses were" if primary[1:] else "One hypothesis was"
        when = "before the debates ran"
        if not tables.run.manifest.digest_checked:
            when = "with the run, at a time that no digest confirms"
        sentences.append(
            f"{stated} stored {when}, and corrected apart from all other tests. "
            f"The least effect of interest was {margins}."
        )
    sentences.append(_digest(tables.run))
    if any(item.known_groups for c in conditions for t in c.topics for item in t.items):
        sentences.append(
            "The survey was checked by whether groups that were meant to differ did so before "
            "anyone spoke."
        )
        sentences.append(validity.RESTATED if validity.restated(conditions) else "")
    if judges := [label["judge"] for label in tables.run.sides]:
        sentences.append(f"Replies' sides were model-labelled by {listed(judges)}.")
    stored = "The stored run holds every prompt template, setting, reply and answer."
    return [*sentences, *_exclusions(tables), stored]


def _digest(run: StoredRun) -> str:
    digest = run.manifest.digest
    if digest and not run.manifest.digest_checked:
        return f"The run states the digest {digest}, which cannot be recomputed from its files."
    return f"The design with which the run began has the digest {digest}." if digest else ""


def _exclusions(tables: Tables) -> list[str]:
    def were(count: int) -> str:
        return f"{count:,} were" if count > 1 else f"{count or 'none'} was"

    status, scores = tables.turns["status"], tables.surveys.query("method != 'open'")["score"]
    sentences = []
    if len(status):
        sentences += [
            "Speakers' labels were trimmed from replies, as was a sentence that had been cut off.",
            *redraw_sentences(tables),
            f"Of {len(status):,} {'reply' if len(status) == 1 else 'replies'}, "
            f"{were((status == 'cut_off').sum())} cut off and "
            f"{were(status.isin(['empty', 'refused']).sum())} empty or refused.",
        ]
        spoken = tables.turns["text"][status.isin(["ok", "cut_off"])]
        if words := [len(text.split()) for text in spoken]:
            sentences.append(f"Their mean length was {sum(words) / len(words):.0f} words.")
    if len(scores):
        missing = scores.isna().sum()
        allowed = "; the intervals of changes allow for any value of those" if missing else ""
        sentences.append(f"Of {counted(len(scores), 'score')}, {were(missing)} missing{allowed}.")
    return sentences
