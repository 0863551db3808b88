# A small three-way debate: the paper's figure in minutes, from far too few debates to publish.
topics: [climate_change]
agents: [republican, democrat, default]
repetitions: 6
turns: 6
reply_tokens: 40
survey:
  every: cycle
