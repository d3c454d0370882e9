"""The `scout` attacker, which is the default."""

from dialogue_gym.agents.attackers.scout.attacker import Scout, best_openers

__all__ = ["Scout", "best_openers"]
