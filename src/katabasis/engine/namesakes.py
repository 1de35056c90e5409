from collections.abc import Sequence


def told_apart(names: Sequence[str]) -> list[str]:
    """The second Ana is "Ana 2"."""
    shown: list[str] = []
    used = {name.casefold() for name in names}
    seen: set[str] = set()
    for name in names:
        numbered, number = name, 1
        while name and name.casefold() in seen and numbered.casefold() in used:
            number += 1
            numbered = f"{name} {number}"
        seen.add(name.casefold())
        used.add(numbered.casefold())
        shown.append(numbered)
    return shown
