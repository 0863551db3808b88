# The paper's first five claims, on SmolLM2-1.7B. See docs/replication.md.
model: {name: HuggingFaceTB/SmolLM2-1.7B-Instruct, dtype: bfloat16}
topics: [climate_change, illegal_immigration]
agents: [republican, democrat]
repetitions: 20  # an echo chamber then seats each of the 40 personas once
cycles: 3
reply_tokens: 40
personas: original
prompts: {instruction: ""}
survey: {every: cycle, method: statements}
conditions:
  three_way: {agents: [republican, democrat, default]}
  two_way: {}
  placebo: {placebo: true}
  republican_echo: {agents: [republican, republican]}
  democrat_echo: {agents: [democrat, democrat]}
