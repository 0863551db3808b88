"""Flags and exit codes. No other module names a flag."""
