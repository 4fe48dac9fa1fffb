"""Shards in the test's own process, behind the same pickling as on a cluster."""

import pickle


def _sent(value):
    return pickle.loads(pickle.dumps(value))


class Workers:
    """Keeps the latest shards and every message.

    The trips numbered in `losses` fail halfway, and so do the starts numbered in `failed_starts`.
    """

    def __init__(self, size, losses=(), failed_starts=(), threads=1):
        self.size, self.shards, self.messages, self.starts = size, [], [], 0
        self._losses, self._failed_starts, self._threads = losses, failed_starts, threads

    def start(self, makers):
        self.starts += 1
        if self.starts in self._failed_starts:
            raise ConnectionError("It did not start.")
        self.shards = shards = [_sent(make)(self._threads) for make in makers]

        def call(messages):
            self.messages.append(messages[0])
            results = []
            for message, shard in zip(messages, shards, strict=True):
                results.append(_sent(_sent(message)(shard)))
                if len(self.messages) in self._losses:
                    raise ConnectionError("It was unplugged.")
            return results

        return call
