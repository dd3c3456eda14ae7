"""The kinds of exercise that lessons and drills set. Each checks its own answer."""
