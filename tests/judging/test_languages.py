"""Each language's record, and the options that reach it. These also run under `make windows`."""

import os
import sys
from unittest import mock

from judge import platforms
from judge.judging.verdicts import run_outcome
from judge.message import HarnessError
from judge.running import compilers
from judge.running.build import (
    SANITIZER_FLAGS,
    CompileError,
    Options,
    build,
    build_sanitized,
    command_source,
    has_sanitizers,
    parse_files,
    source_from,
)
from judge.running.languages import headers
from judge.running.runner import Limits, Runner
from tests.support import JudgeTest, c_program, needs, needs_cxx, posix_only

ROOMY = Limits(seconds=10)


def built(name, text, **options):
    text = text if isinstance(text, bytes) else text.encode()
    return build(source_from(name, text, Options(**options)))


def run(program, stdin=b"", limits=ROOMY):
    with Runner(program) as runner:
        return runner.run(stdin, limits)


def verdict(ran, limits=ROOMY):
    outcome = run_outcome(ran, limits)
    return outcome.verdict if outcome else None


class Refusing(JudgeTest):
    def assert_refused(self, key, action):
        with self.assertRaises(HarnessError) as caught:
            action()
        self.assertEqual(caught.exception.message.key, key)


class Compiled(Refusing):
    def test_standard(self):
        text = c_program('printf("%ld", (long)__STDC_VERSION__);')
        self.assertEqual(run(built("a.c", text)).stdout, b"201112")
        self.assertEqual(run(built("a.c", text, std="gnu99")).stdout, b"199901")
        self.assertEqual(run(built("a.c", text, std="c++20")).stdout, b"201112")
        for unknown in ("c47", "20", "c"):
            self.assert_refused(
                "running.no-standard", lambda std=unknown: built("a.c", text, std=std)
            )

    def test_only_a_changed_header_makes_it_build_again(self):
        text = "#include <lib/word.c>\n" + c_program("puts(WORD);")
        include = (str(self.folder / "my headers"),)
        for word in ("one", "three"):
            self.write("my headers/lib/word.c", f'#define WORD "{word}"\n')
            program = built("a.c", text, include=include)
            self.assertEqual(run(program).output, f"{word}\n")
        self.write("my headers/unused.h", "")
        self.assertEqual(built("a.c", text, include=include).folder, program.folder)
        self.assert_refused("running.no-include", lambda: built("a.c", text, include=("absent",)))

    @needs_cxx
    def test_precompiled_header_is_used_only_where_it_changes_nothing(self):
        body = """#include <bits/stdc++.h>
            #ifdef NDEBUG
            int main() { assert(0); std::cout << "off"; }
            #else
            int main() { std::cout << std::__gcd(12, 18); }
            #endif"""
        for start, precompiled in (
            ("\ufeff// mine\r\n/* a * b */\n#include <cstdio>\n", True),
            ("#define NDEBUG\n", False),
            ("#pragma GCC optimize(3)\n", False),
            ("// not a comment's end \\\n", False),
        ):
            source = source_from("a.cpp", (start + body).encode())
            with mock.patch.object(headers.cache, "entry", return_value=self.folder):
                flags = headers.precompiled_flags([platforms.COMPILERS["c++"]], source)
            self.assertEqual(bool(flags), precompiled, start)
        self.assertEqual(run(built("a.cpp", body)).stdout, b"6")

    @needs_cxx
    @mock.patch("time.time", lambda: 0)
    def test_a_job_does_not_make_the_header_that_another_is_making(self):
        source = source_from("a.cpp", b"#include <bits/stdc++.h>")
        compiler, meanwhile = [platforms.COMPILERS["c++"]], []

        def precompile(*_):
            meanwhile.append(headers.precompiled_flags(compiler, source))

        own_cache = mock.patch.dict(os.environ, MAZEKIT_CACHE=str(self.folder))
        with own_cache, mock.patch.object(compilers, "call", precompile):
            first, later = (headers.precompiled_flags(compiler, source) for _ in range(2))
        self.assertEqual((meanwhile, first[0], later), ([[]], "-include", first))

    def test_all_errors(self):
        text = "".join(f"int f{number}(void) {{ return x{number}; }}\n" for number in range(600))
        with self.assertRaisesRegex(CompileError, r"a\.c:600:"):
            built("a.c", text, all_errors=True)

    def test_files(self):
        copy = """int c; if (getchar() != EOF || !freopen("m.in", "r", stdin)) return 1;
            puts("noise");
            if ((c = getchar()) == 'y') { FILE *f = fopen("m.out", "w"); fputs("done", f); }"""
        with Runner(built("a.c", c_program(copy), files=parse_files("m.in, m.out"))) as runner:
            wrote, forgot = runner.run(b"y", ROOMY), runner.run(b"n", ROOMY)
        self.assertEqual((wrote.stdout, wrote.files_left, verdict(wrote)), (b"done", (), None))
        self.assertEqual(run_outcome(forgot, ROOMY).detail.key, "runs.missing-file")
        for bad in ("m.in", "a,a", "a,b,c", "../a,b", "a,..", "a,", "C:a,b"):
            self.assert_refused("running.bad-files", lambda value=bad: parse_files(value))


