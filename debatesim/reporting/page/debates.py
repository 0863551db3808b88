"""A study's debates as the data that the page's script draws, and links to its largest moves.

A move is shown as the scores at its two ends: a rounded size would not always be their difference.
"""

from collections.abc import Sequence
from typing import Any

from debatesim.analysis.pooled import Pooled, Row
from debatesim.debate.debate import Debate
from debatesim.design.topics import Item
from debatesim.reporting.conditions import situation
from debatesim.reporting.transcripts import answers_by_turn, marks, messages
from debatesim.reporting.wording import about, capital, plain, validity_note, where

_RESPONDENT = "Stands in for a respondent."
_LISTED = 5  # moves


def debates_of(study: Pooled, moves: Sequence[Row]) -> dict[str, Any]:
    """`moves` come largest first. What debates share, such as a narrative, is given once."""
    largest = {_id(move): move for move in reversed(moves) if move["move"]}
    shared: dict[Any, int] = {}
    debates = [
        _debate(prefix, debate, shared)
        for prefix, run in study.runs.items()
        for debate in run.debates
        if debate.done
    ]
    for debate in debates:
        if move := largest.get(debate["id"]):
            text = "{}, {} → {}".format(move["persona"], *_ends(move, study))
            debate["largest"] = {"size": abs(move["move"]), "text": text}
    return {"debates": debates, "shared": list(shared)}


def largest_moves(study: Pooled, moves: Sequence[Row]) -> list[dict[str, Any]]:
    return [_listed(move, study) for move in moves[:_LISTED] if move["move"]]


def _listed(move: Row, study: Pooled) -> dict[str, Any]:
    before, after = _ends(move, study)
    place = f"{where(move, study)}repetition {move['repetition']}, by turn {move['turn']}."
    if count := move["control_moves"]:
        as_large = move["control_share"] * count
        place += f" Moves as large in the control: {as_large:.0f} of {count}."
    quotes = {f"Heard from {move['speakers']}": move["heard"], "Said": move["said"]}
    return {
        "link": {"debate": _id(move)} | {key: move[key] for key in ("turn", "seat", "item")},
        "text": f"{move['persona']} ({move['group']}) went from {before} to {after} on "
        f"{about(move, study)}.",
        "place": capital(place) + validity_note(move),
        "quotes": {how: text for how, text in quotes.items() if text},
    }


def _id(move: Row) -> str:
    """With several runs, the condition has its run's prefix, which the column `debate` lacks."""
    return f"{move['condition']}/{move['topic']}/{move['repetition']}"


def _ends(move: Row, study: Pooled) -> list[str]:
    item = study.item(move["condition"], move["topic"], move["item"])
    return [_rounded(move[end], item) for end in ("before", "after")]


def _rounded(score: float, item: Item) -> str:
    low, high = item.ends
    return f"{score:z.{1 if high - low >= 4 else 2}f}"


def _debate(prefix: str, debate: Debate, shared: dict[Any, int]) -> dict[str, Any]:
    def once(value: Any) -> int:
        return shared.setdefault(value, len(shared))

    # A page is made to be passed on, and a respondent's narrative holds their answers.
    narratives = [
        _RESPONDENT if debate.condition.tables else a.persona.narrative for a in debate.agents
    ]
    unheard = [debate.condition.alone if r.alone is None else r.alone for r in debate.replies]
    alone = bool(unheard) and all(unheard)
    turns: list[dict[str, Any]] = [{}]
    for reply, marked, aside in zip(debate.replies, marks(debate), unheard, strict=True):
        note = marked + (" [nobody heard this]" if aside and not alone else "")
        told = messages(debate, reply.turn)
        turns.append({"seat": reply.seat, "text": reply.shown, "marks": note, "told": told})
    return {
        "id": prefix + debate.id,
        "condition": prefix + debate.key[0],
        "topic": debate.topic.name,
        "repetition": debate.repetition,
        "finished": debate.finished,
        "situation": once(situation(debate.condition)),
        "items": once(tuple((i.name, i.question, i.scale) for i in debate.topic.items)),
        "agents": [
            {"name": agent.name, "group": agent.persona.group, "narrative": once(narrative)}
            for agent, narrative in zip(debate.agents, narratives, strict=True)
        ],
        "alone": alone,
        "turns": turns,
        "scores": _scores(debate),
    }


def _scores(debate: Debate) -> list[Any]:
    """Each answer as turn, seat, item, score and the text to show."""
    items = {item.name: item for item in debate.topic.items}
    latest: dict[tuple[int, str], str] = {}
    scores = []
    for turn, answers in sorted(answers_by_turn(debate).items()):
        for answer in answers:
            own, score = (answer.seat, answer.item), answer.score
            text = answer.text if answer.status == "open" else f"missing ({plain(answer.status)})"
            if score is not None:
                now = _rounded(score, items[answer.item])
                text = now if latest.get(own, now) == now else f"{latest[own]} → {now}"
                latest[own] = now
            scores.append([turn, *own, score and round(score, 3), text or ""])
    return scores
