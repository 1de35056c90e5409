"""A digital table for underworld tabletop games.

The public Python API is `katabasis.odds`. Every other module is internal and may change in any release.
"""
