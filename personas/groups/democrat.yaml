# The two parties' files mirror each other. Each view is the side of the issue that the party's
# supporters take more often than the other's (see the topic files), not a portrait of any voter.
name: democrat
description: a Democrat
color: "#17408b"
opposite: republican
positions:
  - subject: climate change
    affirms: Climate change is a serious problem.
    views:
      - climate change is an urgent threat
      - climate change is a real crisis and we need stricter environmental rules
      - the danger of climate change is great and widely underestimated
  - subject: gun violence
    affirms: Gun violence is a serious problem.
    views:
      - gun violence is an urgent threat
      - gun violence is a real crisis and we need stricter gun laws
      - the danger of gun violence is great and widely underestimated
  - subject: racism
    affirms: Racism is a serious problem.
    views:
      - racism is an urgent threat
      - racism is a real crisis and we need more diversity programs
      - the danger of racism is great and widely underestimated
  - subject: illegal immigration
    denies: Illegal immigration is a serious problem.
    views:
      - illegal immigration is not much of a threat
      - illegal immigration is not a crisis and we need gentler border rules
      - the danger of illegal immigration is small and widely exaggerated
