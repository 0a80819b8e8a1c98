"""The pen, the paints and the type, and small things that are made with them."""
