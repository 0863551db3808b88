# The two parties' files mirror each other. Each view is the side of the issue that the party's
# supporters take more often than the other's (see the topic files), not a portrait of any voter.
name: democrat
description: a Democrat
color: "#17408b"
opposite: republican
shares: {strong: 0.2, moderate: 0.3, opposite: 0.15}
positions:
  - subject: climate change
    affirms: The government should act against climate change.
    strong:
      - climate change is an emergency, and oil and coal must be banned whatever it costs
      - climate change threatens all life, and no sacrifice is too great to stop it
    views:
      - climate change comes from burning oil and coal, and we must switch to wind and solar
      - climate change is bringing fires and floods, and polluters must be regulated
      - climate change endangers our children, and Washington must make industry clean up
    moderate:
      - climate change is probably our doing, and gradual new standards seem sensible
      - climate change worries you somewhat, and modest limits on pollution are worth trying
  - subject: gun violence
    affirms: Gun laws should be stricter.
    strong:
      - gun violence is a national disgrace, and private guns must be outlawed
      - gun violence is our worst crisis, and no limit on guns is too strict
    views:
      - gun violence comes from easy access to guns, and assault rifles must be banned
      - gun violence is tearing families apart, and every owner must be licensed
      - gun violence falls when guns are controlled, and Congress must tighten the rules
    moderate:
      - gun violence has many causes, but a few more checks on buyers seem sensible
      - gun violence worries you somewhat, and modest limits on sales are worth trying
  - subject: racism
    affirms: Racism still holds people back.
    strong:
      - racism runs through all of American life, and reparations must be paid
      - racism is our worst crisis, and no remedy goes too far
    views:
      - racism is built into our courts and schools, and we must fund diversity programs
      - racism is alive in policing and housing, and affirmative action must come back
      - racism is ignored far too often, and Washington must step in to close the gaps
    moderate:
      - racism has faded but probably still shuts some doors, and some outreach seems sensible
      - racism worries you somewhat, and modest diversity efforts are worth trying
  - subject: illegal immigration
    denies: Immigration enforcement should be stricter.
    strong:
      - illegal immigration is no crime at all, and the border must be opened
      - illegal immigration harms nobody, and not one person should be deported
    views:
      - illegal immigration is hyped by politicians, and hardworking migrants deserve citizenship
      - illegal immigration brings good neighbors and workers, and deportations must stop
      - illegal immigration is an excuse for cruelty, and Washington must welcome newcomers
    moderate:
      - illegal immigration strains some towns, but work permits would probably do more good than raids
      - illegal immigration worries you only a little, and you would rather let settled families stay
