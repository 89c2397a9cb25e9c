"""Audio devices, the two recognition passes, adaptation and the tutor's voice."""
