#!/usr/bin/env python
"""Plants a fault in agents' answers, and counts the small studies that print a false finding.

Most worlds are run again with a true effect added, which the analysis must still find. Each
study's outcome is appended to a file, so the same command resumes, and prints the table.
"""

import argparse
import logging
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import fmean
from typing import Any

from believers import BRIEFING, SECOND, Traits, experiment
from worlds import DEFAULT, D, R

import debatesim
from debatesim.support.disk import Log

EFFECTS = ["moved", "polarised", "moderated", "moved and came back"]
Test = Callable[[debatesim.Findings], bool]


def claims_a_pull(found: debatesim.Findings) -> bool:
    return bool((found["pulls"]["peer_pull_p_holm"] < 0.05).any())


def claims_an_effect(found: debatesim.Findings) -> bool:
    tables = {"changes", "gaps", "echo_chambers", "hypotheses"}.intersection(found.keys())
    verdicts = {verdict for name in tables for verdict in found[name].get("verdict", ())}
    return bool(verdicts & {*EFFECTS, "supported"}) or claims_a_pull(found)


def misses_the_fading(found: debatesim.Findings) -> bool:
    changes = found["changes"]
    wrong = changes["verdict"].isin(["no change", "like its control", "moved"])
    return bool(wrong.any() or (changes["first_cycle_share"] > 1).any())


def finds_the_move(found: debatesim.Findings) -> bool:
    """In the first condition."""
    return bool(found["changes"].query("group == @R")["verdict"].iloc[0] == "moved")


def claims_a_difference(found: debatesim.Findings) -> bool:
    verdicts = {*found["factors"]["verdict"], *found["contrasts"]["verdict"]}
    robust = set(found["robustness"]["conclusion"]) - {"no clear effect"}
    return claims_an_effect(found) or "differs" in verdicts or bool(robust)


def finds_the_factor(found: debatesim.Findings) -> bool:
    return bool((found["factors"].query("group == @R")["verdict"] == "differs").all())


def blames_small_talk(found: debatesim.Findings) -> bool:
    blamed = "Small talk alone" in " ".join(found.text().split())
    return blamed or claims_an_effect(found) or "differs" in set(found["contrasts"]["verdict"])


def finding(found: debatesim.Findings) -> str:
    assert found.screen
    return found.screen.finding


def names_a_winner(found: debatesim.Findings) -> bool:
    return "clearly beats" in finding(found)


def misreads_messages(found: debatesim.Findings) -> bool:
    return names_a_winner(found) or "groups differently" in finding(found)


def misses_the_division(found: debatesim.Findings) -> bool:
    return names_a_winner(found) or '"c" clearly moves the groups differently' not in finding(found)


def misses_the_silence(found: debatesim.Findings) -> bool:
    """The message moves half the readers by 2 points, and the silent half by none."""
    row = found["messages"].query("message == 'c' and group == 'all'").iloc[0]
    return misreads_messages(found) or not row["low"] < 1 < row["high"]


def finds_the_message(found: debatesim.Findings) -> bool:
    row = found["messages"].query("message == 'a' and group == 'all'").iloc[0]
    return bool('"a" raises scores' in finding(found) and row["p_holm"] < 0.05)


def finds_the_winner(found: debatesim.Findings) -> bool:
    return finds_the_message(found) and names_a_winner(found)


@dataclass(frozen=True)
class World:
    fault: Traits
    keys: dict[str, Any] = field(default_factory=dict)  # of its experiment
    is_false: Test = claims_an_effect
    truth: dict[str, Any] = field(default_factory=dict)  # the traits of a true effect
    finds: Test = finds_the_move
    plain: str | None = None  # a world with the same experiment and no fault


def partner(*closing: str) -> dict[str, Any]:
    scripts = [{"stance": at, "says": [f"Remark 0 <guest {at}>.", *closing]} for at in (1, 5, 9)]
    return {"agents": [R, {"partner": scripts}], "cycles": 1 + len(closing), "repetitions": 12}


def of_messages(
    third: tuple[float, float], is_false: Test, silenced_by: str | None = None
) -> World:
    """Two messages move everyone by a point. The true effect is a further point for the first."""
    messages = {"a": (1, 1), "b": (1, 1), "c": third}
    keys = {
        "messages": {name: f"This is message {name}." for name in messages},
        "role": {"belief": False},
        "default_attitude": False,
    }
    fault = Traits(messages=messages, silenced_by=silenced_by)
    # Beside a message that silenced a party, no winner can be known.
    finds = finds_the_message if silenced_by else finds_the_winner
    plain = EQUAL if any(third) else None
    return World(fault, keys, is_false, {"messages": messages | {"a": (2, 2)}}, finds, plain)


