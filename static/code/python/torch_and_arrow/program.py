"""A student's program, which each job loads afresh."""

import ast
import os
import random
import sys
import warnings
from types import ModuleType
from typing import Any

from .endings import Folder

SUPPLIED = os.path.join(os.path.dirname(os.path.dirname(__file__)), "supplied")


class Program:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        # The student's own modules come before those that stand in for a course's.
        sys.path[:0] = [folder.path, SUPPLIED]
        sys.argv = [folder.main]
        with open(folder.main, encoding="utf-8") as file, warnings.catch_warnings(record=True) as caught:
            self.tree = ast.parse(file.read(), folder.main)
            self.code = compile(self.tree, folder.main, "exec")
        self.warnings = [folder.diagnostic("warning", None, note.lineno, None, str(note.message)) for note in caught]
        self.may_have_solve = any(may_bind_solve(node) for node in self.tree.body)
        self.known_modules = set(sys.modules)

    def load(self, is_script: bool) -> dict[str, Any]:
        random.seed(0)
        for name in sys.modules.keys() - self.known_modules:
            path = getattr(sys.modules[name], "__file__", None) or ""
            if path.startswith((self.folder.path, SUPPLIED)):
                del sys.modules[name]
        name = "__main__" if is_script else os.path.basename(self.folder.main).removesuffix(".py")
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = self.folder.main
        exec(self.code, module.__dict__)
        return module.__dict__

    def offers(self) -> list[str]:
        """Its own functions, as expressions to ask."""
        functions = [node for node in self.tree.body if isinstance(node, ast.FunctionDef)]
        return [f"{node.name}({', '.join(required(node))})" for node in reversed(functions)][:6]


def required(function: ast.FunctionDef) -> list[str]:
    names = [argument.arg for argument in function.args.posonlyargs + function.args.args]
    return names[: len(names) - len(function.args.defaults)]


def may_bind_solve(node: ast.AST) -> bool:
    """A script may have a solve of its own, which takes other arguments than the page's three."""
    match node:
        case ast.FunctionDef(name="solve", args=arguments):
            most = len(arguments.posonlyargs + arguments.args)
            return len(required(node)) <= 3 and (most >= 3 or bool(arguments.vararg))
        case ast.FunctionDef() | ast.ClassDef():
            return False
        case ast.alias(name="solve") | ast.alias(asname="solve") | ast.Name(id="solve", ctx=ast.Store()):
            return True
        case _:
            return any(map(may_bind_solve, ast.iter_child_nodes(node)))
