"""The rules of the games: no input, output, clock or hardware, and no allocation in play."""
