"""Build the manual's site, or run its tutorial. It needs the `docs` extra."""

import argparse
import sys
from pathlib import Path

import pages
import tutorial


def main() -> int:
    parser = argparse.ArgumentParser("scripts/manual", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    site = commands.add_parser("site", help="build the site; a broken link is an error")
    site.add_argument("--out", type=Path, default=pages.ROOT / "build" / "manual")
    commands.add_parser("check", help="run the notebook, and hold the pages to what it prints")
    commands.add_parser("refresh", help="run it, and rewrite the outputs, picture and notebook")
    arguments = parser.parse_args()
    if arguments.command == "site":
        return pages.build_site(arguments.out)
    return tutorial.check() if arguments.command == "check" else tutorial.refresh()


if __name__ == "__main__":
    sys.exit(main())
