"""One of the app's pages with no server."""


def opened(book):
    """The widget that the page's one cell shows."""
    (cell,) = book["cells"]
    imports, _, call = "".join(cell["source"]).rpartition("\n")
    names = {}
    exec(imports, names)
    return eval(call, names)
