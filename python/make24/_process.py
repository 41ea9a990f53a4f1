"""Runs `make24 pipe`, and keeps it in step through threads, forks, interrupts and its own death."""

import atexit
import os
import shutil
import subprocess
import threading
import weakref
from collections.abc import Sequence
from pathlib import Path

from make24._errors import EngineError

# The program reads up to 4,096 requests ahead of its replies, so sending no more than that can never block for good.
MOST_AT_ONCE = 1024


def find_binary(given: str | None = None) -> str:
    """Returns the program that was given, else MAKE24_BINARY, else the wheel's own, else the one on PATH."""
    bundled = Path(__file__).with_name("bin") / ("make24.exe" if os.name == "nt" else "make24")
    wanted = given or os.environ.get("MAKE24_BINARY") or (str(bundled) if bundled.exists() else "make24")
    found = shutil.which(wanted)
    if found is None:
        raise EngineError(
            f"Cannot run {wanted}. Install a make24 wheel, put the program on PATH, or set MAKE24_BINARY to its path."
        )
    return found


class Process:
    """One child, started when needed. It also ends by itself when its parent does, since its input then closes."""

    def __init__(self, binary: str | None, options: Sequence[str]) -> None:
        self._binary, self._options = binary, options
        self._lock = threading.Lock()
        self._child: subprocess.Popen[bytes] | None = None
        with _starting:
            _processes.add(self)

    def ask(self, requests: Sequence[bytes]) -> list[bytes]:
        """Returns the reply to each of at most MOST_AT_ONCE lines."""
        with self._lock:
            replies: list[bytes] = []
            fruitless = 0
            # A request changes nothing, so those that a dead child left unanswered are simply sent to a new one.
            while len(replies) < len(requests):
                answered = self._exchange(requests[len(replies) :])
                replies += answered
                fruitless = 0 if answered else fruitless + 1
                if len(replies) < len(requests):
                    code = self._stop()
                    if fruitless == 3:
                        raise EngineError(
                            f"{find_binary(self._binary)} pipe keeps ending with exit code {code}. "
                            "If it is older than this package, install a newer one."
                        )
            return replies

    def close(self) -> None:
        """Ends the child, once any call under way has finished."""
        with self._lock:
            self._stop()

    def _exchange(self, requests: Sequence[bytes]) -> list[bytes]:
        """Returns fewer replies than requests if the child dies."""
        child = self._child or self._start()
        assert child.stdin and child.stdout
        try:
            _write(child.stdin.fileno(), b"".join(requests))
            return _read_lines(child.stdout.fileno(), len(requests))
        except BaseException:
            self._stop()  # its unread replies would be taken for those of the next call
            raise

    def _start(self) -> "subprocess.Popen[bytes]":
        command = [find_binary(self._binary), "pipe", *self._options]
        with _starting:
            try:
                # In a session of its own, a Ctrl-C that Python handles does not end it. No buffers, for forks to copy.
                self._child = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0, start_new_session=True
                )
            except OSError as error:
                raise EngineError(f"Cannot run {command[0]}: {error}") from error
        return self._child

    def _stop(self) -> int | None:
        child = self._child
        if child is None:
            return None
        child.kill()
        code = child.wait()
        with _starting:
            self._forget()
        return code

    def _forget(self) -> None:
        child, self._child = self._child, None
        if child and child.stdin and child.stdout:
            child.stdin.close()
            child.stdout.close()

    def _disown(self) -> None:
        """In a fork, leaves the child to the parent. Holding its input open would keep it alive after the parent."""
        self._lock = threading.Lock()
        if self._child:
            self._child.returncode = 0  # so that nothing here signals it or waits for it
        self._forget()

    def __del__(self) -> None:
        self._stop()


def _write(descriptor: int, data: bytes) -> None:
    rest = memoryview(data)
    try:
        while rest:
            rest = rest[os.write(descriptor, rest) :]
    except OSError as error:
        if type(error) not in (BrokenPipeError, OSError):  # such as the TimeoutError of a caller's alarm
            raise
        # The child has died, which reading finds too. Windows reports it as a plain OSError.


def _read_lines(descriptor: int, count: int) -> list[bytes]:
    pieces: list[bytes] = []
    while count > 0 and (piece := os.read(descriptor, 1 << 16)):
        pieces.append(piece)
        count -= piece.count(b"\n")
    return b"".join(pieces).split(b"\n")[:-1]


_processes: "weakref.WeakSet[Process]" = weakref.WeakSet()
# Held across a fork, so that no fork copies pipes that it cannot know of.
_starting = threading.RLock()


def _after_fork() -> None:
    global _starting
    _starting = threading.RLock()
    for process in _processes:
        process._disown()


@atexit.register
def _stop_all() -> None:
    for process in list(_processes):
        if child := process._child:  # without its lock, which a daemon thread may never give up
            child.kill()
            child.wait()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(
        before=lambda: _starting.acquire(), after_in_parent=lambda: _starting.release(), after_in_child=_after_fork
    )
