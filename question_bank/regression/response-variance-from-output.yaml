topic: regression.read-output
level: 3
terms: [lmの要約, 残差の自由度, 標本サイズの逆算]
draw:
  size: integer(11, 18)
  water: gausses(size, 30, 5, 0)
  sun: gausses(size, 8, 1.5, 1)
  crop: '[round(gauss(10 + 0.6 * w + 2 * s, 3), 1) for w, s in zip(water, sun)]'
given:
  out: summary(ols(crop, water, sun), ["water", "sun"], "crop", hide=["adj_r2", "p"])
steps:
  s: out.sigma
  n: out.df + 3
  rss: s^2 * out.df
  tss: rss / (1 - out.r2)
require:
  - 0.4 < out.r2 < 0.85
text:
  ja: |
    収穫量 crop を、水量 water と日照時間 sun で説明する重回帰分析を行った（架空のデータ）。出力の一部は *** で隠してある。
    <<out>>
    crop の観測値の不偏分散はいくらか。最も適切なものを一つ選べ。
  en: |
    Crop yield was regressed on water and hours of sun. The data are fictitious, and *** hides a cell.
    <<out>>
    What is the unbiased variance of the observed values of crop?
answer:
  number: tss / (n - 1)
  digits: 1
  range: [0, inf]
mistakes:
  sums-of-squares-confused:
    value: s^2
    why:
      ja: これは誤差の分散の推定値で、回帰で説明される変動を含まない。
      en: That estimates the error variance, and leaves out the variation that the regression explains.
  square-forgotten:
    value: s * out.df / (1 - out.r2) / (n - 1)
    why:
      ja: Residual standard error を2乗せずに残差平方和を求めている。
      en: The residual standard error was not squared to get the residual sum of squares.
  n-for-n-minus-1:
    value: tss / n
    why:
      ja: 総平方和を $n = <<n>>$ で割っている。不偏分散は $n - 1$ で割る。
      en: This divides the total by $n = <<n>>$. The unbiased variance divides by $n - 1$.
  complement-forgotten:
    value: rss / out.r2 / (n - 1)
    why:
      ja: 残差平方和の割合は $R^2$ ではなく $1 - R^2$ である。
      en: The residual's share of the total is $1 - R^2$, not $R^2$.
  wrong-df-source:
    value: tss / out.df
    why:
      ja: 総平方和を残差の自由度で割っている。総平方和の自由度は <<n - 1>> である。
      en: This divides the total by the residual degrees of freedom, not by its own <<n - 1>>.
  df-as-sample-size:
    value: tss / (out.df - 1)
    why:
      ja: 残差の自由度 <<out.df>> を標本サイズとみなして 1 を引いている。
      en: This takes the <<out.df>> residual degrees of freedom for the sample size, and subtracts 1.
  wrong-n:
    value: s^2 * n / (1 - out.r2) / (n - 1)
    why:
      ja: 残差平方和を求めるとき、自由度 <<out.df>> ではなく $n$ を掛けている。
      en: The residual sum of squares was found with $n$ in place of the <<out.df>> degrees of freedom.
  ss-for-ms:
    value: tss
    why:
      ja: これは総平方和である。自由度 <<n - 1>> で割る。
      en: That is the total sum of squares. Divide by its <<n - 1>> degrees of freedom.
solution:
  ja: |
    残差平方和は、残差の標準誤差の2乗に自由度を掛けて $<<s>>^2 \times <<out.df>> = <<rss:.5g>>$ である。これは総平方和の $1 - R^2$ 倍なので、総平方和は
    $$\frac{<<rss:.5g>>}{1 - <<out.r2>>} = <<tss:.1f>>$$
    標本サイズは $n = <<out.df>> + 3 = <<n>>$ だから、不偏分散は $<<tss:.1f>> / <<n - 1>> = <<answer>>$ である。
  en: |
    The residual sum of squares is the squared residual standard error times its degrees of freedom, $<<s>>^2 \times <<out.df>> = <<rss:.5g>>$. That is $1 - R^2$ of the total, so the total is
    $$\frac{<<rss:.5g>>}{1 - <<out.r2>>} = <<tss:.1f>>$$
    The sample size is $n = <<out.df>> + 3 = <<n>>$, so the unbiased variance is $<<tss:.1f>> / <<n - 1>> = <<answer>>$.
