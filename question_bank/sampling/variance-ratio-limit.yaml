title: {ja: 不偏分散の比の分布の点, en: A point of the distribution of a variance ratio}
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
    why: {ja: '自由度の順序を逆にすると $<<ratio>> \times <<upper(f(nb - 1, na - 1), alpha)>> = <<this>>$ になる。分子は A なので、<<na - 1>> が先である。', en: 'Swapped degrees of freedom give $<<ratio>> \times <<upper(f(nb - 1, na - 1), alpha)>> = <<this>>$. A is on top, so <<na - 1>> comes first.'}
  stopped-early:
    value: point
    why: {ja: 表の値 <<this>> がそのまま答えになるのは、母分散が等しい場合である。母分散の比を掛ける。, en: 'The table value <<this>> is the answer only for equal population variances. Multiply by their ratio.'}
  sd-for-variance:
    value: sa / sb * point
    why: {ja: 標準偏差の比を掛けると $(<<sa>>/<<sb>>) \times <<point>> = <<this>>$ になる。2乗して分散の比にする。, en: 'The ratio of the SDs gives $(<<sa>>/<<sb>>) \times <<point>> = <<this>>$. Square it for the ratio of variances.'}
  ratio-inverted:
    value: point / ratio
    why: {ja: 母分散の比を逆にすると $(<<sb^2>>/<<sa^2>>) \times <<point>> = <<this>>$ になる。A の母分散が分子である。, en: 'With the ratio upside down, $(<<sb^2>>/<<sa^2>>) \times <<point>> = <<this>>$. The variance of A goes on top.'}
  wrong-table-column:
    value: ratio * table_upper(f(na - 1, nb - 1), 0.075 - alpha)
    why: {ja: '上側確率 <<0.075 - alpha>> の表を引くと $<<ratio>> \times <<table_upper(f(na - 1, nb - 1), 0.075 - alpha)>> = <<this>>$ になる。<<alpha>> の表を使う。', en: 'The table for <<0.075 - alpha>> gives $<<ratio>> \times <<table_upper(f(na - 1, nb - 1), 0.075 - alpha)>> = <<this>>$. Use the one for <<alpha>>.'}
  wrong-tail:
    value: ratio * lower(f(na - 1, nb - 1), alpha)
    why: {ja: '下側の点を使うと $<<ratio>> \times <<lower(f(na - 1, nb - 1), alpha)>> = <<this>>$ になる。超える確率なので、上側の点を使う。', en: 'The lower point gives $<<ratio>> \times <<lower(f(na - 1, nb - 1), alpha)>> = <<this>>$. Exceeding is the upper tail.'}
  n-for-n-minus-1:
    value: ratio * upper(f(na, nb), alpha)
    why: {ja: '標本サイズをそのまま自由度にすると $<<ratio>> \times <<upper(f(na, nb), alpha)>> = <<this>>$ になる。それぞれ 1 を引く。', en: 'The sample sizes as degrees of freedom give $<<ratio>> \times <<upper(f(na, nb), alpha)>> = <<this>>$. Take 1 from each.'}
  extra-square:
    value: ratio * point^2
    why: {ja: 表の値まで 2乗すると $<<ratio>> \times <<point>>^2 = <<this>>$ になる。F はすでに分散の比である。, en: 'Squaring the table value too gives $<<ratio>> \times <<point>>^2 = <<this>>$. F is already a ratio of variances.'}
solution:
  - ja: 独立な正規標本では、「不偏分散 ÷ 母分散」どうしの比が F 分布に従う。母分散が等しくないので、表の点を求めた後で母分散の比を掛ける。
    en: For independent normal samples, divide each unbiased variance by its population variance; the ratio of the two is F. The population variances differ here, so the table's point must then be multiplied by their ratio.
  - ask: {ja: F 分布のどの点を使うか。, en: 'Which point of F is needed?'}
    ja: 自由度は標本サイズから 1 を引いて、分子の A が <<na - 1>>、分母の B が <<nb - 1>> である。<<read_point(f(na - 1, nb - 1), alpha)>>
    en: The degrees of freedom are each size less 1, so <<na - 1>> for A on top and <<nb - 1>> for B below. <<read_point(f(na - 1, nb - 1), alpha)>>
    work: <<shaded_density(f(na - 1, nb - 1), [point], "right")>>
  - ask: {ja: 不偏分散の比は、F の何倍か。, en: 'What multiple of F is the ratio of the unbiased variances?'}
    ja: 不偏分散を $S_A^2$、$S_B^2$ とすると $F = (S_A^2/<<sa>>^2)/(S_B^2/<<sb>>^2)$ なので、$S_A^2/S_B^2$ は $F$ の $<<sa>>^2/<<sb>>^2 = <<ratio>>$ 倍である。
    en: With unbiased variances $S_A^2$ and $S_B^2$, $F = (S_A^2/<<sa>>^2)/(S_B^2/<<sb>>^2)$, so $S_A^2/S_B^2$ is $F$ times $<<sa>>^2/<<sb>>^2 = <<ratio>>$.
  - ja: 境界も同じ倍率になる。不偏分散の比は、確率 <<alpha>> でこの値を超える。
    en: The limit scales in the same way. The ratio of the unbiased variances exceeds this with probability <<alpha>>.
    work: $$c = <<ratio>> \times <<point>> = <<answer>>$$
