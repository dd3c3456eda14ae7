"""Measures what each cell shows: its background, its frame and its ink."""
