"""The three games of docs/own-game.md, taken from the page itself."""

import re

from tests.test_examples import BLOCK, ROOT

PAGE = (ROOT / "docs" / "own-game.md").read_text(encoding="utf-8")
SOURCE = re.sub(
    r"(?m)^(play|print)\(.*$", "", "".join(b for b in BLOCK.findall(PAGE) if "class " in b)
)

_names = {"__name__": __name__}
exec(SOURCE, _names)
TicTacToe, Race, Pig = _names["TicTacToe"], _names["Race"], _names["Pig"]
