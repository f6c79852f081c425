"""scripts/cluster.py must give the games of an unsharded match, whatever befalls its workers."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from distributed import Client, LocalCluster

SCRIPT = Path(__file__).parents[2] / "scripts" / "cluster.py"
ENGINES = ["--engine", "name=a", "option.Level=static", "--engine", "name=b", "option.Level=greedy"]
PATIENCE = 120

# An engine that, from the fifth shard on and until the file `go` exists, waits and leaves its
# referee's process id in `held`.
GATED_ENGINE = """#!/bin/sh
echo $PPID >>"$1/referees"
while [ ! -e "$1/go" ] && [ $(sort -u "$1/referees" | wc -l) -gt 4 ]; do
    touch "$1/held/$PPID"; sleep 0.05
done
exec "$2"
"""


@pytest.fixture
def match_arguments(engine_path, tmp_path):
    words = subprocess.run([engine_path, "words"], capture_output=True, check=True).stdout.split()
    (tmp_path / "words.txt").write_bytes(b"\n".join(word for word in words if len(word) <= 4))
    return ["--nodes", "50", "--seed", "7", "--lexicon", "words.txt", *ENGINES]


def cluster_command(engine_path, *arguments):
    return [
        sys.executable,
        SCRIPT,
        "--tilewright",
        engine_path,
        "--out",
        "cluster.jsonl",
        *arguments,
    ]


def games(path):
    """A match file's games in order, without their timings."""
    records = [json.loads(line) | {"times_us": None} for line in path.read_text().splitlines()[1:]]
    return sorted(records, key=lambda record: record["game"])


def assert_as_unsharded(engine_path, folder, arguments, report):
    command = [engine_path, "match", "--out", "whole.jsonl", *arguments]
    whole = subprocess.run(command, cwd=folder, capture_output=True, check=True)
    assert games(folder / "cluster.jsonl") == games(folder / "whole.jsonl")
    assert report == whole.stdout


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


@pytest.mark.skipif(sys.platform == "win32", reason="the gated engine is a shell script")
def test_a_worker_killed_midway_loses_no_game(engine_path, match_arguments, tmp_path):
    (tmp_path / "held").mkdir()
    (tmp_path / "gated.sh").write_text(GATED_ENGINE)
    (tmp_path / "gated.sh").chmod(0o755)
    gated = ["cmd=./gated.sh", f"args='{tmp_path}' '{engine_path}'"]
    arguments = ["--pairs", "24", "--hang-time", str(PATIENCE), *match_arguments, *gated]
    with (
        LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster) as client,
    ):
        workers = set(client.run(os.getpid).values())
        options = ["--scheduler", cluster.scheduler_address, "--shards", "12", "--send", "gated.sh"]
        command = cluster_command(engine_path, *options, *arguments)
        with subprocess.Popen(
            command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        ) as run:
            try:
                held = wait_for(lambda: next((tmp_path / "held").iterdir(), None))
                referee = psutil.Process(int(held.name))
                assert referee.ppid() in workers
                referee.parent().kill()
                wait_for(lambda: has_ended(referee))
                (tmp_path / "go").touch()
                report, errors = run.communicate(timeout=PATIENCE)
            finally:
                run.kill()
    assert run.returncode == 0, errors
    assert_as_unsharded(engine_path, tmp_path, arguments, report)


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_local_cluster_resumes_a_torn_file_and_refuses_another_match(
    engine_path, match_arguments, tmp_path
):
    out = tmp_path / "cluster.jsonl"
    begun = [engine_path, "match", "--out", out, "--pairs", "3", *match_arguments]
    subprocess.run(begun, cwd=tmp_path, capture_output=True, check=True)
    out.write_bytes(torn := out.read_bytes()[:-40])
    arguments = ["--pairs", "5", *match_arguments]
    command = cluster_command(engine_path, "--workers", "2", "--shards", "2", *arguments)

    other = subprocess.run(
        [*command, "--rules", "wrap on"], cwd=tmp_path, capture_output=True, check=False
    )
    assert (other.returncode, out.read_bytes()) == (1, torn)
    assert b"another match, whose rules" in other.stderr

    resumed = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
    assert_as_unsharded(engine_path, tmp_path, arguments, resumed.stdout)
