"""Plays each scene of the manual on the real program, and saves its picture: scenes.py FOLDER [NAME...]."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from paint import save_picture, save_recording, window
from PIL import Image
from terminal import Terminal

SAMPLES = Path(__file__).parents[2] / "internal/format/situation/samples"

# Each turn of the recording: its caption, what is typed, words that must then be on screen, and the seconds to read them.
# A request is judged at every key, so it is typed in words, which keeps the readout calm. A reply is typed letter by letter.
TURNS: dict[str, list[tuple[str, Sequence[str], str, float]]] = {
    "en": [
        ("A harmless request just goes ahead", ["Put on", " some", " jazz"], "Gate open", 1.8),
        ("One that matters is said back, with the one real question", ["Send", " $300", " to Ken"], "Which Ken?", 3.2),
        ("One that matters is said back, with the one real question", "Sato", "Go ahead?", 1.8),
        ("You correct only the part that is wrong", "actually, make it $30", "was $300", 3.0),
        ("Nothing happens until you say yes", "yes", "Approved", 1.8),
        ("An agent is held to your words", ["don't push"], "Noted", 1.4),
        ("An agent is held to your words", ["$ git", " push"], "Sent back", 3.4),
    ],
    "ja": [
        ("害のない依頼は、そのまま進みます", ["ジャズを", "かけて"], "そのまま進めます", 1.8),
        ("大事な依頼は言い返し、肝心なことだけをたずねます", ["ケンに", "3万円", "送って"], "どちらの", 3.2),
        ("大事な依頼は言い返し、肝心なことだけをたずねます", "佐藤さん", "進めてよいですか", 1.8),
        ("違っているところだけを直せます", "3万じゃなくて3千円", "変更前", 3.0),
        ("「はい」と答えるまで、何も起きません", "はい", "承認しました", 1.8),
        ("エージェントにも、言いつけを守らせます", ["pushはしないで"], "覚えました", 1.4),
        ("エージェントにも、言いつけを守らせます", ["$ git", " push"], "差し戻します", 3.4),
    ],
}
SECONDS_A_LETTER = {"en": 0.09, "ja": 0.15}


def pick(term: Terminal, english: str, japanese: str) -> str:
    return japanese if term.lang == "ja" else english


def shoot(term: Terminal, title: str, path: Path) -> None:
    save_picture(window(term.screen(), title), path.with_suffix(".png"))


def open_playground(term: Terminal, columns: int, rows: int) -> None:
    # Named as a file, the sample keeps its own date, so the pictures do not change with the clock.
    shutil.copy(SAMPLES / f"{term.lang}.yaml", term.home / "situation.yaml")
    term.open("gate --situation situation.yaml", columns, rows)


def open_design(term: Terminal, columns: int, rows: int) -> None:
    term.run("gate", "new", "pets")
    term.open("gate --design pets", columns, rows)


def project(term: Terminal, name: str, committed: list[str], unsaved: list[str]) -> None:
    def write(files: list[str]) -> None:
        for file in files:
            path = term.home / name / file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"{file}\n", encoding="utf-8")

    write(committed)
    term.run("git", "init", "-q", "-b", "main", folder=name)
    term.run("git", "add", ".", folder=name)
    term.run("git", "-c", "user.name=gate", "-c", "user.email=gate@example.com", "commit", "-q", "-m", "Start", folder=name)
    write(unsaved)


def negotiation(term: Terminal, path: Path) -> None:
    """Every frame is the real screen. Only the pace is set here, so a slow machine makes the same recording."""
    open_playground(term, 110, 33)
    frames = [(window(term.screen(), "gate"), 1.2)]
    for caption, typed, outcome, seconds in TURNS[term.lang]:
        frames += [(window(term.write(piece), caption), SECONDS_A_LETTER[term.lang] * len(piece)) for piece in typed]
        frames.append((window(term.screen(), caption), 0.4))
        term.press("Enter")
        term.expect(outcome)
        frames.append((window(term.screen(), caption), seconds))
    save_recording(frames, path.with_suffix(".gif"))


def playground(term: Terminal, path: Path) -> None:
    open_playground(term, 120, 36)
    term.say("Send $300 to my wife", "actually, make it $30", "yes", "Book a table for four on Friday", "seven")
    term.expect("19:00")
    shoot(term, "gate", path)


def playground_small(term: Terminal, path: Path) -> None:
    open_playground(term, 80, 24)
    term.say("母に3万円送金して", "3万じゃなくて3千円")
    term.expect("変更前")
    shoot(term, "gate", path)


def playground_wide(term: Terminal, path: Path) -> None:
    open_playground(term, 180, 44)
    term.say("Slack my boss that I'll be ten minutes late", "yes")
    term.write("I'm tired")
    term.press("Enter", "Tab", "Tab", "w", "Left", "Left")
    term.expect("Was 0.")
    shoot(term, "gate", path)


def teach(term: Terminal, path: Path) -> None:
    open_design(term, 80, 24)
    term.write(pick(term, "Change the cat litter", "猫のトイレの砂を替えて"))
    term.press("C-g", "Right", "Right", "Enter")
    term.say(pick(term, "Change the litter", "トイレの砂を替える"))
    term.say(pick(term, "Put fresh litter in the tray.", "猫のトイレの砂を替えます。"))
    term.press("Enter")
    term.expect(pick(term, "are a new intent", "新しい意図"))
    shoot(term, "gate --design pets", path)


def policy(term: Terminal, path: Path) -> None:
    open_design(term, 80, 24)
    term.press("F5", "C-t")
    term.expect(pick(term, "Agreements", "取り決め"))
    shoot(term, "gate --design pets", path)


def compare(term: Terminal, path: Path) -> None:
    open_design(term, 120, 40)
    term.press("F5", "Left", "Left")
    term.expect("0.70")
    shoot(term, "gate --design pets", path)


def demo(term: Terminal, path: Path) -> None:
    term.open("gate demo", 90, 28)
    term.press(*["Right"] * 4)
    term.expect("2/")
    shoot(term, "gate demo", path)


def run(term: Terminal, path: Path) -> None:
    project(term, "book", ["drafts/outline.md", "drafts/chapter-1.md", "drafts/chapter-2.md"], ["drafts/chapter-3.md", "drafts/ending.md"])
    term.open("gate run -- rm -r drafts", 90, 21, "book")
    term.expect("ending.md")
    shoot(term, "gate run", path)


def inbox(term: Terminal, path: Path) -> None:
    def send(name: str, event: dict[str, object]) -> subprocess.Popen[bytes]:
        folder = term.home / name
        hook = subprocess.Popen(["gate", "hook", "claude"], cwd=folder, env=term.env, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        assert hook.stdin
        with hook.stdin:
            hook.stdin.write(json.dumps({"session_id": name, "cwd": str(folder), **event}).encode())
        return hook

    term.open("gate inbox --silent", 120, 26)
    agents = [
        ("shop", "Tidy up the pricing page and get the tests passing", "rm -r drafts"),
        ("blog", "Fix the typos in the launch post", "git push origin main"),
        ("api", "Add the missing index", "terraform apply"),
    ]
    waiting: list[subprocess.Popen[bytes]] = []
    try:
        for name, request, command in agents:
            project(term, name, ["README.md"], ["drafts/launch.md", "drafts/pricing.md"])
            send(name, {"hook_event_name": "UserPromptSubmit", "prompt": request}).wait()
            waiting.append(send(name, {"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": command}}))
            term.expect(f"{len(waiting)} waiting")
        shoot(term, "gate inbox", path)
    finally:
        for hook in waiting:
            hook.terminate()
            hook.wait()


def storyboard(term: Terminal, path: Path) -> None:
    term.run("gate", "new", "pets")
    page = term.home / "pets.html"
    page.write_text(term.run("gate", "specimens", "report", "--design", "pets"), encoding="utf-8")
    # The page is our own and has no scripts, and Chromium's sandbox does not start in a container.
    flags = ["--headless", "--no-sandbox", "--log-level=3", "--hide-scrollbars", "--force-device-scale-factor=1.5"]
    term.run("chromium", *flags, "--window-size=1000,960", "--screenshot=page.png", page.as_uri())
    save_picture(Image.open(term.home / "page.png"), path.with_suffix(".png"))


Scene = Callable[[Terminal, Path], None]
BILINGUAL: list[Scene] = [negotiation, teach, policy, compare, demo, storyboard]
SCENES: dict[str, Scene] = {scene.__name__ + suffix: scene for scene in BILINGUAL for suffix in ("", "-ja")} | {
    "playground": playground,
    "playground-small-ja": playground_small,
    "playground-wide": playground_wide,
    "run": run,
    "inbox": inbox,
}


def main(folder: str, *names: str) -> None:
    if unknown := [name for name in names if name not in SCENES]:
        sys.exit(f"no picture is named {', '.join(unknown)}; choose from {', '.join(SCENES)}")
    for name in names or SCENES:
        print(name, flush=True)
        with tempfile.TemporaryDirectory(prefix="gate-", ignore_cleanup_errors=True) as home:
            term = Terminal(Path(home), "ja" if name.endswith("-ja") else "en")
            try:
                SCENES[name](term, Path(folder) / name)
            finally:
                term.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
