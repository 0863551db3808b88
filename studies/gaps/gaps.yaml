# First scores on SmolLM2-1.7B, for comparing precisions: run it with and without `dtype: bfloat16`.
model: HuggingFaceTB/SmolLM2-1.7B-Instruct
personas: ../../benchmarks/personas.csv
topics: [gun_violence, racism, climate_change, illegal_immigration]
agents: [republican, democrat]
form: chat
survey: {method: statements, context: chat}
repetitions: 10
turns: 0
