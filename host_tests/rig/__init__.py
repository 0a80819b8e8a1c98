"""Handhelds and hands for the tests."""
