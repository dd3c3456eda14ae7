"""Files and screenshots from elsewhere: opening them, and checking and editing a position."""
