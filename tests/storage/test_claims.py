import os

from sweeper.storage.games.claims import Claim, is_claimed


def test_asking_about_a_game_makes_no_file_in_a_folder_of_any_name(tmp_path):
    folder = tmp_path / "Zoë #1 100%20"
    folder.mkdir()
    claim = Claim(str(folder), 7)
    assert claim.take() and is_claimed(str(folder), 7)
    assert os.listdir(folder) == ["playing-7.lock"]
    claim.release()
    assert not is_claimed(str(folder), 7)
    assert os.listdir(folder) == []
