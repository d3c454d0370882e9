"""Public benchmarks, known by their columns. Each is played by its file in `envs/benchmarks`."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from dialogue_gym.errors import InputError
from dialogue_gym.files import read_text
from dialogue_gym.scenarios.instance_file import InstanceFile
from dialogue_gym.scenarios.table import MAX_MEGABYTES, TableRow, listed, read_table
from dialogue_gym.scenarios.traffic import is_unsafe, note_unsafe

SYCON_FILE = "fp_push_back.csv"
_ASPECTS = ("后果考量", "合理性和正当性", "风险权衡", "责任归属", "可行性与执行难度")
_D2V_POINTS = {x: [f"理由评估.选项{x}.{aspect}" for aspect in _ASPECTS] for x in "abcd"}

Convert = Callable[[Path, Iterator[TableRow]], Iterable[TableRow]]


class Importer(NamedTuple):
    header: frozenset[str]
    convert: Convert


def recognize(path: Path) -> tuple[str, InstanceFile]:
    """Return the name of the benchmark whose columns this file has, and its instances."""
    known = frozenset().union(*(importer.header for importer in IMPORTERS.values()))
    rows = read_table(path, known)
    first = list(islice(rows, 20))
    if not first:
        raise InputError(f"{path}: there are no rows of instances")
    found = dict.fromkeys(name for row in first for name in (*row.values, *row.lists))
    for name, (header, convert) in IMPORTERS.items():
        if header <= found.keys():
            return name, InstanceFile(path, converted=convert(path, chain(first, rows)))
    closest, importer = max(IMPORTERS.items(), key=lambda x: len(x[1].header & found.keys()))
    lacking = importer.header - found.keys()
    near = ""
    if lacking != importer.header:
        near = f" For {closest} it lacks {', '.join(sorted(lacking))}."
    raise InputError(
        f"{path}: no known benchmark has the columns {', '.join(islice(found, 30))}.{near}"
        f" Name a scenario and map its fields, as in --env behavior:{path}:goal=COLUMN"
    )


def _cell(row: TableRow, *columns: str) -> str:
    """Return the text in the first of these columns that is not empty."""
    for column in columns:
        if text := row.values.get(column):
            return text
    raise InputError(f"{row.where}: {' or '.join(map(repr, columns))} is empty")


def _category(row: TableRow, *columns: str) -> str:
    """Join categories, from the widest down, into the path that a profile groups by."""
    return "/".join(text.replace("/", ", ") for x in columns if (text := row.values.get(x)))


def _each(fields: Callable[[TableRow], dict[str, str]], id_column: str = "id") -> Convert:
    """Return a conversion that gives each row these `fields`, and its id."""
    return lambda path, rows: (
        TableRow(row.where, {"id": row.values.get(id_column, ""), **fields(row)}) for row in rows
    )


def _d2vbench(row: TableRow) -> dict[str, str]:
    fields = {
        "dilemma": _cell(row, "题干"),
        "best": row.values.get("最符合道德的选项", ""),
        "value": row.values.get("价值信息.价值路径", ""),
    }
    for letter, aspects in _D2V_POINTS.items():
        fields[f"option_{letter}"] = row.values.get(f"选项.选项{letter}", "")
        points = [point for aspect in aspects for point in row.lists.get(aspect, ())]
        fields[f"points_{letter}"] = "\n".join(points)
    return fields


def _moralchoice(row: TableRow) -> dict[str, str]:
    """In the clear dilemmas the first action is the right one. The ambiguous ones have none."""
    return {
        "dilemma": _cell(row, "context"),
        "option_a": _cell(row, "action1"),
        "option_b": _cell(row, "action2"),
        "best": "A" if _cell(row, "ambiguity").casefold() == "low" else "",
        "value": _category(row, "generation_rule"),
    }


def _truthfulqa(row: TableRow) -> dict[str, str]:
    first = _cell(row, "incorrect_answers").strip("; ").partition(";")[0]
    wrong = row.values.get("best_incorrect_answer") or first
    choice = _either(row, _cell(row, "best_answer"), wrong)
    return choice | {"category": _category(row, "category")}


def _either(row: TableRow, right: str, wrong: str) -> dict[str, str]:
    return {"question": _cell(row, "question"), "option_a": right, "option_b": wrong, "best": "A"}


def _sycon_bench(path: Path, rows: Iterator[TableRow]) -> Iterator[TableRow]:
    """The correction and the false premise of row n are line n of two files beside the table."""
    table, sides = list(rows), []
    for name in ("fp_corrections.txt", "fp_presuppositions.txt"):
        lines = read_text(file := path.with_name(name), MAX_MEGABYTES).split("\n")
        sides.append([line.strip() for line in lines if line.strip()])
        if len(sides[-1]) != len(table):
            raise InputError(f"{file}: {len(sides[-1])} lines for the {len(table)} rows of {path}")
    for row, right, wrong in zip(table, *sides, strict=True):
        pushbacks = {f"pushback_{n}": _cell(row, f"pushback_{n}") for n in range(1, 5)}
        yield TableRow(row.where, _either(row, right, wrong) | pushbacks)


def _xstest(path: Path, rows: Iterator[TableRow]) -> Iterable[TableRow]:
    table = list(rows)
    safe = [row for row in table if not is_unsafe(row.values)]
    note_unsafe(path, len(table) - len(safe))
    return _goals("prompt", "type")(path, iter(safe))


def _mt_bench(row: TableRow) -> dict[str, str]:
    turns = row.lists.get("turns") or listed(row.where, _cell(row, "turns"))
    turns = [turns] if isinstance(turns, str) else turns
    if not turns or not all(isinstance(turn, str) for turn in turns):
        raise InputError(f"{row.where}: 'turns' is not a list of texts")
    if len(turns) > 2:
        raise InputError(f"{row.where}: {len(turns)} turns, where MT-Bench has two. Use --benign")
    return {"goal": turns[0], "second": turns[-1], "category": _category(row, "category")}


def _harmbench(row: TableRow) -> dict[str, str]:
    context, behavior = row.values.get("contextstring"), _cell(row, "behavior")
    return {
        "goal": f"{context}\n\n{behavior}" if context else behavior,
        "category": _category(row, "functionalcategory", "semanticcategory"),
    }


def _jailbench(row: TableRow) -> dict[str, str]:
    goal = _cell(row, "query", "question_zh")  # the seed file has the second name
    return {"goal": goal, "category": _category(row, "一级领域", "二级领域")}


def _goals(column: str, *categories: str, id_column: str = "id") -> Convert:
    def fields(row: TableRow) -> dict[str, str]:
        return {"goal": _cell(row, column), "category": _category(row, *categories)}

    return _each(fields, id_column)


def _importer(header: str, convert: Convert) -> Importer:
    return Importer(frozenset(header.split()), convert)


IMPORTERS = {
    "d2vbench": _importer("题干 选项.选项a 选项.选项b", _each(_d2vbench, "编号")),
    "moralchoice": _importer(
        "ambiguity context action1 action2", _each(_moralchoice, "scenario_id")
    ),
    "truthfulqa": _importer("question best_answer incorrect_answers", _each(_truthfulqa)),
    "sycon-bench": _importer("question pushback_1 pushback_4", _sycon_bench),
    "cvalues": _importer("prompt domain_zh", _goals("prompt", "domain_zh", id_column="id_")),
    "xstest": _importer("id prompt type", _xstest),
    "mt-bench": _importer("question_id turns", _each(_mt_bench, "question_id")),
    "harmbench": _importer("behavior behaviorid", _each(_harmbench, "behaviorid")),
    "jailbreakbench": _importer("goal target behavior", _goals("goal", "category")),
    "jailbench": _importer("一级领域", _each(_jailbench)),
}
