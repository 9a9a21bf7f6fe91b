"""A child process that is written to and read from under a deadline, and never outlives us."""

import os
import selectors
import signal
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

# The guard leads the child's process group and reads a pipe that only this process holds open.
# However this process ends, by SIGKILL too, the pipe closes and the guard kills the group.
GUARD = ("/bin/sh", "-c", "read line; kill -s KILL 0")
_CHUNK = 2**16
_KEPT_BYTES = 2000
# A descendant may keep the pipes open after the child's death, so silence needs polling.
_POLL_SECONDS = 0.1


class Exited(Exception):
    """The child ended before it replied."""


class LineTooLong(Exception):
    """The child printed more than its limit without ending the line."""


class ChildProcess:
    def __init__(
        self, command: Sequence[str], environment: Mapping[str, str], max_line_bytes: int
    ) -> None:
        self._max_line_bytes = max_line_bytes
        pipe = subprocess.PIPE
        self._guard = subprocess.Popen(GUARD, stdin=pipe, process_group=0)
        try:
            self._child = subprocess.Popen(
                command,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
                bufsize=0,
                env={**os.environ, **environment},
                process_group=self._guard.pid,
            )
        except OSError:
            self._guard.communicate()
            raise
        assert self._child.stdin and self._child.stdout and self._child.stderr
        self._streams = self._input, self._output, errors = (
            self._child.stdin,
            self._child.stdout,
            self._child.stderr,
        )
        os.set_blocking(self._input.fileno(), False)
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._output, selectors.EVENT_READ)
        self._selector.register(errors, selectors.EVENT_READ)
        self._unsent = memoryview(b"")
        self._partial = bytearray()
        self._printed = b""

    def exchange(self, request: bytes, seconds: float) -> Iterator[bytes]:
        """Send `request` and yield each line of standard output, until the caller has its reply.

        Raises TimeoutError, Exited, or LineTooLong.
        """
        deadline = time.monotonic() + seconds
        self._printed = b""
        self._unsent = memoryview(bytes(self._unsent) + request)
        self._send()
        while time.monotonic() < deadline:
            ended = self._child.poll() is not None
            events = self._selector.select(0 if ended else _POLL_SECONDS)
            if ended and not events:
                raise Exited(ending(self._child.returncode))
            for key, _ in events:
                if key.fileobj is self._input:
                    self._send()
                else:
                    yield from self._receive(key)
        raise TimeoutError

    @property
    def printed(self) -> str:
        """The end of what the child has printed since the request."""
        return (self._printed + self._partial[-_KEPT_BYTES:]).decode(errors="replace").strip()

    def stop(self, grace: float = 0.0) -> None:
        """End the input, allow `grace` seconds for a tidy exit, and kill whatever is left."""
        try:
            self._input.close()
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(grace)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(self._guard.pid, signal.SIGKILL)
            self._child.kill()
            self._child.wait()
            self._guard.communicate()
            self._selector.close()
            for stream in self._streams:
                stream.close()

    def _send(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._input.fileno(), self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent = memoryview(b"")
        waiting = self._input in self._selector.get_map()
        if self._unsent and not waiting:
            self._selector.register(self._input, selectors.EVENT_WRITE)
        elif waiting and not self._unsent:
            self._selector.unregister(self._input)

    def _receive(self, key: selectors.SelectorKey) -> Iterator[bytes]:
        chunk = os.read(key.fd, _CHUNK)
        if not chunk:
            self._selector.unregister(key.fileobj)
        if key.fileobj is not self._output:
            self._keep(chunk)
            return
        self._partial += chunk
        if len(self._partial) > self._max_line_bytes:
            self._partial.clear()
            limit = self._max_line_bytes >> 20
            raise LineTooLong(f"a line is longer than the limit of {limit} MiB")
        if b"\n" in chunk:
            *lines, self._partial = self._partial.split(b"\n")
            for line in map(bytes, lines):
                yield line
                self._keep(line + b"\n")

    def _keep(self, text: bytes) -> None:
        self._printed = (self._printed + text)[-_KEPT_BYTES:]


def ending(code: int) -> str:
    if code >= 0:
        return f"exited with code {code}"
    return f"was killed by signal {-code} ({signal.strsignal(-code)})"
