import asyncio
import doctest
import gc
import inspect
import json
import subprocess
import sys

import psutil
import pytest

import wgi
from wgi import (
    AsyncEngine,
    CommandError,
    Engine,
    EngineGoneError,
    EngineTimeoutError,
    Found,
    Info,
    Move,
    Score,
    Tile,
    WgiError,
    Word,
)

DEAF = [sys.executable, "-c", "import time; print('wgiok', flush=True); time.sleep(600)"]


def test_the_example_in_the_docstring_holds(engine_path, monkeypatch):
    example = doctest.DocTestFinder().find(wgi)[0]
    monkeypatch.setenv("TILEWRIGHT", str(engine_path))
    assert doctest.DocTestRunner().run(example) == (0, 1)


def test_each_command_of_the_table_has_a_call(engine_path):
    class Recorder(wgi._Calls):
        def _run(self, request):
            return request.line.split()[0]

    sent = {"wgi", "stop", "quit", "close"}  # by starting an engine, `stop` and the two `close`s
    for name, call in inspect.getmembers(Recorder(), inspect.ismethod):
        if not name.startswith("_"):
            parameters = inspect.signature(call).parameters.values()
            needed = [it for it in parameters if it.default is it.empty]
            sent.add(call(*("A" for it in needed if it.kind != it.VAR_KEYWORD)))
    schema = json.loads(subprocess.check_output([engine_path, "schema"]))
    assert sent == {command["name"] for command in schema["commands"]}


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
    assert engine.try_move("pass") == engine.play("pass") == 1
    assert engine.boggle_state().winner is None
    engine.undo()
    assert engine.try_move(Move("pass", 0)) == engine.play(Move("pass", 0)) == 0
    assert engine.boggle_state().passed == [1]
    with pytest.raises(WgiError, match="no Scramble game"):
        engine.state()


def test_several_players_share_a_boggle_round(engine):
    engine.new_game("boggle", tray="TE/AR", players=2, scoring="values", bonus=["..", "3D"])
    assert [engine.play("tea", player=1), engine.play("tea", player=2)] == [5, 5]
    assert engine.play("rate", player=2) == 12
    engine.pass_turn(player=2)
    seen = engine.boggle_state(player=1)
    assert (seen.found, seen.scores) == ([Found("TEA", 5, 1, False)], {1: 5})
    assert (seen.passed, seen.winner) == ([2], None)
    assert engine.boggle_missed(2)[0].text == "TEAR"
    assert engine.genmove(player=1, level="beginner", time=0) == Move("pass", 0)
    end = engine.boggle_state(player=1)
    assert (end.scores, end.winner) == ({1: 0, 2: 12}, 2)
    assert [word.shared for word in end.found] == [True, True, False]


def test_a_position_can_be_set_asked_about_and_taken_back(engine):
    engine.new_game(size="3x5", racksize=3)
    engine.position(["....W", ".....", "....."], ["???", "HOY"], scores=[3, 0], turn=2)
    assert engine.moves(2) == [Move("A5 d WHO", 3), Move("A5 d WHY", 3)]
    assert engine.perft(1) == len(engine.moves())
    assert engine.try_move("A5 d why") == 3
    assert Tile("W", 2, 4, 1) in engine.tiles()
    engine.pass_turn()
    assert engine.state().turn == 1
    engine.undo()
    assert (engine.state().turn, engine.state().scores) == (2, [3, 0])
    assert "W" in engine.show()
    assert "DEPTH" in engine.help("perft")
    assert engine.is_ready() is None
    assert wgi.split_tiles("CA[LL]E.") == ["C", "A", "LL", "E", "."]


def test_trays_are_traced_drawn_scored_and_optimised(engine):
    assert engine.boggle_path("xyz", tray="xy/.z") == [(1, 1), (1, 2), (2, 2)]
    assert "X - Y" in engine.boggle_draw("xyz", tray=["xy", ".z"])
    assert engine.boggle_score(tray="QE/UE", minlength=5) == Score(1, 2)
    better = []
    best = engine.boggle_optimize(better.append, size="3x3", nodes=200)
    assert best == better[-1]
    assert best.score == engine.boggle_score(tray=best.tray)


