title: {ja: 平方和から求める相関係数, en: Correlation from sums of squares}
topic: bivariate.r2
level: 1
terms: [相関係数の2乗, 決定係数, 回帰平方和, 残差平方和, 変動の分解]
given:
  a: integer(40, 90)
  b: choice([-1, 1]) * decimal(0.2, 0.9, 0.1)
  reg: integer(120, 600, 10)
  res: integer(400, 900, 10)
steps:
  total: reg + res
  r2: reg / total
  r: sign(b) * sqrt(r2)
require:
  - 0.12 < r2 < 0.45
text:
  ja: 架空のデータに最小二乗法で回帰直線を当てはめ、$\hat{y} = <<a>> + <<b:coef>>x$ を得た。回帰平方和は <<reg>>、残差平方和は <<res>> である。$x$ と $y$ の相関係数はいくらか。最も適切なものを一つ選べ。
  en: Least squares on fictitious data gave $\hat{y} = <<a>> + <<b:coef>>x$. The regression sum of squares is <<reg>> and the residual sum of squares is <<res>>. What is the correlation of $x$ and $y$?
answer: {number: r, digits: 2, range: [-1, 1]}
mistakes:
  extra-square:
    value: sign(b) * r2^2
    why: {ja: '$<<sign(b)>> \times <<r2>>^2 = <<this>>$ は決定係数を2乗している。平方根をとる。', en: '$<<sign(b)>> \times <<r2>>^2 = <<this>>$ squares R-squared. Take its root.'}
  sums-of-squares-confused#2:
    value: sign(b) * (1 - r2)
    why: {ja: $<<sign(b) * res>> / <<total>> = <<this>>$ は、残差平方和の割合に傾きの符号を付けた値である。回帰平方和の割合の平方根をとる。, en: $<<sign(b) * res>> / <<total>> = <<this>>$ is the residual share with the sign of the slope. Take the root of the regression share.}
  sign-reversed:
    value: -r
    when: b > 0
    why: {ja: '$-\sqrt{<<r2>>} = <<this>>$ は負の平方根である。傾きが正なので、正のほうをとる。', en: '$-\sqrt{<<r2>>} = <<this>>$ is the negative root. The slope is positive, so take the positive one.'}
  r-for-r2:
    value: sign(b) * r2
    why:
      ja: $<<sign(b) * reg>> / <<total>> = <<this>>$ は、決定係数に傾きの符号を付けただけである。平方根をとる。
      en: $<<sign(b) * reg>> / <<total>> = <<this>>$ is R-squared with the slope's sign. Take the square root.
  sign-ignored:
    value: -r
    when: b < 0
    why:
      ja: $\sqrt{<<r2>>} = <<this>>$ は正の平方根である。傾きが負なので、負のほうをとる。
      en: $\sqrt{<<r2>>} = <<this>>$ is the positive root. The slope is negative, so take the negative one.
  r-for-r2#2:
    value: r2
    when: b < 0
    why:
      ja: $<<reg>> / <<total>> = <<this>>$ は決定係数である。平方根をとり、傾きの符号を付ける。
      en: $<<reg>> / <<total>> = <<this>>$ is R-squared. Take its root and give it the sign of the slope.
  sums-of-squares-confused:
    value: sign(b) * sqrt(1 - r2)
    why:
      ja: $<<sign(b):coef>>\sqrt{<<res>> / <<total>>} = <<this>>$ は残差平方和の割合を使っている。決定係数は回帰平方和の割合である。
      en: $<<sign(b):coef>>\sqrt{<<res>> / <<total>>} = <<this>>$ uses the residual share. R-squared is the regression's share.
  wrong-denominator:
    value: sign(b) * sqrt(reg / res)
    why:
      ja: $<<sign(b):coef>>\sqrt{<<reg>> / <<res>>} = <<this>>$ は残差平方和で割っている。総平方和で割る。
      en: $<<sign(b):coef>>\sqrt{<<reg>> / <<res>>} = <<this>>$ divides by the residual sum. Divide by the total.
  slope-for-correlation:
    value: b
    why:
      ja: <<this>> は傾きである。相関係数と共通なのは符号だけである。
      en: <<this>> is the slope. It shares only its sign with the correlation.
  extra-sqrt:
    value: sign(b) * sqrt(sqrt(r2))
    why:
      ja: $<<sign(b):coef>>\sqrt{\sqrt{<<r2>>}} = <<this>>$ は平方根を 2 回とっている。平方和の比が $r^2$ そのものである。
      en: $<<sign(b):coef>>\sqrt{\sqrt{<<r2>>}} = <<this>>$ takes the root twice. The ratio of sums of squares is $r^2$ itself.
solution:
  - ja: 説明変数が 1 つの回帰では、決定係数 $R^2$ は相関係数 $r$ の2乗に等しい。平方和から決定係数を求め、符号は傾きから決める。
    en: With one predictor, R-squared is the square of the correlation $r$. Get R-squared from the sums of squares, and the sign from the slope.
  - ask: {ja: 決定係数はいくらか。, en: 'What is R-squared?'}
    ja: 決定係数は、総平方和（回帰平方和 + 残差平方和）のうち回帰平方和が占める割合である。
    en: R-squared is the regression's share of the total sum of squares, regression plus residual.
    work: $$R^2 = \frac{<<reg>>}{<<reg>> + <<res>>} = <<r2>>$$
  - ja: 傾きが<<"正" if b > 0 else "負">>で、点は<<"右上がり" if b > 0 else "右下がり">>に並ぶので、$r = <<sign(b):coef>>\sqrt{<<r2>>} = <<answer>>$ である。
    en: The slope is <<"positive" if b > 0 else "negative">>, so the points <<"rise" if b > 0 else "fall">> to the right and $r = <<sign(b):coef>>\sqrt{<<r2>>} = <<answer>>$.
