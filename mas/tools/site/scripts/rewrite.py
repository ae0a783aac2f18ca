"""Runs inside Pyodide: changes to a module's syntax tree that make it quicker to import."""

import ast
import copy
from collections.abc import Callable, Container, Iterable, Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef


def name_dataclasses(tree: ast.Module) -> None:
    """Give each dataclass a `__doc__`. Lacking one, it composes its own, slowly."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and any(
            "dataclass" in ast.unparse(decorator) for decorator in node.decorator_list
        ):
            node.body.append(ast.parse("__doc__ = '-'").body[0])


def postpone_imports(tree: ast.Module, is_heavy: Callable[[str], bool]) -> None:
    """Move imports of heavy modules into the functions that use them, if nothing else does."""
    functions = list(_outermost_functions(tree))
    uses = {function: _names(function.body) for function in functions}
    bodies = {id(statement) for function in functions for statement in function.body}
    used_outside = _names([tree], skip=bodies) | _bound_or_listed(tree)

    for statement in list(tree.body):
        if not isinstance(statement, ast.Import | ast.ImportFrom):
            continue
        if isinstance(statement, ast.ImportFrom) and statement.level:
            continue
        for alias in list(statement.names):
            module = getattr(statement, "module", None) or alias.name
            name = alias.asname or alias.name.partition(".")[0]
            users = [function for function in functions if name in uses[function]]
            if is_heavy(module) and name not in used_outside and users:
                statement.names.remove(alias)
                single = copy.copy(statement)
                single.names = [alias]
                for function in users:
                    function.body.insert(0, single)
        if not statement.names:
            tree.body.remove(statement)


def _outermost_functions(node: ast.AST) -> Iterator[Function]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, Function):
            yield child
        else:
            yield from _outermost_functions(child)


def _names(nodes: Iterable[ast.AST], skip: Container[int] = ()) -> set[str]:
    found = set()
    waiting = list(nodes)
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Name):
            found.add(node.id)
        waiting += [child for child in ast.iter_child_nodes(node) if id(child) not in skip]
    return found


def _bound_or_listed(tree: ast.Module) -> set[str]:
    """Names that a moved import could shadow or hide: parameters, variables and `__all__`."""
    found = set()
    for node in ast.walk(tree):
        match node:
            case ast.arg(name) | ast.Name(name, ast.Store() | ast.Del()):
                found.add(name)
            case ast.Assign([ast.Name("__all__")], ast.List(names) | ast.Tuple(names)):
                found |= {ast.unparse(name).strip("'") for name in names}
    return found
