"""Adds the calls of harness_recorder to a program's syntax tree. Every line keeps its number."""

import ast
from typing import TypeVar

import harness_log as log

# The recorder's names are put among the builtins, with this before them.
PREFIX = "_gridwalk_"

CHANGING_METHODS = frozenset(
    "add append appendleft clear difference_update discard extend extendleft insert intersection_update "
    "pop popitem popleft remove reverse rotate setdefault sort update".split()
)
CHANGING_FUNCTIONS = frozenset("heapify heappop heappush heappushpop heapreplace insort shuffle".split())
HARMLESS_FUNCTIONS = frozenset("abs bool divmod enumerate float int len max min print range str tuple zip".split())

Function = ast.FunctionDef | ast.AsyncFunctionDef
Scope = Function | ast.ClassDef | ast.Lambda
Node = TypeVar("Node", bound=ast.AST)


def call(name: str, *args: ast.expr | int | str) -> ast.Call:
    return ast.Call(ast.Name(PREFIX + name, ast.Load()), [a if isinstance(a, ast.expr) else ast.Constant(a) for a in args], [])


def placed(new: Node, old: ast.AST) -> Node:
    return ast.fix_missing_locations(ast.copy_location(new, old))


def own_nodes(scope: ast.AST) -> list[ast.AST]:
    """Returns what lies in a scope, without looking into the scopes within it."""
    nodes = list(ast.iter_child_nodes(scope))
    for node in nodes:
        if not isinstance(node, Scope):
            nodes.extend(ast.iter_child_nodes(node))
    return nodes


def called_name(node: ast.Call) -> str:
    return str(getattr(node.func, "id", None) or getattr(node.func, "attr", ""))


def may_change_something(node: ast.AST) -> bool:
    """Tells whether a statement has a call that the recorder does not see into."""
    return any(
        isinstance(inner, ast.Call) and called_name(inner) not in HARMLESS_FUNCTIONS and not called_name(inner).startswith(PREFIX)
        for inner in ast.walk(node)
    )


