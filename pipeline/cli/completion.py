"""Tab completion, installed as for any Hydra program: eval "$(smolab -sc install=bash)"."""

import argparse
import os
import shlex
import sys
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from smolab.pipeline.cli.parser import COMMANDS
from smolab.pipeline.core.errors import UserError

_BASH = "complete -o nospace -o default -C {query} smolab"
_SCRIPTS = {
    "install=bash": _BASH,
    "uninstall=bash": "complete -r smolab",
    "install=zsh": f"autoload -Uz bashcompinit && bashcompinit\n{_BASH}",
    "uninstall=zsh": "compdef -d smolab",
    "install=fish": "complete -c smolab -a {fish_query}",
    "uninstall=fish": "complete -e -c smolab",
}


def complete(words: list[str]) -> int:
    """Print a shell's install script, or the completions of the line in COMP_LINE."""
    action, _, shell = "".join(words[:1]).partition("=")
    if f"{action}={shell}" in _SCRIPTS:
        query = shlex.join([str(Path(sys.argv[0]).absolute()), "-sc", f"query={shell}"])
        query += " 2>/dev/null"
        fish_query = shlex.quote(f"(COMP_LINE=(commandline -cp) {query})")
        print(_SCRIPTS[words[0]].format(query=shlex.quote(query), fish_query=fish_query))
    elif action == "query":
        line = os.environ.get("COMP_LINE", "")
        line = line[: int(os.environ.get("COMP_POINT") or len(line))]
        typed = [*line.split()[1:], *([""] if line.endswith(" ") else [])] or [""]
        # Bash breaks words at =, and names the part that it will replace.
        kept = len(typed[-1]) - len(words[2]) if shell == "bash" and len(words) > 2 else 0
        for choice in choices(typed[:-1], typed[-1]):
            is_whole = shell == "bash" and not choice.endswith(("=", "."))
            print(choice[kept:], end=" \n" if is_whole else "\n")
    else:
        raise UserError(f"--shell-completion takes one of {', '.join(_SCRIPTS)}.")
    return 0


def choices(before: list[str], word: str) -> list[str]:
    """Return the words that may follow those `before`, and start with `word`."""
    return sorted({each for each in _candidates(before, word) if each.startswith(word)})


def _candidates(before: list[str], word: str) -> list[str]:
    if not before:
        return [*COMMANDS, "--help", "--version"] if word else [*COMMANDS]
    if before[0] not in COMMANDS:
        return []
    parser = argparse.ArgumentParser()
    COMMANDS[before[0]][1](parser)
    flags = {flag: action for action in parser._actions for flag in action.option_strings}
    if word.startswith("-"):
        return list(flags)
    if before[-1] in flags and flags[before[-1]].nargs != 0:
        return list(flags[before[-1]].choices or ())  # With none, the shell offers files.
    positional = [action.dest for action in parser._actions if not action.option_strings]
    if "overrides" not in positional or ("file" in positional and len(before) == 1):
        return []
    folders = [
        Path(each).expanduser()
        for last, each in pairwise(part for each in before for part in each.split("=", 1))
        if last in flags and flags[last].dest == "config_dir"
    ]
    from smolab.pipeline.cli.keys import suggestions  # It imports every learner and method.

    with suppress(UserError):
        return suggestions(word, before, folders[-1] if folders else None)
    return []
