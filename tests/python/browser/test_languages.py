"""Other tiles, words and dice: from the command line, and opened in the page."""

import itertools

from playwright.sync_api import expect

from . import (
    button,
    chips,
    choose,
    load,
    open_file,
    press,
    resume,
    square,
    start_round,
    start_scramble,
    status,
    unfold,
    words_played,
)

DOUBLES = "letter count value\nA 9 1\nC 4 3\nCH 1 5\nE 9 1\nH 2 4\nL 4 1\nLL 2 8\nO 9 1\n"


def tile_set(letters):
    return "letter count value\n" + "".join(f"{letter} 2 1\n" for letter in letters)


def test_the_command_line_chooses_the_tiles_and_words(start_gui, open_tab, tmp_path):
    (tmp_path / "my words.txt").write_text("año\n", "utf-8")
    gui = start_gui("--tiles", "spanish", "--lexicon", tmp_path / "my words.txt")
    page = open_tab(gui)
    load(page, "# seats you greedy\nnewgame start A1 bag OÑA")
    button(page, "Hint").click()
    expect(status(page)).to_have_text("AÑO scores 3 points")
    button(page, "Play").click()
    expect(words_played(page).first).to_have_text("AÑO")
    page.reload()
    expect(words_played(page).first).to_have_text("AÑO")
    expect(page.locator(".in-use:visible")).to_have_text(
        "Spanish tiles and the word list my words.txt"
    )


def test_every_language_on_offer_is_the_engines(page, engine):
    options = unfold(page, "materials").get_by_label("Tile set").first.locator("option").all()
    assert len(options) >= 15
    for option in options:
        engine.set_option("Tiles", option.get_attribute("value"))


def test_a_word_list_opened_in_the_page_serves_both_games_and_later_visits(gui, open_tab, page):
    materials = unfold(page, "materials")
    materials.get_by_role("combobox").first.select_option("german")
    expect(materials).to_contain_text("Only English words are built in")
    open_file(page, "Lexicon", {"picture.png": b"\x89PNG\r\n\x1a\n\0\0"}, "Cannot use picture.png")
    open_file(page, "Lexicon", {"ngerman": "Bär\ndas\nUde\nRad\n"}, "ngerman has 4 words")

    later = open_tab(gui, beside=page)
    materials = "setoption name Tiles value german\nsetoption name Lexicon value /my/ngerman"
    resume(later, f"{materials}\nnewgame start A1 bag RÄB")
    press(later, "bär")
    expect(status(later)).to_have_text("BÄR scores 3 points")
    choose(later, "Analysis")
    expect(later.locator("#candidates button").first).to_contain_text("BÄR")

    later.get_by_role("link", name="Boggle").click()
    start_round(later, tray="DAS/UER")
    expect(later.locator(".in-use:visible")).to_have_text(
        "German tiles and the word list ngerman.txt"
    )
    button(later, "Finish").click()
    expect(later.locator(".missed h3")).to_have_text(["Missed3"])
    assert chips(later, "missed") == ["DAS", "RAD", "UDE"]


def test_a_list_with_frequencies_has_common_words(boggle):
    rare = "".join(f"z{a}{b}{c},1\n" for a, b, c in itertools.product("bcdfghjklmnpqvw", repeat=3))
    open_file(
        boggle, "Lexicon", {"counts.csv": f"word,frequency\ndas,9000\n{rare}"}, "has 3,376 words"
    )
    start_round(boggle, tray="DA/S.")
    button(boggle, "Finish").click()
    expect(boggle.locator(".missed h3")).to_have_text(["Missed: common words1"])


def test_a_hunspell_list_opens_with_its_affixes_and_a_game_saved_without_them_loads(page):
    files = {"x.dic": "2\ncat/S\ntac/N\n", "x.aff": "NEEDAFFIX N\nSFX S Y 1\nSFX S 0 s .\n"}
    open_file(page, "Lexicon", files, "x.dic has 2 words")
    start = "# seats you greedy\nsetoption name Lexicon value /my/x.dic\nnewgame bag CATS"
    for word in "CATS", "TAC":
        load(page, f"{start}\nplay A1 a {word}")
        expect(words_played(page).first).to_have_text(word)


