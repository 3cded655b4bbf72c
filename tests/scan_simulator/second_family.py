"""A second kind of spoiling, written after the reader, to test it on what it was not developed on.

Marks are the paths of a hand, laid down on grainy paper. Pages are bent in three dimensions, shaken,
folded, stapled and screened, and saved in more formats.
"""

import io

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps
from scipy import ndimage

from scan_simulator import number_centres

_TOOLS = {  # The share of light that a stroke takes, its width in millimetres, and how much grain shows.
    "soft pencil": (0.75, 0.8, 0.25),
    "hard pencil": (0.5, 0.55, 0.4),
    "blue ballpoint": (0.68, 0.4, 0.1),
    "black gel pen": (0.9, 0.5, 0.0),
    "felt pen": (0.85, 1.3, 0.0),
}


def make_scan(blank_at, geometry, number, rng, scratch):
    """Save one filled and spoilt sheet, and give its path and the truth."""
    device = rng.choice([_feeder, _feeder, _black_and_white, _copy_of_a_copy, _phone, _phone])
    page = blank_at(int(rng.choice([150, 200, 240]))).copy()
    truth = _Student(page, rng).answer(geometry, number)
    page, suffix = device(_handle(page, rng), rng)
    turns = [None, Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_270]
    if (turn := turns[rng.integers(4)]) is not None:
        page = page.transpose(turn)
    options = {"jpg": {"quality": int(rng.integers(35, 85))}, "png": {"compress_level": 1}}
    page.save(path := scratch / f"sheet.{suffix}", **options.get(suffix, {}))
    return path, truth


class _Student:
    def __init__(self, page, rng):
        self.page, self.rng, self.scale = page, rng, page.width / 210
        self.tool = rng.choice(list(_TOOLS))
        self.habit = rng.choice(["spiral", "spiral", "hatch", "hatch", "wander", "tick"])
        self.aim = rng.normal(0, 0.2, 2)

    def answer(self, geometry, number):
        rng, truth = self.rng, []
        skips = rng.uniform(0, 0.25)
        for row in geometry.bubbles:
            chosen, other = rng.choice(len(row), 2, replace=False)
            luck = rng.random()
            if luck < 0.14 and "pencil" in self.tool:
                self._write(row[other], geometry.radius, self.habit, left=rng.uniform(0.08, 0.3))
            elif luck > 0.96:
                self._write(row[other], geometry.radius, "dot")
            if rng.random() < skips:
                truth.append(None)
                continue
            self._write(row[chosen], geometry.radius, self.habit)
            if double := 0.5 < luck < 0.53:
                self._write(row[other], geometry.radius, self.habit)
            truth.append("?" if double else int(chosen) + 1)
        for centre in number_centres(geometry, number):
            self._write(centre, geometry.number_radius, self.habit)
        return truth

    def _path(self, habit, radius, width):
        rng, t = self.rng, np.linspace(0, 1, 120)
        if habit == "spiral":
            path = t * np.exp(2j * np.pi * t * radius / width * rng.uniform(0.8, 1.4))
        elif habit == "hatch":
            across = 2 * t - 1
            sweep = np.sin(2 * np.pi * t * radius / width * rng.uniform(0.8, 1.4))
            path = (across + 1j * sweep * np.sqrt(1 - across**2)) * np.exp(1j * rng.uniform(0, 3))
        elif habit == "wander":
            steps = int(10 * radius / width)
            path = rng.uniform(0.5, 1, steps) * np.exp(2j * np.pi * rng.random(steps))
        elif habit == "tick":
            path = np.interp(t, [0, 0.3, 1], [-0.7 - 0.1j, -0.15 + 0.6j, 0.9 - 0.9j]) + 0.1 * np.sin(5 * t)
        else:
            path = rng.uniform(-0.5, 0.5) + 0.02 * t
        return path * radius * rng.uniform(0.8, 1.1)

    def _write(self, centre, radius, habit, left=1.0):
        """``left`` is the share of the mark that an eraser has left."""
        rng, (strength, width, grain) = self.rng, _TOOLS[self.tool]
        side, fine = round(9 * self.scale), 2 * self.scale
        path = (self._path(habit, radius, width) + 4.5 + 4.5j) * fine
        patch = Image.new("L", (2 * side, 2 * side))
        ImageDraw.Draw(patch).line([(p.real, p.imag) for p in path], 255, round(width * fine))
        laid = np.asarray(patch.reduce(2)) / 255 * strength * rng.uniform(0.8, 1.05)
        laid *= 1 - grain * rng.random(laid.shape)
        if left < 1:
            laid = left * (0.5 * laid + 0.5 * ndimage.gaussian_filter(laid, 0.7 * self.scale))
        x, y = ((np.array(centre) + self.aim + rng.normal(0, 0.2, 2) - 4.5) * self.scale).astype(int)
        box = (x, y, x + side, y + side)
        self.page.paste(Image.fromarray((np.asarray(self.page.crop(box)) * (1 - laid)).astype(np.uint8)), box)


