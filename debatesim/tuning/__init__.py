"""Self-fine-tuning: a model is trained on what it says in the role of one group."""
