"""The numbers of each result table. `reporting/results/` has its columns and sentences."""
