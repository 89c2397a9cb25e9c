"""What kind of turn an utterance is, and what fills its slots."""
