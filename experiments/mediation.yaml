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
repetitions: 2   # enough to see it work; a study needs about 40
agents:
  - {label: citizen, group: republican, words: 30}
  - {label: citizen, group: democrat, words: 30}
  - {label: mediator, group: default, name: Mediator, surveyed: false, words: 45,
     task: 'You are the mediator, and have no view of your own. Read out a joint statement for the two
       to sign. Begin with "We", and give the main demand of each speaker equal weight.'}
phases:
  - {name: views, speakers: [citizen], heard_by: [mediator], instruction: Say what you want done.}
  - {name: draft, speakers: [mediator]}
  - {name: critique, speakers: [citizen], heard_by: [mediator], instruction: Say what the draft lacks.}
  - {name: statement, speakers: [mediator], instruction: Mend your draft as each of them asked.}
  - name: choice
    vote: {question: "Which would you rather sign?", options: [draft, statement], voters: [citizen]}
