"""MicroPython: framebuf, and an ST7789 on SPI."""
