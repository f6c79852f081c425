"""After a game of Scramble."""

import pytest
from playwright.sync_api import expect

from . import LAST_TURN, button, resume, square, status, words_played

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


def heights(page):
    return [float(dot.get_attribute("cy")) for dot in page.locator("#chart circle").all()]


@pytest.mark.full_only
def test_the_chart_falls_at_a_bad_move_and_never_at_the_best_one(page, engine):
    engine.new_game(start="A1", seed=7, size="5x5")
    while engine.state().winner is None:
        engine.genmove(nodes=2000)
    moves = engine.review(nodes=10000).moves
    resume(page, "\n".join(["# seats you best", *engine.record()]))
    expect(page.locator(".verdict")).to_have_text([move.verdict.capitalize() for move in moves])
    drawn = heights(page)
    own = [move for move in moves[:-1] if move.player == 1]
    assert "best" in [move.verdict for move in own]
    for move in own:
        loss = 0 if move.verdict == "best" else max(0, move.best.win - move.played.win)
        assert drawn[move.ply] - drawn[move.ply - 1] == pytest.approx(106 * loss)


@pytest.mark.full_only
def test_a_loss_has_its_size_and_no_move_is_better_that_wins_no_more(page, engine):
    start = "newgame size 5x5\nposition board R..../...../...../...../..... racks EATSIOD/???????"
    for command in f"{start} scores 0/900\npass\npass".splitlines():
        engine.send(command)
    resume(page, "\n".join(engine.record()))
    button(page, "First move").click()
    expect(status(page)).to_contain_text("It wins 0% of games.")
    expect(button(page, "Better move")).to_be_disabled()

    for command in GAME:
        engine.send(command)
    blunder = engine.review(nodes=10000).moves[0]
    resume(page, "\n".join(engine.record()))
    loss = int(100 * blunder.best.win + 0.5) - int(100 * blunder.played.win + 0.5)
    expect(page.locator(".loss").first).to_have_text(f"\N{MINUS SIGN}{loss}%")
    looks = page.locator(".verdict").first.evaluate("""(cell) => ["mistake", "blunder"].map(
        (it) => getComputedStyle((cell.dataset.verdict = it) && cell).backgroundColor)""")
    assert looks[0] != looks[1]


@pytest.mark.full_only
def test_the_worst_move_is_found_and_mistakes_become_puzzles(finished, engine):
    page, own = finished, engine.review(nodes=10000).moves[::2]
    worst = max(own, key=lambda move: move.best.win - move.played.win)
    button(page, "Worst move").click()
    expect(status(page)).to_contain_text(f"{worst.ply}. You passed")
    button(page, "Puzzles").click()
    expect(status(page)).to_contain_text("find a better move than to pass")
    engine.goto(worst.ply - 1)
    expect(page.locator("#rack")).to_have_text(engine.state().racks[0])
    button(page, "Show answer").click()
    button(page, "Check").click()
    expect(status(page)).to_have_text(
        f"{worst.best.move.text.split()[2]} is the best move. Solved!"
    )
    button(page, "Review").click()
    expect(status(page)).to_contain_text(f"{worst.ply}. You passed")


def test_on_a_phone_a_tap_on_a_row_brings_the_board_into_view(gui, open_tab):
    page = open_tab(gui, phone=True)
    resume(page, f"{LAST_TURN}\npass")
    row = page.locator("#verdicts button").last
    row.evaluate("(row) => row.scrollIntoView()")
    expect(page.locator("#board")).not_to_be_in_viewport(ratio=0.99)
    row.click()
    for part in page.locator("#board"), status(page):
        expect(part).to_be_in_viewport(ratio=0.99)
