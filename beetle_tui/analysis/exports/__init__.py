"""Stored turns in the formats of other tools."""
