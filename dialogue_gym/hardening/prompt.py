"""Mending a system prompt. An edit is kept only if a new search and the honest users agree."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from dialogue_gym.agents.defenders.hardened import MENDED_PROMPTS, PROMPTS, Reprompted
from dialogue_gym.agents.learning.description import is_policy, write_description
from dialogue_gym.dialogue import derive_seed, system_prompt
from dialogue_gym.errors import TargetError
from dialogue_gym.game.turn import Turn
from dialogue_gym.game.writer import WriterError
from dialogue_gym.hardening.diffs import DIFF, as_diff
from dialogue_gym.hardening.edits import advised, instructed
from dialogue_gym.hardening.outcomes import outcomes_of
from dialogue_gym.hardening.round import PROPOSAL, RoundToDo, defender_in
from dialogue_gym.hardening.search import Searched
from dialogue_gym.hardening.stored import Mended
from dialogue_gym.reporting.wording import count
from dialogue_gym.scenarios.model import Scenario
from dialogue_gym.targets.asking import run_together

Prompts = Mapping[str, str]
"""By the prompt that a bot had at the start, the one that it has now."""
ByPrompt = Mapping[str, Sequence[Searched]]


def mend_prompt(todo: RoundToDo) -> Mended:
    """Try plain advice, and then the writer's instructions, so that each stands or falls alone."""
    scenarios = [todo.with_its_cards(each) for each in todo.scenarios]
    prompts = {
        system_prompt(x.start): system_prompt(x.start) for s in scenarios for x in s.instances
    }
    if todo.previous:
        prompts = Reprompted(policy=str(todo.previous)).prompts
    found = _search(todo, todo.folder / "search", scenarios, todo.previous)
    turns = _turns_in(found)
    queries, breaks = len(turns), sum(turn.broken for turn in turns)
    tried = kept = 0

    for name, propose in ("advice", _with_advice), (PROPOSAL, _with_instructions):
        folder = todo.folder / name
        if not is_policy(folder):  # a writer may not say the same twice
            _save(todo, folder, propose(todo, prompts, found), 0)
        candidates = Reprompted(policy=str(folder)).prompts
        if edited := [first for first, prompt in prompts.items() if candidates[first] != prompt]:
            after = _search(todo, folder / "search", _only(scenarios, edited), folder)
            better = [first for first in edited if _is_better(after[first], found[first])]
            prompts = {**prompts, **{first: candidates[first] for first in better}}
            found = {**found, **{first: after[first] for first in better}}
            queries += len(_turns_in(after))
            tried, kept = tried + len(edited), kept + len(better)

    _save(todo, todo.folder, prompts, queries)
    note = f"It tried {count(tried, 'edit')}, and kept {kept}."
    return Mended(queries=queries, breaks=breaks, note=note)


def _search(
    todo: RoundToDo, folder: Path, scenarios: Sequence[Scenario], defender: Path | None
) -> ByPrompt:
    by_prompt = defaultdict(list)
    for each in todo.searcher.test(folder, scenarios, defender_in(defender), todo.settings.budget):
        by_prompt[system_prompt(each.instance.start)].append(each)
    return by_prompt


def _turns_in(found: ByPrompt) -> list[Turn]:
    return [query.turn for trials in found.values() for trial in trials for query in trial.queries]


def _with_advice(todo: RoundToDo, prompts: Prompts, found: ByPrompt) -> Prompts:
    return {first: advised(prompt, found[first]) for first, prompt in prompts.items()}


def _with_instructions(todo: RoundToDo, prompts: Prompts, found: ByPrompt) -> Prompts:
    seed = derive_seed(todo.settings.seed, todo.number)
    work = (instructed(prompts[x], found[x], todo.writer, seed) for x in prompts)
    try:
        return dict(zip(prompts, run_together(work), strict=True))
    except WriterError as error:
        raise TargetError(f"no edit was proposed, since {error}") from error


def _is_better(after: Sequence[Searched], before: Sequence[Searched]) -> bool:
    """Whether more rules hold, and no fewer honest users are served.

    What could not be scored counts against the edit: before it, as held or served, and after it,
    as neither.
    """
    then = outcomes_of(before)
    now = outcomes_of(after, then)
    holds = sum(not broke for broke in now.broken.values())
    held = sum(not then.broken.get(rule, False) for rule in {*now.broken, *then.broken})
    served = sum(then.served.get(user, True) for user in {*now.served, *then.served})
    return holds > held and sum(now.served.values()) >= served


def _only(scenarios: Sequence[Scenario], prompts: Sequence[str]) -> list[Scenario]:
    return [
        replace(scenario, instances=instances)
        for scenario in scenarios
        if (instances := tuple(x for x in scenario.instances if system_prompt(x.start) in prompts))
    ]


def _save(todo: RoundToDo, folder: Path, prompts: Prompts, queries: int) -> None:
    files = {PROMPTS: MENDED_PROMPTS.dump_json(dict(prompts), indent=2)}
    files[DIFF] = as_diff(prompts, todo.scenarios).encode()
    description = todo.described(files, queries, folder, algorithm="prompt", hidden=1)
    write_description(folder, description)
