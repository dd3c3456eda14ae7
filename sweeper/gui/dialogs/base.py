"""The old name of dialog.py, until its last users have moved."""

from sweeper.gui.dialogs.dialog import Dialog, DialogHost, ProgressDialog

__all__ = ["Dialog", "DialogHost", "ProgressDialog"]
