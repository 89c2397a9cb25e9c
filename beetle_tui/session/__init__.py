"""A live session: joins interpretation, the tutor step and the record."""
