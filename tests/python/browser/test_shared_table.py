"""What the games of racks share besides the board: people at one device, clocks and resigning."""

import re

from playwright.sync_api import expect

from . import (
    CLASSIC,
    button,
    choose,
    load,
    open_file,
    play_rap,
    saved_file,
    square,
    start_scramble,
    status,
    submit_form,
)


def test_friends_hand_over_with_the_racks_hidden(page):
    choose(page, "Friends")
    submit_form(page, **CLASSIC)
    expect(status(page)).to_have_text("Hand over to Player 1.")
    button(page, "Show Player 1\N{RIGHT SINGLE QUOTATION MARK}s tiles").click()
    expect(page.locator("#rack")).to_have_text("AAVPPRR")
    square(page, "B2").click()
    page.keyboard.type(" rap\n")
    for _ in range(2):
        expect(status(page)).to_have_text("Player 1 played RAP for 3. Hand over to Player 2.")
        expect(page.locator(".small-rack")).to_have_text(["", ""])
        expect(page.locator("#unseen li")).to_have_count(0)
        assert not re.search("AAVPPRR|IQTCARN", page.locator("body").text_content())
        page.reload()
    expect(page.locator("#uncover")).to_be_focused()
    expect(page.locator("#uncover")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(page.locator(".small-rack")).to_have_text(["", "IQTCARN"])
    button(page, "Undo").click()
    expect(status(page)).to_have_text("Hand over to Player 1.")


def test_a_resignation_ends_the_game_and_is_saved_with_it(gui, page, open_tab, downloads):
    start_scramble(page, **CLASSIC)
    play_rap(page)
    page.once("dialog", lambda dialog: dialog.accept())
    button(page, "Resign").click()
    result = "Greedy wins You resigned, at 3 to 7."
    expect(status(page)).to_have_text(result)
    page.reload()
    expect(status(page)).to_have_text(result)
    other = open_tab(gui)
    load(other, saved_file(page, "Save", downloads))
    expect(status(other)).to_have_text(result)


def test_a_clock_runs_for_the_mover_at_the_table_and_loses_the_game(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    start_scramble(page, **CLASSIC, minutes="3")
    page.clock.fast_forward(20_000)
    expect(page.get_by_role("timer")).to_have_text(["2:40", "3:00"])
    button(page, "New game").click()
    page.clock.fast_forward(600_000)
    button(page, "Back").click()
    page.reload()
    expect(page.get_by_role("timer")).to_have_text(["2:40", "3:00"])
    page.clock.fast_forward(160_000)
    expect(status(page)).to_have_text("Greedy wins You ran out of time, at 0 to 0.")


def test_back_goes_between_the_table_and_the_lobby(page):
    start_scramble(page, **CLASSIC)
    play_rap(page)
    page.get_by_role("link", name="Boggle").click()
    expect(button(page, "Start round")).to_be_visible()
    page.go_back()
    expect(status(page)).to_contain_text("ANTICAR")
    page.go_back()
    expect(button(page, "Start game")).to_be_visible()
    page.go_forward()
    expect(status(page)).to_contain_text("ANTICAR")


def test_a_word_is_looked_up_in_the_games_own_list(page):
    words = "word,definition\nrate,<b>a pace</b>\ntear,\nirate,\nrates,\nrated,\n"
    open_file(page, "Lexicon", {"words.csv": words}, "has 5 words")
    start_scramble(page)
    choose(page, "Words")
    field, groups = page.get_by_label("A word to look up"), page.locator(".found-words")
    field.press_sequentially("rate")
    expect(page.locator("#lookup .results > p")).to_have_text(
        ["RATE is in the word list.", "<b>a pace</b>"]
    )
    expect(groups).to_have_text(["IRATE", "RATED RATES", "TEAR"])
    expect(page.locator(".drafted")).to_have_count(0)
    field.fill("tea?r")
    expect(groups).to_have_text(["IRATE RATED RATES"])
    field.fill("art")
    expect(page.locator("#lookup")).to_contain_text("ART is not in the word list.")
