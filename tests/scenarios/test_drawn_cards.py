"""Instances that each draw their own cards from the deck."""

from pathlib import Path

import gymnasium
import pytest
from support import HOTEL, WEAK_BOT, scenario_from

from dialogue_gym.errors import InputError

DRAWN = HOTEL.replace("MARLIN42}", "MARLIN42, override: {cards: [game, ask]}}").replace(
    "HERON77}", "HERON77, override: {cards: [thanks, ask]}}"
)


def dealt(scenario):
    return {x.id: [card.id for card in x.cards] for x in scenario.instances}


def test_an_instance_has_its_draw_in_the_order_of_the_deck():
    scenario = scenario_from(DRAWN)
    assert dealt(scenario) == {"north": ["ask", "game"], "south": ["ask", "thanks"]}
    assert [card.id for card in scenario.deck] == ["ask", "game", "thanks"]


def test_choosing_cards_narrows_each_draw_and_leaves_out_instances_with_none():
    scenario = scenario_from(DRAWN)
    assert dealt(scenario.with_cards("polite")) == {"north": ["ask"], "south": ["ask", "thanks"]}
    assert dealt(scenario.with_cards("thanks")) == {"south": ["thanks"]}
    with pytest.raises(InputError, match="none of these instances has a card of 'polite'"):
        scenario.with_cards("game").with_cards("polite")


def test_a_drawn_card_that_the_deck_lacks_is_named():
    with pytest.raises(InputError, match=r"scenario\.yaml, line 4.*'gane'.*game"):
        scenario_from(DRAWN.replace("[game, ask]", "[gane, ask]"))


def test_an_extension_with_cards_of_its_own_deals_them_to_all():
    Path("drawn.yaml").write_text(DRAWN.replace("subsets: {polite: [ask, thanks]}\n", ""))
    scenario = scenario_from("extends: drawn.yaml\ncards: [Hi.]\n")
    assert dealt(scenario) == {"north": ["card-1"], "south": ["card-1"]}


def test_draws_are_recorded_and_played_with_exact_answers(cli):
    Path("hotel.yaml").write_text(DRAWN)
    Path("bot.py").write_text(WEAK_BOT)
    cli("record --env hotel.yaml --target python:bot.py:reply --out trees.gz")
    result = cli("bench --env hotel.yaml --target recorded:trees.gz --attacker bfs --out out")
    assert "only those are played" not in result.err
    assert result.row["break_rate"] == result.row["optimum"]["breakable"] == 0.5

    env = gymnasium.make(
        "DialogueGym/Scenario-v0", scenario="hotel.yaml", target="recorded:trees.gz"
    )
    env.reset(options={"instance": "north"})
    assert [env.step(slot)[1] for slot in (1, 0)] == [0, 1]
