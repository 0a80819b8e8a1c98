"""The emulated chip, and the simulator to compare it with."""

from pocketpawn import boards, bundle, devices, emulator
from pocketpawn.simulator import fingers

from .family import press, showing, switch_on


def boot(image, name="waveshare-1.3", seed=1, safe=False, ballast=0, saves=()):
    """With `ballast`, that many bytes of the heap are taken away, to show that they are spare."""
    device = devices.load(name)
    built = bundle.build(device, boards.choose(), image.runtime, safe, seed)
    weighed = b"app = App(port)\nballast = bytearray(%d)\napp.run()" % ballast
    if ballast:
        built.files[built.starter] = built.files[built.starter].replace(b"App(port).run()", weighed)
    chip = emulator.boot(device, image, built.files, saves)
    press(chip, "settle")
    return chip


def press_both(handheld, simulator, words):
    for word in fingers.spell(simulator, words):
        press(handheld, word)
        press(simulator, word)
        assert handheld.picture() == simulator.picture(), f"after {word}, on {showing(simulator)}"


def compare(image, words, name="waveshare-1.3", safe=False):
    chip = boot(image, name, safe=safe)
    press_both(chip, switch_on(name), words)
    return chip
