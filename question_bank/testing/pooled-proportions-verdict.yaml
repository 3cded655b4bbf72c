title: {ja: プールした比率による 2 群の比率の検定, en: Testing two proportions with a pooled estimate}
topic: testing.two-proportions
level: 2
terms: [母比率の差の検定, プールした比率]
given:
  n1: choice([100, 150, 200])
  n2: choice([300, 400, 500])
  x2: round(n2 * decimal(0.15, 0.40, 0.01))
  x1: round(n1 * (x2 / n2 + decimal(1.1, 2.9, 0.05) * 0.45 * sqrt(1 / n1 + 1 / n2)))
steps:
  p1: x1 / n1
  p2: x2 / n2
  d: p1 - p2
  p: (x1 + x2) / (n1 + n2)
  se: sqrt(p * (1 - p) * (1 / n1 + 1 / n2))
  z: d / se
  point: table_upper(normal(), 0.025)
  reject: z > 1.96
require:
  - abs(z - 1.96) > 0.05
text:
  ja: |
    独立に無作為抽出した A 市の <<n1>> 人中 <<x1>> 人、B 市の <<n2>> 人中 <<x2>> 人が、自転車で通勤していた（架空のデータ）。母比率が等しいかを、プールした比率による正規近似（連続修正なし）で、有意水準 5% で両側検定する。
    プールした比率は（ア）、統計量（A − B）は（イ）であり、帰無仮説を（ウ）。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    In independent random samples, <<x1>> of <<n1>> people in city A and <<x2>> of <<n2>> in city B cycle to work (fictitious data). Equal proportions are tested two-sidedly at 5%, by the normal approximation with a pooled proportion and no continuity correction.
    The pooled proportion is (a) and the statistic for A − B is (b), so we (c) the null hypothesis.
    Which combination fills the blanks?
answer:
  blanks:
    - number: p
      digits: 3
      range: [p2 - 0.001, p1 + 0.001]
      mistakes:
        weights-ignored:
          value: (p1 + p2) / 2
          why: '[[2 つの比率の単純平均である。標本サイズが違うので、人数を合計してから割る。|This is the plain mean of the proportions. The sizes differ, so add the counts first.]] $(<<p1>> + <<p2>>) / 2 = <<this>>$'
        wrong-weights:
          value: (n2 * p1 + n1 * p2) / (n1 + n2)
          why: '[[重みが逆である。各市の比率には、その市の人数を掛ける。|The weights are swapped. Each proportion takes its own city''s size.]] $(<<n2>> \times <<p1>> + <<n1>> \times <<p2>>) / <<n1 + n2>> = <<this>>$'
        wrong-quantity:
          value: p2
          why: '[[B 市だけの比率である。2 市を合わせて求める。|This is city B alone. Combine both cities.]] $<<x2>> / <<n2>> = <<this>>$'
    - number: z
      digits: 2
      range: [0, inf]
      mistakes:
        wrong-n:
          value: d / sqrt(p * (1 - p) / (n1 + n2))
          why: '[[合計の人数で割っている。$1/<<n1>> + 1/<<n2>>$ を掛ける。|This divides by the total size. Multiply by $1/<<n1>> + 1/<<n2>>$.]] $<<d>> / \sqrt{<<p>> \times <<1 - p>> / <<n1 + n2>>} = <<this>>$'
        sds-added:
          value: d / (sqrt(p * (1 - p) / n1) + sqrt(p * (1 - p) / n2))
          why: '[[各市の標準誤差を足している。分散を足してから平方根をとる。|The cities'' standard errors were added. Add the variances, then take the root.]] $<<d>> / (<<sqrt(p * (1 - p) / n1)>> + <<sqrt(p * (1 - p) / n2)>>) = <<this>>$'
        variances-subtracted:
          value: d / sqrt(p * (1 - p) * (1 / n1 - 1 / n2))
          why: '[[分散を引いている。差の分散でも足す。|The variances were subtracted. They add, even for a difference.]] $<<d>> / \sqrt{<<p * (1 - p)>> \times (1/<<n1>> - 1/<<n2>>)} = <<this>>$'
        factor-dropped:
          value: d / sqrt(p * (1 / n1 + 1 / n2))
          why: '[[分散に $1 - <<p>>$ を掛け忘れている。|The variance lacks the factor $1 - <<p>>$.]] $<<d>> / \sqrt{<<p>> \times (1/<<n1>> + 1/<<n2>>)} = <<this>>$'
    - verdict: z > point
      why: '[[統計量 <<z:.2f>> は上側 2.5% 点 <<point>> を<<"超える" if reject else "超えない">>。|The statistic <<z:.2f>> <<"exceeds" if reject else "does not exceed">> the upper 2.5% point <<point>>.]]'
solution:
  - ja: 帰無仮説の下では 2 市の母比率は共通である。そこで 2 市を合わせて共通の比率を推定し、それで求めた標準誤差で標本比率の差を割る。
    en: Under the null the cities share one proportion. Estimate it from both, and divide the difference of the sample proportions by the standard error that it gives.
  - ask: '[[プールした比率はいくらか。|What is the pooled proportion?]]'
    ja: 自転車で通勤する人の合計を、調べた人の合計で割り、$\hat{p}$ とする。
    en: Divide all the cyclists by all the people, and call it $\hat{p}$.
    work: $$\hat{p} = (<<x1>> + <<x2>>) / (<<n1>> + <<n2>>) = <<p>>$$
  - ask: '[[統計量はいくらか。|What is the statistic?]]'
    ja: 各市の標本比率の分散は $\hat{p}(1 - \hat{p})$ を人数で割った値である。その和の平方根が、差の標準誤差になる。
    en: Each sample proportion has variance $\hat{p}(1 - \hat{p})$ over its size. The root of their sum is the standard error of the difference.
    work: $$z = \frac{<<x1>>/<<n1>> - <<x2>>/<<n2>>}{\sqrt{<<p>> \times <<1 - p>> \times (1/<<n1>> + 1/<<n2>>)}} = \frac{<<d>>}{<<se>>} = <<z:.2f>>$$
  - ja: 両側 5% なので上側 2.5% 点と比べる。<<read_point(normal(), 0.025)>>統計量はこれを<<"超える" if reject else "超えない">>ので、帰無仮説を<<answer[2]>>。母比率は異なると<<"いえる" if reject else "はいえない">>。
    en: Two-sided at 5%, compare with the upper 2.5% point. <<read_point(normal(), 0.025)>> The statistic is <<"above" if reject else "below">> it, so we <<answer[2]>> the null; the proportions are <<"shown" if reject else "not shown">> to differ.
    work: <<shaded_density(normal(), [-point, point], "outside")>>
