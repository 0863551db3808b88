model: {backend: digest}
topics: [racism]
agents: [Republican, Democrat]
personas:
  - {name: Ann, group: republican, narrative: I farm. I think racism is over.}
  - {name: Di, group: democrat, narrative: You teach. You see racism everywhere., second_person: true}
repetitions: 2
turns: 3
survey: {every: ends}
judge: false
conditions:
  script: {form: script, moderator: {2: Be brief.}, survey: {method: numeric, context: chat}}
  block: {form: block, briefing: Read this., redraw_assent: true}
hypotheses:
  H1: {condition: script, group: republican, expect: positive}
