"""Long work, run a slice at a time between the player's moves."""

from collections.abc import Callable, Iterator

SLICE_MS = 10
_BACKGROUND_SLICE_MS = 5  # it has to fit in one frame with the motion after a game


class Jobs:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._jobs: dict[str, Iterator[object]] = {}
        self._lasting: set[str] = set()
        self._slice_ms: dict[str, int] = {}

    def __bool__(self) -> bool:
        return bool(self._jobs)

    def __contains__(self, name: str) -> bool:
        return name in self._jobs

    def start(
        self, name: str, job: Iterator[object], urgent: bool = True, lasting: bool = False
    ) -> None:
        """It replaces a job of the same name.

        An `urgent` one, which the player waits for, goes first. A `lasting` one outlives its scene.
        """
        self.cancel(name)
        self._jobs = {**self._jobs, name: job} if urgent else {name: job, **self._jobs}
        self._lasting = self._lasting | {name} if lasting else self._lasting - {name}
        self._slice_ms[name] = SLICE_MS if urgent else _BACKGROUND_SLICE_MS

    def cancel(self, name: str) -> None:
        self._jobs.pop(name, None)

    def cancel_the_scenes_own(self) -> None:
        for name in self._jobs.keys() - self._lasting:
            self.cancel(name)

    def run_slice(self) -> None:
        began = self._now()
        while self._jobs:
            name, job = next(reversed(self._jobs.items()))
            if self._now() - began >= self._slice_ms[name]:
                return
            going = False
            try:
                going = next(job, self) is not self
            finally:  # a job that raises is over too
                if not going and self._jobs.get(name) is job:
                    del self._jobs[name]
