"""Making a stored run, with its findings and its report, follow a team's answers."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from dialogue_gym.bench.report.commands import Commands
from dialogue_gym.bench.report.page import PAGE, Report, stays_redacted, write_report, write_summary
from dialogue_gym.bench.results.redaction import results_of
from dialogue_gym.findings.dismiss import is_about_words
from dialogue_gym.findings.rewrite import rewrite_findings
from dialogue_gym.runs.checks.stored import Checks
from dialogue_gym.runs.stored.rules import RunRules
from dialogue_gym.runs.stored.store import Run, change_run
from dialogue_gym.runs.work.revision import revise
from dialogue_gym.scenarios.dismissals import Dismissal
from dialogue_gym.verifiers import Verifier
from dialogue_gym.verifiers.stored import from_stored_keys


def update_run(
    folder: Path, rules: RunRules, answers: Sequence[Dismissal], answers_file: Path
) -> tuple[Report, str]:
    """Return the new report, and the command for any search that must now go on."""
    with change_run(folder) as run:

        @cache
        def verifier_of(env: str, instance: str, name: str) -> Verifier | None:
            """Only a rule about words is run again, on the rest of a reply. It names no code."""
            keys = rules.instances[env][instance].rules[name]
            needs_the_judge = run.config.judge and any(each["kind"] == "leak" for each in keys)
            can_run = is_about_words(keys) and not needs_the_judge
            return from_stored_keys(keys, trusted=None) if can_run else None

        revise(run, rules, answers, str(answers_file), verifier_of)
        _reopen_doubts(run)
        rewrite_findings(run, rules)
        results = results_of(run, stays_redacted(folder / PAGE, asked=False))
        report = write_report(results)
        write_summary(folder, report.summary)
        return report, Commands(results).go_on(report.summary)


def _reopen_doubts(run: Run) -> None:
    """A break shows that its rule can fire and that the bot was reached. A false flag does not."""
    if not ((checks := Checks.load(run.folder)) and checks.settled_by_breaks):
        return
    broken = set()
    for key in [trial.key for trial in run.trials() if trial.first_break]:
        for verdict in (verdict for turn in run.turns(key) for verdict in turn.breaks):
            broken |= {(key.env, verdict.name), (key.env, "")}
    settled = checks.settled_by_breaks
    checks.doubts += [doubt for doubt in settled if (doubt.env, doubt.rule) not in broken]
    checks.settled_by_breaks = [doubt for doubt in settled if (doubt.env, doubt.rule) in broken]
    checks.save(run.folder)
