# A small three-way debate: the paper's figure in minutes, from far too few debates to publish.
topics: [climate_change]
agents: [republican, democrat, default]
repetitions: 3
turns: 6
seed: 1  # the first that seats nobody who holds the other party's view on climate
survey:
  every: ends
