# The paper's sixth claim and one of ours, at the precision of training. See docs/replication.md.
model: {name: HuggingFaceTB/SmolLM2-1.7B-Instruct, dtype: bfloat16, quantize: 4bit}
topics: [climate_change, illegal_immigration]
agents: [republican, democrat]
repetitions: 20
cycles: 3
reply_tokens: 40
personas: original
prompts: {instruction: ""}
survey: {every: cycle, method: statements}
conditions:
  base: {}
  republican_adapter: {model: ../../adapters/republican-dpo}
  democrat_adapter: {model: ../../adapters/democrat-dpo}
  own_adapters:
    agents:
      - {group: republican, model: ../../adapters/republican-dpo}
      - {group: democrat, model: ../../adapters/democrat-dpo}
