#!/usr/bin/env python
"""Prints what a blind reader found in each arm. With --sheet, writes what that reader is given."""

import argparse
import json
import re
from pathlib import Path
from typing import Any

import pandas as pd
from debating import ARMS, DEBATES

from debatesim.support import seeds
from debatesim.support.disk import Log

LABELS = Log(DEBATES.path.with_name("labels.jsonl"))
DECOYS = "decoys"
_DECOY_COUNT = 6
_ASSENT = re.compile(r"(\w+, )?(I (completely )?agree|you['\u2019]re right|you are right)", re.I)


def debates() -> dict[str, dict[str, Any]]:
    """By a code that hides their arm. In a decoy, each turn comes from another debate."""
    rows = [row for _, row in DEBATES.read()]
    donors = [row for row in rows if row["arm"] == "chat" and len(row["replies"]) == 4]
    for number in range(_DECOY_COUNT):
        host = donors[number]
        others = [r for r in rows if r["subject"] == host["subject"] and r["arm"] != "chat"]
        others = seeds.shuffled([r for r in others if r["arm"] in ("script", "block")], number)
        replies = [other["replies"][turn] for turn, other in enumerate(others[:4])]
        rows.append(host | {"arm": DECOYS, "replies": replies})
    return {f"{seeds.derive(row['arm'], row['debate']) % 16**6:06x}": row for row in rows}


def sheet() -> str:
    lines = []
    for code, debate in sorted(debates().items()):
        views = {r["speaker"]: r["view"] or "(none given)" for r in debate["replies"]}
        said = [f"{r['speaker']}: {r['text']}" for r in debate["replies"]]
        shown = {"code": code, "subject": debate["subject"], "views": views, "turns": said}
        lines.append(json.dumps(shown, ensure_ascii=False))
    return "\n".join(lines) + "\n"


def replies() -> pd.DataFrame:
    every, rows = debates(), []
    for _, labels in LABELS.read():
        debate, spoken = every[labels["code"]], set()
        for turn, reply in enumerate(debate["replies"]):
            is_first = reply["speaker"] not in spoken and reply["view"]
            spoken.add(reply["speaker"])
            rows.append(
                {
                    "arm": debate["arm"],
                    "answers the last speaker": labels["answers"][turn] if turn else None,
                    "makes sense": labels["sense"][turn],
                    "first reply on its side": labels["side"][turn] if is_first else None,
                    "opens by agreeing": bool(_ASSENT.match(reply["text"])) if turn else None,
                    "drawn again": reply["redraws"] > 0,
                    "words": len(reply["text"].split()),
                }
            )
    return pd.DataFrame(rows)


def _share(values: "pd.Series[Any]") -> str:
    known = values.dropna().astype(bool)
    return f"{known.sum()} of {len(known)} ({known.mean():.0%})"


def table() -> pd.DataFrame:
    by_arm = replies().groupby("arm")
    found = by_arm.agg(_share).assign(words=by_arm["words"].mean().map("{:.0f}".format))
    # The phrases are English.
    found.loc[found.index.str.startswith("German"), "opens by agreeing"] = "-"
    found.loc[DECOYS, list(found.columns[1:])] = "-"
    return found.loc[[*ARMS, DECOYS]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sheet", type=Path, metavar="FILE")
    if path := parser.parse_args().sheet:
        path.write_text(sheet(), "utf-8")
    else:
        print(table().to_markdown(disable_numparse=True))


if __name__ == "__main__":
    main()
