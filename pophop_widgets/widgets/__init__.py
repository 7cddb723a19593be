"""Everything that a person presses. The only importers of ipywidgets and ipycanvas."""
