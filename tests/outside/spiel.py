"""Any of our games as an OpenSpiel game."""

import random

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from pophop_widgets import PopHop
from pophop_widgets.engine.referee import step_limit
from pophop_widgets.games.checkers.pond import pond_for

Kind = pyspiel.GameType


class SpielGame(pyspiel.Game):
    """Actions are numbers: a move is its place in `names`, and a roll its place in `rolls()`."""

    def __init__(self, start):
        dice = isinstance(start, PopHop)
        self.start, self.limit = start, step_limit(start)
        self.names = list(start.balloons if dice else pond_for(start.board).paths)
        self.numbers = {name: number for number, name in enumerate(self.names)}
        kind = Kind(
            short_name="pophop_widgets",
            long_name=type(start).__name__,
            dynamics=Kind.Dynamics.SEQUENTIAL,
            chance_mode=Kind.ChanceMode.EXPLICIT_STOCHASTIC
            if dice
            else Kind.ChanceMode.DETERMINISTIC,
            information=Kind.Information.PERFECT_INFORMATION,
            utility=Kind.Utility.ZERO_SUM,
            reward_model=Kind.RewardModel.TERMINAL,
            max_num_players=start.players,
            min_num_players=start.players,
            provides_information_state_string=False,
            provides_information_state_tensor=False,
            provides_observation_string=False,
            provides_observation_tensor=False,
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=len(self.names),
            max_chance_outcomes=3 * len(start.rules.action_faces) if dice else 0,
            num_players=start.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=self.limit,
        )
        super().__init__(kind, info, {})

    def new_initial_state(self):
        return SpielState(self)


class Shared:
    """OpenSpiel clones a state by deep copy, which an immutable position has no need of."""

    def __init__(self, value):
        self.value = value

    def __deepcopy__(self, memo):
        return self


class SpielState(pyspiel.State):
    def __init__(self, game):
        super().__init__(game)
        self.held, self.steps_left = Shared(game.start), game.limit

    @property
    def position(self):
        return self.held.value

    def is_terminal(self):
        return not (self.steps_left and (self.position.rolls() or self.position.moves()))

    def current_player(self):
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        return pyspiel.PlayerId.CHANCE if self.position.rolls() else self.position.player

    def chance_outcomes(self):
        rolls = self.position.rolls()
        return [(number, 1 / len(rolls)) for number in range(len(rolls))]

    def _legal_actions(self, player):
        return sorted(map(self.get_game().numbers.get, self.position.moves()))

    def _action_to_string(self, player, action):
        if player == pyspiel.PlayerId.CHANCE:
            return f"{action}: {self.position.rolls()[action]}"
        return self.get_game().names[action]

    def _apply_action(self, action):
        steps = self.position.rolls() or self.get_game().names
        self.held = Shared(self.position.play(steps[action]))
        self.steps_left -= 1

    def returns(self):
        seats, winner = self.position.players, self.position.winner
        if winner is None:
            return [0.0] * seats
        return [1.0 if seat == winner else -1 / (seats - 1) for seat in range(seats)]

    def __str__(self):
        return str(self.position)


def mcts_bot(simulations):
    """OpenSpiel's Python MCTS, with one random playout a simulation, as one of our bots."""

    def open_spiel_mcts(position):
        game, dice = SpielGame(position), np.random.RandomState(random.getrandbits(32))
        playout = mcts.RandomRolloutEvaluator(1, dice)
        bot = mcts.MCTSBot(game, 2, simulations, playout, random_state=dice)
        return game.names[bot.step(game.new_initial_state())]

    return open_spiel_mcts
