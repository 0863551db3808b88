"""Advancing many debates together, and saving them."""
