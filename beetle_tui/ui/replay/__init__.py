"""Stepping through a stored session."""
