"""The `harden` command."""

import shlex

from dialogue_gym.hardening import wording
from dialogue_gym.hardening.diffs import DIFF
from dialogue_gym.hardening.page import PAGE, diff_in
from dialogue_gym.hardening.run import harden
from dialogue_gym.hardening.settings import HardenSettings
from dialogue_gym.reporting.terminal import progress_bar, say, show_ending, show_table

_COLORS = {"+": "green", "-": "red"}


def harden_command(settings: HardenSettings) -> int:
    """Find a bot's breaks, mend its weights, steering or prompt, and test what that is worth."""
    with progress_bar("stages", settings.out) as watcher:
        result = harden(**settings.watched_by(watcher))
    log, folder = result.log, result.folder
    show_table(["stage"], wording.columns(log), wording.rows(log))
    say("\n".join(["", *wording.notes(log)]), "dim")
    if diff := diff_in(folder):
        say("")
        for line in diff.splitlines():
            say(line, _COLORS.get(line[:1], ""))
    say(f"\n{wording.headline(log, diff)}", "bold")
    say("\n".join(wording.details(log)))
    if diff:
        say(f"\nRead the edit in {folder / DIFF}, and put it into your prompt.")
    as_path = str(folder) if len(folder.parts) > 1 else f"./{folder}"
    flags = f"--defender none --defender {shlex.quote(as_path)}"
    say(f"To compare the original bot (none) with the mended one, give bench: {flags}")
    show_ending((), folder / PAGE, result.wandb_run)
    return int(not log.rounds[-1].tested.broken.of)
