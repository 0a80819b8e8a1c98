"""What the games share: turns, choices, acting out events, a race, and table mode."""
