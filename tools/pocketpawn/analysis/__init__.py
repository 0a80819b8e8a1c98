"""Odds and simulation. All of it asks the core for the rules."""
