"""Crossword through the Python client."""

import asyncio

import pytest

from wgi import AsyncEngine, CommandError, Info, Move, MoveReview, Tile

BAG = "DINNVWYADEEGIL"
ENDGAME = (
    "13JO/9R2GOO/3CITRINES1L1H/9T1VAN1/7Q1I2U2/6hAIRLOCKS/1P5I1A2O1T/1REBUILD1N1UM1A/DEFY5T1N"
    "A1G/1E3PHT3I1WE/1M2ZEE4OFAY/VIROID5NOW1/1E2G7B2/1S2STANDEE4/15 ER?AAUL/EX 416/427 0"
)


def test_a_game_comes_back_as_values_by_seat(engine):
    engine.new_game("crossword", bag=BAG + "?EJOSLO", players=3)
    assert engine.try_move("8D WINDY") == engine.play("8D WINDY") == 32
    state = engine.state(player=2)
    assert (state.turn, state.racks, state.scores) == (2, ["", "ADEEGIL", ""], [32, 0, 0])
    assert (state.board[7], state.bag, state.winner) == ("...WINDY.......", 74, None)
    assert state.cgp.split()[1:3] == ["ADEEGIL//", "0/0/32"]
    assert engine.go(level="greedy") == engine.moves(1)[0]
    assert engine.tiles()[-1] == Tile("?", 2, 0, 2)
    engine.exchange("DG")
    assert (engine.state().racks[2], engine.state().zeros) == ("?EJOSLO", 1)
    with pytest.raises(CommandError, match="not-in-rack"):
        engine.play("D8 WEB")
    assert engine.play("D8 WEb") == 5
    assert engine.state().board[9] == "...b..........."


def test_a_position_is_played_out_and_the_last_racks_count(engine):
    engine.new_game("crossword")
    assert "lex" in engine.position_cgp(f"{ENDGAME} lex CSW21;")[0]
    engine.play("A11 AVAiL")
    engine.play("15I EX")
    state = engine.state()
    assert (state.winner, state.scores, state.reason) == (2, [444, 454], "out")
    assert engine.review(nodes=100).moves[0].played.move == Move("A11 AVAiL", 28)


def test_the_asyncio_client_challenges_and_follows_a_game_from_elsewhere(engine_path):
    async def follow():
        async with AsyncEngine(engine_path) as engine:
            await engine.new_game("crossword", challenge="5pt", bag=BAG)
            await engine.tag("player1", "ann Ann Example")
            await engine.play("8H DINNV")
            assert await engine.challenge() is True
            await engine.rack("QUIZ")
            await engine.play("8H QUIZ")
            await engine.note("A Good start")
            await engine.verdict(False, points=10)
            await engine.penalty(20, player=1)
            assert (await engine.state()).scores == [-20, 54]
            assert {"tag player1 ann Ann Example", "note A Good start"} < set(await engine.record())

    asyncio.run(follow())


def test_a_gcg_file_is_read_and_written_and_a_bad_one_changes_nothing(engine):
    gcg = "#player1 zoe Zoë\n#player2 bo Bo\n>zoe: DINNVWY 8D WINDY +32 32\n#note Two  spaces\n"
    engine.new_game("crossword", players=3)
    assert engine.read_gcg(gcg.encode("latin-1")) == []
    assert engine.state().scores == [32, 0]
    for bad, cause in [
        (gcg.replace("+32", "+30"), "line 3"),
        (f"#tile-distribution german\n{gcg}", "the tile set german"),
    ]:
        with pytest.raises(CommandError, match=f"^file: .*{cause}"):
            engine.read_gcg(bad)
    assert engine.write_gcg().endswith(gcg)


def test_a_word_of_blanks_is_not_taken_for_a_key():
    info = Info.parse("info multipv 1 move 8H win points 0 spread 100 win 600 nodes 5 pv 8H win")
    assert (info.move, info.win, info.pv) == (Move("8H win", 0), 0.6, ["8H win"])
    judged = MoveReview.parse(
        "ply 1 player 1 move exchange QV spread 0 win 400 "
        "best H8 best bestpoints 4 bestspread 100 bestwin 500 verdict mistake"
    )
    assert (judged.played.move, judged.best.move) == (Move("exchange QV", 0), Move("H8 best", 4))
    assert (judged.played.win, judged.best.win) == (0.4, 0.5)
