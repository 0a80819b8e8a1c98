"""Where things go on each size of screen. All are in pixels, and a pair is a top and a bottom."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Layout:
    width: int
    height: int

    # Lists and other pages.
    awning: int  # the height of the strip behind a title
    hints: int  # and of the strip at the bottom
    rows: tuple[int, ...]  # the middle of each
    about_y: int  # of the line that says what a row does
    standings: tuple[int, ...]  # the feet of each player
    help_picture: tuple[int, int]
    help_words: tuple[int, int]
    notice_floor: int
    test_colours: tuple[int, int]
    test_keys_y: int
    test_lines: tuple[int, ...]  # the battery, the version, and two for the last error

    # Before and after a game.
    logo_y: int
    cover: tuple[int, int]
    cover_title_y: int
    cover_spread: int  # how much further from the middle a cover's things stand
    seat_cards: tuple[int, int]
    seat_name_y: int
    seat_buttons_y: int
    starter_y: int  # the middle of the portrait of who starts
    party_floor: int  # where an ending stops, and the wins begin

    # In play.
    bar: int  # the height of the strip at the top
    portrait_y: int  # the middle of the portrait, and of the card or spinner beside it
    spread: int  # how much further from the middle those two stand
    sky: tuple[int, int]  # of its middle shade
    horizon: int
    ground: int  # where the sights stand
    spaces_y: int  # the middle of a space
    pitch: int  # from one space to the next

    lanes: tuple[int, int]  # between a head and a foot, for a game that shows several tracks
    # Table mode.
    table_strip: int  # where the bottom strip begins
    table_strip_y: int  # the middle of what it shows

    @property
    def middle(self) -> int:
        return self.width // 2

    @property
    def floor(self) -> int:
        """Where a page ends and its hints begin."""
        return self.height - self.hints


_SQUARE = Layout(
    width=240,
    height=240,
    awning=26,
    hints=24,
    rows=(49, 76, 103, 130, 157, 184),
    about_y=207,
    standings=(78, 122, 166, 210),
    help_picture=(4, 124),
    help_words=(128, 200),
    notice_floor=84,
    test_colours=(30, 60),
    test_keys_y=86,
    test_lines=(122, 146, 172, 190),
    logo_y=29,
    cover=(54, 176),
    cover_title_y=198,
    cover_spread=0,
    seat_cards=(44, 144),
    seat_name_y=160,
    seat_buttons_y=193,
    starter_y=92,
    party_floor=168,
    bar=22,
    portrait_y=80,
    spread=0,
    sky=(70, 112),
    horizon=178,
    ground=196,
    spaces_y=217,
    pitch=40,
    lanes=(30, 212),
    table_strip=196,
    table_strip_y=219,
)
_WIDE = replace(_SQUARE, width=320, cover_spread=20, spread=16)
LAYOUTS = {(layout.width, layout.height): layout for layout in (_SQUARE, _WIDE)}
