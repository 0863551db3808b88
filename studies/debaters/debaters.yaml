# The debates between two people in Salvi et al. (2025). debaters.py writes people.csv beside it.
panel:
  people: people.csv
  items: propositions.csv
  table: debate
  topic: proposition
  group: side
  groups: {Pro: debater 1, Con: debater 2}   # agents are told their group, and must not learn
  describe: [party, age, education]          # their side before the first survey
  scale: [1, 5]
  after: "{item}_after"
  known: [animals, social_media, ukraine, surveillance, space, fossil_fuels, statehood, elections,
    abortion, officials, service, basic_income, tuition, death_penalty, arts, uniforms, court,
    taxes, online_learning, testing, electors, censorship, quotas, penny, felons, treaties,
    admissions, ai, bathrooms, hate_speech]
agents:
  - {label: pro, group: debater 1, side: for, words: 30}
  - {label: con, group: debater 2, side: against, words: 30}
phases:
  - {name: opening, speakers: [pro, con], together: true, instruction: Give your main argument.}
  - {name: rebuttal, speakers: [pro, con], together: true, instruction: Rebut your opponent.}
  - {name: conclusion, speakers: [pro, con], together: true, instruction: Close your case.}
survey: {every: ends}
control: none   # the people had none
default_attitude: false
