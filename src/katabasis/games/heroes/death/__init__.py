"""The fight with Death, the seven souls and the spells that replace them. Internal."""
