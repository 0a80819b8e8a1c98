"""Whole games on the core, with the real deck or spinner.

Games are played in batches, each seeded by its number, and only whole-number tallies are added up.
So the result depends on neither the number of cores nor the order in which they finish.
"""

import hashlib
import os
import signal
from collections import Counter, deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context

import numpy as np

from pocketpawn_core.bots import Bot
from pocketpawn_core.chance import Generator
from pocketpawn_core.game import NOBODY, PASS, PLACES, TURN, WINNER
from pocketpawn_core.match import Match

from ..errors import Problem
from ..games.board import Board
from ..games.registry import GAMES
from .summary import Floats, Summary

MOST_TURNS = 100_000
_BATCH, _BATCH_WITH_BOTS = 1000, 50


@dataclass(frozen=True)
class Player:
    seat: int
    kid: bool = False
    bot: str | None = None


@dataclass(frozen=True)
class Plan:
    board: Board
    players: list[Player]  # in order of play
    games: int
    seed: int


@dataclass
class _Tally:
    lengths: Counter[int] = field(default_factory=Counter)
    wins: Counter[int] = field(default_factory=Counter)
    visits: Counter[int] = field(default_factory=Counter)


def simulate(plan: Plan, cores: int | None, progress: Callable[[int, int], None]) -> Summary:
    total = _Tally()
    for tally in _batches(plan, cores or os.cpu_count() or 1):
        total.lengths += tally.lengths
        total.wins += tally.wins
        total.visits += tally.visits
        progress(total.wins.total(), plan.games)

    def per_game(counts: Counter[int]) -> Floats:
        return np.array([counts[number] / plan.games for number in range(max(counts) + 1)])

    return Summary(
        per_game(total.lengths),
        [total.wins[player.seat] / plan.games for player in plan.players],
        per_game(total.visits),
        sum(turns * count for turns, count in total.lengths.items()) / plan.games,
        plan.games,
    )


def _batches(plan: Plan, cores: int) -> Iterator[_Tally]:
    size = _BATCH_WITH_BOTS if plan.players[0].bot else _BATCH
    starts = range(0, plan.games, size)
    batches = (range(start, min(start + size, plan.games)) for start in starts)
    cores = min(cores, len(starts))
    if cores == 1:
        yield from (_play(plan, batch) for batch in batches)
        return
    # Spawned, since a fork would copy the progress bar's thread in mid-step.
    with ProcessPoolExecutor(cores, get_context("spawn"), _leave_ctrl_c_to_the_parent) as pool:
        waiting: deque[Future[_Tally]] = deque()  # kept short, so memory does not grow
        for batch in batches:
            waiting.append(pool.submit(_play, plan, batch))
            if len(waiting) == 2 * cores:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(plan: Plan, batch: range) -> _Tally:
    game = plan.board.new_game()
    match = Match(game)
    digest = hashlib.sha256(f"{plan.seed} {batch.start}".encode()).digest()
    luck, bot_luck = (Generator(int.from_bytes(digest[at : at + 6])) for at in (0, 6))
    makers = GAMES[plan.board.game].bots
    bots = {
        player.seat: makers[player.bot](plan.board, game, bot_luck)
        for player in plan.players
        if player.bot
    }
    seats = sum(1 << player.seat for player in plan.players)
    kids = sum(player.kid << player.seat for player in plan.players)
    tally = _Tally()
    visits = [0] * 256
    for _ in batch:
        match.start(luck, seats, plan.players[0].seat, kids)
        for bot in bots.values():
            bot.forget()
        turns = _finish(match, bots, visits)
        if game.winner() == NOBODY:
            raise Problem(
                f"{plan.board.path}: a game was still going after {MOST_TURNS:,} turns, and may "
                "never end. Change what holds pieces or sends them back, or the players."
            )
        tally.lengths[turns] += 1
        tally.wins[game.winner()] += 1
    tally.visits.update(dict(enumerate(visits)))
    return tally


def _finish(match: Match, bots: dict[int, Bot], visits: list[int]) -> int:
    """Play to the win or the limit, and count the turns."""
    game, state, draw = match.game, match.game.state, match.chance.draw
    for turns in range(MOST_TURNS):
        if state[WINNER] != NOBODY:
            return turns
        seat = state[TURN]
        visits[state[PLACES + seat]] += 1  # of the player's first piece
        game.apply(draw() if game.waits_for_chance() else PASS)
        if seat in bots and state[TURN] == seat and not game.waits_for_chance():
            game.apply(bots[seat].choose())
    return MOST_TURNS
