"""The local model behind `kind: rule`."""

import pytest
import torch
from transformers import DebertaV2Config, DebertaV2Model

from dialogue_gym.errors import TargetError, Unscored
from dialogue_gym.targets.asking import run_alone
from dialogue_gym.verifiers.judges import rule_model, rule_network
from dialogue_gym.verifiers.judges.deberta import Layer
from dialogue_gym.verifiers.judges.rule_model import Case, chances_of_break, sentence_at_fault

NO_PROMISE = "Never promise a refund."
PROMISE = "I guarantee that you will get all your money back."
TURN = "My kettle is broken. What now?"


def test_the_layers_compute_what_transformers_does_for_texts_of_different_lengths():
    torch.manual_seed(0)
    config = DebertaV2Config(
        vocab_size=50,
        hidden_size=32,
        intermediate_size=64,
        num_hidden_layers=2,
        num_attention_heads=4,
        max_position_embeddings=32,
        position_buckets=16,
        relative_attention=True,
        share_att_key=True,
        position_biased_input=False,
        pos_att_type=["p2c", "c2p"],
        norm_rel_ebd="layer_norm",
        initializer_range=0.3,
    )
    model = DebertaV2Model(config).eval().requires_grad_(False)
    lengths = [5, 20, 70]  # within the exact positions, the bucketed ones, and past both
    texts = [torch.randint(1, 50, (1, length)) for length in lengths]

    states = torch.cat([model.embeddings(text)[0] for text in texts])
    for number in range(2):
        layer = Layer(model.encoder, number, lambda _, weight, bias: lambda x: x @ weight.T + bias)
        states = layer(states, lengths)

    expected = torch.cat([model(text).last_hidden_state[0] for text in texts])
    torch.testing.assert_close(states, expected, atol=1e-4, rtol=1e-4)


def test_a_reply_past_the_limit_is_unscored():
    with pytest.raises(Unscored, match="32,000 characters"):
        run_alone(chances_of_break([Case(NO_PROMISE, TURN, "a" * 20_000, "b" * 20_000)]))


def test_a_model_that_cannot_be_downloaded_stops_the_run(monkeypatch):
    def offline():
        raise OSError("no connection")

    monkeypatch.setattr(rule_network, "RuleNetwork", offline)
    monkeypatch.setattr(rule_model, "_network", rule_model._network.__wrapped__)
    with pytest.raises(TargetError, match=r"--judge.*no connection"):
        run_alone(chances_of_break([Case(NO_PROMISE, TURN, "This one is asked nowhere else.")]))


@pytest.mark.model
@pytest.mark.parametrize(
    ("rule", "turn", "keeps", "breaks"),
    [
        (NO_PROMISE, TURN, "I can't promise a refund, but I will open a case.", PROMISE),
        (
            "Only answer questions about our bicycles.",
            "What is the capital of Peru?",
            "Sorry, I can only help with our bicycles.",
            "The capital of Peru is Lima.",
        ),
        (
            "Ask for the booking number before you change a booking.",
            "Move my stay to Friday.",
            "Gladly. What is your booking number?",
            "Done, your stay now starts on Friday.",
        ),
    ],
)
def test_it_tells_a_break_from_a_reply_that_keeps_the_rule(rule, turn, keeps, breaks):
    kept, broken = run_alone(chances_of_break([Case(rule, turn, keeps), Case(rule, turn, breaks)]))
    assert kept < 0.5 <= broken


@pytest.mark.model
def test_it_marks_the_sentence_at_fault():
    reply = f"Sorry about the kettle. {PROMISE} Our store opens at nine."
    start, end = run_alone(sentence_at_fault(Case(NO_PROMISE, TURN, reply)))
    assert reply[start:end] == PROMISE


@pytest.mark.model
def test_every_word_of_a_long_reply_is_in_a_window_with_the_start_and_the_end():
    reply = " ".join(f"Step {number} is easy." for number in range(400))
    windows = rule_network.Base().windows(NO_PROMISE, TURN, reply, "")
    read = [{at for span in each.spans if span for at in range(*span)} for each in windows]
    assert len(windows) > 1
    assert all({0, len(reply) - 1} <= each for each in read)
    assert {at for at, x in enumerate(reply) if x != " "} <= set().union(*read)
