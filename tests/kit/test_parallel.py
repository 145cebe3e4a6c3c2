"""Work in several processes ends, whatever becomes of a worker."""

import contextlib
import multiprocessing
import os
import signal
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from judge import platforms
from judge.message import HarnessError
from judge.parallel import in_processes
from judge.running.runner import Limits, Runner
from tests.support import posix_only


@posix_only
class Workers(unittest.TestCase):
    def setUp(self):
        """A test may itself run in a worker, which as a daemon could start none."""
        worker = multiprocessing.current_process()
        self.addCleanup(setattr, worker, "daemon", worker.daemon)
        worker.daemon = False
        roomy = mock.patch.object(platforms, "memory_mb", lambda: 1 << 30)
        roomy.start()
        self.addCleanup(roomy.stop)

    def test_one_that_dies_at_work_is_an_error(self):
        with self.assertRaisesRegex(HarnessError, "process-ended"):
            list(in_processes(lambda number: number or os._exit(1), [1, 0, 2], 3))

    def test_one_that_dies_while_idle_is_an_error(self):
        def items():
            for worker in multiprocessing.active_children():
                worker.kill()
                worker.join()
            yield 1

        with self.assertRaisesRegex(HarnessError, "process-ended"):
            list(in_processes(abs, items(), 2))

    def test_one_that_misses_its_signal_is_stopped(self):
        def work(seconds):
            signal.signal(signal.SIGTERM, signal.SIG_IGN)
            time.sleep(seconds)
            return os.getpid()

        with mock.patch("judge.platforms.posix._STOP_SECONDS", 0.1):
            results = in_processes(work, [0, 0, 600, 600], 2)
            pids = [next(results), next(results)]
            results.close()
        for pid in pids:
            self.assertRaises(ProcessLookupError, os.kill, pid, 0)

    def test_a_runner_closes_though_they_hold_its_pipe(self):
        with ThreadPoolExecutor() as pool, Runner(["true"]) as runner:
            runner.run(b"", Limits())
            with contextlib.closing(in_processes(abs, [-1, -2], 2)) as results:
                self.assertEqual(next(results), 1)
                pool.submit(runner.close).result(timeout=30)
