"""`beetle label`: labelling stored turns, one key each."""