def popped_names(tree: ast.AST) -> set[str]:
    """Returns the names of what serves as a stack or a heap."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr == "pop":
            names.add(ast.unparse(node.func.value))
        elif isinstance(node, ast.Call) and "heap" in called_name(node) and node.args:
            names.add(ast.unparse(node.args[0]))
    return names


class Expressions(ast.NodeTransformer):
    """Sends the subscripts and the changing calls of one statement through the recorder."""

    def __init__(self, rewriter: "Rewriter") -> None:
        self.rewriter = rewriter

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        """Makes a[i][j] into cells[a, i, j], which can be read, assigned and deleted just the same."""
        path, table = [node.slice], node.value
        # A call in a later index might change what an earlier one leads to.
        while isinstance(table, ast.Subscript) and not any(isinstance(inner, ast.Call) for inner in ast.walk(path[0])):
            path, table = [table.slice, *path], table.value
        # A negative index that is written out is meant to wrap.
        on_purpose = any(isinstance(index, ast.UnaryOp) and isinstance(index.op, ast.USub) for index in path)
        helper = ast.Name(PREFIX + ("ends" if on_purpose else "cells"), ast.Load())
        return placed(ast.Subscript(helper, ast.Tuple([self.visit(part) for part in (table, *path)], ast.Load()), node.ctx), node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        name = called_name(node)
        if name in CHANGING_FUNCTIONS and node.args:
            return placed(ast.Call(call("apply").func, [node.func, *node.args], node.keywords), node)
        if name in CHANGING_METHODS and isinstance(node.func, ast.Attribute):
            return placed(ast.Call(call("change").func, [node.func, *node.args], node.keywords), node)
        return node

    def visit_NamedExpr(self, node: ast.NamedExpr) -> ast.expr:
        node.value = placed(call("bind", self.rewriter.slot(node.target.id), self.visit(node.value)), node)
        return node


class Rewriter:
    """Rewrites one program, and lists the functions, variables and lines that its calls refer to."""

    def __init__(self, tree: ast.Module) -> None:
        self.functions = [""]
        self.slots: dict[tuple[str, int], int] = {}  # by a variable's name and its function
        self.lines: set[int] = set()
        self.popped = popped_names(tree)
        # The function at hand last, each with the names that it has declared to be another's.
        self.scopes: list[tuple[int, dict[str, int]]] = [(0, {})]
        tree.body = self.block(tree.body, 0)

    def slot(self, name: str) -> int:
        function, others = self.scopes[-1]
        return self.slots.setdefault((name, 0 if "." in name else others.get(name, function)), len(self.slots))

    def mark(self, helper: str, node: ast.stmt, *args: int) -> ast.Call:
        self.lines.add(node.lineno)
        return placed(call(helper, node.lineno, *args), node)

    def block(self, body: list[ast.stmt], line: int) -> list[ast.stmt]:
        """Takes the line that is running as the block begins."""
        rewritten: list[ast.stmt] = []
        for node in body:
            is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            if is_docstring or isinstance(node, ast.Global | ast.Nonlocal) or getattr(node, "module", "") == "__future__":
                rewritten.append(node)
                continue
            if node.lineno != line and not isinstance(node, ast.While | ast.Try):
                self.lines.add(node.lineno)
                rewritten.append(placed(ast.Expr(call("append", node.lineno << 8 | log.LINE)), node))
            line = 0 if hasattr(node, "body") else node.lineno
            rewritten += [placed(new, node) for new in self.statement(node)]
        return [ast.fix_missing_locations(node) for node in rewritten]

    def expression(self, node: ast.expr) -> ast.expr:
        node = Expressions(self).visit(node)
        return placed(call("settle", node), node) if may_change_something(node) else node

    def bindings(self, target: ast.expr, helper: str = "bind") -> list[ast.stmt]:
        if isinstance(target, ast.Tuple | ast.List):
            return [binding for part in target.elts for binding in self.bindings(part, helper)]
        if isinstance(target, ast.Starred):
            return self.bindings(target.value, helper)
        if isinstance(target, ast.Name) and target.id != "_":
            return [ast.Expr(call(helper, self.slot(target.id), ast.Name(target.id, ast.Load())))]
        if isinstance(target, ast.Attribute) and getattr(target.value, "id", "") == "self":
            return [ast.Expr(call(helper, self.slot(ast.unparse(target)), ast.Attribute(target.value, target.attr, ast.Load())))]
        return []

    def statement(self, node: ast.stmt) -> list[ast.stmt]:
        if isinstance(node, Function):
            self.function(node)
        elif isinstance(node, ast.For):
            node.iter, node.target = self.expression(node.iter), Expressions(self).visit(node.target)
            node.body = [ast.Expr(self.mark("turn", node)), *self.bindings(node.target), *self.block(node.body, node.lineno)]
            node.orelse = self.block(node.orelse, 0)
        elif isinstance(node, ast.While | ast.If):
            node.test = self.expression(node.test)
            if isinstance(node, ast.While):
                node.test = ast.BoolOp(ast.Or(), [self.mark("turn", node), node.test])
            node.body, node.orelse = self.block(node.body, node.lineno), self.block(node.orelse, 0)
        elif hasattr(node, "body") or isinstance(node, ast.Match):
            for part in (node, *getattr(node, "handlers", ()), *getattr(node, "cases", ())):
                for field in {"body", "orelse", "finalbody"} & vars(part).keys():
                    setattr(part, field, self.block(getattr(part, field), 0))
        else:
            return self.simple_statement(node)
        return [node]

    def simple_statement(self, node: ast.stmt) -> list[ast.stmt]:
        after: list[ast.stmt] = []
        if isinstance(node, ast.Assign):
            after = [binding for target in node.targets for binding in self.bindings(target)]
        elif isinstance(node, ast.AugAssign | ast.AnnAssign) and node.value:
            after = self.bindings(node.target)
        if isinstance(node, ast.AnnAssign):
            node.value = node.value and Expressions(self).visit(node.value)
        else:
            Expressions(self).visit(node)
        if may_change_something(node):
            after.append(ast.Expr(call("settle")))
        return [node, *after]

    def function(self, node: Function) -> None:
        number, nodes = len(self.functions), own_nodes(node)
        self.functions.append(node.name)
        others = {name: 0 for inner in nodes if isinstance(inner, ast.Global) for name in inner.names}
        others |= {name: self.scopes[-1][0] for inner in nodes if isinstance(inner, ast.Nonlocal) for name in inner.names}
        self.scopes.append((number, others))
        parameters = [ast.Name(parameter.arg) for parameter in (*node.args.posonlyargs, *node.args.args, *node.args.kwonlyargs)]
        body = [*self.bindings(ast.Tuple([*parameters]), "receive"), *self.block(node.body, node.lineno)]
        # A generator's calls do not nest.
        if not any(isinstance(inner, ast.Yield | ast.YieldFrom | ast.Await) for inner in nodes):
            body = [ast.Expr(self.mark("enter", node, number)), ast.Try(body, [], [], [ast.Expr(call("leave"))])]
        docstring = node.body[:1] if ast.get_docstring(node) is not None else []
        node.body = docstring + body
        self.scopes.pop()