@posix_only
@needs_cxx
class OtherCompilers(JudgeTest):
    def test_an_old_compiler_gets_the_newest_standard_that_it_has(self):
        """As Dev-C++'s GCC 4.9 does, this one refuses C++17 and the sanitizers."""
        self.write(
            "old", '#!/bin/sh\ncase "$*" in *++17*|*-fsanitize*) exit 1;; esac\nexec c++ "$@"\n'
        )
        (self.folder / "old").chmod(0o755)
        with mock.patch.dict(os.environ, CXX=str(self.folder / "old")):
            program = built("a.cpp", c_program('printf("%ld", __cplusplus);'))
            self.assertFalse(has_sanitizers(program.source))
            with self.assertRaisesRegex(CompileError, r"^a.cpp") as caught:
                built("a.cpp", "?")
        self.assertIn(("used", "gnu++14"), caught.exception.note.values)
        self.assertEqual(run(program).stdout, b"201402")

    def test_a_compiler_that_cannot_fill_variables_still_gives_the_sanitizers(self):
        """As GCC 11 does."""
        self.write("old", '#!/bin/sh\ncase "$*" in *-ftrivial*) exit 1;; esac\nexec cc "$@"\n')
        (self.folder / "old").chmod(0o755)
        source = source_from("a.c", c_program("int a[2], i = 2; return a[i];").encode())
        with mock.patch.dict(os.environ, CC=str(self.folder / "old")):
            self.assertIn("out of bounds", run(build_sanitized(source)).stderr)

    def test_debugging_files_stay_beside_the_program(self):
        """On macOS the line tables are in a folder that the compiler writes."""
        self.write("mac", '#!/bin/sh\nmkdir program.exe.dSYM\nexec cc "$@"\n')
        (self.folder / "mac").chmod(0o755)
        with mock.patch.dict(os.environ, CC=str(self.folder / "mac")):
            program = built("a.c", c_program(""))
        self.assertTrue(os.path.isdir(program.command[0] + ".dSYM"))

    @needs("clang++")
    def test_libcxx_has_gcd_and_checks_indexes(self):
        text = b"""#include <bits/stdc++.h>
            using namespace std;
            int main() {
                vector<int> v; v.reserve(9); cout << __gcd(12, 18) << __gcd(4LL, 6LL) << endl;
                return v[1];
            }"""
        with mock.patch.dict(os.environ, CXX="clang++ -stdlib=libc++"):
            try:
                built("a.cpp", "#include <vector>\nint main() {}")
            except (CompileError, HarnessError):
                self.skipTest("libc++ is not installed")
            checked = [flag for flag in SANITIZER_FLAGS if "sanitize" not in flag]
            ran = run(build(source_from("a.cpp", text), checked))
        self.assertEqual(ran.stdout, b"62\n")
        self.assertIn("index out of bounds", ran.stderr)


