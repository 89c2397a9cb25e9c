"""Beetle: a terminal tutor for basic electricity."""
