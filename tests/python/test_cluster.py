"""scripts/cluster.py must give the games of an unsharded match, whatever befalls its workers."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import dask
import psutil
import pytest
from distributed import Client, LocalCluster, Status, WorkerPlugin, versions

SCRIPT = Path(__file__).parents[2] / "scripts" / "cluster.py"
ENGINES = ["--engine", "name=a", "option.Level=static", "--engine", "name=b", "option.Level=greedy"]
PATIENCE = 120

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it uses signals and the shell")

# An engine that plays two games and then, until the file `go` exists, waits and leaves its
# referee's process id in `held`.
GATED_ENGINE = """#!/bin/sh
games=0
while read -r line; do
    case $line in newgame*) games=$((games + 1)) ;; esac
    while [ $games -gt 3 ] && [ ! -e "$1/go" ]; do touch "$1/held/$PPID"; sleep 0.05; done
    echo "$line"
done | "$2"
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
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    records = [line | {"times_us": None} for line in lines if "game" in line]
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


def local_cluster(workers, **keys):
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        **keys,
    )


@pytest.fixture(scope="module")
def cluster():
    with local_cluster(2) as running:
        yield running


class GatedMatch:
    """A match of two shards, whose referees each stall after two games."""

    def __init__(self, engine_path, match_arguments, folder):
        self.engine_path, self.folder, self.seen = engine_path, folder, set()
        (folder / "held").mkdir()
        (folder / "gated.sh").write_text(GATED_ENGINE)
        (folder / "gated.sh").chmod(0o755)
        gated = ["cmd=./gated.sh", f"args='{folder}' '{engine_path}'"]
        self.arguments = ["--pairs", "24", "--hang-time", str(PATIENCE), *match_arguments, *gated]

    @contextmanager
    def run_on(self, address):
        options = ["--scheduler", address, "--shards", "2", "--send", "gated.sh"]
        command = cluster_command(self.engine_path, *options, *self.arguments)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, cwd=self.folder, **pipes) as run:
            try:
                yield run
            finally:
                run.kill()

    def next_stalled_referee(self):
        """Returns once the games of every referee that has stalled are in the match file."""
        held = wait_for(lambda: set((self.folder / "held").iterdir()) - self.seen).pop()
        self.seen.add(held)
        wait_for(lambda: self.games_kept() >= 2 * len(list(held.parent.iterdir())))
        return psutil.Process(int(held.name))

    def games_kept(self):
        return (self.folder / "cluster.jsonl").read_bytes().count(b'{"game"')

    def assert_finishes(self, run):
        (self.folder / "go").touch()
        report, errors = run.communicate(timeout=PATIENCE)
        assert run.returncode == 0, errors
        assert_as_unsharded(self.engine_path, self.folder, self.arguments, report)


@pytest.fixture
def gated(engine_path, match_arguments, tmp_path):
    return GatedMatch(engine_path, match_arguments, tmp_path)


@pytest.fixture
def patient_cluster():
    """Dask drops a worker for good if it happens to be down 15 s after an earlier death."""
    patience = dask.config.set({"distributed.deploy.lost-worker-timeout": "1h"})
    with patience, local_cluster(1) as running:
        yield running


@pytest.mark.full_only
def test_a_run_outlives_many_workers_and_keeps_their_games(gated, patient_cluster):
    with Client(patient_cluster) as client, gated.run_on(patient_cluster.scheduler_address) as run:
        for deaths in range(1, 6):
            referee = gated.next_stalled_referee()
            assert gated.games_kept() == 2 * deaths
            assert referee.ppid() in client.run(os.getpid).values()
            referee.parent().kill()
            wait_for(lambda referee=referee: has_ended(referee))
        gated.assert_finishes(run)


@pytest.mark.full_only
def test_a_referee_that_is_killed_or_stopped_is_started_again(gated, cluster):
    with gated.run_on(cluster.scheduler_address) as run:
        for number in [signal.SIGKILL, signal.SIGTERM] * 3:
            gated.next_stalled_referee().send_signal(number)
        gated.assert_finishes(run)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_remote_shards_end_with_the_script(gated, cluster, number):
    with gated.run_on(cluster.scheduler_address) as run:
        referees = [gated.next_stalled_referee() for _ in range(2)]
        run.send_signal(number)
        _, errors = run.communicate(timeout=PATIENCE)
        wait_for(lambda: all(map(has_ended, referees)))
    assert number == signal.SIGKILL or errors.endswith(b"the same command resumes\n")
    assert gated.games_kept() == 4


@pytest.fixture
def bare_cluster(tmp_path):
    """A scheduler's process and address. Neither it nor its worker can import our scripts."""
    dask, file = [sys.executable, "-I", "-m", "dask"], tmp_path / "scheduler.json"
    flags = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    with ExitStack() as stack:

        def start(*command):
            process = subprocess.Popen([*dask, *command, *flags, "--scheduler-file", file])
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0")
        start("worker", "--nthreads", "1", "--no-nanny")
        wait_for(lambda: file.exists() and file.read_text().endswith("}"))
        yield scheduler, json.loads(file.read_text())["address"]


