"""The numbers of a message experiment."""
