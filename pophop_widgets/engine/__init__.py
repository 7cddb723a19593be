"""The rules of both games, dice and records. Standard library only."""
