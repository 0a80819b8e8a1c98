"""A folder for each game's own screens."""
