"""The beats that only the Raisins have."""

from ...play.beats import OWN_BEATS

BUMPING = OWN_BEATS
SINGING = OWN_BEATS + 1
TURNING = OWN_BEATS + 2
TURNED = OWN_BEATS + 3  # to look at: not yet kept
PASSING = OWN_BEATS + 4
REFUSING = OWN_BEATS + 5  # in table mode, to turn the stage
