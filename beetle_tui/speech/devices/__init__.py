"""Audio files, the microphone, the speech gate and the speakers."""
