"""Agents beside the respondents whom they stand in for."""