def test_tiles_of_several_letters_are_typed_plainly_and_fill_one_square(page):
    open_file(page, "Tiles", {"doubles.txt": DOUBLES}, "has 40 tiles")
    open_file(page, "Lexicon", {"words.txt": "calle\nllao\nleche\n"}, "has 3 words")
    materials = "setoption name Tiles value doubles.txt\nsetoption name Lexicon value words.txt"
    resume(page, f"# seats you greedy\n{materials}\nnewgame start A1 bag CA[LL]EOAOEEEEEEE")
    expect(page.locator("#rack button")).to_have_text(["C", "A", "LL", "E", "O", "A", "O"])
    button(page, "Hint").click()
    expect(page.locator(".drafted", has_text="LL")).to_have_count(1)
    page.reload()
    expect(status(page)).to_have_text("Type a word, or pick its tiles.")
    page.keyboard.type("calle")
    expect(status(page)).to_have_text("CALLE scores 4 points")
    expect(page.locator(".drafted")).to_have_text(["C", "A", "LL", "E"])
    page.keyboard.press("Enter")
    expect(status(page)).to_contain_text("Greedy passed")

    page.reload()
    expect(square(page, "A3")).to_have_text("LL")
    assert (
        square(page, "A3").locator(".face").bounding_box()["width"]
        < square(page, "A3").bounding_box()["width"]
    )
    expect(page.locator(".chosen")).to_have_text("LL")
    page.keyboard.type("llao")
    expect(status(page)).to_have_text("LLAO scores 3 points")
    page.keyboard.press("Escape")
    page.keyboard.type("[c]h")
    expect(page.locator(".drafted")).to_have_text(["C", "H"])
    choose(page, "Tiles")
    expect(page.locator("#unseen li", has_text="CH")).to_have_text("CH1")


def test_an_alphabet_has_up_to_64_tiles_and_case_follows_it(page):
    letters = "ABCDEFGHIİJKLMNOPQRSTUVWXYZ" + "".join(map(chr, range(0x410, 0x430))) + "ΓΔΘΞΩ"
    open_file(page, "Tiles", {"wide.txt": tile_set(letters)}, "has 128 tiles")
    open_file(page, "Lexicon", {"words.txt": "KİIΩ\n"}, "has 1 word")
    start_scramble(page)
    choose(page, "Tiles")
    expect(page.locator("#unseen li b")).to_have_text(list(letters))
    materials = "setoption name Tiles value wide.txt\nsetoption name Lexicon value words.txt"
    load(page, f"{materials}\nnewgame start A1 bag ΩKIİAAB")
    expect(page.locator("#rack")).to_have_text("ΩKIİAAB")
    press(page, "ki\N{LATIN SMALL LETTER DOTLESS I}ω")
    expect(status(page)).to_have_text("KİIΩ scores 4 points")


def test_a_word_list_that_was_just_opened_goes_along_to_other_tiles(page):
    open_file(page, "Lexicon", {"wörter.txt": "das\nRad\n"}, "has 2 words")
    materials = unfold(page, "materials")
    materials.get_by_role("combobox").first.select_option("german")
    expect(materials.locator("summary")).to_contain_text(
        "German tiles and the word list wörter.txt"
    )


def test_edited_files_of_the_same_names_leave_a_stored_round_as_it_was(boggle):
    def open_files(value, die, words, note):
        tiles = f"letter count value\nA 9 1\nE 9 1\nR 9 1\nT 9 {value}\n"
        open_file(boggle, "Tiles", {"tiles.txt": tiles}, note.format("tiles"))
        open_file(boggle, "Lexicon", {"words.txt": words}, note.format("words"))
        open_file(boggle, "Dice", {"dice.txt": f"{die}\n" * 16}, note.format("dice"))

    open_files(5, "T,E,A", "tea\nrat\n", "{}.txt has")
    start_round(boggle, tray="TE/AR", scoring="values")
    boggle.keyboard.type("tea\n")
    expect(status(boggle)).to_have_text("TEA scores 7 points")
    button(boggle, "New round").click()
    for _ in range(2):
        open_files(1, "R,A,T", "rat\ntar\n", "kept as {} (2).txt")
    start_round(boggle, tray="TE/AR")
    boggle.keyboard.type("tea\n")
    expect(status(boggle)).to_have_text("TEA is not in the word list.")
    button(boggle, "New round").click()
    boggle.reload()
    button(boggle, "Continue").click()
    expect(boggle.locator(".found label")).to_have_text(["TEA7"])


def test_a_saved_file_takes_the_version_of_its_word_list_that_has_its_words(page):
    open_file(page, "Lexicon", {"words.txt": "cat\n"}, "has 1 word")
    open_file(page, "Lexicon", {"words.txt": "cat\nact\n"}, "kept as words (2).txt")
    load(page, "setoption name Lexicon value /my/words.txt\nnewgame bag CAT\nplay A1 a ACT")
    expect(words_played(page).first).to_have_text("ACT")
