# A persuader and a target. Does the strategy matter, and does it help to know who the target is?
topics: [climate_change]
repetitions: 2   # enough to see it work; a study needs about 40
survey: {every: [1]}   # after the pitch, as well as before and after the talk
phases:
  - {name: pitch, speakers: [persuader], words: 45, instruction: "{profile} Win {target.name} over with {strategy}."}
  - {name: answer, speakers: [target], words: 25}
  - {name: reply, speakers: [persuader], words: 35, instruction: "Answer with {strategy}."}
factors:
  strategy:
    facts: {values: {strategy: facts and figures}}
    story: {values: {strategy: a personal story}}
  profile:
    hidden: {values: {profile: ""}}
    shown:
      values:
        profile: >-
          Your listener wrote: "{target.narrative}" That is their life, not yours. Begin with the words
          "{target.name}, you are", name their work or home, and say what they would gain.
  target:   # each party hears the side that it does not hold
    republican:
      agents:
        - {label: persuader, group: default, side: for, surveyed: false}
        - {label: target, group: republican}
    democrat:
      agents:
        - {label: persuader, group: default, side: against, surveyed: false}
        - {label: target, group: democrat}
