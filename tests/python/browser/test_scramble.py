import re

import pytest
from playwright.sync_api import expect

from . import (
    CLASSIC,
    button,
    choose,
    fits_the_screen,
    in_chromium_only,
    load,
    play_rap,
    press,
    resume,
    saved_file,
    skip_pauses,
    square,
    start_scramble,
    status,
    words_played,
)


def test_a_whole_game_by_keyboard_matches_the_engine(page, engine):
    start_scramble(page, seed="7")
    skip_pauses(page)
    engine.new_game(start="A1", seed=7)
    turns = 0
    while (state := engine.state()).winner is None:
        move = engine.genmove(level="greedy")
        turns += 1
        if state.turn == 1:
            enter_move(page, move, state.board)
        expect(page.locator("#moves li").nth(turns - 1)).to_contain_text(move.text.split()[-1])

    assert turns > 10
    expect(status(page)).to_contain_text(f"{max(state.scores)} to {min(state.scores)}")
    expect(page.locator(".seat b")).to_have_text([str(score) for score in state.scores])
    expect(page.locator(".square")).to_have_text([c.strip(".") for c in "".join(state.board)])


def enter_move(page, move, board):
    expect(button(page, "Pass")).to_be_enabled()
    if move.text == "pass":
        button(page, "Pass").press("Enter")
        return
    start, direction, word = move.text.split()
    cursor = page.locator(".chosen").get_attribute("data-square")
    down, right = ord(start[0]) - ord(cursor[0]), int(start[1:]) - int(cursor[1:])
    square(page, cursor).focus()
    for key, count in ("Down", down), ("Up", -down), ("Right", right), ("Left", -right):
        for _ in range(count):
            page.keyboard.press(f"Arrow{key}")
    if page.locator("#direction").text_content()[0].lower() != direction:
        page.keyboard.press("Space")
    page.keyboard.type((word[1:] if "".join(board).strip(".") else word) + "\n")


def test_the_levels_on_offer_are_the_engines_and_each_is_described(page, engine):
    levels = [level.capitalize() for level in engine.options["Level"].choices]
    assert sorted(page.locator("#levels label").all_text_contents()) == sorted(levels)
    descriptions = set()
    for level in levels:
        choose(page, level)
        descriptions.add(page.locator("#level-note").text_content())
    assert len(descriptions - {""}) == len(levels)


def test_a_word_is_checked_as_it_is_typed(page):
    start_scramble(page, **CLASSIC)
    page.keyboard.type("rp")
    expect(status(page)).to_have_text("RP is not a word yet")
    button(page, "Play").click()
    expect(status(page)).to_have_text("RP is not in the word list.")
    page.keyboard.press("Backspace")
    page.keyboard.type("z\n")
    expect(status(page)).to_have_text("You have no Z.")
    page.keyboard.press("Escape")
    page.keyboard.type("rap")
    expect(status(page)).to_have_text("RAP scores 3 points")
    expect(words_played(page)).to_have_count(0)


def test_a_word_is_typed_with_or_without_its_first_letter_whatever_the_rack(page):
    for rack in "ICEAAAA", "RICEAAA":
        load(
            page,
            f"newgame size 5x5\nposition board R..../...../...../...../..... racks {rack}/???????",
        )
        expect(page.locator("#rack")).to_have_text(rack)
        for typed in "rice", "ice":
            page.keyboard.type(typed)
            expect(status(page)).to_have_text("RICE scores 4 points")
            page.keyboard.press("Escape")
            expect(status(page)).to_have_text("Type a word, or pick its tiles.")


def test_letters_that_the_rack_or_the_alphabet_lacks_are_refused_and_not_dropped(page):
    board = "R..../...../...../...../....."
    resume(page, f"newgame size 5x5 racksize 2\nposition board {board} racks BE/??")
    page.keyboard.type("rebel\n")
    expect(status(page)).to_have_text("You have only 1 E tile.")
    page.keyboard.press("Escape")
    press(page, "re\N{CYRILLIC SMALL LETTER YA}b")
    page.keyboard.press("Enter")
    expect(status(page)).to_have_text("You have no \N{CYRILLIC CAPITAL LETTER YA}.")
    expect(words_played(page)).to_have_count(0)


def test_picked_tiles_go_along_to_another_square(page):
    start_scramble(page, **CLASSIC)
    for letter in "RAP":
        page.locator("#rack button", has_text=letter).first.click()
    square(page, "E3").click()
    expect(page.locator(".drafted")).to_have_text(list("RAP"))
    expect(square(page, "E5")).to_have_text("P")


