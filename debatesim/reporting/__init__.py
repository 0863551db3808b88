"""Sentences, figures, pages and exports."""
