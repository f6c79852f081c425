import re

from playwright.sync_api import expect

from . import CLASSIC, button, play_rap, start_round, start_scramble, status


def send(page, *lines):
    for line in lines:
        page.locator("#console-line").fill(line)
        page.keyboard.press("Enter")
    return page.locator("#traffic li").last


def test_it_opens_on_request_shows_traffic_and_takes_commands_as_text(page):
    expect(page.locator("#traffic")).to_be_hidden()
    start_scramble(page, **CLASSIC)
    button(page, "Protocol").click()
    play_rap(page)
    expect(page.locator("#traffic")).to_contain_text("bestmove C2 a ANTICAR points 7")
    expect(page.locator("#traffic .error")).to_have_count(0)
    last = send(page, "newgame", "go infinite", "check <img>")
    expect(last.locator(".sent")).to_have_text("check <img>")
    expect(last.locator(".final")).to_be_visible()
    expect(page.locator("#traffic img")).to_have_count(0)
    button(page, "Undo").click()  # which the game could not do, had `newgame` reached its engine
    expect(page.locator(".square.tile")).to_have_count(0)


def test_a_search_keeps_reporting_text_is_whole_and_commands_are_recalled(page, engine):
    button(page, "Protocol").click()
    search = send(page, "newgame start A1", "go infinite")
    expect(search.locator(".more")).to_have_text(re.compile(r"… ([5-9]|\d\d) lines"))
    expect(search.locator(".data")).not_to_have_text(search.locator(".data").text_content())

    lines = send(page, "help").locator(".verbatim")
    expect(lines).to_have_count(len(engine.help().splitlines()))
    assert len({round(line.bounding_box()["height"]) for line in lines.all()}) == 1

    for key, line in ("Up", "help"), ("Up", "go infinite"), ("Down", "help"), ("Down", ""):
        page.keyboard.press(f"Arrow{key}")
        expect(page.locator("#console-line")).to_have_value(line)


def test_a_hidden_word_is_not_given_away(boggle):
    start_round(boggle, tray=None, contains="question", seed="31415926")
    boggle.keyboard.type("zzzzz")
    expect(boggle.locator("#traffic .probe")).to_have_count(1)
    expect(boggle.locator("#traffic .error")).to_have_count(0)
    assert "question" not in boggle.locator("body").text_content().lower()
    assert "31415926" not in boggle.locator("#traffic").text_content()
    boggle.locator("#word").fill("question")
    boggle.keyboard.press("Enter")
    expect(status(boggle)).to_have_text("QUESTION scores 11 points")
