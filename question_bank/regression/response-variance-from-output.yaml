title: {ja: 出力から目的変数の分散を求める, en: The variance of the response from output}
topic: regression.read-output
level: 3
terms: [lmの要約, 残差の自由度, 標本サイズの逆算]
reading: true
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
  sums-of-squares-confused: {value: s^2, why: {ja: これは誤差の分散である。回帰で説明される変動も含む総平方和から求める。, en: This is the error variance. Use the total sum of squares., work: '$$<<s>>^2 = <<this>>$$'}}
  square-forgotten: {value: s * out.df / (1 - out.r2) / (n - 1), why: {ja: Residual standard error は2乗してから使う。, en: Square the residual standard error first., work: '$$\frac{<<s>> \times <<out.df>>}{<<1 - out.r2>> \times <<n - 1>>} = <<this>>$$'}}
  n-for-n-minus-1: {value: tss / n, why: {ja: 不偏分散は <<n - 1>> で割る。, en: The unbiased variance divides by <<n - 1>>., work: '$$<<tss:.1f>> / <<n>> = <<this>>$$'}}
  complement-forgotten: {value: rss / out.r2 / (n - 1), why: {ja: 残差平方和の割合は $R^2$ ではなく $1 - R^2$ である。, en: 'The residual share is $1 - R^2$, not $R^2$.', work: '$$\frac{<<rss:.5g>>}{<<out.r2>> \times <<n - 1>>} = <<this>>$$'}}
  wrong-df-source: {value: tss / out.df, why: {ja: 総平方和は、残差の自由度ではなく <<n - 1>> で割る。, en: 'Divide the total by <<n - 1>>, not by the residual degrees of freedom.', work: '$$<<tss:.1f>> / <<out.df>> = <<this>>$$'}}
  df-as-sample-size: {value: tss / (out.df - 1), why: {ja: 自由度 <<out.df>> を標本サイズとしている。正しくは <<n>> である。, en: 'This takes <<out.df>> for the sample size, which is <<n>>.', work: '$$<<tss:.1f>> / (<<out.df>> - 1) = <<this>>$$'}}
  wrong-n: {value: s^2 * n / (1 - out.r2) / (n - 1), why: {ja: 残差平方和に戻すには、標本サイズではなく自由度 <<out.df>> を掛ける。, en: 'To recover the residual sum multiply by <<out.df>>, not the sample size.', work: '$$\frac{<<s>>^2 \times <<n>>}{<<1 - out.r2>> \times <<n - 1>>} = <<this>>$$'}}
  ss-for-ms: {value: tss, why: {ja: <<this>> は総平方和である。自由度 <<n - 1>> で割る。, en: <<this>> is the total sum of squares. Divide it by <<n - 1>>.}}
solution:
  - {ja: 不偏分散は、総平方和 ÷（標本サイズ − 1）である。総平方和は出力にないので、残差平方和と決定係数 $R^2$ から逆算する。, en: 'The unbiased variance is the total sum of squares over one fewer than the sample size. The total is not printed, so recover it from the residual sum and $R^2$.'}
  - {ask: {ja: 残差平方和はいくらか。, en: 'What is the residual sum of squares?'}, ja: Residual standard error を2乗し、同じ行の自由度を掛ける。, en: Square the residual standard error and multiply by its degrees of freedom., work: '$$<<s>>^2 \times <<out.df>> = <<rss:.5g>>$$'}
  - {ask: {ja: 総平方和はいくらか。, en: 'What is the total?'}, ja: 残差平方和は総平方和の $1 - R^2$ 倍である。$R^2$ は Multiple R-squared の値である。, en: 'The residual sum is $1 - R^2$ of it, with $R^2$ from Multiple R-squared.', work: '$$\frac{<<rss:.5g>>}{1 - <<out.r2>>} = <<tss:.1f>>$$'}
  - {ja: 標本サイズは、自由度に係数の個数 3 を足した <<n>> である。説明変数を使わないときの収穫量のばらつきが得られる。, en: 'The sample size is the degrees of freedom plus 3 coefficients, <<n>>. The result is the spread of yield before any predictor is used.', work: '$$<<tss:.1f>> / (<<n>> - 1) = <<answer>>$$'}
