import gc
import os

import pytest
from hypothesis import settings

from support.commands import no_workers

os.environ["SMOLAB_OFFLINE"] = "1"
os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
os.environ["MLFLOW_MODEL_CATALOG_URI"] = ""
os.environ.pop("MLFLOW_TRACKING_URI", None)
os.environ.pop("SMOLAB_MIRROR", None)
# Idle BLAS and OpenMP threads spin, and take the cores from the tests that run beside this one.
os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")
os.environ.setdefault("OMP_WAIT_POLICY", "passive")
# The libraries create millions of long-lived objects, which each full collection would visit.
gc.set_threshold(50_000, 20, 100)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _private_cache(tmp_path_factory):
    """Tests, and the commands that they start, leave the user's own cache alone."""
    os.environ["SMOLAB_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="module")
def in_process():
    """Train in the test's own process: a worker takes seconds to start, a tiny study far less."""
    with no_workers():
        yield


@pytest.fixture(scope="session")
def tracking_uri(tmp_path_factory):
    """The address of one MLflow server, for the tests that can share it. It is slow to start."""
    from support.tracking import tracking_server

    with tracking_server(tmp_path_factory.mktemp("server")) as uri:
        yield uri


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_skips_in_ci((yield))


def _fail_skips_in_ci(report):
    """CI has everything that a test can need, so a skipped test or module there is a failure."""
    if report.skipped and not hasattr(report, "wasxfail") and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped in CI: {report.longrepr}"
    return report
