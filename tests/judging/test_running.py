"""One test for each fault that docs/running.md says the runner avoids."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from judge import platforms
from judge.explain.compile_errors import explain_compile_error
from judge.judging.verdicts import run_outcome
from judge.running.build import Options, Source, TooLargeError, build, command_source, source_from
from judge.running.executable import static_megabytes
from judge.running.runner import Limits, Runner
from tests.support import ON_WINDOWS, JudgeTest, c_program, posix_only, solution

LIMITS = Limits(seconds=20, memory_mb=64)


def built(body, *flags):
    return build(Source("test.c", "c", c_program(body).encode()), ["-O1", *flags])


def run(body, limits=LIMITS):
    with Runner(built(body)) as runner:
        return runner.run(b"", limits)


def eventually(condition):
    for _ in range(2000):
        if condition():
            return True
        time.sleep(0.01)
    return False


def is_gone(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return not state.strip() or state.strip().startswith("Z")


class Measuring(JudgeTest):
    def test_memory_is_the_programs_own(self):
        ballast = b"x" * (50 << 20)
        self.assertLess(run("").memory_kb, len(ballast) / 1024 / 3)

    def test_sleep_is_not_cpu_time(self):
        limits = Limits(seconds=0.1, wall_seconds=20)
        self.assertIsNone(run_outcome(run("usleep(300000);", limits), limits))

    def test_wall_deadline_stops_a_blocked_program(self):
        limits = Limits(wall_seconds=0.2)
        outcome = run_outcome(run("close(2); sleep(100);", limits), limits)
        self.assertEqual(outcome.verdict, "TLE")
        self.assertEqual(outcome.detail.key, "runs.asleep")

    @posix_only
    def test_the_measurement_decides_a_tle(self):
        limits = Limits(seconds=0.1)
        stopped = run("for (;;);", limits)
        self.assertEqual(run_outcome(stopped, limits).detail.key, "runs.cpu")
        self.assertGreater(stopped.cpu_ms, 100)
        self.assertEqual(run_outcome(run("raise(SIGPROF);"), LIMITS).verdict, "RE")

    @posix_only
    def test_waiting_for_a_core_is_not_sleep_in_any_thread_or_child(self):
        if sys.platform != "linux":
            self.skipTest("it needs sched_setaffinity")
        work = """import os, threading, time
os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
def work():
    while time.process_time() < 0.2: pass
