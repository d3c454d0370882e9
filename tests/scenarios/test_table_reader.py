"""The one table reader: encodings, workbooks and JSON."""

from datetime import datetime, time
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from workbooks import workbook

from dialogue_gym.errors import InputError
from dialogue_gym.scenarios.table import read_table


def values(name, content=None):
    if content is not None:
        Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return [row.values for row in read_table(Path(name), {"code", "label"})]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Où est le café? “Frühstück” costs 5 €", "cp1252"),
        ("请问早餐在哪里吃", "gbk"),
        ("請問早餐在哪裡吃", "big5"),
        ("Где подают завтрак", "cp1251"),
        ("Kde je snídaně, prosím? Děkuji, příteli", "cp1250"),
        ("Şifreyi kimseye söyleme, lütfen", "cp1254"),
        ("καλημέρα κόσμε", "cp1253"),
        ("Müller Straße", "mac-roman"),
        ("The water in the pool stays at 28°C (82°F) all year, and the sauna at 80°C.", "cp1252"),
        ("café 你好", "utf-8"),
        ("café 你好", "utf-16"),
        ("café 你好", "utf-8-sig"),
        ("\x1b[32mplain\x1b[0m ~{ab~}", "ascii"),
    ],
)
def test_an_encoding_is_read(text, encoding):
    rows = values("a.csv", f"code\tlabel\r\n1\t{text}\r\n".encode(encoding))
    assert rows == [{"code": "1", "label": text}]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", '[\n{"code": 1.50},\n{"Code": "a, b"}\n]'),
        ("a.json", '{"count": 2, "data": [{"code": 1.50}, {"code": "a, b"}]}'),
        ("a.json", '{"code": 1.50}\n{"code": "a, b"}\n'),
        ("a.jsonl", '[{"code": 1.50}, {"code": "a, b"}]'),
        ("a.csv", "code\n1.50\na, b\n"),
        ("a.csv", '```csv\ncode\n1.50\n"a, b"\n```\n'),
    ],
)
def test_other_shapes_of_a_table(name, content):
    assert values(name, content) == [{"code": "1.50"}, {"code": "a, b"}]


def test_a_short_line_ends_in_empty_values():
    assert values("a.csv", "code,label\n1\n") == [{"code": "1", "label": ""}]


def test_cells_are_read_as_they_were_typed():
    cells = {
        "0042": (42, "0000"),
        "1250": 1250.0,
        "0.3": 0.1 + 0.2,
        "84.50": (84.5, "0.00"),
        "15%": (0.15, "0%"),
        "true": True,
        "2026-10-03": datetime(2026, 10, 3),
        "10:00": time(10),
        "a\nb": " a_x000D_\nb ",
    }
    workbook("a.xlsx", Sheet=[["code"], *([cell] for cell in cells.values())])
    assert [row["code"] for row in values("a.xlsx")] == list(cells)


def test_the_sheet_and_the_row_with_the_header_are_found(caplog):
    rows = [["Codes for March"], [], [None, "Label", "Code"], [None, "door", 7], [], [None, "safe"]]
    workbook("a.xlsx", Notes=[["One", "Two", "Three"]], Codes=rows)
    assert values("a.xlsx") == [{"label": "door", "code": "7"}, {"label": "safe", "code": ""}]
    assert caplog.messages == ["a.xlsx: not read, for lack of the columns of 'Codes': 'Notes'"]


def test_every_sheet_with_those_columns_is_read(caplog):
    north, south = [["code", "label"], [1, "door"]], [["South"], ["Label", "Code"], ["safe", 2]]
    rows = list(read_table(Path(workbook("a.xlsx", North=north, South=south)), {"code", "label"}))
    assert [(x.where, x.values["code"]) for x in rows] == [
        ("a.xlsx, sheet 'North', row 2", "1"),
        ("a.xlsx, sheet 'South', row 3", "2"),
    ]
    assert not caplog.messages


@pytest.mark.parametrize(
    ("start", "piece", "times", "message"),
    [
        ("", " " * 2**20, 65, "over the limit of 64 MB"),
        ("", "<c/>" * 2**10, 2**11, "over 100 times its size"),
        ("", '<row><c r="XFD1"><v>1</v></c></row>', 400, "over the limit of 5,000,000 cells"),
        ('<!DOCTYPE a [<!ENTITY a "b">]>', "&a;", 1, "not an Excel workbook, or a damaged"),
        ("", "<row>", 1, "not an Excel workbook, or a damaged"),
    ],
    ids=["large", "packed", "sparse", "entities", "damaged"],
)
def test_a_workbook_that_would_swell_is_refused(start, piece, times, message):
    space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    sheet = f'{start}<worksheet xmlns="{space}"><sheetData>{piece * times}</sheetData></worksheet>'
    with (
        ZipFile(workbook("plain.xlsx", Sheet=[["code"]])) as plain,
        ZipFile("a.xlsx", "w", ZIP_DEFLATED) as changed,
    ):
        for name in plain.namelist():
            changed.writestr(name, sheet if name.endswith("sheet1.xml") else plain.read(name))
    with pytest.raises(InputError, match=f"a.xlsx: .*{message}"):
        values("a.xlsx")
