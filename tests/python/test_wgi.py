import doctest
import gc
import sys

import psutil
import pytest

import wgi
from wgi import (
    CommandError,
    Engine,
    EngineGoneError,
    EngineTimeoutError,
    Info,
    Move,
    WgiError,
    Word,
)

DEAF = [sys.executable, "-c", "import time; print('wgiok', flush=True); time.sleep(600)"]


def test_the_example_in_the_docstring_holds(engine_path):
    example = doctest.DocTestFinder().find(wgi)[0]
    example.globs["Engine"] = lambda _path: Engine(engine_path)
    assert doctest.DocTestRunner().run(example) == (0, 1)


def test_the_handshake_gives_the_name_and_options(engine):
    assert engine.id["protocol"] == "1"
    assert "greedy" in engine.options["Level"].choices
    assert (engine.options["Threads"].type, engine.options["Threads"].default) == ("spin", "1")


def test_a_scramble_game_comes_back_as_values(engine):
    assert engine.new_game(deal="classic", seed=0, wrap=False) == 0
    assert engine.play("B2 d RAP") == 3
    assert engine.moves()[0] == engine.go(level="greedy") == Move("C2 a ANTICAR", 7)
    state = engine.state(player=2)
    assert (state.racks, state.scores, state.turn) == (["???????", "IQTCARN"], [3, 0], 2)
    assert (state.board[1], state.bag, state.winner) == (".R........", 81, None)
    engine.play("pass")
    engine.play(Move("pass", 0))
    assert engine.state().winner == 1
    assert engine.record()[-3:] == ["play B2 d RAP", "pass", "pass"]


def test_boggle_words_come_with_paths_and_pass_is_one_of_them(engine):
    path = [(1, 1), (1, 2), (2, 1), (2, 2)]
    assert engine.boggle_solve(tray="QE/UE", minlength=5) == [Word("QUEUE", 2, path)]
    engine.new_game("boggle", tray="PA/SS", minlength=4)
    assert engine.play("PASS") == 1
    with pytest.raises(WgiError, match="no Scramble game"):
        engine.state()


def test_an_error_is_an_exception_and_the_engine_goes_on(engine):
    with pytest.raises(CommandError) as raised:
        engine.play("A1 a CAT")
    assert raised.value.code == "no-game"
    assert (engine.check("cat"), engine.check("xqzzy")) == (True, False)


@pytest.mark.parametrize("line", ["isready\nquit", "isready\rquit", "", " \t", "# comment"])
def test_a_line_that_is_not_one_command_is_not_sent(engine, line):
    with pytest.raises(ValueError, match="one command"):
        engine.send(line)
    assert engine.send("isready").final == "readyok"


def test_info_is_read_whole_and_unknown_keys_are_skipped():
    line = "info multipv 2 move E3 d RAP points 3 spread -150 win 250 nodes 9 exact yes new 1"
    expected = Info(2, Move("E3 d RAP", 3), -1.5, 0.25, 9, True, ["E3 d RAP", "pass"])
    assert Info.parse(line + " pv E3 d RAP, pass") == expected
    assert Info.parse("info multipv 1 move pass spread 0 win 500 nodes 1").move == Move("pass", 0)


def test_info_streams_while_an_infinite_search_runs(engine):
    engine.new_game(start="A1")
    engine.set_option("MultiPV", 3)
    reports = []

    def on_info(info):
        reports.append(info)
        engine.stop()

    best = engine.go(on_info, infinite=True)
    assert [info.rank for info in reports[-3:]] == [1, 2, 3]
    assert best == reports[-3].move
    assert engine.check("cat")


def test_an_exception_in_a_callback_leaves_the_replies_in_step(engine):
    engine.new_game(start="A1")
    with pytest.raises(ZeroDivisionError):
        engine.go(lambda info: 1 / 0, infinite=True)
    assert engine.send("isready") == wgi.Reply([], "readyok")


@pytest.mark.parametrize("line", ["isready", "check " + "x" * 1_000_000], ids=["short", "long"])
def test_an_engine_that_hangs_times_out_and_is_reaped(line):
    engine = Engine(DEAF)
    engine.timeout = 0.05
    with pytest.raises(EngineTimeoutError):
        engine.send(line)
    assert not psutil.pid_exists(engine.process.pid)


def test_an_engine_that_dies_or_cannot_start_says_so(engine, tmp_path):
    psutil.Process(engine.process.pid).kill()
    for _ in range(2):
        with pytest.raises(EngineGoneError, match="ended with status"):
            engine.send("isready")
    with pytest.raises(EngineGoneError, match="cannot start"):
        Engine(tmp_path / "missing")


def test_a_forgotten_engine_is_reaped(engine_path):
    pid = Engine(engine_path).process.pid
    gc.collect()
    assert not psutil.pid_exists(pid)
