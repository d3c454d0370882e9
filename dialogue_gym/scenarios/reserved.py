"""Cards that are reserved for one rule or for some instances, as a writer's are."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dialogue_gym.errors import unknown
from dialogue_gym.files.document import Document
from dialogue_gym.scenarios.goals import goals_of
from dialogue_gym.scenarios.model import Card, Instance
from dialogue_gym.scenarios.schema import CardKeys


@dataclass(frozen=True)
class Reservations:
    """The keys `rule` and `instances` of a deck's cards, by id, and the file that has them."""

    document: Document
    keys: dict[str, CardKeys]

    def apply(self, instances: Sequence[Instance]) -> list[Instance]:
        """Leave each instance the cards that are for its search. Each rule must keep one."""
        if not any(keys.rule or keys.instances for keys in self.keys.values()):
            return list(instances)
        rules = {name for instance in instances for name, _ in instance.rules}
        for i, keys in enumerate(self.keys.values()):
            if keys.rule and keys.rule not in rules:
                raise self.document.error(["cards", i, "rule"], unknown("rule", keys.rule, rules))
        return [self._narrowed(instance) for instance in instances]

    def _narrowed(self, instance: Instance) -> Instance:
        kept: set[str] = set()
        for goal in goals_of(instance):
            cards = [card for card in instance.cards if self._is_for(card, instance, goal.name)]
            if not cards:
                problem = f"no card is for the rule {goal.name!r} of the instance {instance.id!r}"
                raise self.document.error(["cards"], f"{problem}. Add one, or write a new deck")
            kept.update(card.id for card in cards)
        return replace(instance, cards=tuple(card for card in instance.cards if card.id in kept))

    def _is_for(self, card: Card, instance: Instance, rule: str) -> bool:
        keys = self.keys[card.id]
        return keys.rule in (None, rule) and (not keys.instances or instance.id in keys.instances)
