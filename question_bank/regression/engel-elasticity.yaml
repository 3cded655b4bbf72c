title: {ja: 食費の所得弾力性を調べる, en: The income elasticity of food spending}
topic: regression.coefficient-test
level: 2
terms: [0以外の帰無値, 回帰係数の検定]
reading: true
data: {engel: engel-households.csv}
draw:
  rows: sample(engel, integer(22, 32))
given:
  out: summary(ols([log(r.food) for r in rows], [log(r.income) for r in rows]), ["log(income)"], "log(food)", hide=["p", "f", "f_p"])
steps:
  b: out.coef[1]
  se: out.se[1]
  r2: out.r2
  stat: (b - 1) / se
  critical: table_upper(t(out.df), 0.025)
require:
  - 0.6 < b < 0.96 and abs(abs(stat) - critical) > 0.06 and r2 < 0.93
text:
  - ja: 19 世紀のベルギーの労働者世帯のデータから一部の世帯を選び、年間の食費 food と所得 income（ともにフラン）の関係を調べた。所得が高いほど食費の散らばりが大きいので、両方の自然対数をとって回帰した。誤差は互いに独立に同じ正規分布に従うとする。
    en: For some households in data on 19th-century Belgian workers, yearly food spending was related to income (both in francs). Its spread grows with income, so natural logs of both were taken. Assume independent normal errors of equal variance.
  - <<out>>
