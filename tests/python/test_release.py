"""Programs written against release 0.1.0's scripts, which every later release must run."""

import json
import re
import shlex
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

import wgi

OLD_BOT = [sys.executable, str(Path(__file__).parents[1] / "release" / "stored" / "example_bot.py")]


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def test_a_scramble_program(engine_path):
    with wgi.Engine(command=[engine_path], timeout=60) as engine:
        assert engine.id["protocol"] == "1"
        assert engine.options["Shutout"] == wgi.Option("check", "false", [])
        assert "greedy" in engine.options["Level"].choices
        assert engine.set_option(name="MultiPV", value=2) == []
        assert engine.new_game(game="scramble", deal="classic", seed=0, wrap=False) == 0
        assert engine.play(move="B2 d RAP") == 3
        assert engine.moves()[0] == engine.go(level="greedy") == wgi.Move("C2 a ANTICAR", 7)

        infos = []
        move = engine.go(on_info=infos.append, level="static")
        assert [info.rank for info in infos] == [1, 2]
        best = infos[0]
        assert (best.move, best.exact, best.pv) == (move, False, [])
        assert 0 < best.win < 1 and abs(best.spread) < 100 and best.nodes > 0
        assert engine.go(lambda _: engine.stop(), infinite=True).points > 0

        assert engine.genmove(level="greedy").text == "C2 a ANTICAR"
        state = engine.state(player=1)
        assert (state.board[2], state.racks[1]) == (".ANTICAR..", "???????")
        assert (state.scores, state.turn, state.bag, state.winner) == ([3, 7], 1, 75, None)
        assert state.rules.startswith("scramble size 10x10")
        assert state.position.startswith("position board ")
        assert engine.record()[-1] == "play C2 a ANTICAR"
        assert (engine.play("pass"), engine.play(wgi.Move("pass", 0))) == (0, 0)
        assert engine.state().winner == 2


def test_a_boggle_program(engine):
    assert engine.check(word="queue")
    path = [(1, 1), (1, 2), (2, 1), (2, 2)]
    assert engine.boggle_solve(tray="QE/UE", minlength=5) == [wgi.Word("QUEUE", 2, path)]
    seen = []
    reply = engine.send(line="boggle-solve tray QE/UE minlength 5", on_data=seen.append)
    assert (reply.data, reply.final, reply.number("points")) == (seen, "ok words 1 points 2", 2)
    assert wgi.Word.parse(reply.lines("word")[0]).path == path


def test_a_program_that_catches_errors(engine, tmp_path):
    with pytest.raises(wgi.CommandError) as caught:
        engine.play("A1 a RAP")
    assert caught.value.code == "no-game" and caught.value.message
    with pytest.raises(wgi.EngineGoneError):
        wgi.Engine(tmp_path / "absent")
    with pytest.raises(wgi.EngineTimeoutError):
        wgi.Engine([sys.executable, "-c", "import sys; sys.stdin.read()"], timeout=0.1)
    for error in wgi.CommandError, wgi.EngineGoneError, wgi.EngineTimeoutError:
        assert issubclass(error, wgi.WgiError)


def test_a_program_that_reads_lines_itself(engine_path):
    process = wgi.Process(engine_path)
    process.write("newgame seed 5")
    line = process.read(timeout=60)
    process.close()
    assert wgi.is_final(line) and wgi.value_after("seed", line) == "5"


def test_the_client_still_works_as_one_copied_file(scripts, engine_path, tmp_path):
    (tmp_path / "wgi.py").write_bytes((scripts / "wgi.py").read_bytes())
    program = tmp_path / "program.py"
    program.write_text("import sys, wgi\nprint(wgi.Engine(sys.argv[1]).check('tea'))")
    assert run(sys.executable, "-E", "-S", program, engine_path) == "True\n"


def test_the_releases_bot_plays_in_our_referee(engine_path, tmp_path):
    out = tmp_path / "match.jsonl"
    players = ["--engine", f"cmd={shlex.join(OLD_BOT)}", "--engine", "option.Level=greedy"]
    players += ["--seed", "0"]
    run(engine_path, "match", *players, "--pairs", "1", "--hang-time", "60", "--out", out)
    games = [json.loads(line) for line in out.read_text().splitlines()[1:]]
    assert len(games) == 2
    assert all("forfeit" not in game and min(game["scores"]) > 20 for game in games)
    flags = ["--time-margin", "60000"]
    assert "Ready for a match" in run(engine_path, "compliance", *flags, shlex.join(OLD_BOT))


def test_the_example_referees_flags(scripts, engine_path):
    flags = ["--arbiter", engine_path, "--pairs", "1", "--movetime", "1", "--rules", "size 4x4"]
    player = shlex.quote(str(engine_path))
    output = run(sys.executable, scripts / "example_referee.py", player, player, *flags)
    assert len(output.splitlines()) == 3 and "forfeits" not in output


def test_the_guis_flags(engine_path):
    flags = ["--engine", engine_path, "--port", "0", "--no-browser"]
    flags += ["--lexicon", "english", "--tiles", "french"]
    command = [engine_path, "gui", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as gui:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+\S*", gui.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            with direct.open(url, timeout=60) as page:
                assert b"Tilewright" in page.read()
        finally:
            gui.terminate()
