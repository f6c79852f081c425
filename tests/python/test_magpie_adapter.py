import json
import subprocess
import sys
from pathlib import Path

import pytest

MOCK = Path(__file__).with_name("mock_magpie.py")

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="MAGPIE needs POSIX")


def position(down):
    """Of 30 tiles the mover has 7, and so many are on the board, one of them a blank."""
    return f"position cgp {'A' * (down - 1)}e/15 AAAAAE?/ 30/10 0 lm pass;"


@pytest.fixture
def talk(scripts, tmp_path, monkeypatch):
    """Gives the adapter's replies to some lines, and the lines that MAGPIE was sent."""
    (tmp_path / "data" / "lexica").mkdir(parents=True)
    (tmp_path / "data" / "lexica" / "MINE.txt").write_text("AA\nAE\n")
    (tmp_path / "words.txt").write_text(f"A\nAA\nAE\n{'A' * 16}\n")
    (tmp_path / "tiles.txt").write_text("A 27 1\nE 1 1\n? 2 0\n")
    program, sent = tmp_path / "bin" / "magpie", tmp_path / "sent"
    program.parent.mkdir()
    program.write_text(f"#!{sys.executable}\n{MOCK.read_text()}")
    program.chmod(0o755)
    monkeypatch.setenv("MOCK_LOG", str(sent))

    def talk(*lines):
        files = {"Tiles": "tiles.txt", "Lexicon": "words.txt"}
        first = [f"setoption name {name} value {tmp_path / file}" for name, file in files.items()]
        command = [sys.executable, scripts / "magpie_adapter.py", tmp_path, "MINE"]
        text = "\n".join([*first, *lines, ""])
        done = subprocess.run(command, input=text, capture_output=True, text=True, timeout=60)
        assert (done.returncode, done.stderr) == (0, "")
        replies = [line for line in done.stdout.splitlines() if line != "ok"]
        return replies, sent.read_text().splitlines() if sent.exists() else []

    return talk


def test_the_static_player_is_given_the_true_size_of_the_bag(talk):
    replies, sent = talk(
        "setoption name Level value static", "newgame crossword bingo 40", position(3), "go"
    )
    assert replies == ["bestmove 8G CAtS"]
    own, other = next(line for line in sent if line.startswith("cgp")).split()[2].split("/")
    assert (own, len(other), "?" in other) == ("AAAAAE?", 7, False)
    assert "version -bb 40" in sent


def test_each_search_gets_the_time_and_reports_what_it_did(talk, tmp_path):
    log = tmp_path / "log.jsonl"
    replies, sent = talk(
        f"setoption name Log value {log}",
        "setoption name Settings value -plies 4",
        "newgame crossword",
        *(position(3), "go movetime 200"),
        *(position(15), "go movetime 200", "go movetime 6000"),
        *(position(16), "go movetime 20"),
        *(position(23), "go movetime 20"),
    )
    simulated = "move exchange UV? points 0 spread 1250 win 612 nodes 924 time 210 nps 4400"
    assert replies == [
        *[f"info multipv 1 {simulated}", "bestmove exchange UV?"] * 2,
        "info multipv 1 move E1 aRIL spread 450 win 750 nodes 0 time 900 nps 0",
        "bestmove E1 aRIL",
        "info multipv 1 move J10 SET points 28 spread -300 win 0 nodes 0 time 50 nps 0",
        "bestmove J10 SET",
        "bestmove pass",
    ]
    simulations = [line.split(" -iter")[0] for line in sent if line.startswith("simulate")]
    assert simulations == [f"simulate - -plies {plies} -tlim 0.200" for plies in (4, 6)]
    assert "peg -pegtlim 6.000" in sent and "stop" in sent
    moves = [json.loads(line) for line in log.read_text().splitlines()]
    assert [(move["method"], move["bag"]) for move in moves] == [
        ("simulation", 13),
        ("simulation", 1),
        ("pre-endgame", 1),
        ("endgame", 0),
    ]


@pytest.mark.parametrize("row", ["pass  32 -9 3I (TAX)I 15  pass", "pass (6 zeros) 2 -9"])
def test_the_solver_may_choose_to_pass(talk, monkeypatch, row):
    monkeypatch.setenv("MOCK_ENDGAME_ROW", row)
    (info, move), _ = talk("newgame crossword", position(16), "go movetime 50")
    assert (move, " spread -900 " in info) == ("bestmove pass", True)


def test_a_search_that_judged_nothing_gives_the_static_move(talk):
    replies, _ = talk("setoption name PegTime value 1", "newgame crossword", position(15), "go")
    assert replies == ["bestmove 8G CAtS"]


def test_what_magpie_cannot_play_is_refused_before_the_games(talk, tmp_path):
    (tmp_path / "other.txt").write_text("AA\nEA\n")
    replies, _ = talk(
        f"setoption name Lexicon value {tmp_path / 'other.txt'}",
        "newgame crossword racksize 8",
        "setoption name Settings value -bogus 1",
        "newgame crossword",
        "go",
    )
    causes = ["differ in 2, such as AE", "racksize 7", "argument 'bogus'", "come first"]
    for reply, cause in zip(replies, causes, strict=True):
        assert reply.startswith("error bad-value") and reply.endswith(cause)