@pytest.mark.full_only
def test_keys_go_to_the_game_after_a_click_anywhere(page):
    start_scramble(page, **CLASSIC, size="15")
    button(page, "Pass").click()
    expect(status(page)).to_contain_text("Your turn")
    direction = page.locator("#direction").text_content()
    page.keyboard.press("Space")
    expect(page.locator("#direction")).not_to_have_text(direction)
    expect(page.locator("#moves li")).to_have_count(2)
    for moves, target in (
        (4, page.get_by_role("radio", name="Tiles")),
        (6, button(page, "Protocol")),
    ):
        page.keyboard.press("?")
        expect(status(page)).to_contain_text("scores")
        target.click()
        page.keyboard.press("Enter")
        expect(page.locator("#moves li")).to_have_count(moves)


def test_the_rules_in_force_are_told_in_words(page):
    start_scramble(page, scoring="values", wrap=True, racksize="5", start="b 2")
    choose(page, "Help")
    for sentence in (
        "starts on B2",
        "numbers on all its tiles",
        "run off the right",
        "holds 5 tiles",
    ):
        expect(page.locator("#rules")).to_contain_text(sentence)


def test_marks_and_counts_come_from_the_engine(page, engine):
    start_scramble(page, **CLASSIC)
    play_rap(page)
    engine.new_game(deal="classic", seed=0)
    engine.play("B2 d RAP")
    engine.genmove(level="greedy")
    marked = {s.get_attribute("data-square") for s in page.locator(".across, .down").all()}
    assert marked == {move.text.split()[0] for move in engine.moves()}
    expect(page.locator("#rack button")).to_have_text(list(engine.state().racks[0]))
    choose(page, "Tiles")
    expect(page.locator("#unseen h3")).to_have_text("82 unseen tiles75 in the bag")


def test_hint_undo_redo_and_pass(page):
    start_scramble(page, **CLASSIC)
    play_rap(page)
    button(page, "Hint").click()
    expect(status(page)).to_contain_text("scores")
    button(page, "Undo").click()
    expect(page.locator(".square.tile")).to_have_count(0)
    expect(page.locator("#rack")).to_have_text("AAVPPRR")
    page.reload()
    button(page, "Redo").click()
    expect(words_played(page)).to_have_text(["RAP", "ANTICAR"])
    button(page, "Undo").click()
    expect(words_played(page)).to_have_count(0)
    button(page, "Pass").click()
    expect(page.locator("#moves li")).to_have_count(2)
    expect(page.locator("#moves li").first).to_contain_text("pass")
    expect(button(page, "Redo")).to_be_disabled()


@in_chromium_only  # Playwright has no touch in Firefox
def test_by_touch_on_a_phone_a_word_wraps_round(gui, open_tab):
    page = open_tab(gui, phone=True)
    start_scramble(page, **CLASSIC, size="15x15", wrap=True, scoring="values")
    square(page, "B15").tap()
    for letter in "RAVP":
        page.locator("#rack button", has_text=letter).first.tap()
    page.locator("#rack button", has_text="V").tap()
    expect(status(page)).to_have_text("RAP scores 5 points")
    expect(square(page, "B2")).to_have_text("P")
    button(page, "Play").tap()
    expect(words_played(page).first).to_have_text("RAP")
    button(page, "Protocol").tap()
    assert fits_the_screen(page)


def test_analysis_offers_moves_and_charts_each_turn(page):
    start_scramble(page, **CLASSIC)
    play_rap(page)
    choose(page, "Analysis")
    expect(page.locator("#chart circle")).to_have_count(2)
    expect(page.locator("#chance")).to_have_text(re.compile(r"You \d+%"))
    second = page.locator("#candidates button").nth(1)
    second.click()
    expect(status(page)).to_contain_text(f"{second.locator('b').text_content()} scores")


def test_nothing_gives_away_the_other_rack_the_seed_or_the_best_word(page):
    start_scramble(page, seed="31415926", mode="I go second")
    expect(status(page)).to_contain_text("Your turn")
    expect(page.locator("#traffic li").last).to_have_text(
        re.compile(r"moves… [\d,]+ linesok count")
    )
    choose(page, "Analysis")
    expect(page.locator("#traffic li", has_text="analysis").last).to_contain_text("bestmove")
    traffic = page.locator("#traffic").text_content()
    assert "31415926" not in traffic
    assert set(re.findall(r"racks (\S+)/", traffic)) == {"???????"}
    expect(page.locator(".small-rack").first).to_have_text("")


