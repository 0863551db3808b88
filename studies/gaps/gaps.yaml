# The gap between the parties before anyone has spoken, with the default model and method.
topics: [gun_violence, racism, climate_change, illegal_immigration]
agents: [republican, democrat]
repetitions: 10
turns: 0
