"""Jinja without the generality that we do not use. Every move redraws every screen, so it counts."""

from collections.abc import MutableMapping
from functools import cache
from typing import Any

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import Markup, escape


class _Compiler(CodeGenerator):
    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A plain call: none of our functions asks for the template's context."""
        self.visit(node.node, frame)
        self.write("(*()")  # `signature` writes a comma before every argument, the first too.
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:
        """One string for each run of text, since each passes through every template that includes it."""
        if frame.require_output_check:
            return super().visit_Output(node, frame)
        self.start_write(frame, node)
        self.write("concat((")
        for child in node.nodes:
            if isinstance(child, nodes.TemplateData):
                self.write(f"{child.data!r}, ")
            else:
                if isinstance(child, nodes.CondExpr) and child.expr2 is None:
                    child.expr2 = nodes.Const("", environment=self.environment)
                self.write("environment.as_html(")
                self.visit(child, frame)
                self.write("), ")
        self.write("))")
        return self.end_write(frame)


class QuickEnvironment(Environment):
    """It always escapes, and never reloads a template."""

    code_generator_class = _Compiler

    def __init__(self, **options: Any) -> None:
        super().__init__(autoescape=True, **options)
        vars(self)["get_template"] = cache(super().get_template)
        for name, one in self.filters.items():
            if hasattr(one, "jinja_async_variant"):
                self.filters[name] = vars(one)["__wrapped__"]

    @staticmethod
    def as_html(value: Any) -> str:
        """What `escape` gives, without making a Markup of every word and number."""
        kind = type(value)
        if kind is str:
            if "&" in value or "<" in value or ">" in value or '"' in value or "'" in value:
                return escape(value)
        elif kind is not Markup:
            return str(value) if kind is int else escape(value)
        return value  # type: ignore[no-any-return]

    def getattr(self, obj: Any, attribute: str) -> Any:
        # Views are dicts. Trying the key first spares an exception on each lookup, and frees `items`.
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Ours never change, and Jinja's ChainMap slows every import of a macro.
        return {**self.globals, **(d or {})}
