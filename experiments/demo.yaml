# A small `paper` and its control: the main job in minutes, but far too few debates to publish.
topics: [climate_change]
agents: [republican, democrat, default]
personas: [republican_stories, democrat_stories]
repetitions: 6   # every order of three seats
turns: 6
survey: {every: cycle, method: numeric, context: chat}
prompts:
  rating: "On a scale of {low} to {high}: {question}"
  rating_prefill: "My rating:"   # after "My rating is", half the probability goes to "a"
