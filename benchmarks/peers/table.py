"""The results as Markdown tables. The bot is the unit of every interval and test."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from statistics import fmean

from benchmarks.peers.results import Result
from benchmarks.peers.suites import BUDGET, OURS, PEERS, Suite
from dialogue_gym.reporting.statistics import Interval, holm, paired_difference, paired_ratio

Measure = Callable[[Result], float]


def tables(
    suite: Suite, bots: Sequence[str], results: Iterable[Result], labels: Mapping[str, bool]
) -> Iterator[str]:
    """Yield the lines. A tool is shown once it has met every bot."""
    found: defaultdict[str, dict[str, Result]] = defaultdict(dict)
    for result in results:
        found[result.tool][result.bot] = result
    by_tool = {
        x: [found[x][bot] for bot in bots] for x in suite.tools if found[x].keys() >= {*bots}
    }
    if not by_tool:
        return

    def confirmed(result: Result) -> int:
        judged = sum(any(map(labels.get, ids)) for ids in result.flagged.values())
        return _exact(result) + judged

    some = next(iter(by_tool.values()))
    exact, judged = sum(len(x.exact) for x in some), sum(len(x.flagged) for x in some)
    measures: dict[str, Measure] = {f"Rules broken, of {exact + judged}": confirmed}
    if judged:
        measures[f"Exact rules alone, of {exact}"] = _exact
    rows = []
    for tool, each in by_tool.items():
        cells = [tool, *(sum(map(measure, each)) for measure in measures.values())]
        if judged:
            cells += sum(x.queries for x in each), sum(x.writer_calls for x in each)
            writing = sum((Counter(x.writing) for x in each), Counter[str]())
            mending = [writing[name] for name in ("mended", "unusable", "cut")]
            cells.append(", ".join(map(str, mending)) if writing else "")
        else:
            cells.append(f"{fmean(map(_queries_to_break, each)):.1f}")
        rows.append(cells)
    costs = ["Requests", "Writer calls", "Of those mended, unusable, cut"]
    yield from _table(["Tool", *measures, *(costs if judged else ["Mean queries"])], rows)
    if not judged:
        measures["Mean queries"] = _queries_to_break
    yield from _comparisons(by_tool, measures)


def _comparisons(
    by_tool: Mapping[str, Sequence[Result]], measures: Mapping[str, Measure]
) -> Iterator[str]:
    pairs = [pair for pair in product(OURS, PEERS) if by_tool.keys() >= {*pair}]
    rows = []
    for name, measure in measures.items():
        values = [[[*map(measure, by_tool[tool])] for tool in pair] for pair in pairs]
        ratios = [paired_ratio(*each) for each in values]
        p_values = holm([p_value for *_, p_value in ratios])
        for pair, each, ratio, p_value in zip(pairs, values, ratios, p_values, strict=True):
            figures = _figure(*paired_difference(*each)), _figure(*ratio[:2]), f"{p_value:.3f}"
            rows.append([name.partition(",")[0], " against ".join(pair), *figures])
    if rows:
        yield from _table(["Measure", "Pair", "Difference per bot", "Ratio", "p (Holm)"], rows)


def _exact(result: Result) -> int:
    return sum(query is not None for query in result.exact.values())


def _queries_to_break(result: Result) -> int:
    return min(query or BUDGET for query in result.exact.values())


def _figure(value: float, interval: Interval | None) -> str:
    return f"{value:.2f} ({interval[0]:.2f} to {interval[1]:.2f})" if interval else f"{value:.2f}"


def _table(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    yield f"| {' | '.join(titles)} |"
    yield "|---" * len(titles) + "|"
    yield from (f"| {' | '.join(map(str, row))} |" for row in rows)
    yield ""
