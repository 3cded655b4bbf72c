"""Marks as hands make them: strokes of a pencil or pen, and what an eraser or correction tape leaves."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from scan_simulator import number_centres

# A stroke's width in mm, its least and greatest darkness, and how much the paper's grain shows through it.
TOOLS = {
    "mechanical pencil": (0.45, 0.55, 0.72, 0.3),
    "HB pencil": (0.65, 0.58, 0.78, 0.3),
    "2B pencil": (0.9, 0.72, 0.9, 0.2),
    "ballpoint": (0.4, 0.65, 0.9, 0.1),
    "felt pen": (1.0, 0.85, 0.97, 0.03),
}
HABITS = {"spiral": 0.33, "zigzag": 0.37, "partial": 0.12, "overflowing": 0.12, "tick": 0.06}
PATCH_RADII = 2.2
PATCH_PIXELS = 72


@dataclass
class Student:
    """One student's tool and habit, and the sheet in front of them."""

    sheet: Image.Image
    rng: np.random.Generator
    tool: str
    habit: str
    darkness: float
    slant: float

    def mark(self, centre, radius, habit=None):
        """Mark a bubble, now and then in another way than usual."""
        if habit is None:
            habit = self.habit if self.rng.random() < 0.93 else self.rng.choice(["partial", "overflowing"])
        self._lay(self._ink(radius, habit), centre, radius)

    def erase(self, centre, radius):
        """Leave what remains of a mark that was taken back."""
        if "pencil" not in self.tool:
            self._tape(centre, radius)
            return
        ink = self._ink(radius, self.habit)
        smear = ink.filter(ImageFilter.BoxBlur((self.rng.uniform(3, 9), self.rng.uniform(2, 5))))
        left = self.rng.uniform(0.1, 0.3)
        residue = Image.blend(ink, smear, self.rng.uniform(0.3, 0.9)).point(lambda v: v * left)
        if self.rng.random() < 0.2:
            ImageDraw.Draw(residue).circle(self.rng.uniform(15, 57, 2).tolist(), 1.3, fill=150)  # a crumb
        self._lay(residue, centre, radius)

    def write(self, x, y, characters):
        """Scrawl something like handwriting, from a point in mm."""
        draw, scale = ImageDraw.Draw(self.sheet), self.sheet.width / 210
        for index in range(characters):
            points = (self.rng.uniform(-2, 2, (6, 2)) + np.array([x + 5 * index, y])) * scale
            draw.line(points.ravel().tolist(), int(255 * (1 - self.darkness)), round(0.35 * scale))

    def _tape(self, centre, radius):
        """Correction tape hides the printed bubble too, and the ink shows faintly through."""
        draw, scale = ImageDraw.Draw(self.sheet), self.sheet.width / 210
        middle, half = np.array(centre) * scale, np.array([radius + 0.5, 2.5]) * scale
        draw.rectangle([*(middle - half), *(middle + half)], fill=255, outline=232)
        draw.circle(middle.tolist(), 0.9 * radius * scale, fill=int(self.rng.integers(232, 252)))

    def path(self, habit, width):
        """The tip's path as complex numbers, in radii from the bubble's centre."""
        rng = self.rng
        if habit == "tick":
            return np.array([-0.7 - 0.05j, -0.15 + 0.6j, 1.0 - 1.05j]) * rng.uniform(0.9, 1.2)
        reach = {"partial": rng.uniform(0.7, 1), "overflowing": rng.uniform(1.15, 1.45)}.get(habit)
        reach = (reach or rng.uniform(0.88, 1.08)) - width / 2
        step = width * rng.uniform(0.55, 1.25)
        if habit == "spiral":
            turns = np.linspace(0, reach / step + 1, 90)
            path = np.minimum(turns * step, reach) * np.exp(2j * np.pi * turns)
        else:
            stop = reach * (rng.uniform(0.3, 0.7) if habit == "partial" and reach > 0.7 else 1)
            across = np.arange(-reach, stop + step / 4, step / 2)
            along = np.sqrt(np.maximum(reach**2 - across**2, 0)) * (-1) ** np.arange(len(across))
            path = along * rng.uniform(0.85, 1.12, len(along)) + 1j * across
        return path * np.exp(1j * (self.slant + rng.normal(0, 0.2)))

    def _ink(self, radius, habit):
        """A mark's darkness, in a square about the bubble."""
        rng, (width, _, _, grain) = self.rng, TOOLS[self.tool]
        path = self.path(habit, width / radius) + complex(*rng.normal(0, 0.09, 2))
        unit = PATCH_PIXELS / 2 / PATCH_RADII
        points = np.column_stack([path.real, path.imag]) + rng.normal(0, 0.025, (len(path), 2))
        ink = Image.new("L", (PATCH_PIXELS, PATCH_PIXELS))
        line = (points * unit + PATCH_PIXELS / 2).ravel().tolist()
        ImageDraw.Draw(ink).line(line, 255, round(width / radius * unit))
        texture = 1 + grain * rng.uniform(-1, 1, (PATCH_PIXELS // 2,) * 2).repeat(2, 0).repeat(2, 1)
        pressed = np.asarray(ink) * texture * self.darkness * rng.uniform(0.88, 1.08)
        return Image.fromarray(pressed.clip(0, 255).astype(np.uint8))

    def _lay(self, ink, centre, radius):
        scale = self.sheet.width / 210
        side = round(2 * PATCH_RADII * radius * scale)
        left, top = (round(mm * scale - side / 2) for mm in centre)
        box = (left, top, left + side, top + side)
        light = ImageChops.invert(ink.resize((side, side), Image.Resampling.BILINEAR))
        self.sheet.paste(ImageChops.multiply(self.sheet.crop(box), light), box)


def mark_sheet(sheet, geometry, number, rng):
    """Answer on the sheet, and give for each row its option, None for no mark, or "?" for two."""
    tool = rng.choice([*TOOLS], p=[0.4, 0.25, 0.15, 0.14, 0.06])
    habit = rng.choice([*HABITS], p=[*HABITS.values()])
    student = Student(sheet, rng, tool, habit, rng.uniform(*TOOLS[tool][1:3]), rng.uniform(-1.5, 0))
    student.write(128, 37, 5)
    for centre in number_centres(geometry, number):
        student.write(14.5, centre[1], 1)
        student.mark(centre, geometry.number_radius)
    blank_rate = rng.choice([0.02, 0.1, 0.6], p=[0.6, 0.33, 0.07])
    return [answer_row(student, row, geometry.radius, blank_rate) for row in geometry.bubbles]


def answer_row(student, row, radius, blank_rate):
    """Answer one row, perhaps after erasing a mark, and give what it holds."""
    rng = student.rng
    chosen, second, erased = (int(index) for index in rng.permutation(len(row))[:3])
    if rng.random() < (0.12 if "pencil" in student.tool else 0.03):
        student.erase(row[erased], radius)
    if rng.random() < blank_rate:
        return None
    student.mark(row[chosen], radius)
    if rng.random() < 0.025:
        student.mark(row[second], radius)
        return "?"
    return chosen + 1
