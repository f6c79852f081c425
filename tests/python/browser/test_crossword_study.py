"""Studying crossword: positions, links, files and analysis."""

import pytest
from playwright.sync_api import expect

from . import button, choose, load, saved_file, square, status

BOARD = "15/15/15/15/15/15/15/3WINDy7/15/15/15/15/15/15/15"
CGP = f"{BOARD} ADEEGIL/ 0/24 0"


@pytest.fixture
def page(gui, open_tab):
    return open_tab(gui, "#crossword")


def paste(page, text):
    page.get_by_role("dialog").get_by_role("textbox").fill(text)
    button(page, "Open").click()


def expect_the_position(page):
    expect(page.locator("#board .tile")).to_have_text(list("WINDY"))
    expect(page.locator("#board [data-square=H8]")).to_have_accessible_name("H8, blank Y")
    expect(page.locator("#rack")).to_have_text("ADEEGIL")
    expect(page.locator(".seat b")).to_have_text(["0", "24"])


def test_a_position_is_pasted_and_shared_by_a_link_or_a_file(gui, page, open_tab, downloads):
    button(page, "Paste").click()
    paste(page, CGP.replace("ADEEGIL", "ZZZ"))
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Z")
    paste(page, f"position cgp {CGP}")
    expect_the_position(page)
    button(page, "Share").click()
    link = page.locator("#share-link").input_value()
    assert saved_file(page, "Save CGP", downloads) == f"{CGP}\n"

    other = open_tab(gui, link.removeprefix(gui.url))
    expect_the_position(other)
    other.reload()
    expect_the_position(other)
    for bad in "cgp=15/15", f"cgp={CGP.replace('W', '<b>')}", f"cgp={CGP}&rules=boggle":
        other.goto(f"{gui.url}#crossword?{bad}")
        expect(other.locator("#alert")).to_contain_text("Cannot open that link")
        expect_the_position(other)
        button(other, "Dismiss").click()
    load(other, b" " * (17 << 20))
    expect(other.locator("#alert")).to_contain_text("too large")
    load(other, f"\ufeff{CGP.replace('0/24', '5/24')}\r\n")
    expect(other.locator(".seat b")).to_have_text(["5", "24"])


def test_a_position_is_set_up_by_hand(page):
    button(page, "Set up a position").click()
    editor = page.get_by_role("dialog")
    square(editor, "D8").click()
    page.keyboard.type("wix")
    page.keyboard.press("Backspace")
    page.keyboard.type("nd")
    editor.get_by_label("Blank", exact=True).check()
    button(editor, "Y").click()
    editor.get_by_label("Mover\N{RIGHT SINGLE QUOTATION MARK}s rack").fill("qq")
    editor.get_by_label("Next player\N{RIGHT SINGLE QUOTATION MARK}s score").fill("24")
    button(page, "Analyse").click()
    expect(editor.get_by_role("alert")).to_contain_text("Q")
    editor.get_by_label("Mover\N{RIGHT SINGLE QUOTATION MARK}s rack").fill("ade egil")
    button(page, "Analyse").click()
    expect_the_position(page)


def test_analysis_shows_leaves_plays_that_are_pointed_at_and_ones_own(page):
    load(page, f"{BOARD} ADEEGIL/ 0/24 0")
    rows = page.locator("#candidates button")
    expect(rows).to_have_count(6)
    choose(page, "Analysis")
    expect(page.locator("#traffic li", has_text="analysis").last).to_contain_text("bestmove")
    row = rows.filter(has=page.locator("b")).first
    row.hover()
    expect(page.locator(".drafted").first).to_be_visible()
    used = "".join(page.locator(".drafted").all_text_contents())
    assert sorted(used + row.locator(".leave").text_content()) == list("ADEEGIL")
    square(page, "D9").click()
    expect(page.locator(".drafted")).to_have_count(0)
    page.keyboard.type("e")
    expect(status(page)).to_have_text("WE scores 5 points")
    button(page, "Compare my move").click()
    expect(page.locator("#candidates .own")).to_contain_text("WEADEGIL5")
    expect(rows).to_have_count(7)
