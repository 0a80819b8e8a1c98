"""One module for each command. Each imports what it alone needs only when it is run."""
