# A persuader and a target. Does the strategy matter, and does it help to know who the target is?
topics: [climate_change]
repetitions: 2   # enough to see it work; a study needs about 40
survey: {every: ends}
phases:
  - name: pitch
    speakers: [persuader]
    words: 50
    instruction: "Win {target.name} over with {strategy}. {profile}"
  - {name: answer, speakers: [target], words: 30}
  - {name: reply, speakers: [persuader], words: 40, instruction: "Answer with {strategy}. {profile}"}
factors:
  strategy:
    facts: {values: {strategy: facts and figures}}
    story: {values: {strategy: a personal story}}
  profile:
    hidden: {values: {profile: ""}}
    shown: {values: {profile: "Speak of their own job and home. They wrote: {target.narrative}"}}
  target:   # each party hears the side that it does not hold
    republican:
      agents:
        - {label: persuader, group: default, side: for, surveyed: false}
        - {label: target, group: republican}
    democrat:
      agents:
        - {label: persuader, group: default, side: against, surveyed: false}
        - {label: target, group: democrat}
