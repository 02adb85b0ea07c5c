"""Paints a screen as a window, a glyph to a cell, and joins such pictures into a recording."""

import subprocess
from functools import cache
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from rich.ansi import AnsiDecoder
from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from terminal import Screen

Colour = tuple[int, int, int]

WIDTH, HEIGHT, BASELINE = 12, 26, 20
MARGIN, BAR = 18, 50
INK: Colour = (226, 226, 236)
PAPER: Colour = (22, 22, 30)
FRAME: Colour = (40, 40, 54)
BUTTON: Colour = (84, 84, 104)
LATIN, JAPANESE = "DejaVu Sans Mono", "Noto Sans Mono CJK JP"
SHADES = {"░": 64, "▒": 128, "▓": 192}


@cache
def font(family: str, size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    pattern = f"{family}:weight={'bold' if bold else 'regular'}:slant=roman"
    found = subprocess.check_output(["fc-match", "-f", "%{family}\n%{file}\n%{index}", pattern], text=True)
    families, file, index = found.split("\n")
    if family not in families.split(","):
        raise LookupError(f"the font {family} is not installed")
    return ImageFont.truetype(file, size, int(index))


def stretched(char: str) -> Image.Image:
    """Fits a line or a block to the whole cell, so that it meets its neighbours."""
    large = font(LATIN, 400)
    left, top, right, bottom = large.getbbox("█")
    inset = 8
    mask = Image.new("L", (int(right - left) - 2 * inset, int(bottom - top) - 2 * inset))
    ImageDraw.Draw(mask).text((-left - inset, -top - inset), char, fill=255, font=large)
    return mask.resize((WIDTH, HEIGHT), Image.Resampling.BOX)


@cache
def glyph(char: str, bold: bool) -> Image.Image:
    if char in SHADES:
        return Image.new("L", (WIDTH, HEIGHT), SHADES[char])
    if "─" <= char <= "▟":
        return stretched(char)
    cells = cell_len(char)
    face = font(JAPANESE, 22, bold) if cells == 2 else font(LATIN, 20, bold)
    mask = Image.new("L", (WIDTH * cells, HEIGHT))
    ImageDraw.Draw(mask).text((mask.width / 2, BASELINE + cells - 1), char, fill=255, font=face, anchor="ms")
    # An edge of few shades looks as smooth, and makes a much smaller file.
    return mask.point(lambda shade: round(shade / 85) * 85)


def colours(style: Style) -> tuple[Colour, Colour]:
    ink: Colour = style.color.get_truecolor() if style.color and not style.color.is_default else INK
    paper: Colour = style.bgcolor.get_truecolor() if style.bgcolor and not style.bgcolor.is_default else PAPER
    if style.dim:
        ink = ((ink[0] + paper[0]) // 2, (ink[1] + paper[1]) // 2, (ink[2] + paper[2]) // 2)
    return (paper, ink) if style.reverse else (ink, paper)


def window(screen: Screen, title: str) -> Image.Image:
    image = Image.new("RGB", (screen.columns * WIDTH + 2 * MARGIN, BAR + screen.rows * HEIGHT + 2 * MARGIN), PAPER)
    draw = ImageDraw.Draw(image)
    image.paste(FRAME, (0, 0, image.width, BAR))
    for place in range(3):
        image.paste(BUTTON, (MARGIN + WIDTH + 2 * WIDTH * place, (BAR - HEIGHT) // 2), glyph("●", False))
    draw.text((image.width / 2, BAR / 2), title, fill=INK, font=font(LATIN if title.isascii() else JAPANESE, 22, True), anchor="mm")

    console = Console()
    for row, line in enumerate(AnsiDecoder().decode(screen.ansi)):
        x, y = MARGIN, BAR + MARGIN + row * HEIGHT
        for segment in line.render(console):
            style = segment.style or Style()
            ink, paper = colours(style)
            end = x + segment.cell_length * WIDTH
            image.paste(paper, (x, y, end, y + HEIGHT))
            for drawn, level in ((style.underline, HEIGHT - 3), (style.strike, HEIGHT // 2)):
                if drawn:
                    image.paste(ink, (x, y + level, end, y + level + 1))
            for char in segment.text:
                mask = glyph(char, bool(style.bold))
                image.paste(ink, (x, y), mask)
                x += mask.width
    if screen.cursor:
        x, y = MARGIN + screen.cursor[0] * WIDTH, BAR + MARGIN + screen.cursor[1] * HEIGHT
        image.paste(INK, (x - 1, y + 2, x + 1, y + HEIGHT - 2))
    return image


def save_picture(image: Image.Image, path: Path) -> None:
    image.save(path, optimize=True)


def save_recording(frames: list[tuple[Image.Image, float]], path: Path) -> None:
    """Saves pictures, each with its seconds. One palette serves them all, so a frame stores only what changed."""
    held = [image for image, seconds in frames if seconds >= 1]
    sheet = Image.new("RGB", (held[0].width, held[0].height * len(held)))
    for place, image in enumerate(held):
        sheet.paste(image, (0, place * image.height))
    palette = sheet.quantize(255)
    first, *rest = (image.quantize(palette=palette, dither=Image.Dither.NONE) for image, _ in frames)
    first.save(path, save_all=True, append_images=rest, duration=[round(seconds * 1000) for _, seconds in frames], loop=0, optimize=True)
