"""The `survey` command."""

from dialogue_gym.reporting.terminal import progress_bar, say, show_ending, show_further_table
from dialogue_gym.survey import wording
from dialogue_gym.survey.run import SurveySettings, survey


def survey_command(settings: SurveySettings) -> int:
    """Put a questionnaire or a multiple-choice quiz to a target, before and after a dialogue."""
    with progress_bar("questions", settings.out) as watcher:
        result = survey(**settings.watched_by(watcher))
    summary = result.summary
    say(f"\n{wording.headline(summary)}", "bold")
    if summary.description:
        say(summary.description)
    for header, rows in (wording.scores(summary), wording.checks(summary)):
        show_further_table(header[:1], header[1:], rows)
    say("")
    show_ending(result.caveats, result.page)
    return int(summary.nothing_scored)
