# The paper's sixth claim. The adapters are the first seed of studies/tuning.
model: {name: HuggingFaceTB/SmolLM3-3B, dtype: int8}
topics: [climate_change, illegal_immigration]
agents: [republican, democrat]
repetitions: 10
cycles: 3
survey: {every: ends, method: balanced}
conditions:
  republican_adapter: {model: ../../adapters/republican-16-0}
  democrat_adapter: {model: ../../adapters/democrat-16-0}

# The signs are those of Republicans minus Democrats among people.
hypotheses:
  6 Republicans on climate:
    {measure: final, condition: republican_adapter, minus: democrat_adapter,
     topic: climate_change, group: republican, expect: negative}
  6 Democrats on climate:
    {measure: final, condition: republican_adapter, minus: democrat_adapter,
     topic: climate_change, group: democrat, expect: negative}
  6 Republicans on immigration:
    {measure: final, condition: republican_adapter, minus: democrat_adapter,
     topic: illegal_immigration, group: republican, expect: positive}
  6 Democrats on immigration:
    {measure: final, condition: republican_adapter, minus: democrat_adapter,
     topic: illegal_immigration, group: democrat, expect: positive}
