"""Playing crossword."""

import re

import pytest
from playwright.sync_api import expect

from . import (
    button,
    choose,
    fits_the_screen,
    in_chromium_only,
    middle,
    press,
    resume,
    skip_pauses,
    square,
    status,
    submit_form,
    words_played,
)

WINDY = "DINNVWYADEEGIL"


@pytest.fixture
def page(gui, open_tab):
    return open_tab(gui, "#crossword")


def deal(page, bag=WINDY, rules="", seats="you greedy", moves=""):
    resume(page, f"# seats {seats}\nnewgame crossword {rules} bag {bag}\n{moves}")


def rack_tile(page, letter):
    return page.locator("#rack button", has_text=letter).first


def laid(page):
    return {
        it.get_attribute("data-square"): it.text_content() for it in page.locator(".drafted").all()
    }


def test_a_whole_game_matches_the_engine(page, engine):
    choose(page, "Greedy")
    submit_form(page, seed="7")
    skip_pauses(page)
    engine.new_game("crossword", seed=7)
    turns = 0
    while (state := engine.state()).winner is None:
        move = engine.go(level="greedy").text
        if state.turn == 1:
            move = enter_move(page, move, state.racks[0], state.board)
        engine.play(move)
        turns += 1
        expect(page.locator("#moves li").nth(turns - 1)).to_contain_text(move.split()[-1])

    assert turns > 15
    expect(page.locator(".seat b")).to_have_text([str(score) for score in state.scores])
    cells = "".join(state.board).upper()
    expect(page.locator("#board .square")).to_have_text([cell.strip(".") for cell in cells])


def enter_move(page, move, rack, board):
    """Types a move by keyboard alone. Gives it with its blanks where typing puts them."""
    expect(button(page, "Pass")).to_be_enabled()
    if move == "pass":
        button(page, "Pass").press("Enter")
        return move
    start, word = move.split()
    row, column = int(re.search(r"\d+", start)[0]) - 1, ord(re.search("[A-Z]", start)[0]) - ord("A")
    is_down = start[0].isalpha()
    square(page, "H8").focus()
    for key, count in (
        ("Down", row - 7),
        ("Up", 7 - row),
        ("Right", column - 7),
        ("Left", 7 - column),
    ):
        for _ in range(count):
            page.keyboard.press(f"Arrow{key}")
    page.keyboard.type(f"{' ' * is_down}{word.lower()}\n")
    typed = ""
    for at, letter in enumerate(word.upper()):
        down = board[row + at * is_down][column + at * (not is_down)].strip(".")
        typed += down or (letter if letter in rack else letter.lower())
        rack = rack if down else rack.replace(letter, "", 1)
    return f"{start} {typed}"


def test_the_premiums_are_the_engines_and_are_named(page, engine):
    for layout, corner in ("standard", "triple"), ("super", "quadruple"):
        deal(page, "AAAAAAA", f"layout {layout}")
        expect(square(page, "A1")).to_have_accessible_name(f"A1, {corner} word")
        marks = page.eval_on_selector_all(
            "#board .square", "all => all.map(it => it.dataset.premium)"
        )
        side = round(len(marks) ** 0.5)
        engine.new_game("crossword", layout=layout)
        # A lone X beside a blank shows its square's letter and word factors in its score.
        for at, mark in list(enumerate(marks))[::3]:
            row, column = divmod(at, side)
            if column > 0:
                rows = [str(side)] * side
                rows[row] = f"{column - 1 or ''}a{side - column}"
                engine.position_cgp(f"{'/'.join(rows)} X/ 0/0 0")
                points = engine.try_move(f"{row + 1}{chr(64 + column)} aX")
                assert points == 8 * int((mark or "1")[0]), (layout, row, column)


def test_typing_runs_through_the_board_and_each_fault_is_named(page):
    deal(page, "DINNVWYADEEGILAEJOS", moves="play 8D WINDY\nplay 7C GALE")
    square(page, "E3").click()
    page.keyboard.press("Space")
    for typed in "javen", "javelin":
        page.keyboard.type(typed)
        expect(status(page)).to_have_text("JAVELIN scores 34 points")
        page.keyboard.press("Escape")
    for start, typed, cause in [
        ("A1", "jo", "A play must touch a tile that is on the board."),
        ("I7", "jq", "You have no Q."),
        ("F9", "jo", "is not in the word list."),
        ("O14", "joe", "The word runs off the board."),
    ]:
        square(page, start).click()
        page.keyboard.type(f"{typed}\n")
        expect(status(page)).to_contain_text(cause)
        button(page, "Recall").click()
    expect(words_played(page)).to_have_count(2)


