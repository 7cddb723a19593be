"""Typed answers and sheets of rolls, read as a teacher would read them."""
