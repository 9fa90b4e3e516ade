"""Tunes glibc's allocator for a stream of frames."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8


def reuse_freed_memory() -> None:
    """Call it at start-up, so that large buffers are reused and not returned to the kernel.

    Otherwise each frame's page faults take three times as long as building and sending a cloud.
    """
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, 32 << 20)  # its highest
        libc.mallopt(_M_TRIM_THRESHOLD, 128 << 20)
        # Each thread would get an arena, whose free top `malloc_trim` does not give back.
        libc.mallopt(_M_ARENA_MAX, 2)
