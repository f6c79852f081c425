"""The terminal games in an 80x24 window, as an emulator shows them."""

import contextlib
import os
import time

import pexpect
import pyte
import pytest

TRAY = "SQET/NENI/NOAL/ICLY"
WORDS = "local coal loan lane line tine cone tin ten net one con can neon all lint"
LEFT, UP = "\x1b[D", "\x1b[A"


class Window:
    def __init__(self, program, arguments):
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        environment = {**os.environ, "TERM": "xterm"}
        self.child = pexpect.spawn(
            str(program), arguments.split(), dimensions=(24, 80), env=environment
        )
        self.child.delaybeforesend = None

    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    def wait(self, wanted):
        deadline = time.monotonic() + 60
        while wanted not in self.text():
            assert time.monotonic() < deadline, self.text()
            with contextlib.suppress(pexpect.TIMEOUT):
                self.stream.feed(self.child.read_nonblocking(65536, 0.1))
        return self.text()

    def enter(self, keys, prompt):
        """Types a line, and gives the screen at the next prompt."""
        self.screen.reset()
        self.child.send(keys + "\r")
        return self.wait(prompt)


@pytest.fixture
def start(engine_path):
    windows = []

    def opened(arguments):
        windows.append(Window(engine_path, arguments))
        return windows[-1]

    yield opened
    for window in windows:
        window.child.close(force=True)


def type_word(window, keys):
    # The editor draws the old prompt again before the screen is cleared for the new one.
    window.enter(keys, "Score:")
    return window.wait("to quit):")


def test_the_tray_the_score_and_the_clock_stay_in_view(start):
    window = start(f"boggle --tray {TRAY} --time 600")
    window.wait("to quit):")
    for word in WORDS.split():
        shown = type_word(window, word)
        assert "S | Q | E | T" in shown and "I | C | L | Y" in shown and "Time left: " in shown
    assert "lint all neon" in shown and "with 16 words" in shown
    clock = shown.partition("Time left: ")[2][:5].strip()
    minutes, seconds = divmod(int(clock[:-3]) * 60 + int(clock[-2:]) - 2, 60)
    window.wait(f"Time left: {minutes}:{seconds:02}")


def test_lines_can_be_edited_and_recalled(start):
    window = start(f"boggle --tray {TRAY}")
    window.wait("to quit):")
    assert "Score: 2 points" in type_word(window, f"locl{LEFT}a")
    assert '"local" has already been found' in type_word(window, UP)


def test_a_word_typed_as_time_runs_out_counts_for_nothing_and_answers_nothing(start):
    window = start(f"boggle --tray {TRAY} --time 1")
    window.wait("Time is up! Press Return.")
    window.enter("local", "[y/N]")
    assert "Missed" not in window.text()
    window.enter("y", "0 words and 0 points")


@pytest.mark.parametrize("size", ["10x10", "15x15"])
def test_a_scramble_game_stays_in_view_and_is_not_reviewed_if_it_is_left(start, size):
    window = start(f"scramble --seed 0 --start A1 --level greedy --size {size}")
    window.wait("to continue...")
    window.enter("", "-->")
    window.enter("A1 a daisy", "Best computer word")
    shown = window.wait("-->")
    assert shown.splitlines()[0].split()[:2] == ["1", "2"] and "Bag:" in shown
    assert "DAISY" in shown.replace(" ", "")

    assert "A word scores" in window.enter("h", "Press Return to go on.")
    assert "Bag:" in window.enter("", "-->")
    window.enter("x", "Goodbye!")
    window.child.expect(pexpect.EOF)
    assert "Review" not in window.text() + window.child.before.decode()


def test_a_finished_game_ends_with_its_review(start):
    window = start("scramble --seed 0 --size 2x5 --level greedy")
    window.wait("to continue...")
    window.enter("", "-->")
    window.enter("B1 a daisy", "The computer passes")
    window.wait("-->")
    window.enter("p", "[y/N]")
    assert "B1 a DAISY" in window.enter("y", "lost a move")


def test_a_crossword_game_stays_in_view_in_colour(start):
    window = start("crossword --seed 1 --bag PIZA?EEDINNVWY --level greedy")
    window.wait("to continue...")
    window.enter("", "-->")
    window.enter("8h pizza", "The computer played")
    shown = window.wait("-->")
    assert shown.split()[:3] == ["A", "B", "C"] and "Bag: 79 tiles" in shown
    assert "P  I  Z  z  A" in shown and "You played 8H PIZzA for 32 points." in shown
    corner = window.screen.buffer[1][4]
    assert corner.data == "=" and corner.bg == "red"


def test_a_rack_is_gone_when_the_next_person_is_called(start):
    window = start("crossword --bag QUIZ --computer none")
    window.wait("to continue...")
    window.enter("", "Player 1, press Enter")
    assert "Q  U  I  Z" in window.enter("", "-->")
    window.child.send("p\r")
    assert "Q  U  I  Z" not in window.wait("Player 2, press Enter")


def test_boggle_words_are_gone_when_the_next_person_is_called(start):
    window = start(f"boggle --tray {TRAY} --players 2")
    window.wait("Player 1, press Enter")
    window.enter("", "to quit):")
    assert "local" in type_word(window, "local")
    window.child.send("0\r")
    assert "local" not in window.wait("Player 2, press Enter")


def test_the_classic_game_scrolls_as_it_does_in_a_pipe(start):
    window = start("scramble --classic")
    window.wait("to continue...")
    window.enter("", "-->")
    assert "Review" not in window.enter("x", "Goodbye!")
    window.child.expect(pexpect.EOF)
    assert b"Review" not in window.child.before
