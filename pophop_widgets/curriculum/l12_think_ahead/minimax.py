"""Lesson 12: minimax by hand on a real position, and pruning a tree of hidden scores."""

from collections.abc import Sequence

from ...pictures.marks import Marks
from ...support.refusal import Refusal
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...widgets.basics import Row, Text, Widget
from ...widgets.board import Board
from ...widgets.controls import Button
from ...widgets.figure import Figure
from .model import FIRST_TREE, PUZZLE, REPLIES, Knowledge, position_after, puzzle_scores, signed
from .pictures import Node, tree_picture


class Minimax(Activity):
    """Its entry holds the moves that are `answered` with blue's best reply, and `chosen`."""

    to_finish = "find blue's replies, and then red's best move"

    def widgets(self) -> Sequence[Widget]:
        self._scores = puzzle_scores()
        self._worst = {move: min(scores.values()) for move, scores in self._scores.items()}
        self._tree, self._told = Figure(self, on_pick=self._pick), Text(style="live")
        self._board = Board(PUZZLE)
        self._board.layout.width = "300px"
        self._board.on_pick(self.guard(self._point_at_tree))
        self._begin()
        again = Row(Button(self, "Start again", self._clear))
        return [self._told, Row(self._tree, self._board, style="row spaced"), again]

    def _point_at_tree(self, _: str) -> None:
        self._begin()
        self.notice.say("Press a square of the tree.", "info")

    def _clear(self) -> None:
        self.save(answered=[], chosen="")
        self._begin()

    def _begin(self) -> None:
        self._told.say(self._next_step(), "good" if self.saved.get("chosen") else "info")
        self._draw([])

    def _next_step(self) -> str:
        if chosen := self.saved.get("chosen"):
            return (
                f"**{chosen}** is sure of {signed(self._worst[chosen])}. It gains less than the "
                "jump at first, but it takes the pad where blue wants to land."
            )
        if len(self.saved.get("answered", [])) == len(REPLIES):
            return "Now be red. Press the **circle** of the move that is best for you."
        return "Be blue. Under each of red's moves, press the reply that is **worst for red**."

    def _pick(self, spot: str) -> None:
        line = spot.split()
        answered = self.saved.get("answered", [])
        if len(line) == 2:
            move, reply = line
            score = self._scores[move][reply]
            if score > self._worst[move]:
                self._told.say(
                    f"{reply} leaves red with {signed(score)}. Blue has a lower one.", "warn"
                )
            else:
                self.save(answered=sorted({*answered, move}))
                self._told.say(f"So {move} is worth {signed(score)}. {self._next_step()}", "good")
        elif line and len(answered) == len(REPLIES):
            if self._worst[spot] < max(self._worst.values()):
                self._told.say(
                    f"{spot} is only sure of {signed(self._worst[spot])}. Red can do better.",
                    "warn",
                )
            else:
                self.save(chosen=spot, done=True)
                self._told.say(self._next_step(), "good")
        else:
            self._told.say(self._next_step(), "info")
        self._draw(line)

    def _draw(self, line: list[str]) -> None:
        self._board.set_position(position_after(*line), Marks((), recent=tuple(line)))
        answered, chosen = self.saved.get("answered", []), self.saved.get("chosen")
        branches = []
        for move, scores in self._scores.items():
            worst = self._worst[move] if move in answered else None
            leaves = tuple(
                Node(
                    signed(score), "chosen" if score == worst else "plain", reply, f"{move} {reply}"
                )
                for reply, score in scores.items()
            )
            branch = Node("?", "hidden", move, move, leaves)
            if worst is not None:
                branch = branch._replace(
                    text=signed(worst), look="chosen" if move == chosen else "plain"
                )
            branches.append(branch)
        root = Node(signed(self._worst[chosen]), "chosen") if chosen else Node("?", "hidden")
        self._tree.draw(tree_picture(root._replace(name=" ", below=tuple(branches))))


class Pruning(Activity):
    """Its entry holds the `tree`, and the leaves turned over as `looks`."""

    to_finish = "prove which move is best"

    def widgets(self) -> Sequence[Widget]:
        self._picture, self._told = Figure(self, on_pick=self._look, scale=1.2), Text(style="live")
        self._step = Button(self, "Let the computer look", self._let_it_look, "main repeat")
        self._draw()
        buttons = Row(self._step, Button(self, "New tree", self._deal))
        return [buttons, self._picture, self._told]

    def _known(self) -> Knowledge:
        return Knowledge(self.saved.get("tree", FIRST_TREE), self.saved.get("looks", []))

    def _deal(self) -> None:
        scores = self.luck.sample(range(1, 20), 9)
        self.save(tree=[scores[:3], scores[3:6], scores[6:]], looks=[])
        self._draw()

    def _let_it_look(self) -> None:
        self._look(self._known().needed[0])

    def _look(self, leaf: str) -> None:
        known, looks = self._known(), self.saved.get("looks", [])
        if leaf in known.needed:
            self.save(looks=[*looks, leaf])
            self.save(done=not self._known().needed)
            self._draw()
        elif leaf not in looks:
            raise Refusal(
                f"No need. Whatever is under {leaf}, move {leaf[0]} cannot beat move {known.best}."
            )

    def _draw(self) -> None:
        known, looks = self._known(), self.saved.get("looks", [])
        proved = self._step.disabled = not known.needed
        branches = []
        for letter, leaves in known.moves.items():
            unseen = Node("✕", "cut") if letter in known.cut else Node("?", "hidden")
            below = tuple(
                (Node(str(score)) if leaf in looks else unseen)._replace(name=leaf)
                for leaf, score in leaves.items()
            )
            branch = Node("?", "hidden", letter, below=below)
            if scores := known.seen[letter]:
                text = f"{'' if letter in known.exact else '≤'}{min(scores)}"
                chosen = proved and letter == known.best
                branch = branch._replace(text=text, look="chosen" if chosen else "plain")
            branches.append(branch)
        root = Node("?", "hidden")
        if known.best:
            sure = known.exact[known.best]
            root = Node(str(sure), "chosen") if proved else Node(f"≥{sure}")
        self._picture.draw(tree_picture(root._replace(below=tuple(branches))))
        self._told.say(self._story(known, looks), "good" if proved else "info")

    def _story(self, known: Knowledge, looks: list[str]) -> str:
        if not looks:
            return "Press any square to see its score."
        letter = looks[-1][0]
        lowest = min(known.seen[letter])
        story = f"{looks[-1]} is {known.moves[letter][looks[-1]]}, so move {letter} is worth "
        story += f"exactly {lowest}." if letter in known.exact else f"{lowest} at most."
        fresh = [cut for cut in known.cut if letter in (cut, known.best)]
        if fresh:
            story += (
                f" Move {known.best} is sure of {known.exact[known.best]}, "
                f"so **prune {' and '.join(fresh)}**."
            )
        if known.needed:
            return story
        return (
            f"{story}\n\n**Move {known.best} is proved best**, in {counted(len(looks), 'look')} "
            "out of 9. Can you do it in fewer on a new tree?"
        )
