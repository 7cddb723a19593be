"""One card on the page for each kind of part that a lesson has."""
