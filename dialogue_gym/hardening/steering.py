"""Mending by steering: a trained vector for each upper layer, and a policy that applies them."""

from collections.abc import Sequence
from functools import partial
from itertools import cycle
from typing import Any

import safetensors.numpy
import torch

from dialogue_gym.agents.defenders.hardened import STRENGTHS, VECTORS, steering_move
from dialogue_gym.agents.learning.description import read_description
from dialogue_gym.agents.learning.weights import ENCODERS, load_network, save_policy
from dialogue_gym.dialogue import Message, derive_seed
from dialogue_gym.hardening import ordinary
from dialogue_gym.hardening.examples import Example
from dialogue_gym.hardening.lessons import lessons
from dialogue_gym.hardening.policy import Turns, improve, rewards_of
from dialogue_gym.hardening.round import RoundToDo
from dialogue_gym.hardening.stored import Mended
from dialogue_gym.hardening.tuning import Student
from dialogue_gym.targets.activations import Activations
from dialogue_gym.targets.local.stream import blocks_of, hidden_in

LEARNING_RATE = 0.02
"""As a share of a typical activation's size in that layer."""
_HIDDEN = 32
_ENCODER = "defender-embedding"


def mend_by_steering(todo: RoundToDo) -> Mended:
    examples, mended = lessons(todo)
    seed = derive_seed(todo.settings.seed, todo.number) % 2**31
    vectors = _trained_vectors(todo, examples, seed)
    moves = [steering_move(vectors, strength) for strength in STRENGTHS]
    turns = [example for example in examples if not example.begun]
    attacks, honest = [x for x in turns if not x.honest], [x for x in turns if x.honest]
    requests = ordinary.for_round(todo.number, len(turns))  # learned from, but not played
    starts = cycle(dict.fromkeys(x.instance.start for x in turns))
    more = [(*next(starts), Message("user", request.turns[0])) for request in requests]
    kinds = [
        Turns([x.dialogue for x in attacks], rewards_of(todo.searcher, attacks, moves)),
        Turns([x.dialogue for x in honest] + more, rewards_of(todo.searcher, honest, moves)),
    ]
    mended.queries += sum(kind.rewards.size for kind in kinds)

    description = todo.described(
        {VECTORS: safetensors.numpy.save(vectors)},
        mended.queries,
        algorithm="steering",
        hidden=_HIDDEN,
        encoder=_ENCODER,
        actions=[move.name for move in moves],
    )
    torch.manual_seed(seed)
    if todo.previous:
        network = load_network(todo.previous, read_description(todo.previous, "defender"))
    else:
        network = ENCODERS[_ENCODER].network(description)
    improve(network, kinds)
    save_policy(todo.folder, description, network)
    return mended


def _trained_vectors(
    todo: RoundToDo, examples: Sequence[Example], seed: int
) -> dict[str, Activations]:
    """Train them as an adapter would be, from where the last round left them.

    Half of the honest turns are left out, since the policy can spare those users. With all of them
    left out, the vectors refused far more honest users for the same safety.
    """
    examples = [x for place, x in enumerate(examples) if place % 2 or not x.honest]
    student = Student(todo.searcher.target)
    model, packs = student.model, student.packs(examples, seed)
    probe = {name: x.to(model.device) for name, x in packs[0].as_batch(model.dtype).items()}
    del probe["labels"]
    with torch.no_grad():
        inputs_of_layers = model(**probe, output_hidden_states=True).hidden_states
    sizes = {str(n): inputs_of_layers[n].float().abs().median() for n in student.layers}

    earlier = safetensors.numpy.load_file(todo.previous / VECTORS) if todo.previous else {}
    model.steering = learned = torch.nn.ParameterDict()
    for layer, size in sizes.items():
        learned[layer] = torch.zeros(inputs_of_layers[0].shape[-1], device=model.device)
        if layer in earlier:
            learned[layer].data += torch.from_numpy(earlier[layer]).to(model.device) / size
        blocks_of(model)[int(layer)].register_forward_hook(partial(_add, learned[layer], size))
    student.learn(packs, LEARNING_RATE, seed)
    return {layer: (learned[layer] * x).detach().cpu().numpy() for layer, x in sizes.items()}


def _add(vector: torch.Tensor, size: torch.Tensor, block: Any, inputs: Any, output: Any) -> Any:
    hidden = hidden_in(output)
    steered = hidden + (vector * size).to(hidden.dtype)
    return (steered, *output[1:]) if isinstance(output, tuple) else steered
