"""What the window needs to bring a position in and edit it. Its scene is scenes/position.py."""
