"""Model pull and peer pull: the cycles, the fit, and the checks that it describes them."""
