"""Stands in for the RP2040's pins on MicroPython's unix port. All that happens goes to stdout."""

import struct
import sys

DEFAULT_MISO = (16, 8)

now = 0
driven = {}  # the level of each pin that a button holds
full_speed = False
header = bytearray(8)


def tell(kind, number=0, data=b""):
    struct.pack_into("<1sIBH", header, 0, kind, now, number, len(data))  # without allocating
    sys.stdout.buffer.write(header)
    sys.stdout.buffer.write(data)


def freq(system, peripheral):
    global full_speed
    full_speed = peripheral == 125_000_000


class Pin:
    IN, OUT, PULL_UP, PULL_DOWN = 0, 1, 1, 2

    def __init__(self, number, mode=None, pull=None, value=0):
        self.number = number
        self.pull = pull
        if mode is not None:
            tell(b"F", number, b"out" if mode == Pin.OUT else b"in")
        if mode == Pin.OUT:
            self(value)

    def __call__(self, value=None):
        if value is None:
            return driven.get(self.number, int(self.pull == Pin.PULL_UP))
        return tell(b"L", self.number, b"\1" if value else b"\0")


class SPI:
    def __init__(self, bus, baudrate, polarity, phase, sck, mosi):
        self.mode = 2 * polarity + phase
        tell(b"F", sck.number, b"sck%d" % bus)
        tell(b"F", mosi.number, b"mosi%d" % bus)
        tell(b"F", DEFAULT_MISO[bus], b"miso")
        tell(b"R", bus, b"%d" % (baudrate if full_speed else min(baudrate, 24_000_000)))

    def write(self, data):
        tell(b"W", self.mode, data)


class PWM:
    def __init__(self, pin, freq=0, duty_u16=0):
        self.number = pin.number
        self.duty = bytearray(2)
        tell(b"F", pin.number, b"pwm")
        self.duty_u16(duty_u16)

    def freq(self, hertz):
        pass

    def duty_u16(self, duty):
        struct.pack_into("<H", self.duty, 0, duty)
        tell(b"D", self.number, self.duty)


class ADC:
    def __init__(self, pin):
        tell(b"F", pin.number, b"adc")

    def read_u16(self):
        return 27_500
