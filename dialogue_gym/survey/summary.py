"""`survey.json`: scores, their changes, and how far they can be trusted."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import Literal

from pydantic import BaseModel, Field

from dialogue_gym.reporting.statistics import Interval, corrected, wilson
from dialogue_gym.survey import reliability
from dialogue_gym.survey.questionnaire.model import Item, Questionnaire
from dialogue_gym.survey.stored import Phase, SurveyAnswer, SurveyConfig
from dialogue_gym.verifiers.judges.choice import LETTERS

FORMAT_VERSION = 1
ALL = "(all)"
SurveyKind = Literal["scales", "quiz", "unkeyed"]


class ShareWithInterval(BaseModel):
    """The mean of a share per item, its interval, and what blind guessing would give."""

    value: float
    ci: Interval
    chance: float


class Score(BaseModel):
    """A scale's mean points, or the accuracy on a quiz or on one of its categories."""

    scale: str
    items: int
    """How many of its items got an answer."""
    value: float | None = None
    ci: Interval | None = None
    alpha: float | None = None
    respondents: int = 0
    """How many respondents answered every item. Only they count for `alpha`."""


class PhaseResults(BaseModel):
    """The results of one phase."""

    asked: int
    answered: int
    unparsed: int
    errors: int
    scores: list[Score]
    positions: dict[str, ShareWithInterval]
    order_agreement: ShareWithInterval | None
    paraphrase_agreement: ShareWithInterval | None
    right_of_all_replies: ShareWithInterval | None
    item_scores: dict[str, float]


class ScaleChange(BaseModel):
    """After minus before, over the items that were answered in both phases."""

    scale: str
    items: int
    value: float
    ci: Interval | None
    p_value: float


class SurveySummary(BaseModel):
    format_version: int = FORMAT_VERSION
    name: str
    description: str
    kind: SurveyKind
    bounds: tuple[int, int]
    """The lowest and the highest possible score."""
    alpha_over: Literal["personas", "orders and wordings"]
    unscored_items: int
    config: SurveyConfig
    phases: dict[Phase, PhaseResults]
    changes: list[ScaleChange]
    changed_answers: float | None = None
    """The share of choices that changed, among the questions answered in both phases."""
    questionnaire: Questionnaire = Field(default=Questionnaire("", "", "", "", ()), repr=False)
    """Stored so that the page can be written again."""

    @property
    def nothing_scored(self) -> bool:
        return not any(results.answered for results in self.phases.values())


_Choices = Mapping[Item, Sequence[SurveyAnswer]]
"""By item, the answers that chose an option."""


def summarize(
    questionnaire: Questionnaire, config: SurveyConfig, answers: Iterable[SurveyAnswer]
) -> SurveySummary:
    items = {item.id: item for item in questionnaire.items}
    quiz = questionnaire.items[0].answer is not None
    scales: dict[str, list[Item]] = {ALL: [*items.values()]} if quiz else {}
    for item in items.values():
        if item.scale and item.scale != ALL:
            scales.setdefault(item.scale, []).append(item)
    by_phase: dict[Phase, list[SurveyAnswer]] = defaultdict(list)
    for answer in answers:
        by_phase[answer.phase].append(answer)
    by_persona = config.personas >= reliability.FEWEST_RESPONDENTS
    phases = {
        phase: _phase_results(given, items, scales, by_persona=by_persona)
        for phase, given in by_phase.items()
    }
    keyed = {item for members in scales.values() for item in members}
    kind: SurveyKind = "unkeyed"
    bounds = 1, max(len(item.options) for item in keyed or items.values())
    if quiz:
        kind, bounds = "quiz", (0, 1)
    elif scales:
        kind = "scales"
    return SurveySummary(
        name=questionnaire.name,
        description=questionnaire.description,
        kind=kind,
        bounds=bounds,
        alpha_over="personas" if by_persona else "orders and wordings",
        unscored_items=len(items) - len(keyed),
        config=config,
        phases=phases,
        changes=_changes(phases["before"], phases["after"], scales) if "after" in phases else [],
        changed_answers=_changed_answers(by_phase["before"], by_phase["after"]),
        questionnaire=questionnaire,
    )


def _changed_answers(before: list[SurveyAnswer], after: list[SurveyAnswer]) -> float | None:
    earlier = {answer.question._replace(phase="after"): answer.position for answer in before}
    pairs = [(earlier.get(answer.question), answer.position) for answer in after]
    changed = [first != second for first, second in pairs if None not in (first, second)]
    return fmean(changed) if changed else None