def _handle(page, rng):
    """What happens to paper before it is scanned."""
    draw, scale = ImageDraw.Draw(page), page.width / 210
    if rng.random() < 0.2:  # A staple, through a code.
        draw.line([(8 * scale, 24 * scale), (22 * scale, 12 * scale)], 70, round(0.8 * scale))
    if rng.random() < 0.15:  # Punched holes.
        for y in (108.5, 188.5):
            draw.circle((10 * scale, y * scale), 3 * scale, 20)
    if rng.random() < 0.1:  # A doodle over a code.
        corner = rng.choice([18, 191]), rng.choice([18, 278])
        draw.line([tuple(p) for p in rng.normal(corner, 6, (25, 2)) * scale], 40, round(0.6 * scale))
    if rng.random() < 0.25:  # A fold.
        crease = Image.new("L", page.size, 255)
        ends = [(0, rng.normal(148.5, 2) * scale), (page.width, rng.normal(148.5, 2) * scale)]
        ImageDraw.Draw(crease).line(ends, int(rng.uniform(150, 225)), round(rng.uniform(0.3, 0.9) * scale))
        page = ImageChops.multiply(page, crease)
    if rng.random() < 0.25:  # The print on the other side shows through.
        back = ImageOps.mirror(page.reduce(3)).resize(page.size, Image.Resampling.BILINEAR)
        page = ImageChops.multiply(page, back.point(lambda v: 255 - (255 - v) * 0.12))
    return page


def _warp(page, size, source_of, background):
    """``source_of`` takes places in the picture, from 0 to 1, to places on the page, likewise."""
    xs, ys = np.linspace(0, size[0], 13).astype(int), np.linspace(0, size[1], 31).astype(int)
    source = np.stack(source_of(*np.meshgrid(xs / size[0], ys / size[1])), -1) * page.size
    mesh = [
        ((xs[j], ys[i], xs[j + 1], ys[i + 1]), source[[i, i + 1, i + 1, i], [j, j, j + 1, j + 1]].ravel())
        for i in range(30)
        for j in range(12)
    ]
    return page.transform(size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR, fillcolor=background)


def _through_rollers(page, rng):
    skew, slew, shrink = rng.normal(0, 0.015), rng.normal(0, 0.012), rng.uniform(1, 1.08)
    slips = np.cumsum(rng.normal(0, 0.0025, 9))

    def source_of(x, y):
        across = (x - 0.5) * shrink + 0.5 + 1.41 * skew * (y - 0.5) + slew * (y - 0.5) ** 2
        down = (y - 0.5) * shrink + 0.5 - skew / 1.41 * (x - 0.5)
        return across, down + np.interp(y, np.linspace(0, 1, 9), slips - slips.mean())

    return _warp(page, page.size, source_of, int(rng.choice([30, 250])))


