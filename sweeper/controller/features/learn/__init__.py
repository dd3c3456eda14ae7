"""Lessons, drills, skills, and what to do next."""
