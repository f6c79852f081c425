"""Boggle against the computer, and under the other rules."""

import re

from playwright.sync_api import expect

from . import (
    LOCAL,
    TRAY,
    button,
    chips,
    choose,
    drag,
    open_file,
    start_round,
    status,
    tap,
    unfold,
)


def test_against_a_level_shared_words_cancel(boggle, engine):
    engine.new_game("boggle", tray=TRAY, seed=3, players=2)
    theirs = {}
    while (move := engine.genmove(level="casual", player=2, time=180_000)).text != "pass":
        theirs[move.text] = move.points
    shared = next(iter(theirs))
    own = next(word for word in engine.boggle_solve() if word.text not in theirs)

    choose(boggle, "Casual")
    start_round(boggle, seed="3")
    boggle.keyboard.type(f"{shared}\n{own.text}\n")
    button(boggle, "Finish").click()
    del theirs[shared]
    for _ in range(2):
        expect(status(boggle)).to_contain_text(
            f"Casual wins, {sum(theirs.values())} to {own.points}"
        )
        assert (chips(boggle, "found"), chips(boggle, "shared")) == ([own.text], [shared])
        assert sorted(chips(boggle, "rivals")) == sorted(theirs)
        assert not {shared, own.text, *theirs} & set(chips(boggle, "missed"))
        boggle.reload()


def test_bonuses_multiply_a_scoring_that_the_page_explains(boggle):
    start_round(boggle, tray="TE/AR", scoring="wordhunt", bonus=True)
    expect(boggle.locator(".die small")).to_have_count(2)
    expect(boggle.locator("#boggle-rules")).to_contain_text("four 400")
    boggle.keyboard.type("tear\n")
    expect(status(boggle)).to_have_text("TEAR scores 2,400 points")


def test_dice_show_the_values_that_they_score(boggle):
    start_round(boggle, tray="QI/ZT", scoring="values")
    values = [die.get_attribute("data-value") for die in boggle.locator(".die").all()]
    assert values == ["11", "1", "10", "1"]
    boggle.keyboard.type("quiz\n")
    expect(status(boggle)).to_have_text("QUIZ scores 22 points")


def test_a_wild_die_takes_a_letter_that_makes_a_new_word(boggle):
    start_round(boggle, tray="SQET/NENI/NOAL/I?LY")
    for word in "LOCAL", "LORAL", "LOYAL":
        drag(boggle, LOCAL)
        expect(status(boggle)).to_have_text(f"{word} scores 2 points")
    drag(boggle, LOCAL)
    expect(status(boggle)).to_have_text("You already have LOCAL.")
    drag(boggle, LOCAL[1:3])
    expect(status(boggle)).to_have_text("Words need at least 3 letters.")
    drag(boggle, [(4, 4), (4, 3), (4, 2), (3, 1)])
    expect(status(boggle)).to_have_text("No word fits YL?N.")
    button(boggle, "New round").click()
    choose(boggle, "4 \N{MULTIPLICATION SIGN} 4")
    start_round(boggle, tray=None, wild=True, scoring="values")
    expect(boggle.locator("#boggle-rules")).to_contain_text("any one letter, and adds that letter")
    expect(boggle.locator(".die", has_text="★")).to_have_count(1)


def test_a_word_is_tapped_across_an_edge(boggle):
    start_round(boggle, tray="ATXC/XXXX/XXXX/XXXX", wrap=True)
    tap(boggle, (1, 4), (1, 1), (1, 2), (1, 2))
    expect(status(boggle)).to_have_text("CAT scores 1 point")
    expect(boggle.locator("#path polyline")).to_have_count(2)


def test_dice_are_the_engines_for_the_language_or_come_from_a_file(boggle, engine):
    unfold(boggle, "materials").get_by_role("combobox").first.select_option("italian")
    start_round(boggle, tray=None, seed="5")
    engine.set_option("Tiles", "italian")
    engine.new_game("boggle", seed=5)
    tray = engine.boggle_state().tray.replace("/", "").replace("Q", "Qu")
    expect(boggle.locator("#dice")).to_have_text(tray)

    button(boggle, "New round").click()
    open_file(boggle, "Dice", {"dice.txt": "E,E,A\n" * 16}, "has 16 dice")
    start_round(boggle, tray=None)
    expect(boggle.locator(".in-use:visible")).to_contain_text("the dice file dice.txt")
    boggle.reload()
    expect(boggle.locator("#dice")).to_have_text(re.compile("^[AE]{16}$"))
