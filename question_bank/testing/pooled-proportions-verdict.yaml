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
  point: table_upper(normal(), 0.025)  # brings the table into a printed paper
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
      mistakes:
        weights-ignored: (p1 + p2) / 2
        wrong-quantity:
          value: d
          why: {ja: これは標本比率の差である。, en: That is the difference of the sample proportions.}
        wrong-quantity#2:
          value: p2
          why:
            ja: これは B 市だけの比率である。2 市を合わせて求める。
            en: That is city B alone. Combine both cities.
    - number: z
      digits: 2
      mistakes:
        wrong-n:
          value: d / sqrt(p * (1 - p) / (n1 + n2))
          why:
            ja: 掛けるのは $1/(n_1 + n_2)$ ではなく $1/n_1 + 1/n_2$ である。
            en: The factor is $1/n_1 + 1/n_2$, not $1/(n_1 + n_2)$.
        sds-added: d / (sqrt(p * (1 - p) / n1) + sqrt(p * (1 - p) / n2))
        variances-subtracted: d / sqrt(p * (1 - p) * (1 / n1 - 1 / n2))
        factor-dropped:
          value: d / sqrt(p * (1 / n1 + 1 / n2))
          why:
            ja: 分散に $1 - \hat{p}$ を掛けていない。
            en: The factor $1 - \hat{p}$ is missing from the variance.
    - verdict: reject
      why:
        ja: 正しい統計量 <<z:.2f>> は、上側 2.5% 点 <<point>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
        en: The right statistic, <<z:.2f>>, <<"exceeds" if reject else "does not exceed">> the upper 2.5% point, <<point>>, so we <<"reject" if reject else "do not reject">>.
solution:
  ja: |
    帰無仮説の下での共通の比率を、2 市を合わせて $\hat{p} = (<<x1>> + <<x2>>)/(<<n1>> + <<n2>>) = <<p>>$ と推定する。
    $$z = \frac{<<x1>>/<<n1>> - <<x2>>/<<n2>>}{\sqrt{<<p>> \times <<1 - p>> \times (1/<<n1>> + 1/<<n2>>)}} = \frac{<<d>>}{<<se>>} = <<answer[1]>>$$
    $<<answer[1]>> <<">" if reject else "<">> 1.96$ だから帰無仮説を<<answer[2]>>。母比率は異なると<<"いえる" if reject else "はいえない">>。
  en: |
    Under the null the common proportion is estimated from both cities, $\hat{p} = (<<x1>> + <<x2>>)/(<<n1>> + <<n2>>) = <<p>>$.
    $$z = \frac{<<x1>>/<<n1>> - <<x2>>/<<n2>>}{\sqrt{<<p>> \times <<1 - p>> \times (1/<<n1>> + 1/<<n2>>)}} = \frac{<<d>>}{<<se>>} = <<answer[1]>>$$
    As $<<answer[1]>> <<">" if reject else "<">> 1.96$, we <<answer[2]>> the null: the proportions are <<"shown" if reject else "not shown">> to differ.
