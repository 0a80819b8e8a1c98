"""From source, boards and a device to the files that go on a handheld."""
