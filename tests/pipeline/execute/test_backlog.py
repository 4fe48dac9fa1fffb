import threading

import pytest

from smolab.pipeline.execute.backlog import MAX_BYTES, MAX_OUTCOMES, Backlog


@pytest.mark.parametrize(("count", "size"), [(MAX_OUTCOMES, 1), (2, MAX_BYTES // 2), (1, 2**40)])
@pytest.mark.parametrize("relief", [Backlog.get, Backlog.close])
def test_a_full_backlog_holds_up_the_sender(count, size, relief):
    backlog = Backlog()
    for _ in range(count):
        backlog.put("outcome", size)
    sender = threading.Thread(target=backlog.put, args=("one more", 1), daemon=True)
    sender.start()
    sender.join(0.05)
    assert sender.is_alive()
    relief(backlog)
    sender.join(60)
    assert not sender.is_alive()


def test_a_senders_error_reaches_the_reader_in_its_turn():
    backlog = Backlog()
    backlog.put("first", 1)
    backlog.put(MemoryError(), 0)
    assert backlog.get() == "first"
    with pytest.raises(MemoryError):
        backlog.get()