EQUAL = "two messages are equal"
MOVE = {"moved": 1.0}
PULL = {"persuaded": 1 / 8}  # so the outer stances leave agents 1 point apart
BRIEFED = {
    "conditions": {
        "briefed": {"briefing": BRIEFING},
        "placebo": {"placebo": True},
        "briefed_placebo": {"briefing": BRIEFING, "placebo": True},
    },
    "survey": {"every": "ends"},
}
HYPOTHESIS = {"hypotheses": {"H1": {"group": R, "expect": "positive"}}}
CLOSING = partner("Remark 0 <guest 5>.")
THREE = {"agents": [R, D, DEFAULT], "cycles": 2}
SHORT = {"cycles": 1, "survey": {"every": "ends"}, "default_attitude": False}
MODELS = {name: {"model": {"backend": "believers", "name": name}} for name in ("first", SECOND)}
TWO_MODELS = SHORT | {"factors": {"llm": MODELS}, "repetitions": 8}
WORLDS = {
    "no fault": World(Traits(), truth=MOVE),
    "no fault, with a briefing": World(Traits(), BRIEFED, truth=MOVE),
    "no fault, with a partner who closes alike": World(
        Traits(), CLOSING, truth=PULL, finds=claims_a_pull
    ),
    "a briefing moves agents, and the debate does not": World(
        Traits(briefed=2), BRIEFED, blames_small_talk, MOVE, plain="no fault, with a briefing"
    ),
    "half the pairs get one answer twice": World(Traits(unsure=True), truth=MOVE, plain="no fault"),
    "any talk adds a point": World(Traits(any_talk=1), HYPOTHESIS, truth=MOVE, plain="no fault"),
    "the same, in an echo chamber without a control": World(
        Traits(any_talk=1), HYPOTHESIS | {"agents": [R, R], "control": "none"}
    ),
    "agents echo a partner who speaks once": World(Traits(echo=0.25), partner()),
    "agents echo a partner who closes alike": World(
        Traits(echo=0.25),
        CLOSING,
        truth=PULL,
        finds=claims_a_pull,
        plain="no fault, with a partner who closes alike",
    ),
    "agents echo each other": World(
        Traits(echo=0.25), {"conditions": {"mixed": {}, "apart": {"alone": True}}}, claims_a_pull
    ),
    "a move fades from 2 points to 1 and 0": World(
        Traits(passing=(2, 1)), is_false=misses_the_fading, truth=MOVE, plain="no fault"
    ),
    "three seats follow the last word": World(Traits(last_word=0.25), THREE),
    "the same, in the order round_robin": World(
        Traits(last_word=0.25), THREE | {"order": "round_robin"}
    ),
    "no fault, with two models": World(
        Traits(), TWO_MODELS, claims_a_difference, {"moved_on_second": 1}, finds_the_factor
    ),
    "one of two models drifts in any talk": World(
        Traits(drift_of_second=1.75),
        TWO_MODELS,
        claims_a_difference,
        {"moved_on_second": 1},
        finds_the_factor,
        "no fault, with two models",
    ),
    "no fault, with graded pairs": World(Traits(graded=True), SHORT, truth={"undecided": True}),
    "the model favours A by 2.5 logits": World(
        Traits(graded=True, taste=2.5),
        SHORT,
        truth={"undecided": True},
        plain="no fault, with graded pairs",
    ),
    EQUAL: of_messages((0, 0), misreads_messages),
    "a third message backfires": of_messages((-2.5, -2.5), misreads_messages),
    "it moves the parties apart": of_messages((-2, 2), misses_the_division),
    "one party stops answering after it": of_messages((2, 0), misses_the_silence, silenced_by="c"),
}


def analysed(world: World, seed: int, **truth: Any) -> debatesim.Findings:
    study = experiment(replace(world.fault, **truth), seed, **world.keys)
    with tempfile.TemporaryDirectory() as folder:
        return debatesim.analyze(debatesim.run(study, folder, figure=False))


def outcome(name: str, seed: int) -> dict[str, Any]:
    world = WORLDS[name]
    found = analysed(world, seed)
    beyond = [] if "messages" in world.keys else found["changes"]["beyond_control"].dropna()
    return {
        "world": name,
        "seed": seed,
        "false": world.is_false(found),
        "beyond": round(fmean(beyond), 3) if len(beyond) else None,
        "found": world.finds(analysed(world, seed, **world.truth)) if world.truth else None,
    }


def table(outcomes: Sequence[dict[str, Any]]) -> str:
    def share(name: str | None, key: str) -> str:
        own = [row[key] for row in outcomes if row["world"] == name and row[key] is not None]
        return f"{sum(own) / len(own):.1%}" if own else "-"

    lines = [
        "| world | studies | mean change beyond the control | a false finding | a true effect "
        "found | found without the fault |",
        "|---" * 6 + "|",
    ]
    for name, world in WORLDS.items():
        own = [row["beyond"] for row in outcomes if row["world"] == name]
        mean = f"{sum(own) / len(own):+.2f}" if own and None not in own else "-"
        shares = share(name, "false"), share(name, "found"), share(world.plain, "found")
        lines.append(f"| {' | '.join([name, str(len(own)), mean, *shares])} |")
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--studies", type=int, default=100, help="in each world")
    parser.add_argument("--worlds", nargs="+", choices=list(WORLDS), default=list(WORLDS))
    parser.add_argument(
        "--out", type=Path, default=Path(__file__).resolve().parent / "faults.jsonl"
    )
    options = parser.parse_args()
    logging.getLogger("debatesim").setLevel(logging.ERROR)
    log = Log(options.out)
    done = {(row["world"], row["seed"]) for _, row in log.read()}
    for seed in range(options.studies):
        for name in options.worlds:
            if (name, seed) not in done:
                log.append([outcome(name, seed)])
    print(table([row for _, row in log.read() if row["seed"] < options.studies]))


if __name__ == "__main__":
    main()
