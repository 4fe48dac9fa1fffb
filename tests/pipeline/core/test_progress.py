"""What a terminal and a log show, by a clock that the tests move."""

import io
import re
import threading

import pytest
from rich.console import Console

from smolab.pipeline.api import runner
from smolab.pipeline.core import progress
from smolab.pipeline.core.progress import (
    StepStatus,
    counting,
    own_status,
    progress_bar,
    relay,
    showing_progress,
    statuses,
)
from smolab.pipeline.study.work import Skip
from support.jobs import grid


class Clock:
    now = 0.0


@pytest.fixture
def clock(monkeypatch):
    clock = Clock()
    for module in (progress, runner):
        monkeypatch.setattr(module, "monotonic", lambda: clock.now)
    monkeypatch.setattr(progress, "_work", progress._WorkCounter())
    return clock


def logged(clock, seconds):
    """The lines that a log gets in so many seconds."""
    console, end = Console(file=io.StringIO()), clock.now + seconds

    def has_ended(timeout):
        clock.now = min(clock.now + timeout, end)
        return clock.now == end

    progress.write_log(console, statuses, has_ended)
    return console.file.getvalue().splitlines()


def drawn(bars, width=80):
    console = Console(file=io.StringIO(), width=width)
    console.print(bars())
    return console.file.getvalue().splitlines()


def test_a_step_that_cannot_measure_itself_is_logged_with_the_time_gone(clock):
    with progress_bar("Reading [bold]x.csv") as reading, progress_bar("Sampling"):
        reading(0.25)
        assert logged(clock, 11) == [
            "[0:05] Reading [bold]x.csv (25%, 0:05) | Sampling (0:05)",
            "[0:10] Reading [bold]x.csv (25%, 0:10) | Sampling (0:10)",
        ]


def test_a_quick_command_logs_nothing_and_one_between_steps_is_not_silent(clock):
    assert logged(clock, 4) == []
    assert logged(clock, 3601)[-1] == "[1:00:00] Working"


def test_many_workers_share_one_short_line(clock):
    for worker in range(100):
        relay(worker, StepStatus(f"set {worker}", None, 60))
    (line,) = logged(clock, 6)
    bars = drawn(progress.Bars(statuses))
    for worker in range(100):
        relay(worker, None)
    assert line.startswith("[0:05] set 0 (1:05) | set 1")
    assert line.endswith("set 4 (1:05) | and 95 more")
    assert (len(bars), bars[-1].strip()) == (11, "and 90 more")
    assert statuses() == []


def test_a_worker_tells_its_innermost_step_that_has_lasted(clock):
    assert own_status() is None
    with progress_bar("adult"), counting("Fit", 4, work=8) as begin:
        begin()
        begin()
        clock.now += 9
        with progress_bar("Solving") as solving:
            solving(0.9)
            assert own_status() == ("adult: Fit 2 of 4", 0.25, 9, 2)
            clock.now += 2
            assert own_status() == ("adult: Fit 2 of 4: Solving", 0.9, 2, 0)


def test_the_parts_of_a_long_fit_count_as_its_work(clock):
    with counting("Fit", 2, work=16) as begin:
        begin()
        done = [progress.work_done() for _ in progress.counted("Member", "abcd")]
        done += [progress.work_done() for _ in progress.counted("Member", "ab")]
        begin()
        done += [progress.work_done() for _ in progress.counted("Member", "ab")]
    assert [*done, progress.work_done()] == [0, 2, 4, 6, 8, 8, 8, 12, 16]


def test_the_time_left_is_known_from_the_workers_fits_before_any_run_ends(clock):
    """After a slow start, 100 fits take 3 s each."""
    group, labels = grid(2), []

    def outcomes():
        clock.now += 50
        for _ in range(10):
            clock.now += 3
            relay("worker", StepStatus("", None, 0, group.work / 100))
            labels.append(statuses()[0].label)
        relay("worker", None)
        yield from ()

    list(runner.with_countdown(outcomes(), 4, [group]))
    assert labels[0] == "0 of 4 runs"
    assert labels[1] == "0 of 4 runs, about 5 min left"
    assert labels[9] == "0 of 4 runs, about 4 min left"


def test_a_store_that_is_slower_than_the_workers_sets_the_time_left(clock):
    group = grid(5)
    outcomes = runner.with_countdown((Skip(each, "") for each in group.points), 10, [group])
    for _ in range(4):
        next(outcomes)
        with counting("Fit", 1, group.work / 4):
            clock.now += 9
        (status,) = statuses()
    outcomes.close()
    assert status[:2] == ("3 of 10 runs, about 63 s left", 36 / (36 + 63))


def test_a_terminal_has_a_line_for_each_step_however_narrow(clock):
    bars = progress.Bars(statuses)
    with progress_bar("A name of many words " * 9) as step:
        step(0.5)
        assert drawn(bars) == []
        clock.now += 61
        (line,) = drawn(bars, width=60)
    assert line.split()[-2:] == ["50%", "1:01"]
    clock.now += 3
    assert re.fullmatch(r"Working .* 0:03", drawn(bars)[0])


@pytest.mark.parametrize("is_terminal", [False, True])
def test_a_step_shows_while_it_blocks_and_stdout_stays_clean(is_terminal, monkeypatch, capsys):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0.01)
    monkeypatch.setattr(progress, "MIN_SECONDS_SHOWN", 0)
    shown = threading.Event()

    class Screen(io.StringIO):
        def write(self, text):
            if "Compiling" in text:
                shown.set()
            return super().write(text)

    threads = threading.active_count()
    console = Console(file=Screen(), force_terminal=is_terminal, force_interactive=is_terminal)
    with showing_progress(console), showing_progress(console), progress_bar("Compiling"):
        assert threading.active_count() <= threads + 1
        assert shown.wait(60)
        print("{}")
    assert capsys.readouterr().out == "{}\n"
    assert ("\x1b" in console.file.getvalue()) == is_terminal
