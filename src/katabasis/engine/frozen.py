"""`dataclasses.replace`, several times as fast: folding events is little else."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:
    _new, _set = object.__new__, object.__setattr__

    def replace(old, /, **changes):
        new = _new(type(old))
        _set(new, "__dict__", old.__dict__ | changes)
        return new


__all__ = ["replace"]
