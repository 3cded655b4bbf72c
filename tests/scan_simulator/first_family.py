"""The spoiling that the reader was developed on: drawn shapes, and Pillow's transforms and filters."""

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from scan_simulator import number_centres


def make_scan(blank_at, geometry, number, rng, scratch):
    """Save one filled and spoilt sheet, and give its path and the truth."""
    dpi = int(rng.choice([150, 150, 200, 300]))
    page, truth = _fill(blank_at(dpi), geometry, number, rng)
    if rng.random() < 0.12:
        page = _lose_corner(page, rng)
    if rng.random() < 0.4:
        page = _drift(page, rng)
    kind = rng.choice(["scan", "copy", "photo"])
    page = {"scan": _scan, "copy": _photocopy, "photo": _photograph}[kind](page, rng)
    page = page.rotate(90 * int(rng.integers(4)), expand=True)
    path = scratch / f"sheet.{'jpg' if kind == 'photo' else rng.choice(['pdf', 'jpg', 'tif'])}"
    page.save(path, **({} if path.suffix == ".tif" else {"quality": int(rng.integers(45, 90))}))
    return path, truth


def _fill(blank, geometry, number, rng):
    layer = Image.new("L", blank.size, 255)
    draw, scale = ImageDraw.Draw(layer), blank.width / 210
    style = rng.choice(["solid", "solid", "scribble", "scribble", "tick", "cross"])
    grey = rng.uniform(20, 140 if style == "solid" else 80)

    def mark(centre, radius, style, grey):
        middle = (np.array(centre) + rng.normal(0, 0.25, 2)) * scale
        size = radius * scale * rng.uniform(0.75, 1.15)
        if style == "solid":
            draw.circle(tuple(middle), size, fill=int(grey))
            return
        zigzag = [((-1) ** i * (1 - y * y) ** 0.5, y) for i, y in enumerate(np.linspace(-0.95, 0.95, 12))]
        shapes = {
            "scribble": [zigzag],
            "tick": [[(-0.8, 0), (-0.2, 0.7), (1.1, -1.1)]],
            "cross": [[(-0.9, -0.9), (0.9, 0.9)], [(-0.9, 0.9), (0.9, -0.9)]],
        }
        for line in shapes[style]:
            points = [tuple(middle + size * np.array(point)) for point in line]
            draw.line(points, fill=int(grey), width=round(scale * rng.uniform(0.4, 0.6)))

    truth = []
    for row in geometry.bubbles:
        first, second, third = rng.permutation(len(row))[:3]
        count = rng.choice(3, p=[0.1, 0.86, 0.04])
        if rng.random() < 0.15:
            mark(row[third], geometry.radius, "solid", 255 - (255 - grey) * rng.uniform(0.08, 0.25))
        for option in (first, second)[:count]:
            mark(row[option], geometry.radius, style, grey + rng.uniform(-20, 20))
        truth.append([None, int(first) + 1, "?"][count])
    for centre in number_centres(geometry, number):
        mark(centre, geometry.number_radius, style, grey)
    return ImageChops.multiply(blank, layer), truth


def _lose_corner(page, rng):
    x, y = rng.integers(2, size=2) * page.size
    reach = page.width * rng.uniform(0.15, 0.24)
    corner = [(x, y), (abs(x - reach), y), (x, abs(y - reach))]
    ImageDraw.Draw(page).polygon(corner, fill=int(rng.choice([255, 40])))
    return page


def _drift(page, rng):
    """A feeder that slips: by up to 3 mm down the page, and 1.5 mm sideways."""
    tops = np.linspace(0, page.height, 25).astype(int)
    wave = np.sin(tops / page.height * rng.uniform(3, 8) + rng.uniform(0, 6)) * page.width / 210
    down, side, width = tops + wave * rng.uniform(0, 3), wave * rng.uniform(-1.5, 1.5), page.width
    mesh = [
        (
            (0, tops[i], width, tops[i + 1]),
            (
                side[i],
                down[i],
                side[i + 1],
                down[i + 1],
                width + side[i + 1],
                down[i + 1],
                width + side[i],
                down[i],
            ),
        )
        for i in range(24)
    ]
    return page.transform(page.size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR, fillcolor=255)


def _scan(page, rng):
    page = page.rotate(rng.uniform(-4, 4), Image.Resampling.BILINEAR, expand=True, fillcolor=255)
    if rng.random() < 0.3:
        x = rng.uniform(0.15, 0.8) * page.width
        ImageDraw.Draw(page).line([(x, 0), (x, page.height)], int(rng.uniform(0, 150)), page.width // 600)
    dark, light, gamma = rng.uniform(0, 70), rng.uniform(200, 255), rng.uniform(0.7, 1.4)
    return _grain(page.point(lambda v: dark + (light - dark) * (v / 255) ** gamma), rng, 5)


def _photocopy(page, rng):
    page = page.rotate(rng.uniform(-2, 2), Image.Resampling.BILINEAR, expand=True, fillcolor=255)
    page = _grain(page.filter(ImageFilter.GaussianBlur(page.width / 2000)), rng, 10)
    middle, slope = rng.uniform(160, 190), rng.choice([2, 4, 100])
    page = page.point(lambda v: min(255, max(0, 128 + (v - middle) * slope)))
    draw = ImageDraw.Draw(page)
    for x, y in rng.random((600, 2)) * page.size:
        draw.circle((x, y), rng.uniform(0.05, 0.25) * page.width / 210, fill=0)
    return page


def _photograph(page, rng):
    size = (1700, 2270)
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    seen = (0.1 + 0.8 * corners + rng.uniform(-0.08, 0.08, (4, 2))) * size
    equations = []
    for (x, y), (u, v) in zip(seen, corners * page.size, strict=True):
        equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    mapping = np.linalg.solve(equations, (corners * page.size).flatten()).tolist()
    page = page.transform(size, Image.Transform.PERSPECTIVE, mapping, Image.Resampling.BILINEAR, fillcolor=90)
    light = Image.fromarray(rng.uniform(150, 255, (3, 3)).astype(np.uint8)).resize((170, 227))
    ImageDraw.Draw(light).polygon(
        [tuple(p) for p in rng.uniform(-60, 260, (3, 2))], int(rng.uniform(70, 150))
    )
    light = light.filter(ImageFilter.GaussianBlur(rng.uniform(0.3, 4))).resize(
        size, Image.Resampling.BILINEAR
    )
    page = ImageChops.multiply(page, light).filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 1.4)))
    return _grain(page, rng, 6)


def _grain(page, rng, most):
    tile = rng.normal(128, rng.uniform(0, most), (251, 241)).astype(np.uint8)
    noise = np.tile(tile, (page.height // 251 + 1, page.width // 241 + 1))[: page.height, : page.width]
    return ImageChops.add(page, Image.fromarray(noise), offset=-128)
