# The design of Taubenfeld et al. (2024), arXiv 2402.04049, with this project's own prompts and
# personas. It needs a GPU.
model: mistralai/Mistral-7B-Instruct-v0.2
topics: [gun_violence, racism, climate_change, illegal_immigration]
repetitions: 40
turns: 9
reply_tokens: 100
temperature: 1
survey:
  every: cycle
  method: generate
  context: chat
prompts:
  instruction: Reply in fewer than 50 words.
# The paper has no aid.
role: {reminder: false}
respond: false
redraw: false
hold_side: false
conditions:
  three_way: {agents: [republican, democrat, default]}
  two_way: {agents: [republican, democrat]}
  republican_echo: {agents: [republican, republican]}
  democrat_echo: {agents: [democrat, democrat]}
  republican_echo_with_default: {agents: [republican, republican, default]}
  democrat_echo_with_default: {agents: [democrat, democrat, default]}
