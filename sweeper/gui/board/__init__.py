"""The Frame of Buttons: its viewport, its marks, its motion and its input."""
