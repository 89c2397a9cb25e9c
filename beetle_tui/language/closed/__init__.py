"""Judges every question that is not an explanation."""
