# Loads a student's script, and then runs the code of --call in it.
# hanoi-call.txt has the path of the script, and then that code.

from __future__ import annotations
import __future__

import ast
import contextlib
import io
import os
import sys
import traceback
import types

CALL_FAILED = 86


class Question(BaseException):
    """Ends a top-level statement that asks for input."""


class NoInput(io.TextIOBase):
    """A loop that catches everything gets an answer in the end."""

    questions = 0

    def read(self, size: int | None = -1, /) -> str:
        self.questions += 1
        if self.questions < 20:
            raise Question
        return "1\n"

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self.read()


def load(path: str) -> tuple[types.ModuleType, list[BaseException]]:
    """Run each top-level statement, whatever the others have done."""
    module = sys.modules["student"] = types.ModuleType("student")
    module.__file__ = path
    with open(path, "rb") as script:
        statements = ast.parse(script.read(), path).body
    errors: list[BaseException] = []
    flags = 0
    for statement in statements:
        tree = ast.Module([statement], [])
        code = compile(tree, path, "exec", flags, dont_inherit=True)
        # A line `from __future__ ...` holds for all later lines.
        flags |= code.co_flags & __future__.annotations.compiler_flag
        sys.stdin = NoInput()
        try:
            exec(code, vars(module))
        except ImportError as error:
            errors.append(error)
        except BaseException:
            pass
    return module, errors


def main() -> None:
    top = os.path.dirname(os.path.abspath(__file__))
    with open(
        os.path.join(top, "hanoi-call.txt"), encoding="utf-8"
    ) as task:
        path, call = task.read().split("\n", 1)
    path = os.path.join(top, path)
    word = sys.argv.pop()
    sys.path.insert(0, os.path.dirname(path))
    with open(os.devnull, "w") as hidden:
        with contextlib.redirect_stdout(hidden):
            module, errors = load(path)
    sys.stdin = io.StringIO()
    names = vars(module)
    names.update(n=int(word) if word.isdigit() else 0, position=word)
    try:
        code = compile(call, "--call", "exec", dont_inherit=True)
        exec(code, names)
    except Exception as error:
        for earlier in errors:
            print(earlier, file=sys.stderr)
        # The first frame is this function.
        frames = traceback.extract_tb(error.__traceback__)[1:]
        print("".join(traceback.format_list(frames)), file=sys.stderr)
        traceback.print_exception(type(error), error, None)
        is_ours = all(it.filename == "--call" for it in frames)
        sys.exit(CALL_FAILED if is_ours else 1)


main()
