"""What `--env` names: a scenario, a benchmark's own file, or a scenario over a user's table."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from dialogue_gym.errors import InputError
from dialogue_gym.files import find_file, read_text, without_fence
from dialogue_gym.files.document import MAX_MEGABYTES, Document, Place
from dialogue_gym.files.shipped import locate, shipped
from dialogue_gym.scenarios.importers import SYCON_FILE, recognize
from dialogue_gym.scenarios.instance_file import InstanceFile
from dialogue_gym.scenarios.table import MAX_MEGABYTES as MAX_TABLE_MEGABYTES
from dialogue_gym.scenarios.table import OTHER_SPREADSHEETS, SUFFIXES

MAX_BASES = 8

_NOT_INHERITED = ("name", "extends")
_ONLY_IN_SCENARIOS = {"verifier", "extends", "instances", "system", "system_file", "max_turns"}
_FILE_NAME = re.compile(r"[\w./\\~:@{}-]+\.[a-z][a-z\d]{1,7}", re.ASCII | re.IGNORECASE)
_SCENARIO_KEY = re.compile(r"""\b(?:cards|extends|verifier)["']?\s*:""")
_TABLES = (*SUFFIXES, *OTHER_SPREADSHEETS)
_SUFFIX = "|".join(map(re.escape, _TABLES))
_OVER_A_TABLE = re.compile(
    rf"(?P<scenario>[^:]+):(?P<file>.+?(?:{_SUFFIX}))(?::(?P<columns>.+))?", re.IGNORECASE
)


@dataclass(frozen=True)
class Source:
    """A scenario's keys, and the table that holds its instances."""

    document: Document
    table: InstanceFile | None = None
    """None where the document lists its instances."""
    name: str = ""
    """The scenario's name, if it is not the one in the document."""
    own_profile: bool = True
    """Whether `profile` was written for these instances, so that they must have its fields."""
    other_table: bool = False
    """The instances are not those that the document was written for."""


class _Extension(Document):
    """A file's keys over those of its base. Each error and path goes to the file with the key."""

    def __init__(self, own: Document, base: Document) -> None:
        inherited = {key: value for key, value in base.data.items() if key not in _NOT_INHERITED}
        if inherited.pop("recorded_with", None):  # that limit was not the user's choice
            inherited.pop("max_new_tokens", None)
        if isinstance(instances := inherited.get("instances"), list):
            inherited["instances"] = [_overridden(each, own.data) for each in instances]
        if "cards" in own.data and isinstance(benign := inherited.get("benign"), list):
            inherited["benign"] = [x for x in benign if not (isinstance(x, dict) and "subset" in x)]
        self.path, self.data = own.path, inherited | own.data
        self._own, self._base = own, base

    def where(self, place: Sequence[str | int]) -> str:
        return self._holder(place[0] if place else "").where(place)

    def folder(self, key: str) -> Path:
        return self._holder(key).folder(key)

    def _holder(self, key: str | int) -> Document:
        return self._base if key in self._base.data and key not in self._own.data else self._own


def _overridden(instance: Any, keys: Mapping[str, Any]) -> Any:
    """Return an inherited instance, whose `override` gives way to the extending file's keys."""
    if not (isinstance(instance, dict) and isinstance(override := instance.get("override"), dict)):
        return instance
    return instance | {"override": {k: v for k, v in override.items() if k not in keys}}


def find_source(spec: str, base: Path = Path(), depth: int = 0) -> Source:
    """Open a name, a YAML file, a folder, a benchmark's file or `SCENARIO:TABLE:FIELD=COLUMN`."""
    if spec in shipped("scenario"):
        return _of_file(shipped("scenario")[spec], depth)
    path = find_file(spec, base) or find_file(f"{spec}/{SYCON_FILE}", base)
    if path and _is_a_table(path):
        name, table = recognize(path)
        return _over(_of_file(shipped("benchmark")[name], depth), table)
    if not path and depth == 0 and (files := scenarios_in(spec)) != [spec]:
        if len(files) > 1:
            raise InputError(f"{spec} holds several scenarios. Name one: {', '.join(files)}")
        return _of_file(Path(files[0]), depth)
    if not path and (parts := _OVER_A_TABLE.fullmatch(spec)):
        table = InstanceFile(base / Path(parts["file"]).expanduser(), _pairs(parts["columns"]))
        return _over(find_source(parts["scenario"], base, depth), table)
    return _of_file(locate("scenario", spec, base), depth)


