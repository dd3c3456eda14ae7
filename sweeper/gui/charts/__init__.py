"""Canvases that draw figures: winning times, the account, skills and a replay's timeline."""
