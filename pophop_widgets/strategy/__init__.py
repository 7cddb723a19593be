"""Bots, search, contests, solvers and statistics."""
