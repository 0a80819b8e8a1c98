"""The only code that knows its runtime. `interface` says what a port must offer."""
