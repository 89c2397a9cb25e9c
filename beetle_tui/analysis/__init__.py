"""Replay, reports and experiments."""
