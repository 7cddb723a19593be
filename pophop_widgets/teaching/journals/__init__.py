"""Where each pupil's work is kept, and whose turn it is at a shared device."""