threading.Thread(target=work).start()"""
        script = build(source_from("a.py", work.encode()))
        in_shell = ["sh", "-c", platforms.join_command(script.command) + "; exit"]
        programs = [script, build(command_source(platforms.join_command(in_shell)))] * 3

        def run_one(program):
            with Runner(program) as runner:
                return runner.run(b"", Limits(seconds=10))

        with ThreadPoolExecutor(len(programs)) as pool:
            for ran in pool.map(run_one, programs):
                self.assertGreaterEqual(ran.cpu_ms, 200)
                self.assertLess(ran.wall_ms, ran.cpu_ms + 500)

    @posix_only
    def test_a_runner_that_waits_does_not_charge_that_to_the_program(self):
        body = """FILE *f = fopen("runner", "w"); fprintf(f, "%d", getppid()); fclose(f);
            while (access("go", F_OK)) usleep(1000);"""
        with ThreadPoolExecutor() as pool, Runner(built(body)) as runner:
            started, note = time.monotonic(), runner.folder / "runner"
            running = pool.submit(runner.run, b"", Limits(wall_seconds=60))
            self.assertTrue(eventually(lambda: note.exists() and note.read_text()))
            os.kill(int(note.read_text()), signal.SIGSTOP)
            time.sleep(0.5)
            os.kill(int(note.read_text()), signal.SIGCONT)
            time.sleep(0.05)
            (runner.folder / "go").touch()
            self.assertLess(running.result().wall_ms, 1000 * (time.monotonic() - started) - 300)

    def test_a_crash_has_the_same_reason_everywhere(self):
        self.assertEqual(run("*(volatile int *)8 = 1;").crash, "memory")
        self.assertEqual(run("__builtin_trap();").crash, "other")
        ended = run("return 7;")
        self.assertEqual((ended.crash, ended.exit_code), ("", 7))

    def test_the_stack_follows_the_limits_of_each_run(self):
        body = 'volatile char a[20 << 20]; int i = sizeof a; while (i) a[i -= 64] = 1; puts("ok");'
        with Runner(built(body)) as runner:
            runs = [runner.run(b"", Limits(stack_mb=size)) for size in (32, 8, 32)]
        self.assertEqual([ran.stdout for ran in runs], [b"ok\n", b"", b"ok\n"])

    def test_limits_are_checked_again_after_exit(self):
        finished = run("")
        for change, verdict in (
            ({"cpu_ms": 20001}, "TLE"),
            ({"wall_ms": 41001}, "TLE"),
            ({"memory_kb": 65537}, "MLE"),
        ):
            self.assertEqual(run_outcome(finished._replace(**change), LIMITS).verdict, verdict)

    def test_one_large_allocation_is_mle_not_a_crash(self):
        hog = (
            "long n = 1L << 30, i; volatile char *p = malloc(n); for (i = 0; i < n; i += 512) "
            "p[i] = 1;"
        )
        ran = run(hog)
        self.assertEqual(run_outcome(ran, LIMITS).verdict, "MLE")
        self.assertLess(ran.memory_kb, 1 << 20)

    def test_huge_static_array(self):
        body = 'static volatile char a[%d << 20]; a[5] = 1; puts("8");'
        self.assertEqual(static_megabytes(built(body % 900).command[0]), 900)
        result = self.result_on("acwing-844", c_program("getchar();" + body % 900))
        self.assertEqual(
            (result["verdict"], result["explanation"]["cause"]), ("MLE", "static-memory")
        )
        self.assertIn("900 MB", result["cases"][0]["detail"])

    def test_a_compiler_is_stopped_before_it_fills_the_disk(self):
        def source(first):
            text = c_program(f"static volatile char a[9 << 20] = {{{first}}}; a[5] = 1;")
            return Source("test.c", "c", text.encode(), Options(largest_mb=8))

        self.assertEqual(static_megabytes(build(source(0)).command[0]), 9)
        with self.assertRaises(TooLargeError) as raised:
            build(source(1))
        self.assertEqual(explain_compile_error(source(1), raised.exception).cause, "static-memory")

    @posix_only
    def test_no_address_space_cap_for_sanitizers_to_hit(self):
        body = (
            'struct rlimit r; getrlimit(RLIMIT_AS, &r); printf("%d", r.rlim_cur == RLIM_INFINITY);'
        )
        self.assertEqual(run(body).stdout, b"1")


class Surroundings(JudgeTest):
    @posix_only
    def test_stack_limit_is_set_and_cores_are_off(self):
        body = """struct rlimit stack, core;
            getrlimit(RLIMIT_STACK, &stack); getrlimit(RLIMIT_CORE, &core);
            printf("%ld %ld", (long)stack.rlim_cur >> 20, (long)core.rlim_cur);"""
        self.assertEqual(
            run(body, Limits(stack_mb=24)).stdout, b"24 %d" % (sys.platform == "linux")
        )

    @posix_only
    def test_ignored_signals_are_reset(self):
        for name in ("SIGPIPE", "SIGXFSZ"):
            self.assertEqual(run(f"raise({name});").crash_name, name)

    def test_floods_cost_the_harness_nothing(self):
        flood = "static char b[65536]; int i; for (i = 0; i < 500; i++) fwrite(b, 1, sizeof b, %s);"
        limits = Limits(seconds=60, output_mb=1)
        for prefix in ("",) if ON_WINDOWS else ("", "signal(SIGXFSZ, SIG_IGN);"):
            ran = run(prefix + flood % "stdout", limits)
            self.assertEqual(run_outcome(ran, limits).verdict, "OLE")
            self.assertLessEqual(len(ran.stdout), 4096)
        ran = run(flood % "stderr", limits)
        self.assertIsNone(run_outcome(ran, limits))
        self.assertEqual(len(ran.stderr), 32768 + 8192)

    def test_standard_error_is_kept_as_far_as_asked_and_at_its_end(self):
        body = 'int i; for (i = 0; i < 50000; i++) fprintf(stderr, "%d,", i);'
        whole = "".join(f"{number}," for number in range(50000))
        body = "static char b[999]; setvbuf(stderr, b, _IOFBF, sizeof b);" + body
        self.assertEqual(run(body, Limits(stderr_kb=1024)).stderr, whole)
        self.assertEqual(run(body, Limits(stderr_kb=1)).stderr, whole[:1024] + whole[-8192:])

    @posix_only
    def test_a_large_file_is_not_printed(self):
        limits = Limits(output_mb=1)
        in_c = built('static char b[1 << 22]; fwrite(b, 1, sizeof b, fopen("log", "w"));')
        in_python = build(source_from("a.py", b"open('log', 'w').write('x' * 4000000)"))
        for program in (in_c, in_python):
            with Runner(program) as runner:
                outcome = run_outcome(runner.run(b"", limits), limits)
            self.assertEqual((outcome.verdict, outcome.detail.key), ("OLE", "runs.large-file"))

    def test_closing_stops_a_run_at_once(self):
        limits = Limits(wall_seconds=3600)
        with ThreadPoolExecutor() as pool:
            with Runner(built('fclose(fopen("started", "w")); sleep(3600);')) as runner:
                running = pool.submit(runner.run, b"", limits)
                self.assertTrue(eventually((runner.folder / "started").exists))
            self.assertIsNotNone(running.exception())

    def test_pause_prints_nothing_as_on_a_judge(self):
        self.assertEqual(run('if (system("pause")) puts("ok");').stdout, b"ok\n")

    def test_scratch_directory_is_empty_for_each_case(self):
        program = built('printf("%d", access("note", F_OK)); fclose(fopen("note", "w"));')
        with Runner(program) as runner:
            self.assertEqual([runner.run(b"", LIMITS).stdout for _ in range(2)], [b"-1", b"-1"])
        self.judge(*self.one_case(c_program('fclose(fopen("note", "w"));'), "--no-explain"))
        self.assertFalse((self.folder / "note").exists())

    @posix_only
    def test_children_are_killed_after_each_case(self):
        with Runner(built('int pid = fork(); if (!pid) pause(); printf("%d", pid);')) as runner:
            pid = runner.run(b"", LIMITS).output
            self.assertTrue(eventually(lambda: is_gone(pid)))


class Caching(JudgeTest):
    def test_source_and_flags_are_in_the_key(self):
        commands = {
            built("").command,
            built("").command,
            built(";").command,
            built("", "-DX").command,
        }
        self.assertEqual(len(commands), 3)

    def test_cc_is_honoured_and_in_the_key(self):
        arguments = self.one_case(c_program('puts("ok"); return STATUS;'), "--no-explain")
        compiler = platforms.COMPILERS["c"]
        self.assertEqual(self.json(*arguments, CC=f"{compiler} -DSTATUS=0")["verdict"], "AC")
        self.assertEqual(self.json(*arguments, CC=f"{compiler} -DSTATUS=1")["verdict"], "RE")

    def test_runs_at_once_share_an_empty_cache(self):
        self.write("mine.c", solution("acwing-844"))
        cache = str(self.folder / "cache")
        arguments = ("test", "acwing-844", "mine.c", "--no-explain")
        with ThreadPoolExecutor(4) as pool:
            results = pool.map(lambda _: self.json(*arguments, MAZEKIT_CACHE=cache), range(4))
            self.assertEqual([result["verdict"] for result in results], ["AC"] * 4)
