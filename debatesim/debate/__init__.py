"""A debate as a function of its events."""
