"""glibc keeps the holes that arrays of ever-changing sizes leave, for each thread, so memory would seem to grow."""

import ctypes
import platform

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8
_MEGABYTE = 1 << 20


def share_between_threads() -> None:
    """One heap for threads started from now on, with the largest arrays kept out of it."""
    if _GLIBC:
        for option, value in ((_ARENA_MAX, 1), (_MMAP_THRESHOLD, 4 * _MEGABYTE), (_TRIM_THRESHOLD, 16 * _MEGABYTE)):
            _GLIBC.mallopt(option, value)


def return_free_memory() -> None:
    if _GLIBC:
        _GLIBC.malloc_trim(0)
