"""The one reader of tables of people: for panels, `humans`, fine-tuning and the audit."""
