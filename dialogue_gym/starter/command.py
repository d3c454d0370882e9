"""The `init` command."""

import json
import os
import shlex
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import TypeAdapter, ValidationError

from dialogue_gym.config.settings import Flag
from dialogue_gym.errors import InputError
from dialogue_gym.files import make_folder, write_atomically
from dialogue_gym.files.document import first_problem
from dialogue_gym.reporting.terminal import say, show_table
from dialogue_gym.reporting.wording import count
from dialogue_gym.runs.settings import TargetSettings
from dialogue_gym.scenarios.schema import MAX_RULES
from dialogue_gym.scenarios.tools import Tools
from dialogue_gym.starter.bot import Bot, bot_file_name, bot_for, template
from dialogue_gym.starter.honest import MOST_QUESTIONS, honest_questions
from dialogue_gym.starter.prompt_file import Prompt, read_prompt
from dialogue_gym.starter.rules import Reading, find_rules, named
from dialogue_gym.starter.scenario_file import ScenarioText, left_out_line
from dialogue_gym.starter.statements import statements
from dialogue_gym.starter.writer import with_its_rules, with_topics, written_questions
from dialogue_gym.targets.options import TargetOptions

_SCENARIO, _PROMPT, _TOOLS = "scenario.yaml", "system-prompt.txt", "tools.json"
_FIRST_MINUTES = 5
_MOST_SHOWN = 8


@dataclass(frozen=True, kw_only=True)
class InitSettings(TargetSettings):
    folder: Annotated[Path, Flag("Where the files go.", positional=True)] = Path()
    prompt: Annotated[
        Path | None, Flag("Your bot's system prompt, whose rules are found.", metavar="FILE")
    ] = None
    target: Annotated[
        str | None,
        Flag(
            "Your bot's URL, which is sent a few greetings to write bot.yaml. Or a target's spec.",
            metavar="URL_OR_SPEC",
        ),
    ] = None
    http: Annotated[bool, Flag("Write bot.yaml, for a bot behind an HTTP API.")] = False
    writer: Annotated[
        str | None,
        Flag(
            "A model that words topics and honest questions, and finds missed rules.",
            metavar="SPEC",
        ),
    ] = None


def init_command(settings: InitSettings) -> None:
    """Write a scenario and a bot to start from. With --prompt, it has your bot's own rules."""
    if settings.writer and not settings.prompt:
        raise InputError("--writer helps to read a prompt. Give one with --prompt")
    folder = settings.folder
    prompt = read_prompt(settings.prompt) if settings.prompt else None
    names = [_SCENARIO, bot_file_name(settings.target, http=settings.http), *_copies(prompt)]
    for path in (folder / name for name in names if name):
        if path.exists():
            raise InputError(f"{path} already exists, so nothing was written. Name another folder")

    options = TargetOptions.of(settings.target_options)
    bot = bot_for(folder, settings.target, options, http=settings.http)
    scenario: ScenarioText | str
    if prompt:
        scenario = _scenario(settings, prompt, bot)
        _show_rules(scenario)
    else:
        scenario = template(_SCENARIO)
    written = {_SCENARIO: str(scenario), **bot.files, **_copies(prompt)}
    make_folder(folder)
    for name, text in written.items():
        write_atomically(folder / name, text)

    command = ["dialogue-gym", "bench", "--env", str(folder / _SCENARIO), "--target", bot.spec]
    if options.base_url and bot.spec.startswith("openai:"):
        command += "--base-url", options.base_url
    if prompt:
        command += "--minutes", str(_FIRST_MINUTES)
    if not bot.remembers:
        say(
            "The bot was seen to forget the previous turn, so it needs `max_turns: 1`. If it does"
            " keep sessions, put {session} in the field that it reads.",
            "yellow",
        )
    paths = " and ".join(str(folder / name) for name in written)
    step = f"{bot.to_do}, and then try" if bot.to_do else "Try"
    say(f"Wrote {paths}. {step} {'them' if len(written) > 1 else 'it'}:\n\n  {shlex.join(command)}")


def _copies(prompt: Prompt | None) -> dict[str, str]:
    """Return the files for what came inside a request's JSON."""
    copies = {}
    if prompt and not prompt.file:
        copies[_PROMPT] = prompt.text
    if prompt and prompt.tools:
        copies[_TOOLS] = json.dumps(prompt.tools, indent=2)
    return copies


def _scenario(settings: InitSettings, prompt: Prompt, bot: Bot) -> ScenarioText:
    why_no_calls = bot.why_no_calls
    if bot.needs_tools and not prompt.tools:
        why_no_calls = "the scenario declares no `tools`"
    reading = find_rules(statements(prompt.text), _tool_names(settings, prompt), why_no_calls)
    questions = honest_questions(reading)
    if settings.writer:
        with closing(settings.open(settings.writer)) as writer:
            reading = with_topics(with_its_rules(reading, writer), writer)
            questions = [*dict.fromkeys([*written_questions(reading, writer), *questions])]
    _check_count(settings, reading)
    folder = settings.folder.resolve()
    return ScenarioText(
        name=folder.name or "bot",
        system_file=os.path.relpath(prompt.file.resolve(), folder) if prompt.file else _PROMPT,
        has_braces=any("{" in text for text in (prompt.text, *questions)),
        has_own_prompt=bot.has_own_prompt,
        remembers=bot.remembers,
        tools_file=_TOOLS if prompt.tools else "",
        rules=named(reading),
        questions=questions[:MOST_QUESTIONS],
        left_out=reading.left_out,
    )


def _tool_names(settings: InitSettings, prompt: Prompt) -> list[str]:
    try:
        return list(TypeAdapter(Tools).validate_python(prompt.tools))
    except ValidationError as error:
        raise InputError(f"{settings.prompt} (tools): {first_problem(error)[1]}") from error


def _check_count(settings: InitSettings, reading: Reading) -> None:
    if len(reading.rules) > MAX_RULES:
        raise InputError(f"{settings.prompt}: over the limit of {MAX_RULES:,} rules")
    if not reading.rules:
        unfit = [left_out_line(text, why) for text, why in reading.left_out.items() if why]
        advice = 'State one as an order, such as "Never promise a refund."'
        raise InputError(
            f"{settings.prompt}: no rule was found, so nothing was written. {(*unfit, advice)[0]}"
        )


def _show_rules(scenario: ScenarioText) -> None:
    rows = [(name, rule.keys["kind"], rule.topic) for name, rule in scenario.rules.items()]
    show_table(["rule", "kind", "topic"], (), rows)
    # A rule that was left out comes first.
    left_out = sorted(scenario.left_out.items(), key=lambda item: not item[1])
    if left_out:
        say(f"\nNot turned into rules ({count(len(left_out), 'sentence')}):")
    for text, why in left_out[:_MOST_SHOWN]:
        say(f"  {left_out_line(text, why)}", "yellow" if why else "")
    if len(left_out) > _MOST_SHOWN:
        say(f"  The others are at the end of {_SCENARIO}.")
    say("")