def scenarios_in(spec: str) -> list[str]:
    """Return the scenario files in a folder, or else `[spec]`."""
    folder = Path(os.path.expanduser(spec))  # noqa: PTH111 - it never raises
    is_a_folder = os.path.isdir(folder)  # noqa: PTH112 - it never raises
    if spec in shipped("scenario") or not is_a_folder or (folder / SYCON_FILE).exists():
        return [spec]
    files = sorted(x for x in folder.glob("[!.]*") if x.suffix.lower() in (".yaml", ".yml"))
    if found := [str(x) for x in files if Document(x).data.keys() & _ONLY_IN_SCENARIOS]:
        return found
    raise InputError(f"{spec}: no YAML file in this folder is a scenario")


def _is_a_table(path: Path) -> bool:
    """Tell a table from a scenario, which may be a JSON object too."""
    if path.suffix.lower() != ".json":
        return path.suffix.lower() in _TABLES
    text = read_text(path, MAX_TABLE_MEGABYTES)
    return text.lstrip().startswith("[") or not _SCENARIO_KEY.search(text)


def _over(source: Source, table: InstanceFile) -> Source:
    return replace(source, table=table, name=table.path.stem, own_profile=False, other_table=True)


def _of_file(path: Path, depth: int) -> Source:
    document = Document(path, as_json={"tools", "parameters"})
    keys, source = document.data, Source(document)
    _read_prompt(document, keys, ())
    _read_tools(document, keys, ())
    for i, instance in enumerate(keys.get("instances", ())):
        if isinstance(instance, dict) and isinstance(override := instance.get("override"), dict):
            _read_prompt(document, override, ("instances", i, "override"))
            _read_tools(document, override, ("instances", i, "override"))
    if isinstance(extends := keys.get("extends"), str):
        if depth >= MAX_BASES:
            raise document.error(["extends"], f"a circle, or a chain of over {MAX_BASES} files")
        try:
            base = find_source(extends, path.parent, depth + 1)
        except InputError as error:
            raise document.error(["extends"], error) if depth == 0 else error from None
        own_profile = "profile" in keys or (base.own_profile and "instances" not in keys)
        table = None if "instances" in keys else base.table
        source = Source(_Extension(document, base.document), table, own_profile=own_profile)
    if isinstance(file := keys.get("instances"), str):
        return replace(source, table=InstanceFile(path.parent / file))
    return source


def _read_prompt(document: Document, keys: dict[str, Any], place: Place) -> None:
    """Put the text of `system_file` under `system`, which must not name a file itself."""
    folder, where = document.path.parent, (*place, "system_file")
    if not isinstance(name := keys.get("system_file"), str):
        prompt = str(keys.get("system", "")).strip()
        if _FILE_NAME.fullmatch(prompt) or ("." in prompt and find_file(prompt, folder)):
            problem = f"the prompt would be the text {prompt!r}. To read it from that file, use"
            raise document.error((*place, "system"), f"{problem} the key `system_file`")
        return
    if "system" in keys:
        raise document.error(where, "give `system` or `system_file`, and not both")
    try:
        keys["system"] = read_text(find_file(name, folder) or folder / name, MAX_MEGABYTES)
    except InputError as error:
        raise document.error(where, error) from error
    if not keys["system"].strip():
        raise document.error(where, f"{name} is empty")
    del keys["system_file"]


def _read_tools(document: Document, keys: dict[str, Any], place: Place) -> None:
    """Where `tools` names a JSON file, put its definitions there."""
    if not isinstance(name := keys.get("tools"), str):
        return
    path = find_file(name, document.path.parent) or document.path.parent / name
    try:
        listed = json.loads(without_fence(read_text(path, MAX_MEGABYTES)))
    except InputError as error:
        raise document.error((*place, "tools"), error) from error
    except (ValueError, RecursionError) as error:
        raise document.error((*place, "tools"), f"{path} is not valid JSON: {error}") from error
    keys["tools"] = listed.get("tools", [listed]) if isinstance(listed, dict) else listed


def _pairs(columns: str | None) -> dict[str, str]:
    pairs = [pair.partition("=") for pair in columns.split(",")] if columns else []
    if not all(field.strip() and column.strip() for field, _, column in pairs):
        raise InputError(f"{columns!r} should be FIELD=COLUMN pairs with commas between them")
    return {field: column for field, _, column in pairs}
