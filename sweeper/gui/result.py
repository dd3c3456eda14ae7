"""Copies a finished game as a message to share."""

from sweeper.controller.daily.attempts import Daily
from sweeper.controller.daily.words import result_message
from sweeper.gui.window import Window
from sweeper.locale import gettext
from sweeper.model.played.recording import Recording


def copy_result(window: Window, daily: Daily, recording: Recording | None) -> None:
    if recording:
        window.root.clipboard_clear()
        window.root.clipboard_append(result_message(daily, recording))
        window.strip.confirm(gettext("Result copied. Paste it into a chat."))