class Python(Refusing):
    def test_exceptions(self):
        for statement, kind, wanted in (
            ("[][0]", "index", "RE"),
            ("f()", "recursion", "RE"),
            ("input()", "input", "RE"),
            ("import no_such_module", "missing-module", "RE"),
            ("[0] * 10**14", "memory", "MLE"),
        ):
            noise = "import sys; sys.stderr.write('noise\\n' * 20000)"
            ran = run(built("a.py", f"{noise}\ndef f(): {statement}\nf()\n"))
            self.assertEqual((*ran.exception[:2], verdict(ran)), (kind, 2, wanted))

    def test_modules_of_the_user_are_found(self):
        if sys.prefix != sys.base_prefix:
            self.skipTest("a virtual environment has no user modules")
        with mock.patch.dict(os.environ, PYTHONUSERBASE=str(self.folder)):
            place = run(built("a.py", "import site; print(site.getusersitepackages())")).output
            self.write(os.path.join(place.strip(), "mine.py"), "WORD = 'found'")
            self.assertEqual(run(built("a.py", "import mine; print(mine.WORD)")).output, "found\n")

    @needs("pypy3")
    def test_pypy(self):
        text = "import sys; print(sys.implementation.name)"
        self.assertEqual(run(built("a.py", text, python="pypy3")).output, "pypy\n")
        with self.assertRaisesRegex(CompileError, r"a\.py, lines? 1"):
            built("a.py", "print(", python="pypy3")

    def test_an_interpreter_that_is_none(self):
        self.assert_refused("running.not-found", lambda: built("a.py", "", python="no-such-python"))
        compiler = platforms.COMPILERS["c"]
        self.assert_refused("running.broken-tool", lambda: built("a.py", "", python=compiler))


JAVA = """\ufeffpackage school.maze;  // public class Wrong {
import java.util.*;
class Helper { public static class Inner {} }
public final class Homework {
    static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int megabytes = in.nextInt(), depth = in.nextInt(), index = in.nextInt();
        byte[] array = new byte[megabytes << 20];
        Arrays.fill(array, (byte) 1);
        System.out.println(down(depth) + array[index]);
    }
}"""


@needs("javac")
class Java(JudgeTest):
    def test_a_name_in_gbk(self):
        arguments = self.one_case("public class 迷宫 {}".encode("gbk"), name="A.java")
        told = self.json(*arguments)["explanation"]
        self.assertEqual(told["cause"], "source-encoding")
        self.assertIn("Save it as UTF-8", told["message"])

    def test_limits_apply_to_the_program_and_not_to_the_machine(self):
        limits = Limits(seconds=0.01, memory_mb=32, stack_mb=1, wall_seconds=20)
        with Runner(built("作业 1.java", JAVA.encode() + "// 迷宫".encode("gbk"))) as runner:
            fits = runner.run(b"24 5 0", limits)
            self.assertEqual((fits.output, verdict(fits, limits)), ("6\n", None))
            self.assertEqual(verdict(runner.run(b"40 5 0", limits), limits), "MLE")
            for stdin, crash in (
                (b"1 500000 0", ("recursion", 5)),
                (b"1 0 -1", ("index", 11)),
                (b"1", ("input", 8)),
            ):
                self.assertEqual(runner.run(stdin, limits).exception[:2], crash)
            roomy = runner.run(b"1 500000 0", limits._replace(stack_mb=128))
            self.assertEqual(roomy.output, "500001\n")

    def test_a_cache_with_chinese_in_its_path_in_any_locale(self):
        text = 'class A { public static void main(String[] a) { System.out.println("ok"); } }'
        arguments = self.one_case(text, "--no-explain", name="A.java")
        result = self.json(*arguments, MAZEKIT_CACHE=str(self.folder / "作业"), LC_ALL="C")
        self.assertEqual(result["verdict"], "AC")

    def test_errors_name_the_users_file(self):
        with self.assertRaisesRegex(CompileError, r"^mine\.java:1: error"):
            built("mine.java", "public class Main { int x }")


class Command(Refusing):
    def test_files_in_it_are_found_from_the_users_folder(self):
        self.write("my script.py", "import sys; print(input(), sys.argv[1:])")
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        line = platforms.join_command([sys.executable, "my script.py", "a;b"])
        self.assertEqual(run(build(command_source(line)), b"in\n").output, "in ['a;b']\n")

    def test_bad_commands(self):
        for line, key in (("", "not-found"), ("no-such-one", "not-found"), ('"a', "open-quote")):
            self.assert_refused(f"running.{key}", lambda line=line: build(command_source(line)))
