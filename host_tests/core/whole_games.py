"""Seeded games played to their end, the same way on every runtime.

This file needs only pocketpawn_core and rules dicts, so it can be copied to a handheld.
"""

from pocketpawn_core.bots import Bot, Gentle, Racer
from pocketpawn_core.candy import CandyLand
from pocketpawn_core.chance import Generator
from pocketpawn_core.chutes import ChutesAndLadders, SpinOff
from pocketpawn_core.game import EVENT_SIZE, HOP, NOBODY, PASS, SEATS, seat_after
from pocketpawn_core.match import Match
from pocketpawn_core.raisins import Raisins
from pocketpawn_core.star import Star
from pocketpawn_core.table import TABLE_SIZE
from pocketpawn_core.table import Table as TableMode

GAMES = {
    "candy": CandyLand,
    "chutes": ChutesAndLadders,
    "raisins": Raisins,
    "spin-off": lambda rules: SpinOff(rules["spinner"]),
}
MOST_ACTIONS = 20_000
SAVE_EVERY = 16


def made_up_byte(index):
    """Stands in for a trained table."""
    return 255 - index % 251


class Table:
    """Making a table allocates; play() does not.

    The transcript holds every action, event, hop and save. Its first `room` bytes are kept, and
    `digest` covers them all, for a machine with no room.
    """

    def __init__(self, name, rules, room=0):
        self.game = GAMES[name](rules)
        self.match = Match(self.game)
        self.luck = Generator()
        self.bots = None
        if name == "raisins":
            self.bots = [kind(self.game, self.luck) for kind in (Racer, Gentle, Bot)]
            self.bots.append(Star(self.game, self.luck, None))
            self.star = Star(self.game, self.luck, made_up_byte)
        self.beside = TableMode(self.game.new_chance(self.luck))
        self.saved_beside = bytearray(TABLE_SIZE)
        self.saved = bytearray(self.match.size)
        self.transcript = bytearray(room)
        self.length = self.digest = self.actions = 0

    def play(self, seed):
        """Play one game and return its winner. The seed also picks the seats and options."""
        game = self.game
        luck = self.luck
        luck.seed(seed & 0xFFFF, seed >> 16, 0)
        luck.stir(seed)
        seats = 15 - seed % 15
        first = seat_after(luck.below(SEATS), seats)
        self.match.start(luck, seats, first, luck.below(16), luck.below(16))
        self.length = self.digest = self.actions = 0
        while game.winner() == NOBODY:
            assert self.actions < MOST_ACTIONS, "the game does not end"
            self._note(game.player())
            self._note(game.legal_actions())
            self._note(self._act())
            self._note_events()
            self.actions += 1
            if not self.actions % SAVE_EVERY:
                self.match.save(self.saved)
                self.match.restore(self.saved)
                for byte in self.saved:
                    self._note(byte)
        self._play_table_mode(seats)
        return game.winner()

    def _play_table_mode(self, seats):
        beside = self.beside
        beside.start(1)
        beside.give_turn(0)
        beside.seat(seats)
        for step in range(12):
            self._note(beside.draw())
            if beside.can_turn_stage(4):
                beside.turn_stage()
            if not step % 3:
                beside.take_back()
            beside.save(self.saved_beside, 0)
            beside.restore(self.saved_beside, 0)
            for byte in self.saved_beside:
                self._note(byte)

    def _act(self):
        if self.game.waits_for_chance():
            return self.match.draw()
        if self.bots and self.actions % 8 == 1:  # only advice, as its table is nonsense
            self._note(self.star.choose())
        action = self.bots[self.game.player()].choose() if self.bots else PASS
        self.game.apply(action)
        return action

    def _note_events(self):
        game = self.game
        for at in range(game.events_end):
            self._note(game.events[at])
            if not at % EVENT_SIZE and game.events[at] == HOP:
                space = game.events[at + 2]
                while space != game.events[at + 3]:
                    space = game.next_space(space, game.events[at + 3])
                    self._note(space)

    def _note(self, byte):
        if self.length < len(self.transcript):
            self.transcript[self.length] = byte
        self.length += 1
        self.digest = (self.digest * 257 + byte + 1) % 1_000_003


def play_locked(table, seed):
    """Play with the heap locked, so that any allocation is a MemoryError. MicroPython only."""
    import micropython

    micropython.heap_lock()
    try:
        return table.play(seed)
    finally:
        micropython.heap_unlock()


def report(name, rules, seeds, locked=False, room=0):
    """For each seed, [winner, actions, digest, transcript]: lists and integers, fit for JSON."""
    table = Table(name, rules, room)
    results = []
    for seed in seeds:
        winner = play_locked(table, seed) if locked else table.play(seed)
        results.append(
            [winner, table.actions, table.digest, list(table.transcript[: table.length])]
        )
    return results
