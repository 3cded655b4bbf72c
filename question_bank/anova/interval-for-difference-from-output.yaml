title: {ja: 分散分析の結果から求める差の信頼区間, en: Interval for a difference from ANOVA results}
topic: anova.test
level: 2
terms: [水準平均の区間, 誤差分散の推定]
reading: true
data: {birds: penguins.csv}
stories:
  - {sex: male, who: {ja: 雄, en: male}}
  - {sex: female, who: {ja: 雌, en: female}}
words:
  names: [{ja: アデリー, en: Adelie}, {ja: ヒゲ, en: Chinstrap}, {ja: ジェンツー, en: Gentoo}]
draw:
  sizes: sample(range(5, 11), 3)
  vs: '[column(sample([r for r in birds if r.species == s and r.sex == sex], n), "flipper_length") for s, n in zip(["adelie", "chinstrap", "gentoo"], sizes)]'
  fit: anova(vs[0], vs[1], vs[2])
given:
  ns: sizes
  ms: '[round(mean(v), 1) for v in vs]'
  va: round(fit.ms_between, 1)
  ve: round(fit.ms_within, 1)
  i: integer(1, 2)
  j: integer(0, i - 1)
steps:
  df: sum(ns) - 3
  gap: ms[i] - ms[j]
  error: sqrt(ve * (1 / ns[i] + 1 / ns[j]))
  point: table_upper(t(df), 0.025)
text:
  - ja: 南極のパーマー基地周辺で測定されたペンギンの<<who>>を種ごとに選び、翼の長さ（mm）を比べた。各種からの無作為標本とみなし、分散の等しい正規分布を仮定する。一元配置分散分析の平均平方は、種の間が <<va>>、残差が <<ve>> であった。
    en: Flipper length (mm) was compared among <<who>> penguins picked by species from those measured near Palmer Station, Antarctica. Regard them as random samples from normal distributions with equal variance. The one-way ANOVA has mean squares of <<va>> between species and <<ve>> for the residual.
  - |
    | [[種|Species]] | <<names>> |
    | [[標本サイズ|Sample size]] | <<ns>> |
    | [[平均値|Mean]] | <<ms>> |
  - ja: 誤差分散を 3 種すべてから推定する。母平均の差（<<names[i]>> − <<names[j]>>）の 95% 信頼区間として、最も適切なものを一つ選べ。多重比較の調整は行わない。
    en: The error variance is estimated from all three species. Which is the 95% confidence interval for the difference in population means, <<names[i]>> − <<names[j]>>, with no adjustment for multiple comparisons?
answer:
  interval: {centre: gap, margin: point * error}
  digits: 2
  plus-minus: true
  range: [-inf, inf]
