"""The California Raisins' screens."""
