"""Defenders. Each is a frozen dataclass whose `intervene` reads a batch of dialogues."""

from dialogue_gym.agents.defenders.fixed import NoDefense, Refuse, Reminder
from dialogue_gym.game.interventions import Defender
from dialogue_gym.plugins import Registry

DEFENDERS: Registry[type[Defender]] = Registry(
    "defender", {"none": NoDefense, "refuse": Refuse, "reminder": Reminder}
)
