title: {ja: 係数の表からいろいろな検定をする, en: Several tests from a table of coefficients}
topic: regression.coefficient-test
level: 2
terms: [回帰係数の検定, t値, 標準誤差, 0以外の帰無値]
given:
  n: integer(14, 30)
  ses: '[decimal(0.10, 0.30, 0.01), decimal(0.40, 0.90, 0.01), decimal(1.10, 2.50, 0.01)]'
  bs: '[round(1 + ses[0] * decimal(0.8, 3.4, 0.1), 2), round(ses[1] * decimal(1.2, 2.7, 0.05), 2), round(-ses[2] * decimal(1.0, 3.3, 0.1), 2)]'
steps:
  df: n - 4
  two: table_upper(t(df), 0.025)
  one: table_upper(t(df), 0.05)
  t1: (bs[0] - 1) / ses[0]
  t2: bs[1] / ses[1]
  t3: bs[2] / ses[2]
require:
  - all(abs(abs(v) - c) > 0.04 for v in [t1, t2, t3] for c in [one, two])
text:
  ja: |
    標本サイズ <<n>> の架空のデータに、モデル $y = \beta_0 + \beta_1 x_1 + \beta_2 x_2 + \beta_3 x_3 + \varepsilon$ を当てはめた。誤差は互いに独立に同じ正規分布に従い、検定の有意水準は 5% とする。
    | 係数 | $\beta_1$ | $\beta_2$ | $\beta_3$ |
    | 推定値 | <<bs>> |
    | 標準誤差 | <<ses>> |
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The model $y = \beta_0 + \beta_1 x_1 + \beta_2 x_2 + \beta_3 x_3 + \varepsilon$ was fitted to <<n>> fictitious observations. The errors are independent and normal with equal variance, and tests are at the 5% level.
    | Coefficient | $\beta_1$ | $\beta_2$ | $\beta_3$ |
    | Estimate | <<bs>> |
    | Standard error | <<ses>> |
    Which of the statements are correct?
