"""Lessons as notebooks, as printed pages and as the app."""
