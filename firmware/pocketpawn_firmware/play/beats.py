"""The beats that games share. Each is one stretch of what a screen shows."""

READY = 0  # for the next card or spin
DRAWING = 1
DRAWN = 2
COUNTING = 3
HOPPING = 4
RESTING = 5

# A choice.
THINKING = 6
CHOOSING = 7

# A race.
TRAVELLING = 8  # across the whole board
SHAKING = 9  # going nowhere
LEAVING = 10
ARRIVING = 11

# Table mode.
LOOKING_BACK = 12

OWN_BEATS = 13  # a game numbers its own from here
