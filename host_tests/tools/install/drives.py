"""A folder that stands in for a CIRCUITPY drive."""

ABOUT = (
    "Adafruit CircuitPython 9.1.4 on 2024-09-17; Raspberry Pi Pico with rp2040\r\n"
    "Board ID:raspberry_pi_pico\r\nUID:0123456789ABCDEF\r\n"
)


def files(drive):
    paths = [path for path in drive.rglob("*") if path.is_file() and path.name != "boot_out.txt"]
    return {path.relative_to(drive).as_posix(): path.read_bytes() for path in paths}
