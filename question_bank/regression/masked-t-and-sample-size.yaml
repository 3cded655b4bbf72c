title: {ja: 出力から t 値と標本サイズを求める, en: A t value and the sample size from output}
topic: regression.read-output
level: 1
terms: [lmの要約, 残差の自由度, 標本サイズの逆算]
draw:
  size: integer(16, 30)
  temp: gausses(size, 26, 3, 0)
  price: gausses(size, 150, 12, 0)
  sales: '[round(gauss(150 + 6 * a - 0.9 * p, 14)) for a, p in zip(temp, price)]'
given:
  out: summary(ols(sales, temp, price), ["temp", "price"], "sales", ask=["t2"], hide=["p"])
steps:
  b: out.coef[2]
  se: out.se[2]
  n: out.df + 3
require:
  - b < -0.3
text:
  ja: |
    飲料の販売数 sales（本）を、最高気温 temp（°C）と価格 price（円）で説明する重回帰分析を行った（架空のデータ）。
    <<out>>
    この分析の標本サイズは（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    Daily drink sales were regressed on the day's high (temp, °C) and the price (yen). The data are fictitious.
    <<out>>
    The sample size is (b). Which combination fills the blanks?
answer:
  blanks:
    - number: b / se
      digits: 2
      range: [-inf, 0]
      mistakes:
        ratio-inverted: {value: se / b, why: {ja: 割る向きが逆である。推定値を標準誤差で割る。, en: This is upside down. Divide the estimate by the standard error., work: '$$<<se>> / <<b>> = <<this>>$$'}}
        variance-for-sd: {value: b / se^2, why: {ja: 標準誤差は2乗せず、そのまま使う。, en: Do not square the standard error., work: '$$<<b>> / <<se>>^2 = <<this>>$$'}}
        extra-division: {value: b / se * sqrt(n), why: {ja: 標準誤差には標本サイズが反映済みなので、さらに割らない。, en: The standard error already allows for the sample size., work: '$$\frac{<<b>>}{<<se>> / \sqrt{<<n>>}} = <<this>>$$'}}
        extra-sqrt: {value: b / sqrt(se), why: {ja: Std. Error は分散ではないので、平方根をとらない。, en: 'Std. Error is not a variance, so take no root.', work: '$$<<b>> / \sqrt{<<se>>} = <<this>>$$'}}
    - number: n
      digits: 0
      range: [4, inf]
      mistakes:
        df-as-sample-size: {value: out.df, why: {ja: <<this>> は残差の自由度である。係数の個数 3 を足す。, en: <<this>> is the residual degrees of freedom. Add the 3 coefficients.}}
        intercept-df-forgotten: {value: n - 1, why: {ja: $<<out.df>> + 2 = <<this>>$ に、切片の 1 も足す。, en: To $<<out.df>> + 2 = <<this>>$ add 1 for the intercept.}}
        df-off: {value: n + 1, why: {ja: $<<out.df>> + 3 + 1 = <<this>>$ は切片を 2 回数えている。係数は切片を含めて 3 個である。, en: $<<out.df>> + 3 + 1 = <<this>>$ counts the intercept twice. It is one of the 3 coefficients.}}
solution:
  - {ja: t 値は、推定値が 0 から標準誤差の何倍離れているかを表す。標本サイズは出力にないが、残差の自由度から逆算できる。, en: 'A t value says how many standard errors the estimate lies from 0. The sample size is not printed, but follows from the residual degrees of freedom.'}
  - {ask: {ja: price の行のどの値を割るか。, en: 'Which values in the row of price are divided?'}, ja: 推定値（Estimate）を標準誤差（Std. Error）で割る。, en: Divide the Estimate by the Std. Error., work: '$$t = <<b>> / <<se>> = <<answer[0]>>$$'}
  - {ja: Residual standard error の行の自由度 <<out.df>> は、標本サイズから係数の個数（切片を含めて 3）を引いた値である。足し戻すと標本サイズになる。, en: The <<out.df>> degrees of freedom on the Residual standard error line are the sample size less the 3 coefficients (with the intercept). Add them back., work: '$$<<out.df>> + 3 = <<n>>$$'}
