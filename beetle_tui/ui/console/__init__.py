"""The student's console."""
