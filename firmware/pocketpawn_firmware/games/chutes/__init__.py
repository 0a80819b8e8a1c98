"""The screens of Chutes and Ladders."""
