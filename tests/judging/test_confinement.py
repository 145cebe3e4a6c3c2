"""A program harms nothing. Each test aims only at files, ports and processes of its own."""

import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import unittest
from unittest import mock

from judge import parallel, platforms
from judge.judging.verdicts import run_outcome
from judge.running import access, compilers
from judge.running.build import CompileError, CostlyBuildError, Options, build, source_from
from judge.running.runner import Limits, Runner, is_confined
from tests.judging.test_running import eventually, is_gone
from tests.support import JudgeTest, c_program, needs, posix_only

confined = unittest.skipUnless(is_confined(), "this system cannot confine programs")
LIMITS = Limits(seconds=20, memory_mb=64, output_mb=1)
# Prints each of its input's statements that the system allows.
TRIES = """import os, signal, socket, sys
for line in sys.stdin:
    try: exec(line)
    except OSError: continue
    print(line, end="")
"""


def run(name, text, stdin="", limits=LIMITS, **options):
    with Runner(build(source_from(name, text.encode(), Options(**options)))) as runner:
        return runner.run(stdin.encode(), limits)


def allowed(*lines, **options):
    ran = run("tries.py", TRIES, "\n".join(lines) + "\n", **options)
    assert ran.exit_code == 0, ran.stderr
    return ran.output.splitlines()


@confined
class Confinement(JudgeTest):
    def setUp(self):
        super().setUp()
        self.file = self.folder / self.write("notes.txt", "mine")

    def test_a_file_outside_stays_as_it_is(self):
        before, path = self.file.stat(), repr(str(self.file))
        refused = (
            f"open({path}, 'a')",
            f"open({path} + '.new', 'w')",
            f"os.open({path}, os.O_RDONLY | os.O_TRUNC)",
            f"os.truncate({path}, 0)",
            f"os.remove({path})",
            f"os.rename({path}, 'here')",
            f"os.link({path}, 'here')",
            f"os.symlink({path}, 'here')",
            "open('../errors', 'w')",
            "open('../access', 'w')",
            "open(__file__, 'a')",
        )
        self.assertEqual(allowed(*refused), [])
        allowed(f"os.chmod({path}, 0)", f"os.utime({path}, (0, 0))")
        after = self.file.stat()
        self.assertEqual((after.st_mode, after.st_mtime), (before.st_mode, before.st_mtime))
        self.assertEqual(self.file.read_text(), "mine")

    def test_what_right_programs_do_is_allowed(self):
        lines = [
            "os.mkdir('d'); open('d/a', 'w'); os.rename('d/a', 'd/b'); os.remove('d/b')",
            "import tempfile; tempfile.TemporaryFile()",
            "open('/dev/stdin'); open('/dev/stdout', 'a'); open('/dev/stderr', 'w')",
            "open(os.devnull, 'w'); os.urandom(1); os.kill(os.getpid(), 0)",
            "import threading; thread = threading.Thread(); thread.start(); thread.join()",
            "import resource; resource.setrlimit(resource.RLIMIT_STACK, (16 << 20,) * 2)",
            "assert os.system('true') == 0",
        ]
        for hidden in (None, ()):
            self.assertEqual(allowed(*lines, hidden=hidden), lines)

    def test_a_refused_write_is_explained(self):
        body = f'fputs("x", fopen("{self.file}", "w"));'
        self.assertIn("only in its own", self.json(*self.one_case(c_program(body)))["notes"][0])

    def test_no_network(self):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.assertEqual(allowed(f"socket.create_connection({listener.getsockname()})"), [])

    def test_no_signal_leaves_the_tree_on_new_or_old_kernels(self):
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as other:
            for flags in ((), ("-DSCOPES_SINCE=999",)):
                with mock.patch.object(platforms, "RUNNER_FLAGS", flags):
                    own = "os.kill(os.getpid(), 0)"
                    self.assertEqual(allowed(f"os.kill({other.pid}, signal.SIGTERM)", own), [own])
                    self.assertEqual(run("a.c", c_program("abort();")).crash, "abort")
            self.assertIsNone(other.poll())

    @mock.patch.dict(os.environ, TEACHERS_TOKEN="1")
    def test_the_environment_is_fixed(self):
        names = run("a.py", "import os; print(*os.environ)").output.split()
        self.assertIn("PATH", names)
        self.assertNotIn("TEACHERS_TOKEN", names)

    def test_in_a_class_nothing_else_is_read(self):
        lines = [f"open({str(self.file)!r})", f"os.listdir({str(self.folder)!r})"]
        self.assertEqual(allowed(*lines), lines)
        lines += ["os.listdir(os.path.dirname(__file__) + '/..')"]
        lines += [f"open('/proc/{os.getpid()}/environ').read()"]
        self.assertEqual(allowed(*lines, hidden=()), [])

    @mock.patch.dict(os.environ, {"TEACHERS_TOKEN": "\n#error the secret\n"})
    def test_in_a_class_the_compiler_cannot_print_the_teachers_variables(self):
        with self.assertRaises(CompileError) as raised:
            run("a.c", '#include "/proc/self/environ"\n', hidden=())
        self.assertNotIn("the secret", str(raised.exception))

    def test_in_a_class_the_compiler_reads_no_other_file(self):
        self.write("headers/own.h", "")
        self.write("headers/classmate.c", c_program(""))
        folder = self.folder / "headers"
        text = f'#include "{folder}/classmate.c"\n'
        self.assertEqual(run("a.c", text).exit_code, 0)  # and so it is in the cache
        in_class = {"hidden": (str(folder / "classmate.c"),), "include": (str(folder),)}
        for options in ({"hidden": ()}, in_class):
            with self.assertRaisesRegex(CompileError, "Permission denied|not permitted"):
                run("a.c", text, **options)
        self.assertEqual(run("a.c", '#include "own.h"\n' + c_program(""), **in_class).exit_code, 0)

    @needs("javac")
    def test_java_runs_in_a_class(self):
        text = """class A { public static void main(String[] a) throws Exception {
            System.out.print(java.io.File.createTempFile("abc", "").exists()); } }"""
        self.assertEqual(run("A.java", text, hidden=()).output, "true")

    def test_a_users_own_modules_are_found_in_a_class(self):
        version = "python{}.{}".format(*sys.version_info)
        self.write(f"home/.local/lib/{version}/site-packages/own.py", "print('ok')")
        python = os.path.realpath(sys.executable)  # a virtual environment has no user modules
        arguments = self.one_case("import own", "mine.py", "--python", python, name="mine.py")
        results = self.json(*arguments, HOME=str(self.folder / "home"))["results"]
        self.assertEqual([result["verdict"] for result in results], ["AC", "AC"])


