"""The circuit on screen, and the keys and clicks that change it."""
