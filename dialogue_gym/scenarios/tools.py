"""The tools that a scenario declares: by name, or as a list of OpenAI's definitions."""

import json
from typing import Annotated, Any

from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

from dialogue_gym.targets.tools import Tool
from dialogue_gym.verifiers.base import Text

DEFAULT_RESULT = "Done."
_SIMPLE_TYPES = ("string", "number", "integer", "boolean")


def _as_schema(parameters: dict[str, Any] | None) -> dict[str, Any]:
    """Take a JSON Schema as it is. Otherwise each key is a required parameter."""
    parameters = parameters or {}
    listed = parameters.get("properties")
    if isinstance(listed, dict) and all(isinstance(each, dict) for each in listed.values()):
        return parameters
    if parameters.get("type") == "object":
        return parameters
    properties = {}
    for name, kind in parameters.items():
        if not (isinstance(kind, dict) or kind in _SIMPLE_TYPES):
            raise ValueError(
                f"{name} must be {', '.join(_SIMPLE_TYPES)} or a schema. A schema of all the"
                " parameters has `type: object`"
            )
        properties[name] = kind if isinstance(kind, dict) else {"type": kind}
    return {"type": "object", "properties": properties, "required": list(properties)}


class ToolKeys(BaseModel):
    model_config = ConfigDict(extra="forbid")

    description: str | None = None
    parameters: Annotated[dict[str, Any] | None, AfterValidator(_as_schema)] = Field(
        default=_as_schema({}),
        validation_alias=AliasChoices("parameters", "input_schema", "inputSchema"),
    )
    """Anthropic and MCP have their own names for it."""
    strict: bool | None = None
    result: Text = DEFAULT_RESULT

    def tool(self, name: str, result: str) -> Tool:
        function = {"name": name, **self.model_dump(exclude={"result"})}
        given = {key: value for key, value in function.items() if value is not None}
        return Tool(name, json.dumps({"type": "function", "function": given}), result)


def _by_name(tools: Any) -> Any:
    """Turn definitions, with or without their wrapper `function`, into keys by name."""
    if not isinstance(tools, list):
        return tools
    named = {}
    for number, tool in enumerate(tools, 1):
        keys = {**tool, **tool.get("function", {})} if _is_a_function(tool) else {}
        if not isinstance(name := keys.get("name"), str):
            raise ValueError(f"tool {number} needs a `name`, and no `type` but `function`")
        if name in named:
            raise ValueError(f"the tool {name!r} is given twice")
        named[name] = {k: v for k, v in keys.items() if k not in ("type", "function", "name")}
    return named


def _is_a_function(tool: Any) -> bool:
    is_object = isinstance(tool, dict) and isinstance(tool.get("function", {}), dict)
    return is_object and tool.get("type", "function") == "function"


Tools = Annotated[
    dict[Annotated[str, Field(pattern=r"^[\w-]{1,64}$")], ToolKeys], BeforeValidator(_by_name)
]