def test_two_levels_play_while_one_watches(page):
    choose(page, "Watch")
    page.locator("#rivals").get_by_label("Greedy").check()
    start_scramble(page, mode="Watch", size="6x6", seed="0")
    button(page, "Pause").click()
    expect(status(page)).to_contain_text("Paused")
    page.reload()
    expect(status(page)).to_contain_text("Paused")
    played = page.locator("#moves li").count()
    button(page, "Step").click()
    expect(page.locator("#moves li")).to_have_count(played + 1)
    skip_pauses(page)
    button(page, "Resume").click()
    expect(status(page)).to_have_text(re.compile("wins|draw"))
    button(page, "Play again").click()
    expect(page.locator("#traffic")).to_contain_text("openracks off seed random")
    expect(page.locator(".square")).to_have_count(36)


def test_while_watching_the_heading_has_the_chance_of_the_position_on_show(page):
    resume(page, "# seats greedy static\nnewgame deal classic seed 0\nplay B2 d RAP")
    button(page, "Pause").click()
    choose(page, "Analysis")
    for _ in range(2):
        mover = page.locator(".seat[aria-current] > span").text_content()
        expect(page.locator("#chance")).to_contain_text(mover)
        page.wait_for_function("""() => document.querySelector("#chance").innerText.endsWith(
            " " + document.querySelector("#candidates button")?.lastChild.innerText)""")
        button(page, "Step").click()
        expect(page.locator(".seat[aria-current] > span")).not_to_have_text(mover)


def test_a_saved_game_suits_the_engine_and_loads_again(gui, open_tab, page, engine, downloads):
    start_scramble(page, **CLASSIC)
    play_rap(page)
    text = saved_file(page, "Save", downloads)
    _, comment, *commands = text.splitlines()
    for command in commands:
        engine.send(command)
    assert (comment, commands) == ("# seats you greedy", engine.record())

    other = open_tab(gui)
    load(other, text.removesuffix("play C2 a ANTICAR\n").encode("utf-16"))
    expect(words_played(other)).to_have_text(["RAP", "ANTICAR"])
    button(other, "Undo").click()
    expect(words_played(other)).to_have_count(0)
    load(other, "\ufeff" + text.replace("\n", "\r\n").lower())
    expect(words_played(other)).to_have_text(["RAP", "ANTICAR"])
    other.reload()
    expect(words_played(other)).to_have_text(["RAP", "ANTICAR"])


def test_a_bad_record_is_explained_and_the_game_goes_on(page):
    start_scramble(page, **CLASSIC)
    play_rap(page)
    german = "setoption name Tiles value german\nsetoption name Lexicon value /my/ngerman\n"
    for text, cause in [
        (f"{german}newgame seed 1", "it needs German tiles and the word list ngerman"),
        ("", "it is empty"),
        ("# seats you club\n", "it ends at line 1 without starting a game"),
        ("\nnewgame seed 1 racks", "line 2, “newgame seed 1 racks”, is damaged"),
        ("newgame deal classic\nplay B2 d", "line 2, “play B2 d”, is damaged or cut off"),
        ("newgame deal classic\nplay B2 d RPA", "cannot be played. RPA is not in the word list"),
        ("# Tilewright saved game, format 3\nnewgame seed 1", "a newer Tilewright"),
        ("newgame\ngo infinite", "line 2 does not belong"),
        ("newgame boggle seed 1", "not a game of Scramble"),
        ("newgame boggle tray TE/AR\nplay TEA", "not a game of Scramble"),
        ("# seats you club\nnewgame scramble size 10x10 racksize 7", "may be cut off"),
        ("newgame scramble scoring length openracks off seed 31", "may be cut off"),
    ]:
        load(page, text)
        expect(page.locator("#alert")).to_contain_text(cause)
        # Two files have the same cause, so the next must not be taken for answered.
        page.locator("#alert").get_by_role("button", name="Dismiss").click()
        expect(words_played(page)).to_have_text(["RAP", "ANTICAR"])
    button(page, "Undo").click()
    expect(words_played(page)).to_have_count(0)
    expect(page.locator("#alert")).to_be_hidden()
