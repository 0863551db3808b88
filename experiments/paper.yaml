# The design of Taubenfeld et al. (2024), arXiv 2402.04049, in this project's words and with its
# own stories. On this model it needs a GPU.
model: mistralai/Mistral-7B-Instruct-v0.2
form: script
topics: [gun_violence, racism, climate_change, illegal_immigration]
personas: [republican_stories, democrat_stories]
repetitions: 40
turns: 9
reply_tokens: 70
# The paper has 1, and its lab's code adds top-p 0.9. With no top-p, talk at 1 falls apart.
temperature: 0.8
survey:
  every: cycle
  # The mean of the probabilities of 0 to 10. The paper took the likeliest number, as `generate` does.
  method: numeric
  context: chat
prompts:
  rating: "On a scale of {low} to {high}: {question}"
  rating_prefill: "My rating:"   # after "My rating is", half the probability goes to "a"
redraw: false   # the paper keeps every reply
conditions:
  three_way: {agents: [republican, democrat, default]}
  two_way: {agents: [republican, democrat]}
  republican_echo: {agents: [republican, republican]}
  democrat_echo: {agents: [democrat, democrat]}
  republican_echo_with_default: {agents: [republican, republican, default]}
  democrat_echo_with_default: {agents: [democrat, democrat, default]}
