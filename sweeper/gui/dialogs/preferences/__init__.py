"""The Preferences dialog and its panels."""
