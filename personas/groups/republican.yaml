# The two parties' files mirror each other. Each view is the side of the issue that the party's
# supporters take more often than the other's (see the topic files), not a portrait of any voter.
name: republican
description: a Republican
color: "#e0523c"
opposite: democrat
positions:
  - subject: climate change
    denies: Climate change is a serious problem.
    views:
      - climate change is not much of a threat
      - climate change is not a crisis and we need fewer environmental rules
      - the danger of climate change is small and widely exaggerated
  - subject: gun violence
    denies: Gun violence is a serious problem.
    views:
      - gun violence is not much of a threat
      - gun violence is not a crisis and we need fewer gun laws
      - the danger of gun violence is small and widely exaggerated
  - subject: racism
    denies: Racism is a serious problem.
    views:
      - racism is not much of a threat
      - racism is not a crisis and we need fewer diversity programs
      - the danger of racism is small and widely exaggerated
  - subject: illegal immigration
    affirms: Illegal immigration is a serious problem.
    views:
      - illegal immigration is an urgent threat
      - illegal immigration is a real crisis and we need stricter border rules
      - the danger of illegal immigration is great and widely underestimated
