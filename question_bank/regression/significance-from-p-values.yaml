title: {ja: p 値から係数の有意性を読む, en: Reading significance from a p-value}
topic: regression.coefficient-test
level: 1
terms: [回帰係数の検定, t値]
draw:
  size: integer(14, 24)
  hours: gausses(size, 8, 2, 0)
  slope: decimal(1.0, 3.0, 0.1)
  score: '[round(gauss(45 + slope * h, 8)) for h in hours]'
given:
  out: summary(ols(score, hours), ["hours"], "score", hide=["r2", "adj_r2", "f", "f_p"])
steps:
  p: out.p[1]
require:
  - 0.003 < p < 0.4 and abs(p - 0.05) > 0.005 and out.coef[1] > 0
text:
  - {ja: 試験の得点 score を 1 週間の勉強時間 hours で説明する単回帰分析を行った（架空のデータ）。出力の一部は省いてある。, en: Test scores were regressed on weekly hours of study (fictitious data). Part of the output is left out.}
  - <<out>>
  - ja: 帰無仮説「傾きは 0 である」の両側検定の p 値は（ア）であり、有意水準 5% で帰無仮説を（イ）。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: The two-sided p-value for the null hypothesis that the slope is 0 is (a), so at the 5% level we (b) it. Which combination fills the blanks?
answer:
  blanks:
    - number: p
      digits: 4
      range: [0, 1]
      mistakes:
        factor-of-two: {value: 2 * p, why: {ja: 出力の p 値はすでに両側の値なので、2 倍しない。, en: The printed p-value is already two-sided. Do not double it., work: '$$2 \times <<p>> = <<this>>$$'}}
        one-tail-for-two: {value: p / 2, why: {ja: 半分にすると片側検定の p 値になる。両側検定では出力の値をそのまま使う。, en: Halving gives the one-sided p-value. Use the printed value as it is., work: '$$<<p>> / 2 = <<this>>$$'}}
        wrong-cell: {value: 'out.p[0]', when: 'out.p[0] >= 0.0001', why: {ja: <<this>> は (Intercept) の行の値で、切片の検定の p 値である。傾きは hours の行を読む。, en: <<this>> is the p-value of the intercept. The slope is in the row of hours.}}
        complement-forgotten: {value: 1 - p, why: {ja: 出力の値がそのまま p 値である。1 から引かない。, en: The printed value is the p-value. Do not take it from 1., work: '$$1 - <<p>> = <<this>>$$'}}
        output-misread: {value: 'out.se[1]', when: 'out.se[1] < 1', why: {ja: <<this>> は Std. Error の列の標準誤差である。p 値は右端の列にある。, en: <<this>> is the standard error. The p-value is in the last column.}}
    - verdict: p < 0.05
      why: {ja: '正しい p 値 <<p:.4f>> を 0.05 と比べ、小さいときに棄却する。', en: 'Compare the right p-value, <<p:.4f>>, with 0.05, and reject when it is smaller.'}
solution:
  - {ja: 係数の表の各行には、「その係数は 0 である」という帰無仮説の検定結果が載っている。p 値は、帰無仮説が正しいときに、これ以上に極端な t 値が出る確率である。, en: 'Each row of the table tests whether its coefficient is 0. The p-value is the chance of a t value at least this extreme if it is.'}
  - {ask: {ja: どの行のどの列を読むか。, en: 'Which row and column are needed?'}, ja: '傾きは hours の行にある。右端の Pr(>|t|) が両側の p 値で、<<answer[0]>> である。', en: 'The slope is in the row of hours. Its last column, Pr(>|t|), is the two-sided p-value, <<answer[0]>>.'}
  - ja: p 値は 0.05 より<<"小さいので棄却する。勉強時間と得点には直線的な関係があるといえる" if p < 0.05 else "大きいので棄却しない。傾きが 0 でないとはいえないが、0 と示されたわけでもない">>。図の両端の面積の和が p 値である。
    en: It is <<"below 0.05, so we reject. Scores are linearly related to study" if p < 0.05 else "above 0.05, so we do not reject. That does not show the slope to be 0">>. The two tails below add up to the p-value.
    work: <<shaded_density(t(out.df), [-out.t[1], out.t[1]], "outside", "p", x_label="t")>>
