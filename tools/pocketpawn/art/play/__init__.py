"""The pictures that games share in play and in table mode."""
