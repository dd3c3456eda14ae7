"""The Learn page, lessons, drills and puzzles, and what the card offers on a new board."""

from functools import partial

from sweeper.controller.core.documents import MissedMove, OwnSkills
from sweeper.controller.features.learn.drills import DrillRun
from sweeper.controller.features.learn.lesson import LessonRun
from sweeper.controller.features.learn.my_skills import MySkills
from sweeper.controller.features.learn.page import Learn
from sweeper.controller.features.learn.practice import Practice
from sweeper.controller.features.learn.progress import NewStars
from sweeper.controller.features.learn.puzzles import PuzzleChoice, PuzzleRun
from sweeper.controller.features.learn.suggestions import Suggestions
from sweeper.controller.features.learn.today import Today
from sweeper.controller.features.learn.trainer import Trainer
from sweeper.gui.features.learn.page import COURSE_TAB, SKILLS_TAB, LearnScene
from sweeper.gui.features.learn.path import star_sign
from sweeper.gui.features.learn.practice import DrillScene, LessonScene, PracticeScene
from sweeper.gui.features.learn.puzzles import PuzzleScene
from sweeper.gui.kit.dialogs import Offer
from sweeper.gui.shell.card import Message
from sweeper.gui.shell.menus import Entry, Item, Section
from sweeper.gui.shell.shell import Shell
from sweeper.locale import gettext
from sweeper.solver.techniques import Technique
from sweeper.training.puzzles.puzzle import RatedPuzzle

_SCENES: dict[type[Practice], type[PracticeScene]] = {
    LessonRun: LessonScene,
    DrillRun: DrillScene,
    PuzzleRun: PuzzleScene,
}


def setup(shell: Shell) -> None:
    session, stage, jobs = shell.session, shell.stage, shell.jobs
    store, documents = session.store, session.documents

    def new_page(tab: int) -> LearnScene:
        skills = MySkills(session.games, jobs, shell.housekeeping)
        learn = Learn(store.database, jobs, suggestions, skills, documents)
        return LearnScene(stage, learn, shell.page_panels, tab)

    def open_page() -> None:
        stage.show(new_page(COURSE_TAB))

    def begin(practice: Practice) -> None:
        scene = _SCENES[type(practice)](stage, practice, today, open_page)
        (stage.replace if isinstance(stage.scene, PracticeScene) else stage.cover)(scene)

    def tell_of_star(text: str) -> None:
        if stage.scene.shows_board:  # the Learn page shows its stars anyway
            shell.window.strip.confirm(f"{star_sign(True)} {text}")

    def look_for_stars() -> None:
        if shell.housekeeping.progress is None:
            stars.look_at_games()

    def menu_entries() -> list[Entry]:
        return [
            Item(gettext("Course and Skills"), open_page, "u"),
            Item(gettext("Puzzles"), lambda: begin(trainer.puzzles())),
            Item(gettext("Practise"), lambda: begin(trainer.practise()), "l", in_menu=False),
        ]

    trainer = Trainer(store.database, jobs, store.saver)
    suggestions = Suggestions(trainer, session.clock, jobs, begin, session.suggesters)
    today = Today(session.games, session.settings, suggestions)
    stars = NewStars(trainer.progress, store.database, jobs, tell_of_star)
    shell.housekeeping.subscribe(look_for_stars)
    today.subscribe(lambda: stage.scene.on_change() if stage.at_game else None)
    documents.add_viewer(Technique, lambda technique: begin(trainer.lesson(technique.value)))
    documents.add_viewer(
        MissedMove, lambda move: begin(trainer.practise_mistake(move.recording, move.judgement))
    )
    documents.add_viewer(OwnSkills, lambda skills: stage.cover(new_page(SKILLS_TAB)))
    documents.add_viewer(RatedPuzzle, lambda first: begin(trainer.puzzles(PuzzleChoice(first))))
    shell.menus.add(Section.LEARN, menu_entries)
    shell.greeters.append(partial(_greeting, today))
    shell.closing.subscribe(suggestions.close)


def _greeting(today: Today) -> Message | None:
    if not (offer := today.offer()):
        return None
    buttons = [Offer(offer.decline_label, offer.decline), Offer(offer.label, offer.accept)]
    return Message(offer.text, buttons, takes_enter=offer.is_welcome)
