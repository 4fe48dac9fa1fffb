"""Check the statistics on studies of fresh data: `python scripts/simulate [KIND...]`.

Every replication trains and tunes six methods through the real pipeline. The tables are those of
docs/statistics.md. The kind `campaign` needs the data under SMOLAB_DATA.
"""

import argparse
from pathlib import Path

import pandas as pd
from judging import judged_cell
from kinds import HELD_BACK, KINDS
from tables import tables

POSITIVES = (6, 9, 15, 30, 60)


def main() -> None:
    parser = argparse.ArgumentParser("python scripts/simulate", description=__doc__)
    parser.add_argument(
        "kinds", nargs="*", metavar="KIND", help=f"{', '.join(KINDS)}; default: the held-back ones"
    )
    parser.add_argument("--replications", type=int, default=40, help="for each kind and size")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the trained studies")
    args = parser.parse_args()
    if unknown := set(args.kinds) - set(KINDS):
        parser.error(f"there is no kind {unknown.pop()}")
    if args.keep:
        args.keep.mkdir(parents=True, exist_ok=True)
    cells = [
        judged_cell(kind, positives, args.replications, args.keep)
        for kind in args.kinds or HELD_BACK
        for positives in POSITIVES
    ]
    print(tables(pd.concat(cells)))


if __name__ == "__main__":
    main()
