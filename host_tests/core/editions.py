"""Every board that the core is tested on, and short ways to set a game up and read it."""

from functools import cache
from pathlib import Path

from core.whole_games import GAMES
from pocketpawn import boards
from pocketpawn_core.game import EVENT_SIZE, PLACES

RED, YELLOW, BLUE, GREEN = range(4)
_FILES = {
    path.stem: path
    for path in [
        *boards.built_in().values(),
        *sorted(Path(__file__).parents[1].glob("boards/*.toml")),
    ]
}
EDITIONS = [*_FILES, "spin-off"]


@cache
def board(edition):
    return boards.load(_FILES[edition])


def recipe(edition):
    """The game's name and its rules dict, as whole_games takes them."""
    if edition == "spin-off":
        return edition, {"spinner": 6}
    return board(edition).game, board(edition).rules


def new_game(edition):
    name, rules = recipe(edition)
    return GAMES[name](rules)


def mask(*seats):
    return sum(1 << seat for seat in seats)


def started(edition, at=0, seats=(RED,), **options):
    """A game in which the first of `seats` is to play, from the space `at`."""
    game = new_game(edition)
    game.start(mask(*seats), seats[0], **options)
    game.state[PLACES + seats[0]] = at
    return game


def legal(game):
    return list(game.actions[: game.legal_actions()])


def events(game):
    starts = range(0, game.events_end, EVENT_SIZE)
    return [tuple(game.events[at : at + EVENT_SIZE]) for at in starts]


def play(game, *actions):
    """Apply the actions, and return the events of the last."""
    for action in actions:
        game.apply(action)
    return events(game)
