"""Trains the star player's weights: TD(0) on games against one racer and against three.

Star's weight for a position, squashed, is its prospect: from -1 for a sure loss to 1 for a sure
win. Each of its moves pulls the prospect after its last move towards the new one. Everything is in
integers, so a seed gives the same bytes on every computer.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from pocketpawn_core.raisins import LINE, TRACKS, Raisins
from pocketpawn_core.raisins_star import COUNT_PAGES, RIVALS

from .track import NO_MOVE, Track
from .weights import weight_count

Integers = NDArray[np.int64]
Flags = NDArray[np.bool_]

_DUELS, _CROWDS = 800, 200  # games played side by side, against one racer and against three
_ONE = 1 << 24  # in fixed point
_WINS = 1 << 40
_FIRST_STEP, _LAST_STEP = 4000, 40  # the share of an error that a weight takes, in 65,536ths
_DOUBT = 3  # a weight seen fewer times than this in one round of all the games moves less
_STRAYS = 32  # one racer's move in so many is picked by lot, so that star meets other play too
_LONGEST = 500  # rounds, after which a game is given up


def train(game: Raisins, games: int, seed: int, progress: Callable[[int, int], None]) -> bytes:
    track = Track(game)
    weights = np.zeros(weight_count(game), np.int64)
    groups = _groups(track)
    bits = np.random.PCG64(seed)  # its raw stream is the same in every NumPy
    lessons = [_Lesson(Games(track, bits, 1, _DUELS)), _Lesson(Games(track, bits, RIVALS, _CROWDS))]
    done = 0
    while done < games:
        step = _FIRST_STEP + (_LAST_STEP - _FIRST_STEP) * done // games
        entries, changes = np.concatenate([each.play(weights, step) for each in lessons], axis=1)
        _learn(weights, groups, entries, changes)
        done = sum(each.done for each in lessons)
        progress(done, games)
    return _to_bytes(weights.reshape(-1, track.size**2))


class _Lesson:
    """What games with one number of players have to teach."""

    def __init__(self, games: "Games") -> None:
        self.done = 0
        self._games = games
        self._last = games.entries(games.places, games.notch, games.colours)
        self._handicap = 0  # the same lead wins less often against more rivals

    def play(self, weights: Integers, step: int) -> Integers:
        """Play a round. Gives a row of entries, and a row of the changes asked of them."""
        games, last = self._games, self._last
        entries, won, lost = games.play_round(weights)
        target = np.where(lost, -_ONE, np.where(won, _ONE, self._prospect(weights, entries)))
        change = (target - self._prospect(weights, last)) * (games.rounds > 1) * step // 65536
        if len(last) > 1:
            self._handicap -= int(change.sum()) // len(change)
            change //= 2  # it is asked of every rival's entries
        over = won | lost | (games.rounds == _LONGEST)
        games.start(over)
        self.done += int(over.sum())
        self._last = entries
        return np.stack([last.ravel(), np.broadcast_to(change, last.shape).ravel()])

    def _prospect(self, weights: Integers, entries: Integers) -> Integers:
        """Close to tanh. A plain sum would spend the weights on levelling off near a sure win."""
        eighths = 4 if len(entries) == 1 else 3
        lead = np.clip(
            _weigh(weights, entries) * eighths // 8 - self._handicap, -3 * _ONE, 3 * _ONE
        )
        square = lead * lead // _ONE
        prospect: Integers = lead * (27 * _ONE + square) // (27 * _ONE + 9 * square)
        return prospect


def _weigh(weights: Integers, entries: Integers) -> Integers:
    """As Star.weigh() does."""
    leads = weights[entries].sum(axis=1)
    worth: Integers = leads.sum(axis=0) + leads.min(axis=0)
    return worth


def _to_bytes(pages: Integers) -> bytes:
    """Every position takes as many entries from each half, so shifting a half changes no choice."""
    halves = [half - half.min() for half in np.split(pages, [COUNT_PAGES])]
    weights = np.concatenate(halves)
    widest = max(int(weights.max()), 1)
    return bytes(((weights * 255 + widest // 2) // widest).astype(np.uint8))


def _groups(track: Track) -> list[Integers]:
    """Ways of numbering the entries. Entries with one number share a weight.

    Entries that each learn alone are too noisy: most are seldom seen.
    """
    pages = COUNT_PAGES + len(track.faces) * RIVALS
    page, own, other = np.indices((pages, track.size, track.size))
    counts = page < COUNT_PAGES
    view, rival = np.divmod(np.maximum(page - COUNT_PAGES, 0), RIVALS)
    kind = np.where(counts, page, COUNT_PAGES + track.faces[view] * RIVALS + rival)
    spaces = (own * ~counts, other * ~counts)  # a pair says nothing on the pages for counts
    keys = [(kind, own), (kind, other), (kind, *spaces)]
    columns = [np.stack(key).reshape(len(key), -1) for key in keys]
    return [np.unique(column, axis=1, return_inverse=True)[1].ravel() for column in columns]


def _learn(weights: Integers, groups: list[Integers], entries: Integers, changes: Integers) -> None:
    """Move each weight by the mean change asked of it, so that common ones do not overshoot."""
    for group in groups:
        shared, count = group[entries], group.max() + 1
        # bincount adds in floats, which is exact for integers of this size.
        asked = np.bincount(shared, changes, count).astype(np.int64)
        hits = np.bincount(shared, minlength=count) + _DOUBT
        weights += ((asked + hits // 2) // hits)[group]


class Games:
    """Many games of star, who is player 0 and red, against racers. A game is the last axis."""

    def __init__(self, track: Track, bits: np.random.PCG64, rivals: int, games: int) -> None:
        self._track = track
        self._bits = bits
        self.places = np.zeros((1 + rivals, TRACKS, games), np.int64)
        self.notch = np.zeros(games, np.int64)
        self.rounds = np.zeros(games, np.int64)
        # By player. A lone rival has each of the other colours in a third of the games.
        self.colours = np.indices((1 + rivals, games))[0]
        self.colours[1:] += np.arange(games) % (1 + RIVALS - rivals)
        self.start(np.ones(games, bool))

    def start(self, which: Flags) -> None:
        self.places[..., which] = LINE
        self.rounds[which] = 0
        self.notch[which] = self._below(self._track.notches, int(which.sum()))

    def play_round(self, weights: Integers) -> tuple[Integers, Flags, Flags]:
        """The racers move, then star. Gives its entries, and whether it or a racer is home."""
        track, games = self._track, len(self.notch)
        for player in range(1, len(self.places)):
            game, places, notch = self.choices(player, self._below(track.spins, games))
            views = _views(notch, self.colours[player, game])
            worth = track.scores.take(views * track.size + places[player]).sum(axis=0)
            self._pick(game, places, notch, worth * (self._below(_STRAYS, games) > 0)[game])
        game, places, notch = self.choices(0, self._below(track.spins, games))
        entries = self.entries(places, notch, self.colours.take(game, axis=1))
        wins = (places[0] == track.stage).all(axis=0)
        best = self._pick(game, places, notch, _weigh(weights, entries) + wins * _WINS)
        self.rounds += 1
        lost = np.any((self.places[1:] == track.stage).all(axis=1), axis=0)
        return entries.take(best, axis=2), wins[best], lost

    def choices(self, player: int, spin: Integers) -> tuple[Integers, Integers, Integers]:
        """Every position that a spin can lead to: its game, everyone's spaces and the notch."""
        track = self._track
        rests = track.moves[_views(self.notch, self.colours[player]), spin, self.places[player]]
        moved, mover, which = np.nonzero(rests != NO_MOVE)
        turn = track.turns[self.notch, spin]
        has_no_move = np.bincount(mover, minlength=len(spin)) == 0
        stays = np.flatnonzero((turn != NO_MOVE) | has_no_move)
        game = np.concatenate([mover, stays])
        places = self.places.take(game, axis=2)
        at, rest = (moved, np.arange(len(mover))), rests[moved, mover, which]
        for number, spaces in enumerate(places):
            spaces[at] = rest if number == player else track.bumped[rest, spaces[at]]
        turned = np.where(turn == NO_MOVE, self.notch, turn)
        return game, places, np.concatenate([self.notch[mover], turned[stays]])

    def entries(self, places: Integers, notch: Integers, colours: Integers) -> Integers:
        """The places among the weights that Star.weigh() looks up, by rival."""
        size = self._track.size
        pair = places[0] * size + places[1:]
        # A win has no page, and needs none.
        on_stage = (places == self._track.stage).sum(axis=1, keepdims=True) % TRACKS
        counts = on_stage[0] * TRACKS + on_stage[1:]
        pages = COUNT_PAGES + _views(notch, colours[0]) * RIVALS + colours[1:, None] - 1
        return np.concatenate([counts * size**2 + pair, pages * size**2 + pair], axis=1)

    def _pick(self, game: Integers, places: Integers, notch: Integers, worth: Integers) -> Integers:
        """Make each game's best choice, and give its number."""
        # A lot breaks ties, and the choice's own number rides in the lowest bits.
        ranked = (worth << 4 | self._below(16, len(game))) << 16 | np.arange(len(game))
        best = np.full(len(self.notch), np.iinfo(np.int64).min)
        np.maximum.at(best, game, ranked)
        best &= 0xFFFF
        self.places, self.notch = places.take(best, axis=2), notch[best]
        return best

    def _below(self, limit: int, count: int) -> Integers:
        return (self._bits.random_raw(count) >> np.uint64(32)).astype(np.int64) * limit >> 32


def _views(notch: Integers, colour: Integers) -> Integers:
    """Each track's view, for a player of this colour."""
    return notch * TRACKS + (np.arange(TRACKS)[:, None] - colour) % TRACKS
