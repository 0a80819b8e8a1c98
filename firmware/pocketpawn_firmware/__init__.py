"""What runs on the handheld: screens, saves, and a small port for each runtime."""
