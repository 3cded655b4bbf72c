title: {ja: ボンフェローニ法で有意になる平均値の差, en: The critical difference under Bonferroni's method}
topic: anova.multiplicity
level: 3
terms: [多重比較, ボンフェローニの不等式]
reading: true
stories:
  - {factor: {ja: 電球, en: light bulbs}, y: {ja: 寿命（百時間）, en: life (hundreds of hours)}}
  - {factor: {ja: 釣り糸, en: fishing lines}, y: {ja: 引張強度（N）, en: breaking strength (N)}}
words:
  plan:
    - {ja: 従来品 1 種類と、残りのそれぞれとの間で, en: between the one current product and each of the others}
    - {ja: 2 種類ずつのすべての組合せで, en: for every pair of them}
method: pairs
draw:
  noise: decimal(6.0, 20.0, 0.1)
given:
  pairs: coin()
  k: 5 if pairs else 6
  alpha: 10 if pairs else choice([5, 10])
  r: integer(3, 6)
  se: round(k * (r - 1) * noise, 1)
  sa: round((k - 1) * noise * decimal(4.0, 9.0, 0.1), 1)
steps:
  df: k * (r - 1)
  m: comb(k, 2) if pairs else k - 1
  tail: alpha / 100 / m / 2
  ve: se / df
  error: sqrt(2 * ve / r)
  point: table_upper(t(df), tail)
text:
  - ja: <<k>> 種類の<<factor>>について<<y>>を <<r>> 回ずつ測り、次の分散分析表を得た（架空のデータ）。誤差は互いに独立に同じ正規分布に従うとする。
    en: An experiment measured <<y>> <<r>> times for each of <<k>> kinds of <<factor>> (fictitious data). The errors are independent and normal with equal variance.
  - |
    | [[要因|Source]] | [[平方和|Sum of squares]] | [[自由度|df]] | F |
    | [[水準間|Between]] | <<sa>> | <<k - 1>> | <<sa / (k - 1) / ve:.2f>> |
    | [[残差|Residual]] | <<se>> | <<df>> | |
  - ja: どこに差があるかを調べるため、<<plan[pairs]>>、母平均の差を両側 t 検定する。誤差分散はこの表から推定し、ボンフェローニ法で全体の有意水準を <<alpha>>% に抑える。有意となるのは、標本平均の差の絶対値がいくらを超えるときか。最も適切なものを一つ選べ。
    en: To find where the differences lie, two-sided t tests of the population means are run <<plan[pairs]>>. The error variance is estimated from the table, and Bonferroni's method holds the overall level to <<alpha>>%. How large must a difference in sample means be to be significant?
answer: {number: point * error, digits: 2, range: [0, inf]}
mistakes:
  multiplicity-ignored:
    value: table_upper(t(df), alpha / 200) * error
    why: {ja: '$<<table_upper(t(df), alpha / 200)>> \times <<error>> = <<this>>$ は各検定を <<alpha>>% で行っている。有意水準を回数 <<m>> で割る。', en: '$<<table_upper(t(df), alpha / 200)>> \times <<error>> = <<this>>$ runs each test at <<alpha>>%. Divide the level by the <<m>> tests.'}
  one-tail-for-two:
    value: table_upper(t(df), 0.01) * error
    when: tail == 0.005
    why: {ja: '$<<table_upper(t(df), 0.01)>> \times <<error>> = <<this>>$ は上側 1% 点を使っている。両側検定なので、1% をさらに半分にする。', en: '$<<table_upper(t(df), 0.01)>> \times <<error>> = <<this>>$ uses the upper 1% point. The test is two-sided, so halve the 1%.'}
  one-variance-only:
    value: point * sqrt(ve / r)
    why: {ja: '$<<point>> \times \sqrt{<<ve>> / <<r>>} = <<this>>$ は平均 1 つの標準誤差を使っている。差の分散はその 2 倍である。', en: '$<<point>> \times \sqrt{<<ve>> / <<r>>} = <<this>>$ uses the standard error of one mean. A difference has twice the variance.'}
  z-for-t:
    value: table_upper(normal(), tail) * error
    why: {ja: '$<<table_upper(normal(), tail)>> \times <<error>> = <<this>>$ は正規分布の点を使っている。分散は推定値なので t 分布を使う。', en: '$<<table_upper(normal(), tail)>> \times <<error>> = <<this>>$ uses the normal point. The variance is estimated, so use t.'}
  sds-added:
    value: point * 2 * sqrt(ve / r)
    why: {ja: '$<<point>> \times 2 \times \sqrt{<<ve>> / <<r>>} = <<this>>$ は標準誤差を足している。分散を足してから平方根をとる。', en: '$<<point>> \times 2 \times \sqrt{<<ve>> / <<r>>} = <<this>>$ adds standard errors. Add the variances, then take the root.'}
  sd-for-se:
    value: point * sqrt(2 * ve)
    why: {ja: '$<<point>> \times \sqrt{2 \times <<ve>>} = <<this>>$ は、分散を標本サイズ <<r>> で割り忘れている。', en: 'In $<<point>> \times \sqrt{2 \times <<ve>>} = <<this>>$ the variance has not been divided by the sample size, <<r>>.'}
  wrong-df-source:
    value: table_upper(t(2 * r - 2), tail) * error
    why: {ja: '$<<table_upper(t(2 * r - 2), tail)>> \times <<error>> = <<this>>$ は、2 群だけの自由度 <<2 * r - 2>> を使っている。残差の自由度 <<df>> を使う。', en: '$<<table_upper(t(2 * r - 2), tail)>> \times <<error>> = <<this>>$ uses the <<2 * r - 2>> degrees of freedom of two groups. Use the residual <<df>>.'}
  sums-of-squares-confused:
    value: point * sqrt(2 * sa / (k - 1) / r)
    why: {ja: '$<<point>> \times \sqrt{2 \times <<sa / (k - 1)>> / <<r>>} = <<this>>$ は水準間の平均平方を使っている。誤差分散は残差の行から求める。', en: '$<<point>> \times \sqrt{2 \times <<sa / (k - 1)>> / <<r>>} = <<this>>$ uses the between-groups mean square. The error variance comes from the residual row.'}
solution:
  - ja: 差が有意になる境目は「t 分布の点 × 差の標準誤差」である。ボンフェローニ法では、全体の有意水準を検定の回数で割ってから t 分布の点を表から読む。
    en: The smallest significant difference is a t point times the standard error of a difference. Bonferroni's method divides the overall level by the number of tests before looking up the point.
  - ask: {ja: 各検定の片側の確率はいくらか。, en: 'What is the area in one tail of each test?'}
    ja: 検定は、<<"2 種類を選ぶ組合せの数" if pairs else "従来品以外の種類の数">>だけあり、<<m>> 回である。有意水準をこれで割り、さらに両側に分ける。
    en: There is a test for each <<"pair" if pairs else "product but the current one">>, <<m>> in all. Divide the level by that, and then between the two tails.
    work: $$<<alpha / 100>> / <<m>> / 2 = <<tail>>$$
  - ask: {ja: t 分布の点はいくらか。, en: 'What is the t point?'}
    ja: 自由度は残差の自由度である。<<read_point(t(df), tail)>>
    en: Use the residual degrees of freedom. <<read_point(t(df), tail)>>
  - ask: {ja: 平均値の差の標準誤差はいくらか。, en: 'What is the standard error of a difference in means?'}
    ja: 誤差分散の推定値は $<<se>> / <<df>> = <<ve>>$ である。<<r>> 個の平均の分散を 2 つ分足し、平方根をとると、差の標準誤差になる。
    en: The error variance is estimated by $<<se>> / <<df>> = <<ve>>$. For the standard error of a difference, add the variances of two means of <<r>>, and take the root.
    work: $$\sqrt{<<ve>> \times (1 / <<r>> + 1 / <<r>>)} = <<error>>$$
  - ja: 境目は $<<point>> \times <<error>> = <<answer>>$ である。誤って差があるとする機会が増える分、1 回だけの検定より大きな差が必要になる。
    en: The cut-off is $<<point>> \times <<error>> = <<answer>>$. With more chances of a false finding, a larger difference is needed than in a single test.
    work: <<shaded_density(t(df), [-point, point], "outside", x_label="t")>>
