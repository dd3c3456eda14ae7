"""Lessons and drills, as the window and the console play them."""

from sweeper.controller.practice.practice import Phase, Practice
from sweeper.controller.practice.trainer import Trainer

__all__ = ["Phase", "Practice", "Trainer"]
