"""Netlists, their solution, their paths and gaps, and their diagrams."""
