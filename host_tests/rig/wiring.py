"""How each maker wires its handheld: a second copy, to check the device files by."""


def _maker(size, madctl, spi, panel, buttons, piezo=None):
    names = ["a", "b", "x", "y", "up", "down", "left", "right"]
    return {
        "width": size,
        "height": 240,
        "madctl": madctl,
        "x_offset": 0,
        "y_offset": 0,
        "invert": True,
        "piezo": piezo,
        "buttons": dict(zip(names, buttons, strict=False)),
        **dict(zip(("spi", "sck", "mosi"), spi, strict=True)),
        **dict(zip(("cs", "dc", "reset", "backlight"), panel, strict=True)),
    }


MAKERS = {
    "waveshare-1.3": _maker(
        240, 0x70, (1, 10, 11), (9, 8, 12, 13), (15, 17, 19, 21, 2, 18, 16, 20)
    ),
    "picosystem": _maker(240, 0x04, (0, 6, 7), (5, 9, 4, 12), (18, 19, 17, 16, 23, 20, 22, 21), 11),
    "picopad": _maker(320, 0x60, (0, 18, 19), (21, 17, 20, 16), (7, 6, 9, 8, 4, 5, 3, 2), 15),
    "display-pack-2": _maker(320, 0x70, (0, 18, 19), (17, 16, None, 20), (12, 13, 14, 15)),
}
