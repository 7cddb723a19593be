"""Where this Python is running."""

import sys

IN_BROWSER: bool = sys.platform == "emscripten"  # so with no threads, processes or Pillow
