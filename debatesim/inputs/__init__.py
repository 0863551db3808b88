"""What users write, read and checked before any model loads."""
