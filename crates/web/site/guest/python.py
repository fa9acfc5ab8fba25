"""Runs a solution inside Pyodide as `python3 FILE` would. Memory is put back after each run."""

import atexit
import importlib
import json
import linecache
import os
import random
import sys
import threading
import traceback
import types

# Importing compiles from source, so what solutions often use is imported once, beforehand.
COMMON_MODULES = "array bisect collections copy dataclasses functools heapq itertools math queue typing"
TRACEBACK_DEPTH = 20

code: types.CodeType
local_file: str | None = None


def prepare(file: str, source: str) -> str:
    """Compiles the solution. Returns what is wrong with its syntax, if anything."""
    global code
    try:
        code = compile(source, file, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error))
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    for name in [*COMMON_MODULES.split(), "_colorize", "ast", "unicodedata"]:
        importlib.import_module(name)
    # There are no threads here. Solutions start one only to get a larger stack.
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = lambda thread: thread.run()
    threading.Thread.join = lambda thread, timeout=None: None
    return ""


def supply_board(event: str, arguments: tuple) -> None:
    """Puts the board in any missing file that is about to be read by a relative name."""
    global local_file
    if event != "open" or isinstance(arguments[0], int):
        return
    path, flags = os.fsdecode(arguments[0]), arguments[2]
    if flags & os.O_CREAT or os.path.isabs(path) or os.path.exists(path):
        return
    local_file = local_file or path
    os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
    os.symlink("/dev/stdin", path)


def execute() -> int:
    """Runs the solution as the main module, and returns its exit status."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = code.co_filename
    try:
        exec(code, main.__dict__)
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return request.code or 0
        print(request.code, file=sys.stderr)
        return 1
    except MemoryError:
        main.__dict__.clear()
        return 1
    except BaseException as error:
        traceback.print_exception(error.with_traceback(error.__traceback__.tb_next), limit=-TRACEBACK_DEPTH)
        return 1
    return 0


def run() -> None:
    """One run, with new standard streams. Leaves how it ended in a file."""
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", buffering=1, closefd=False)
    sys.argv = [code.co_filename]
    random.seed()
    sys.addaudithook(supply_board)
    os._exit = sys.exit
    status = execute()
    atexit._run_exitfuncs()
    # This flushes the files that it left open.
    vars(sys.modules["__main__"]).clear()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if not getattr(stream, "closed", True):
            stream.flush()
    with open("/tmp/.ending", "w") as ending:
        json.dump({"status": status, "local_file": local_file}, ending)
