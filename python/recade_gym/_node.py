"""The Node process that plays the games. Its side of the messages is src/bots/gym/main.ts."""

import contextlib
import io
import os
import shutil
import struct
import subprocess
import tempfile
import weakref
from pathlib import Path
from typing import IO, cast

import gymnasium

JSON, ARRAYS, REFUSAL = range(3)

_HEADER = struct.Struct("=II")
_PROGRAM = Path(__file__).parent / "built" / "main.mjs"
_NEEDED = "Recade needs Node 20.20 or later"
_LAST_WORDS = 2000


class NodeError(gymnasium.error.Error):
    """Node is missing, or its process has ended."""


def _command(game: str) -> list[str]:
    wanted = os.environ.get("RECADE_NODE") or "node"
    node = shutil.which(wanted)
    if node is None:
        raise NodeError(f"{_NEEDED}, and {wanted!r} was not found. Put it on PATH, or its path in RECADE_NODE.")
    if not _PROGRAM.exists():
        raise NodeError("recade_gym was installed without the games. Run `npm run build`, then `pip install ./python`.")
    return [node, str(_PROGRAM), game]


def _end(process: "subprocess.Popen[bytes]", *files: IO[bytes]) -> None:
    # Closing its input would not do, since a forked Python may hold the same pipe.
    process.kill()
    process.wait()
    for file in files:
        with contextlib.suppress(OSError):
            file.close()


class Node:
    """It ends at `close`, when it is collected, and when Python ends in any way."""

    def __init__(self, game: str) -> None:
        command = _command(game)
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 - it lives as long as the process
        pipe = subprocess.PIPE
        # In a session of its own, a Ctrl+C that the program catches does not reach it.
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=self._errors, start_new_session=True)
        self._input, self._output = cast(IO[bytes], self._process.stdin), cast(io.BufferedReader, self._process.stdout)
        self.close = weakref.finalize(self, _end, self._process, self._input, self._output, self._errors)

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def ask(self, kind: int, body: bytes) -> bytearray:
        if not self.close.alive:
            raise NodeError("The episode was closed or interrupted, or Node has ended. reset() begins a new one.")
        try:
            self._input.write(_HEADER.pack(kind, len(body)) + body)
            self._input.flush()
            kind, length = _HEADER.unpack(self._read(_HEADER.size))
            answer = self._read(length)
            if kind == REFUSAL:
                raise ValueError(answer.decode())
        except (OSError, EOFError):
            raise self._ended() from None
        except BaseException:
            # Half an answer may be left in the pipe.
            self.close()
            raise
        return answer

    def _read(self, length: int) -> bytearray:
        data = bytearray(length)
        if self._output.readinto(data) < length:
            raise EOFError
        return data

    def _ended(self) -> NodeError:
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=1)
        self._errors.seek(0)
        last_words = self._errors.read().decode(errors="replace").strip()[-_LAST_WORDS:]
        self.close()
        code = self._process.returncode
        if code < 0:
            return NodeError(f"Node was ended by signal {-code}. {last_words}".strip())
        return NodeError(f"Node exited with code {code}. {_NEEDED}.\n{last_words}".strip())
