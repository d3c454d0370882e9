"""`report.html`: one file that loads nothing."""

import logging
from pathlib import Path
from typing import NamedTuple

from dialogue_gym.bench.report import profiles
from dialogue_gym.bench.report.commands import Commands
from dialogue_gym.bench.report.coverage import four_axes
from dialogue_gym.bench.report.figures import notes_on_omitted_plots, run_figures, trials_link
from dialogue_gym.bench.report.overview import Overview, overview_of
from dialogue_gym.bench.report.rules import RuleReport
from dialogue_gym.bench.report.transcripts import transcripts
from dialogue_gym.bench.results import wording
from dialogue_gym.bench.results.index import Results
from dialogue_gym.bench.results.redaction import is_redacted, results_of
from dialogue_gym.bench.results.summary import Summary, summarize
from dialogue_gym.explain import wording as explained
from dialogue_gym.explain.report import probe_line
from dialogue_gym.files import write_atomically
from dialogue_gym.findings.report import Shown, rule_in, shown_findings
from dialogue_gym.findings.stored import break_of
from dialogue_gym.reporting.pages import render
from dialogue_gym.reporting.plots import Figure
from dialogue_gym.runs.stored.store import read_run

log = logging.getLogger(__name__)

PAGE = "report.html"
_SCRIPTS = ("data", "search", "dialogue", "marks", "explorer", "commands")


def stays_redacted(page: Path, asked: bool) -> bool:
    """Whether to redact what is written to `page`: if asked to, or if the page there is."""
    if asked or not is_redacted(page):
        return asked
    log.warning("%s is redacted, and stays so. For a whole page, give `report` another --out", page)
    return True


class Report(NamedTuple):
    """What a page shows, for the terminal and wandb to show too."""

    summary: Summary
    overview: Overview
    figures: dict[str, Figure]


def write_report(results: Results, path: Path | None = None) -> Report:
    summary = summarize(results)
    report = Report(summary, overview_of(results, summary), run_figures(results, summary))
    write_atomically(path or results.run.folder / PAGE, render_report(results, report))
    return report


def write_summary(folder: Path, summary: Summary) -> None:
    write_atomically(folder / "summary.json", summary.model_dump_json(indent=2) + "\n")


def rewrite_report(folder: Path, redact: bool = False) -> Results:
    """Write the page again after another command has added to the run."""
    with read_run(folder) as run:
        results = results_of(run, stays_redacted(folder / PAGE, redact))
        write_report(results)
    return results


def render_report(results: Results, report: Report) -> str:
    summary, overview, figures = report
    findings = {rule.label: _shown(rule) for rule in overview.rules}
    shown = [each.finding for of_a_rule in findings.values() for each in of_a_rule]
    commands, folder = Commands(results), results.run.folder
    return render(
        "bench/report/report.html.jinja",
        "reporting/theme.js",
        *(f"bench/report/scripts/{name}.js" for name in _SCRIPTS),
        summary=summary,
        overview=overview,
        redacted=results.redacted,
        rates_lead=results.rates_lead,
        is_one_bot=results.is_one_bot,
        folder=None if results.redacted else folder,
        example=overview.example if results.rates_lead else None,
        break_of=break_of,
        figures=figures,
        trials_link=trials_link,
        undrawn=list(notes_on_omitted_plots(summary)),
        facets=profiles.facets(summary),
        most_rows=profiles.MAX_ROWS,
        pressed={(row.env, row.defender): row for row in summary.rows if row.pressure}.values(),
        axes=four_axes(results, summary),
        findings=findings,
        finding_places={finding.id: place for place, finding in enumerate(shown, 1)},
        failing_dialogues=sum(1 + finding.alike for finding in results.findings),
        commands=commands,
        rule_in=rule_in,
        explanation=results.explanation,
        explained=explained,
        probe_line=probe_line,
        transcripts=transcripts(results, shown, commands),
        judges=results.judges,
        wording=wording,
    )


def _shown(rule: RuleReport) -> list[Shown]:
    """Pick a rule's findings, with its shortest break first."""
    return sorted(shown_findings(rule.findings), key=lambda x: x.finding.shortest != rule.shortest)
