"""Runs before the game in a Windows build, and lets its output reach the user's console.

A windowed program is given no console, so Python starts with no `sys.stdout` unless it is piped.
"""

import ctypes
import os
import sys

if sys.platform == "win32":

    def _parent_of(process: int) -> int:
        query_limited_information, basic_information = 0x1000, 0
        kernel = ctypes.WinDLL("kernel32")
        kernel.OpenProcess.restype = ctypes.c_void_p
        handle = ctypes.c_void_p(kernel.OpenProcess(query_limited_information, False, process))
        fields = (ctypes.c_size_t * 6)()  # PROCESS_BASIC_INFORMATION, which ends with the parent
        ctypes.WinDLL("ntdll").NtQueryInformationProcess(
            handle, basic_information, fields, ctypes.sizeof(fields), None
        )
        kernel.CloseHandle(handle)
        return int(fields[-1])

    def _attach_console() -> bool:
        """The single file runs as a child of its own unpacker, which has no console either."""
        attach, parent = ctypes.WinDLL("kernel32").AttachConsole, os.getppid()
        return bool(attach(parent) or attach(_parent_of(parent)))

    def _open_streams() -> None:
        # Closing a console ends all that is attached to it, so a plain start stays clear of it.
        device = "CONOUT$" if sys.argv[1:] and _attach_console() else os.devnull
        stream = open(device, "w", encoding="utf-8", buffering=1)  # noqa: PTH123, SIM115
        sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream

    if not (sys.stdout and sys.stderr):
        _open_streams()
