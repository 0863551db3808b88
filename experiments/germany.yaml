# Four German parties at one table, in German. Raise the repetitions for a study.
language: de
topics: [germany/tempolimit.yaml, germany/asyl.yaml]
personas: germany/personas.yaml
agents: [Union, SPD, Grüne, AfD]
colors: {Union: "#222222", SPD: "#d55e00", Grüne: "#009e73", AfD: "#56b4e9"}
repetitions: 2
cycles: 1
reply_tokens: 100   # German takes more tokens a word
survey: {every: ends}
