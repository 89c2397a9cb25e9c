"""The neural networks of the second pass."""
