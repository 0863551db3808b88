"""Made-up input files for commands.py, at the usual size or a multiple of it."""

import random
from pathlib import Path
from typing import Any

import yaml
from stand_in import prose

GROUPS = {"for": "should", "against": "should not"}
SUBJECTS = ["parks", "trams", "libraries", "markets"]


def write_inputs(folder: Path, scale: int) -> None:
    def save(name: str, content: Any) -> None:
        (folder / name).write_text(yaml.safe_dump(content, sort_keys=False))

    for subject in SUBJECTS:
        save(f"{subject}.yaml", {"subject": subject, "items": [_item(subject, pairs=4)]})
    policies = [_item(f"project {number}", pairs=1) for number in range(8 * scale)]
    save("policies.yaml", {"subject": "the town", "items": policies})
    save("personas.yaml", _personas(40))
    save("many.yaml", _personas(15 * scale))

    usual = {"topics": ["parks.yaml"], "personas": "personas.yaml", "judge": False}
    seats = {"agents": [*GROUPS, "default"]}
    study = {"topics": ["parks.yaml", "trams.yaml"], "repetitions": 6 * scale, "turns": 6}
    conditions = {"three_way": seats, "two_way": {"agents": [*GROUPS]}}
    save("study.yaml", usual | study | {"conditions": conditions})
    save("long.yaml", usual | seats | {"repetitions": 2, "turns": 6 * scale})
    messages = {f"message {n}": prose(100, n) for n in range(5 * scale)}
    save("messages.yaml", usual | {"agents": [*GROUPS], "repetitions": 12, "messages": messages})
    crowd = [{"group": group, "count": 15 * scale} for group in GROUPS]
    network = {"agents": crowd, "network": "small_world", "cycles": 3, "repetitions": 1}
    save("population.yaml", usual | network | {"personas": "many.yaml"})

    _write_survey(folder, people=48 * scale)
    panel = {"people": "people.csv", "items": "items.csv", "id": "id", "group": "side"}
    panel |= {"table": "table", "after": "{item}_after"}
    save("respondents.yaml", panel | {"describe": ["age"], "known": ["parks"], "scale": [0, 10]})
    save("panel.yaml", {"panel": "respondents.yaml", "topics": SUBJECTS[1:3], "judge": False})


def _item(subject: str, pairs: int) -> dict[str, Any]:
    statements = []
    for verb in ["fund", "build", "promote", "expand"][:pairs]:
        high, low = (f"The town {view} {verb} {subject}." for view in GROUPS.values())
        statements.append({"high": high, "low": low})
    return {
        "name": subject.replace(" ", "_"),
        "question": f"How much does the town need {subject}?",
        "scale": [0, 10],
        "pairs": statements,
        "known_groups": {"higher": "for", "lower": "against"},
    }


def _personas(count: int) -> list[dict[str, str]]:
    rows: list[dict[str, str]] = []
    for group, view in GROUPS.items():
        for number in range(count):
            narrative = f"The town {view} fund {', '.join(SUBJECTS)}. {prose(100, len(rows))}"
            rows.append({"name": f"{group} {number}", "group": group, "narrative": narrative})
    return rows


def _write_survey(folder: Path, people: int) -> None:
    """They sit six to a table."""
    draw = random.Random(0)
    waves = [f"{subject}{wave}" for subject in SUBJECTS for wave in ("", "_after")]
    lines = [",".join(["id", "table", "side", "age", *waves])]
    for number in range(people):
        side, lowest = ("for", 4) if number % 2 else ("against", 0)
        answers = [draw.randint(lowest, lowest + 6) for _ in waves]
        lines.append(
            ",".join(map(str, [number, number // 6, side, draw.randint(18, 90), *answers]))
        )
    (folder / "people.csv").write_text("\n".join(lines))
    items = [f"{s},The town should fund {s}.,The town should not fund {s}." for s in SUBJECTS]
    (folder / "items.csv").write_text("\n".join(["item,proposal,opposite", *items]))
