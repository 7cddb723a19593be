"""What a lesson is, and how it is shown, marked, kept and handed in. It names no lesson."""
