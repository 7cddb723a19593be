"""Squares are named as in chess: a letter from the left, a number from the bottom."""

LETTERS = "abcdefghijklmnopqrstuvwxyz"


def square_name(column: int, row: int) -> str:
    return f"{LETTERS[column]}{row + 1}"


def square_place(name: str) -> tuple[int, int]:
    """The column and row, from 0."""
    return LETTERS.index(name[0]), int(name[1:]) - 1
