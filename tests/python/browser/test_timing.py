"""Clicks and keys that come while the engine is still at work."""

import pytest
from playwright.sync_api import expect

from . import CLASSIC, button, middle, square, start_scramble, status, words_played

# Keeps each command that begins with these words from the engine, until `release()`.
HOLD = """(start) => {
  const [send, held] = [WebSocket.prototype.send, []];
  WebSocket.prototype.send = function (line) {
    if (String(line).startsWith(start)) held.push(() => send.call(this, line));
    else send.call(this, line);
  };
  window.isHeld = () => held.length > 0;
  window.release = () => {
    WebSocket.prototype.send = send;
    for (const transmit of held) transmit();
  };
}"""


@pytest.fixture
def game(page):
    start_scramble(page, **CLASSIC)
    return page


def test_a_slow_double_click_passes_once(game):
    place = middle(button(game, "Pass"))
    game.clock.install(time=0)
    game.clock.pause_at(3600)
    game.mouse.click(*place)
    expect(status(game)).to_contain_text("Greedy is thinking")
    game.clock.run_for(900)
    expect(status(game)).to_contain_text("Your turn")
    game.mouse.click(*place)
    game.clock.run_for(900)
    expect(button(game, "Pass")).to_be_enabled()
    expect(game.locator("#moves li")).to_have_count(2)


def test_letters_typed_while_the_engine_thinks_begin_the_next_word(game):
    game.evaluate(HOLD, "genmove")
    square(game, "B2").click()
    game.keyboard.type(" rap\nrex")
    game.keyboard.press("Backspace")
    game.keyboard.press("Enter")
    game.wait_for_function("isHeld")
    game.evaluate("release()")
    expect(game.locator(".drafted")).to_have_text(["E"])
    game.keyboard.type("a")
    expect(game.locator(".drafted")).to_have_text(["E", "A"])
    expect(words_played(game)).to_have_text(["RAP", "ANTICAR"])


def test_a_late_hint_leaves_typing_alone(game):
    game.evaluate(HOLD, "go")
    game.keyboard.type("?ra")
    game.evaluate("release()")
    expect(status(game)).to_have_text("RA is not a word yet")
    expect(game.locator(".drafted")).to_have_text(list("RA"))
