"""Candy Land's screens."""
