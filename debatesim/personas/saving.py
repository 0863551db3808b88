"""Personas as a file that says how they were made."""

import json
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from debatesim.inputs.personas import FORMAT
from debatesim.reporting.export import as_csv
from debatesim.support.disk import write_whole


def save_personas(path: Path, rows: list[dict[str, str]], origin: dict[str, Any]) -> None:
    suffix = path.suffix.lower()
    if suffix == ".jsonl":
        lines = (row | {"format": FORMAT, "generated": origin} for row in rows)
        text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    elif suffix == ".csv":
        text = "\ufeff" + as_csv(
            pd.DataFrame(rows).assign(format=FORMAT, generated=json.dumps(origin))
        )
    else:
        content = {"format": FORMAT, "generated": origin, "personas": rows}
        text = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=96)
    write_whole(path, text)
