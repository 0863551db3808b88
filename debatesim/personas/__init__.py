"""Having a model write personas."""
