"""A console for the windowed Windows executable."""

import ctypes
import os
import sys

assert sys.platform == "win32"

_QUERY_LIMITED_INFORMATION = 0x1000
_PARENT_ID_FIELD = 5  # in PROCESS_BASIC_INFORMATION, whose six fields are pointer-sized


def attach() -> bool:
    """Join the console of the shell that started us. False if there is none.

    A one-file build runs as the child of its own unpacker, so there the shell is the grandparent.
    """
    parent = os.getppid()
    attach_to = ctypes.windll.kernel32.AttachConsole
    return any(process and attach_to(process) for process in (parent, _parent_of(parent)))


def create() -> bool:
    return bool(ctypes.windll.kernel32.AllocConsole())


def _parent_of(process: int) -> int:
    kernel = ctypes.windll.kernel32
    kernel.OpenProcess.restype = ctypes.c_void_p
    handle = ctypes.c_void_p(kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process))
    if not handle:
        return 0
    fields = (ctypes.c_size_t * 6)()
    ctypes.windll.ntdll.NtQueryInformationProcess(handle, 0, fields, ctypes.sizeof(fields), None)
    kernel.CloseHandle(handle)
    return int(fields[_PARENT_ID_FIELD])
