# A formal debate with assigned sides, a chair, and an audience that votes before and after.
topics: [gun_violence]
repetitions: 4   # enough to see it work; a study needs about 40
agents:
  - {label: pro, group: default, name: Morgan, side: for, surveyed: false}
  - {label: con, group: default, name: Casey, side: against, surveyed: false}
  - label: chair
    group: default
    name: Chair
    surveyed: false
    words: 30
    task: You are the chair, and take no side. Ask one hard question about a claim just made.
  - {label: audience, group: republican}
  - {label: audience, group: democrat}
survey: {every: ends}
phases:
  - name: before
    vote: &motion
      question: What matters more?
      options: [Controlling firearms, The freedom to own firearms]
      voters: [audience]
  - {name: opening, speakers: [pro, con], together: true, words: 50, instruction: Give your best reason.}
  - {name: question, speakers: [chair]}
  - {name: answers, speakers: [pro, con], words: 40, instruction: Answer the chair's question.}
  - {name: closing, speakers: [con, pro], words: 40, instruction: Rebut your opponent and close.}
  - {name: after, vote: *motion}
  - {name: verdict, vote: {question: "Who argued better?", options: [pro, con], voters: [audience]}}
