"""Odds, simulation and training. All of it asks the core for the rules."""
