"""What a study is. Nothing here reads a file."""
