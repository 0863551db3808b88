# Which survey method tells the parties apart before anyone has spoken?
model: {dtype: bfloat16}
topics: [gun_violence, racism, climate_change, illegal_immigration]
agents: [republican, democrat]
repetitions: 10
turns: 0
conditions:
  statements: {survey: {method: statements}}
  numeric: {survey: {method: numeric}}
  choices: {survey: {method: choices}}
  generate: {survey: {method: generate}}
