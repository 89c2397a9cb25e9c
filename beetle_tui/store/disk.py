"""Where a database lives, and who may read it."""

import errno
import os
import shutil
import stat
import sys
from pathlib import Path

import psutil

from beetle_tui.errors import BeetleError

# Any FUSE mount counts too (sshfs, rclone, a VM's shared folder), since none promises shared memory.
_NETWORK = ("nfs", "smb", "cifs", "afs", "afp", "9p", "ceph", "lustre", "gpfs", "beegfs", "gluster", "webdav", "davfs")
_SHARED_FOLDERS = ("fuse.", "macfuse", "osxfuse", "vboxsf", "virtiofs", "drvfs", "prl_fs", "vmhgfs")


def on_network(path: Path) -> bool:
    """Whether the file is on a filesystem where SQLite's write-ahead log is unsafe."""
    place = path.resolve()
    if place.drive.startswith("\\\\"):
        return True
    mounts = [mount for mount in psutil.disk_partitions(all=True) if place.is_relative_to(mount.mountpoint)]
    # Of two mounts on one point, such as autofs and then nfs, the later is the one in use.
    mount = max(reversed(mounts), key=lambda mount: len(mount.mountpoint), default=None)
    if mount is None:
        return False
    return mount.fstype.lower().startswith(_NETWORK + _SHARED_FOLDERS) or "remote" in mount.opts.split(",")


def address(path: Path, writing: bool) -> str:
    """The URI to open it by."""
    uri = path.absolute().as_uri()
    if not uri.startswith("file:///"):  # SQLite takes no host, so a Windows share goes in the path
        uri = uri.replace("file://", "file:////", 1)
    if writing and os.access(path, os.W_OK) and os.access(path.resolve().parent, os.W_OK):
        return f"{uri}?mode=rw"
    # With no journal beside it the file is whole, and can be read, as from an archive, with nothing added there.
    return f"{uri}?immutable=1" if len(files_of(path)) == 1 else f"{uri}?mode=ro"


def exists(path: Path) -> bool:
    try:
        return path.exists()
    except PermissionError as error:
        remedy = "If it is a lab's, you must be in its Unix group; log in again after joining."
        raise BeetleError("You may not open this database's folder", remedy, path) from error


def create_private(path: Path) -> None:
    """SQLite gives its journal files the permissions of the database, so they are private too."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not exists(path):
            # Exclusive, since closing a second descriptor would drop this process's SQLite locks.
            path.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        if exists(path):  # another program got there first
            return
        full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        remedy = "Free some space" if full else "Check that the folder exists and is not read-only"
        raise BeetleError(
            f"The database cannot be opened or made here ({error.strerror})",
            f"{remedy}, or choose another place with --db.",
            path,
        ) from error


def files_of(path: Path) -> list[Path]:
    """The database and those of its journals that exist."""
    path = path.resolve()
    return [file for suffix in ("", "-wal", "-shm", "-journal") if (file := Path(f"{path}{suffix}")).exists()]


def is_private(path: Path) -> bool:
    """Whether only its owner may read it. Windows leaves that to the folder's access list."""
    return sys.platform == "win32" or not path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO)


def share(path: Path, group: str) -> None:
    """Open a database, and the folder that it has to itself, to one Unix group."""
    if sys.platform == "win32":
        raise BeetleError(
            "Windows has no Unix groups", "Give each student a database and join them with `beetle import`."
        )
    files = files_of(path)
    folder = files[0].parent
    if set(folder.iterdir()) - set(files):
        raise BeetleError(
            "A shared database needs a folder to itself, since the group must be able to write there",
            "Name a new folder, as in --db /srv/beetle/class.db.",
            folder,
        )
    try:
        for entry in (folder, *files):
            shutil.chown(entry, group=group)
            # With setgid on the folder, the journals that any member creates belong to the group.
            entry.chmod(0o2770 if entry == folder else 0o660)
    except LookupError as error:
        raise BeetleError(f"There is no Unix group called {group}", "Create it with groupadd.") from error
    except PermissionError as error:
        remedy = f"You must own the folder and the database, and belong to {group}."
        raise BeetleError("The database cannot be shared", remedy, path) from error
