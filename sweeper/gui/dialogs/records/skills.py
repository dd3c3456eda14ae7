"""My Skills in a dialog, until the Learn page holds it."""

from collections.abc import Callable

from sweeper.controller.history.housekeeping import Housekeeping
from sweeper.controller.history.my_skills import MySkills
from sweeper.controller.practice import Practice, Trainer
from sweeper.controller.session import Session
from sweeper.gui.dialogs.dialog import Dialog, DialogHost
from sweeper.gui.widgets.card import Offer
from sweeper.gui.widgets.skills import SkillsPanel
from sweeper.locale import gettext
from sweeper.training.advice import Advice


class SkillsDialog(Dialog):
    """Holds a SkillsPanel."""

    def __init__(
        self,
        host: DialogHost,
        session: Session,
        bookmark: object,
        housekeeping: Housekeeping,
        trainer: Trainer,
        start: Callable[[Practice], None],
    ) -> None:
        super().__init__(host, "skills", gettext("My Skills"))
        skills = MySkills(session, self.jobs, housekeeping)

        def follow(advice: Advice) -> None:
            start(trainer.practise(skills.player, only=advice.technique))
            self.close()

        panel = SkillsPanel(self.body, self.theme, skills, follow)
        panel.configure(width=self.theme.px(770), height=self.theme.px(480))
        panel.grid_propagate(False)
        panel.pack()
        self.finish(Offer(gettext("Close"), self.close))