class Sharing(JudgeTest):
    def test_a_folder_with_a_hidden_file_is_given_piece_by_piece(self):
        for name in ("a/open", "a/b/open", "a/b/answers/1.out"):
            self.write(name, "")
        hidden = (str(self.folder / "a/b/answers"),)
        given = set(access.readable([str(self.folder / "a")], hidden))
        given -= set(access.readable([], hidden))
        self.assertEqual(given, {str(self.folder / name) for name in ("a/open", "a/b/open")})

    @mock.patch.object(parallel, "_running", [])
    @mock.patch.object(platforms, "memory_mb", lambda: 4096)
    def test_jobs_share_the_machines_memory(self):
        worker = multiprocessing.current_process()  # as a daemon it could start none
        self.addCleanup(setattr, worker, "daemon", worker.daemon)
        worker.daemon = False
        shares = set(parallel.in_processes(lambda _: parallel.memory_share_mb(), range(9), 200))
        self.assertEqual(shares, {1024})
        self.assertEqual(parallel.jobs_that_fit(200, 256), 12)

    @mock.patch.object(compilers, "_LEAST_MB", 30)
    @mock.patch.object(compilers, "_COMPILING", Limits(60, memory_mb=30))
    @posix_only
    def test_a_compilers_memory_is_bounded(self):
        with self.assertRaises(CostlyBuildError) as caught:
            compilers.call([sys.executable, "-c", "b'x' * (200 << 20)"], self.folder)
        self.assertEqual(caught.exception.note.key, "running.compiler-memory")


