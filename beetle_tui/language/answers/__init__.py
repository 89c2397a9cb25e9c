"""The judge of explanations: words to facts, and facts against the references and the circuit."""
