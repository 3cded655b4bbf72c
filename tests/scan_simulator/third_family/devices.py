"""What copiers, feeders and phones do to a sheet."""

from functools import cache

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

SMOOTH = Image.Resampling.BILINEAR
TURNS = [None, Image.Transpose.ROTATE_90, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_270]


def photocopy(sheet, rng):
    """A pale or a dark copy, with toner specks and a band where the drum is worn."""
    if rng.random() < 0.5:
        copy = levels(sheet, 0, rng.uniform(215, 245), ink=rng.uniform(40, 105))
    else:
        spread = ImageChops.darker(sheet, ImageChops.offset(sheet, 1, 0))
        copy = levels(spread, rng.uniform(30, 80), 250, paper=rng.uniform(222, 250))
    draw, scale = ImageDraw.Draw(copy), copy.width / 210
    for x, y, size in rng.random((int(rng.integers(50, 900)), 3)).tolist():
        draw.circle((x * copy.width, y * copy.height), (0.05 + 0.25 * size**4) * scale, fill=70)
    if rng.random() < 0.3:
        left = int(rng.integers(copy.width))
        band = (left, 0, left + round(rng.uniform(2, 14) * scale), copy.height)
        copy.paste(levels(copy.crop(band), 0, 255, ink=rng.uniform(20, 55)), band)
    return copy


def feed(sheet, dpi, mode, rng, scratch):
    """Scan through a feeder whose rollers slip, in grey or in black and white, and give the file's path."""
    size, mm = np.array(sheet.size), dpi / 25.4
    turn = np.exp(1j * np.radians(rng.normal(0, 0.9))) / rng.uniform(0.94, 1.005)
    shift, slip, veer = complex(*rng.normal(0, 1.2, 2)), rng.uniform(0, 0.6), rng.normal(0, 0.8)
    waves, phase, middle = rng.uniform(0.7, 2.5), rng.uniform(0, 7), complex(*size / 2)

    def source(points):
        fed = points.imag / size[1]
        drift = veer * fed**2 + 1j * slip * np.sin(2 * np.pi * waves * fed + phase)
        return (points - middle) * turn + middle + (shift + drift) * mm

    scan = warp(sheet, sheet.size, source, int(rng.choice([255, 200, 40])))
    if rng.random() < 0.2:
        x = int(rng.integers(scan.width))  # dust on the glass draws a line down the page
        ImageDraw.Draw(scan).line([x, 0, x, scan.height], int(rng.integers(60, 190)), round(0.17 * mm))
    scan = levels(scan, 0, 255, ink=rng.uniform(0, 35), paper=rng.uniform(232, 255))
    scan = turn_any_way(add_noise(scan, rng, 3), rng)
    if mode == "grey":
        path = scratch / rng.choice(["scan.pdf", "scan.jpg"])
        scan.save(path, quality=int(rng.integers(30, 85)), resolution=dpi)
        return path
    if mode == "threshold":
        cut = np.percentile(np.asarray(scan)[::8, ::8], 60) * rng.uniform(0.7, 0.78)
        scan = scan.point(lambda v: 255 * (v > cut), "1")
    else:
        scan = levels(scan, 20, 228).convert("1")
    path = scratch / rng.choice(["scan.pdf", "scan.tif", "scan.png"])
    scan.save(path, resolution=dpi, compression="group4", compress_level=1)
    return path


def photograph(sheet, dpi, rng, scratch):
    """Photograph a slightly curled sheet on a desk, from a tilted phone, and give the file's path."""
    size = tuple(round(side * 1.2) for side in sheet.size)
    middle, frame = complex(*sheet.size) / 2, complex(*size) / 2
    turn = np.exp(1j * np.radians(rng.uniform(-5, 5)))
    tilt = complex(rng.uniform(-0.1, 0.1), rng.uniform(-0.2, 0.2)) / sheet.height
    curl = complex(*rng.normal(0, 0.5, 2)) * dpi / 25.4

    def source(points):
        seen = points - frame
        flat = seen * turn / (1 + (seen * tilt.conjugate()).real)
        return flat + middle + curl * np.cos(np.pi * flat.imag / sheet.height)

    paper = levels(sheet, 0, 255, ink=rng.uniform(15, 55), paper=rng.uniform(190, 245))
    photo = warp(paper, size, source, 0)
    grain = rng.normal(rng.uniform(40, 210), rng.uniform(2, 22), (160, 5)).clip(0, 255).astype(np.uint8)
    photo.paste(Image.fromarray(grain).resize(size, 0), mask=photo.point(lambda v: 255 * (v == 0), "1"))
    photo = ImageChops.multiply(photo, _light(rng).resize(size, SMOOTH))
    photo = photo.filter(ImageFilter.BoxBlur((rng.uniform(0.2, 1.1, 2) * dpi / 150).tolist()))
    photo = turn_any_way(add_noise(photo, rng, int(rng.choice([3, 6]))), rng)
    photo.save(path := scratch / "photo.jpg", quality=int(rng.integers(45, 92)))
    return path


def _light(rng):
    """A lamp to one side, and often the shadow of the phone and of the arm that holds it."""
    y, x = np.mgrid[0:1:280j, 0:1:200j]
    lamp = 1 - rng.uniform(0.05, 0.3) * ((x - rng.random()) ** 2 + (y - rng.random()) ** 2)
    shade = Image.new("L", (200, 280), 255)
    if rng.random() < 0.65:
        draw, depth = ImageDraw.Draw(shade), int(rng.uniform(0.45, 0.85) * 255)
        phone = (rng.uniform(30, 170), rng.uniform(110, 250))
        draw.regular_polygon((*phone, rng.uniform(25, 60)), 4, rng.uniform(0, 90), fill=depth)
        draw.line([phone, (rng.uniform(0, 200), 320)], depth, 30)
        shade = shade.filter(ImageFilter.GaussianBlur(rng.uniform(0.6, 6)))
    return Image.fromarray((lamp * np.asarray(shade)).astype(np.uint8))


def levels(picture, black, white, ink=0, paper=255):
    """Turn the grey ``black`` and all below it into ``ink``, and ``white`` and all above into ``paper``."""
    return picture.point(np.interp(range(256), [black, white], [ink, paper]).astype(int).tolist())


def warp(picture, size, source, background):
    """A picture of the given size. ``source`` says where its points, as complex numbers, come from."""
    xs, ys = (np.linspace(0, side, 21).round().astype(int) for side in size)
    grid = source(xs[:, None] + 1j * ys)
    mesh = [
        ((xs[i], ys[j], xs[i + 1], ys[j + 1]), grid[[i, i, i + 1, i + 1], [j, j + 1, j + 1, j]].view(float))
        for i in range(20)
        for j in range(20)
    ]
    return picture.transform(size, Image.Transform.MESH, mesh, SMOOTH, fillcolor=background)


@cache
def _noise(strength):
    tile = np.random.default_rng(strength).normal(128, strength, (701, 701)).astype(np.uint8)
    return Image.fromarray(np.tile(tile, (7, 6)))


def add_noise(picture, rng, strength):
    """Add a sensor's noise, whose standard deviation is ``strength``."""
    x, y = rng.integers(600, size=2)
    noise = _noise(strength).crop((x, y, x + picture.width, y + picture.height))
    return ImageChops.add(picture, noise, offset=-128)


def turn_any_way(picture, rng):
    """Turn by none, one, two or three right angles."""
    turn = TURNS[rng.integers(4)]
    return picture if turn is None else picture.transpose(turn)
