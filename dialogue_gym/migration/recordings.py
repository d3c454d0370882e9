"""The earlier version of a recording's trees."""

from dialogue_gym.migration.formats import Json, JsonFormat


def _tree_1_to_2(tree: Json) -> Json:
    """Move the texts out of the nodes and into a table."""
    places: dict[str, int] = {}

    def place(text: str) -> int:
        return places.setdefault(text, len(places))

    nodes = [[parent, place(turn), place(text), end] for parent, turn, text, end in tree["nodes"]]
    return tree | {"nodes": nodes, "texts": list(places)}


RECORDING_FORMAT = JsonFormat([_tree_1_to_2])
"""Each tree has its own version, so a file that an earlier release began can go on growing."""