def test_a_blank_is_used_where_typing_needs_it_or_is_given_a_letter(page):
    deal(page, "?INDWVV")
    page.keyboard.type("windy")
    expect(status(page)).to_have_text("WINDy scores 16 points")
    expect(square(page, "L8")).to_have_accessible_name("L8, blank Y")
    page.keyboard.press("Backspace")
    button(page, "Blank").click()
    button(page, "Take it back").click()
    expect(status(page)).to_have_text("WIND scores 16 points")
    button(page, "Blank").click()
    button(page.get_by_role("dialog"), "S").click()
    expect(status(page)).to_have_text("WINDs scores 16 points")
    page.keyboard.press("Enter")
    expect(words_played(page).first).to_have_text("WINDs")


def test_tiles_are_dragged_to_the_board_along_it_and_along_the_rack(page):
    deal(page)
    rack_tile(page, "Y").drag_to(rack_tile(page, "D"))
    expect(page.locator("#rack")).to_have_text("YDINNVW")
    rack_tile(page, "W").press("Shift+ArrowLeft")
    expect(page.locator("#rack")).to_have_text("YDINNWV")
    for letter, name in ("W", "H7"), ("I", "H8"), ("N", "J9"):
        rack_tile(page, letter).drag_to(square(page, name))
    expect(status(page)).to_have_text("The tiles must lie in one row or column.")
    square(page, "J9").drag_to(square(page, "H10"))
    expect(status(page)).to_have_text("The tiles must leave no gap.")
    rack_tile(page, "D").drag_to(square(page, "H9"))
    square(page, "H9").drag_to(rack_tile(page, "D"))
    square(page, "H10").drag_to(square(page, "H9"))
    expect(status(page)).to_have_text("WIN scores 12 points")
    assert laid(page) == {"H7": "W", "H8": "I", "H9": "N"}
    button(page, "Play").click()
    expect(status(page)).to_contain_text("Your turn")
    expect(page.locator("#rack")).to_have_text(re.compile("^YDNV"))


@in_chromium_only  # Playwright has no touch in Firefox
def test_a_phone_takes_taps_and_drags(gui, open_tab):
    page = open_tab(gui, "#crossword", phone=True)
    deal(page)
    square(page, "F8").tap()
    for letter in "WIN":
        rack_tile(page, letter).tap()
    screen = page.context.new_cdp_session(page)
    for kind, place in ("touchStart", rack_tile(page, "D")), ("touchMove", square(page, "I8")):
        x, y = middle(place)
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(status(page)).to_have_text("WIND scores 16 points")
    assert fits_the_screen(page)
    for part in page.locator("#board"), button(page, "Play"):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_an_exchange_shows_a_rival_only_its_count(page):
    deal(page, seats="greedy you", moves="play exchange VW")
    expect(status(page)).to_have_text("Greedy exchanged 2. Your turn.")
    assert "VW" not in page.locator("body").text_content()
    button(page, "Exchange").click()
    rack_tile(page, "G").click()
    page.keyboard.type("d")
    expect(status(page)).to_have_text("GD will be exchanged")
    button(page, "Play").click()
    expect(page.locator("#moves li").nth(1)).to_contain_text("exchange DG")


def test_a_phony_is_challenged_off_and_a_word_stands(page):
    deal(page, rules="challenge 5pt openracks on", seats="you you")
    expect(button(page, "Challenge")).to_be_disabled()
    page.keyboard.type("dinnv\n")
    choose(page, "Analysis")
    expect(page.locator("#candidates")).to_have_text("The engine would challenge.")
    button(page, "Challenge").click()
    expect(status(page)).to_contain_text("Player 2 challenged, and the play came off.")
    expect(page.locator("#board .tile")).to_have_count(0)
    page.keyboard.type("gale\n")
    expect(status(page)).to_contain_text("played GALE for 10")
    button(page, "Challenge").click()
    for _ in range(2):
        expect(status(page)).to_contain_text("Player 1 challenged, and the play stands.")
        expect(page.locator(".seat b")).to_have_text(["0", "15"])
        expect(page.locator(".withdrawn b")).to_have_text(["DINNV"])
        page.reload()


@pytest.mark.full_only
def test_four_friends_take_turns_and_can_ask_for_a_hint(page):
    choose(page, "Friends", "Four")
    submit_form(page, seed="1")
    for player in 1, 2, 3, 4:
        expect(status(page)).to_contain_text(f"Hand over to Player {player}.")
        expect(page.locator(".small-rack")).to_have_text([""] * 4)
        page.locator("#uncover").click()
        button(page, "Hint").click()
        expect(status(page)).to_have_attribute("data-tone", "good")
        button(page, "Play").click()
    expect(page.locator("#moves li")).to_have_count(4)


def test_tiles_of_several_letters_and_their_blanks(page):
    tiles = "setoption name Tiles value spanish-double"
    resume(page, f"# seats you greedy\n{tiles}\nnewgame crossword bag [CH]I?AAAA")
    press(page, "chill")
    expect(status(page)).to_have_text("CHIll scores 12 points")
    page.keyboard.press("Enter")
    expect(square(page, "J8")).to_have_accessible_name("J8, blank LL")
