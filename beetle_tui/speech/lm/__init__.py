"""N-gram language models and pronunciations."""
