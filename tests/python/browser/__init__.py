"""The GUI's tests, and what a player does in all of them."""

import time

import pytest
from playwright.sync_api import expect

CLASSIC = {"seed": "0", "deal": "classic", "start": "any"}  # deals AAVPPRR and IQTCARN
TRAY = "SQET/NENI/NOAL/ICLY"
LOCAL = [(4, 3), (3, 2), (4, 2), (3, 3), (3, 4)]
# One more pass ends this game.
LAST_TURN = "# seats you greedy\nnewgame deal classic seed 0\nplay B2 d RAP\npass"

in_chromium_only = pytest.mark.parametrize("browser", ["chromium"], indirect=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, *labels):
    for label in labels:
        page.get_by_role("radio", name=label, exact=True).first.check()


def unfold(page, part):
    details = page.locator(f".lobby:visible .{part}")
    if details.get_attribute("open") is None:
        details.locator("summary").click()
    return details


def submit_form(page, **fields):
    form = page.locator(".lobby:visible form")
    for name, value in fields.items():
        field = form.locator(f"[name={name}]")
        if name == "tray":
            choose(page, "My own")
        else:
            unfold(page, "rules")
        if value is True:
            field.check()
        elif name in ("deal", "scoring", "minutes", "challenge", "layout"):
            field.select_option(value)
        else:
            field.fill(value)
    form.locator(".primary").click()


def form_error(page):
    return page.locator(".lobby:visible .form-error")


def start_scramble(page, mode="I go first", **fields):
    choose(page, mode, "Greedy")
    submit_form(page, **fields)
    expect(page.locator("#board")).to_be_visible()


def start_round(page, tray=TRAY, **fields):
    submit_form(page, **({"tray": tray} if tray else {}), **fields)
    expect(page.locator("#tray")).to_be_visible()


def square(page, name):
    return page.locator(f"[data-square={name}]")


def status(page):
    return page.get_by_role("status")


def words_played(page):
    return page.locator("#moves b")


def skip_pauses(page):
    """The computer waits before it moves, for people's sake."""
    page.evaluate("() => { const wait = setTimeout; setTimeout = (action) => wait(action); }")


def play_rap(page):
    """The first move of the classic game, and greedy's reply."""
    square(page, "B2").click()
    page.keyboard.type(" rap\n")
    expect(status(page)).to_have_text("Greedy played ANTICAR for 7. Your turn.")


def press(page, keys):
    """Types letters that Playwright's US keyboard lacks."""
    for key in keys:
        page.locator(":focus").dispatch_event("keydown", {"key": key})


def give_files(picker, files):
    def payload(name, data):
        data = data if isinstance(data, bytes) else data.encode()
        return {"name": name, "mimeType": "text/plain", "buffer": data}

    picker.set_input_files([payload(name, data) for name, data in files.items()])


def load(page, text):
    give_files(page.locator("#record-file"), {"game.wgi": text})


def resume(page, text):
    load(page, text)
    expect(page.locator("#board")).to_be_visible()


def open_file(page, option, files, note):
    materials = unfold(page, "materials")
    give_files(materials.locator(f"[data-option={option}]"), files)
    expect(materials.locator(".note")).to_contain_text(note)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def centre(page, row, column):
    return middle(page.locator(".die").nth((row - 1) * 4 + column - 1))


def tap(page, *cells):
    for cell in cells:
        page.mouse.click(*centre(page, *cell))


def drag(page, cells):
    page.mouse.move(*centre(page, *cells[0]))
    page.mouse.down()
    for cell in cells[1:]:
        page.mouse.move(*centre(page, *cell))
    page.mouse.up()


def expect_path(page, cells):
    points = " ".join(f"{column - 0.5},{row - 0.5}" for row, column in cells)
    expect(page.locator("#path polyline")).to_have_attribute("points", points)


def chips(page, kind):
    texts = page.locator(f"#words .{kind} label").all_text_contents()
    return [text.rstrip("0123456789") for text in texts]


def fits_the_screen(page):
    return page.locator("html").evaluate("root => root.scrollWidth <= root.clientWidth")


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def saved_file(page, label, downloads):
    """Presses a button, and gives the text that the browser then saves."""
    earlier = set(downloads.iterdir())
    button(page, label).click()

    def saved():
        new = set(downloads.iterdir()) - earlier
        return "".join(it.read_text() for it in new if it.suffix not in (".crdownload", ".part"))

    wait_until(lambda: saved().endswith("\n"))
    return saved()
