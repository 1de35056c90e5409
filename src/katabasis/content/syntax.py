"""Why a pack is not TOML, in its author's terms."""

import re
import unicodedata

LONGEST_SHOWN = 100

_POSITION = re.compile(r"(.*) \(at line (\d+), column (\d+)\)")
_TRIPLE = 'put """ at each end of the text'


def syntax_fault(text: str, message: str) -> tuple[str, str]:
    """The place and the reason, which ends with the line itself. `message` is tomllib's."""
    found = _POSITION.fullmatch(message)
    if not found:
        return "at its end", f"a value is missing, or a quote or bracket is never closed ({message[:80]})"
    line, column = text.split("\n")[int(found[2]) - 1], int(found[3]) - 1
    start = max(column - LONGEST_SHOWN // 2, 0) if len(line) > LONGEST_SHOWN else 0
    shown = "".join(mark if mark.isprintable() else "·" for mark in line[start : start + LONGEST_SHOWN])
    cause = _cause(found[1], line[:column], line[column:])
    return f"line {found[2]}", f"{cause}\n    {shown.strip()}"


def _cause(message: str, before: str, after: str) -> str:
    mark, unfinished = after[:1], message.endswith(r"'\n'")
    if (before + after).lstrip().startswith(("```", "~~~")):
        return "this is a Markdown fence, not part of the pack; delete it, and the one at the end"
    if mark and not mark.isprintable() and mark != "\t":
        name = unicodedata.name(mark, "control character").lower()
        return f"there is an invisible {name}, shown here as ·; delete it, or type an ordinary space"
    if mark in ("“", "”", "„", "‘", "’") or (unfinished and before.rstrip(" ,]}").endswith("”")):
        return 'the quotes are curly; type straight ones ("), and turn off smart quotes in your editor'
    if unfinished:
        return f"the closing quote is missing; to write several lines, {_TRIPLE}"
    if message.startswith(("Expected newline", "Unclosed")) and before.rstrip().endswith(('"', "'")):
        return f"a quote inside the text ends it early, or a comma is missing; to use quotes, {_TRIPLE}"
    if message == "Invalid value":
        return (
            "the value is missing"
            if mark in ("", "#")
            else 'text needs "quotes", and true and false are in lower case'
        )
    if message.startswith("Cannot overwrite"):
        return "this key is given twice; perhaps a [[heading]] is missing above it"
    if message.startswith("Unescaped"):
        return "a backslash in text must be doubled"
    if message.startswith("Expected newline"):
        return "there is something extra at the end of this line"
    if message.startswith("Expected '='"):
        return "a line should be key = value, or a [[heading]]; text that runs on needs triple quotes"
    if message.startswith("Unclosed array"):
        return "a comma or a ] is missing, here or at the end of the line before"
    return f"is not valid TOML: {message[:200]}"
