"""MicroPython: framebuf, and a panel on SPI."""