def test_the_asyncio_client_has_the_same_calls_and_tasks_take_turns(engine_path):
    async def play():
        async with AsyncEngine(engine_path) as engine:
            assert engine.id["protocol"] == "1"
            await engine.new_game(deal="classic", seed=0)
            calls = engine.play("B2 d RAP"), engine.check("xqzzy"), engine.go(level="greedy")
            assert await asyncio.gather(*calls) == [3, False, Move("C2 a ANTICAR", 7)]
            with pytest.raises(CommandError, match="no-anchor"):
                await engine.play("A1 a CAT")
        assert engine.process.returncode == 0

    asyncio.run(play())


def test_an_asyncio_search_can_be_stopped_or_cancelled(engine_path):
    async def search():
        async with AsyncEngine(engine_path) as engine:
            await engine.new_game(start="A1")
            assert await engine.go(lambda _: engine.stop(), infinite=True) in await engine.moves()
            task = asyncio.create_task(engine.go(lambda _: task.cancel(), infinite=True))
            with pytest.raises(asyncio.CancelledError):
                await task
            assert await engine.send("isready") == wgi.Reply([], "readyok")

    asyncio.run(search())


def test_an_asyncio_engine_closes_with_a_long_reply_unread(engine_path):
    async def abandon():
        async with AsyncEngine(engine_path) as engine:
            with pytest.raises(ZeroDivisionError):
                await engine.send("words", lambda _: 1 / 0)
        assert engine.process.returncode is not None

    asyncio.run(asyncio.wait_for(abandon(), 60))


def test_an_asyncio_engine_may_end_just_as_its_time_to_quit_runs_out(engine_path, monkeypatch):
    async def give_up_as_it_ends(ending, _seconds):
        await ending
        raise asyncio.TimeoutError

    async def close():
        async with AsyncEngine(engine_path) as engine:
            monkeypatch.setattr(asyncio, "wait_for", give_up_as_it_ends)
        assert engine.process.returncode == 0

    asyncio.run(close())


def test_an_asyncio_engine_that_hangs_dies_or_cannot_start_says_so(engine_path, tmp_path):
    async def fail():
        async with AsyncEngine(DEAF) as deaf:
            deaf.timeout = 0.05
            with pytest.raises(EngineTimeoutError):
                await deaf.is_ready()
            assert not psutil.pid_exists(deaf.process.pid)
        async with AsyncEngine(engine_path) as engine:
            engine.process.kill()
            for _ in range(2):
                with pytest.raises(EngineGoneError, match="ended with status"):
                    await engine.is_ready()
        with pytest.raises(EngineGoneError, match="cannot start"):
            await AsyncEngine(tmp_path / "missing").start()

    asyncio.run(fail())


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


def test_a_game_is_stepped_through_and_reviewed(engine):
    engine.new_game(start="A1", seed=0)
    assert (
        engine.genmove(searchmoves=["A1 a day", Move("A1 d DAISY", 5)], level="greedy").points == 5
    )
    engine.pass_turn()
    heard = []
    review = engine.review(heard.append, nodes=2000)
    first, second = review.moves
    assert heard == review.moves
    assert (first.ply, first.player, first.played.move) == (1, 1, Move("A1 d DAISY", 5))
    assert (second.played, second.verdict) == (wgi.Prospect(Move("pass", 0), -5, 0), "blunder")
    assert second.best.move.points > 0 and 0.2 < second.best.win < 0.8
    assert [summary["blunder"] for summary in review.summaries] == [0, 1]

    assert engine.goto(0) == 2 and engine.state().scores == [0, 0]
    assert list(engine.divide(1).items()) == [(move, 1) for move in engine.moves()]
    assert engine.goto() == 2 and engine.state().scores == [5, 0]


def test_words_are_looked_up(engine):
    assert engine.lexicon() == wgi.Lexicon(254_256, 0, knows_commonness=True)
    assert engine.words("q?i*z", common=35) == ["QUIZ"]
    assert engine.words(anagram="aet", common=10, limit=2) == ["ATE", "EAT"]
    assert engine.words(hooks="quire", probability=True) == ["QUIRED", "QUIRES", "SQUIRE"]


def test_definitions_come_from_the_list(engine, tmp_path):
    (tmp_path / "list").write_text("FIG a sweet fruit\nLIME\n")
    engine.set_option("Lexicon", str(tmp_path / "list"))
    assert [engine.define("fig"), engine.define("lime")] == [["a sweet fruit"], []]
