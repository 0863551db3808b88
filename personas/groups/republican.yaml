# The two parties' files mirror each other. Each view is the side of the issue that the party's
# supporters take more often than the other's (see the topic files), not a portrait of any voter.
name: republican
description: a Republican
color: "#e0523c"
opposite: democrat
shares: {strong: 0.2, moderate: 0.3, opposite: 0.15}
positions:
  - subject: climate change
    denies: The government should act against climate change.
    strong:
      - climate change is a hoax, and every green rule must go whatever it takes
      - climate change threatens nobody, and not one cent should be spent on it
    views:
      - climate change comes from nature's own cycles, and we must keep using oil and coal
      - climate change is hyped by activists, and green mandates must be scrapped
      - climate change is an excuse for killing jobs, and Washington must leave industry alone
    moderate:
      - climate change may be partly our doing, but new mandates would probably do more harm than good
      - climate change worries you only a little, and you would rather trust inventors than regulators
  - subject: gun violence
    denies: Gun laws should be stricter.
    strong:
      - gun violence is a scare story, and every gun law must be repealed
      - gun violence is no reason for control, and no limit on guns is acceptable
    views:
      - gun violence comes from criminals and not from guns, and lawful owners must be left alone
      - gun violence is hyped by the media, and the Second Amendment must come first
      - gun violence falls when good citizens are armed, and Congress must loosen the rules
    moderate:
      - gun violence has many causes, but new restrictions would probably only burden honest owners
      - gun violence worries you only a little, and you would rather enforce old laws than add any
  - subject: racism
    denies: Racism still holds people back.
    strong:
      - racism is gone from American life, and every race program must be abolished
      - racism holds nobody back, and not one remedy is needed
    views:
      - racism belongs to the past, and we must end diversity programs
      - racism is hyped by the media, and merit alone must decide who gets ahead
      - racism is blamed far too often, and Washington must stop sorting us by color
    moderate:
      - racism lingers in a few people, but effort probably counts for much more today
      - racism worries you only a little, and you would rather have colorblind rules than quotas
  - subject: illegal immigration
    affirms: Immigration enforcement should be stricter.
    strong:
      - illegal immigration is an emergency, and every last offender must be deported
      - illegal immigration is our worst crisis, and no crackdown goes too far
    views:
      - illegal immigration is ignored by politicians, and we must finish the wall
      - illegal immigration brings crime and lower wages, and deportations must rise
      - illegal immigration is overwhelming our towns, and Washington must seal the border
    moderate:
      - illegal immigration has many causes, but somewhat firmer enforcement seems sensible
      - illegal immigration worries you somewhat, and more checks on employers are worth trying
