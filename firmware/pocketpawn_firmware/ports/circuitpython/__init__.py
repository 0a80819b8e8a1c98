"""CircuitPython: displayio, keypad and nvm."""
