"""The screens round a game: home, seating, menus, help, the party and the self-test."""