@posix_only
class WholeTree(JudgeTest):
    def outcome(self, body, limits=LIMITS):
        ran = run("a.c", c_program(f"static char b[1 << 19]; int i; {body}"), limits=limits)
        outcome = run_outcome(ran, limits)
        return outcome and (outcome.verdict, outcome.detail.key)

    def test_memory_is_added_up_but_shared_pages_count_once(self):
        fill = (
            "{ volatile char *p = malloc(25 << 20); for (i = 0; i < 25 << 20; i += 99) p[i] = 1; }"
        )
        children = "for (i = 0; i < 4; i++) if (!fork())"
        self.assertEqual(self.outcome(f"{children} {{ {fill} break; }} pause();")[0], "MLE")
        self.assertIsNone(self.outcome(f"{fill} {children} pause(); usleep(150000);"))

    def test_time_is_added_up_over_children_that_have_ended(self):
        body = (
            "for (i = 0; i < 999; i++) if (fork()) wait(0); else { while (clock() < 9000); break; }"
        )
        body = f"long clock(void); int wait(int *); {body}"
        ran = run("a.c", c_program(f"int i; {body}"), limits=Limits(seconds=0.1, wall_seconds=60))
        self.assertEqual(ran.stopped_for, "cpu")

    def test_processes_are_counted(self):
        body = "for (i = 0; i < 100 && fork(); i++); pause();"
        self.assertEqual(self.outcome(body), ("RE", "running.many-processes"))

    def test_files_are_added_up(self):
        body = """for (i = 0; i < 10; i++) { FILE *file; sprintf(b, "%d", i); file = fopen(b, "w");
            fwrite(b, 1, sizeof b, file); REMOVE; } pause();"""
        for remove in ("", "unlink(b)") if sys.platform == "linux" else ("",):
            outcome = self.outcome(body.replace("REMOVE", remove))
            self.assertEqual(outcome, ("OLE", "running.large-folder"))

    @confined
    def test_no_child_leaves_the_group(self):
        for leave in ("setsid()", "setpgid(0, 0)"):
            body = f"""int p[2], pid = pipe(p) + fork();
                if (!pid) {{ {leave}; close(p[1]); sleep(30); }}
                close(p[1]); read(p[0], &pid, 1); printf("%d", pid);"""
            self.assertTrue(is_gone(run("a.c", c_program(body)).output))

    def test_nothing_outlives_the_judge(self):
        """The judge, or the runner itself, is ended while a program and its child sleep."""
        body = """int pid = fork(); if (pid) { FILE *f = fopen("pids", "w");
            fprintf(f, "%d %d\\n", pid, getppid()); fclose(f); } sleep(60);"""
        alone = self.one_case(c_program(body), "--time-limit", "100", "--no-explain")
        in_class = (*alone, "mine.c", "--jobs", "2", "--trust")
        stops = [(alone, signal.SIGINT), (alone, signal.SIGKILL), (in_class, signal.SIGINT)]
        stops += [(in_class, signal.SIGTERM), (in_class, signal.SIGKILL)]
        for number, (arguments, stop) in enumerate(stops + [(alone, None)] * is_confined()):
            scratch = self.folder / str(number)
            scratch.mkdir()
            with subprocess.Popen(
                [self.script, *arguments],
                cwd=self.folder,
                env={**self.env, "TMPDIR": str(scratch)},
                stderr=subprocess.PIPE,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as judge:

                def pids(scratch=scratch):
                    return "".join(p.read_text() for p in scratch.glob("*/work/pids")).split()

                self.assertTrue(eventually(pids))
                child, runner = pids()[:2]
                os.kill(judge.pid if stop else int(runner), stop or signal.SIGKILL)
                self.assertEqual(judge.stderr.read() == b"", bool(stop))
                self.assertIn(judge.wait(), (128 + stop, -signal.SIGKILL) if stop else (2,))
            self.assertTrue(eventually(lambda child=child: is_gone(child)))