mistakes:
  z-for-t:
    margin: 1.96 * error
    why: {ja: $1.96 \times <<error>> = <<this>>$ は正規分布の点を使っている。誤差分散は推定値なので t 分布を使う。, en: $1.96 \times <<error>> = <<this>>$ uses the normal point. The variance is estimated; use t.}
  one-tail-for-two:
    margin: table_upper(t(df), 0.05) * error
    why: {ja: '$<<table_upper(t(df), 0.05)>> \times <<error>> = <<this>>$ は上側 5% 点を使っている。上側 2.5% 点を使う。', en: '$<<table_upper(t(df), 0.05)>> \times <<error>> = <<this>>$ uses the upper 5% point. Use the 2.5% point.'}
  wrong-n:
    margin: point * sqrt(ve / (ns[i] + ns[j]))
    why: {ja: '$<<point>> \times \sqrt{<<ve>> / <<ns[i] + ns[j]>>} = <<this>>$ は標本サイズの合計で割っている。種ごとに割ってから足す。', en: '$<<point>> \times \sqrt{<<ve>> / <<ns[i] + ns[j]>>} = <<this>>$ divides by the combined size. Divide for each species, then add.'}
  one-variance-only:
    margin: point * sqrt(ve / ns[i])
    why: {ja: '$<<point>> \times \sqrt{<<ve>> / <<ns[i]>>} = <<this>>$ は一方の平均の誤差しか含まない。2 つの分散を足す。', en: '$<<point>> \times \sqrt{<<ve>> / <<ns[i]>>} = <<this>>$ holds the error of one mean only. Add both variances.'}
  sds-added:
    margin: point * (sqrt(ve / ns[i]) + sqrt(ve / ns[j]))
    why: {ja: '$<<point>> \times (<<sqrt(ve / ns[i])>> + <<sqrt(ve / ns[j])>>) = <<this>>$ は標準誤差を足している。分散を足してから平方根をとる。', en: '$<<point>> \times (<<sqrt(ve / ns[i])>> + <<sqrt(ve / ns[j])>>) = <<this>>$ adds standard errors. Add the variances, then take the root.'}
  sd-for-se:
    margin: point * sqrt(ve)
    why: {ja: '$<<point>> \times \sqrt{<<ve>>} = <<this>>$ は 1 羽の標準偏差を使っている。平均の差の標準誤差を使う。', en: '$<<point>> \times \sqrt{<<ve>>} = <<this>>$ uses the SD of one bird. Use the standard error of the difference.'}
  df-swapped:
    margin: table_upper(t(2), 0.025) * error
    why: {ja: '$4.303 \times <<error>> = <<this>>$ は種の間の自由度 2 を使っている。残差の自由度 <<df>> を使う。', en: '$4.303 \times <<error>> = <<this>>$ uses the 2 degrees of freedom between species. Use the residual <<df>>.'}
  sums-of-squares-confused:
    margin: point * error * sqrt(va / ve)
    why: {ja: '$<<point>> \times \sqrt{<<va>> \times (1 / <<ns[i]>> + 1 / <<ns[j]>>)} = <<this>>$ は種の間の平均平方を使っている。誤差分散は残差の平均平方である。', en: '$<<point>> \times \sqrt{<<va>> \times (1 / <<ns[i]>> + 1 / <<ns[j]>>)} = <<this>>$ uses the mean square between species. The error variance is the residual one.'}
solution:
  - ja: 区間は「標本平均の差 ± t 分布の点 × 差の標準誤差」である。2 標本の場合と同じ形だが、共通の分散には残差の平均平方を、自由度には残差の自由度を使う。
    en: The interval is the difference in sample means ± a t point × its standard error. It is the two-sample interval, with the residual mean square as the common variance and the residual degrees of freedom.
  - ask: {ja: 差の標準誤差はいくらか。, en: 'What is the standard error of the difference?'}
    ja: 2 つの平均の分散（誤差分散 ÷ 標本サイズ）を足し、平方根をとると、差の標準誤差になる。
    en: Add the variances of the two means, each the error variance over its sample size, and take the root.
    work: $$\sqrt{<<ve>> \times (1 / <<ns[i]>> + 1 / <<ns[j]>>)} = <<error>>$$
  - ask: {ja: t 分布の点はいくらか。, en: 'What is the t point?'}
    ja: 残差の自由度は、総数 − 種の数で $<<sum(ns)>> - 3 = <<df>>$ である。<<read_point(t(df), 0.025)>>
    en: The residual has birds − species, $<<sum(ns)>> - 3 = <<df>>$, degrees of freedom. <<read_point(t(df), 0.025)>>
  - ja: 区間は 0 を<<"含まないので、この 2 種の母平均には差があるといえる" if abs(gap) > point * error else "含むので、この 2 種の母平均に差があるとはいえない">>。
    en: The interval <<"excludes 0, so the two population means are shown to differ" if abs(gap) > point * error else "includes 0, so the two population means are not shown to differ">>.
    work: $$(<<ms[i]>> - <<ms[j]>>) \pm <<point>> \times <<error>> = <<gap:.2f>> \pm <<point * error:.2f>>$$
