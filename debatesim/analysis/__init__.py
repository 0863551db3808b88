"""Tables, statistics and figures, rebuilt from a run folder alone. Nothing here needs torch."""
