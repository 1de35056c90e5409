"""`dataclasses.replace`, several times as fast: folding events is little else."""

import dataclasses
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dataclasses import replace
else:

    def replace(old, /, **changes):
        values = old.__dict__ | changes
        if len(values) > len(old.__match_args__):
            # More than its fields: a misspelt one, which this refuses, or a cached property, which it drops.
            return dataclasses.replace(old, **changes)
        new = object.__new__(type(old))
        object.__setattr__(new, "__dict__", values)
        return new


__all__ = ["replace"]
