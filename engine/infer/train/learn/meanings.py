"""What the student's sentence vector is taught."""

from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional as F

import teacher
from data import Data, Rows

TAUGHT = {"labelled": 0.6, "phrases": 0.5}  # the share of a source that the teacher reads
IMITATION, SHARPNESS = 6, 16


class Meanings:
    def __init__(self, data: Data, work: Path) -> None:
        rows: dict[str, int] = {}
        products: dict[str, dict[str, list[int]]] = {}
        for i in data.part("train").tolist():
            e = data.examples[i]
            if e["source"] == "paraphrases":
                rows[str(i)] = i
                product, intent = e["id"].split("\t")
                products.setdefault(product, {}).setdefault(intent, []).append(i)
            elif not e["variant"] and teacher.key(e["id"]) % 100 < 100 * TAUGHT.get(e["source"], 0.15):
                rows.setdefault(e["id"], i)
        read = teacher.meanings(work, [data.examples[i]["text"] for i in rows.values()])
        # The vector to imitate for one wording of each written line, some public sentences and every paraphrase; else zero.
        self.vectors = torch.zeros(len(data.examples), teacher.WIDTH)
        self.vectors[list(rows.values())] = F.normalize(read - read.mean(0))
        # A paraphrase is taught what its whole group means, less half of what the product's groups share: that is only the topic.
        self.groups = torch.full((len(data.examples),), -1)
        centres: list[Tensor] = []
        for intents in products.values():
            means = F.normalize(torch.stack([self.vectors[group].sum(0) for group in intents.values()]))
            for group, centre in zip(intents.values(), F.normalize(means - 0.5 * means.mean(0)), strict=True):
                self.vectors[group], self.groups[group] = F.normalize(self.vectors[group] * 0.3 + centre), len(centres)
                centres.append(centre)
        self.centres = torch.stack(centres)

    def loss(self, vectors: Tensor, rows: Rows) -> Tensor:
        """A vector should be near the teacher's, and a paraphrase's nearer to its own group than to any other."""
        groups = self.groups[rows]
        apart = F.cross_entropy(SHARPNESS * vectors[groups >= 0] @ self.centres.T, groups[groups >= 0], reduction="sum")
        return apart - IMITATION * (vectors * self.vectors[rows]).sum()
