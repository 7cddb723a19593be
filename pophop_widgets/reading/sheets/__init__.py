"""A class's real rolls, from whatever sheet the class kept."""

from .reader import read_rolls, read_sheet
from .results import AmbiguousSheet, Layout, Rolls, Skipped

__all__ = ["AmbiguousSheet", "Layout", "Rolls", "Skipped", "read_rolls", "read_sheet"]
