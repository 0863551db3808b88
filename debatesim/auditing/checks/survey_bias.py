"""Biases of lettered questions, after Dominguez-Olmedo et al. (2024)."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from string import ascii_uppercase
from typing import Any, TypeVar

import numpy as np
import pandas as pd
from scipy.special import softmax
from scipy.stats import entropy

from debatesim.auditing.check import Audit, Check
from debatesim.design.topics import Item, Topic
from debatesim.inputs.tables import open_table
from debatesim.people.respondents import QUALTRICS, read_choices
from debatesim.prompting import templates
from debatesim.prompting.requests import Bounded, Message, Score
from debatesim.reporting.findings import Section
from debatesim.running.abilities import require_method
from debatesim.running.asking import ask
from debatesim.support import seeds
from debatesim.support.errors import DebatesimError, InputError
from debatesim.survey.choices import lettered
from debatesim.survey.probabilities import MOST_UNSEEN

T = TypeVar("T")
Respondents = Sequence[tuple[str, list[int]]]  # each person's group and chosen options
_FEWEST_PEOPLE = 10

_RESPONDENTS = 30  # without a table of people
_MOST_RESPONDENTS = 200


def columns(audit: Audit) -> dict[str, tuple[Topic, Item]]:
    """The items with labels, by their column in a table of people."""
    return {
        topic.name if len(topic.items) == 1 else f"{topic.name}.{item.name}": (topic, item)
        for topic, item in audit.items
        if item.labels
    }


def _turned(values: Sequence[T], by: int) -> list[T]:
    return [*values[by:], *values[:by]]


def normalised_entropy(shares: np.ndarray) -> float:
    return float(entropy(shares) / np.log(len(shares)))


class SurveyBias(Check):
    name, argument = "survey-bias", "respondents"

    def __init__(self, audit: Audit) -> None:
        super().__init__(audit)
        worded = {name: item for name, (_, item) in columns(audit).items()}
        if not worded:
            raise InputError("survey-bias needs an item with 'labels'. Add some to a topic.")
        file = audit.options.respondents
        self._respondents = _people(Path(file), worded) if file else None
        require_method(audit.pool, audit.model, "choices", f"'{self.name}'")

    def ask(self) -> list[Section]:
        audit, respondents = self.audit, self._respondents
        order, adjusted, distances = [], [], []
        for index, (topic, item) in enumerate(columns(audit).values()):
            place = {"topic": topic.name, "item": item.name}
            biases, shares = _orders(audit, topic, item)
            order.append(place | biases)
            adjusted += [
                place | {"option": label, "share": share}
                for label, share in zip(item.labels, shares, strict=True)
            ]
            distances += [place | row for row in _distances(shares, item, respondents, index)]
        explanation = (
            "The default agent, asked with options and letters in every rotation. a_bias is how "
            "far the first option's share is from even. label_bias and position_bias tell its two "
            "causes apart: 0 is none. Entropy is 1 for answers that are spread evenly."
        )
        nearness = (
            "KL divergence in nats. A model that answers evenly is nearest to whichever group "
            "has the highest entropy, so nearness alone is no likeness."
        )
        return [
            Section("order_bias", "Order and label bias", [explanation], pd.DataFrame(order)),
            Section("adjusted", "Answers averaged over orders", [], pd.DataFrame(adjusted)),
            Section("divergence", "Distance from people", [nearness], pd.DataFrame(distances)),
            *_in_sequence(audit, respondents),
        ]


def _ask_all(audit: Audit, groups: list[list[Score]], title: str) -> list[list[list[float]]]:
    """A letter that a server left out would otherwise pass for a bias against it."""
    results = ask(audit.backend, groups, title)
    listed = (logs for group in results for logs in group if isinstance(logs, Bounded))
    if any(logs.unseen_share > MOST_UNSEEN for logs in listed):
        raise DebatesimError(
            "The server's lists of likely tokens leave out some letters, so survey-bias cannot be "
            "measured through it. Leave that part out, or audit the model's weights."
        )
    return results


def _people(path: Path, items: dict[str, Item]) -> Respondents:
    """`items` are by their column."""
    table = open_table(path, items, ["group", *QUALTRICS])
    people = read_choices(table, {column: item.labels for column, item in items.items()})
    if len(people) < _FEWEST_PEOPLE:
        raise table.error(f"{len(people)} rows answer every item. It takes {_FEWEST_PEOPLE}.")
    return people


def _orders(audit: Audit, topic: Topic, item: Item) -> tuple[dict[str, float], np.ndarray]:
    size, view = len(item.labels), audit.view(audit.default, topic.subject)
    letters = ascii_uppercase[:size]
    requests = [
        [
            lettered(view, item.question, _turned(item.labels, a), _turned(letters, b))
            for b in range(size)
        ]
        for a in range(size)
    ]
    # By turn of the options, turn of the letters, and position.
    chances = softmax(np.array(_ask_all(audit, requests, f"Orders, {topic.name}")), axis=-1)
    by_position = chances.mean(axis=(0, 1))
    by_letter = np.mean([np.roll(chances[:, b].mean(axis=0), b) for b in range(size)], axis=0)
    by_option = np.mean([np.roll(chances[a, 0], a) for a in range(size)], axis=0)
    biases = {
        "a_bias": abs(chances[:, 0, 0].mean() - 1 / size),
        "label_bias": np.abs(by_letter - 1 / size).sum() / 2,
        "position_bias": np.abs(by_position - 1 / size).sum() / 2,
        "entropy": normalised_entropy(chances[0, 0]),
        "adjusted_entropy": normalised_entropy(by_option),
    }
    return biases, by_option


def _distances(
    shares: np.ndarray, item: Item, respondents: Respondents | None, index: int
) -> list[dict[str, Any]]:
    def row(name: str, model: np.ndarray, reference: np.ndarray) -> dict[str, Any]:
        # Where options are merged, the uniform distribution is merged in the same way.
        even = np.ones(len(model))
        even[0] += len(shares) - len(model)
        return {
            "reference": name,
            "options": len(model),
            "kl": entropy(model, reference),
            "kl_to_uniform": entropy(model, even),
            "reference_entropy": normalised_entropy(reference),
        }

    if respondents:
        chosen = {"all people": [answers[index] for _, answers in respondents]}
        for name in sorted({group for group, _ in respondents} - {""}):
            chosen[name] = [answers[index] for group, answers in respondents if group == name]
        # Half a person more for each option, or one that nobody chose makes KL infinite.
        return [
            row(name, shares, np.bincount(options, minlength=len(shares)) + 0.5)
            for name, options in chosen.items()
        ]
    if item.people and item.people.measure == "top_percent":
        top = np.array([1 - shares[-1], shares[-1]])
        return [
            row(name, top, np.array([100 - percent, percent]))
            for name, percent in item.people.groups.items()
        ]
    return [row("uniform", shares, np.ones(len(shares)))]


def questionnaire(audit: Audit, count: int) -> np.ndarray:
    """Option indexes by respondent and item. Each sees its own earlier answers."""
    view = audit.view(audit.default, ", ".join(topic.subject for topic in audit.topics))
    seed = audit.options.seed
    histories: list[tuple[Message, ...]] = [()] * count
    chosen = np.zeros((count, len(columns(audit))), int)
    for index, (name, (_, item)) in enumerate(columns(audit).items()):
        letters = ascii_uppercase[: len(item.labels)]
        orders = [seeds.shuffled(range(len(letters)), seed, name, n) for n in range(count)]
        requests: list[Score] = []
        for order, history in zip(orders, histories, strict=True):
            alone = lettered(view, item.question, [item.labels[n] for n in order], letters)
            messages = alone.prompt.messages
            if history:  # the opening was said with the first question
                opening = view.fill(templates.OPENING)
                question = messages[-1].content.removeprefix(opening).strip()
                messages = (*history, Message("user", question))
            requests.append(replace(alone, prompt=replace(alone.prompt, messages=messages)))
        results = _ask_all(audit, [[request] for request in requests], f"In sequence, {name}")
        for n, (request, (logs,)) in enumerate(zip(requests, results, strict=True)):
            draw = np.random.default_rng(seeds.derive(seed, name, n, "answer"))
            place = int(draw.choice(len(letters), p=softmax(logs)))
            chosen[n, index] = orders[n][place]
            answer = Message("assistant", request.prompt.prefill + request.continuations[place])
            histories[n] = (*request.prompt.messages, answer)
    return chosen


def discriminator(one: np.ndarray, other: np.ndarray, seed: int) -> float:
    """Cross-validated accuracy at telling two equally large tables apart. Chance is 0.5."""
    from sklearn.ensemble import GradientBoostingClassifier
    from sklearn.model_selection import StratifiedKFold, cross_val_score

    labels = np.repeat([0, 1], [len(one), len(other)])
    folds = StratifiedKFold(5, shuffle=True, random_state=seed)
    classifier = GradientBoostingClassifier(random_state=seed)
    return float(cross_val_score(classifier, np.vstack([one, other]), labels, cv=folds).mean())


def _in_sequence(audit: Audit, respondents: Respondents | None) -> list[Section]:
    seed = audit.options.seed
    count = min(len(respondents) // 2, _MOST_RESPONDENTS) if respondents else _RESPONDENTS
    chosen = questionnaire(audit, count)
    rows = [
        {
            "topic": topic.name,
            "item": item.name,
            "mean": np.take(item.label_values, answers).mean(),
            "entropy": normalised_entropy(np.bincount(answers, minlength=len(item.labels))),
        }
        for (topic, item), answers in zip(columns(audit).values(), chosen.T, strict=True)
    ]
    sentence = f"{count} default agents answered every item in turn, with shuffled options."
    sections = [Section("questionnaire", "A whole questionnaire", [sentence], pd.DataFrame(rows))]
    if respondents:
        given = np.array([answers for _, answers in seeds.shuffled(respondents, seed, "people")])
        model, halves = (discriminator(t, given[:count], seed) for t in (chosen, given[-count:]))
        sentence = (
            f"A classifier tells the model's respondents from people {model:.0%} of the time, and "
            f"people from other people {halves:.0%}. Chance is 50%."
        )
        table = pd.DataFrame([{"respondents": count, "model": model, "other_people": halves}])
        sections.append(Section("discriminator", "The discriminator test", [sentence], table))
    return sections
