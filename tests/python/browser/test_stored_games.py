"""No game or result is lost: to a stray tap, a closed tab, another tab or another game."""

import json

from playwright.sync_api import expect

from . import (
    CLASSIC,
    LAST_TURN,
    button,
    choose,
    in_chromium_only,
    load,
    middle,
    play_rap,
    resume,
    start_round,
    start_scramble,
    status,
    words_played,
)


def listed(page):
    return page.locator(".games:visible li")


def test_taps_that_come_too_late_leave_a_games_result_on_show(gui, open_tab):
    page = open_tab(gui, phone=True)
    resume(page, LAST_TURN)
    places = [middle(button(page, name)) for name in ("Pass", "Hint", "Undo", "Play")]
    result = "You win, 3 to 0 The game ended with two passes in a row."
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.mouse.click(*places[0])
    expect(status(page)).to_have_text(result)
    for place in [*places, middle(button(page, "Play again"))]:
        page.mouse.click(*place)
    expect(status(page)).to_have_text(result)

    page.clock.resume()
    expect(button(page, "Play again")).to_be_enabled()
    for place in places:
        page.mouse.click(*place)
    expect(status(page)).to_have_text(result)


@in_chromium_only  # Firefox counts clicks itself
def test_a_double_clicks_second_half_does_not_press_a_button_that_has_just_appeared(page):
    start_scramble(page, **CLASSIC)
    page.mouse.move(*middle(button(page, "Pass")))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    play_rap(page)
    expect(page.locator("#moves li")).to_have_count(2)


def test_enter_just_after_the_time_is_up_leaves_the_result_on_show(gui, open_tab):
    page = open_tab(gui, "#boggle", phone=True)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    start_round(page)
    enter = middle(button(page, "Enter"))
    page.clock.fast_forward(180_000)
    expect(status(page)).to_contain_text("Time is up")
    page.mouse.click(*enter)
    page.keyboard.press("Enter")
    expect(button(page, "Play again")).to_be_disabled()
    page.clock.resume()
    expect(button(page, "Play again")).to_be_enabled()
    expect(status(page)).to_contain_text("Time is up")


def test_a_new_game_or_a_load_keeps_the_old_one_in_the_list(page):
    start_scramble(page, **CLASSIC)
    play_rap(page)
    load(page, f"{LAST_TURN}\npass")
    expect(status(page)).to_contain_text("You win")
    button(page, "New game").click()
    start_scramble(page)
    button(page, "New game").click()
    expect(listed(page)).to_contain_text(["3 to 7", "You win, 3 to 0"])
    page.once("dialog", lambda dialog: dialog.accept())
    button(listed(page).last, "Remove").click()
    expect(listed(page)).to_have_count(1)
    button(page, "Continue").click()
    expect(words_played(page)).to_have_text(["RAP", "ANTICAR"])


def test_each_word_is_stored_as_it_is_played_and_outlives_the_server(start_gui, open_tab):
    gui = start_gui()
    first = open_tab(gui, "#boggle")
    choose(first, "None")
    start_round(first)
    first.keyboard.type("local\n")
    expect(status(first)).to_contain_text("LOCAL scores")
    gui.process.terminate()
    gui.process.wait()

    second = open_tab(start_gui(port=gui.address.split(":")[1]), "#boggle", beside=first)
    expect(listed(second)).to_contain_text(["1 word, 2 points"])
    button(second, "Continue").click()
    expect(second.locator(".found label")).to_have_text(["LOCAL2"])
    button(second, "Finish").click()
    expect(status(second)).to_contain_text("You found 1 word")
    second.reload()
    expect(status(second)).to_contain_text("You found 1 word")


def test_two_tabs_that_play_on_from_one_game_each_keep_theirs(gui, open_tab):
    first = open_tab(gui)
    start_scramble(first, **CLASSIC)
    play_rap(first)
    second = open_tab(gui, beside=first)
    button(second, "Continue").click()
    button(second, "Undo").click()
    expect(words_played(second)).to_have_count(0)
    first.bring_to_front()
    button(first, "Pass").click()
    expect(first.locator("#moves li")).to_have_count(4)
    button(first, "New game").click()
    expect(listed(first)).to_have_count(2)
    expect(listed(first).last).to_contain_text("0 to 0")


def test_without_storage_the_player_is_told_and_asked_before_a_game_is_dropped(page):
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    start_scramble(page, **CLASSIC)
    expect(page.locator("#alert")).to_contain_text("storage is full or turned off")
    play_rap(page)
    button(page, "New game").click()
    questions = []
    page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
    button(page, "Start game").click()
    assert questions == ["Give up the unfinished game? It is not stored."]
    button(page, "Back").click()
    expect(words_played(page)).to_have_text(["RAP", "ANTICAR"])


def test_the_games_that_releases_stored_go_on(gui, page, open_tab, scripts):
    for file in sorted(scripts.parent.glob("tests/release/*/browser.json")):
        stored = json.loads(file.read_text())
        page.evaluate("(stored) => { Object.assign(localStorage, stored); }", stored)
    crossword = open_tab(gui, "#crossword", beside=page)
    button(crossword, "Continue").click()
    expect(words_played(crossword)).to_have_text(["WINDY", "GLADDIE"])
    scramble = open_tab(gui, beside=page)
    button(scramble, "Continue").click()
    expect(words_played(scramble)).to_have_text(["RAP", "ANTICAR"])
    boggle = open_tab(gui, "#boggle", beside=page)
    button(boggle, "Continue").click()
    expect(boggle.locator(".found label")).to_have_text(["LOCAL2"])
