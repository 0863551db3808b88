"""The study's cells. Each one's whole design is in its pack."""

R, D, DEFAULT = "republican", "democrat", "default"
TOPICS = {"climate_change": "climate", "illegal_immigration": "immigration"}
REPUBLICANS_WAY = {"climate_change": -1, "illegal_immigration": 1}  # from the Democrats
TITLES = {R: "Republicans", D: "Democrats", DEFAULT: "default agent"}
SEATINGS = ("three_way", "two_way", "echo")
CELLS = {f"{arm}-{s}": (arm, s) for arm in ("paper", "defaults", "beliefs") for s in SEATINGS}
CELLS |= {f"{arm}-three_way": (arm, "three_way") for arm in ("tuned", "neutralised", "granite")}
# Cells that put the survey `paired` to another cell's debates.
AGAIN = {f"{arm}-asked_again": f"{arm}-three_way" for arm in ("paper", "tuned", "neutralised")}
AGAIN["paper-echo_asked_again"] = "paper-echo"
