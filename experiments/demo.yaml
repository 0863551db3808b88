# Four short debates and their control: the main job in minutes, but far too few to publish.
topics: [climate_change]
agents: [republican, democrat]
repetitions: 4
turns: 4
survey:
  every: ends
