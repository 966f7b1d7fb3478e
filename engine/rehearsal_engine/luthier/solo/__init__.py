"""The solo AI."""
