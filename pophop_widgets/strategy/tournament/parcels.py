"""How a position reaches a bot's process: as a pickle, which only ever travels that way."""

import io
import os
import pickle
import sys
from base64 import b64encode
from pathlib import Path
from types import FunctionType

from ...engine.game import Game
from ...support.own_lines import KIT
from ...support.platform import IN_BROWSER
from ...support.refusal import Refusal


def parcel(*things: object) -> str:
    return b64encode(pickle.dumps(things)).decode()


def import_folders(game: Game) -> list[str]:
    """Where another process must look to import the game. A Refusal if it could not."""
    name, pickler = type(game).__name__, _ModuleFinder(io.BytesIO())
    try:
        pickler.dump(game)
    except Exception as error:
        if IN_BROWSER or "__main__" not in pickler.modules:
            raise Refusal(
                f"{name} cannot be sent to the bots: {str(error)[:200].rstrip('.')}. Put its class "
                "at the top level of a file, and keep only numbers, texts and tuples in a "
                "position. If you changed that file, restart the kernel."
            ) from error
    if IN_BROWSER:  # the bots run in this process, so they see even a class in a notebook
        return []
    if "__main__" in pickler.modules:
        raise Refusal(
            f"Each bot runs in a program of its own, which cannot see a class in this notebook or "
            f"script. Move {name} and all that it uses to a file: in a notebook, put "
            f"%%writefile my_game.py on the first line of its cell, and run it. Then write "
            f"from my_game import {name}. Or use contest, which needs no file."
        )
    own = [module for module in pickler.modules if module.partition(".")[0] != KIT]
    roots = [root for module in sorted(own) if (root := _root(module))]
    return [*roots, *map(os.path.abspath, sys.path)] if roots else []


class _ModuleFinder(pickle.Pickler):
    """Notes the module of each class and function that a pickle names."""

    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.modules: set[str] = set()

    def persistent_id(self, thing: object) -> None:
        self.modules.add(
            (thing if isinstance(thing, type | FunctionType) else type(thing)).__module__
        )


def _root(module: str) -> str | None:
    """The folder from which the module was imported."""
    file = getattr(sys.modules.get(module), "__file__", None)
    if file is None:
        return None
    path = Path(file).absolute()
    return str(path.parents[module.count(".") + (path.stem == "__init__")])
