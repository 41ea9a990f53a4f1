"""Builds the package with the standard library alone.

As pip's build backend it makes a wheel that finds make24 on PATH. As a script it makes one with the program inside:

    wheels.py VERSION SYSTEM/ARCHITECTURE PROGRAM LICENCES OUTPUT_FOLDER
"""

import base64
import hashlib
import re
import sys
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CHECKOUT_VERSION = "0+checkout"
METADATA = """\
Metadata-Version: 2.1
Name: make24
Version: {version}
Summary: Exact solving, checking and grading for the 24 game and Countdown, with reward functions for TRL and verl
License: MIT
Requires-Python: >=3.10
Classifier: Typing :: Typed
"""
# The program is linked statically, so on Linux it needs no C library at all.
PLATFORMS = {
    "linux/amd64": ["manylinux2014_x86_64", "musllinux_1_1_x86_64"],
    "linux/arm64": ["manylinux2014_aarch64", "musllinux_1_1_aarch64"],
    "darwin/amd64": ["macosx_12_0_x86_64"],
    "darwin/arm64": ["macosx_12_0_arm64"],
    "windows/amd64": ["win_amd64"],
    "windows/arm64": ["win_arm64"],
}


def python_version(release: str) -> str:
    """Writes a release as pip requires: v1.2.0 is 1.2.0, v1.2.0-3-gabc is 1.2.0+3.gabc, and abc is 0+abc."""
    numbered = re.fullmatch(r"v?(\d+(?:\.\d+)+|\d{1,3})(?:[-+_](.*))?", release)
    public, rest = (numbered[1], numbered[2] or "") if numbered else ("0", release)
    local = ".".join(re.findall(r"[a-z0-9]+", rest.lower()))
    return f"{public}+{local}" if local else public


def sources() -> list[Path]:
    return sorted([*ROOT.glob("make24/*.py"), ROOT / "make24/py.typed"])


def licence() -> Path:
    return ROOT / "LICENSE" if (ROOT / "LICENSE").exists() else ROOT.parent / "LICENSE"


def write_wheel(folder: Path, version: str, platforms: list[str], extra: dict[str, bytes]) -> str:
    info = f"make24-{version}.dist-info"
    tags = "".join(f"Tag: py3-none-{platform}\n" for platform in platforms)
    files = {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in sources()} | extra
    files[f"{info}/licenses/LICENSE"] = licence().read_bytes()
    files[f"{info}/METADATA"] = METADATA.format(version=version).encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: {'false' if extra else 'true'}\n{tags}".encode()
    record = [f"{name},sha256={digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()

    wheel_name = f"make24-{version}-py3-none-{'.'.join(platforms)}.whl"
    with zipfile.ZipFile(folder / wheel_name, "w") as wheel:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # with no date, so that the same files give the same wheel
            entry.create_system = 3  # Unix, whose modes these are
            entry.external_attr = (0o100755 if name.startswith("make24/bin/") else 0o100644) << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return wheel_name


def digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def build_wheel(wheel_directory: str, config_settings: object = None, metadata_directory: object = None) -> str:
    return write_wheel(Path(wheel_directory), CHECKOUT_VERSION, ["any"], {})


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    name = f"make24-{CHECKOUT_VERSION}"
    metadata = Path(sdist_directory, "PKG-INFO")
    metadata.write_text(METADATA.format(version=CHECKOUT_VERSION))
    with tarfile.open(Path(sdist_directory, f"{name}.tar.gz"), "w:gz") as archive:
        for path in [*sources(), ROOT / "pyproject.toml", Path(__file__).resolve()]:
            archive.add(path, f"{name}/{path.relative_to(ROOT).as_posix()}")
        archive.add(licence(), f"{name}/LICENSE")
        archive.add(metadata, f"{name}/PKG-INFO")
    metadata.unlink()
    return f"{name}.tar.gz"


def build_release(release: str, target: str, program: str, licences: str, folder: str) -> str:
    version = python_version(release)
    info = f"make24-{version}.dist-info"
    extra = {f"make24/bin/{Path(program).name}": Path(program).read_bytes()}
    for path in sorted(path for path in Path(licences).rglob("*") if path.is_file()):
        extra[f"{info}/licenses/{path.relative_to(licences).as_posix()}"] = path.read_bytes()
    extra[f"{info}/entry_points.txt"] = b"[console_scripts]\nmake24 = make24.__main__:main\n"
    return write_wheel(Path(folder), version, PLATFORMS[target], extra)


if __name__ == "__main__":
    if len(sys.argv) != 6:
        sys.exit(__doc__)
    if sys.argv[2] in PLATFORMS:
        print(Path(sys.argv[5]).name, build_release(*sys.argv[1:]), sep="/")
    else:
        print(f"There is no wheel for {sys.argv[2]}.", file=sys.stderr)
