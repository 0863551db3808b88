"""A run's tables and statistics, from its folder alone. Everything here returns data."""
