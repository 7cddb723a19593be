"""Hoppin' Checkers: a race across a river."""
