"""The whole table: the board, the dice and the turns of people and bots."""

from collections import deque
from collections.abc import Sequence
from html import escape
from typing import Any

from traitlets import Any as AnyTrait
from traitlets import Bunch, observe, validate

from ..engine.game import Bot, Game
from ..engine.game_checks import check_position, doubt_about_winning, try_out
from ..engine.narration import status
from ..engine.record import Record
from ..engine.referee import BotError, seeded_dice
from ..pictures.boards import next_squares
from ..pictures.frogs import FROGS, line_up
from ..pictures.marks import Marks
from ..strategy.bots import medium_bot
from ..support.refusal import Refusal
from ..support.words import listed
from . import scoreboard
from .basics import Column, Row, Text, is_shown, set_class, set_shown
from .board import Board
from .coaching import Coaching
from .controls import Button
from .figure import Figure
from .friend import FriendSwitch
from .match import Match
from .move_buttons import MoveButtons
from .panel import Panel, Script
from .picking import after_press, move_made
from .printout import Printout
from .replay import Replay
from .seats import Seat, seat_players, with_player
from .table_dice import TableDice
from .toolbar import Toolbar

BOT_TURN_SECONDS = 1.0
BOT_ROUND_SECONDS = 2.8  # all the bots together, however many there are
MOST_SHELVED = 20


def play(game: Game, *players: str | Bot, seed: int | None = None) -> "Table":
    """A table to play at. A player is a name or a bot; seats left over get medium_bot."""
    return Table(game, *players, seed=seed)


