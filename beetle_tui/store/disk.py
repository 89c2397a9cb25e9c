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


def address(path: Path) -> str:
    """The path as a URI. SQLite takes no host in one, so a Windows share goes in the path."""
    uri = path.absolute().as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def create_private(path: Path) -> None:
    """SQLite gives its journal files the permissions of the database, so they are private too."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not path.exists():
            # Exclusive, since closing a second descriptor would drop this process's SQLite locks.
            path.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises where the folder may not be read)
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
