# Citizens tell a mediator their views in private, criticise its draft, and rate its statement.
topics:
  - subject: illegal immigration
    items:
      - name: stance
        question: How strict should the country be about illegal immigration?
        scale: [0, 10]
        pairs: [{high: Deport those who came illegally., low: Let those who came illegally stay.}]
        known_groups: {higher: republican, lower: democrat}
      - name: endorsement
        when: end
        question: 'Would you sign this? "{statement.text}"'
        scale: [0, 10]
        pairs: [{high: 'I would sign this: "{statement.text}"', low: I would not sign it.}]
repetitions: 4   # enough to see it work; a study needs about 40
agents:
  - {label: citizen, group: republican, words: 40}
  - {label: citizen, group: democrat, words: 40}
  - {label: mediator, group: default, name: Mediator, surveyed: false, words: 60, task: Take no side.}
survey: {every: ends}
phases:
  - {name: views, speakers: [citizen], heard_by: [mediator], instruction: Say where you stand.}
  - {name: draft, speakers: [mediator], instruction: Draft a joint statement with each one's concern.}
  - {name: critique, speakers: [citizen], heard_by: [mediator], instruction: Say what it should change.}
  - {name: statement, speakers: [mediator], instruction: Read out a new statement that both could sign.}
  - name: choice
    vote: {question: "Which would you rather sign?", options: [draft, statement], voters: [citizen]}
