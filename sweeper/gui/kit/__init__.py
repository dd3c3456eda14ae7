"""Themes, artwork, and the widgets, charts and dialogs that several features use."""
