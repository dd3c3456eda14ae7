"""The artwork, as code. `python -m icons.render` draws all of it."""
