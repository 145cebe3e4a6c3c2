"""The rules of docs/architecture.md."""

import ast
import re
import unittest

from judge.catalogue.statements import problem_ids
from judge.paths import ROOT

# A part may import those before it, and no others.
LAYERS = """
message platforms paths user_files parallel source template starter running inputs
generating definition problem_file readings mistakes solving cases catalogue model judging tracing
describe repair explain report watching submission export arguments commands cli __main__
""".split()  # noqa: SIM905
HARNESS = [path for path in (ROOT / "judge").rglob("*.py") if path != ROOT / "judge/__init__.py"]


def imports(path):
    return parts_imported_by(path.read_text("utf-8"))


def parts_imported_by(code):
    names = []
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import hides its part"
            names += [f"{node.module}.{alias.name}" for alias in node.names]
    return {name.split(".")[1] for name in names if name.startswith("judge.")}


class Layers(unittest.TestCase):
    def test_every_form_of_import_is_seen(self):
        code = "import judge.a\nfrom judge import b, c as d\ndef f():\n    from judge.e.f import g"
        self.assertEqual(parts_imported_by(code), {"a", "b", "c", "e"})

    def test_imports_point_one_way(self):
        for path in HARNESS:
            own = path.relative_to(ROOT / "judge").parts[0].removesuffix(".py")
            self.assertLessEqual(imports(path), set(LAYERS[: LAYERS.index(own) + 1]), path)

    def test_problems_import_only_the_model(self):
        for path in (ROOT / "problems").glob("*/*.py"):
            self.assertEqual(imports(path), {"model"}, path)

    def test_only_platforms_asks_which_system_this_is(self):
        asking = re.compile(
            r"sys\.platform|os\.name|hasattr\(os|(?:import|from) (?:signal|resource|fcntl|msvcrt)\b"
        )
        for path in HARNESS:
            found = asking.search(path.read_text("utf-8"))
            self.assertTrue(path.parent.name == "platforms" or not found, (path, found))

    def test_only_the_help_examples_name_a_problem(self):
        for path in HARNESS:
            named = [name for name in problem_ids() if name in path.read_text("utf-8")]
            self.assertTrue(path.name == "arguments.py" or not named, (path, named))
