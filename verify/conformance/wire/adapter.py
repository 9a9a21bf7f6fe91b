"""The implementation under test: how it is started, greeted, called and restarted."""

from typing import Self

from verify.conformance.limits import DEFAULT_TIMEOUT, MAX_REPLY_BYTES
from verify.conformance.operations import Arguments, Operation, oriented
from verify.conformance.results import Convention
from verify.conformance.wire.protocol import (
    HELLO_LINE,
    Hello,
    ProtocolError,
    reply_number,
    request_line,
)
from verify.conformance.wire.responses import Response, garbled, read_hello, read_response
from verify.conformance.wire.target import Target
from verify.system.child_process import ChildProcess, Exited, LineTooLong

_STARTUP_PATIENCE = 3
_GRACE_SECONDS = 1.0


class BrokenAdapter(Exception):
    """The adapter cannot start, or cannot say hello."""


class Adapter:
    """One persistent process. After a crash or a hang, the next call starts another."""

    def __init__(self, target: Target, timeout: float = DEFAULT_TIMEOUT) -> None:
        self.target = target
        self._timeout = timeout
        self._process: ChildProcess | None = None
        self._broken: Response | None = None
        self._calls = 0
        self.hello = self._start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self.stop(0.0 if kind else _GRACE_SECONDS)

    def stop(self, grace: float = 0.0) -> None:
        process, self._process = self._process, None
        if process:
            process.stop(grace)

    def call(
        self, operation: Operation, arguments: Arguments, transposed: bool = False
    ) -> Response:
        """`arguments` and the answer are in the column convention.

        With `transposed`, the implementation is addressed in the convention it did not declare.
        """
        if self._process is None and self._broken is None:
            try:
                self._start()
            except BrokenAdapter as error:
                self._broken = Response("garbled", f"no restart was possible: {error}")
        if self._broken:
            return self._broken
        self._calls += 1
        rows = (self.hello.convention == "row") != transposed
        convention: Convention = "row" if rows else "column"
        arguments = oriented(operation.arguments, arguments, convention)
        request = request_line(self._calls, operation.name, arguments)
        reply = self._exchange(self._calls, request, operation.patience)
        return read_response(reply, operation, convention) if isinstance(reply, bytes) else reply

    def _start(self) -> Hello:
        try:
            self._process = ChildProcess(
                self.target.command, self.target.environment, MAX_REPLY_BYTES
            )
        except OSError as error:
            raise BrokenAdapter(f"cannot run {self.target.command[0]}: {error.strerror}") from None
        try:
            reply = self._exchange(0, HELLO_LINE, _STARTUP_PATIENCE)
            if isinstance(reply, Response):
                raise BrokenAdapter(f"the adapter did not say hello: {reply.message}")
            return read_hello(reply)
        except ProtocolError as error:
            self.stop()
            raise BrokenAdapter(f"the adapter's hello is not valid: {error}") from None
        except BaseException:
            self.stop()
            raise

    def _exchange(self, number: int, request: bytes, patience: int) -> bytes | Response:
        """The line that answers request `number`, or the reason that there is none."""
        process, seconds = self._process, self._timeout * patience
        assert process
        try:
            lines = process.exchange(request, seconds)
            return next(line for line in lines if reply_number(line) == number)
        except TimeoutError:
            lost = Response("timeout", f"no reply within {seconds:g} s")
        except Exited as ending:
            lost = Response("crashed", f"the process {ending}")
        except (LineTooLong, ProtocolError) as error:
            lost = garbled(error)
        self.stop()
        if not process.printed:
            return lost
        return Response(lost.status, f"{lost.message}, after printing:\n{process.printed}")
