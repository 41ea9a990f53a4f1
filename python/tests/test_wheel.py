import os
import subprocess
import sys
import tempfile
import unittest
import venv
from pathlib import Path

from make24._process import find_binary

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "backend"))
import wheels  # noqa: E402

GRADE = "import make24; print(make24.grade([4, 6], 'Answer: 4*6').reason)"


@unittest.skipUnless(sys.platform == "linux", "builds a wheel for Linux")
class Wheel(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.bin = self.folder / "fresh/bin"

    def install(self, what):
        venv.create(self.bin.parent)
        pip = [sys.executable, "-m", "pip", "--python", self.bin / "python", "install", "--quiet", "--no-index", what]
        subprocess.run(
            pip, check=True, cwd=self.folder, env={"HOME": str(self.folder), "PIP_ROOT_USER_ACTION": "ignore"}
        )

    def output(self, *command, path=""):
        return subprocess.check_output(command, cwd=self.folder, env={"PATH": path}, text=True)

    def test_a_release_carries_the_program(self):
        target = "linux/arm64" if os.uname().machine == "aarch64" else "linux/amd64"
        (self.folder / "licences").mkdir()
        name = wheels.build_release("v1.2.0", target, find_binary(), self.folder / "licences", self.folder)
        self.install(self.folder / name)
        self.assertEqual(self.output(self.bin / "python", "-c", GRADE), "correct\n")
        self.assertIn("4*6", self.output(self.bin / "make24", "check", "--json", "4 6", "4*6"))

    def test_from_source_it_finds_the_program_on_path(self):
        self.install(self.folder / wheels.build_sdist(self.folder))
        self.assertEqual(self.output(self.bin / "python", "-c", GRADE, path=Path(find_binary()).parent), "correct\n")

    def test_versions(self):
        for release, version in {
            "v1.2.0": "1.2.0",
            "v1.2.0-3-gabc-dirty": "1.2.0+3.gabc.dirty",
            "0dd3ce0": "0+0dd3ce0",
            "1234567-dirty": "0+1234567.dirty",
        }.items():
            self.assertEqual(wheels.python_version(release), version)
