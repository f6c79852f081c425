"""Small screens, and axe-core's checks of accessibility."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from . import (
    CLASSIC,
    LAST_TURN,
    button,
    choose,
    fits_the_screen,
    in_chromium_only,
    load,
    play_rap,
    resume,
    start_round,
    start_scramble,
    status,
    unfold,
)

AXE = Path(__file__).resolve().parents[3] / ".ci" / "node_modules" / "axe-core" / "axe.min.js"
SCREENS = [(390, 664), (360, 640), (320, 568), (664, 360), (844, 390), (768, 1024), (1200, 650)]


def expect_in_sight_on_every_screen(page, *parts):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        assert fits_the_screen(page), (width, height)
        for part in parts:
            expect(part).to_be_in_viewport(ratio=0.99)


def test_scramble_fits_every_screen(page):
    expect_in_sight_on_every_screen(page)
    start_scramble(page, size="15", racksize="8")
    parts = page.locator("#seats"), page.locator("#board"), page.locator("#rack")
    expect_in_sight_on_every_screen(page, *parts, button(page, "Play"))
    button(page, "Protocol").click()
    expect_in_sight_on_every_screen(page, *parts, button(page, "Play"))
    load(page, f"{LAST_TURN}\npass")
    expect(status(page)).to_contain_text("You win")
    expect_in_sight_on_every_screen(
        page, parts[1], button(page, "Play again"), button(page, "Result")
    )


def test_crossword_fits_every_screen(gui, open_tab):
    page = open_tab(gui, "#crossword")
    expect_in_sight_on_every_screen(page)
    start_scramble(page, racksize="8", minutes="25")
    parts = page.locator("#seats"), page.locator("#board"), page.locator("#rack")
    expect_in_sight_on_every_screen(page, *parts, button(page, "Undo"), button(page, "Play"))


def test_boggle_fits_every_screen_and_a_missed_word_shows_on_the_tray(boggle):
    expect_in_sight_on_every_screen(boggle)
    start_round(boggle)
    tray = boggle.locator("#tray")
    expect_in_sight_on_every_screen(
        boggle, boggle.get_by_role("timer"), tray, button(boggle, "Enter")
    )
    button(boggle, "Finish").click()
    for width, height in (360, 640), (664, 360):
        boggle.set_viewport_size({"width": width, "height": height})
        boggle.locator(".missed label").last.click()
        expect(tray).to_be_in_viewport(ratio=0.99)


def test_long_faces_fit_their_dice(boggle):
    start_round(boggle, tray="[MMMM][WWW]/[TION]Q")
    for die in boggle.locator(".die").all():
        assert die.locator(".face").bounding_box()["width"] < die.bounding_box()["width"]


def violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")["violations"]
    return {rule["id"]: [node["html"] for node in rule["nodes"][:3]] for rule in found}


@in_chromium_only
@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.full_only
def test_axe_finds_nothing_on_any_screen(page, scheme):
    page.emulate_media(color_scheme=scheme)
    unfold(page, "materials")
    start_scramble(page, **CLASSIC, size="4x9")
    play_rap(page)
    for panel in "Moves", "Tiles", "Words", "Help", "Analysis":
        choose(page, panel)
        assert violations(page) == {}
    load(page, f"{LAST_TURN}\npass")
    expect(button(page, "Play again")).to_be_enabled()
    assert violations(page) == {}
    button(page, "New game").click()
    assert violations(page) == {}

    page.get_by_role("link", name="Boggle").click()
    unfold(page, "rules")
    assert violations(page) == {}
    start_round(page, tray="TE/AR")
    page.keyboard.type("tear\n")
    button(page, "Protocol").click()
    assert violations(page) == {}
    button(page, "Finish").click()
    expect(button(page, "Play again")).to_be_enabled()
    assert violations(page) == {}


@in_chromium_only
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_crossword(gui, open_tab, scheme):
    page = open_tab(gui, "#crossword")
    page.emulate_media(color_scheme=scheme)
    unfold(page, "rules")
    assert violations(page) == {}
    resume(page, "# seats you greedy\nnewgame crossword bag ?INDWVV")
    page.keyboard.type("wind")
    assert violations(page) == {}
    for name in "Blank", "Share", "Set up":
        button(page, name).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        assert violations(page) == {}
        page.keyboard.press("Escape")
