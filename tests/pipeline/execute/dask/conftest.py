import pytest

from support.cluster import cluster_in


@pytest.fixture(scope="package")
def _shared_cluster(tmp_path_factory):
    with cluster_in(tmp_path_factory.mktemp("cluster"), 2) as cluster:
        yield cluster


@pytest.fixture
def cluster(_shared_cluster):
    """Two workers at least, whatever the test before did to them."""
    _shared_cluster.grow_to(max(2, len(_shared_cluster.workers)))
    return _shared_cluster
