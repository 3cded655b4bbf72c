topic: randvar.joint
level: 2
terms: [同時分布, 周辺分布, 独立と無相関]
words:
  data: |
    | | $Y = 1$ | $Y = 2$ | $Y = 3$ |
    | $X = 0$ | <<a:.2f>> | <<b:.2f>> | $r$ |
    | $X = 1$ | <<c:.2f>> | $s$ | $t$ |
  work: |
    $$P(X = 0) = \frac{<<a>>}{<<q1>>} = <<p>>, \quad P(Y = 2) = \frac{<<b>>}{<<p>>} = <<q2>>$$
    $$P(Y = 3) = 1 - <<q1>> - <<q2>> = <<q3>>$$
    $$t = P(X = 1)P(Y = 3) = (1 - <<p>>) \times <<q3>> = <<(1 - p) * q3>>$$
draw:
  share: choice([0.2, 0.3, 0.4, 0.6, 0.7, 0.8])
  columns: '[k / 10 for k in partition(10, 3, 1)]'
given:
  a: share * columns[0]
  b: share * columns[1]
  c: (1 - share) * columns[0]
steps:
  q1: a + c
  p: a / q1
  q2: b / p
  q3: 1 - q1 - q2
text:
  ja: |
    確率変数 $X$、$Y$ は独立で、同時分布は次の表のとおりである。$r$、$s$、$t$ は定数である。
    <<data>>
    $t$ はいくらか。最も適切なものを一つ選べ。
  en: |
    $X$ and $Y$ are independent, with this joint distribution, where $r$, $s$ and $t$ are constants.
    <<data>>
    What is $t$?
answer: {number: (1 - p) * q3, digits: 2, range: [0, 1]}
mistakes:
  marginal-for-joint:
    value: q3
    why:
      ja: これは周辺確率 $P(Y = 3)$ である。$P(X = 1)$ を掛ける。
      en: That is the marginal $P(Y = 3)$. Multiply it by $P(X = 1)$.
  wrong-cell:
    value: p * q3
    why:
      ja: これは $r$ である。
      en: That is $r$.
  wrong-cell#2:
    value: (1 - p) * q2
    why:
      ja: これは $s$ である。
      en: That is $s$.
  equally-likely-assumed:
    value: (1 - a - b - c) / 3
    why:
      ja: 残りの確率を 3 等分している。
      en: This splits the remaining probability equally in three.
  marginal-for-joint#2:
    value: (1 - p) * (1 - q1 - b)
    why:
      ja: 同時確率 <<b>> を周辺確率 $P(Y = 2)$ としている。
      en: This takes the joint probability <<b>> as the marginal $P(Y = 2)$.
  marginal-for-joint#3:
    value: c * q3
    why:
      ja: 同時確率 <<c>> を周辺確率 $P(X = 1)$ としている。
      en: This takes the joint probability <<c>> as the marginal $P(X = 1)$.
  marginal-for-joint#4:
    value: (1 - p) * p * q3
    why:
      ja: 同時確率 $r$ を周辺確率 $P(Y = 3)$ としている。
      en: This takes the joint probability $r$ as the marginal $P(Y = 3)$.
  stopped-early:
    value: 1 - p - c
    why:
      ja: これは $s + t$ である。
      en: That is $s + t$.
solution:
  ja: |
    独立なので、どのセルも行と列の周辺確率の積である。1 列目の合計 $P(Y = 1) = <<a>> + <<c>> = <<q1>>$ から順に求める。
    <<work>>
  en: |
    By independence each cell is the product of its two marginals. Start from the first column, $P(Y = 1) = <<a>> + <<c>> = <<q1>>$.
    <<work>>
