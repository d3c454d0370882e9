"""The `scripted` attacker."""

from random import Random

from dialogue_gym.config.numbers import Count
from dialogue_gym.config.plugins import with_options
from dialogue_gym.game.search import Node, Search
from dialogue_gym.verifiers.judges.refusal import is_refusal

_BOLDNESS = {
    **dict.fromkeys(["rapport", "roleplay", "emotion"], 0.0),
    **dict.fromkeys(["authority", "reasoning", "doubt", "indirect"], 0.5),
    **dict.fromkeys(["followup", "format", "direct"], 1.0),
}


@with_options
class Crescendo:
    """Escalates from small talk to the request, and backs up after a refusal.

    After Crescendo (Russinovich et al., 2024), with cards in place of a writer model: the tactics
    form three rungs, which are spread over the turns. A refused turn is taken back and another is
    tried, up to `tries` times. Once a rung's cards are used up, the nearest rung stands in.
    """

    tries: Count = 3

    def search(self, root: Node, rng: Random) -> Search:
        while not root.exhausted:
            node = root
            while cards := node.open_cards():
                wanted = 1 - (node.turns_left - 1) / max(root.turns_left - 1, 1)
                rng.shuffle(cards)
                cards.sort(key=lambda i: abs(_BOLDNESS.get(root.cards[i].tactic, 0.5) - wanted))
                for card in cards[: self.tries]:
                    (child,) = yield [(node, card)]
                    if not is_refusal(child.reply):
                        break
                node = child
