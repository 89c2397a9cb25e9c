"""What kind of turn a student took, and what it claims."""
