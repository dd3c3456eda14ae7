"""The Records window, its pages, and the dialog that edits an imported player."""
