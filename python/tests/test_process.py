import gc
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import make24

LONG_SEARCH = ([2, 3, 5, 7, 8, 9, 11, 12, 13, 17], 999999937)
posix = unittest.skipUnless(os.name == "posix", "needs fork and signals")


def own_targets(first, engine=make24):
    """Fails if any reply is another caller's."""
    targets = list(range(first, first + 50))
    singly = [engine.grade([t, 0], f"{t}+0", t).target for t in targets]
    return singly == targets == [g.target for g in engine.grade_many([[t, 0] for t in targets], [""] * 50, targets)]


def child_of(engine):
    engine.solve([4, 6])
    return engine._process._child


def ends(pid):
    """Waits for a process to end. An orphan stays a zombie where nothing reaps it."""
    for _ in range(600):
        try:
            os.kill(pid, 0)
            if Path("/proc/self").exists() and Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z":
                return True
        except (ProcessLookupError, FileNotFoundError):
            return True
        time.sleep(0.05)
    return False


class Process(unittest.TestCase):
    def setUp(self):
        self.engine = make24.Engine()
        self.addCleanup(self.engine.close)

    def test_one_process_serves_every_call_and_thread(self):
        child = child_of(self.engine)
        with ThreadPoolExecutor(8) as pool:
            self.assertTrue(all(pool.map(own_targets, range(0, 800, 100), [self.engine] * 8)))
        self.assertIs(child_of(self.engine), child)

    def test_workers_of_every_start_method_get_their_own(self):
        child = child_of(self.engine)
        for method in multiprocessing.get_all_start_methods():
            with multiprocessing.get_context(method).Pool(2) as pool:
                self.assertTrue(all(pool.map(own_targets, range(0, 400, 100))), method)
                self.assertTrue(pool.apply(own_targets, (0, self.engine)), method)
                self.assertTrue(pool.apply(make24.grade, ([4, 6], "4*6")), method)
        self.assertIs(child_of(self.engine), child)

    @posix
    def test_a_fork_while_another_thread_is_in_a_call(self):
        child, stop = child_of(self.engine), threading.Event()

        def keep_busy():
            while not stop.is_set():
                if not own_targets(0, self.engine):
                    return False
            return True

        with ThreadPoolExecutor(1) as pool:
            busy = pool.submit(keep_busy)
            context = multiprocessing.get_context("fork")
            forks = [context.Process(target=lambda: sys.exit(not own_targets(900, self.engine))) for _ in range(4)]
            for fork in forks:
                fork.start()
            for fork in forks:
                fork.join(120)
            stop.set()
        self.assertEqual([fork.exitcode for fork in forks], [0] * 4)
        self.assertTrue(busy.result())
        self.assertIs(child_of(self.engine), child)

    def test_a_pickled_engine_keeps_its_options(self):
        with make24.Engine(timeout=0.001) as engine:
            child = child_of(engine)
            with pickle.loads(pickle.dumps(engine)) as twin:
                self.assertEqual(twin.solve(*LONG_SEARCH).status, "undecided")
                self.assertNotEqual(child_of(twin).pid, child.pid)

    def test_a_child_that_died_between_calls_is_replaced(self):
        child = child_of(self.engine)
        child.kill()
        child.wait()
        self.assertTrue(own_targets(0, self.engine))

    def test_a_child_that_dies_in_mid_reply_loses_nothing(self):
        child, read = child_of(self.engine), os.read

        def read_then_kill(descriptor, size):
            if child.poll() is not None:
                return read(descriptor, size) if self.engine._process._child is not child else b""
            piece = read(descriptor, 300)
            child.kill()
            child.wait()
            return piece

        with mock.patch("os.read", read_then_kill):
            solved = self.engine.solve_many([[4, 6]] * 100, range(100))
        self.assertEqual([each.target for each in solved], list(range(100)))
        self.assertIsNot(child_of(self.engine), child)

    @posix
    def test_an_interrupted_call_leaves_no_reply_for_the_next(self):
        def time_out(*_):
            raise TimeoutError

        child = child_of(self.engine)
        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, time_out))
        with self.assertRaises(TimeoutError):
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            self.engine.solve_many([LONG_SEARCH[0]] * 20, LONG_SEARCH[1])
        self.assertIsNotNone(child.poll())
        self.assertTrue(own_targets(0, self.engine))

    @posix
    def test_a_program_that_is_missing_or_will_not_run(self):
        with tempfile.TemporaryDirectory() as folder:
            program = Path(folder, "make24")
            with self.assertRaisesRegex(make24.EngineError, "MAKE24_BINARY"):
                make24.Engine(program).solve([4, 6])
            program.write_text("#!/bin/sh\nexit 7\n")
            program.chmod(0o755)
            with self.assertRaisesRegex(make24.EngineError, "keeps ending"):
                make24.Engine(program).solve([4, 6])

    def test_closing_or_dropping_an_engine_ends_its_process(self):
        child = child_of(self.engine)
        self.engine.close()
        self.assertIsNotNone(child.poll())
        child = child_of(make24.Engine())
        gc.collect()
        self.assertIsNotNone(child.poll())

    @posix
    def test_no_process_outlives_python_however_it_ends(self):
        start = "import make24, os, sys; make24.solve([4, 6]); print(make24.trl_reward.engine._process._child.pid)\n"
        # The last leaves a fork running, until its input closes, which must not keep the program alive.
        for ending in ["", "raise SystemExit", "os._exit(0)", "os.kill(os.getpid(), 9) if os.fork() else input()"]:
            command = [sys.executable, "-u", "-W", "error", "-c", start + ending]
            pipe = subprocess.PIPE
            with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as python:
                self.assertTrue(ends(int(python.stdout.readline())), ending)
                self.assertEqual(python.communicate(b"\n")[1], b"", ending)
