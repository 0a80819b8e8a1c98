"""A game played on the handheld, turn after turn."""

from pocketpawn_core.game import PASS, SEATED, SEATS
from pocketpawn_core.match import Match

from ..engine.buttons import MENU, A, B
from ..engine.saves import DAMAGED
from ..engine.seats import COMPUTER, EXACT, KID, WHO, are_enough, counts_hops, having, taken
from ..screens import GAME_MENU, NOTICE, PARTY, START
from .acting import Acting
from .beats import COUNTING, DRAWING, DRAWN, READY, RESTING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..app import App


class Play(Acting):
    def __init__(self, app: "App", first: "int | None") -> None:
        """A new game with `first` to play, or with None the saved one."""
        super().__init__(app)
        self.match = Match(self.game)
        self.seats = app.settings.seats()
        self.seat = 0  # whose turn is shown
        self.drawn = 0  # the card or spin
        self.on_map = False
        self._first = first
        self._bar_xs = [0] * SEATS
        self._record = bytearray(SEATS + self.match.size)

    def begin(self) -> None:
        app, seats, first = self.app, self.seats, self._first
        self.slot = app.open_slot(False)
        if first is None:
            self.slot.check(self._restore)
            if not self.slot.payload:
                app.go(NOTICE, DAMAGED, lambda: app.go(START, True))
                return
        else:
            kids = having(seats, WHO, KID)
            self.match.start(app.luck, taken(seats), first, kids, having(seats, EXACT, EXACT))
            app.port.tidy()
            self.save()
        self.look_at_turn()
        self.hold(RESTING, 100, Play.begin_turn)

    def _restore(self, saved: bytes) -> bool:
        if len(saved) != len(self._record) or not self.match.restore(saved, SEATS):
            return False
        self._record[:] = saved
        self.seats[:] = saved[:SEATS]
        return are_enough(self.seats) and taken(self.seats) == self.game.state[SEATED]

    # What each game fills in, with new_game(), aim() and act_out().

    def aim_at_player(self) -> None:
        raise NotImplementedError

    def reveal(self) -> int:
        """Make the sound of a card or spin, and return how many ms it takes."""
        raise NotImplementedError

    def score(self, seat: int) -> int:
        """A number for the standings."""
        raise NotImplementedError

    def share(self, seat: int) -> int:
        """How far a player is shown to have come, from 0 to WHOLE."""
        raise NotImplementedError

    def choose(self) -> None:
        """The game wants a choice. Unless a game has more to offer, it is a turn missed."""
        self.game.apply(PASS)
        self.act_out_all()

    # The turn.

    def is_computer(self) -> bool:
        return self.seats[self.seat] & WHO == COMPUTER

    def player_counts(self) -> bool:
        return counts_hops(self.seats[self.seat])

    def look_at_turn(self) -> None:
        self.seat = self.game.player()
        for piece in range(len(self.shown)):
            self.shown[piece] = self.game.place(piece)
        self.drawn = -1
        self.aim_at_player()

    def begin_turn(self) -> None:
        self.look_at_turn()
        self.hurried = False
        self.sound(self.art.turn_tunes[self.seat])
        if not self.game.waits_for_chance():
            self.choose()
        elif self.is_computer():
            self.hold(READY, 800, type(self).draw_next)
        else:
            self.wait(READY, calm=True)

    def draw_next(self) -> None:
        self.drawn = self.match.draw()
        self.animate(DRAWING, self.reveal(), Play._show_drawn)

    def _show_drawn(self) -> None:
        self.sound(self.art.drawn)
        self.hold(DRAWN, 550, Play._use_drawn, can_hurry=False)

    def _use_drawn(self) -> None:
        if self.game.events_end:
            self.act_out_all()
        else:
            self.choose()

    def end_turn(self) -> None:
        self.save()
        self.hold(RESTING, 450, Play.begin_turn)

    def celebrate(self) -> None:
        self.slot.pending = b""
        self.app.settings.set_seats(self.seats)
        self.app.go(PARTY, self.seat)

    def save(self) -> None:
        self.match.save(self._record, SEATS)
        self.save_seats()

    def save_seats(self) -> None:
        """With the game as it was last saved, so that this can be done in mid-turn."""
        for seat in range(SEATS):
            self._record[seat] = self.seats[seat]
        self.slot.pending = self._record

    def press(self, button: int) -> None:
        if button == MENU:
            self.app.visit(GAME_MENU, self)
        elif button == B:
            self.on_map = not self.on_map
        elif not self.waiting():
            self.hurried = True
        elif button == A and self.beat == READY:
            self.draw_next()
        elif button == A and self.beat == COUNTING:
            self.hop()

    def resume(self) -> None:
        """The menu has closed, and a seat may have changed hands."""
        if self.beat == READY:
            self.begin_turn()
        elif self.beat == COUNTING:
            self.counting = self.player_counts()
            if not self.counting:
                self.hop()

    def add_bar(self) -> None:
        """The top of the screen: whose turn it is, and how the race stands."""
        art = self.art
        track = art.race_track
        xs = self._bar_xs
        seated = unplaced = taken(self.seats)
        for seat in range(SEATS):
            xs[seat] = self.share(seat) if seated >> seat & 1 else 0
        x = 0
        while unplaced:  # from the last to the leader, each pushed on if it would hide another
            last = -1
            for seat in range(SEATS):
                if unplaced >> seat & 1 and (last < 0 or xs[seat] < xs[last]):
                    last = seat
            unplaced ^= 1 << last
            x = xs[last] = max(track[0] + (track[1] * xs[last] >> 8), x + track[2])
        self.add(art.bars + self.seat)
        for turn in range(1, SEATS + 1):  # the player's own piece goes last, on top
            seat = (self.seat + turn) % SEATS
            if seated >> seat & 1:
                self.add(art.heads + seat, xs[seat], track[3])
