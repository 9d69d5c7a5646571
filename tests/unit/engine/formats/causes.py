"""Every cause that the source raises a FormatError with, and the facts that always come with it."""

import ast
from pathlib import Path

CAUSES = {}
for path in (Path(__file__).parents[4] / "game").rglob("*.py"):
    source = path.read_text("utf-8")
    for call in ast.walk(ast.parse(source if "FormatError(" in source else "")):
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "FormatError":
            first, facts = call.args[0], {keyword.arg for keyword in call.keywords}
            for cause in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
                CAUSES[cause.value] = CAUSES.get(cause.value, facts) & facts
