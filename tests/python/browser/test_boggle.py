import pytest
from playwright.sync_api import expect

from . import (
    LOCAL,
    TRAY,
    button,
    centre,
    chips,
    choose,
    drag,
    expect_path,
    fits_the_screen,
    in_chromium_only,
    start_round,
    status,
    tap,
    wait_until,
)


@pytest.fixture
def page(boggle):
    return boggle


def test_a_whole_round_ends_with_the_missed_words_and_their_paths(page, engine):
    words = {word.text: word for word in engine.boggle_solve(tray=TRAY)}
    start_round(page)
    drag(page, LOCAL)
    expect(status(page)).to_have_text("LOCAL scores 2 points")
    page.keyboard.type("queen")
    expect_path(page, words["QUEEN"].path)
    button(page, "Protocol").click()
    page.keyboard.press("Enter")
    expect(page.locator("#boggle-score")).to_have_text("4")

    button(page, "Finish").click()
    expect(status(page)).to_have_text("You found 2 words, for 4 points You finished the round.")
    maximum = sum(word.points for word in words.values())
    expect(page.locator("#boggle-score")).to_have_text(f"4 of {maximum}")
    expect(page.locator(".missed h3")).to_contain_text(["common words", "rarer words"])
    missed = chips(page, "missed")
    assert sorted(missed) == sorted(words.keys() - {"LOCAL", "QUEEN"})
    page.locator(".missed label").nth(2).hover()
    expect_path(page, words[missed[2]].path)
    page.locator(".missed input").first.check()
    page.locator(".missed label").nth(3).hover()
    expect_path(page, words[missed[0]].path)
    expect(status(page)).to_contain_text("You found 2 words")
    page.keyboard.press("ArrowRight")
    expect_path(page, words[missed[1]].path)

    button(page, "Play again").click()
    expect(page.locator("#boggle-score")).to_have_text("0")
    expect(page.locator(".die")).to_have_count(16)


def test_a_drag_can_go_back_and_refusals_say_why(page):
    start_round(page)
    drag(page, [*LOCAL[:3], (4, 1), *LOCAL[2:]])
    expect(status(page)).to_have_text("LOCAL scores 2 points")
    for word, cause in [
        ("local", "You already have LOCAL."),
        ("<b>x</b>", "<B>X</B> is not on the tray."),
        ("pass", "PASS is not on the tray."),
        ("loc", "LOC is not in the word list."),
        ("lo", "Words need at least 3 letters."),
    ]:
        page.locator("#word").fill(word)
        page.keyboard.press("Enter")
        expect(status(page)).to_have_text(cause)
    expect(page.locator("#boggle-score")).to_have_text("2")


def test_taps_drags_and_typing_mix(page):
    start_round(page)
    tap(page, (4, 4))
    drag(page, LOCAL)
    expect(status(page)).to_have_text("LOCAL scores 2 points")

    page.keyboard.type("ti")
    tap(page, (2, 3))
    expect(page.locator("#word")).to_have_value("tiN")
    expect_path(page, [(1, 4), (2, 4), (2, 3)])
    tap(page, (2, 3))
    expect(status(page)).to_have_text("TIN scores 1 point")

    for enter in lambda: page.keyboard.type("qu"), lambda: tap(page, (1, 2)):
        enter()
        expect_path(page, [(1, 2)])
        page.keyboard.press("Escape")
        expect(page.locator("#word")).to_have_value("")
        expect_path(page, [])


def test_the_clock_ends_the_round_and_waits_while_the_tray_is_out_of_sight(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    choose(page, "1 min")
    start_round(page)
    page.clock.fast_forward(20_000)
    expect(page.get_by_role("timer")).to_have_text("0:40")
    button(page, "New round").click()
    page.clock.fast_forward(600_000)
    button(page, "Back").click()
    expect(page.get_by_role("timer")).to_have_text("0:40")
    page.clock.fast_forward(40_000)
    expect(status(page)).to_have_text("You found 0 words, for 0 points Time is up.")


@pytest.mark.parametrize("browser", ["firefox"], indirect=True)  # headless Chromium hides no tab
def test_the_clock_waits_in_a_hidden_tab(page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    start_round(page)
    page.keyboard.type("loc")
    with page.expect_popup() as other:
        page.evaluate("void open()")
    wait_until(lambda: page.evaluate("document.hidden"))
    page.clock.fast_forward(600_000)
    other.value.close()
    wait_until(lambda: not page.evaluate("document.hidden"))
    page.clock.fast_forward(10_000)
    expect(page.get_by_role("timer")).to_have_text("2:50")
    expect(page.locator("#word")).to_have_value("loc")


@in_chromium_only  # Playwright has no touch in Firefox
def test_a_phone_takes_taps_and_swipes(gui, open_tab):
    page = open_tab(gui, "#boggle", phone=True)
    start_round(page)
    for cell in [*LOCAL, LOCAL[-1]]:
        page.touchscreen.tap(*centre(page, *cell))
    expect(status(page)).to_have_text("LOCAL scores 2 points")

    screen = page.context.new_cdp_session(page)
    for kind, cell in ("touchStart", (1, 4)), ("touchMove", (2, 4)), ("touchMove", (2, 3)):
        x, y = centre(page, *cell)
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(status(page)).to_have_text("TIN scores 1 point")
    assert fits_the_screen(page)


def test_on_a_phone_results_open_at_the_top_with_the_next_round_at_hand(gui, open_tab):
    page = open_tab(gui, "#boggle", phone=True)
    start_round(page)
    page.evaluate("scrollTo(0, 9999)")
    button(page, "Finish").click()
    expect(page.locator(".missed").first).to_be_attached()
    assert page.evaluate("scrollY") == 0
    expect(button(page, "New round")).to_be_in_viewport(ratio=0.99)
