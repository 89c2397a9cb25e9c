"""Where Beetle's own data and the user's files live."""

from pathlib import Path

from platformdirs import user_cache_path, user_data_path

CORPORA = Path(__file__).parent / "corpora"
MODELS = Path(__file__).parent / "models"


def default_database() -> Path:
    return user_data_path("beetle", appauthor=False) / "beetle.db"


def cache_folder() -> Path:
    """For what can be fetched or built again. Nothing that a student said belongs here."""
    return user_cache_path("beetle", appauthor=False)
