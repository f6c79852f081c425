"""The manual page and the completions, as a reader and a shell meet them."""

import re
import subprocess

import pytest


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_the_manual_page_has_each_command_with_its_flags(engine_path):
    sections = output(engine_path, "man").replace("\\-", "-").split('.SS "tilewright ')[1:]
    pages = dict(section.split('"', 1) for section in sections)
    listed = output(engine_path, "--help").split("Commands:")[1].split("Options:")[0]
    assert [*pages, "help"] == re.findall(r"^  (\S+)", listed, re.MULTILINE)
    assert "--no-browser" in pages["gui"]
    assert "--no-browser" not in pages["match"]


@pytest.mark.parametrize(("typed", "completed"), [("gu", "gui"), ("gui --no", "--no-browser")])
def test_bash_completes_commands_and_flags(engine_path, typed, completed):
    words = ["tilewright", *typed.split()]
    script = f"""{output(engine_path, "completions", "bash")}
        COMP_WORDS=({" ".join(words)}) COMP_CWORD={len(words) - 1}
        _tilewright tilewright {words[-1]} {words[-2]}
        echo "${{COMPREPLY[@]}}"
    """
    assert output("bash", "-c", script).split() == [completed]
