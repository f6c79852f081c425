"""After a game of Scramble."""

import pytest
from playwright.sync_api import expect

from . import button, resume, square, status, words_played

# Player 1 passes twice with words in hand, and so loses.
GAME = ["newgame start A1 seed 7", "pass", "genmove level greedy", "pass", "pass"]


@pytest.fixture
def finished(page, engine):
    for command in GAME:
        engine.send(command)
    resume(page, "\n".join(["# seats you greedy", *engine.record()]))
    return page


def test_each_move_has_the_engines_verdict_and_the_better_move_shows_on_the_board(finished, engine):
    page, reviews = finished, engine.send("review nodes 10000").lines("review")
    verdicts = [line.split(" verdict ")[1].split()[0].capitalize() for line in reviews]
    expect(page.locator(".verdict")).to_have_text(verdicts)
    expect(page.locator("#chart circle")).to_have_count(5)
    expect(page.locator("#chance")).to_have_text("You 0%")

    button(page, "First move").click()
    better = reviews[0].split(" best ")[1].split()[2]
    expect(status(page)).to_contain_text("1. You passed")
    expect(status(page)).to_contain_text(f"{better} wins")
    expect(page.locator(".square.tile")).to_have_count(0)
    button(page, "Better move").click()
    expect(page.locator(".drafted")).to_have_text(list(better))
    button(page, "Better move").click()

    page.keyboard.press("ArrowRight")
    word = words_played(page).first.text_content()
    expect(status(page)).to_contain_text(f"2. Greedy played {word}")
    expect(page.locator(".square.tile")).to_have_text(list(word))
    engine.send("goto 1")
    expect(page.locator(".small-rack")).to_have_text(engine.state().racks)
    page.locator("#verdicts button").last.click()
    expect(status(page)).to_contain_text("4. Greedy passed")
    page.keyboard.press("End")
    expect(status(page)).to_contain_text("Greedy wins")


def test_playing_on_from_a_move_keeps_the_finished_game(finished):
    page = finished
    page.locator("#verdicts button").nth(2).click()
    button(page, "Play from here").click()
    expect(status(page)).to_contain_text("Your turn")
    expect(page.locator("#moves li")).to_have_count(2)
    expect(square(page, "A1")).not_to_be_empty()
    button(page, "Hint").click()
    expect(status(page)).to_contain_text("scores")
    button(page, "New game").click()
    expect(page.locator(".games:visible li")).to_contain_text(["Continue", "Greedy wins"])
