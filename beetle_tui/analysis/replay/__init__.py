"""Running stored sessions again. Nothing here writes to the record or learns from it."""
