"""The teacher's lesson on the tests' site. In a browser, its two trials never end."""

from pophop_widgets.curriculum import read_own_lesson

TEXT = """
```{lesson} lección
:title: ¿Cara o cruz? <b>
How many heads?
```

```{python}
import sys

def loops():
    while sys.platform == "emscripten":
        pass
    return 1

def hangs():
    return sum(range(10**15 if sys.platform == "emscripten" else 2))
```

```{because} because
Why is a coin $\\frac{1}{2}$?
```

+++ A loop

```{simulation} loop
:title: A loop
:trial: loops
It can be stopped.
```

+++ A long call

```{simulation} hang
:title: A long call
:trial: hangs
It cannot.
```
"""
OWN = read_own_lesson(TEXT, "own.md")
