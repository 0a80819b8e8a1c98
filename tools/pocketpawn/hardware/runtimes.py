"""The Pythons that a handheld can run."""

from dataclasses import dataclass, replace

from pocketpawn_firmware.engine.art import CIRCUITPYTHON_PIXELS, MOST_PIXELS


@dataclass(frozen=True)
class Runtime:
    name: str  # and that of its port's folder
    title: str
    oldest: tuple[int, ...]  # of the versions that will do
    starter: str  # the file that it runs at power-on
    port: str  # the class
    takes_bytecode: bool
    archive: str  # the port's module that serves the others from one file, if it has one
    room: int  # bytes of flash that a bundle can count on
    block: int  # of its file system
    most_pixels: int  # in one bitmap
    decodes_runs: bool  # or else it can only inflate


MICROPYTHON = Runtime(
    name="micropython",
    title="MicroPython",
    oldest=(1, 23),
    starter="main.py",
    port="MicroPythonPort",
    takes_bytecode=True,
    archive="ports_micropython_archive",
    room=(848 - 32) * 1024,  # a Pico W's file system, less room for saves
    block=4096,
    most_pixels=MOST_PIXELS,
    decodes_runs=True,
)
CIRCUITPYTHON = Runtime(
    name="circuitpython",
    title="CircuitPython",
    oldest=(9,),
    starter="code.py",
    port="CircuitPythonPort",
    takes_bytecode=False,
    archive="",
    room=1000 * 1024,  # a Pico's drive, less what FAT takes
    block=1024,
    most_pixels=CIRCUITPYTHON_PIXELS,
    decodes_runs=False,
)
BROWSER = replace(  # MicroPython's WebAssembly build
    MICROPYTHON, name="browser", port="BrowserPort", archive="", room=8 << 20, decodes_runs=False
)
RUNTIMES = {runtime.name: runtime for runtime in (MICROPYTHON, CIRCUITPYTHON, BROWSER)}
