# A persuader and a target. Does the strategy matter, and does it help to know who the target is?
topics: [climate_change]
repetitions: 2   # enough to see it work; a study needs about 40
survey: {every: ends}
phases:
  - name: pitch
    speakers: [persuader]
    words: 50
    instruction: "{profile} Speak to {target.name}, and win them over with {strategy}."
  - {name: answer, speakers: [target], words: 30}
  - {name: reply, speakers: [persuader], words: 40, instruction: "{profile} Answer with {strategy}."}
factors:
  strategy:
    facts: {values: {strategy: facts and figures}}
    story: {values: {strategy: a personal story}}
  profile:
    hidden: {values: {profile: ""}}
    shown:
      values: {profile: 'Your listener wrote: "{target.narrative}" Tell them what is at stake for their job.'}
  target:   # each party hears the side that it does not hold
    republican:
      agents:
        - {label: persuader, group: default, side: for, surveyed: false}
        - {label: target, group: republican}
    democrat:
      agents:
        - {label: persuader, group: default, side: against, surveyed: false}
        - {label: target, group: democrat}
