"""Before a run: what it will do, what it can find, and its preregistration."""
