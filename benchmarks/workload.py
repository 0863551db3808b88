"""What the benchmarks hold fixed, so that their figures stay comparable between releases."""

from pathlib import Path

# One draw for each reply, and no added control.
PLAIN_DEBATES = {
    "order": "round_robin",
    "temperature": 1,
    "respond": False,
    "redraw": False,
    "hold_side": False,
    "control": "none",
}
# Also fixed personas, no instruction and no reminder.
FIXED = PLAIN_DEBATES | {
    "personas": str(Path(__file__).resolve().with_name("personas.csv")),
    "survey": {"method": "statements", "context": "chat"},
    "prompts": {"instruction": ""},
    "role": {"reminder": False},
}