@pytest.mark.parametrize("is_proof", [False, True])
def test_workers_need_only_dask(engine_path, match_arguments, bare_cluster, tmp_path, is_proof):
    proof = ["--prove", "--size", "2x2", "--lexicon", "words.txt", "--score", "14"]
    work = proof if is_proof else ["--pairs", "2", *match_arguments]
    command = cluster_command(engine_path, "--scheduler", bare_cluster[1], "--shards", "2", *work)

    def run(*flags):
        return subprocess.run(
            [*command, *flags], cwd=tmp_path, capture_output=True, timeout=PATIENCE
        )

    failed = run("--worker-tilewright", "./absent")
    assert failed.returncode == 1
    assert failed.stderr.splitlines()[-1].startswith(b"error: a worker cannot run ./absent")
    done = run()
    assert done.returncode == 0, done.stderr
    assert (b"proven" if is_proof else b"Games: 4") in done.stdout


@pytest.mark.full_only
def test_a_lost_scheduler_is_one_line_and_the_games_are_kept(gated, bare_cluster):
    scheduler, address = bare_cluster
    with gated.run_on(address) as run:
        referee = gated.next_stalled_referee()
        scheduler.kill()
        _, errors = run.communicate(timeout=PATIENCE)
        wait_for(lambda: has_ended(referee))
    assert run.returncode == 1 and b"Traceback" not in errors, errors
    assert errors.splitlines()[-1].startswith(b"error: the scheduler was lost")
    assert gated.games_kept() == 2


def play_on(cluster, engine_path, folder, *arguments):
    command = cluster_command(engine_path, "--scheduler", cluster.scheduler_address, *arguments)
    return subprocess.run(command, cwd=folder, capture_output=True, timeout=PATIENCE, check=False)


@pytest.mark.full_only
def test_a_paused_worker_holds_no_shard_back(gated):
    def pause(dask_worker):
        dask_worker.status = Status.paused

    # With a memory limit, a worker would end its own pause.
    with local_cluster(2, memory_limit=0) as two, Client(two) as client:
        client.run(pause, workers=list(client.nthreads())[:1])
        with gated.run_on(two.scheduler_address) as run:
            gated.next_stalled_referee()
            gated.assert_finishes(run)


@pytest.mark.full_only
def test_an_adaptive_cluster_grows(gated):
    with local_cluster(0) as growing:
        growing.adapt(
            minimum=0, maximum=2, interval="200ms", target_duration="200ms", wait_count=600
        )
        with gated.run_on(growing.scheduler_address) as run:
            assert len({gated.next_stalled_referee().ppid() for _ in range(2)}) == 2
            gated.assert_finishes(run)


def test_a_worker_on_another_python_is_refused(engine_path, match_arguments, tmp_path):
    def claim_another_version():
        versions.get_package_info = lambda _: {"python": "3.7.1.final.0"}

    with local_cluster(1) as one, Client(one) as client:
        client.run(claim_another_version)
        run = play_on(one, engine_path, tmp_path, "--pairs", "2", *match_arguments)
    assert run.returncode == 1 and b"has Python 3.7, and this script" in run.stderr, run.stderr


@pytest.mark.full_only
def test_a_shard_that_only_ever_loses_its_worker_ends_the_run(
    engine_path, match_arguments, tmp_path
):
    class LosingWorker(WorkerPlugin):
        def setup(self, worker):
            subprocess.Popen = lambda *_, **__: os._exit(1)

    with local_cluster(1) as one, Client(one) as client:
        client.register_plugin(LosingWorker())
        run = play_on(one, engine_path, tmp_path, "--pairs", "1", *match_arguments)
    assert run.returncode == 1
    assert run.stderr.endswith(b"failed 5 times in a row: the worker was lost\n"), run.stderr


def test_an_sprt_stops_at_its_verdict(engine_path, match_arguments, cluster, tmp_path):
    arguments = ["--sprt", "-10,40", *match_arguments]
    first = play_on(cluster, engine_path, tmp_path, *arguments)
    whole = [engine_path, "match", "--out", "whole.jsonl", *arguments]
    assert b"H1 accepted" in first.stdout, first.stderr
    assert first.stdout == subprocess.run(whole, cwd=tmp_path, capture_output=True).stdout
    decided = (tmp_path / "cluster.jsonl").read_bytes()
    again = play_on(cluster, engine_path, tmp_path, *arguments, "--pairs", "1000000")
    assert (again.stdout, (tmp_path / "cluster.jsonl").read_bytes()) == (first.stdout, decided)
    wait_for(lambda: not any(worker.processing for worker in cluster.scheduler.workers.values()))


