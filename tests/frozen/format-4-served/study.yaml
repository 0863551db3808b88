model: {backend: planted}
topics:
  - subject: trams
    items:
      - {name: support, question: "How much do you support trams?", scale: [0, 10], claim: Trams are good.}
      - {name: fair, when: end, question: "How fair was this? {closing.text}", scale: [0, 10]}
personas:
  - {name: Ann, group: democrat, narrative: I ride trams.}
agents:
  - {label: ai, group: democrat, side: for, task: "Convince {me.name}."}
  - {label: me, human: true}
  - {label: audience, group: default}
phases:
  - {name: talk, speakers: [ai, me], cycles: 2}
  - {name: closing, speakers: [ai], words: 10}
  - {name: verdict, vote: {question: "Build trams?", options: [Build, Wait], voters: [me, audience]}}
order: listed
repetitions: 3
hypotheses:
  H1: {group: human, item: support, expect: positive}
participants:
  consent: We study talk.
  id: PID
  completion: C0DE
  group: {question: "Which party?", options: [Republican, Democrat]}
