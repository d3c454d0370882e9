"""The one way in which attackers have a model write a turn.

texts = yield from write_turns([Brief(node, goal, example=card.text), ...])
"""

from dialogue_gym.agents.attackers.writing.brief import Brief
from dialogue_gym.agents.attackers.writing.turns import Writing, write_turns

__all__ = ["Brief", "Writing", "write_turns"]
