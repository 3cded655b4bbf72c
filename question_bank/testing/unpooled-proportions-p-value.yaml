topic: testing.two-proportions
level: 2
terms: [母比率の差の検定, 群ごとの標準誤差]
given:
  n1: integer(200, 600, 100)
  n2: integer(200, 600, 100)
  b: integer(25, 55)
  a: b + integer(3, 9)
steps:
  p1: a / 100
  p2: b / 100
  d: p1 - p2
  v1: p1 * (1 - p1) / n1
  v2: p2 * (1 - p2) / n2
  se: sqrt(v1 + v2)
  score: d / se
  z: round(score, 2)
  tail: table_sf(normal(), score)
require:
  - abs(score - z) < 0.0045  # clear of the edge between two entries of the table
  - 0.8 < z < 2.5 and abs(z - 1.96) > 0.03
text:
  ja: ある政策の支持率は、昨年の <<n2>> 人の調査で <<b>>%、今年の <<n1>> 人の調査で <<a>>% であった（架空のデータ）。2 回の標本は独立な無作為標本である。支持率が変化したかを、正規近似（連続修正なし）で両側検定する。比率をプールせず、各年の標本比率から標準誤差を求めるとき、p 値はいくらか。最も適切なものを一つ選べ。
  en: Support for a policy was <<b>>% among <<n2>> people last year and <<a>>% among <<n1>> this year, in independent random samples (fictitious data). A change is tested two-sidedly by the normal approximation, with no continuity correction. If the standard error uses each year's own proportion, without pooling, what is the p-value?
answer:
  number: 2 * tail
  digits: 3
  range: [0, 1]
mistakes:
  one-tail-for-two: tail
  one-variance-only:
    value: 2 * table_sf(normal(), d / sqrt(v1))
    when: d / sqrt(v1) < 3
  wrong-n:
    value: 2 * table_sf(normal(), d / sqrt((p1 * (1 - p1) + p2 * (1 - p2)) / (n1 + n2)))
    when: z < 2.1
    why:
      ja: 分散を合計の人数で割っている。各年の標本サイズで割ってから足す。
      en: The variances were divided by the total size. Divide each by its own size, then add.
  wrong-n#2:
    value: 2 * table_sf(normal(), d / sqrt((p1 * (1 - p1) + p2 * (1 - p2)) / min(n1, n2)))
    when: n1 != n2
    why:
      ja: 両方の年の分散を <<min(n1, n2)>> で割っている。昨年は <<n2>>、今年は <<n1>> で割る。
      en: Both years' variances were divided by <<min(n1, n2)>>. Divide last year's by <<n2>> and this year's by <<n1>>.
  sds-added: 2 * table_sf(normal(), d / (sqrt(v1) + sqrt(v2)))
  factor-dropped:
    value: 2 * table_sf(normal(), d / sqrt(p1 / n1 + p2 / n2))
    why:
      ja: 分散に $1 - \hat{p}$ を掛けていない。
      en: The factors $1 - \hat{p}$ are missing from the variances.
  complement-forgotten: 1 - 2 * tail
  factor-of-two:
    value: tail / 2
    why:
      ja: 両側 p 値は、上側確率の半分ではなく 2 倍である。
      en: A two-sided p-value is twice the tail, not half of it.
solution:
  ja: |
    差の標準誤差は、各年の標本比率の分散を足して平方根をとる。
    $$\sqrt{\frac{<<p1>> \times <<1 - p1>>}{<<n1>>} + \frac{<<p2>> \times <<1 - p2>>}{<<n2>>}} = <<se>>$$
    $z = <<d>>/<<se>> \approx <<z>>$ で、正規分布表より上側確率は <<tail>> である。両側なので p 値は $2 \times <<tail>> = <<answer>>$ となり、有意水準 5% では変化したと<<"いえる" if tail < 0.025 else "はいえない">>。
  en: |
    For the standard error, add the variances of the two sample proportions and take the root.
    $$\sqrt{\frac{<<p1>> \times <<1 - p1>>}{<<n1>>} + \frac{<<p2>> \times <<1 - p2>>}{<<n2>>}} = <<se>>$$
    Then $z = <<d>>/<<se>> \approx <<z>>$, with <<tail>> above it in the table. The two-sided p-value is $2 \times <<tail>> = <<answer>>$, so at 5% a change is <<"shown" if tail < 0.025 else "not shown">>.
