"""Drives a shell in a tmux server of its own, with a scratch home."""

import os
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

PATIENCE = 30.0
# The Gate takes no answer in a question's first 0.4 seconds, so a person's pause comes before each reply.
PAUSE = 0.5


@dataclass(frozen=True)
class Screen:
    ansi: str
    columns: int
    rows: int
    cursor: tuple[int, int] | None


class Terminal:
    def __init__(self, home: Path, lang: str) -> None:
        self.home = home
        self.lang = lang
        self.env = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "GATE_SYSTEM_ROOT": str(home),
            "GATE_LANG": lang,
            "GATE_THEME": "dark",
            "LANG": "C.UTF-8",
            "COLORTERM": "truecolor",
            "GIT_CONFIG_NOSYSTEM": "1",
            "TMPDIR": str(home),
        }
        self.opened = False

    def run(self, *command: str, folder: str = ".") -> str:
        """Runs a command off screen, and returns what it printed."""
        return subprocess.run(command, cwd=self.home / folder, env=self.env, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout

    def tmux(self, *args: str) -> str:
        return self.run("tmux", "-u", "-f", os.devnull, "-S", str(self.home / "tmux"), *args)

    def open(self, command: str, columns: int, rows: int, folder: str = ".") -> None:
        """Types a command at a new prompt, and waits for the Gate's line of keys."""
        shell = "env TERM=xterm-256color PS1='$ ' sh"
        self.tmux("new-session", "-d", "-x", str(columns), "-y", str(rows), "-c", str(self.home / folder), shell)
        self.opened = True
        self.expect("$")
        self.say(command)
        self.expect("ctrl+")

    def close(self) -> None:
        if self.opened:
            self.tmux("kill-server")

    def screen(self) -> Screen:
        """Returns the screen once it has stopped changing."""
        last = None
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            time.sleep(0.12)
            shape = "#{pane_width} #{pane_height} #{cursor_flag} #{cursor_x} #{cursor_y}"
            head, ansi = self.tmux("display", "-p", shape, ";", "capture-pane", "-p", "-e", "-N").split("\n", 1)
            columns, rows, shown, x, y = map(int, head.split())
            now = Screen(ansi, columns, rows, (x, y) if shown else None)
            if now == last:
                return now
            last = now
        raise TimeoutError("the screen never came to rest")

    def expect(self, words: str) -> None:
        """Waits for words, so that a scene which has gone another way fails and leaves its old picture."""
        deadline = time.monotonic() + PATIENCE
        while words not in (text := self.tmux("capture-pane", "-p")):
            if time.monotonic() > deadline:
                raise TimeoutError(f"the screen never showed {words!r}:\n{text}")
            time.sleep(0.1)
        time.sleep(PAUSE)

    def write(self, text: str) -> Screen:
        self.tmux("send-keys", "-l", "--", text)
        return self.screen()

    def press(self, *keys: str) -> None:
        for key in keys:
            self.tmux("send-keys", key)
            self.screen()

    def say(self, *lines: str) -> None:
        for line in lines:
            self.write(line)
            self.press("Enter")
            time.sleep(PAUSE)
