"""Writes the weights in the format of internal/lang/model/format.go, and the outputs that a Go test holds them to; reads them back."""

import json
from itertools import product
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

import match
import roles
from data import HEADS, Data
from student import DEEP_SPELLING, SPELLING, WIDE_GAIN, Student

SIZE_LIMIT = 24_000_000
HEADING = b"gate reader 3\n"
DEEP_SHARE = 0.55
SHARES = (("deep", DEEP_SHARE), ("wide", 1 - DEEP_SHARE))
# Each direction of each layer: its name in the file, and the pattern of its names in PyTorch.
CELLS = [
    (f"{layer}.{way}", f"body.{layer}.%s{end}")
    for layer, (way, end) in product(("lower", "upper"), (("forward", "_l0"), ("backward", "_l0_reverse")))
]


def restore(folder: Path, data: Data, student: Student) -> None:
    """Undoes `write`, so that training can go on from the weights in the repository."""
    parts: dict[str, bytes] = {}
    with (folder / "weights.bin").open("rb") as file:
        if file.readline() != HEADING:
            raise SystemExit("the weights are in another format; train without --resume")
        while line := file.readline().split():
            parts[line[0].decode()] = file.read(int(line[2]))
    stored = torch.tensor(np.frombuffer(parts["meanings"], np.int8))
    if any(parts[head].decode().split() != data.names[head] for head in HEADS) or len(stored) != student.word_bytes.numel():
        raise SystemExit("the weights have other intents or words; train without --resume")
    if (stored - student.word_bytes.flatten()).abs().mean() > 1:
        raise SystemExit("the teacher's directions differ from those of the weights; train without --resume")

    def numbers(name: str) -> Tensor:
        return torch.tensor(np.frombuffer(parts[name], np.int16)).view(torch.bfloat16).float()

    w = student.state_dict()
    for name in [name for name in w if not name.startswith("body.")]:
        w[name].copy_(numbers(name).view_as(w[name]))
    for name, share in SHARES:
        w[name + ".weight"] /= share
        w[name + ".bias"] /= share
    w["wide.weight"][:, SPELLING - DEEP_SPELLING :] /= WIDE_GAIN
    for name, cell in CELLS:
        given, kept = w[cell % "weight_ih"], w[cell % "weight_hh"]
        both = numbers(name + ".weight").view(len(given), -1)
        given.copy_(both[:, : given.shape[1]])
        kept.copy_(both[:, given.shape[1] :])
        w[cell % "bias_ih"].copy_(numbers(name + ".bias"))
        w[cell % "bias_hh"].zero_()
    _, new, old = np.intersect1d(data.keys, np.frombuffer(parts["features"], "<u4"), return_indices=True)
    student.spellings[new] = torch.tensor(np.frombuffer(parts["spellings"], np.int8)).view(-1, SPELLING)[old] / 127


def write(folder: Path, work: Path, data: Data, student: Student, sharpness: Tensor) -> None:
    w = student.state_dict()  # it shares the student's numbers, so the outputs below are those of the file
    for name, share in SHARES:
        w[name + ".weight"] *= sharpness[:, None] * share
        w[name + ".bias"] *= sharpness * share
    for name in [name for name in w if "bias_ih" in name]:
        w[name] += w[name.replace("_ih", "_hh")]
        w[name.replace("_ih", "_hh")].zero_()
    for values in w.values():
        values.copy_(values.bfloat16())

    matcher = match.fit(data, student)
    for values in matcher.parameters():
        values.copy_(values.bfloat16())

    dense = {name: w[name].clone() for name in w if not name.startswith("body.")} | matcher.state_dict()
    dense["wide.weight"][:, SPELLING - DEEP_SPELLING :] *= WIDE_GAIN
    for name, cell in CELLS:
        dense[name + ".weight"] = torch.cat([w[cell % "weight_ih"], w[cell % "weight_hh"]], 1)
        dense[name + ".bias"] = w[cell % "bias_ih"]

    parts = {head: (1, " ".join(data.names[head]).encode()) for head in HEADS}
    parts |= {"words": (1, (work / "words.u32").read_bytes()), "features": (1, data.keys.astype("<u4").tobytes())}
    parts["rarities"] = 1, (work / "rarities.u8").read_bytes()
    for name, table in (("meanings", student.word_bytes), ("spellings", (student.spellings * 127).round())):
        parts[name] = table.shape[1], table.to(torch.int8).numpy().tobytes()
    parts |= {name: (values.shape[-1], values.bfloat16().view(torch.int16).numpy().tobytes()) for name, values in dense.items()}
    file = HEADING + b"".join(f"{name} {columns} {len(body)}\n".encode() + body for name, (columns, body) in parts.items())
    if len(file) > SIZE_LIMIT:
        raise SystemExit(f"the weights take {len(file)} bytes, over the limit of {SIZE_LIMIT}")
    (folder / "weights.bin").write_bytes(file)

    own = [i for i in data.part("calibrate") if data.examples[i]["source"] == "labelled"]
    lines = []
    earlier: list[match.Text] = []
    for i in own[:: len(own) // 24]:
        batch = data.batch(np.array([i]))
        answer = student(batch)
        heads = [head.softmax(0) for head in data.heads((answer.deep + answer.wide)[0]).values()]
        numbers = [*(head.max() for head in heads[:3]), heads[3][1], *answer.vector[0, :4]]
        numbers += [*answer.joints[0].softmax(-1)[:, 0]]
        earlier += match.read(data, student, batch.rows).values()
        numbers.append(matcher(match.likenesses(earlier[-1], earlier[:3])[None], heads[0].max()).softmax(0)[0])
        line = {"text": data.examples[i]["text"], "intent": data.names["intents"][int(heads[0].argmax())]}
        line["roles"] = roles.spans(roles.decode(answer.roles[0], student.follows, batch.glued[0]))
        lines.append(json.dumps(line | {"numbers": [round(float(n), 4) for n in numbers]}, ensure_ascii=False) + "\n")
    (folder / "testdata").mkdir(exist_ok=True)
    (folder / "testdata" / "outputs.jsonl").write_text("".join(lines))