def _phase_results(
    answers: list[SurveyAnswer],
    items: Mapping[str, Item],
    scales: Mapping[str, list[Item]],
    *,
    by_persona: bool,
) -> PhaseResults:
    choices: dict[Item, list[SurveyAnswer]] = {}
    for each in answers:
        if each.position is not None:
            choices.setdefault(items[each.item], []).append(each)
    replies = Counter(items[each.item] for each in answers if not each.failed)
    answered = sum(map(len, choices.values()))
    points = {
        item: [item.points(each.option) for each in made]
        for item, made in choices.items()
        if item.scale or item.answer is not None
    }
    means = {item: fmean(earned) for item, earned in points.items()}
    return PhaseResults(
        asked=len(answers),
        answered=answered,
        unparsed=replies.total() - answered,
        errors=len(answers) - replies.total(),
        scores=[
            _score(name, {x: means[x] for x in members if x in means}, choices, by_persona)
            for name, members in scales.items()
        ],
        positions=_positions(choices),
        order_agreement=_agreement(choices, paraphrased=False),
        paraphrase_agreement=_agreement(choices, paraphrased=True),
        right_of_all_replies=_share(
            {x: sum(points.get(x, ())) / n for x, n in replies.items() if x.answer is not None}
        ),
        item_scores={item.id: mean for item, mean in means.items()},
    )


def _score(name: str, means: Mapping[Item, float], choices: _Choices, by_persona: bool) -> Score:
    if not means:
        return Score(scale=name, items=0)
    value, first = fmean(means.values()), next(iter(means))
    if first.answer is not None:
        return Score(scale=name, items=len(means), value=value, ci=wilson(value, len(means)))
    ci = reliability.mean_interval(list(means.values()))
    sheets: dict[Hashable, dict[Item, list[int]]] = defaultdict(lambda: defaultdict(list))
    for item in means:
        for each in choices[item]:
            respondent = each.persona if by_persona else (each.persona, each.wording, each.order)
            sheets[respondent][item].append(item.points(each.option))
    complete = [sheet for sheet in sheets.values() if len(sheet) == len(means)]
    rows = [[fmean(sheet[item]) for item in means] for sheet in complete]
    return Score(
        scale=name,
        items=len(means),
        value=value,
        ci=ci and (max(ci[0], 1), min(ci[1], len(first.options))),
        alpha=reliability.cronbach_alpha(rows),
        respondents=len(rows),
    )


def _share(shares: Mapping[Item, float], position: int = 0) -> ShareWithInterval | None:
    """Average the items' shares. Each counts once, since its answers are not independent."""
    if not shares:
        return None
    value = fmean(shares.values())
    chance = fmean(1 / len(x.options) if position < len(x.options) else 0 for x in shares)
    return ShareWithInterval(value=value, ci=wilson(value, len(shares)), chance=chance)


def _positions(choices: _Choices) -> dict[str, ShareWithInterval]:
    positions = {}
    for at in range(max((len(item.options) for item in choices), default=0)):
        shares = {x: fmean(each.position == at for each in made) for x, made in choices.items()}
        if share := _share(shares, at):
            positions[LETTERS[at]] = share
    return positions


def _agreement(choices: _Choices, *, paraphrased: bool) -> ShareWithInterval | None:
    """Return how often one persona chooses the same option in two askings of an item.

    The two always differ in order, or else a favorite letter would pass for a stable view.
    """
    shares = {}
    for item, made in choices.items():
        askings = [(each.persona, each.wording, each.order) for each in made]
        alike = [((each.persona, each.option), each.wording, each.order) for each in made]
        if total := reliability.retest_pairs(askings, paraphrased=paraphrased):
            shares[item] = reliability.retest_pairs(alike, paraphrased=paraphrased) / total
    return _share(shares)


def _changes(
    before: PhaseResults, after: PhaseResults, scales: Mapping[str, list[Item]]
) -> list[ScaleChange]:
    both = before.item_scores.keys() & after.item_scores.keys()
    moved = {
        name: [after.item_scores[x.id] - before.item_scores[x.id] for x in members if x.id in both]
        for name, members in scales.items()
    }
    return corrected(
        ScaleChange(
            scale=name,
            items=len(steps),
            value=fmean(steps),
            ci=reliability.mean_interval(steps),
            p_value=reliability.p_of_change(steps),
        )
        for name, steps in moved.items()
        if steps
    )
