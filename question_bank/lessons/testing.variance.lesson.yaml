values:
  xs: [47, 52, 50, 48, 53]
  ss: sum_squares(xs)
  cut: table_upper(chi2(4), 0.05)
question:
  ja: 平均が合っていても、ばらつきが大きければ困る。母分散が決められた値と違うかは、どう調べるのだろうか。
  en: A correct mean is no use if the spread is too wide. How do we test whether a population variance differs from a stated value?
idea:
  - ja: |
      部品の長さの母分散が 2 になるよう調整した機械があるとする。部品を 5 個とって不偏分散を求めると、機械が正常でも、ちょうど 2 にはならない。では、2 の何倍になったら異常を疑うべきだろうか。
      平均の検定では、ずれを差で測った。分散の検定では、比で測る。偏差平方和を帰無仮説の母分散で割った値は、帰無仮説の下でカイ二乗分布に従う。図は 5 個のときの分布で、平均は自由度と同じ 4 である。ばらつきが増えると値は右へ動くので、右の裾に入ったら棄却する。
    en: |
      Suppose that a machine is set to make parts whose lengths have variance 2. Even when it works well, the unbiased variance of five parts will not be exactly 2. How many times larger must it be before we suspect a fault?
      For means we took a difference; for variances we take a ratio. Under the null, the sum of squared deviations over the null variance has a chi-square distribution. The figure shows it for five parts; its mean is its degrees of freedom, 4. More spread moves the value to the right, so we reject in the right tail.
  - <<shaded_density(chi2(4), [cut], "right", x_label="χ²")>>
formula:
  - ja: 正規母集団からの大きさ $n$ の標本で、不偏分散を $s^2$、帰無仮説の母分散を $\sigma_0^2$ とする。次のカイ二乗統計量を $\chi^2(n - 1)$ と比べる。
    en: 'For a sample of $n$ from a normal population, let $s^2$ be the unbiased variance and $\sigma_0^2$ the variance under the null. Compare this chi-square statistic with $\chi^2(n - 1)$:'
    work: $$\chi^2 = \frac{(n - 1)s^2}{\sigma_0^2}$$
  - ja: |
      分子は偏差平方和である。$s^2$ が $\sigma_0^2$ に等しければ、値は $n - 1$ になる。偏差は和が 0 に決まっているので、自由度は $n$ より 1 少ない。
      分布は左右対称でないので、下側の点も表から読む。下側 5% 点は、その右に 95% がある点だから、0.95 の列にある。有意水準 5% の棄却域は次のとおりである。
    en: |
      The numerator is the sum of squared deviations. If $s^2$ equals $\sigma_0^2$, the value is $n - 1$. The deviations must add up to 0, which costs one degree of freedom.
      The distribution is not symmetric, so lower points are read from the table too. The lower 5% point has 95% to its right, and so is in the 0.95 column. At the 5% level:
  - |
    | [[対立仮説|Alternative]] | [[棄却域|Reject]] |
    | $\sigma^2 > \sigma_0^2$ | [[0.05 の列の値以上|above the 0.05 column]] |
    | $\sigma^2 < \sigma_0^2$ | [[0.95 の列の値以下|below the 0.95 column]] |
    | $\sigma^2 \ne \sigma_0^2$ | [[0.975 の列の値以下か、0.025 の列の値以上|below the 0.975 or above the 0.025]] |
example:
  - ja: 5 個の長さ（mm）が <<xs>> だったとする。母分散は 2 より大きいといえるか、5% で片側検定する。平均は <<mean(xs)>>、偏差は <<deviations(xs)>> である。
    en: Suppose that the five lengths (mm) are <<xs>>. Test at 5%, one-sided, whether the variance exceeds 2. The mean is <<mean(xs)>>, and the deviations are <<deviations(xs)>>.
    work: $$\chi^2 = \frac{<<[x^2 for x in deviations(xs)]:sum>>}{2} = <<ss / 2>>$$
  - ja: <<read_point(chi2(4), 0.05)>><<ss / 2>> はこれを超えるので棄却し、ばらつきは大きくなったと判断する。もし「小さくなったか」を調べる検定だったなら、棄却域は下側 5% 点 <<table_upper(chi2(4), 0.95)>> 以下である。
    en: <<read_point(chi2(4), 0.05)>> As <<ss / 2>> exceeds it, we reject, and conclude that the spread has grown. Had we been testing for a smaller variance, we would reject below the lower 5% point, <<table_upper(chi2(4), 0.95)>>.
trap:
  ja: 標準偏差が与えられたら、標本の値も帰無仮説の値も 2乗してから使う。また、下側の点は上側の点にマイナスをつけたものではない。カイ二乗統計量は負にならない。
  en: 'If given SDs, square both the sample''s and the null''s first. And a lower point is not minus the upper one: a chi-square statistic is never negative.'
summary:
  ja: |
    - 偏差平方和 ÷ 帰無仮説の母分散を、$\chi^2(n - 1)$ と比べる。
    - 「大きくなったか」は上側、「小さくなったか」は下側で棄却する。
    - 下側 5% 点は、表の 0.95 の列から読む。
  en: |
    - Compare the sum of squared deviations over the null variance with $\chi^2(n - 1)$.
    - Reject in the upper tail for "larger", and in the lower for "smaller".
    - The lower 5% point is in the table's 0.95 column.
terms:
  - ja: 母分散の検定
    en: test of a variance
    reading: ぼぶんさんのけんてい
    also: [分散のカイ二乗検定]
    covers: [カイ二乗統計量]
    means:
      ja: 正規母集団の母分散が $\sigma_0^2$ かを、カイ二乗統計量 $(n - 1)s^2/\sigma_0^2$ で調べる検定。
      en: A test of whether a normal population has variance $\sigma_0^2$, by the chi-square statistic $(n - 1)s^2/\sigma_0^2$.
