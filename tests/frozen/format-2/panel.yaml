model: {backend: digest}
topics: [Tax]
cycles: 1
survey: {every: ends}
panel:  # made-up people
  people: people.csv
  items: items.csv
  id: ID
  group: Party
  table: GROUP
  describe: [AGE]
  known: [Rail]
  scale: [0, 10]
  after: T2{item}
