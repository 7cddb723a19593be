"""Positions, dice and charts as shapes, and shapes as SVG. No Jupyter."""
