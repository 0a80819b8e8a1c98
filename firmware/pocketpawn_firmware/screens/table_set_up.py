"""Setting table mode up: a new game, the players, and what is in the family's own box."""

from ..app import GAMES
from ..seats import PERSON, taken
from .rows import Row, Rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..app import App

_RANGES = (0, 4, 5, 6, 7, 8)


class TableSetUp(Rows):
    def __init__(self, app: "App", screen: "Any") -> None:
        self._screen = screen
        super().__init__(app, app.art.index.title_set_up)

    def list_rows(self) -> "list[Row]":
        art = self.art
        screen = self._screen
        game = GAMES[self.app.game]
        rows = [Row(art.row_done, self.leave), Row(art.row_new_game, self._new_game)]
        if game == "candy":
            rows.append(Row(art.row_deck, self._next_deck, 0, art.deck_names + screen.options[0]))
        elif game == "raisins":
            rows.append(Row(art.row_range, self._next_range, 0, art.ranges + screen.options[0]))
        for seat in range(len(screen.seats)):
            rows.append(
                Row(art.row_player + seat, self._seat, seat, art.boxes + screen.seats[seat])
            )
        for picture in range(len(art.decks[0][1]) if game == "candy" else 0):
            box = art.boxes + screen.has_picture(picture)
            rows.append(Row(art.row_picture + picture, self._tick, picture, box))
        return rows

    def _new_game(self, _: int) -> None:
        self._screen.new_game()
        self.leave()
        self.app.back()  # and out of the menu, to the fresh deck

    def _next_deck(self, _: int) -> None:
        self._screen.choose_edition((self._screen.options[0] + 1) % len(self.art.decks))
        self._screen.new_game()

    def _tick(self, picture: int) -> None:
        self._screen.tick_picture(picture)
        self._screen.new_game()

    def _next_range(self, _: int) -> None:
        options = self._screen.options
        options[0] = _RANGES[(_RANGES.index(options[0]) + 1) % len(_RANGES)]
        self._screen.new_game()

    def _seat(self, seat: int) -> None:
        screen = self._screen
        screen.seats[seat] ^= PERSON
        screen.table.seat(taken(screen.seats))
        screen.save()


SCREEN = TableSetUp
