"""The site's start-up code: what the kit needs when its Python runs in a browser, on Pyodide.

Nothing here imports Pyodide. The scripts in publish/site/web/ hand over what the browser has.
"""
