"""Standing in for the interpreter, live."""
