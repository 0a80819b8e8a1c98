"""What every screen stands on: art, the scene, buttons, sound, power, saves and settings."""
