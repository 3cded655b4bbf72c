topic: sampling.f
level: 3
terms: [F分布, 自由度の順序, 分布表の活用]
given:
  sa: integer(3, 9)
  sb: integer(3, 9)
  na: choice([5, 6, 7, 8, 9, 10, 11, 16, 21])
  nb: choice([6, 11, 16, 21, 26, 31])
  alpha: choice([0.05, 0.025])
steps:
  point: table_upper(f(na - 1, nb - 1), alpha)
  ratio: sa^2 / sb^2
require:
  - na != nb and sa != sb and 0.3 < ratio < 3.3
text:
  ja: 機械 A、B で詰めた製品の重さは、それぞれ標準偏差 <<sa>> g、<<sb>> g の正規分布に従う（架空の設定）。A から <<na>> 個、B から <<nb>> 個を独立に無作為抽出する。A の不偏分散が B の不偏分散の $c$ 倍を超える確率が <<alpha>> となる $c$ はいくらか。最も適切なものを一つ選べ。
  en: Packs filled by fictitious machines A and B have normal weights with SDs <<sa>> g and <<sb>> g. Independent random samples of <<na>> from A and <<nb>> from B are drawn. For what $c$ does A's unbiased variance exceed $c$ times B's with probability <<alpha>>?
answer:
  number: ratio * point
  digits: 2
  range: [0, inf]
mistakes:
  df-swapped:
    value: ratio * upper(f(nb - 1, na - 1), alpha)
    why:
      ja: 分子は A なので、第1自由度が <<na - 1>>、第2自由度が <<nb - 1>> である。
      en: A is on top, so the degrees of freedom are <<na - 1>> first and <<nb - 1>> second.
  stopped-early:
    value: point
    why:
      ja: これは母分散が等しい場合の値である。母分散の比を掛ける。
      en: That is the value for equal population variances. Multiply by their ratio.
  sd-for-variance:
    value: sa / sb * point
    why:
      ja: 標準偏差の比を掛けている。掛けるのは母分散の比である。
      en: This multiplies by the ratio of the SDs, not of the variances.
  ratio-inverted:
    value: point / ratio
    why:
      ja: 母分散の比が逆である。A の母分散が大きいほど $c$ は大きくなる。
      en: The variance ratio is upside down. A larger variance for A makes $c$ larger.
  wrong-table-column:
    value: ratio * table_upper(f(na - 1, nb - 1), 0.075 - alpha)
    why:
      ja: 上側確率 <<0.075 - alpha>> の表を引いている。
      en: This reads the table for <<0.075 - alpha>>.
  wrong-tail:
    value: ratio * lower(f(na - 1, nb - 1), alpha)
    why:
      ja: 下側の点を使っている。超える確率なので上側の点である。
      en: This uses the lower point, but exceeding is the upper tail.
  n-for-n-minus-1:
    value: ratio * upper(f(na, nb), alpha)
    why:
      ja: 標本サイズをそのまま自由度にしている。それぞれ 1 を引く。
      en: The sample sizes were used as degrees of freedom. Take 1 from each.
solution:
  ja: |
    不偏分散をそれぞれの母分散で割った値の比 $(S_A^2/\sigma_A^2)/(S_B^2/\sigma_B^2)$ は、自由度 $(<<na - 1>>, <<nb - 1>>)$ の F 分布に従う。
    F 分布表より $F_{<<alpha>>}(<<na - 1>>, <<nb - 1>>) = <<point>>$ である。不偏分散の比は、この F に母分散の比を掛けた値だから
    $$c = \frac{<<sa>>^2}{<<sb>>^2} \times <<point>> = <<answer>>$$
  en: |
    With each unbiased variance over its population variance, the ratio $(S_A^2/\sigma_A^2)/(S_B^2/\sigma_B^2)$ is F on $(<<na - 1>>, <<nb - 1>>)$ degrees of freedom.
    The F table gives $F_{<<alpha>>}(<<na - 1>>, <<nb - 1>>) = <<point>>$. The ratio of the unbiased variances is this F times the ratio of the population variances, so
    $$c = \frac{<<sa>>^2}{<<sb>>^2} \times <<point>> = <<answer>>$$
