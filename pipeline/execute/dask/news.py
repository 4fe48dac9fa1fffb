"""Asks a cluster's workers for the outcomes and the status of tasks that have not ended."""

import asyncio
from collections.abc import Iterable
from concurrent.futures import Future
from time import monotonic

from distributed import Client

from smolab.pipeline.core.progress import relay
from smolab.pipeline.core.status import Status
from smolab.pipeline.execute.dask.worker import NEWS, News, Packed

SECONDS_BETWEEN_QUESTIONS = 1


class NewsFeed:
    """Never waits for an answer, which a frozen worker would hold up, and never fails.

    An outcome that does not come this way comes with its task's result.
    """

    def __init__(self, client: Client) -> None:
        self._client = client
        self._answer: Future[dict[str, News]] | None = None
        self._asked_at = monotonic()
        self._workers: dict[str, News] = {}

    def read(self, plugins: Iterable[str]) -> Packed:
        """Return the outcomes that have come, show what each worker does, and ask again."""
        packed: Packed = {}
        if self._answer:
            if not self._answer.done() or monotonic() < self._asked_at + SECONDS_BETWEEN_QUESTIONS:
                return packed
            has_failed = self._answer.cancelled() or self._answer.exception()
            self._show({} if has_failed else self._answer.result())
            for outcomes, _ in self._workers.values():
                packed |= outcomes
        question = self._ask(list(plugins), list(packed))
        self._answer = asyncio.run_coroutine_threadsafe(question, self._client.loop.asyncio_loop)
        self._asked_at = monotonic()
        return packed

    def close(self) -> None:
        if self._answer:
            self._answer.cancel()
        self._show({})

    async def _ask(self, plugins: list[str], taken: list[str]) -> dict[str, News]:
        request = {"op": NEWS, "plugins": plugins, "taken": taken}
        answers = await self._client.scheduler.broadcast(msg=request, on_error="ignore")
        # A worker that has only just come may not know the request.
        return {address: news for address, news in answers.items() if news}

    def _show(self, workers: dict[str, News]) -> None:
        for address in self._workers.keys() - workers.keys():
            relay(address, None)
        for address, (_, status) in workers.items():
            relay(address, Status(*status) if status else None)
        self._workers = workers
