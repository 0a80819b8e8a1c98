"""The pictures of the screens round a game."""
