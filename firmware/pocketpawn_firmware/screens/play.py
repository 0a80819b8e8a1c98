"""A game played on the handheld, turn after turn.

The core plays a whole action at once. This screen then acts out its events one by one, so it
keeps its own note of where the pieces are shown. It knows no rules.
"""

from pocketpawn_core.game import EVENT_SIZE, HOP, PASS, SEATS, WIN
from pocketpawn_core.match import Match

from ..art import NOTHING
from ..buttons import MENU, A, B
from ..seats import COMPUTER, EXACT, KID, WHO, counts_hops, having, taken
from .screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from pocketpawn_core.game import Game

    from ..app import App

# Beats. Each game adds its own from OWN_BEATS on.
READY = 0
DRAWING = 1
DRAWN = 2
COUNTING = 3
HOPPING = 4
RESTING = 5
OWN_BEATS = 6


class Play(Screen):
    def __init__(self, app: "App", game: "Game", pieces: int, first: "int | None") -> None:
        """Begin a game with `first` to play, or with None go on with the saved one."""
        super().__init__(app)
        assert app.slot
        self.slot = app.slot
        self.game = game
        self.match = Match(game)
        self.shown = bytearray(pieces)
        self.drawn = 0  # the card or spin
        self.on_map = False
        self.kind = self.piece = self.start = self.end = 0  # the event being acted out
        self.space = self.ahead = self.hops = 0  # a hop goes from one to the other
        self._event = 0
        self._counting = False
        self._record = bytearray(SEATS + self.match.size)
        if first is None:
            self._record[:] = self.slot.payload
            self.seats = self._record[:SEATS]
            self.match.restore(self._record, SEATS)
        else:
            self.seats = seats = app.settings.seats()
            kids = having(seats, WHO, KID)
            self.match.start(app.luck, taken(seats), first, kids, having(seats, EXACT, EXACT))
            app.port.tidy()
            self.save()
        self.look_at_turn()
        self.hold(RESTING, 100, Play.begin_turn)

    # What each game fills in.

    def aim(self, piece: int, start: int, end: int) -> None:
        """Cut the camera, if it must, to show a piece going from one space to another."""
        raise NotImplementedError

    def aim_at_player(self) -> None:
        raise NotImplementedError

    def reveal(self) -> int:
        """Make the sound of a card or spin, and return how many ms it takes."""
        raise NotImplementedError

    def act_out(self) -> None:
        """Start the beats of any event but a hop or a win. The last leads to next_event."""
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

    def look_at_turn(self) -> None:
        self.seat = self.game.player()
        for piece in range(len(self.shown)):
            self.shown[piece] = self.game.place(piece)
        self.drawn = -1
        self.aim_at_player()

    def begin_turn(self) -> None:
        self.look_at_turn()
        self.hurried = False
        self.app.play(self.art.turn_tunes[self.seat])
        if not self.game.waits_for_chance():
            self.choose()
        elif self.is_computer():
            self.hold(READY, 800, Play.draw_next)
        else:
            self.wait(READY, calm=True)

    def draw_next(self) -> None:
        self.drawn = self.match.draw()
        self.animate(DRAWING, self.reveal(), Play._show_drawn)

    def _show_drawn(self) -> None:
        self.sound("drawn")
        self.hold(DRAWN, 550, Play._use_drawn, can_hurry=False)

    def _use_drawn(self) -> None:
        if self.game.events_end:
            self.act_out_all()
        else:
            self.choose()

    def act_out_all(self) -> None:
        self._event = 0
        self.next_event()

    def next_event(self) -> None:
        events = self.game.events
        at = self._event
        if at == self.game.events_end:
            self.save()
            self.hold(RESTING, 450, Play.begin_turn)
            return
        self._event += EVENT_SIZE
        self.kind = events[at]
        self.piece = events[at + 1]
        self.start = self.space = self.ahead = events[at + 2]
        self.end = events[at + 3]
        if self.kind == HOP:
            # Only the card's or spin's own hops are counted, not an instruction's.
            counts = counts_hops(self.seats[self.seat])
            self._counting = counts and (not at or events[at - EVENT_SIZE] != HOP)
            self.hops = 0
            self.hurried = self.hurried and not self._counting
            self._before_hop()
        elif self.kind == WIN:
            self.hold(RESTING, 400, Play._celebrate, can_hurry=False)
        else:
            self.act_out()

    def _before_hop(self) -> None:
        self.space = self.shown[self.piece] = self.ahead
        if self.space == self.end:
            self.next_event()
            return
        self.ahead = self.game.next_space(self.space, self.end)
        self.aim(self.piece, self.space, self.ahead)
        if self._counting and not self.hurried:
            self.wait(COUNTING)
        else:
            self._hop()

    def _hop(self) -> None:
        if self._counting:
            self.hurried = False  # a press in mid-hop is good for one more hop, no more
        tunes = self.art.hop_tunes
        self.app.play(tunes[self.hops % len(tunes)])
        self.hops += 1
        self.animate(HOPPING, 190, Play._before_hop)

    def _celebrate(self) -> None:
        self.slot.pending = b""
        self.app.settings.set_seats(self.seats)
        self.app.go("party", self.seat)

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
            self.app.visit("menu", self)
        elif button == B:
            self.on_map = not self.on_map
        elif not self.waiting():
            self.hurried = True
        elif button == A and self.beat == READY:
            self.draw_next()
        elif button == A and self.beat == COUNTING:
            self._hop()

    def resume(self) -> None:
        """The menu has closed, and a seat may have changed hands."""
        if self.beat == READY:
            self.begin_turn()
        elif self.beat == COUNTING:
            self._counting = counts_hops(self.seats[self.seat])
            if not self._counting:
                self._hop()

    # Drawing.

    def add_bar(self) -> None:
        """The top of the screen: whose turn it is, and how the race stands."""
        art = self.art
        track = art.race_track
        self.add(art.bars + self.seat)
        for turn in range(1, SEATS + 1):  # the player's own piece goes last, on top
            seat = (self.seat + turn) % SEATS
            if self.seats[seat] & WHO:
                x = track[0] + (track[1] * self.share(seat) >> 8) + track[2] * seat
                self.add(art.heads + seat, x, track[3])

    def add_count(self, x: int, y: int) -> None:
        """The hops so far, over the head of a child who is counting them."""
        if COUNTING <= self.beat <= HOPPING and self._counting and self.hops:
            self.add_number(self.hops, x, y - self.art.count_above)
        else:
            self.add(NOTHING)
