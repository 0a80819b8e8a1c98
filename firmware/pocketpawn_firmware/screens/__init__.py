"""One module for each screen. The app loads it when wanted and drops it afterwards."""
