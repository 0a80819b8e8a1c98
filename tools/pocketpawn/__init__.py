"""The host side of Pocket Pawn: simulator, art, build, flash and analysis."""
