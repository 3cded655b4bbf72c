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
      mistakes:
        ratio-inverted:
          value: se / b
          why:
            ja: 標準誤差を推定値で割っている。t 値はその逆である。
            en: This divides the standard error by the estimate. The t value is the reverse.
        variance-for-sd:
          value: b / se^2
          why:
            ja: 標準誤差は2乗せず、そのまま割る。
            en: Divide by the standard error itself, not by its square.
        extra-division:
          value: b / se * sqrt(n)
          why:
            ja: 標準誤差をさらに $\sqrt{n}$ で割る必要はない。
            en: The standard error is not divided by $\sqrt{n}$ again.
        extra-sqrt:
          value: b / sqrt(se)
          why:
            ja: Std. Error は分散ではないので、平方根をとらない。
            en: Std. Error is not a variance, so no root is taken.
    - number: n
      digits: 0
      mistakes:
        df-as-sample-size:
          value: out.df
          why:
            ja: これは残差の自由度である。係数の個数 3 を足す。
            en: That is the residual degrees of freedom. Add the 3 coefficients.
        intercept-df-forgotten:
          value: n - 1
          why:
            ja: 説明変数の 2 個だけでなく、切片の 1 個も足す。
            en: Add 1 for the intercept as well as 2 for the predictors.
        df-off:
          value: n + 1
          why:
            ja: 係数は切片を含めて 3 個である。切片を 2 回数えている。
            en: There are 3 coefficients with the intercept, which this counts twice.
solution:
  ja: |
    t 値は、推定値（Estimate）を標準誤差（Std. Error）で割った値である。
    $$t = \frac{<<b>>}{<<se>>} = <<answer[0]>>$$
    残差の自由度 <<out.df>> は、標本サイズから係数の個数 3（切片を含む）を引いた値なので、$n = <<out.df>> + 3 = <<n>>$ である。
  en: |
    A t value is the estimate over its standard error.
    $$t = \frac{<<b>>}{<<se>>} = <<answer[0]>>$$
    The <<out.df>> residual degrees of freedom are the sample size less the 3 coefficients (with the intercept), so $n = <<out.df>> + 3 = <<n>>$.
