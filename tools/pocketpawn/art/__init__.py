"""All of the art, drawn on the host from the board files. The handheld only copies it."""
