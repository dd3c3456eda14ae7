"""A reader for each replay format. `recognise.py` chooses among them."""
