"""The class tournament: every bot meets every other, and a broken one only forfeits."""
