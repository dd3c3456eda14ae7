"""The main window, and all that a feature can add to it. Nothing here names a feature."""
