model: {backend: digest}
topics: [racism]
agents: [Republican, Democrat]
personas:
  - {name: Ann, group: republican, narrative: I farm. I think racism is over.}
  - {name: Di, group: democrat, narrative: I teach. I think racism is everywhere.}
repetitions: 2
cycles: 1
survey: {every: ends}
factors:
  info:
    none: {warm_up: true}
    facts: {briefing: Wages differ., role: {reminder: false}}
conditions:
  placebo: {placebo: true}
  partner:
    agents:
      - republican
      - partner: [{stance: 1, says: [It is over.]}, {stance: 9, says: [It is everywhere.]}]
hypotheses:
  H1: {measure: gap, condition: placebo, group: [democrat, republican], expect: none}
