"""Build the manual's site, generate its reference or run its tutorial. Needs the `docs` extra."""

import argparse
import sys
from pathlib import Path

import pages
import reference
import tutorial


def main() -> int:
    parser = argparse.ArgumentParser("scripts/manual", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    site = commands.add_parser("site", help="build the site; a broken link is an error")
    site.add_argument("--out", type=Path, default=pages.ROOT / "build" / "manual")
    commands.add_parser("reference", help="rewrite the parts of the pages that come from the code")
    commands.add_parser("check", help="run the tutorial, and compare its output with the pages")
    commands.add_parser("refresh", help="run it, and rewrite the outputs, picture and notebook")
    arguments = parser.parse_args()
    if arguments.command == "site":
        return pages.build_site(arguments.out)
    actions = {"reference": reference.refresh, "check": tutorial.check, "refresh": tutorial.refresh}
    return actions[arguments.command]()


if __name__ == "__main__":
    sys.exit(main())
