"""The tutor step: a pure function of the dialogue state and an interpretation."""
