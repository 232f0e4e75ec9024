# Runs the reader's program in the page, as python3 would run it.
# messages.d.ts has the messages that it sends.

import atexit
import builtins
import dis
import errno
import importlib
import inspect
import json
import os
import platform
import reprlib
import sys
import traceback
from types import FrameType, ModuleType

FILE = "exercise.py"

# python-worker.js takes what is written here.
MESSAGES = os.open("/dev/null", os.O_WRONLY)

# The instruction at which a function is left.
WAYS_TO_LEAVE = {
    "RETURN_VALUE": "return",
    "YIELD_VALUE": "yield",
    "RESUME": "yield",
}

# What is loaded now need not be loaded again for each case.
for name in ["dataclasses", "_colorize", "unicodedata", "ast"]:
    importlib.import_module(name)


def send(**message: object) -> None:
    os.write(MESSAGES, json.dumps(message).encode())


def show(value: object) -> str:
    if isinstance(value, str):
        return value[:40]
    if inspect.isfunction(value):
        return value.__name__
    return reprlib.repr(value)


class Tracer:
    """Gives each call a number, and sends what it does."""

    def __init__(self) -> None:
        self.stack = [0]
        self.calls = 0

    def __call__(
        self, frame: FrameType, event: str, value: object
    ) -> "Tracer | None":
        code, line = frame.f_code, frame.f_lineno
        if code.co_filename != FILE:
            return None
        is_a_function = code.co_flags & inspect.CO_NEWLOCALS
        if event == "line":
            send(kind="line", frame=self.stack[-1], line=line)
        elif event == "call" and is_a_function:
            names = code.co_varnames[: code.co_argcount]
            values = (show(frame.f_locals.get(it)) for it in names)
            text = f"{code.co_name}({', '.join(values)})"
            self.calls += 1
            call = {"frame": self.calls, "parent": self.stack[-1]}
            self.stack.append(self.calls)
            send(kind="call", line=line, text=text, **call)
        elif event == "return" and is_a_function:
            # If an exception ends the call, there is nothing to say.
            step = dis.opname[code.co_code[frame.f_lasti]]
            kind = WAYS_TO_LEAVE.get(step)
            number = self.stack.pop()
            shown = None if value is None else show(value)
            if kind:
                send(kind=kind, frame=number, text=shown)
        return self


def run_case(word: str, is_traced: bool) -> None:
    try:
        with open(FILE, "rb") as file:
            source = file.read()
        code = compile(source, FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return send(
            kind="syntax-error",
            toolchain=f"Python {platform.python_version()}",
            message="".join(traceback.format_exception_only(error)),
            line=getattr(error, "lineno", None),
        )
    sys.argv = [FILE, word]
    sys.setrecursionlimit(1000)
    main = sys.modules["__main__"] = ModuleType("__main__")
    vars(main).update(__file__=FILE, __builtins__=builtins)
    end: dict[str, object] = {"ending": {"status": 0}}
    try:
        try:
            sys.settrace(Tracer() if is_traced else None)
            exec(code, vars(main))
        finally:
            sys.settrace(None)
    except BaseException as error:
        end = how_it_ends(error)
    atexit._run_exitfuncs()
    for stream in [sys.stdout, sys.stderr]:
        if not getattr(stream, "closed", True):
            stream.flush()
    send(**{"kind": "end"} | end)


def how_it_ends(error: BaseException) -> dict[str, object]:
    if name := what_the_page_lacks(error):
        return {"kind": "lack", "name": name}
    if isinstance(error, EOFError):
        return {"ending": "waiting"}
    if isinstance(error, SystemExit):
        if error.code is None or isinstance(error.code, int):
            return {"ending": {"status": (error.code or 0) % 256}}
        print(error.code, file=sys.stderr)
        return {"ending": {"status": 1}}
    report = traceback.TracebackException.from_exception(error)
    own = [it for it in report.stack if it.filename == FILE]
    report.stack[:] = own
    report.print(file=sys.stderr)
    text = "".join(report.format_exception_only()).strip()
    place = {"line": own[-1].lineno if own else None, "text": text}
    return {"ending": {"status": 1}, "error": place}


def what_the_page_lacks(error: BaseException) -> str | None:
    if isinstance(error, ModuleNotFoundError):
        name = str(error.name)
        is_standard = name in sys.stdlib_module_names
        return f"the module {name}" if is_standard else None
    if "can't start new thread" in str(error):
        return "threads"
    if isinstance(error, OSError):
        is_missing = error.errno in [errno.ENOTSUP, errno.ENOSYS]
        return "processes and sockets" if is_missing else None
    return None
