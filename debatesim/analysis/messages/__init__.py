"""The numbers and the words of a message experiment."""
