"""Runs the make24 program, so that a wheel gives the command too."""

import os
import subprocess
import sys

from make24._process import find_binary


def main() -> None:
    command = [find_binary(), *sys.argv[1:]]
    if os.name == "nt":  # whose exec returns to the shell at once
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
