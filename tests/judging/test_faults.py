"""Trouble with the machine is repaired or is an error. It is never a verdict."""

import collections
import os
import signal
import subprocess
import sys
from pathlib import Path
from unittest import mock

from judge import paths, user_files
from judge.message import HarnessError
from judge.running import cache
from judge.running.build import Options, build, source_from
from judge.running.runner import Limits, Runner
from tests.judging.test_running import eventually
from tests.support import JudgeTest, c_program, posix_only

Usage = collections.namedtuple("Usage", "total free")


class OwnCache(JudgeTest):
    def setUp(self):
        super().setUp()
        self.cache = self.folder / "cache"
        variables = mock.patch.dict(os.environ, MAZEKIT_CACHE=str(self.cache))
        variables.start()
        self.addCleanup(variables.stop)

    def store(self, key, kilobytes):
        return cache.entry(
            key, lambda folder: (folder / "data").write_bytes(bytes(kilobytes << 10))
        )

    def test_a_damaged_file_is_built_again(self):
        for name, text in (("a.c", c_program('puts("ok");')), ("a.py", "print('ok')")):
            source = source_from(name, text.encode())
            for damage in (lambda data: data[: len(data) // 2], lambda data: bytes(len(data))):
                file = Path(build(source).command[-1])
                whole = file.read_bytes()
                file.write_bytes(damage(whole))
                with Runner(build(source)) as runner:
                    self.assertEqual(runner.run(b"", Limits(10)).output, "ok\n")

    def test_an_unfinished_entry_is_neither_used_nor_removed_by_another_job(self):
        def fill_slowly(folder):
            self.assertNotEqual(self.store("key", 1), folder)
            cache._trim(folder.parent, 0)
            (folder / "own").touch()

        folder = cache.entry("key", fill_slowly)
        self.assertEqual([path.name for path in folder.parent.glob("[!.]*/[!.]*")], ["own"])
        self.assertEqual(self.store("key", 1), folder)

    def test_what_a_killed_job_left_is_removed_after_an_hour(self):
        left = self.store("key", 1)
        (left / cache.SEAL).unlink()
        os.utime(left, (0, 0))
        fresh = self.store("key", 1)
        cache._trim(left.parent, cache.LIMIT_BYTES)
        self.assertEqual((left.exists(), fresh.exists()), (False, True))

    @mock.patch.object(cache, "LIMIT_BYTES", 1 << 20)
    def test_the_least_recently_used_go_first(self):
        folders = []
        for number in range(20):
            folders.append(self.store(number, 100))
            os.utime(folders[-1], (number, number))
            self.store(0, 100)
            stored = sum(path.stat().st_size for path in self.cache.rglob("data"))
            self.assertLessEqual(stored, cache.LIMIT_BYTES)
        kept = [number for number, folder in enumerate(folders) if folder.exists()]
        self.assertEqual(kept, [0, *range(13, 20)])

    def test_a_huge_entry_lasts_only_for_its_command(self):
        script = """from judge.running import cache
cache.LIMIT_BYTES = 1 << 20
for size in (1000, 900000):
    assert cache.entry(size, lambda folder: (folder / "data").write_bytes(bytes(size))).exists()"""
        subprocess.run([sys.executable, "-c", script], cwd=paths.ROOT, check=True)
        self.assertEqual([path.stat().st_size for path in self.cache.rglob("data")], [1000])

    def test_a_program_that_is_evicted_while_in_use_is_built_again(self):
        for name, text in (("a.c", c_program('puts("ok");')), ("a.py", "print('ok')")):
            program = build(source_from(name, text.encode()))
            with Runner(program) as runner:
                runner.run(b"", Limits(10))
                cache._trim(program.folder.parent, 0)
                self.assertFalse(program.folder.exists())
                self.assertEqual(runner.run(b"", Limits(10)).output, "ok\n")

    def test_an_eviction_is_no_crash_even_if_another_job_builds_the_program_again(self):
        source = source_from("a.py", b"print('ok')", Options(hidden=()))
        with Runner(build(source)) as runner:
            runner.run(b"", Limits(10))
            folder = build(source).folder
            cache._remove(folder)
            self.assertEqual(build(source).folder, folder)
            self.assertEqual(runner.run(b"", Limits(10)).output, "ok\n")

    def test_a_runner_that_is_never_closed_leaves_no_files(self):
        runner = Runner([sys.executable])
        scratch = runner.folder.parent
        del runner
        self.assertFalse(scratch.exists())

    def test_scratch_files_avoid_a_small_disk(self):
        def usage(folder):
            return Usage(1 << 40, 1 << 30 if self.cache in folder.parents else 1200 << 10)

        with mock.patch("shutil.disk_usage", usage):
            self.assertEqual(paths.scratch_directory(), self.cache / "scratch")

    def test_a_disk_that_fills_is_an_error(self):
        source = source_from("a.py", b"print('ok')")
        with Runner(build(source)) as runner, mock.patch("shutil.disk_usage") as usage:
            usage.return_value = Usage(1 << 20, 0)
            for action in (
                lambda: runner.run(b"", Limits(10)),
                lambda: build(source_from("a.c", c_program("").encode())),
            ):
                with self.assertRaises(HarnessError) as caught:
                    action()
                self.assertEqual(caught.exception.message.key, "files.disk-full")


class UsersText(JudgeTest):
    def test_saved_forms(self):
        path = self.folder / self.write("a b.txt", b"\xef\xbb\xbf1 2\r\n\xff\r\n")
        self.assertEqual(user_files.read_text(path), "1 2\n\udcff\n")
        for content, key in (("1".encode("utf-16"), "utf-16"), (bytes(1 << 21), "too-large")):
            path.write_bytes(content)
            with self.assertRaises(HarnessError) as caught:
                user_files.read_text(path, limit_mb=1)
            self.assertEqual(caught.exception.message.key, f"files.{key}")

    def test_a_file_is_written_whole_and_replaced_only_when_asked(self):
        path = self.folder / "marks.csv"
        user_files.write_whole(path, b"old")
        self.assertRaises(FileExistsError, user_files.write_whole, path, b"new")
        with mock.patch.object(Path, "write_bytes", side_effect=OSError):
            for target in (path, self.folder / "other.csv"):
                self.assertRaises(OSError, user_files.write_whole, target, b"new", replace=True)
        self.assertEqual([file.read_bytes() for file in self.folder.glob("*.csv*")], [b"old"])
        user_files.write_whole(path, b"new", replace=True)
        self.assertEqual(path.read_bytes(), b"new")


@posix_only
class Surroundings(JudgeTest):
    def in_shell(self, line, *arguments, **variables):
        return subprocess.run(
            ["sh", "-c", line, self.script, *arguments],
            cwd=self.folder,
            env={**self.env, **variables},
            capture_output=True,
            text=True,
        )

    def test_closed_streams_keep_the_status(self):
        for word, status in (("ok", 0), ("no", 1)):
            arguments = self.one_case(c_program(f'puts("{word}");'), "--no-explain")
            for closing in ("<&-", ">&-", "2>&-", "<&- >&- 2>&-"):
                done = self.in_shell(f'"$0" "$@" {closing}', *arguments)
                self.assertEqual((done.returncode, done.stderr), (status, ""), closing)
        self.assertEqual(self.in_shell('"$0" no-such-command 2>&-').returncode, 2)

    def test_an_installed_kit_needs_no_home(self):
        (self.copy_kit() / "Makefile").unlink()
        self.env.pop("MAZEKIT_CACHE", None)
        places = {"HOME": os.devnull, "XDG_CACHE_HOME": "", "TMPDIR": str(self.folder)}
        self.assertEqual(
            self.json(*self.one_case(c_program('puts("ok");')), **places)["verdict"], "AC"
        )

    def test_nohup_protects_a_run(self):
        go = self.folder / "go"
        body = f"""fclose(fopen("started", "w"));
            while (access("{go}", F_OK)) usleep(1000);
            puts("ok");"""
        arguments = self.one_case(c_program(body), "--time-limit", "100")
        with subprocess.Popen(
            [self.script, *arguments],
            cwd=self.folder,
            env={**self.env, "TMPDIR": str(self.folder)},
            stdout=subprocess.DEVNULL,
            preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN),
        ) as harness:
            self.assertTrue(eventually(lambda: any(self.folder.glob("*/work/started"))))
            harness.send_signal(signal.SIGHUP)
            go.touch()
        self.assertEqual(harness.returncode, 0)

    def test_a_stack_that_the_system_refuses_is_reported(self):
        text = "int f(int n) { volatile char a[999]; a[0] = 1; return n ? f(n - 1) + a[0] : 0; }\n"
        arguments = self.one_case(text + c_program('if (f(100000)) puts("ok");'), "--no-explain")
        self.assertEqual(self.json(*arguments)["verdict"], "AC")
        if sys.platform != "darwin":  # there the stack is linked in
            line = 'ulimit -Ss 8192; ulimit -Hs 65520; "$0" "$@"'
            for more, told in (((), "only 63 MB of stack"), (("mine.c",), "less stack")):
                done = self.in_shell(line, *arguments, *more)
                self.assertIn(told, " ".join(done.stdout.split()))
