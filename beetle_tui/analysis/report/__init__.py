"""What a teacher wants to know about a class, from its stored sessions."""
