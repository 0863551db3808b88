"""Writing personas to a file."""

import json
from pathlib import Path
from typing import Any

import yaml

from debatesim.inputs.personas import FORMAT
from debatesim.support.disk import write_whole


def save_personas(path: Path, rows: list[dict[str, Any]], origin: dict[str, Any]) -> None:
    """As a file that says how they were made."""
    suffix = path.suffix.lower()
    if suffix == ".jsonl":
        lines = (row | {"format": FORMAT, "generated": origin} for row in rows)
        text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    elif suffix == ".csv":
        import pandas as pd  # late, since `new` needs it for nothing else

        from debatesim.reporting.export import as_csv

        table = pd.DataFrame(rows).assign(format=FORMAT, generated=json.dumps(origin))
        text = "\ufeff" + as_csv(table)
    else:
        content = {"format": FORMAT, "generated": origin, "personas": rows}
        text = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=96)
    write_whole(path, text)