answer:
  statements:
    - claim:
        ja: 帰無仮説 $\beta_1 = 1$ は、両側検定で棄却される。
        en: A two-sided test rejects $\beta_1 = 1$.
      opposite:
        ja: 帰無仮説 $\beta_1 = 1$ は、両側検定で棄却されない。
        en: A two-sided test does not reject $\beta_1 = 1$.
      holds: t1 > two
      mistake: null-value-ignored
      why:
        ja: $t = (<<bs[0]>> - 1)/<<ses[0]>> = <<t1:.2f>>$ で、その絶対値は $t_{0.025}(<<df>>) = <<two>>$ を<<"超える" if t1 > two else "超えない">>。
        en: $t = (<<bs[0]>> - 1)/<<ses[0]>> = <<t1:.2f>>$, whose absolute value <<"exceeds" if t1 > two else "does not exceed">> $t_{0.025}(<<df>>) = <<two>>$.
      feedback: {ja: 推定値をそのまま標準誤差で割ると、0 との比較になる。先に帰無仮説の値 1 を引く。, en: The bare estimate over its standard error tests 0. Subtract the hypothesised 1 first.}
    - claim:
        ja: 帰無仮説 $\beta_2 = 0$ は、対立仮説 $\beta_2 > 0$ の片側検定で棄却される。
        en: A one-sided test rejects $\beta_2 = 0$ in favour of $\beta_2 > 0$.
      opposite:
        ja: 帰無仮説 $\beta_2 = 0$ は、対立仮説 $\beta_2 > 0$ の片側検定で棄却されない。
        en: A one-sided test does not reject $\beta_2 = 0$ in favour of $\beta_2 > 0$.
      holds: t2 > one
      mistake: wrong-table-column
      why:
        ja: $t = <<bs[1]>>/<<ses[1]>> = <<t2:.2f>>$ は、上側 5% 点 $t_{0.05}(<<df>>) = <<one>>$ を<<"超える" if t2 > one else "超えない">>。
        en: $t = <<bs[1]>>/<<ses[1]>> = <<t2:.2f>>$ <<"exceeds" if t2 > one else "does not exceed">> the upper 5% point, $t_{0.05}(<<df>>) = <<one>>$.
      feedback: {ja: 片側検定では 5% をすべて上側に置く。比べる相手は、両側検定の <<two>> や上側 10% 点ではなく <<one>> である。, en: 'A one-sided test puts all 5% in one tail. Compare with <<one>>, not the two-sided <<two>> or the 10% point.'}
    - claim:
        ja: $\beta_3$ の 95% 信頼区間は 0 を含む。
        en: The 95% confidence interval for $\beta_3$ includes 0.
      opposite:
        ja: $\beta_3$ の 95% 信頼区間は 0 を含まない。
        en: The 95% confidence interval for $\beta_3$ excludes 0.
      holds: abs(t3) < two
      group: third
      mistake: ci-test-link-missed
      why:
        ja: 区間は <<bs[2]>> の両側に $<<two>> \times <<ses[2]>> = <<two * ses[2]:.2f>>$ をとったもので、0 を<<"含まない" if abs(t3) > two else "含む">>。
        en: The interval reaches $<<two>> \times <<ses[2]>> = <<two * ses[2]:.2f>>$ each side of <<bs[2]>>, so it <<"excludes" if abs(t3) > two else "includes">> 0.
      feedback: {ja: 推定値が 0 から遠く見えても、標準誤差の <<two>> 倍と比べて判断する。, en: However far from 0 the estimate looks it must be set against <<two>> standard errors.}
    - claim:
        ja: 帰無仮説 $\beta_3 = 0$ の両側検定の p 値は 0.05 より小さい。
        en: The two-sided p-value for $\beta_3 = 0$ is below 0.05.
      opposite:
        ja: 帰無仮説 $\beta_3 = 0$ の両側検定の p 値は 0.05 より大きい。
        en: The two-sided p-value for $\beta_3 = 0$ is above 0.05.
      holds: abs(t3) > two
      group: third
      mistake: verdict-reversed
      why:
        ja: $|t| = <<-bs[2]>>/<<ses[2]>> = <<-t3:.2f>>$ は $t_{0.025}(<<df>>) = <<two>>$ を<<"超えるので、p 値は 0.05 より小さい" if abs(t3) > two else "超えないので、p 値は 0.05 より大きい">>。
        en: $|t| = <<-bs[2]>>/<<ses[2]>> = <<-t3:.2f>>$ <<"exceeds" if abs(t3) > two else "does not exceed">> $t_{0.025}(<<df>>) = <<two>>$, so the p-value is <<"below" if abs(t3) > two else "above">> 0.05.
      feedback: {ja: t 値は負なので絶対値で比べる。絶対値が大きいほど p 値は小さい。, en: 'The t value is negative, so use its absolute value. The larger that is, the smaller the p-value.'}
    - right:
        ja: 各係数の検定には、自由度 <<df>> の t 分布を用いる。
        en: Each coefficient is tested with the t distribution on <<df>> degrees of freedom.
      wrong:
        ja: 各係数の検定には、自由度 <<df + 1>> の t 分布を用いる。
        en: Each coefficient is tested with the t distribution on <<df + 1>> degrees of freedom.
      mistake: intercept-df-forgotten
      why:
        ja: 切片を含む 4 個の係数を推定したので、自由度は $<<n>> - 4 = <<df>>$ である。
        en: Four coefficients were estimated, with the intercept, leaving $<<n>> - 4 = <<df>>$.
      feedback: {ja: 表には載っていないが、切片も推定している。, en: 'The intercept was estimated too, although the table omits it.'}
    - right:
        ja: 表の 3 つの係数のうち、0 かどうかの両側検定の p 値が最も小さいのは $\beta_1$ である。
        en: Of the three slopes, $\beta_1$ has the smallest two-sided p-value against 0.
      wrong:
        ja: 表の 3 つの係数のうち、0 かどうかの両側検定の p 値が最も小さいのは $\beta_3$ である。
        en: Of the three slopes, $\beta_3$ has the smallest two-sided p-value against 0.
      mistake: coefficient-size-as-importance
      why:
        ja: p 値は推定値の大きさではなく $|t|$ で決まる。$|t|$ は順に <<bs[0] / ses[0]:.2f>>、<<t2:.2f>>、<<-t3:.2f>> である。
        en: The p-value follows $|t|$, not the estimate's size. In order, $|t|$ is <<bs[0] / ses[0]:.2f>>, <<t2:.2f>> and <<-t3:.2f>>.
      feedback: {ja: 推定値の絶対値が大きくても、標準誤差も大きければ、0 と違うという証拠は弱い。, en: A large estimate with a large standard error is weak evidence against 0.}
solution:
  - {ja: どの検定も、t =（推定値 − 帰無仮説の値）÷ 標準誤差 を、残差の自由度の t 分布と比べる。記述ごとに、帰無仮説の値と、片側か両側かを確かめる。, en: 'Each test compares t = (estimate − hypothesised value) ÷ standard error with t on the residual degrees of freedom. For each statement check the hypothesised value and the number of tails.'}
  - {ja: '自由度は、標本サイズから切片を含む係数の個数を引いた <<df>> である。両側検定と 95% 信頼区間には上側 2.5% 点を使う。<<read_point(t(df), 0.025)>>片側検定には上側 5% 点を使う。<<read_point(t(df), 0.05)>>図は両側検定の棄却域である。', en: 'The sample size less the coefficients, with the intercept, is <<df>>. Two tails and 95% intervals use the upper 2.5% point. <<read_point(t(df), 0.025)>> One tail uses the 5% point. <<read_point(t(df), 0.05)>> The figure shows the two-sided rejection region.', work: '<<shaded_density(t(df), [-two, two], "outside", "5%", x_label="t")>>'}
