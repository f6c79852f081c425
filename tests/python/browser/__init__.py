"""The GUI's tests, and what a player does in all of them."""

from playwright.sync_api import expect

CLASSIC = {"seed": "0", "deal": "classic", "start": "any"}  # deals AAVPPRR and IQTCARN


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, *labels):
    for label in labels:
        page.get_by_role("radio", name=label, exact=True).first.check()


def submit_form(page, **fields):
    form = page.locator(".lobby:visible form")
    if form.locator("details").get_attribute("open") is None:
        form.locator("summary").click()
    for name, value in fields.items():
        field = form.locator(f"[name={name}]")
        if value is True:
            field.check()
        elif name in ("deal", "scoring"):
            field.select_option(value)
        else:
            field.fill(value)
    form.locator(".primary").click()


def start_scramble(page, mode="I go first", **fields):
    choose(page, mode, "Greedy")
    submit_form(page, **fields)
    expect(page.locator("#board")).to_be_visible()


def square(page, name):
    return page.locator(f"[data-square={name}]")


def status(page):
    return page.get_by_role("status")


def skip_pauses(page):
    """The computer waits before it moves, for people's sake."""
    page.evaluate("() => { const wait = setTimeout; setTimeout = (action) => wait(action); }")


def play_rap(page):
    """The first move of the classic game, and greedy's reply."""
    square(page, "B2").click()
    page.keyboard.type(" rap\n")
    expect(status(page)).to_have_text("Greedy played ANTICAR for 7. Your turn.")


def load(page, text):
    file = {"name": "game.wgi", "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("#record-file").set_input_files(file)


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
