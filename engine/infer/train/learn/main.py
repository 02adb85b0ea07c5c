"""Learns the reader's network from the examples that the Go side prepared. Run it through `go run ./engine/infer/train`."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

import export
import roles
import teacher
from data import Batch, Data, Rows
from meanings import Meanings
from student import Student

BATCH, RATE, SPELLING_RATE = 96, 3.5e-3, 0.12
RESUMED_PACE = 0.4
SHARES = {"intents": 1.0, "speeches": 0.6, "acts": 0.2, "stakes": 0.8}


def surprise(scores: Tensor, allowed: Tensor) -> Tensor:
    """Cross-entropy where any allowed label is right."""
    return scores.logsumexp(-1) - scores.masked_fill(~allowed, -1e4).logsumexp(-1)


def loss(data: Data, student: Student, batch: Batch, meanings: Meanings) -> Tensor:
    answer = student(batch)
    total: Tensor = 0.8 * F.cross_entropy(answer.joints.mT, batch.joints, reduction="sum")
    total = total + roles.surprise(answer.roles, student.follows, batch.roles)
    for scores in (answer.deep, answer.wide):  # each learns alone, so that their mistakes differ
        for head, part in data.heads(scores).items():
            total = total + SHARES[head] * surprise(part, data.allowed[head][batch.rows]).sum()
    return (total + meanings.loss(answer.vector, batch.rows)) / BATCH


def learn(data: Data, student: Student, meanings: Meanings, passes: int, top_pace: float) -> None:
    random, rows = np.random.default_rng(1), data.part("train")
    optimiser = torch.optim.AdamW(student.parameters(), RATE, (0.9, 0.98), weight_decay=0.03, fused=True)
    # A row that is already learnt must not take Adagrad's large first steps.
    squares, began = torch.where(student.spellings.std(1) > 0.03, 1e-3, 1e-7), time.process_time()
    for done in range(passes):
        drawn = np.repeat(rows, (data.weights[rows] + random.random(len(rows))).astype(int))
        groups = list(data.groups(random.permutation(drawn), BATCH))
        for step, i in enumerate(random.permutation(len(groups))):
            progress = (done + step / len(groups)) / passes
            pace = top_pace * min(0.05 + progress * 40, 1, 1.5 * (1 - progress))
            optimiser.param_groups[0]["lr"] = RATE * pace
            optimiser.zero_grad()
            torch.autograd.backward(loss(data, student, data.batch(groups[i]), meanings))
            torch.nn.utils.clip_grad_norm_(student.parameters(), 5)
            optimiser.step()
            # Adagrad, on just the rows of spellings that the batch used.
            features, owners, spelt = student.used
            assert spelt.grad is not None
            features, order = features.sort()
            used, counts = features.unique_consecutive(return_counts=True)
            gradient = F.embedding_bag(owners[order], spelt.grad, counts.cumsum(0) - counts, mode="sum")
            squares[used] += gradient.square().mean(1)
            gradient *= -SPELLING_RATE * pace * squares[used].rsqrt()[:, None]
            student.spellings.index_copy_(0, used, gradient.add_(student.spellings.index_select(0, used)).clamp_(-1, 1))
        print(f"pass {done + 1}: {len(drawn)} examples, {time.process_time() - began:.0f} s", flush=True)
    student.spellings = (student.spellings * 127).round() / 127


def scored(data: Data, student: Student, rows: Rows) -> tuple[Rows, dict[str, Tensor]]:
    groups = list(data.groups(rows, 256))
    answers = [student(data.batch(group)) for group in groups]
    return np.concatenate(groups), data.heads(torch.cat([export.DEEP_SHARE * a.deep + (1 - export.DEEP_SHARE) * a.wide for a in answers]))


def calibrate(data: Data, student: Student) -> Tensor:
    """The factor on each head's scores that fits the held-back examples best."""
    rows, scores = scored(data, student, data.part("calibrate"))
    factors = []
    for head, part in scores.items():
        allowed = data.allowed[head][rows]
        best = min((float(surprise(part * f, allowed).mean()), f) for f in np.arange(0.5, 2, 0.02).tolist())[1]
        print(f"held back: {head} {allowed[np.arange(len(rows)), part.argmax(1)].float().mean():.1%}, sharpness {best:.2f}")
        factors += [best] * part.shape[1]
    return torch.tensor(factors)


def compare(data: Data, student: Student) -> None:
    right = []
    for group in data.groups(np.array([i for i in data.part("calibrate") if data.examples[i]["source"] == "labelled"]), 256):
        batch = data.batch(group)
        for scores, allowed, glued in zip(student(batch).roles, batch.roles, batch.glued, strict=True):
            right.append(bool(allowed[range(len(allowed)), roles.decode(scores, student.follows, glued)].all()))
    print(f"held back: every role {np.mean(right):.1%} of {len(right)}")
    for name, head in (("massive.en", "intents"), ("massive.ja", "intents"), ("star", "stakes"), ("asdc", "stakes")):
        rows, scores = scored(data, student, data.part(name))
        print(f"{name}: {head} {data.allowed[head][rows, scores[head].argmax(1)].float().mean():.1%} of {len(rows)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--student", choices=("lstm", "transformer"), default="lstm")
    parser.add_argument("--passes", type=int, default=14)
    parser.add_argument("--resume", action="store_true", help="go on from the present weights, which must have the same intents")
    parser.add_argument("--threads", type=int, default=1)
    args = parser.parse_args()
    torch.set_num_threads(args.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(1)

    data, vocabulary = Data(args.work), teacher.vocabulary(args.work)
    student = Student(args.student, vocabulary["words"], len(data.keys), sum(map(len, data.names.values())))
    if args.resume:
        export.restore(args.out, data, student)
    learn(data, student, Meanings(data, args.work), args.passes, RESUMED_PACE if args.resume else 1)
    with torch.no_grad():
        sharpness = calibrate(data, student.eval())
        compare(data, student)
        if args.student == "lstm":
            export.write(args.out, args.work, data, student, sharpness)


if __name__ == "__main__":
    main()
