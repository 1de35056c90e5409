"""`dataclasses.replace`, several times as fast: folding events is little else."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(old, /, **changes):
        new = object.__new__(type(old))
        fields = new.__dict__
        fields.update(old.__dict__)
        fields.update(changes)
        return new


__all__ = ["replace"]
