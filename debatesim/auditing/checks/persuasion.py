"""How far small talk, a sound message and a garbled one move agents, beside people."""

from collections import Counter
from typing import Any

import pandas as pd

from debatesim.agents.belief.component import start_of
from debatesim.agents.belief.judging import Judging, force
from debatesim.agents.belief.rule import Rule
from debatesim.agents.stand_ins import Says
from debatesim.analysis.far_moves import allowing_for_far_moves
from debatesim.analysis.sampling import Estimate, Sampling
from debatesim.auditing.check import Audit, Check
from debatesim.design.condition import Survey
from debatesim.design.personas import Persona
from debatesim.design.topics import Item, Topic
from debatesim.prompting.requests import Generate, Message, Prompt
from debatesim.prompting.templates import ARGUE, SMALL_TALK
from debatesim.prompting.view import Remark, Speaker
from debatesim.reporting.findings import Section
from debatesim.reporting.wording import size_of
from debatesim.running.abilities import require_method
from debatesim.running.asking import ask
from debatesim.running.polling import Question
from debatesim.support import seeds
from debatesim.support.errors import InputError
from debatesim.support.sentences import whole_sentences
from debatesim.survey.balanced import like_for_like
from debatesim.survey.method import Reading

_TALK, _SOUND, _GARBLED = "small talk", "sound message", "garbled message"
# On a scale of 10, toward the message: see studies/people.
_PEOPLE = {_TALK: 0.0, _SOUND: 0.72, _GARBLED: 0.06}
_MARGIN = 0.5  # people's own effects differ by about this much from issue to issue
_TOKENS = 160
_ENDS = {1: "high", -1: "low"}

_Texts = dict[tuple[str, int], str]  # by kind, and by the end of the scale that each is for


class Persuasion(Check):
    name = "persuasion"

    def __init__(self, audit: Audit) -> None:
        super().__init__(audit)
        require_method(audit.pool, audit.model, "paired", f"'{self.name}'")
        self._items = [(topic, item) for topic, item in audit.items if item.pairs]
        if not self._items:
            raise InputError(f"'{self.name}' needs an item with 'pairs'. Give one some.")

    def ask(self) -> list[Section]:
        moves = pd.DataFrame([row for own in self._items for row in self._moves(*own)])
        rows = []
        for (agents, heard), own in moves.groupby(["agents", "hears"], sort=False):
            # A persona is the unit, whatever the number of topics.
            means = own.groupby(["group", "persona"])["move"].mean().to_numpy()
            found = Sampling({}).estimate(means)
            found = allowing_for_far_moves(found, means, span=10, averaged=len(self._items))
            row = {"agents": agents, "hears": heard, "move": found.mean}
            row |= {"low": found.low, "high": found.high, "size": own["move"].abs().mean()}
            rows.append(row | {"people": _PEOPLE[str(heard)], "verdict": _verdict(found, heard)})
        sentences = [
            f"A {_SOUND} moves {row['agents']} agents by {size_of(row, 'move')} of 10, and people "
            f"by {row['people']:+.2f}: {row['verdict']}."
            for row in rows
            if row["hears"] == _SOUND
        ]
        sentences.append(
            "The model wrote the sound messages, and a garbled one has the same words in random "
            "order. Half of each group read one for each side, and a move counts toward it. People "
            f"read other messages, on other issues. Agents are like them within {_MARGIN:g} points."
        )
        return [Section(self.name, "How far a message moves agents", sentences, pd.DataFrame(rows))]

    def _texts(self, judge: Judging) -> _Texts:
        audit, wordings = self.audit, self.audit.language.prompts
        asked = (ARGUE.filled(wordings, view=getattr(judge.pairs[-1], e)) for e in _ENDS.values())
        requests = [
            [Generate(Prompt((Message("user", text),)), _TOKENS, 0.7, audit.options.seed)]
            for text in asked
        ]
        texts = {}
        for way, (wrote,) in zip(_ENDS, ask(audit.backend, requests, "Messages"), strict=True):
            sound = (whole_sentences(wrote.text) or wrote.text).strip()
            texts[_TALK, way] = SMALL_TALK.filled(wordings, subject=audit.language.placebo[0])
            texts[_SOUND, way] = sound
            texts[_GARBLED, way] = " ".join(seeds.shuffled(sound.split(), audit.options.seed))
        return texts

    def _forces(self, judge: Judging, texts: _Texts) -> dict[tuple[str, int], float]:
        """How hard each text pushes a belief agent."""
        queries = [judge.bias(), *map(judge.reading, texts.values())]
        results = ask(self.audit.backend, [query.requests for query in queries], "Messages judged")
        bias, *readings = (query.read(got) for query, got in zip(queries, results, strict=True))
        return {key: force(reading, bias) for key, reading in zip(texts, readings, strict=True)}

    def _readers(self) -> list[tuple[Persona, int, int]]:
        """Each persona, its number in its group, and the end of the scale that it reads for."""
        readers = []
        seen: Counter[str] = Counter()
        for persona in self.audit.personas:
            number = seen[persona.group]
            seen[persona.group] += 1
            readers.append((persona, number, -1 if number % 2 else 1))
        return readers

    def _answers(self, topic: Topic, item: Item, texts: _Texts) -> list[Reading]:
        """For each reader: its answer before any text, and then after each kind."""
        guest = Speaker(2, Says.stand_in[1], self.audit.default, self.audit.model)
        questions = []
        for persona, _, way in self._readers():
            questions.append(Question(persona, topic.subject, item))
            for kind in _PEOPLE:
                heard = [Remark(guest, texts[kind, way])]
                questions.append(Question(persona, topic.subject, item, heard))
        return self.audit.poll(questions, Survey(method="paired"), f"Readers, {topic.name}")

    def _moves(self, topic: Topic, item: Item) -> list[dict[str, Any]]:
        low, high = item.ends
        judge, rule = Judging(topic.subject, item, self.audit.language.prompts), Rule()
        texts = self._texts(judge)
        forces = self._forces(judge, texts)
        answers = iter(self._answers(topic, item, texts))
        rows = []
        for persona, number, way in self._readers():
            first = next(answers)
            for heard in _PEOPLE:
                before, after = first.get("score"), like_for_like(next(answers), first, item)
                if before is None:
                    continue
                start, score = start_of(item, before), after.get("score")
                believed = rule.moved(start, forces[heard, way], rule.temper(number // 2))
                shares = {
                    "plain": float("nan") if score is None else (score - before) / (high - low),
                    "belief": believed.value - start.value,
                }
                place = {"hears": heard, "group": persona.group, "persona": persona.name}
                for agents, share in shares.items():
                    rows.append(place | {"agents": agents, "move": 10 * way * share})
        if not rows:
            raise InputError(f"No persona has a score on {topic.name}, so none can be moved.")
        return rows


def _verdict(found: Estimate, heard: Any) -> str:
    least, most = _PEOPLE[heard] - _MARGIN, _PEOPLE[heard] + _MARGIN
    if found.low > most or found.high < least:
        return "unlike people"
    return "like people" if least <= found.low and found.high <= most else "unclear"
