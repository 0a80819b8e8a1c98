"""The built-in Raisins board in plain terms, to check the core's tables against."""

from core.editions import BLUE, RED, mask, new_game
from pocketpawn_core.game import PLACES, SEATS
from pocketpawn_core.raisins import MOST_SPACES, MOVE, NOTCH

# The core's numbers for each route's spaces, by their steps from the line. Step 11 is the gate.
LEFT = [*range(8), 8, 9, 10, 11]
RIGHT = [*range(8), 12, 13, 14, 15]
SPACES = sorted(set(LEFT[:11] + RIGHT[:11]))


def gate_colour(notch, track, route):
    return (track - notch + 1 + (route is RIGHT)) % 4


def move(track, end):
    return MOVE + track * MOST_SPACES + end


def piece(track, seat):
    return track * SEATS + seat


def spun(spin, places, notch=1, seats=(RED, BLUE), edition="raisins-conga", **options):
    """A game in which the first of `seats` has spun. `places` is keyed by (track, seat)."""
    game = new_game(edition)
    game.start(mask(*seats), seats[0], **options)
    game.state[NOTCH] = notch
    for (track, seat), space in places.items():
        game.state[PLACES + piece(track, seat)] = space
    game.apply(spin)
    return game
