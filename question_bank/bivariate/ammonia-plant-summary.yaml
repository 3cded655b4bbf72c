title: {ja: 工場の運転記録の相関と回帰, en: Correlation and regression in a plant's records}
topic: bivariate.correlation
level: 2
terms: [相関行列, 回帰係数, 決定係数, 偏相関係数]
reading: true
data: {plant: ammonia-plant.csv}
words:
  names: [{ja: 空気流量, en: air flow}, {ja: 冷却水温度, en: water temperature}, {ja: 酸濃度, en: acid concentration}, {ja: 損失率, en: loss}]
draw:
  rows: sample(plant, 15)
  vs: '[column(rows, "air_flow"), column(rows, "water_temp"), column(rows, "acid"), column(rows, "loss")]'
given:
  means: '[round(mean(v), 2) for v in vs]'
  sds: '[round(sd(v), 2) for v in vs]'
  m: '[[round(cor(u, v), 2) for v in vs] for u in vs]'
steps:
  b: m[1][3] * sds[3] / sds[1]
  r: m[1][3]
  xy: m[2][3]
  xz: m[0][2]
  yz: m[0][3]
  p: partial_cor(xy, xz, yz)
require:
  - xy > 0.2 and abs(p) > 0.08 and len(unique([xy, xz, yz])) == 3
text:
  - ja: アンモニアから硝酸を作る工場の 21 日分の運転記録から 15 日を選び、次の表にまとめた。損失率は、吸収されずに失われたアンモニアの割合（%）である。標準偏差は不偏分散の平方根で、右の 4 列は相関行列である。
    en: The table summarises 15 days picked from 21 days' records of a plant that makes nitric acid from ammonia. Loss is the percentage of ammonia that escapes unabsorbed. The SDs have divisor $n - 1$, and the last four columns are the correlation matrix.
  - |
    | | [[平均値|Mean]] | [[標準偏差|SD]] | (1) | (2) | (3) | (4) |
    | (1) <<names[0]>> | <<means[0]>> | <<sds[0]>> | <<m[0]>> |
    | (2) <<names[1]>> | <<means[1]>> | <<sds[1]>> | <<m[1]>> |
    | (3) <<names[2]>> | <<means[2]>> | <<sds[2]>> | <<m[2]>> |
    | (4) <<names[3]>> | <<means[3]>> | <<sds[3]>> | <<m[3]>> |
parts:
  - topic: bivariate.least-squares
    text: {ja: 損失率を冷却水温度だけで説明する回帰直線の傾きはいくらか。最も適切なものを一つ選べ。, en: 'What is the slope of the regression line of loss on water temperature alone?'}
    answer: {number: b, digits: 3, range: [0, inf]}
    mistakes:
      slope-for-correlation:
        value: r
        why: {ja: <<this>> は相関係数である。標準偏差の比を掛けて傾きに直す。, en: <<this>> is the correlation. Multiply it by the ratio of SDs.}
      x-y-swapped:
        value: r * sds[1] / sds[3]
        why: {ja: '$<<r>> \times <<sds[1]>> / <<sds[3]>> = <<this>>$ は比が逆である。損失率の標準偏差が分子になる。', en: '$<<r>> \times <<sds[1]>> / <<sds[3]>> = <<this>>$ inverts the ratio. The SD of loss goes on top.'}
      factor-dropped:
        value: sds[3] / sds[1]
        why: {ja: '$<<sds[3]>> / <<sds[1]>> = <<this>>$ は、相関係数を掛け忘れている。', en: '$<<sds[3]>> / <<sds[1]>> = <<this>>$ has not been multiplied by the correlation.'}
      variance-for-sd:
        value: r * (sds[3] / sds[1])^2
        why: {ja: '$<<r>> \times (<<sds[3]>> / <<sds[1]>>)^2 = <<this>>$ は分散の比を使っている。標準偏差の比を使う。', en: '$<<r>> \times (<<sds[3]>> / <<sds[1]>>)^2 = <<this>>$ uses the ratio of variances. Use that of the SDs.'}
      r-for-r2:
        value: r * b
        why: {ja: '$<<r>>^2 \times <<sds[3]>> / <<sds[1]>> = <<this>>$ は相関係数を2乗している。そのまま掛ける。', en: '$<<r>>^2 \times <<sds[3]>> / <<sds[1]>> = <<this>>$ squares the correlation. Use it as it is.'}
      intercept-dropped:
        value: means[3] / means[1]
        why: {ja: '平均値の比 $<<means[3]>> / <<means[1]>> = <<this>>$ が傾きになるのは、切片が 0 のときである。相関係数と標準偏差から求める。', en: 'The ratio of means, $<<means[3]>> / <<means[1]>> = <<this>>$, is the slope only with no intercept. Use the correlation and SDs.'}
      division-forgotten:
        value: r * sds[3] * sds[1]
        why: {ja: '$<<r>> \times <<sds[1]>> \times <<sds[3]>> = <<this>>$ は共分散である。冷却水温度の分散で割る。', en: '$<<r>> \times <<sds[1]>> \times <<sds[3]>> = <<this>>$ is the covariance. Divide it by the variance of temperature.'}
      wrong-cell:
        value: yz * sds[3] / sds[0]
        why: {ja: '$<<yz>> \times <<sds[3]>> / <<sds[0]>> = <<this>>$ は空気流量で説明した傾きである。(2) の行を読む。', en: '$<<yz>> \times <<sds[3]>> / <<sds[0]>> = <<this>>$ is the slope on air flow. Read row (2).'}
    solution:
      - ja: 傾きは、相関係数 ×（目的変数の標準偏差 ÷ 説明変数の標準偏差）である。単位のない相関係数に、2 つの変数の単位を戻す計算である。
        en: The slope is the correlation times the SD of the response over the SD of the predictor. This puts the units back into the correlation.
      - ask: {ja: 表のどの値を使うか。, en: 'Which entries are needed?'}
        ja: 相関係数は (2) の行と (4) の列の <<r>>、標準偏差は損失率が <<sds[3]>>、冷却水温度が <<sds[1]>> である。標準偏差の比は次のとおりである。
        en: The correlation in row (2), column (4) is <<r>>. The SDs are <<sds[3]>> for loss and <<sds[1]>> for temperature, in the ratio
        work: $$<<sds[3]>> / <<sds[1]>> = <<sds[3] / sds[1]>>$$
      - ja: 傾きは $<<r>> \times <<sds[3]>> / <<sds[1]>> = <<answer>>$ である。冷却水温度が 1 高い日は、損失率の予測値がこれだけ高い。
        en: The slope is $<<r>> \times <<sds[3]>> / <<sds[1]>> = <<answer>>$. Fitted loss is this much higher on a day when the water is one unit warmer.
  - topic: bivariate.r2
    text:
      ja: 損失率を 1 つの変数で説明する回帰直線について、記述Ⅰ〜Ⅲの正誤として、最も適切なものを一つ選べ。
      en: Loss is regressed on one variable at a time. Which of the statements are correct?
    answer:
      statements:
        - right: {ja: 酸濃度で説明すると、損失率の総平方和の約 <<xy^2:.0%>> が説明される。, en: Acid concentration explains about <<xy^2:.0%>> of the total sum of squares of loss.}
          wrong: {ja: 酸濃度で説明すると、損失率の総平方和の約 <<xy:.0%>> が説明される。, en: Acid concentration explains about <<xy:.0%>> of the total sum of squares of loss.}
          mistake: r-for-r2
          why: {ja: '説明される割合は決定係数で、$<<xy>>^2 = <<xy^2:.2f>>$ である。', en: 'The share explained is R-squared, $<<xy>>^2 = <<xy^2:.2f>>$.'}
          feedback: {ja: 表の <<xy>> は相関係数である。割合にするには2乗する。, en: The <<xy>> in the table is a correlation. Square it to get a share.}
        - when: yz != r
          claim: {ja: 残差平方和は、空気流量で説明するほうが、冷却水温度で説明するより小さい。, en: Air flow leaves a smaller residual sum of squares than water temperature.}
          opposite: {ja: 残差平方和は、空気流量で説明するほうが、冷却水温度で説明するより大きい。, en: Air flow leaves a larger residual sum of squares than water temperature.}
          holds: yz > r
          mistake: sums-of-squares-confused
          why: {ja: 総平方和は共通で、残差の割合は空気流量が $1 - <<yz>>^2 = <<1 - yz^2:.3f>>$、冷却水温度が $1 - <<r>>^2 = <<1 - r^2:.3f>>$ である。, en: The total is the same. The residual share is $1 - <<yz>>^2 = <<1 - yz^2:.3f>>$ for air flow and $1 - <<r>>^2 = <<1 - r^2:.3f>>$ for temperature.}
          feedback: {ja: 説明変数の標準偏差の大小は関係しない。損失率との相関が強いほど、残差は小さい。, en: The SD of the predictor plays no part. A stronger correlation with loss leaves less residual.}
        - right: {ja: 'どの変数で説明しても、損失率の総平方和は約 <<14 * sds[3]^2:.1f>> である。', en: 'Whichever is used, the total sum of squares of loss is about <<14 * sds[3]^2:.1f>>.'}
          wrong: {ja: 'どの変数で説明しても、損失率の総平方和は約 <<sds[3]^2:.1f>> である。', en: 'Whichever is used, the total sum of squares of loss is about <<sds[3]^2:.1f>>.'}
          mistake: ss-for-ms
          why: {ja: '不偏分散に（日数 − 1）を掛けて $14 \times <<sds[3]>>^2 = <<14 * sds[3]^2:.1f>>$ である。', en: 'It is the variance times (days − 1), $14 \times <<sds[3]>>^2 = <<14 * sds[3]^2:.1f>>$.'}
          feedback: {ja: 標準偏差の2乗は分散で、総平方和を 14 で割った後の値である。, en: The squared SD is the variance. That is the total after dividing by 14.}
        - right: {ja: '空気流量が <<means[0]>> のとき、空気流量による損失率の予測値は約 <<means[3]>> である。', en: 'At an air flow of <<means[0]>>, the line on air flow predicts a loss of about <<means[3]>>.'}
          wrong: {ja: '空気流量が <<means[0]>> のとき、空気流量による損失率の予測値は約 <<yz * sds[3] / sds[0] * means[0]:.2f>> である。', en: 'At an air flow of <<means[0]>>, the line on air flow predicts a loss of about <<yz * sds[3] / sds[0] * means[0]:.2f>>.'}
          mistake: intercept-dropped
          why: {ja: '回帰直線は平均の点を通るので、予測値は損失率の平均値 <<means[3]>> である。', en: 'The line passes through the means, so it predicts the mean loss, <<means[3]>>.'}
          feedback: {ja: 傾きに空気流量を掛けただけでは、切片が抜ける。この空気流量は平均値である。, en: Slope times air flow leaves out the intercept. This air flow is the mean.}
    solution:
      - ja: 説明変数が 1 つのとき、目的変数の総平方和のうち、相関係数の2乗の割合が回帰平方和、残りが残差平方和である。損失率との相関係数は (4) の列にある。
        en: With one predictor, the squared correlation is the regression's share of the total sum of squares, and the rest is residual. The correlations with loss are in column (4).
  - topic: bivariate.partial-correlation
    text:
      ja: 空気流量の影響を除いた、酸濃度と損失率の偏相関係数はいくらか。最も適切なものを一つ選べ。
      en: What is the partial correlation of acid concentration and loss, with the effect of air flow removed?
    answer: {number: p, digits: 2, range: [-1, 1]}
    mistakes:
      partial-for-simple:
        value: xy
        why: {ja: <<this>> は、空気流量の影響を除く前の相関係数である。, en: <<this>> is the correlation before air flow is removed.}
      division-forgotten:
        value: xy - xz * yz
        why: {ja: $<<xy>> - <<xz>> \times <<yz>> = <<this>>$ は分子だけである。残差の散らばりで割る。, en: $<<xy>> - <<xz>> \times <<yz>> = <<this>>$ is the numerator alone. Divide by the spread of the residuals.}
      sign-reversed:
        value: -p
        why: {ja: 分子を $<<xz * yz:.4f>> - <<xy>>$ の順に引くと <<this>> になる。元の相関係数から積を引く。, en: Taking the numerator as $<<xz * yz:.4f>> - <<xy>>$ gives <<this>>. Subtract the product from the plain correlation.}
      sqrt-forgotten:
        value: (xy - xz * yz) / (1 - xz^2) / (1 - yz^2)
        why: {ja: '$<<xy - xz * yz:.4f>> / (<<1 - xz^2:.4f>> \times <<1 - yz^2:.4f>>) = <<this>>$ は、分母の平方根をとり忘れている。', en: '$<<xy - xz * yz:.4f>> / (<<1 - xz^2:.4f>> \times <<1 - yz^2:.4f>>) = <<this>>$ lacks the root underneath.'}
      square-forgotten:
        value: (xy - xz * yz) / sqrt((1 - xz) * (1 - yz))
        why: {ja: '$<<xy - xz * yz:.4f>> / \sqrt{<<1 - xz>> \times <<1 - yz>>} = <<this>>$ は、分母の相関係数を2乗し忘れている。', en: 'In $<<xy - xz * yz:.4f>> / \sqrt{<<1 - xz>> \times <<1 - yz>>} = <<this>>$ the correlations underneath are not squared.'}
      roles-swapped:
        value: partial_cor(yz, xz, xy)
        why: {ja: <<this>> は、酸濃度の影響を除いた空気流量と損失率の偏相関係数である。分子の先頭は <<xy>> である。, en: <<this>> is for air flow and loss with acid removed. The numerator starts with <<xy>>.}
      factor-dropped:
        value: (xy - xz * yz) / sqrt(1 - xz^2)
        why: {ja: '$<<xy - xz * yz:.4f>> / \sqrt{1 - <<xz>>^2} = <<this>>$ は、分母に損失率の側の因数がない。', en: '$<<xy - xz * yz:.4f>> / \sqrt{1 - <<xz>>^2} = <<this>>$ lacks the factor for loss underneath.'}
    solution:
      - ja: 酸濃度も損失率も空気流量と相関するので、その分だけでも 2 つは相関する。偏相関係数は、この分を引き、残った散らばりで割って求める。
        en: Acid and loss both go with air flow, which alone makes them correlate. The partial correlation subtracts that part and divides by the spread that is left.
      - ask: {ja: 空気流量を通した分を引くと、いくら残るか。, en: 'What is left once the part through air flow is subtracted?'}
        ja: 酸濃度と損失率の相関係数から、(1) の行にある、空気流量との 2 つの相関係数の積を引く。
        en: From the correlation of acid and loss take the product of their correlations with air flow, in row (1).
        work: $$<<xy>> - <<xz>> \times <<yz>> = <<xy - xz * yz:.4f>>$$
      - ja: 残った散らばり（空気流量との各相関係数の2乗を 1 から引いて掛け合わせ、平方根をとった値）で割ると、偏相関係数になる。元の正の相関 <<xy>> は、空気流量をそろえると<<"負に変わる" if p < 0 else "この値になる">>。
        en: For the partial correlation, divide by the spread that is left (take each squared correlation with air flow from 1, multiply, and take the root). With air flow held fixed, the positive correlation of <<xy>> <<"turns negative" if p < 0 else "becomes this">>.
        work: $$\frac{<<xy - xz * yz:.4f>>}{\sqrt{(1 - <<xz>>^2)(1 - <<yz>>^2)}} = <<answer>>$$
