"""Studying crossword: positions, links, files and analysis."""

import re

import pytest
from playwright.sync_api import expect

from . import button, choose, load, saved_file, square, status
from .test_crossword import laid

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


@pytest.mark.full_only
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


@pytest.mark.full_only
def test_analysis_shows_leaves_plays_that_are_pointed_at_and_ones_own(page):
    load(page, CGP)
    rows = page.locator("#candidates button")
    expect(rows).to_have_count(6)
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


@pytest.mark.full_only
def test_the_board_follows_a_row_whose_move_changes_while_it_is_pointed_at(page):
    load(page, CGP)
    row = page.locator("#candidates button").nth(1)
    row.hover()
    expect(page.locator("#traffic li", has_text="analysis").last).to_contain_text("bestmove")
    shown = laid(page)
    row.click()
    page.mouse.move(0, 0)
    expect(status(page)).to_contain_text("scores")
    assert laid(page) == shown


def test_a_new_game_has_the_panel_that_was_chosen_before_a_study_or_a_review(page):
    game = "# seats you greedy\nnewgame crossword seed 7"
    load(page, game)
    choose(page, "Tiles")
    for text in CGP, GCG:
        load(page, text)
        expect(page.locator("#chart")).to_be_visible()
        load(page, game)
        expect(page.locator("#unseen")).to_be_visible()


def test_a_review_marks_the_moves_that_made_words_which_the_list_lacks(page):
    load(page, f"{GCG}>zoe: A? 9G At +10 42\n")
    expect(page.locator("#verdicts .unlisted b")).to_have_text(["WEG", "At"])
    for row, words in (1, "WEG"), (2, "YT"):
        page.locator("#verdicts button").nth(row).click()
        expect(page.locator("#move-note")).to_have_text(f"* Not in the word list: {words}")


def test_a_review_finds_the_worst_move_and_weighs_answers_to_its_puzzle(page):
    game = "newgame crossword bag AEINRSTDDGGVVW\nplay 8H AS\npass"
    load(page, f"# seats you greedy\n{game}\n# lost by resignation player 1")
    button(page, "Worst move").click()
    expect(status(page)).to_contain_text("1. You played AS for 4")
    button(page, "Better move").click()
    expect(page.locator(".drafted")).to_have_count(7)
    button(page, "Puzzles").click()
    expect(status(page)).to_have_text("Puzzle 1 of 1: find a better move than AS.")
    page.keyboard.type("is\n")
    expect(status(page)).to_have_text(re.compile(r"IS wins \d+% of games, and the best move \d+%"))
    page.keyboard.type("?\n")
    expect(status(page)).to_contain_text("Solved!")


GCG = """#player1 zoe Zoë <i>L</i>
#player2 bo Bo
>zoe: DINNVWY 8D WINDY +32 32
#note <img src=x> is text
>bo: EG D8 .EG +7 7
"""


def test_a_gcg_file_opens_for_review_with_its_names_and_notes_as_text(page, downloads):
    load(page, GCG.replace("\n", "\r\n").encode("latin-1"))
    expect(status(page)).to_have_text("32 to 7 The record ends here.")
    page.reload()
    expect(page.locator(".seat > span")).to_have_text(["Zoë <i>L</i>", "Bo"])
    button(page, "First move").click()
    expect(page.locator("#move-note")).to_have_text("<img src=x> is text")
    expect(page.locator(".small-rack")).to_have_text(["DINNVWY", ""])
    button(page, "Next").click()
    expect(status(page)).to_have_text(
        "2. Bo played WEG for 7. The engine does not judge this move."
    )
    expect(page.locator(".small-rack")).to_have_text(["", "EG"])
    button(page, "Share").click()
    assert saved_file(page, "Save GCG", downloads).endswith(GCG)
    button(page, "Close").click()

    for bad, cause in [
        (GCG.replace("+7", "+9"), "line 5"),
        (GCG.replace("EG D8", "EGZZ D8"), "line 5"),  # the large board's tiles have two Zs
        (f"#tile-distribution polish\n{GCG}", "tile set polish. Choose it under Language."),
        (GCG + "#note x\n" * 9000, "49 kB"),
    ]:
        load(page, bad)
        expect(page.locator("#alert")).to_contain_text(cause)
        button(page, "Dismiss").click()
    button(page, "Previous").click()
    button(page, "Play from here").click()
    expect(page.locator("#rack")).to_have_text("DINNVWY")
    button(page, "New game").click()
    button(page, "Paste").click()
    paste(page, GCG)
    expect(page.locator(".seat > span")).to_have_text(["Zoë <i>L</i>", "Bo"])
