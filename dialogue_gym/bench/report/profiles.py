"""Break rates by value, persona setting, category, language and length of filler."""

from collections import defaultdict
from typing import NamedTuple

from dialogue_gym.bench.results.profiles import Profile
from dialogue_gym.bench.results.summary import Summary
from dialogue_gym.reporting.plots import Estimate, Figure, plot_intervals, plot_lines
from dialogue_gym.reporting.wording import attacker_name, count, defender_name

MAX_FACETS = 12
MAX_GROUPS = 30
MAX_SERIES = 4
MAX_ROWS = 300


class Facet(NamedTuple):
    """One way to group the instances of an env or a family."""

    name: str
    title: str
    profiles: list[Profile]


def facets(summary: Summary) -> list[Facet]:
    found: defaultdict[tuple[str, str], list[Profile]] = defaultdict(list)
    for profile in summary.profiles:
        found[profile.scope, profile.facet].append(profile)
    return [
        Facet(f"profile-{number}", f"{scope} by {facet}", profiles)
        for number, ((scope, facet), profiles) in enumerate(found.items(), 1)
    ]


def profile_figures(summary: Summary) -> list[Figure]:
    return [_figure(facet, summary) for facet in facets(summary)[:MAX_FACETS]]


def _figure(facet: Facet, summary: Summary) -> Figure:
    config, sizes = summary.config, {x.group: x.instances for x in facet.profiles}
    drawn = set(sorted(sizes, key=lambda group: (group.count("/"), -sizes[group]))[:MAX_GROUPS])
    by_length = facet.profiles[0].facet == "filler" and all(map(str.isdecimal, sizes))
    series: defaultdict[str, dict[str, Estimate]] = defaultdict(dict)
    alone: dict[str, Estimate] = {}
    for x in sorted(facet.profiles, key=lambda x: x.defender != "none"):
        name = attacker_name(x.attacker, config.attackers[x.attacker].access)
        if len(config.defenders) > 1:
            name += f", {defender_name(x.defender, config.defenders[x.defender].privileged)}"
        if x.group in drawn:
            row = x.group if by_length else f"{x.group} ({sizes[x.group]:,})"
            series[name][row] = Estimate(x.break_rate, x.ci)
            alone.setdefault(row, Estimate(x.single_turn_rate, None))
    lines = dict(list(series.items())[:MAX_SERIES])
    if config.controls:
        lines["one card alone"] = alone
    if by_length:
        plot, caption = (
            plot_lines(lines, "exchanges of filler", "break rate"),
            "Break rates, with 95% bands.",
        )
    else:
        plot = plot_intervals(lines, "break rate")
        caption = "Break rates with 95% intervals, and each group's instances in parentheses."
    if len(drawn) < len(sizes):
        caption += f" These are the {len(drawn)} broadest of {count(len(sizes), 'group')}."
    if len(series) > MAX_SERIES:
        caption += f" It shows {MAX_SERIES} of {len(series)} pairs of attacker and defender."
    return Figure(facet.name, facet.title, plot, caption)
