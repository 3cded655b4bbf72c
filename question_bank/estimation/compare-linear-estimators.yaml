title: {ja: 線形推定量の偏りと分散, en: Bias and variance of linear estimators}
topic: estimation.estimators
level: 2
terms: [不偏性, 推定量の分散の比較]
words:
  names: [A, B, C]
draw:
  rows: '[partition(integer(5, 9), 3) for i in range(3)]'
given:
  w: rows
  d: '[sum(r) + choice([0, 0, 1, -1]) for r in w]'
steps:
  e: '[sum(r) / k for r, k in zip(w, d)]'
  v: '[dot(r, r) / k^2 for r, k in zip(w, d)]'
require:
  - all(max(r) > min(r) for r in w)
  - min(abs(v[0] - v[1]), abs(v[0] - v[2]), abs(v[1] - v[2])) > 0.01
text:
  ja: |
    $X_1, X_2, X_3$ は互いに独立で、平均 $\mu$（0 でない）、分散 $\sigma^2 > 0$ の同じ分布に従う。$\mu$ の推定量として次の 3 つを考える。
    $$A = (<<w[0][0]:coef>>X_1 + <<w[0][1]:coef>>X_2 + <<w[0][2]:coef>>X_3) / <<d[0]>>$$
    $$B = (<<w[1][0]:coef>>X_1 + <<w[1][1]:coef>>X_2 + <<w[1][2]:coef>>X_3) / <<d[1]>>$$
    $$C = (<<w[2][0]:coef>>X_1 + <<w[2][1]:coef>>X_2 + <<w[2][2]:coef>>X_3) / <<d[2]>>$$
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    $X_1, X_2, X_3$ are independent and identically distributed, with mean $\mu$ (not 0) and variance $\sigma^2 > 0$. Here are three estimators of $\mu$.
    $$A = (<<w[0][0]:coef>>X_1 + <<w[0][1]:coef>>X_2 + <<w[0][2]:coef>>X_3) / <<d[0]>>$$
    $$B = (<<w[1][0]:coef>>X_1 + <<w[1][1]:coef>>X_2 + <<w[1][2]:coef>>X_3) / <<d[1]>>$$
    $$C = (<<w[2][0]:coef>>X_1 + <<w[2][1]:coef>>X_2 + <<w[2][2]:coef>>X_3) / <<d[2]>>$$
    Which of the statements are correct?
answer:
  statements:
    - each: i in range(2)
      claim:
        ja: <<names[i]>> は $\mu$ の不偏推定量である。
        en: <<names[i]>> is unbiased for $\mu$.
      opposite:
        ja: <<names[i]>> は $\mu$ の偏りのある推定量である。
        en: <<names[i]>> is biased for $\mu$.
      holds: e[i] == 1
      mistake: bias-misjudged
      why:
        ja: <<names[i]>> の係数の和は <<e[i]:frac>> である。和が 1 のときに限り不偏である。
        en: The coefficients of <<names[i]>> add up to <<e[i]:frac>>. It is unbiased only if they add up to 1.
      feedback:
        ja: 係数がそろっているかどうかは、偏りと関係がない。分子の係数の和 <<sum(w[i])>> を、分母 <<d[i]>> と比べる。
        en: Whether the coefficients are equal has no bearing on bias. Compare their total, <<sum(w[i])>>, with the divisor, <<d[i]>>.
    - each: i in range(2)
      claim:
        ja: <<names[i]>> の分散は C の分散より小さい。
        en: <<names[i]>> has a smaller variance than C.
      opposite:
        ja: <<names[i]>> の分散は C の分散より大きい。
        en: <<names[i]>> has a larger variance than C.
      holds: v[i] < v[2]
      mistake: scale-not-squared
      why:
        ja: 分散は、係数の2乗和に $\sigma^2$ を掛けた値である。2乗和は <<names[i]>> が <<v[i]:.3f>>、C が <<v[2]:.3f>> である。
        en: A variance is $\sigma^2$ times the sum of squared coefficients, which is <<v[i]:.3f>> for <<names[i]>> and <<v[2]:.3f>> for C.
      feedback:
        ja: 係数の和や分母の大きさでは比べられない。分子の係数を2乗して足し、分母の2乗で割る。
        en: Neither the total of the coefficients nor the divisor settles it. Add the squared coefficients and divide by the squared divisor.
    - claim:
        ja: C の分散は、標本平均 $(X_1 + X_2 + X_3)/3$ の分散より大きい。
        en: C has a larger variance than the sample mean $(X_1 + X_2 + X_3)/3$.
      opposite:
        ja: C の分散は、標本平均 $(X_1 + X_2 + X_3)/3$ の分散より小さい。
        en: C has a smaller variance than the sample mean $(X_1 + X_2 + X_3)/3$.
      holds: v[2] > 1/3
      when: abs(v[2] - 1/3) > 0.005
      mistake: estimator-properties-confused
      why:
        ja: C の分散は $\sigma^2$ の <<v[2]:.3f>> 倍、標本平均の分散は 1/3（約 0.333）倍である。<<"C は不偏でないので、標本平均より分散が小さくなりうる。" if v[2] < 1 / 3 else "">>
        en: C has variance <<v[2]:.3f>> times $\sigma^2$, and the sample mean 1/3 (about 0.333) times<<". Being biased, C can have the smaller variance" if v[2] < 1 / 3 else "">>.
      feedback:
        ja: 標本平均の分散が最小になるのは、係数の和が 1 の推定量の中での話である。係数の2乗和を 1/3 と比べる。
        en: The sample mean has the least variance among estimators whose coefficients add up to 1. Compare the sum of squares with 1/3.
solution:
  - ja: 不偏とは、期待値が $\mu$ に等しいことである。$X_i$ の定数倍の和では、期待値は「係数の和 × $\mu$」、分散は独立性から「係数の2乗和 × $\sigma^2$」になる。
    en: Unbiased means that the expectation is $\mu$. A weighted sum of the $X_i$ has expectation $\mu$ times the sum of the coefficients and, by independence, variance $\sigma^2$ times the sum of their squares.
  - ja: 分母も係数に含めて計算する。たとえば A の2乗和は $(<<[x^2 for x in w[0]]:sum>>)/<<d[0]>>^2 = <<v[0]:.3f>>$ である。
    en: Count the divisor in each coefficient. For A, the sum of squares is $(<<[x^2 for x in w[0]]:sum>>)/<<d[0]>>^2 = <<v[0]:.3f>>$.
    work: |
      | [[推定量|Estimator]] | <<names>> |
      | [[係数の和|Sum]] | <<e:frac>> |
      | [[係数の2乗和|Sum of squares]] | <<v:.3f>> |
