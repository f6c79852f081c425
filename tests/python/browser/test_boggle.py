import pytest
from playwright.sync_api import expect

from . import button, choose, fits_the_screen, status, submit_form

TRAY = "SQET/NENI/NOAL/ICLY"
LOCAL = [(4, 3), (3, 2), (4, 2), (3, 3), (3, 4)]


def start_round(page):
    submit_form(page, tray=TRAY)
    expect(page.locator(".die")).to_have_count(16)


@pytest.fixture
def page(gui, open_tab):
    return open_tab(gui, "#boggle")


def centre(page, row, column):
    box = page.locator(".die").nth((row - 1) * 4 + column - 1).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, cells):
    page.mouse.move(*centre(page, *cells[0]))
    page.mouse.down()
    for cell in cells[1:]:
        page.mouse.move(*centre(page, *cell))
    page.mouse.up()


def expect_path(page, cells):
    points = " ".join(f"{column - 0.5},{row - 0.5}" for row, column in cells)
    expect(page.locator("#path polyline")).to_have_attribute("points", points)


def test_a_whole_round_ends_with_the_missed_words_and_their_paths(page, engine):
    words = {word.text: word for word in engine.boggle_solve(tray=TRAY)}
    start_round(page)
    drag(page, LOCAL)
    expect(status(page)).to_have_text("LOCAL scores 2 points")
    page.keyboard.type("queen")
    expect_path(page, words["QUEEN"].path)
    page.keyboard.press("Enter")
    expect(page.locator("#boggle-score")).to_have_text("4")

    button(page, "Finish").click()
    expect(status(page)).to_have_text("You found 2 words, for 4 points")
    maximum = sum(word.points for word in words.values())
    expect(page.locator("#boggle-score")).to_have_text(f"4 of {maximum}")
    missed = [
        chip.rstrip("0123456789") for chip in page.locator(".missed label").all_text_contents()
    ]
    assert sorted(missed) == sorted(words.keys() - {"LOCAL", "QUEEN"})
    page.locator(".missed input").first.check()
    expect_path(page, words[missed[0]].path)
    page.keyboard.press("ArrowRight")
    expect_path(page, words[missed[1]].path)

    button(page, "Play again").click()
    expect(page.locator("#boggle-score")).to_have_text("0")
    expect(page.locator(".die")).to_have_count(16)


def test_a_drag_can_go_back_and_refusals_say_why(page):
    start_round(page)
    drag(page, [*LOCAL[:3], (4, 1), *LOCAL[2:]])
    expect(status(page)).to_have_text("LOCAL scores 2 points")
    for word, cause in ("local", "already"), ("<b>x</b>", "<B>X</B>"), ("pass", "not on the tray"):
        page.locator("#word").fill(word)
        page.keyboard.press("Enter")
        expect(status(page)).to_contain_text(cause)
    expect(page.locator("#boggle-score")).to_have_text("2")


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
    expect(status(page)).to_have_text("You found 0 words, for 0 points")


def test_a_phone_takes_taps_and_swipes_and_a_reload_keeps_the_words(gui, open_tab):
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

    page.reload()
    expect(page.locator(".found label")).to_have_text(["TIN1", "LOCAL2"])
