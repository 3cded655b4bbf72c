topic: estimation.variance-ratio
level: 2
terms: [正規母集団の母平均の差・母分散の比の区間推定, F分布の上下の点]
draw:
  ratio: decimal(1.3, 6.0, 0.1)
given:
  m: choice([6, 11, 16, 21])
  n: choice([k for k in [11, 16, 21] if k != m])
  lo: round(ratio / table_upper(f(m - 1, n - 1), 0.025), 2)
  hi: round(ratio * table_upper(f(n - 1, m - 1), 0.025), 2)
steps:
  f1: table_upper(f(m - 1, n - 1), 0.025)
  f2: table_upper(f(n - 1, m - 1), 0.025)
  r: hi / f2
require:
  - abs(lo - 1) > 0.04
text:
  ja: |
    正規母集団 A、B から独立に大きさ <<m>>、<<n>> の無作為標本をとった。母分散の比 $\sigma_A^2/\sigma_B^2$ の 95% 信頼区間（両側の確率を等しくとる）は [<<lo>>, <<hi>>] であった（架空のデータ）。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    Independent random samples of <<m>> and <<n>> from normal populations A and B gave the equal-tailed 95% confidence interval [<<lo>>, <<hi>>] for $\sigma_A^2/\sigma_B^2$ (fictitious data).
    Which of the statements are correct?
answer:
  statements:
    - claim:
        ja: 等分散の帰無仮説は、有意水準 5% の両側 F 検定で棄却される。
        en: A two-sided 5% F test rejects equal variances.
      opposite:
        ja: 等分散の帰無仮説は、有意水準 5% の両側 F 検定で棄却されない。
        en: A two-sided 5% F test does not reject equal variances.
      holds: lo > 1
      mistake: ci-test-link-missed
      why:
        ja: 等分散は比が 1 ということで、区間は 1 を<<"含まない" if lo > 1 else "含む">>。
        en: Equal variances mean a ratio of 1, which is <<"outside" if lo > 1 else "inside">> the interval.
    - right:
        ja: 不偏分散の比（A/B）は約 <<r:.1f>> である。
        en: The ratio of unbiased variances, A/B, is about <<r:.1f>>.
      wrong:
        ja: 不偏分散の比（A/B）は約 <<(lo + hi) / 2:.1f>> である。
        en: The ratio of unbiased variances, A/B, is about <<(lo + hi) / 2:.1f>>.
      mistake: symmetry-assumed
      why:
        ja: 区間の上限は不偏分散の比の <<f2>> 倍なので、比は $<<hi>>/<<f2>> = <<r:.1f>>$ である。
        en: The upper limit is <<f2>> times the ratio of the unbiased variances, so the ratio is $<<hi>>/<<f2>> = <<r:.1f>>$.
    - right:
        ja: $\sigma_B^2/\sigma_A^2$ の 95% 信頼区間の下限は約 <<1 / hi:.2f>> である。
        en: The lower 95% limit for $\sigma_B^2/\sigma_A^2$ is about <<1 / hi:.2f>>.
      wrong:
        ja: $\sigma_B^2/\sigma_A^2$ の 95% 信頼区間の下限は約 <<1 / lo:.2f>> である。
        en: The lower 95% limit for $\sigma_B^2/\sigma_A^2$ is about <<1 / lo:.2f>>.
      mistake: limits-swapped
      why:
        ja: 逆数をとると大小が入れ替わるので、下限は元の上限 <<hi>> の逆数である。
        en: Reciprocals reverse the order, so it is the reciprocal of the upper limit <<hi>>.
    - right:
        ja: $\sigma_A/\sigma_B$ の 95% 信頼区間の上限は約 <<sqrt(hi):.2f>> である。
        en: The upper 95% limit for $\sigma_A/\sigma_B$ is about <<sqrt(hi):.2f>>.
      wrong:
        ja: $\sigma_A/\sigma_B$ の 95% 信頼区間の上限は約 <<hi / 2:.2f>> である。
        en: The upper 95% limit for $\sigma_A/\sigma_B$ is about <<hi / 2:.2f>>.
      when: hi > 5.5
      mistake: wrong-power
      why:
        ja: 標準偏差の比の区間は、分散の比の区間の両端の平方根をとって得る。上限は $\sqrt{<<hi>>} = <<sqrt(hi):.2f>>$ である。
        en: For the ratio of SDs, take the square root of each limit. The upper one is $\sqrt{<<hi>>} = <<sqrt(hi):.2f>>$.
    - right:
        ja: $F(<<m - 1>>, <<n - 1>>)$ の下側 2.5% 点は約 <<1 / f2:.3f>> である。
        en: The lower 2.5% point of $F(<<m - 1>>, <<n - 1>>)$ is about <<1 / f2:.3f>>.
      wrong:
        ja: $F(<<m - 1>>, <<n - 1>>)$ の下側 2.5% 点は約 <<1 / f1:.3f>> である。
        en: The lower 2.5% point of $F(<<m - 1>>, <<n - 1>>)$ is about <<1 / f1:.3f>>.
      mistake: f-lower-point-wrong
      why:
        ja: 自由度を入れ替えた上側の点の逆数で、$1/<<f2>> = <<1 / f2:.3f>>$ である。
        en: It is the reciprocal of the upper point with the degrees of freedom exchanged, $1/<<f2>> = <<1 / f2:.3f>>$.
solution:
  ja: 下限は不偏分散の比を $F_{0.025}(<<m - 1>>, <<n - 1>>) = <<f1>>$ で割った値、上限は比に $F_{0.025}(<<n - 1>>, <<m - 1>>) = <<f2>>$ を掛けた値である。
  en: The lower limit is the ratio of unbiased variances over $F_{0.025}(<<m - 1>>, <<n - 1>>) = <<f1>>$; the upper is that ratio times $F_{0.025}(<<n - 1>>, <<m - 1>>) = <<f2>>$.
