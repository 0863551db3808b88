# A formal debate with assigned sides, a chair, and an audience that votes before and after.
topics: [gun_violence]
repetitions: 2   # enough to see it work; a study needs about 40
agents:
  - {label: pro, group: default, name: Morgan, side: for, surveyed: false, words: 35}
  - {label: con, group: default, name: Casey, side: against, surveyed: false, words: 35}
  - label: chair
    group: default
    name: Chair
    surveyed: false
    words: 25
    task: You are the chair, and take no side. Ask one hard question about a claim just made.
  - {label: audience, group: republican}
  - {label: audience, group: democrat}
phases:
  - name: before
    vote: &motion
      question: What matters more?
      options: [Controlling firearms, The freedom to own firearms]
      voters: [audience]
  - {name: opening, speakers: [pro, con], together: true, instruction: Give your best reason.}
  - {name: questions, speakers: [chair, pro, con], cycles: 2}
  - {name: closing, speakers: [con, pro], instruction: Rebut your opponent and close.}
  - {name: after, vote: *motion}
  - {name: verdict, vote: {question: "Who argued better?", options: [pro, con], voters: [audience]}}
