"""The lobbies: what they accept, what they say, and what they remember."""

import re

from playwright.sync_api import expect

from . import (
    button,
    choose,
    form_error,
    open_file,
    start_round,
    start_scramble,
    submit_form,
    unfold,
)


def test_a_size_is_read_as_people_write_it(page):
    for size, squares in ("15", 225), ("8 x 8", 64), ("8\N{MULTIPLICATION SIGN}9", 72):
        start_scramble(page, size=size)
        expect(page.locator(".square")).to_have_count(squares)
        button(page, "New game").click()


def test_scrambles_form_explains_itself_by_its_own_labels(page):
    for field, value, cause in [
        ("size", "99x99", "“Board” should be a size such as 10"),
        ("size", "9x9 wrap on", "from 2 to 15 each way"),
        ("racksize", "9", "“Rack size” should be a number from 2 to 8."),
        ("start", "K1", "a square from A1 to J10"),
        ("seed", "9" * 20, "“Deal number” should be a whole number"),
    ]:
        submit_form(page, **{field: value})
        expect(form_error(page)).to_contain_text(cause)
        expect(page.locator(f"#scramble-form [name={field}]")).to_be_focused()
        page.locator(f"#scramble-form [name={field}]").fill("")


def test_boggles_form_explains_itself_within_sight_on_a_phone(gui, open_tab):
    page = open_tab(gui, "#boggle", phone=True)
    for field, value, cause in [
        ("minwords", "lots", "“Fewest words” should be a number"),
        ("minwords", "5000", "No tray was found with 5000 words."),
        ("contains", "xqzzy", "“xqzzy” cannot be hidden."),
        ("tray", "ABC DE", "That tray cannot be used"),
    ]:
        submit_form(page, **{field: value})
        expect(form_error(page)).to_contain_text(cause)
        expect(form_error(page)).to_be_in_viewport(ratio=0.99)
        page.locator(f"#boggle-form [name={field}]").fill("")


def test_a_reload_keeps_the_form_and_folded_settings_are_named(page):
    choose(page, "I go second", "Casual")
    rules = unfold(page, "rules")
    rules.get_by_label("Rack size").fill("6")
    rules.get_by_label("Open racks").check()
    page.reload()
    for label in "I go second", "Casual":
        expect(page.get_by_role("radio", name=label).first).to_be_checked()
    expect(rules.locator("summary small")).to_have_text("Rack size: 6, Open racks")


def test_a_tray_of_ones_own_counts_only_while_it_is_chosen(boggle):
    start_round(boggle, tray="te ar")
    expect(boggle.locator(".die")).to_have_text(list("TEAR"))
    button(boggle, "New round").click()
    choose(boggle, "5 \N{MULTIPLICATION SIGN} 5")
    start_round(boggle, tray=None)
    expect(boggle.locator(".die")).to_have_count(25)


def test_play_again_keeps_what_was_asked_of_the_tray(boggle):
    start_round(boggle, tray=None, minwords="400")
    button(boggle, "Finish").click()
    button(boggle, "Play again").click()
    button(boggle, "Finish").click()
    expect(boggle.locator(".missed label").nth(399)).to_be_attached()
    expect(boggle.locator("#traffic .sent", has_text="minwords 400")).to_have_count(2)


def test_too_few_dice_are_not_blamed_on_the_hidden_word(boggle):
    open_file(boggle, "Dice", {"dice.txt": "C,A,T\n" * 9}, "has 9 dice")
    submit_form(boggle, contains="cat")
    expect(form_error(boggle)).to_contain_text("dice")
    expect(form_error(boggle)).not_to_contain_text("hidden")


def test_the_field_for_a_tray_says_that_q_is_qu(boggle):
    choose(boggle, "My own")
    expect(boggle.locator("[name=tray]")).to_have_accessible_description(re.compile("Q is the Qu"))
