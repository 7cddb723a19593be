"""A lesson as one Markdown file, and how it is read."""
