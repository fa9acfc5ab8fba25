"""Runs a solution inside Pyodide as `python3 FILE` would. Memory is put back after each run."""

import atexit
import errno
import importlib
import json
import linecache
import os
import random
import sys
import threading
import time
import traceback
import types

# Importing compiles from source, so what solutions often use is imported once, beforehand.
COMMON_MODULES = "array bisect collections copy dataclasses functools heapq itertools math pathlib queue typing"
TRACEBACK_DEPTH = 20
# The solution's folder is deep, so that ../input.txt lies inside ROOT too.
ROOT = "/tmp/maxtile/"
FOLDER = ROOT + "a/b/c/run"

code: types.CodeType
source: str
local_file: str | None = None
# What the solution needs and this page does not have.
lacks: str | None = None
opened_to_write: set[str] = set()


def prepare(file: str, text: str) -> str:
    """Compiles the solution. Returns what is wrong with its syntax, if anything."""
    global code, source
    source = text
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
    sys.modules["resource"] = resource_module()
    return ""


def resource_module() -> types.ModuleType:
    """Pyodide has none. Solutions use it to raise a limit, and here there is none to raise."""
    module = types.ModuleType("resource")
    limits = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS".split()
    vars(module).update({f"RLIMIT_{name}": number for number, name in enumerate(limits)})
    vars(module).update(RLIM_INFINITY=-1, RUSAGE_SELF=0, error=OSError)
    module.getrlimit = lambda limit: (module.RLIM_INFINITY, module.RLIM_INFINITY)
    module.setrlimit = lambda limit, values: None
    module.getrusage = lambda who: types.SimpleNamespace(ru_utime=time.process_time(), ru_stime=0.0, ru_maxrss=0)
    return module


def watch_files(event: str, arguments: tuple) -> None:
    """Notes the files that are written, and puts the board in any missing one that is about to be read."""
    global local_file
    if event != "open" or isinstance(arguments[0], int):
        return
    name, flags = os.fsdecode(arguments[0]), arguments[2]
    path = os.path.abspath(name)
    # Python itself looks for <string> and <unknown>, to quote them in a syntax error.
    if not path.startswith(ROOT) or name.startswith(("<", "\\", "~")) or name[1:2] == ":":
        return
    if flags & os.O_CREAT:
        opened_to_write.add(path)
    elif not os.path.exists(path):
        local_file = local_file or os.path.relpath(path, FOLDER)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        os.symlink("/dev/stdin", path)


def what_is_lacking(error: BaseException) -> str | None:
    """What a Python outside a browser may have had, so that it would not have raised `error`."""
    if isinstance(error, ModuleNotFoundError):
        return f"the module `{error.name}`"
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return "a service of the operating system"
    if isinstance(error, RuntimeError) and "new thread" in str(error):
        return "threads"
    return None


def execute() -> int:
    """Runs the solution as the main module, and returns its exit status."""
    global lacks
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(code.co_filename)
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
        lacks = what_is_lacking(error)
        traceback.print_exception(error.with_traceback(error.__traceback__.tb_next), limit=-TRACEBACK_DEPTH)
        return 1
    return 0


def run() -> None:
    """One run, with new standard streams. Leaves how it ended in a file."""
    os.makedirs(FOLDER)
    os.chdir(FOLDER)
    with open(code.co_filename, "w") as copy:
        copy.write(source)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", buffering=1, closefd=False)
    sys.argv = [code.co_filename]
    random.seed()
    sys.addaudithook(watch_files)
    os._exit = sys.exit
    status = execute()
    atexit._run_exitfuncs()
    # This flushes the files that it left open.
    vars(sys.modules["__main__"]).clear()
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if not getattr(stream, "closed", True):
            stream.flush()
    written = [(os.path.relpath(path, FOLDER), path) for path in opened_to_write if os.path.isfile(path)]
    with open("/tmp/.ending", "w") as ending:
        json.dump({"status": status, "lacks": lacks, "local_file": local_file, "files_written": written}, ending)