class Table(Panel):
    game: Any = AnyTrait(help="The position now. Setting it starts a game from there.")

    def __init__(self, game: Game, *players: str | Bot, seed: int | None = None) -> None:
        seats = seat_players(_checked(game), players)
        luck = seeded_dice(seed)
        super().__init__("table")
        self._luck = lambda: luck.getrandbits(48)
        self.match = Match(game, seats, self._luck())
        self._first_seats = seats  # so that a saved game finds these bots, whoever has sat since
        self._first_game = game  # and these rules, whatever has been played since
        self._shelf: deque[Match] = deque(maxlen=MOST_SHELVED)  # put away by New game and Load
        self._seats_announced = seats
        self._held: tuple[str, ...] = ()  # the squares pressed so far for a move
        self._hinted: dict[str, str] = {}
        self._stuck: Bot | None = None  # the bot that has just gone wrong
        self._build()
        self._warn(doubt_about_winning(game))
        self._resume()

    def _build(self) -> None:
        self.board = Board(self.match.game, buttons=False)
        self.board.on_pick(self.guard(self.pick))
        self._dice = TableDice(self, self.roll)
        self._roll = Button(self, "Roll", self.roll, "main follow")
        self._moves = MoveButtons(self, self._make_move)
        self._throw = Row(self._dice, self._roll, self._moves, style="row throw follow")
        self._frogs = Figure(self, on_pick=self._choose_frog)
        self._rescue = Row(
            Button(self, "Ask it again", self._carry_on_playing),
            Button(self, "Let Medium bot take over", self._replace_bot),
        )
        self._play_on = Button(self, "Play on", self._lift_limit)
        self._look_back = Button(self, "Replay", self._open_replay)
        self._prompt = Text(style="prompt live")
        self._seats = Text()
        self._log = Text(style="log scroll")
        self._heard = Text(style="live unseen")
        self._printout = Printout()
        self.coaching = Coaching(self._point_at)
        news = self.coaching, self._seats, self._printout, self._log
        self._friend = FriendSwitch(self, self.match.seats, self._reseat)
        self.toolbar = Toolbar(
            self,
            self.coaching,
            self._friend,
            news,
            match=lambda: self.match,
            undo=self.undo,
            new_game=self.new_game,
            load=self.load,
        )
        self._side = Column(
            *(self._prompt, self._heard, self._throw, self._frogs, self.notice, self._rescue),
            *(self._play_on, self._look_back, *news, self.toolbar.drawer, self.toolbar),
            style="side",
        )
        self.board.add_class("ph-follow")
        self._seating = Row(self.board, self._side, style="seating")
        self._cover = Column(style="hidden")
        self.hold(self._cover, self._seating, notice=False)

    def cover(self, *panels: Panel) -> None:
        """Show these in place of the game, until it is called with none or another game begins."""
        self._cover.fill(*panels)
        set_shown(self._cover, bool(panels))
        set_shown(self._seating, not panels)

    @property
    def record(self) -> Record:
        """The game so far."""
        return self.match.record

    def roll(self) -> None:
        """Roll for the person whose turn it is."""
        self._check_person_is_due()
        if not self.match.game.rolls():
            on_board = any(self.board.presses.values())
            raise Refusal("Pick a square on the board first." if on_board else "Pick a move first.")
        self._throw_dice()
        self._carry_on_playing()

    def pick(self, square: str) -> None:
        """Press a square for the person whose turn it is."""
        self._check_person_is_due()
        if self.match.game.rolls():
            raise Refusal("Roll the dice first.")
        self._held = after_press(self.match.game, self.board.presses, self._held, square)
        move = move_made(self.board.presses, self._held)
        if move is None:
            self._refresh()
        else:
            self._held = ()
            self._make_move(move)

    def _make_move(self, move: str) -> None:
        self._check_person_is_due()
        match, seat = self.match, self.match.game.player
        match.play(move)
        match.friend_played |= match.seats[seat].is_friend
        try:
            # Whoever has just chosen "roll" should not have to press Roll as well.
            if not match.over and match.game.rolls() and match.game.player == seat:
                self._throw_dice()
        finally:
            self._carry_on_playing()

    def _check_person_is_due(self) -> None:
        if self.match.over:
            raise Refusal("This game is over. Press New game to play again.")
        if self.match.seat.bot and self._stuck:
            raise Refusal(f"{self.match.seat.name} is stuck. Pick one of the buttons below.")
        if self.match.seat.bot:
            raise Refusal(f"Wait a moment: {self.match.seat.name} is playing.")

    def undo(self) -> None:
        """Go back to before a person's last move. The dice will fall as they did."""
        choice = self.match.undo_point()
        if self._shelf and (choice is None or choice < self.match.steps_loaded):
            self.match = self._shelf.pop()
        else:
            self.match.undo()
        self._resume()

    def new_game(self) -> None:
        self.begin(self.match.positions[0], self.match.seats)

    def begin(self, game: Game, seats: Sequence[Seat]) -> None:
        self._sit_down(Match(game, seats, self._luck()))

    def load(self, saved: bytes) -> None:
        known = self._first_seats + self.match.seats
        self._sit_down(self.match.load(saved, self._luck(), known, self._first_game))

    def _sit_down(self, match: Match) -> None:
        news = []
        if match.missing_bots:
            absent = listed(match.missing_bots, "and")
            news.append(f"Medium bot plays in place of {absent}, which this table does not have.")
        if self.match.undo_point() is not None:
            self._shelf.append(self.match)
            if not self.match.over:
                news.append("Undo brings your last game back.")
        self.notice.quote(" ".join(news), "info" if news else "")
        self.match = match
        self.cover()
        self._resume()

    def _resume(self) -> None:
        """Carry on from a position that the last step on show did not lead to."""
        self._held = ()
        self._printout.clear()
        self._moves.offer([], Marks())
        self._carry_on_playing()

    def _choose_frog(self, index: str) -> None:
        self.match.give_frog(int(index))
        self._refresh()

    def _reseat(self, seats: list[Seat]) -> None:
        """A game in progress carries on. A finished one stays with those who played it."""
        if self.match.over:
            self.begin(self.match.positions[0], seats)
        else:
            self.match.seats = seats
            self._resume()

    def _replace_bot(self) -> None:
        self.match.seats = with_player(self.match.seats, self.match.game.player, medium_bot)
        self._carry_on_playing()

    def _lift_limit(self) -> None:
        self.match.play_on()
        self._carry_on_playing()

    def _throw_dice(self) -> None:
        self.match.roll()
        self._dice.follow(self.match, tumble=True)

    def _carry_on_playing(self) -> None:
        for index, seat in enumerate(self.match.seats):
            if seat.bot is self._stuck and (mended := seat.newest_bot()):
                self.match.seats = with_player(self.match.seats, index, mended)
        self._stuck = None
        self.start(self._bots_play())

    def _bots_play(self) -> Script:
        self._refresh()
        news = self.notice.value
        while not self.match.over and (bot := self.match.seat.bot):
            yield self._pause()
            try:
                if self.match.game.rolls():
                    self._throw_dice()
                else:
                    with self._printout.listening(self.match.seat.name):
                        self.match.let_bot_move(bot)
            except Refusal as error:
                self._stuck = bot
                self._refresh()
                kept = " The game is kept while you mend it." * isinstance(error, BotError)
                self._warn(f"{error}{kept}")
                return
            if self.notice.value != news:  # "Wait a moment" is out of date now
                self.notice.say("")
            self._refresh()

    def _warn(self, words: str) -> None:
        self.notice.quote(words, "warn" if words else "")

    def _pause(self) -> float:
        """The wait before a bot's step: long enough to follow, and shorter with more bots."""
        match, game = self.match, self.match.game
        if not self.animate:
            return 0
        playing = [seat for i, seat in enumerate(match.seats) if not status(game, i).is_out]
        bots = max(1, sum(1 for seat in playing if seat.bot))
        turn = min(BOT_TURN_SECONDS, BOT_ROUND_SECONDS / bots)
        if bots == len(playing) and match.last_roll():  # such a game is long, and only watched
            turn /= 4
        before = match.positions[-2:][0]
        goes_on = before is not game and before.player == game.player and not before.rolls()
        return turn / (4 if goes_on else 2)

    def _refresh(self) -> None:
        match, game, board = self.match, self.match.game, self.board
        if game is not self.game:
            self._held, self._hinted = (), {}
            kind, before = type(game), type(match.positions[-2:][0])
            if kind is not before and kind.__name__ == before.__name__:
                again = f"{kind.__name__} has been defined again, so its new rules now apply."
                self.notice.quote(again, "info")
        person = not match.over and not match.seat.bot
        marks = self._marks(person)
        board.set_position(game, marks)

        self._prompt.show_html(self._headline(marks.held))
        set_class(self._prompt, "won", game.winner is not None)
        self._seats.show_html(scoreboard.seats(match, board.picture))
        lines = scoreboard.latest(match)
        self._log.show_html("".join(f"<p>{escape(line)}</p>" for line in lines))
        self._heard.quote("".join(lines[-1:]))

        self._offer_steps(person, marks)
        set_shown(self._rescue, bool(self._stuck))
        has_dice = match.last_roll() is not None
        self._look_back.description = "Replay: luck or skill?" if has_dice else "Replay the game"
        set_shown(self._play_on, match.at_limit)
        set_shown(
            self._look_back, match.over and bool(match.steps) and not scoreboard.is_solitaire(match)
        )
        self.toolbar.refresh(can_undo=bool(self._shelf) or match.undo_point() is not None)
        self._friend.follow(match)
        self.coaching.follow(match)
        self._announce()

    def _marks(self, person: bool) -> Marks:
        held = self._held[-1] if self._held else None
        targets = next_squares(self.board.presses, self._held) if held else None if person else ()
        frogs = tuple(seat.frog % len(FROGS) for seat in self.match.seats)
        return Marks(targets, held, scoreboard.last_moves(self.match), self._hinted, frogs)

    def _headline(self, held: str | None) -> str:
        board = self.board
        return scoreboard.prompt(self.match, board.picture, board.presses, held, bool(self._stuck))

    def _offer_steps(self, person: bool, marks: Marks) -> None:
        """The dice, Roll, a button for each move that needs one, and the frogs to choose from."""
        match, board = self.match, self.board
        if person:
            self._moves.offer([move for move, on in board.presses.items() if not on], marks)
        else:
            self._moves.wait()
        self._dice.follow(match)
        picks_frog = person and bool(board.picture and board.picture.offers_frogs)
        if picks_frog:
            self._frogs.draw(line_up(match.seat.frog))
        self._roll.disabled = not (person and match.game.rolls())
        set_class(self._roll, "next", not self._roll.disabled)
        set_class(board, "next", person and any(board.presses.values()))
        set_shown(self._frogs, picks_frog)
        set_shown(self._roll, is_shown(self._dice) and not is_shown(self._moves))
        has_steps = is_shown(self._dice) or is_shown(self._moves)
        set_shown(self._throw, has_steps and not picks_frog and not match.over)

    def _announce(self) -> None:
        """Tell the observers of `game`, also of a new game or new seats at an equal position."""
        old, game, seats = self.game, self.match.game, self.match.seats
        is_news = old is not game or seats != self._seats_announced
        self._seats_announced, self.game = seats, game
        if is_news and old == game:  # traitlets keeps quiet
            self.notify_change(Bunch(name="game", old=old, new=game, owner=self, type="change"))

    def _point_at(self, move: str) -> None:
        """Tag a hint's squares, or its button."""
        squares = self.board.presses[move]
        self._hinted = dict.fromkeys(squares, "from")
        self._hinted |= {squares[-1]: "here"} if squares else {str(move): "hint"}
        self._refresh()

    def _open_replay(self) -> None:
        seats = self.match.seats
        replay = Replay(
            self.record,
            [seat.name for seat in seats],
            seat=next((index for index, seat in enumerate(seats) if not seat.bot), 0),
            frogs=tuple(seat.frog for seat in seats),
            on_close=self.cover,
        )
        self.cover(replay)

    @validate("game")
    def _check_game(self, proposal: Any) -> Game:
        return _checked(proposal.value)

    @observe("game")
    def _game_set(self, change: Any) -> None:
        if change.new is not self.match.game:
            self.begin(change.new, self.match.reseat(change.new))

    @observe("animate")
    def _animate_set(self, change: Any) -> None:
        self.board.animate = change.new
        set_class(self, "calm", not change.new)
        self.toolbar.refresh()


def _checked(game: Game) -> Game:
    check_position(game)
    try_out(game)
    return game
