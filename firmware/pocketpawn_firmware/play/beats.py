"""The beats that games share. Each is one stretch of what a screen shows."""

READY = 0  # for the next card or spin
DRAWING = 1
DRAWN = 2
COUNTING = 3
HOPPING = 4
RESTING = 5

LOOKING_BACK = 6  # at an earlier card or spin
# A choice.
THINKING = 7
CHOOSING = 8
LAST_CHANCE = 9  # to take it back

# A race.
TRAVELLING = 10  # across the whole board
SHAKING = 11  # going nowhere
LEAVING = 12
ARRIVING = 13


OWN_BEATS = 14  # a game numbers its own from here
