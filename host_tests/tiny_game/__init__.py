"""Stepping Stones: the smallest game with a choice, and the example for adding one."""
