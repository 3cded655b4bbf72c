title: {ja: 母分散の比の区間を読む, en: Reading an interval for a variance ratio}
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
        ja: この区間から、2 つの母分散は異なるといえる。
        en: The interval lets us conclude that the population variances differ.
      opposite:
        ja: この区間からは、2 つの母分散が異なるとはいえない。
        en: The interval does not let us conclude that the population variances differ.
      holds: lo > 1
      mistake: ci-test-link-missed
      why:
        ja: 等分散は比が 1 ということで、区間は 1 を<<"含まない" if lo > 1 else "含む">>。
        en: Equal variances mean a ratio of 1, which is <<"outside" if lo > 1 else "inside">> the interval.
      feedback:
        ja: 差の区間では 0 を見るが、比の区間では 1 を見る。母分散が異なるといえるのは、1 が区間の外にあるときである。
        en: For a difference one looks for 0, but for a ratio, 1. We conclude that the variances differ just when 1 is outside the interval.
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
      feedback:
        ja: 区間の中点 <<(lo + hi) / 2:.1f>> は点推定値ではない。比の区間は掛け算と割り算で作るので、上側に長い。
        en: The midpoint, <<(lo + hi) / 2:.1f>>, is not the estimate. The limits come from multiplying and dividing, so the interval is longer above.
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
      feedback:
        ja: 元の下限の逆数 <<1 / lo:.2f>> は、新しい区間の上限である。両端の逆数を求め、小さいほうを下限にする。
        en: The reciprocal of the old lower limit, <<1 / lo:.2f>>, is the new upper limit. Invert both and take the smaller.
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
      feedback:
        ja: 2乗を戻す計算は、2 で割ることではなく平方根である。記述の値を2乗して <<hi>> に戻るかを確かめる。
        en: A square is undone by a root, not by halving. See whether the stated value squares to <<hi>>.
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
      feedback:
        ja: 自由度をそのままにした <<f1>> の逆数と混同しやすい。比を逆にすると、分子と分母の自由度も入れ替わる。
        en: It is easily confused with the reciprocal of <<f1>>. Inverting a ratio also swaps its degrees of freedom.
solution:
  - ja: 母分散の比の区間は、不偏分散の比を F 分布の点で割ったり掛けたりして作る。区間の中の値は、母分散の比として否定できない値である。
    en: The interval comes from dividing and multiplying the ratio of unbiased variances by F points. It holds the values that the data do not rule out.
  - ja: <<read_point(f(m - 1, n - 1), 0.025)>>不偏分散の比をこれで割ると下限になる。<<read_point(f(n - 1, m - 1), 0.025)>>比にこれを掛けると上限になる。
    en: <<read_point(f(m - 1, n - 1), 0.025)>> The ratio over this is the lower limit. <<read_point(f(n - 1, m - 1), 0.025)>> The ratio times this is the upper.
