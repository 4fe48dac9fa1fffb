"""Time smolab beside its peers, and check its answers: `python scripts/benchmark [PART...]`.

It needs the `bench` extra, and the data under SMOLAB_DATA (see docs/performance.md). Tables are
printed as Markdown. The exit status is 1 if an answer is wrong.
"""

import argparse
import os
import platform
import warnings
from importlib.metadata import version

import accuracy
import cluster
import distances
import fits
import formulations
import grids
import hard
import learners
import low_rank
import neyman
import plain_studies
import predicting
import probabilities
import reading
import scale
import stores
import studies
import sweeps

PARTS = {
    "fit": fits.one_fit,
    "grid": fits.grid,
    "pairs": fits.pairs,
    "hard": hard.hard_fits,
    "formulations": formulations.other_formulations,
    "probabilities": probabilities.log_losses,
    "distances": distances.beside_scipy,
    "ridges": learners.ridge_path,
    "blend": learners.blend_fits,
    "blend_million": learners.million_rows,
    "accuracy": accuracy.held_back,
    "development": accuracy.development,
    "sweep": sweeps.tracked_sweep,
    "keel": stores.keel,
    "server": stores.server,
    "compare": studies.compare_mammography,
    "small": plain_studies.small_tables,
    "tuning": grids.small_grid,
    "growth": plain_studies.growth,
    "help": sweeps.help_time,
    "read": reading.large_csv,
    "predict": predicting.large_file,
    "row": predicting.one_row,
    "large": scale.large_sets,
    "rank": low_rank.beside_nystroem,
    "million": low_rank.million_rows,
    "cache": scale.small_cache,
    "many": scale.many_runs,
    "cluster": cluster.scaling_out,
    "neyman": neyman.violations,
}


def main() -> None:
    parser = argparse.ArgumentParser("python scripts/benchmark", description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default: all"
    )
    parts = parser.parse_args().parts or list(PARTS)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()}")
    if "SMOLAB_DATA" not in os.environ:
        parser.error("set SMOLAB_DATA to the folder with the data")
    os.environ.pop("MLFLOW_TRACKING_URI", None)
    os.environ |= {"MLFLOW_DISABLE_TELEMETRY": "true", "MLFLOW_MODEL_CATALOG_URI": ""}

    # Some of the grids' points do so.
    warnings.filterwarnings("ignore", "The model predicts one class|.* favours the majority")
    packages = ("numpy", "numba", "scikit-learn", "scikit-learn-intelex", "mlflow")
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}", end=", ")
    print(", ".join(f"{package} {version(package)}" for package in packages))
    for part in parts:
        print(f"\n## {part}\n", flush=True)
        PARTS[part]()


if __name__ == "__main__":
    main()
