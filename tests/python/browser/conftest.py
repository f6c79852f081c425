"""A running `tilewright gui`, and headless Chromium to look at it."""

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
PATIENCE_MS = 60_000
DESKTOP = {"viewport": {"width": 1360, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


@dataclass
class Gui:
    process: subprocess.Popen
    url: str

    def engines(self):
        return set(psutil.Process(self.process.pid).children())


@pytest.fixture
def start_gui(engine_path):
    def start(*flags):
        command = [engine_path, "gui", "--no-browser"]
        process = subprocess.Popen([*command, "--port", "0", *flags], stdout=subprocess.PIPE)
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
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.fail("the GUI's tests need chromium on PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE)


@pytest.fixture
def open_tab(chromium):
    """Opens pages. The test fails if one throws, or asks anything of another server."""
    problems = []

    def open_page(gui, screen="", phone=False):
        context = chromium.new_context(reduced_motion="reduce", **(PHONE if phone else DESKTOP))
        context.set_default_timeout(PATIENCE_MS)
        stack.callback(context.close)
        page = context.new_page()
        page.on("pageerror", problems.append)
        page.on("request", lambda sent: gui.url[:-1] in sent.url or problems.append(sent.url))
        page.goto(gui.url + screen)
        expect(page.locator("nav [aria-current]")).to_be_visible()
        return page

    with contextlib.ExitStack() as stack:
        yield open_page
    assert problems == []


@pytest.fixture
def page(gui, open_tab):
    return open_tab(gui)
