"""The parts of the Learn page, and the result of a run of drills."""
