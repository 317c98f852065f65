"""Slow work in a process of its own, so that the window never waits for it.

A thread would not do: compiled code keeps the interpreter's lock until it returns.
"""

import multiprocessing
import queue
import signal
import threading
from collections.abc import Callable, Iterable
from multiprocessing.connection import Connection
from typing import Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Job(Generic[Result]):
    """Runs a module-level generator function, and hands back what it yields as it comes.

    Call `news` once a frame until `finished`. Arguments and results must pickle.
    """

    def __init__(
        self,
        work: Callable[Arguments, Iterable[Result]],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> None:
        self.finished = False
        self.error: str | None = None
        """Why the work stopped early, once it has finished."""
        self._messages: queue.SimpleQueue[tuple[str, Result | str | None]] = queue.SimpleQueue()
        self._cancelled = threading.Event()
        # Even starting a process can block, until the child has read its arguments.
        self._courier = threading.Thread(
            target=self._attend, args=(work, arguments, named), daemon=True
        )
        self._courier.start()

    def news(self) -> list[Result]:
        """The results that have come since the last call."""
        results: list[Result] = []
        while not self.finished and not self._messages.empty():
            kind, content = self._messages.get()
            if kind == "result":
                results.append(content)  # type: ignore[arg-type]
            else:
                self.finished = True
                self.error = None if content is None else str(content)
        return results

    def cancel(self) -> None:
        """Stop the work. No more news will come."""
        self.finished = True
        self._cancelled.set()

    def wait(self) -> None:
        """Block until the process has ended."""
        self._courier.join()

    def _attend(self, *task: object) -> None:
        context = multiprocessing.get_context("spawn")
        receiver, sender = context.Pipe(duplex=False)
        process = context.Process(target=_work, args=(sender, *task), daemon=True)
        try:
            with sender:
                process.start()
            while not self._cancelled.is_set():
                if receiver.poll(0.02):
                    message = receiver.recv()
                    self._messages.put(message)
                    if message[0] == "end":
                        break
        except (EOFError, OSError):
            self._messages.put(("end", "the process doing it was stopped"))
        finally:
            if process.pid is not None:
                process.terminate()
                process.join()
            receiver.close()


def _work(
    sender: Connection,
    work: Callable[..., Iterable[object]],
    arguments: tuple[object, ...],
    named: dict[str, object],
) -> None:
    # Ctrl-C reaches every process of the terminal; the parent decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        for result in work(*arguments, **named):
            sender.send(("result", result))
        sender.send(("end", None))
    except BrokenPipeError:
        pass  # The window has gone, and nobody is left to tell.
    except Exception as error:
        sender.send(("end", str(error) or type(error).__name__))
