"""Plumbing that knows nothing of debates."""
