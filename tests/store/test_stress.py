import sys
from collections import Counter

import pytest

from tests.store import stress

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the workers are forked")


def test_a_class_and_its_labellers_at_once_lose_nothing(db_path):
    receipts = stress.crowd(db_path, students=6, labellers=2, turns=8, pause=0.01)
    assert Counter(kind for kind, _, _ in receipts) == {"spoken": 48, "label": 16}


def test_what_was_answered_survives_being_killed(db_path):
    assert list(stress.kills(db_path, 5).values()) == [1, 1, 1, 1, 1]
