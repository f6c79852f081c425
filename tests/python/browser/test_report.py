"""The page of `tilewright report --html`."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from wgi import Engine, split_tiles

NAME = '<img src=x onerror="alert(1)">'


@pytest.fixture
def open_report(browser, engine_path, tmp_path):
    """Plays a match, and opens its page. Returns the page and the games."""
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda sent: sent.url.startswith("file:") or faults.append(sent.url))

    def play(*flags):
        engines = ["--engine", f"name={NAME}", "--engine", "name=club", "option.Level=club"]
        for arguments in (
            ["match", *engines, "--each", "option.Level=greedy", *flags, "--out", "m"],
            ["report", "m", "--html", "page.html"],
        ):
            subprocess.run([engine_path, *arguments], cwd=tmp_path, capture_output=True, check=True)
        page.goto((tmp_path / "page.html").as_uri())
        return page, [json.loads(line) for line in (tmp_path / "m").read_text().splitlines()[1:]]

    yield play
    page.close()
    assert not faults


def test_a_game_steps_to_the_engine_s_own_board(open_report, engine_path, tmp_path):
    (tmp_path / "o").write_text("A1 a tea\n")
    rules = "size 4x5 wrap on scoring values"
    page, games = open_report("--pairs", "260", "--rules", rules, "--openings", "o")
    expect(page.locator("#count")).to_have_text("1 to 20 of 520")
    expect(page.locator("#standings")).to_contain_text(NAME)
    assert page.locator("img").count() == 0

    game = games[514]
    page.fill("#number", "515")
    expect(page.locator("#heading")).to_contain_text(f"Game 515: {NAME} v club")
    page.click("#forward")
    expect(page.locator("#status")).to_contain_text(
        f"club, holding {game['racks'][0]}: {game['moves'][0]}"
    )
    page.keyboard.press("End")
    expect(page.locator("#status")).to_contain_text("Score {}/{}.".format(*game["scores"]))
    replay = subprocess.check_output([engine_path, "report", tmp_path / "m", "--game", "515"])
    with Engine(engine_path) as engine:
        for line in replay.decode().splitlines()[1:]:
            engine.send(line)
        board = engine.state().position.split()[2].replace("/", "")
    cells = page.locator("#board div:not(.label)").all_text_contents()
    assert [cell or "." for cell in cells] == split_tiles(board)

    page.fill("#number", "")
    page.select_option("#engine", label="club")
    page.select_option("#outcome", "won")
    won = sum(game["result"] == ["1-0", "0-1"][game["players"].index("club")] for game in games)
    expect(page.locator("#count")).to_contain_text(f"of {won}")


def test_what_an_engine_said_is_drawn_from_the_first_player_s_side(open_report):
    page, games = open_report("--pairs", "1", "--engine", "name=static", "option.Level=static")
    game = next(game for game in games if game["players"] == ["club", "static"])
    page.fill("#number", str(game["game"]))
    expect(page.locator("#curves figcaption").first).to_have_text("The chance that club wins")
    points = page.locator("#curves polyline").first.get_attribute("points").split()[1:]
    wins = [(at + 1, info[1]) for at, info in enumerate(game["info"]) if info]
    assert [tuple(map(float, it.split(","))) for it in points] == [
        (at, (win - 1000) / 10) for at, win in wins
    ]
    page.locator("#moves button").nth(1).click()
    expect(page.locator("#status")).to_contain_text(f"static, holding {game['racks'][1]}: ")
    expect(page.locator("#status")).to_contain_text(f"It said: win {wins[0][1] / 10:g}%")


def test_a_round_of_boggle_steps_word_by_word(open_report):
    page, games = open_report("--game", "boggle", "--pairs", "1", "--rules", "tray QIT/SAE")
    page.locator("#moves .seat-1").get_by_role("button", name="QUITE").click()
    assert page.locator("#board .fresh").all_text_contents() == ["QU", "I", "T", "E"]
    page.click("#last")
    expect(page.locator("#status")).to_contain_text("Score {}/{}.".format(*games[0]["scores"]))


def test_a_forfeited_round_ends_with_the_scores_of_the_match_file(open_report, scripts):
    passer = scripts.parent / "tests" / "fixtures" / "referee" / "passer.sh"
    repeater = ["--engine", "name=repeater", "cmd=sh", f"args='{passer}' says TEA"]
    page, games = open_report(
        "--game", "boggle", "--pairs", "1", "--rules", "tray TE/AR", *repeater
    )
    game = next(game for game in games if game["players"] == [NAME, "repeater"])
    assert game["forfeit"] and game["words"][1] == ["TEA"] and game["scores"][1] == 1
    page.fill("#number", str(game["game"]))
    expect(page.locator("#heading")).to_contain_text(f"Game {game['game']}:")
    page.click("#last")
    expect(page.locator("#status")).to_contain_text("Score {}/{}.".format(*game["scores"]))


def test_a_tray_s_bonuses_are_drawn(open_report):
    page, _ = open_report("--game", "boggle", "--pairs", "1", "--rules", "tray TE/AR bonus ../3D")
    expect(page.locator("#board .tile[data-premium='3L']")).to_have_text("A")
    expect(page.locator("#board .tile[data-premium='2W']")).to_have_text("R")


def test_a_phone_shows_the_game_that_is_tapped_and_its_address_brings_it_back(open_report):
    page, _ = open_report("--pairs", "30", "--sprt", "0,1")
    page.set_viewport_size({"width": 390, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    for chart in "#ratings-chart", "#sprt-chart":
        assert page.locator(f"{chart} text").first.bounding_box()["height"] >= 12
    page.select_option("#engine", label="club")
    page.locator("#game-list tbody tr").nth(2).click()
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)
    page.click("#last")
    expect(page.locator("#moves li").last).to_have_attribute("aria-current", "true")
    assert page.locator("#moves").evaluate("list => list.scrollTop") > 0

    page.goto("about:blank")
    page.go_back()
    expect(page.locator("#heading")).to_contain_text("Game 3:")
    expect(page.locator("#engine option:checked")).to_have_text("club")
    page.fill("#number", "999")
    expect(page.locator("#viewer")).to_be_hidden()


def test_a_crossword_game_steps_to_the_engine_s_own_board(open_report, engine_path, tmp_path):
    (tmp_path / "o").write_text("8D WINDy\n")
    page, games = open_report("--game", "crossword", "--pairs", "1", "--openings", "o")
    expect(page.locator("#standings")).to_contain_text("Bingos a game")
    expect(page.locator("#board [data-premium='3W']")).to_have_count(8)
    expect(page.locator("#board .blank")).to_have_text("y")
    page.click("#last")
    expect(page.locator("#status")).to_contain_text("Score {}/{}.".format(*games[0]["scores"]))
    replay = subprocess.check_output([engine_path, "report", tmp_path / "m", "--game", "1"])
    state = subprocess.check_output([engine_path], input=replay + b"state\n").decode()
    rows = re.findall(r"^position cgp (\S+)", state, re.MULTILINE)[-1].replace("/", ",")
    cells = page.locator("#board div:not(.label)").all_text_contents()
    board = re.sub(r"\d+", lambda gap: "." * int(gap[0]), rows).replace(",", "")
    assert "".join(cell or "." for cell in cells) == board
