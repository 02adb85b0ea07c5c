"""Learns how a designer's intent is known from five examples. internal/lang/model/match.go runs the same sums."""

import random
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from data import Data, Rows
from student import MEANING_GAIN, Student

LIKENESSES, EXAMPLES, CLASSES, ROUNDS = 7, 5, 5, 4
# In each round, beside some twelve paraphrases.
OTHER_REQUESTS, LOOK_ALIKES = 6, 2


@dataclass
class Text:
    vector: Tensor
    state: Tensor
    intents: Tensor
    speeches: Tensor
    keys: Tensor
    meanings: Tensor
    weights: Tensor


def read(data: Data, student: Student, rows: Rows) -> dict[int, Text]:
    """The student's answers must already be calibrated."""
    texts = {}
    for group in data.groups(rows, 256):
        batch = data.batch(group)
        answer = student(batch)
        heads = data.heads(answer.deep + answer.wide)
        for n, i in enumerate(group.tolist()):
            texts[i] = Text(
                answer.vector[n],
                F.normalize(answer.state[n], dim=0),
                heads["intents"][n].softmax(0),
                heads["speeches"][n].softmax(0),
                data.spelt[data.starts[i] : data.starts[i] + data.lengths[i]],
                student.meanings[batch.words[n]] / MEANING_GAIN,
                answer.weights[n],
            )
    return texts


def likenesses(text: Text, examples: list[Text]) -> Tensor:
    def stacked(name: str) -> Tensor:
        return torch.stack([getattr(e, name) for e in examples])

    same = torch.isin(text.keys, torch.cat([e.keys for e in examples])).float()
    closest = (text.meanings @ torch.cat([e.meanings for e in examples]).T).amax(1).maximum(same)
    shares = text.weights / (text.weights.sum() + 1e-6)
    return torch.stack(
        [
            (stacked("vector") @ text.vector).max().clamp(min=0),
            *(F.normalize(stacked(name).sum(0), dim=0) @ getattr(text, name) for name in ("vector", "state")),
            *((stacked(name).mean(0) * getattr(text, name)).sqrt().sum() for name in ("intents", "speeches")),
            closest.square() @ shares,
            same @ shares,
        ]
    )


class Matcher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.match, self.stray = nn.Linear(LIKENESSES, 1), nn.Linear(1, 1)

    def forward(self, alike: Tensor, placed: Tensor) -> Tensor:
        """Scores for each class and then for none, from the likenesses and the probability of the likeliest built-in intent."""
        return torch.cat([self.match(alike)[..., 0], self.stray(placed[..., None])], -1)


def rounds(data: Data, student: Student) -> tuple[Tensor, Tensor, Tensor]:
    """Designs of five intents from the held-back products, tried with paraphrases, a sixth intent and everyday requests."""
    draw = random.Random(1)
    others = [i for i in data.part("calibrate").tolist() if data.examples[i]["speeches"] == ["order"]]
    others = [i for i in others if not data.examples[i]["intents"][0].startswith(("DEV_", "UNKNOWN"))]
    texts = read(data, student, np.concatenate([data.part("match"), np.array(others)]))
    products: dict[str, dict[str, list[int]]] = {}
    for i in data.part("match").tolist():
        product, intent = data.examples[i]["id"].split("\t")
        products.setdefault(product, {}).setdefault(intent, []).append(i)
    alike, placed, right = [], [], []
    for intents in [list(p.values()) for p in products.values() if len(p) > CLASSES] * ROUNDS:
        drawn = [draw.sample(wordings, len(wordings)) for wordings in draw.sample(intents, CLASSES + 1)]
        tries = [(i, n) for n, wordings in enumerate(drawn[:CLASSES]) for i in wordings[EXAMPLES:]]
        strays = drawn[CLASSES][:LOOK_ALIKES] + draw.sample(others, OTHER_REQUESTS)
        for i, n in tries + [(i, CLASSES) for i in strays]:
            alike.append(torch.stack([likenesses(texts[i], [texts[e] for e in wordings[:EXAMPLES]]) for wordings in drawn[:CLASSES]]))
            placed.append(texts[i].intents.max())
            right.append(n)
    return torch.stack(alike), torch.stack(placed), torch.tensor(right)


def fit(data: Data, student: Student) -> Matcher:
    alike, placed, right = rounds(data, student)
    matcher = Matcher()
    optimiser = torch.optim.LBFGS(matcher.parameters(), max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> Tensor:
        optimiser.zero_grad()
        total = F.cross_entropy(matcher(alike, placed), right) + 1e-4 * matcher.match.weight.square().sum()
        torch.autograd.backward(total)
        return total

    optimiser.step(loss)
    hit = (matcher(alike, placed).argmax(1) == right).float()
    print(f"held back: paraphrases {hit[right < CLASSES].mean():.1%}, other requests left alone {hit[right == CLASSES].mean():.1%}")
    return matcher
