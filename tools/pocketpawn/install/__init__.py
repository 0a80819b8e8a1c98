"""Getting a bundle onto a handheld."""
