"""Shards in the test's own process, behind the same pickling as on a cluster."""

import pickle

from smolab.solver.shard import Shard
from smolab.solver.sharded_gram import Crew, ShardLost


def _sent(value):
    return pickle.loads(pickle.dumps(value))


class Bench:
    """Keeps the latest shards and every message. The trips numbered in `losses` fail halfway."""

    def __init__(self, size, losses=(), threads=1):
        self.crew = Crew(size, self._hire)
        self.shards, self.messages, self.hired = [], [], 0
        self._losses, self._threads = losses, threads

    def _hire(self, shares):
        self.shards = shards = [Shard(_sent(share), self._threads) for share in shares]
        self.hired += 1

        def call(messages):
            self.messages.append(messages[0])
            results = []
            for message, shard in zip(messages, shards, strict=True):
                results.append(_sent(_sent(message)(shard)))
                if len(self.messages) in self._losses:
                    raise ShardLost("It was unplugged.")
            return results

        return call
