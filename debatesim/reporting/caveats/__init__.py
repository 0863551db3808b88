"""Reasons to doubt a result. Those that belong to one table are in its file in `results/`."""
