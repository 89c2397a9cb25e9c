import os
import sqlite3
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest

from beetle_tui.errors import BeetleError
from beetle_tui.store import database, disk
from beetle_tui.store.store import Store
from tests.store.making import begin, take_turn

unix = pytest.mark.skipif(sys.platform == "win32", reason="Unix permissions")


def mount(monkeypatch, *mounts):
    table = [SimpleNamespace(mountpoint=str(point), fstype=kind, opts="rw") for point, kind in mounts]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: table)


@unix
def test_files_are_private_whatever_the_umask(tmp_path):
    umask = os.umask(0)
    try:
        with Store(tmp_path / "new" / "beetle.db") as store:
            begin(store)
            files = [store.path.parent, *disk.files_of(store.path)]
            assert [file.stat().st_mode & 0o777 for file in files] == [0o700, 0o600, 0o600, 0o600]
    finally:
        os.umask(umask)


@unix
def test_sharing_opens_a_folder_of_its_own_to_one_group(tmp_path, beetle):
    import grp

    group = grp.getgrgid(os.getgid()).gr_name
    shared = tmp_path / "lab" / "class.db"
    assert beetle("students", "share", group, "--db", shared).returncode == 0
    with Store(shared) as store:
        begin(store)
        modes = [file.stat().st_mode & 0o7777 for file in (shared.parent, *disk.files_of(shared))]
    assert modes == [0o2770, 0o660, 0o660, 0o660]
    with pytest.raises(BeetleError, match="no Unix group"):
        disk.share(shared, "no-such-group")
    (shared.parent / "diary.txt").touch()
    with pytest.raises(BeetleError, match="folder to itself"):
        disk.share(shared, group)


def test_a_network_folder_gets_no_write_ahead_log(db_path, tmp_path, monkeypatch):
    mount(monkeypatch, (tmp_path.anchor, "ext4"), (f"{tmp_path}-other", "nfs4"))
    with Store(db_path) as store:
        assert store.db.health().journal == "wal"
    mount(monkeypatch, (tmp_path.anchor, "ext4"), (tmp_path, "autofs"), (tmp_path, "nfs4"))
    with Store(db_path) as store:
        take_turn(store, begin(store), "a gap")
        assert (store.db.health().journal, disk.files_of(db_path)) == ("delete", [db_path])
    mount(monkeypatch, (tmp_path.anchor, "ext4"))
    with Store(db_path) as store:
        assert store.db.health().journal == "delete"


def test_a_full_disk_is_named_and_loses_nothing(store, session):
    take_turn(store, session, "kept")
    store.db.rows("PRAGMA max_page_count = 1")
    with pytest.raises(BeetleError, match="disk is full"):
        take_turn(store, session, "too much", b"fLaC" * 100_000)
    store.db.rows("PRAGMA max_page_count = 100000")
    take_turn(store, session, "again")
    assert [row.text for row in store.turns.rows()] == ["kept", "again"]
    assert store.db.health().problems == []


def test_a_read_only_folder_can_be_read_and_is_named_on_writing(db_path, monkeypatch):
    with Store(db_path) as store:
        take_turn(store, begin(store), "kept")
    monkeypatch.setattr(os, "access", lambda path, mode: path != db_path.parent)  # root ignores real permissions
    with Store(db_path) as store:
        assert [row.text for row in store.turns.rows()] == ["kept"]
        with pytest.raises(BeetleError, match="read-only"):
            begin(store)
        assert disk.files_of(db_path) == [db_path]


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BeetleError, match="cannot be opened or made"):
        Store(tmp_path / "file" / "beetle.db")


def test_a_lock_is_waited_for_and_then_named(store, session, db_path, monkeypatch):
    with closing(sqlite3.connect(db_path, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        threading.Timer(0.05, other.rollback).start()
        take_turn(store, session, "waited")
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr(database, "LOCK_PATIENCE", 0.05)
        with pytest.raises(BeetleError, match="locked by another program"):
            take_turn(store, session, "refused")
        assert [row.text for row in store.turns.rows()] == ["waited"]


def another_programs(path):
    with closing(sqlite3.connect(path)) as raw:
        raw.execute("CREATE TABLE recipes (name)")


def newer(path):
    Store(path).close()
    with closing(sqlite3.connect(path)) as raw:
        raw.execute("PRAGMA user_version = 99")


def cut_short(path):
    Store(path).close()
    path.write_bytes(path.read_bytes()[:9000])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (another_programs, "not a Beetle database"),
        (lambda path: path.write_text("my essay"), "not a Beetle database"),
        (newer, "newer Beetle"),
        (cut_short, "corrupt"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(db_path, make, cause):
    make(db_path)
    before = db_path.read_bytes()
    with pytest.raises(BeetleError, match=cause) as refusal:
        Store(db_path)
    assert refusal.value.path == db_path
    assert db_path.read_bytes() == before
