"""How long a turn takes on the handheld: at the normal pace, with no time for thinking.

Each game's spec has the lengths of its beats. A test holds them to the simulator's clock.
"""

from pocketpawn_core.game import EVENT_SIZE, HOP, NOBODY, Game
from pocketpawn_firmware.play.acting import HOP_MS
from pocketpawn_firmware.play.turns import DRAWN_MS, REST_MS

from ..games.board import Board
from ..games.registry import GAMES
from .simulation import Plan, Player, choice, matches

_TURNS, _TURNS_WITH_BOTS = 5000, 500  # that the mean is taken over


def seconds_a_turn(board: Board, players: list[Player]) -> float:
    ms = turns = 0
    enough = _TURNS_WITH_BOTS if players[0].bot else _TURNS
    for match, bots in matches(Plan(board, players, enough, 1), range(enough)):
        game = match.game
        while game.winner() == NOBODY and turns < enough:
            by_chance = game.waits_for_chance()
            game.apply(match.chance.draw() if by_chance else choice(game, bots))
            ms += action_ms(board, game, by_chance)
            turns += game.turn_ended
        if turns == enough:
            break
    return ms / turns / 1000


def action_ms(board: Board, game: Game, by_chance: bool) -> int:
    """For the action that the game has just played."""
    spec = GAMES[board.game]
    ms = (spec.draw_ms + DRAWN_MS) * by_chance + REST_MS * bool(game.events_end)
    for at in range(0, game.events_end, EVENT_SIZE):
        kind, _, space, end = game.events[at : at + EVENT_SIZE]
        ms += spec.event_ms.get(kind, 0)
        while kind == HOP and space != end:
            space = game.next_space(space, end)
            ms += HOP_MS
    return ms
