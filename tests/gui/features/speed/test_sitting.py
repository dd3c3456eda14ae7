from sweeper.gui.features.learn.skills import SkillsPanel
from tests.controller.features.speed.test_following import replay, save


def test_a_followed_folders_games_arrive_and_one_click_reviews_them(
    gui, tmp_path, choose_file, monkeypatch
):
    monkeypatch.setattr("sweeper.controller.features.speed.following._LOOK_MS", 20)
    folder = tmp_path / "my {replays} $x"
    save(folder / "old.evf", replay(1))
    choose_file(folder)
    gui.menu("Learn", "Follow a Folder")
    page = gui.scene
    page.choose.invoke()
    gui.until(lambda: "Your last sitting" in page.title["text"])
    assert page.folder["text"] == f"Following {folder}"
    save(folder / "new.evf", replay(2))
    save(folder / "other.evf", replay(3, "Champion"))
    gui.until(lambda: page.title["text"] == "This Sitting" and "Champion" in page.news["text"])
    gui.window.root.geometry("620x500")  # to stand beside the other program
    gui.until(lambda: gui.window.sizing.size == (620, 500))
    gui.until(lambda: list(map(int, page.games["displaycolumns"])) == [1, 2, 4, 5])
    (row,) = page.games.get_children()
    x, y, _, _ = page.games.bbox(row)
    page.games.event_generate("<ButtonRelease-1>", x=x + 5, y=y + 5)
    gui.until(lambda: gui.scene is not page)
    assert gui.scene.recording().player == "Ann"
    gui.stage.go_back()
    gui.until(lambda: page.games.get_children())
    assert gui.window.sizing.size == (620, 500)
    page.skills.invoke()
    assert isinstance(gui.scene.body, SkillsPanel)
    gui.stage.go_back()
    gui.scene.stop.invoke()
    gui.until(lambda: gui.scene.choose["text"] == "Choose Folder…")
    gui.stage.go_back()
    assert "Teach me" not in gui.offers
