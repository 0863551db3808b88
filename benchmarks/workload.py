"""What the benchmarks hold fixed, so that their figures stay comparable between releases."""

from pathlib import Path

# One draw for each reply, and no added control.
PLAIN_DEBATES = {
    "form": "chat",
    "order": "round_robin",
    "temperature": 1,
    "redraw": False,
    "control": "none",
}
# Also fixed personas, and no instruction.
FIXED = PLAIN_DEBATES | {
    "personas": str(Path(__file__).resolve().with_name("personas.csv")),
    "survey": {"method": "statements", "context": "chat"},
    "prompts": {"instruction": ""},
}
