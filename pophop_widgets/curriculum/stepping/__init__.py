"""The course with no notebook round it: one widget, which shows one step at a time."""
