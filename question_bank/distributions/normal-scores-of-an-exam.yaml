topic: distributions.normal
level: 2
terms: [正規分布, 標準正規分布表の利用, 上側確率点, パーセント点, 表の逆引き]
given:
  m: integer(480, 620, 5)
  s: choice([40, 50, 80, 100])
  a: m - s * decimal(0.3, 1.5, 0.1)
  b: m + s * decimal(0.3, 1.4, 0.1)
  c: b + s * decimal(0.3, 0.9, 0.1)
  pct: choice([4, 6, 8, 10, 12, 15, 20, 25, 30])
steps:
  d: normal(m, s^2)
  za: (m - a) / s
  zb: (b - m) / s
  zc: (c - m) / s
  qa: table_sf(normal(), za)
  qb: table_sf(normal(), zb)
  qc: table_sf(normal(), zc)
  z: table_upper(normal(), pct / 100)
require:
  - za != zb
text:
  ja: ある架空の試験（1000 点満点）の得点は、平均 <<m>> 点、標準偏差 <<s>> 点の正規分布に従うとみなせる。連続修正は行わない。
  en: Scores in a fictitious exam (out of 1000) can be taken as normal with mean <<m>> and standard deviation <<s>>. Use no continuity correction.
parts:
  - level: 1
    text:
      ja: 得点が <<a>> 点以上 <<b>> 点以下の受験者の割合はいくらか。最も適切なものを一つ選べ。
      en: What proportion of candidates score between <<a>> and <<b>>?
    answer:
      number: 1 - qa - qb
      digits: 3
      range: [0, 1]
    mistakes:
      complement-forgotten:
        value: qa + qb
        why:
          ja: これは範囲の外側の割合である。
          en: That is the proportion outside the range.
      sign-ignored:
        value: abs(qa - qb)
        why:
          ja: 下限の z 得点の負号を落としている。
          en: The minus sign of the lower z-score is lost.
      term-dropped:
        value: 1 - qb
        why:
          ja: 下側の裾を引いていない。
          en: The lower tail has not been subtracted.
      term-dropped#2:
        value: 1 - qa
        why:
          ja: 上側の裾を引いていない。
          en: The upper tail has not been subtracted.
      symmetry-assumed:
        value: 1 - 2 * qb
        why:
          ja: 上側の裾を 2 回引いている。範囲は平均について対称ではない。
          en: This subtracts the upper tail twice, but the range is not symmetric about the mean.
      wrong-region:
        value: 0.5 - qb
        why:
          ja: 平均から上限までの部分だけである。
          en: That is only the part from the mean to the upper limit.
    solution:
      ja: |
        両端を標準化すると $(<<a>> - <<m>>) / <<s>> = <<-za>>$、$(<<b>> - <<m>>) / <<s>> = <<zb>>$ である。
        表と対称性より、下側の裾は <<qa>>、上側の裾は <<qb>> だから、その間は
        $$1 - <<qa>> - <<qb>> = <<answer>>$$
      en: |
        The limits standardise to $(<<a>> - <<m>>) / <<s>> = <<-za>>$ and $(<<b>> - <<m>>) / <<s>> = <<zb>>$.
        By the table and symmetry the lower tail is <<qa>> and the upper <<qb>>. Between them lies
        $$1 - <<qa>> - <<qb>> = <<answer>>$$
  - level: 1
    text:
      ja: 上位 <<pct>>% に入るための境界の得点はおよそいくらか。最も適切なものを一つ選べ。
      en: About what score marks off the top <<pct>>%?
    answer:
      number: m + z * s
      digits: 0
    mistakes:
      wrong-tail:
        value: m - z * s
        why:
          ja: これは下位 <<pct>>% の境界である。
          en: That marks off the bottom <<pct>>%.
      two-tails-for-one:
        value: m + s * table_upper(normal(), pct / 200)
        why:
          ja: 上側 <<pct / 2>>% 点を使っている。
          en: This uses the upper <<pct / 2>>% point.
      point-for-probability:
        value: m + s * (1 - pct / 100)
        why:
          ja: 確率 <<1 - pct / 100>> を z の値として使っている。
          en: This uses the probability <<1 - pct / 100>> as z.
      extra-sqrt:
        value: m + z * sqrt(s)
        why:
          ja: <<s>> は標準偏差なので、平方根をとらない。
          en: <<s>> is already the SD, so take no root.
      wrong-table-column:
        value: m + s * table_upper(normal(), pct / 1000)
        why:
          ja: 上側確率 <<pct / 100>> ではなく <<pct / 1000>> を表で探している。
          en: This looks up <<pct / 1000>> in the table, not <<pct / 100>>.
      wrong-region:
        value: m + s * table_upper(normal(), 0.5 - pct / 100)
        why:
          ja: 平均から境界までの確率を <<pct>>% としている。
          en: This puts <<pct>>% between the mean and the boundary.
    solution:
      ja: |
        表の中から上側確率が <<pct / 100>> に最も近い点を逆に引くと $z = <<z>>$ である。標準化をもとに戻して
        $$\mu + z\sigma = <<m>> + <<z>> \times <<s>> = <<answer>>$$
      en: |
        Reading the table backwards, the upper tail nearest <<pct / 100>> is at $z = <<z>>$. Undo the standardisation.
        $$\mu + z\sigma = <<m>> + <<z>> \times <<s>> = <<answer>>$$
  - text:
      ja: 得点が <<b>> 点以上の受験者のうち、<<c>> 点以上の人の割合はいくらか。最も適切なものを一つ選べ。
      en: Of the candidates who score at least <<b>>, what proportion score at least <<c>>?
    answer:
      number: qc / qb
      digits: 2
      range: [0, 1]
    mistakes:
      joint-for-conditional:
        value: qc
        why:
          ja: これは全受験者に対する割合である。
          en: That is the proportion of all candidates.
      complement-forgotten:
        value: 1 - qc / qb
        why:
          ja: これは、そのうち <<c>> 点未満の人の割合である。
          en: That is the proportion of them below <<c>>.
      difference-for-ratio:
        value: qb - qc
        why:
          ja: これは 2 つの得点の間にいる人の、全体に対する割合である。
          en: That is the proportion of all candidates between the two scores.
      wrong-tail:
        value: (1 - qb) / (1 - qc)
        why:
          ja: 下側確率どうしの比をとっている。
          en: This is a ratio of lower tails.
      memorylessness-misused:
        value: table_sf(normal(), zc - zb)
        why:
          ja: 得点の差だけを標準化している。正規分布に無記憶性はない。
          en: This standardises only the gap between the scores. The normal is not memoryless.
      point-for-probability:
        value: zb / zc
        why:
          ja: 確率ではなく z 得点の比をとっている。
          en: This is a ratio of z-scores, not of probabilities.
    solution:
      ja: |
        z 得点は $(<<b>> - <<m>>) / <<s>> = <<zb>>$ と $(<<c>> - <<m>>) / <<s>> = <<zc>>$ で、表より上側確率は <<qb>> と <<qc>> である。条件付き確率はその比である。
        $$\frac{<<qc>>}{<<qb>>} = <<answer>>$$
      en: |
        The z-scores are $(<<b>> - <<m>>) / <<s>> = <<zb>>$ and $(<<c>> - <<m>>) / <<s>> = <<zc>>$, with upper tails <<qb>> and <<qc>> in the table. The conditional probability is their ratio.
        $$\frac{<<qc>>}{<<qb>>} = <<answer>>$$
