from collections.abc import Sequence


def listed(words: Sequence[str]) -> str:
    """Such as "Ana, Bo and Cy"."""
    return f"{', '.join(words[:-1])} and {words[-1]}" if words[1:] else "".join(words)
