"""Trains the star player's table: TD(0) on two-player games against itself and against racer.

The sum of a position's table entries is the lead of the player who has just moved,
from -1 for a sure loss to 1 for a sure win. Each move pulls the lead before it towards minus the
lead after it. Everything is in integers, so a seed gives the same bytes on every computer.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from pocketpawn_core.raisins import LINE, TRACKS, Raisins
from pocketpawn_core.star import COUNT_PAGES, RIVALS

from .tables import table_size
from .track import NO_MOVE, Track

Integers = NDArray[np.int64]

_AT_ONCE = 1024  # games played side by side
_ONE = 1 << 24  # in fixed point
_WINS = 1 << 40
_FIRST_STEP, _LAST_STEP = 800, 16  # the share of an error that an entry takes, in 65,536ths
_DOUBT = 3  # an entry seen fewer times than this in one turn of all the games moves less
_AGAINST_RACER = 500  # of those games
_EXPLORES = 32  # one move in so many is picked by lot
_LONGEST = 1000  # turns, after which a game is given up


def train(game: Raisins, games: int, seed: int, progress: Callable[[int, int], None]) -> bytes:
    track = Track(game)
    # Racer's positions get a second table, which judges them but does not pick its moves.
    size = table_size(game)
    table = np.zeros(2 * size, np.int64)
    pages = table.reshape(2, -1, track.size, track.size)
    racer = np.zeros_like(pages[0])
    racer[COUNT_PAGES:] = track.scores.repeat(RIVALS, axis=0)[:, :, None]
    groups = _groups(track)
    numbers = np.arange(_AT_ONCE)
    play = SelfPlay(track, seed)
    last = np.zeros((2 * TRACKS, _AT_ONCE), np.int64)
    done = 0
    while done < games:
        races = (numbers < _AGAINST_RACER) & ((numbers + play.turns) % 2 == 0)
        entries, won, explored = play.move(np.concatenate([pages[0], racer]).ravel(), races * size)
        target = np.where(won, -_ONE, -table[entries].sum(axis=0))
        error = target - table[last].sum(axis=0)
        error[explored | (play.turns == 1)] = 0
        step = _FIRST_STEP + (_LAST_STEP - _FIRST_STEP) * done // games
        _learn(table, groups, last, error * step // 65536)
        last = entries
        over = won | (play.turns == _LONGEST)
        play.start(over)
        done += int(over.sum())
        progress(done, games)
    return _to_bytes(pages[0])


def _to_bytes(pages: Integers) -> bytes:
    """Every position takes as many entries from each half, so shifting a half changes no choice."""
    halves = [half - half.min() for half in np.split(pages, [COUNT_PAGES])]
    table = np.concatenate(halves)
    widest = max(int(table.max()), 1)
    return bytes(((table * 255 + widest // 2) // widest).astype(np.uint8))


def _groups(track: Track) -> list[Integers]:
    """Ways of numbering the entries of both tables. Entries with one number share a weight.

    Entries that each learn alone are too noisy: most are seldom seen.
    """
    pages = COUNT_PAGES + len(track.faces) * RIVALS
    half, page, own, other = np.indices((2, pages, track.size, track.size))
    counts = page < COUNT_PAGES
    view, rival = np.divmod(np.maximum(page - COUNT_PAGES, 0), RIVALS)
    kind = np.where(counts, page, COUNT_PAGES + track.faces[view] * RIVALS + rival)
    spaces = (own * ~counts, other * ~counts)  # these say nothing on the pages for counts
    keys = [(kind, own), (kind, other), (kind, *spaces), (counts, *spaces)]
    keys += [(page, space) for space in spaces]
    columns = [np.stack([half, *key]).reshape(len(key) + 1, -1) for key in keys]
    return [np.unique(column, axis=1, return_inverse=True)[1].ravel() for column in columns]


def _learn(table: Integers, groups: list[Integers], entries: Integers, changes: Integers) -> None:
    """Move each weight by the mean change asked of it, so that common ones do not overshoot."""
    spread = np.broadcast_to(changes, entries.shape).ravel()
    for group in groups:
        weights, count = group[entries.ravel()], group.max() + 1
        # bincount adds in floats, which is exact for integers of this size.
        asked = np.bincount(weights, spread, count).astype(np.int64)
        hits = np.bincount(weights, minlength=count) + _DOUBT
        table += ((asked + hits // 2) // hits)[group]


class SelfPlay:
    """Many two-player games, each seen from its mover's side. A game is the last axis."""

    def __init__(self, track: Track, seed: int, games: int = _AT_ONCE) -> None:
        self._track = track
        self._bits = np.random.PCG64(seed)  # its raw stream is the same in every NumPy
        self._games = np.arange(games)
        self.own = np.zeros((TRACKS, games), np.int64)
        self.other = np.zeros((TRACKS, games), np.int64)
        self.notch = np.zeros(games, np.int64)
        self.rival = np.zeros(games, np.int64)
        self.turns = np.zeros(games, np.int64)
        self.start(np.ones(games, bool))

    def start(self, which: NDArray[np.bool_]) -> None:
        self.own[:, which] = self.other[:, which] = LINE
        self.turns[which] = 0
        self.notch[which] = self._below(self._track.notches, int(which.sum()))
        self.rival[which] = self._below(RIVALS, int(which.sum()))

    def move(
        self, table: Integers, offsets: Integers
    ) -> tuple[Integers, NDArray[np.bool_], NDArray[np.bool_]]:
        """Play a turn of each game. Gives the entries that it led to, the wins and the lots."""
        games = len(self._games)
        game, own, other, notch = self.choices(self._below(self._track.spins, games))
        entries = self.entries(own, other, notch, self.rival[game]) + offsets[game]
        wins = (own == self._track.stage).all(axis=0)
        explored = self._below(_EXPLORES, games) == 0
        worth = np.where(explored[game], 0, table[entries].sum(axis=0)) + wins * _WINS
        # A lot breaks ties, and the choice's own number rides in the lowest bits.
        ranked = (worth << 4 | self._below(16, len(game))) << 16 | np.arange(len(game))
        best = np.full(games, np.iinfo(np.int64).min)
        np.maximum.at(best, game, ranked)
        best &= 0xFFFF
        turned = (np.arange(TRACKS)[:, None] + self.rival + 1) % TRACKS
        self.own, self.other = other[turned, best], own[turned, best]
        self.notch = notch[best]
        self.rival = RIVALS - 1 - self.rival
        self.turns += 1
        return entries[:, best], wins[best], explored & ~wins[best]

    def choices(self, spin: Integers) -> tuple[Integers, Integers, Integers, Integers]:
        """Every position that a spin can lead to: its game, both sides' spaces and the notch."""
        track = self._track
        views = self.notch * TRACKS + np.arange(TRACKS)[:, None]
        rests = track.moves[views, spin, self.own]
        moved, mover, which = np.nonzero(rests != NO_MOVE)
        turn = track.turns[self.notch, spin]
        has_no_move = np.bincount(mover, minlength=len(spin)) == 0
        stays = np.flatnonzero((turn != NO_MOVE) | has_no_move)
        game = np.concatenate([mover, stays])
        own, other = self.own.take(game, axis=1), self.other.take(game, axis=1)
        at, rest = (moved, np.arange(len(mover))), rests[moved, mover, which]
        own[at], other[at] = rest, track.bumped[rest, other[at]]
        turned = np.where(turn == NO_MOVE, self.notch, turn)
        return game, own, other, np.concatenate([self.notch[mover], turned[stays]])

    def entries(self, own: Integers, other: Integers, notch: Integers, rival: Integers) -> Integers:
        """The places in the table that Star.weigh() looks up."""
        size, stage = self._track.size, self._track.stage
        pair = own * size + other
        # A win has no page, and needs none.
        counts = (own == stage).sum(axis=0) % TRACKS * TRACKS + (other == stage).sum(axis=0)
        views = notch * TRACKS + np.arange(TRACKS)[:, None]
        pages = COUNT_PAGES + views * RIVALS + rival
        return np.concatenate([counts * size**2 + pair, pages * size**2 + pair])

    def _below(self, limit: int, count: int) -> Integers:
        return (self._bits.random_raw(count) >> np.uint64(32)).astype(np.int64) * limit >> 32
