"""A variation on the third family, also written without sight of the reader.

It keeps that family's pens, copier and feeder. It adds other ways of marking, worn paper, a flatbed scanner,
and a phone with a bulging lens whose app may whiten the page.
"""

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from scan_simulator import number_centres
from scan_simulator.third_family.devices import SMOOTH, add_noise, feed, levels, photocopy, turn_any_way, warp
from scan_simulator.third_family.students import TOOLS, Student, answer_row

HABITS = {"scribble": 0.3, "hatched": 0.25, "loops": 0.25, "partial": 0.07, "overflowing": 0.07}
HABITS |= {"cross": 0.03, "tick": 0.03}


class HastyStudent(Student):
    """A student with less tidy ways of marking."""

    def path(self, habit, width):
        """The tip's path as complex numbers, in radii from the bubble's centre."""
        rng = self.rng
        if habit == "scribble":
            count = round(6 / width)
            return rng.uniform(0.65, 1.05, count) * np.exp(1j * rng.uniform(2.2, 4.1, count).cumsum())
        if habit == "hatched":
            one_way = super().path("zigzag", 1.6 * width)
            return np.concatenate([one_way, 1j * one_way])
        if habit == "loops":
            along = np.linspace(-1, 1, 120)
            loops = 0.45 * along + np.exp(4j * along / width).real * 0.45
            return (loops + 0.85j * np.sin(4 * along / width)) * np.exp(1j * self.slant)
        if habit == "cross":
            return np.array([-1 - 1j, 1 + 1j, 0, 1 - 1j, -1 + 1j]) * rng.uniform(0.6, 0.85)
        return super().path(habit, width)


def make_scan(blank_sheet, geometry, number, rng, scratch):
    """Save one spoilt sheet, and give its path and what each row holds."""
    dpi = int(rng.choice([150, 170, 200, 300], p=[0.4, 0.3, 0.23, 0.07]))
    sheet = blank_sheet(dpi).copy()
    if rng.random() < 0.35:
        sheet = photocopy(sheet, rng)
    truth = _mark(sheet, geometry, number, rng)
    sheet = _wear(sheet, blank_sheet(dpi), rng)
    device = rng.choice(["feeder", "flatbed", "phone"], p=[0.35, 0.25, 0.4])
    if device == "feeder":
        return feed(sheet, dpi, rng.choice(["grey", "threshold"]), rng, scratch), truth
    picture = _scan_flat(sheet, rng) if device == "flatbed" else _photograph(sheet, rng)
    picture = turn_any_way(add_noise(picture, rng, 3), rng)
    if rng.random() < 0.25:
        picture = ImageOps.colorize(picture, (0, 0, 20), (255, 240, 205))
    picture.save(path := scratch / "picture.jpg", quality=int(rng.integers(25, 80)))
    return path, truth


def _mark(sheet, geometry, number, rng):
    """The hand presses less as it tires."""
    tool = rng.choice([*TOOLS], p=[0.4, 0.25, 0.15, 0.15, 0.05])
    habit = rng.choice([*HABITS], p=[*HABITS.values()])
    student = HastyStudent(sheet, rng, tool, habit, rng.uniform(*TOOLS[tool][1:3]), rng.uniform(0, 3))
    for centre in number_centres(geometry, number):
        student.write(14.5, centre[1], 1)
        student.mark(centre, geometry.number_radius)
    truth, tiring = [], rng.uniform(0.88, 1) ** (1 / len(geometry.bubbles))
    for row in geometry.bubbles:
        truth.append(answer_row(student, row, geometry.radius, blank_rate=0.07))
        student.darkness *= tiring
    return truth


def _wear(sheet, back, rng):
    """Print that shows through from the back, a hand's smudges, a crease and punched holes."""
    if rng.random() < 0.25:
        sheet = ImageChops.multiply(sheet, levels(back.rotate(180), 0, 255, ink=rng.uniform(228, 245)))
    if rng.random() < 0.35:
        smudges = (255 - rng.uniform(10, 30) * rng.random((30, 21)) ** 6).astype(np.uint8)
        sheet = ImageChops.multiply(sheet, Image.fromarray(smudges).resize(sheet.size, SMOOTH))
    scale = sheet.width / 210
    if rng.random() < 0.25:
        crease, heights = Image.new("L", sheet.size, 255), rng.normal(148, 2, 2) * scale
        line = [0, heights[0], sheet.width, heights[1]]
        ImageDraw.Draw(crease).line(line, int(rng.integers(175, 225)), round(0.4 * scale))
        sheet = ImageChops.multiply(sheet, crease)
    if rng.random() < 0.15:
        for y in (108.5, 188.5):
            ImageDraw.Draw(sheet).circle((10 * scale, y * scale), 3 * scale, fill=40)
    return sheet


def _scan_flat(sheet, rng):
    """Laid askew on the glass, under a lid that does not quite close, and sharpened."""
    scan = sheet.rotate(rng.uniform(-9, 9), SMOOTH, expand=True, fillcolor=int(rng.choice([30, 245])))
    lid = 250 - rng.uniform(0, 90) * np.linspace(0, 1, 64)[None] ** 4
    scan = ImageChops.multiply(scan, Image.fromarray(lid.astype(np.uint8)).resize(scan.size, SMOOTH))
    return scan.filter(ImageFilter.SHARPEN if rng.random() < 0.5 else ImageFilter.SMOOTH)


def _photograph(sheet, rng):
    """From a slant, through a lens that bulges, in light striped by a blind, with one end out of focus."""
    size = (round(sheet.width * 1.3), round(sheet.height * 1.2))
    middle, frame = complex(*sheet.size) / 2, complex(*size) / 2
    turn, bulge = np.exp(1j * np.radians(rng.uniform(-9, 9))), rng.uniform(-0.01, 0.025)
    tilt = complex(*rng.uniform(-0.18, 0.18, 2)) / sheet.height

    def source(points):
        seen = (points - frame) * (1 + bulge * abs((points - frame) / frame) ** 2)
        return seen * turn / (1 + (seen * tilt.conjugate()).real) + middle

    photo = warp(levels(sheet, 0, 255, ink=25, paper=235), size, source, int(rng.integers(20, 240)))
    y, x = np.mgrid[0:1:200j, 0:1:150j]
    stripes = np.tanh(rng.uniform(1, 4) * np.sin(rng.uniform(4, 30) * y + rng.uniform(-12, 12) * x))
    light = 255 * (1 - rng.uniform(0, 0.2) * (1 + stripes))
    photo = ImageChops.multiply(photo, Image.fromarray(light.astype(np.uint8)).resize(size, SMOOTH))
    blurred = photo.filter(ImageFilter.BoxBlur(rng.uniform(0.5, 1.4) * sheet.width / 1240))
    photo = Image.composite(blurred, photo, Image.linear_gradient("L").resize(size, 0))
    if rng.random() < 0.35:
        photo = levels(photo, 35, rng.uniform(195, 235))
    return photo
