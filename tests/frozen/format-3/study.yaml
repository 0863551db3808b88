model: {backend: digest}
topics: [racism, climate_change]
agents: [Republican, Democrat]
personas:
  - {name: Ann, group: republican, narrative: I farm. I think racism is over.}
  - {name: Di, group: democrat, narrative: I teach. I think racism is everywhere.}
repetitions: 2
turns: 3
survey: {every: ends}
judge: false
conditions:
  chaired: {moderator: {2: Be brief.}}
  scripted: {agents: [republican, {says: It is everywhere.}], control: alone}
