"""The beats that only the Raisins have."""

from ...play.beats import OWN_BEATS

BUMPING = OWN_BEATS
SINGING = OWN_BEATS + 1
TURNING = OWN_BEATS + 2
PASSING = OWN_BEATS + 3

# In table mode.
TURNED = OWN_BEATS + 4  # to look at: not yet kept
REFUSING = OWN_BEATS + 5
