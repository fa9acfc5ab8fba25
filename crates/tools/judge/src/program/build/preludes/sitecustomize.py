"""Loaded before a solution on Windows, which lacks two things that solutions take from Linux."""

import builtins
import io
import sys
import types

real_open = io.open


def open_here(file: object, *rest: object, **named: object) -> io.IOBase:
    """There is no `/dev/stdin`, so the run's folder has the board in `dev/stdin`."""
    return real_open("dev/stdin" if str(file).replace("\\", "/") == "/dev/stdin" else file, *rest, **named)


builtins.open = io.open = open_here

# Solutions use it only to ask for a larger stack.
sys.modules["resource"] = types.SimpleNamespace(
    RLIMIT_STACK=3, RLIM_INFINITY=-1, getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None
)
