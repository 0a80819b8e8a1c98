"""What a handheld is made of: its wiring, chip, panel controller and runtime."""