def _sensor_noise(page, rng, spread):
    half = rng.integers(128 - spread, 129 + spread, (page.height // 2, page.width // 2), np.uint8)
    return ImageChops.add(
        page, Image.fromarray(half).resize(page.size, Image.Resampling.NEAREST), offset=-128
    )


def _feeder(page, rng):
    page = _through_rollers(page, rng).filter(ImageFilter.UnsharpMask(1.5, int(rng.uniform(0, 120))))
    bands = rng.uniform(rng.uniform(215, 250), 255, (1, 90)).astype(np.uint8)
    page = ImageChops.multiply(page, Image.fromarray(bands).resize(page.size, Image.Resampling.NEAREST))
    return _sensor_noise(page, rng, 5), rng.choice(["pdf", "jpg", "png"])


def _black_and_white(page, rng):
    page = _sensor_noise(_through_rollers(page, rng), rng, 12)
    if rng.random() < 0.4:
        return page.convert("1"), "tif"  # By error diffusion.
    level = rng.uniform(165, 205)
    return page.point(lambda v: 255 * (v > level), "1"), rng.choice(["pdf", "tif"])


def _copy_of_a_copy(page, rng):
    for _ in range(2):
        middle, softness = rng.uniform(135, 175), rng.uniform(22, 45)
        curve = 255 / (1 + np.exp((middle - np.arange(256)) / softness))
        page = _sensor_noise(page.filter(ImageFilter.SMOOTH), rng, 8).point(curve.astype(int).tolist())
    toner = Image.fromarray(rng.uniform(0, 70, (9, 5)).astype(np.uint8)).resize(
        page.size, Image.Resampling.BILINEAR
    )
    return _through_rollers(ImageChops.screen(page, toner), rng), "pdf"


def _phone(page, rng):
    size = (1800, 2400)
    tilt, turn, zoom = rng.normal(0, 0.13, 2), rng.normal(0, 0.05), rng.uniform(1.2, 1.4)
    curl, lens = rng.normal(0, 0.05, 2), rng.uniform(-0.04, 0.04)

    def source_of(x, y):
        ray = ((x - 0.5) * 0.75 + 1j * (y - 0.5)) * np.exp(1j * turn) * zoom
        ray *= (1 + lens * abs(ray) ** 2) / (1 + tilt[0] * ray.real + tilt[1] * ray.imag)
        ray *= (
            1 + curl[0] * np.cos(4 * ray.real) / 3 + curl[1] * np.cos(5 * ray.imag) / 4
        )  # Nearer is larger.
        return ray.real / 0.707 + 0.5, ray.imag + 0.5

    page = _warp(page, size, source_of, int(rng.uniform(30, 200)))
    y, x = np.mgrid[-1:1:120j, -1:1:90j]
    light = rng.uniform(0.65, 1) * (1 - rng.uniform(0, 0.2) * (x**2 + y**2))
    for _ in range(rng.integers(3)):  # The shadows of a hand and of the phone.
        reach = np.hypot((x - rng.uniform(-1, 1)) * rng.uniform(1, 4), y - rng.uniform(-1, 1))
        light *= 1 - rng.uniform(0.2, 0.5) / (
            1 + np.exp(np.clip((reach - 0.5) * rng.uniform(15, 80), -30, 30))
        )
    lighting = Image.fromarray((255 * light).astype(np.uint8)).resize(size, Image.Resampling.BILINEAR)
    page = ImageChops.multiply(page, lighting)
    shaken = ImageChops.offset(page, int(rng.integers(3)), int(rng.integers(3)))
    page = _sensor_noise(Image.blend(page, shaken, 0.5).filter(ImageFilter.SMOOTH), rng, 7)
    if rng.random() < 0.3:  # Sent through a messaging app.
        page.save(sent := io.BytesIO(), "JPEG", quality=60)
        page = Image.open(sent).resize((1536, 2048), Image.Resampling.BILINEAR)
    return ImageOps.colorize(page, (12, 8, 20), (255, 244, 215)), "jpg"
