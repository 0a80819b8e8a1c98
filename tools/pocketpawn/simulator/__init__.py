"""The firmware itself on this computer: a port, a made-up clock, and a window."""
