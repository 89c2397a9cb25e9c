"""Lessons as validated data."""
