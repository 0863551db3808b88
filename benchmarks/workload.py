"""What the benchmarks hold fixed, so that their figures stay comparable between releases."""

# One draw for each reply, and no added control.
PLAIN_DEBATES = {
    "order": "round_robin",
    "temperature": 1,
    "respond": False,
    "redraw": False,
    "hold_side": False,
    "control": "none",
}
