"""The beats of a turn that is played on the handheld. Their order matters: screens test ranges."""

READY = 0
DRAWING = 1
DRAWN = 2
COUNTING = 3
HOPPING = 4
RESTING = 5

# Candy Land, and Chutes and Ladders.
TRAVELLING = 6  # across the whole board
SHAKING = 7  # going nowhere
LEAVING = 8
ARRIVING = 9

# The Raisins.
THINKING = 10
CHOOSING = 11
BUMPING = 12
SINGING = 13
TURNING = 14
PASSING = 15
