"""The benchmark: tours of the firmware on the emulated chip, timed in chip time."""
