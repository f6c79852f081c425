"""A running `tilewright gui`, and headless browsers to look at it."""

import contextlib
import re
import shutil
import subprocess
from dataclasses import dataclass

import psutil
import pytest
from playwright.sync_api import expect, sync_playwright

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# Playwright cannot follow a page that comes back from the back-forward cache.
UNCACHED = {"browser.sessionhistory.max_total_viewers": 0}
OPTIONS = {
    "chromium": {"args": OFFLINE},
    "firefox": {"channel": "moz-firefox", "firefox_user_prefs": UNCACHED},
}
PROGRAMS = {"chromium": ["chromium", "chromium-browser"], "firefox": ["firefox-esr", "firefox"]}
PATIENCE_MS = 60_000
DESKTOP = {"viewport": {"width": 1360, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@dataclass
class Gui:
    process: subprocess.Popen
    url: str

    @property
    def address(self):
        return self.url.split("/")[2]

    def engines(self):
        return set(psutil.Process(self.process.pid).children())


@pytest.fixture
def start_gui(engine_path):
    def start(*flags, port="0"):
        command = [engine_path, "gui", "--no-browser"]
        process = subprocess.Popen([*command, "--port", port, *flags], stdout=subprocess.PIPE)
        stack.enter_context(process)
        stack.callback(process.terminate)
        url = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline().decode())
        return Gui(process, url[0])

    with contextlib.ExitStack() as stack:
        yield start


@pytest.fixture
def gui(start_gui):
    return start_gui()


@pytest.fixture(scope="package")
def playwright():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def downloads(tmp_path_factory):
    """Where saved files go. Playwright has no event for a download in Firefox."""
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="package", params=list(PROGRAMS))
def browser(request, playwright, downloads):
    """The system's own browsers. Firefox is driven by WebDriver BiDi, so it needs no patches."""
    path = next(filter(None, map(shutil.which, PROGRAMS[request.param])), None)
    if not path:
        pytest.fail(f"the GUI's tests need {request.param} on PATH")
    launched = playwright[request.param].launch(
        executable_path=path, downloads_path=downloads, **OPTIONS[request.param]
    )
    yield launched
    launched.close()


@pytest.fixture
def open_tab(browser):
    """Opens pages. The test fails if one throws, or asks anything of another server.

    Each has storage of its own, unless it is opened `beside` another.
    """
    problems = []

    def is_only_logged(error):
        """Firefox also reports a refused socket, and rejections that the page has handled."""
        is_lost_engine = error.name == "EngineGoneError" or "ws://" in error.message
        return is_lost_engine and browser.browser_type.name == "firefox"

    def new_context(phone):
        context = browser.new_context(reduced_motion="reduce", **(PHONE if phone else DESKTOP))
        context.set_default_timeout(PATIENCE_MS)
        stack.callback(context.close)
        return context

    def open_page(gui, screen="", phone=False, beside=None):
        page = (beside.context if beside else new_context(phone)).new_page()
        page.on("pageerror", lambda error: is_only_logged(error) or problems.append(error))
        page.on("request", lambda sent: gui.address in sent.url or problems.append(sent.url))
        page.goto(gui.url + screen)
        expect(page.locator("nav [aria-current]")).to_be_visible()
        return page

    with contextlib.ExitStack() as stack:
        yield open_page
    assert problems == []


@pytest.fixture
def page(gui, open_tab):
    return open_tab(gui)


@pytest.fixture
def boggle(gui, open_tab):
    return open_tab(gui, "#boggle")