def test_an_outside_program_never_gets_a_deal_twice(
    engine_path, match_arguments, cluster, tmp_path
):
    arguments = [*match_arguments[4:], f"cmd={engine_path}", "--shards", "3"]
    for pairs in "3", "6":
        run = play_on(cluster, engine_path, tmp_path, "--pairs", pairs, *arguments)
    assert b"Games: 12, each from a fresh deal" in run.stdout, run.stderr
    assert len({game["deal"] for game in games(tmp_path / "cluster.jsonl")}) == 12


@pytest.mark.full_only
def test_a_tournament_grows_and_shrinks(engine_path, match_arguments, cluster, tmp_path):
    club = ["--engine", "name=c", "option.Level=club"]
    without_b = [*match_arguments[:-3], *club]
    for pairs, field in (3, match_arguments), (3, [*match_arguments, *club]), (5, without_b):
        arguments = ["--pairs", str(pairs), *field]
        run = play_on(cluster, engine_path, tmp_path, *arguments)
        whole = [engine_path, "match", "--out", "whole.jsonl", *arguments]
        assert run.stdout == subprocess.run(whole, cwd=tmp_path, capture_output=True).stdout
    assert b"Games: 22" in run.stdout and b"withdrawn" in run.stdout


def test_an_engine_that_cannot_start_anywhere_ends_the_run(
    engine_path, match_arguments, cluster, tmp_path
):
    run = play_on(cluster, engine_path, tmp_path, "--pairs", "9", *match_arguments, "cmd=./absent")
    assert run.returncode == 1
    assert run.stderr.splitlines()[-1].startswith(b'error: engine "b" cannot play')


def test_the_manual_s_parallel_lines_run_as_printed(engine_path, match_arguments, tmp_path):
    page = SCRIPT.with_name("cluster.md").read_text()
    lines = re.search(r"```sh\n(parallel .*?)```", page, re.DOTALL).group(1)
    arguments = ["--pairs", "16", "--rules", "size 8x8", *match_arguments]
    script = lines.replace("MATCH", shlex.join(["tilewright", "match", *arguments]))
    path = f"{engine_path.parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "PARALLEL_HOME": str(tmp_path)}
    run = subprocess.run(
        ["bash", "-ec", script], cwd=tmp_path, env=environment, capture_output=True
    )
    assert run.returncode == 0, run.stderr
    (tmp_path / "match.jsonl").rename(tmp_path / "cluster.jsonl")
    report = run.stdout[run.stdout.rindex(b"Games: ") :]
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


@pytest.mark.full_only
def test_a_proof_goes_on_from_its_file_to_the_unsharded_result(
    engine_path, tmp_path, match_arguments
):
    def run(*command):
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)

    def on_cluster(*arguments):
        flags = "--prove", "--workers", "1", "--shards", "3"
        return run(*cluster_command(engine_path, *flags, *arguments))

    problem = ["--size", "2x3", "--lexicon", "words.txt", "--score"]
    whole = run(engine_path, "prove", *problem, "60", "--out", "whole.jsonl")
    assert b"tray " in whole.stdout and b"proven" in whole.stdout
    run(engine_path, "prove", *problem, "60", "--shard", "1/2", "--out", "cluster.jsonl")
    half = (tmp_path / "cluster.jsonl").read_bytes()

    other = on_cluster(*problem, "61")
    assert other.returncode == 1 and b"cluster.jsonl" in other.stderr
    assert (tmp_path / "cluster.jsonl").read_bytes() == half
    resumed = on_cluster(*problem, "60")
    assert (resumed.returncode, resumed.stdout) == (0, whole.stdout)
    assert (tmp_path / "cluster.jsonl").read_bytes().startswith(half)


def test_a_tuning_goes_on_from_its_file_and_shards_start_from_its_values(
    engine_path, tmp_path, match_arguments, cluster
):
    dial = Path(__file__).parents[1] / "fixtures" / "referee" / "dial.sh"
    tuning = ["--engine", "cmd=sh", f"args='{dial}' '{engine_path}'", "--param", "Dial=8,-20,20,4"]
    tuning += ["--pairs", "24", "--lexicon", "words.txt"]
    begin = [engine_path, "tune", *tuning, "--to-pair", "10", "--out", "cluster.jsonl"]
    subprocess.run(begin, cwd=tmp_path, capture_output=True, check=True)
    start = (tmp_path / "cluster.jsonl").read_text()
    flags = ["--tune", "--scheduler", cluster.scheduler_address, "--shards", "3", "--html", "page"]
    command = cluster_command(engine_path, *flags, *tuning)
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=PATIENCE)
    assert run.returncode == 0 and b"--sprt 0,5" in run.stdout, run.stderr
    text = (tmp_path / "cluster.jsonl").read_text()
    trials = {trial["pair"]: trial for trial in map(json.loads, text.splitlines()[1:])}
    assert text.startswith(start) and sorted(trials) == [*range(1, 25)] and text.count("\n") == 25
    middle = (trials[17]["plus"][0] + trials[17]["minus"][0]) / 2
    assert trials[10]["values"][0] > 10 and abs(middle - trials[10]["values"][0]) < 1
    assert "24 of 24 pairs" in (tmp_path / "page").read_text()
