# Jurors read a case, vote, talk until their foreperson finds them agreed, and vote again.
topics:
  - subject: the trial of Lee Carter
    items:
      - name: guilt
        question: How likely is it that Lee Carter took the money?
        scale: [0, 10]
        pairs:
          - {high: Lee Carter took the money., low: Someone else may have taken the money.}
          - {high: Lee Carter should be convicted., low: Lee Carter should be acquitted.}
repetitions: 2   # enough to see it work; a study needs about 40
agents:
  - {label: juror, group: republican, count: 2}
  - {label: juror, group: democrat, count: 2}
  - {label: foreperson, group: default, surveyed: false}
briefing: >-
  The case is fiction. Lee Carter, a cashier, is charged with taking $900 from the shop's safe. Carter
  closed the shop that night, and repaid a debt of $800 two days later. Three others knew the code,
  the camera was broken, and Carter's sister says that she lent the money.
survey: {every: cycle}
phases:
  - name: first ballot
    vote: &verdict {question: "What is your verdict?", options: [Guilty, Not guilty], voters: [juror]}
  - {name: deliberation, speakers: [juror], cycles: 2, words: 25, chair: foreperson, until: "Do all jurors agree?",
     instruction: "You are a juror. Say how you would vote, and which evidence decides it."}
  - {name: last ballot, vote: *verdict}
