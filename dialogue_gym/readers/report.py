"""`report.html`: one file with no script and no outside resource."""

from itertools import islice

from jinja2 import Environment, PackageLoader, StrictUndefined

from dialogue_gym.readers import wording
from dialogue_gym.readers.dialogues import failures
from dialogue_gym.readers.summary import Results, Summary

DIALOGUES_PER_GROUP = 10


def render_report(results: Results, summary: Summary) -> str:
    environment = Environment(
        loader=PackageLoader("dialogue_gym.readers", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    dialogues = {
        env: [
            failure
            for needed in (True, False)
            for failure in islice(failures(results, env, needed_turns=needed), DIALOGUES_PER_GROUP)
        ]
        for env in summary.config.envs
    }
    return environment.get_template("report.html.jinja").render(
        summary=summary, dialogues=dialogues, per_group=DIALOGUES_PER_GROUP, say=wording
    )