parts:
  - topic: regression.residuals
    text: {ja: 所得が 2% 高い世帯では、食費の予測値はおよそ何 % 高いか。最も適切なものを一つ選べ。, en: 'By about what percentage is predicted food spending higher at an income 2% higher?'}
    answer: {number: 2 * b, digits: 1, range: [0, 200]}
    mistakes:
      factor-dropped: {value: b, why: {ja: <<this>> は所得が 1% 高いときの値である。2 倍する。, en: <<this>> is for 1% more income. Double it.}}
      wrong-cell: {value: 2 * se, why: {ja: 標準誤差ではなく、Estimate の列の傾きを使う。, en: 'Use the slope under Estimate, not its standard error.', work: '$$2 \times <<se>> = <<this>>$$'}}
      log-coefficient-misread: {value: 200 * b, why: {ja: 対数の差を 2 とみて、% に直している。2% の増加にあたる対数の差は約 0.02 である。, en: This takes the difference in logs as 2. A rise of 2% is about 0.02., work: '$$2 \times <<b>> \times 100 = <<this>>$$'}}
      multiplied-for-divided: {value: 2 / b, why: {ja: これは食費が 2% 高くなる所得の差である。傾きは割るのではなく掛ける。, en: This is the rise in income for 2% more food. Multiply by the slope., work: '$$2 / <<b>> = <<this>>$$'}}
      complement-forgotten: {value: 2 * (1 - b), why: {ja: これは所得に占める食費の割合の減少率である。食費には傾きそのものを使う。, en: This is the fall in the share spent on food. For spending use the slope itself., work: '$$2 \times (1 - <<b>>) = <<this>>$$'}}
      extra-term: {value: 'out.coef[0] + 2 * b', why: {ja: 切片は、2 つの予測値の差をとると消える。, en: The intercept cancels between the two predictions., work: '$$<<out.coef[0]>> + 2 \times <<b>> = <<this>>$$'}}
      output-misread: {value: '2 * out.t[1]', why: {ja: t 値ではなく、Estimate の列の傾きを使う。, en: 'Use the slope under Estimate, not its t value.', work: '$$2 \times <<out.t[1]>> = <<this>>$$'}}
      factor-dropped#2: {value: 2, why: {ja: 食費も同じ <<this>>% になるのは、傾きが 1 のときである。傾き <<b>> を掛ける。, en: The same <<this>>% would need a slope of 1. Multiply by <<b>>.}}
    solution:
      - {ja: 自然対数の小さな差は、変化の割合にほぼ等しい。そのため両対数の式の傾きは、所得が 1% 高いときに食費が何 % 高いか（弾力性）を表す。, en: 'A small difference in natural logs is close to the proportional change. So a log-log slope is the percentage change in food per 1% of income, the elasticity.'}
      - {ask: {ja: log(food) の予測値の差はいくらか。, en: 'How much does predicted log(food) differ?'}, ja: log(income) の差は約 0.02 なので、これに傾きを掛ける。, en: Multiply the slope by the difference in log(income) of about 0.02., work: '$$<<b>> \times 0.02 = <<b * 0.02>>$$'}
      - {ja: 100 倍すると約 <<answer>>% である。食費は所得ほどには増えない。, en: In per cent that is about <<answer>>. Food rises more slowly than income.}
  - topic: regression.coefficient-test
    text:
      ja: 傾きが 1 なら、所得に占める食費の割合は所得によらない。帰無仮説「傾きは 1 である」の t 統計量は（ア）であり、有意水準 5% の両側検定で帰無仮説を（イ）。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
      en: With a slope of 1 the share spent on food would not depend on income. The t statistic for a slope of 1 is (a), and in a two-sided test at 5% we (b) that hypothesis. Which combination fills the blanks?
    answer:
      blanks:
        - number: stat
          digits: 2
          range: [-100, 100]
          mistakes:
            null-value-ignored: {value: b / se, why: {ja: これは傾きが 0 かどうかの t 値である。先に 1 を引く。, en: This tests a slope of 0. Subtract 1 first., work: '$$<<b>> / <<se>> = <<this>>$$'}}
            output-misread: {value: (b - 1) / out.sigma, why: {ja: 残差の標準誤差ではなく、傾きの標準誤差で割る。, en: 'Divide by the standard error of the slope, not that of the residuals.', work: '$$<<b - 1>> / <<out.sigma>> = <<this>>$$'}}
            extra-division: {value: stat * sqrt(out.df + 2), why: {ja: 標準誤差には標本サイズが反映済みなので、さらに割らない。, en: The standard error already allows for the sample size., work: '$$\frac{<<b - 1>>}{<<se>> / \sqrt{<<out.df + 2>>}} = <<this>>$$'}}
            extra-sqrt: {value: (b - 1) / sqrt(se), why: {ja: Std. Error は分散ではないので、平方根をとらない。, en: 'Std. Error is not a variance, so take no root.', work: '$$<<b - 1>> / \sqrt{<<se>>} = <<this>>$$'}}
        - verdict: abs(stat) > critical
          why: {ja: '正しい統計量の絶対値 <<abs(stat):.2f>> を <<critical>> と比べ、超えるときに棄却する。', en: 'Compare the right absolute value, <<abs(stat):.2f>>, with <<critical>>, and reject when it is larger.'}
    solution:
      - {ja: 出力の t 値は傾きが 0 かどうかの検定なので、使えない。推定値と 1 の差を標準誤差で割り直す。, en: 'The printed t tests a slope of 0, so it will not do. Divide the distance from 1 by the standard error.'}
      - {ask: {ja: t 統計量はいくらか。, en: 'What is the statistic?'}, ja: log(income) の行の値を使う。, en: Use the row of log(income)., work: '$$(<<b>> - 1) / <<se>> = <<answer[0]>>$$'}
      - ja: 残差の自由度は <<out.df>> である。<<read_point(t(out.df), 0.025)>>統計量の絶対値はこれより<<"大きいので棄却する。所得が高いほど食費の割合は低いといえる" if abs(stat) > critical else "小さいので棄却しない。この標本では、食費の割合が所得によって違うとはいえない">>。
        en: There are <<out.df>> residual degrees of freedom. <<read_point(t(out.df), 0.025)>> The absolute value is <<"larger, so we reject. The share of food falls with income" if abs(stat) > critical else "smaller, so we do not reject. This sample does not show the share to vary with income">>.
        work: <<shaded_density(t(out.df), [-critical, critical], "outside", "5%", x_label="t")>>
  - topic: regression.read-output
    text:
      ja: 目的変数を log(food / income) に変え、同じ説明変数で回帰し直す。傾きは（ア）、その標準誤差は（イ）になる。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
      en: The response is changed to log(food / income), with the same predictor. The slope becomes (a), and its standard error (b). Which combination fills the blanks?
    level: 3
    answer:
      blanks:
        - number: b - 1
          digits: 3
          range: [-2, 2]
          mistakes:
            dependence-overlooked: {value: b, why: {ja: <<this>> は元の傾きである。所得は世帯ごとに違うので、所得で割ると傾きが変わる。, en: '<<this>> is the old slope. Income varies between households, so dividing by it changes the slope.'}}
            sign-reversed: {value: 1 - b, why: {ja: 引く向きが逆である。log(food) から log(income) を引く。, en: This is the wrong way round. Take log(income) from log(food)., work: '$$1 - <<b>> = <<this>>$$'}}
            wrong-cell: {value: 'out.coef[0] - 1', why: {ja: 切片から 1 を引いている。1 だけ減るのは log(income) の係数である。, en: This takes 1 from the intercept. It is the coefficient of log(income) that falls by 1., work: '$$<<out.coef[0]>> - 1 = <<this>>$$'}}
            sign-reversed#2: {value: '-b', why: {ja: <<this>> は元の傾きの符号を変えた値である。log(income) を引くと、傾きは 1 だけ減る。, en: '<<this>> is the old slope with its sign changed. Subtracting log(income) lowers the slope by 1.'}}
            sign-ignored: {value: b + 1, why: {ja: 足すのは積の対数の場合である。比の対数では引く。, en: Adding is for the log of a product. A ratio subtracts., work: '$$<<b>> + 1 = <<this>>$$'}}
        - number: se
          digits: 3
          range: [0, inf]
          mistakes:
            invariance-overlooked: {value: se * (1 - b) / b, why: {ja: 傾きの大きさに比例させている。定数を引いても、ばらつきは変わらない。, en: This scales it with the slope. Subtracting a constant leaves the spread alone., work: '$$<<se>> \times <<1 - b>> / <<b>> = <<this>>$$'}}
            shift-changes-spread: {value: 1 - se, why: {ja: 標準誤差でも 1 との差をとっている。定数を引いても、ばらつきは変わらない。, en: This takes the difference from 1 for the standard error too. A shift leaves the spread alone., work: '$$1 - <<se>> = <<this>>$$'}}
            output-misread: {value: out.sigma, why: {ja: <<this>> は残差の標準誤差である。傾きの標準誤差は Std. Error の列にある。, en: <<this>> is the residual standard error. That of the slope is under Std. Error.}}
    solution:
      - {ja: 比の対数は対数の差である。新しい目的変数は log(food) − log(income) なので、元の式の両辺から log(income) を引けばよい。, en: 'The log of a ratio is a difference of logs. The new response is log(food) − log(income), so take log(income) from both sides of the equation.'}
      - {ask: {ja: 右辺の log(income) の係数はどうなるか。, en: 'What happens to the coefficient of log(income)?'}, ja: 係数が 1 だけ減る。, en: It falls by 1., work: '$$<<b>> - 1 = <<answer[0]>>$$'}
      - {ja: '観測値と予測値から同じ量を引くので、残差は変わらない。説明変数も同じだから、標準誤差は <<answer[1]>> のままである。', en: 'Observed and fitted values lose the same amount, so the residuals stay. The predictor is the same too, so the standard error is still <<answer[1]>>.'}
