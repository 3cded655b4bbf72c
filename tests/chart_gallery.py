"""One chart of every kind, labelled in Japanese, for the tests of figures and of their drawing."""

import math
import random
from fractions import Fraction

from toukei.bank.figures import FIGURES


def exact(*numbers):
    return [Fraction(f"{n:.4f}") for n in numbers]


def gallery():
    f = FIGURES
    noise = random.Random(1)
    xs = exact(*(noise.uniform(150, 185) for _ in range(60)))
    ys = exact(*(0.8 * x - 72 + noise.uniform(-8, 8) for x in xs))
    grid = exact(*(i / 10 for i in range(-40, 41)))
    normal = exact(*(math.exp(-x * x / 2) / 2.5066 for x in grid))
    cauchy = exact(*(1 / math.pi / (1 + x * x) for x in grid))
    sales = [100 + 2 * i + (0, 14, 5, -12)[i % 4] for i in range(20)]
    quarters = [f"{2019 + i // 4}年{i % 4 + 1}期" for i in range(20)]
    at = list(range(150, 186, 5))
    band = [exact(*(0.8 * x - 72 + s * (4 + (x - 167) ** 2 / 60) for x in at)) for s in (-1, 1)]
    body = {"x_label": "身長（cm）", "y_label": "体重（kg）"}
    scores = {"x_label": "得点（点）", "y_label": "度数（人）"}
    shares = {"x_label": "世帯の累積相対度数", "y_label": "所得の累積相対度数"}
    fifths = exact(0.2, 0.4, 0.6, 0.8, 1)
    towns = ["北海道", "東京都", "神奈川県"]
    boxes = [[22, 40, 52, 64, 90], [35, 48, 50, 58, 70], [10, 30, 60, 72, 84]]
    return {
        "histogram": f["histogram"](range(20, 101, 10), [1, 4, 5, 12, 17, 9, 0, 2], **scores),
        "unequal": f["histogram"]([0, 100, 200, 300, 500, 1000, 2000], [8, 14, 18, 24, 25, 11], **scores),
        "bars": f["bars"](towns, [4, 5, 31], x_label="店舗数", y_label="地域"),
        "signed": f["bars"](towns, exact(-2.5, 1.2, 3), x_label="増減率（%）"),
        "bands": f["stacked_bars"](
            ["20歳代", "30歳代"],
            [[30, 2, 1, 40, 27], [12, 20, 33, 15, 10]],
            ["賛成", "やや賛成", "中立", "やや反対", "反対"],
            percent=True,
            x_label="割合（%）",
        ),
        "pie": f["pie"](["食料", "住居", "交通・通信", "教育", "その他"], [45, 30, 20, 3, 2], y_label="支出"),
        "cumulative": f["cumulative"](range(20, 81, 10), [2, 5, 14, 17, 9, 3], True, True, x_label="得点"),
        "boxplots": f["boxplots"](boxes, towns, [[], [12, 96], []], x_label="得点（点）"),
        "box values": f["boxplots"](boxes, outliers=[[], [12, 96], []], values=True),
        "scatter": f["scatter"](xs, ys, **body),
        "band": f["scatter"](xs[:15], ys[:15], line=exact(-72, 0.8), curve_xs=at, curves=band, **body),
        "groups": f["scatter"](xs[:30], ys[:30], ["男性" if x > 167 else "女性" for x in xs[:30]], **body),
        "series": f["series"](
            quarters, sales, [list(range(106, 138, 2))], ["原系列", "移動平均"], [2], y_label="売上高（億円）"
        ),
        "years": f["series"]([str(y) for y in range(2016, 2024)], sales[:8], values=True, x_label="年"),
        "correlogram": f["correlogram"](
            exact(*(0.93**k * math.cos(k * math.pi / 6) for k in range(25))),
            Fraction("0.28"),
            x_label="ラグ",
            y_label="自己相関係数",
        ),
        "lorenz": f["lorenz"](fifths, exact(0.05, 0.15, 0.3, 0.55, 1), values=True, **shares),
        "lorenzes": f["lorenz"](
            fifths, exact(0.1, 0.25, 0.45, 0.7, 1), [exact(0.02, 0.08, 0.2, 0.4, 1)], ["A国", "B国"], **shares
        ),
        "residuals": f["residual_plot"](
            xs, exact(*((x - 148) * noise.uniform(-0.2, 0.2) for x in xs)), x_label="予測値", y_label="残差"
        ),
        "tail": f["density"](grid, normal, shade=[-4, *exact(-1.96, 1), 4], y_label="確率密度"),
        "densities": f["density"](grid, normal, [cauchy], ["標準正規分布", "t分布"]),
        "spikes": f["spikes"](
            range(9), [Fraction(math.comb(8, k) * 3**k * 7 ** (8 - k), 10**8) for k in range(9)], True
        ),
    }
