title: {ja: 出力の隠れた値を復元する, en: Restoring the hidden cells of output}
topic: regression.read-output
level: 2
terms: [lmの要約, 残差の自由度, 標本サイズの逆算]
reading: true
draw:
  size: integer(14, 26)
  dist: gausses(size, 20, 5, 0)
  stops: gausses(size, 12, 3, 0)
  load: gausses(size, 8, 2, 0)
  time: '[round(gauss(20 + 2 * d + 3 * s + w, 10)) for d, s, w in zip(dist, stops, load)]'
given:
  out: summary(ols(time, dist, stops, load), ["dist", "stops", "load"], "time", hide=["se2", "adj_r2", "f", "f_p", "p"])
steps:
  b: out.coef[2]
  tv: out.t[2]
  r2: out.r2
  df: out.df
  n: df + 4
require:
  - tv > 1.5 and 0.45 < r2 < 0.85
text:
  ja: |
    配送時間 time（分）を、距離 dist（km）、配達先の数 stops、積載量 load（100 kg）で説明する重回帰分析を行った（架空のデータ）。出力の一部は *** で隠してある。
    <<out>>
  en: |
    Delivery time (minutes) was regressed on distance (km), the number of stops and the load (100 kg). The data are fictitious, and *** hides a cell.
    <<out>>
parts:
  - level: 1
    topic: regression.read-output
    text: {ja: stops の係数の標準誤差はいくらか。最も適切なものを一つ選べ。, en: 'What is the standard error of the coefficient of stops?'}
    answer: {number: b / tv, digits: 3, range: [0, inf]}
    mistakes:
      ratio-inverted: {value: tv / b, why: {ja: 割る向きが逆である。推定値を t 値で割る。, en: This is upside down. Divide the estimate by t., work: '$$<<tv>> / <<b>> = <<this>>$$'}}
      multiplied-for-divided: {value: b * tv, why: {ja: 推定値に t 値を掛けている。掛けるのではなく割る。, en: This multiplies by t. Divide instead., work: '$$<<b>> \times <<tv>> = <<this>>$$'}}
      variance-for-sd: {value: (b / tv)^2, why: {ja: これは推定量の分散である。2乗しない。, en: This is the variance. Do not square., work: '$$(<<b>> / <<tv>>)^2 = <<this>>$$'}}
      extra-sqrt: {value: sqrt(b / tv), why: {ja: 比がそのまま標準誤差で、平方根は要らない。, en: The ratio is already the standard error and needs no root., work: '$$\sqrt{<<b>> / <<tv>>} = <<this>>$$'}}
      extra-division: {value: b / tv / sqrt(n), why: {ja: 標準誤差には標本サイズが反映済みなので、さらに割らない。, en: The standard error already allows for the sample size., work: '$$<<b>> / <<tv>> / \sqrt{<<n>>} = <<this>>$$'}}
      sd-for-se: {value: b / tv * sqrt(n), why: {ja: 母平均の検定で標準偏差を逆算する式である。標準誤差には根号の部分を掛けない。, en: This recovers an SD in a test of a mean. A standard error needs no such factor., work: '$$<<b>> / <<tv>> \times \sqrt{<<n>>} = <<this>>$$'}}
      wrong-quantity: {value: out.sigma / sqrt(n), why: {ja: これは平均の標準誤差の式で、傾きには使えない。stops の行から求める。, en: 'This formula is for a mean, not a slope. Use the row of stops.', work: '$$<<out.sigma>> / \sqrt{<<n>>} = <<this>>$$'}}
      wrong-cell: {value: 'b / out.t[1]', why: {ja: dist の行の t 値で割っている。stops の行を読む。, en: This takes t from the row of dist. Read the row of stops., work: '$$<<b>> / <<out.t[1]>> = <<this>>$$'}}
    solution:
      - {ja: どの行でも t 値 = 推定値 ÷ 標準誤差 なので、2 つが分かれば残りが求まる。, en: 'In each row t is the estimate over its standard error, so any two give the third.'}
      - {ask: {ja: stops の行から何が読めるか。, en: 'What does the row of stops give?'}, ja: 推定値（Estimate）は <<b>> である。これを標準誤差で割った値が t value の列にある。, en: The estimate is <<b>>. Its ratio to the standard error is in the column "t value"., work: $$t = <<tv>>$$}
      - {ja: 推定値を t 値で割る。標本ごとに係数の推定値がばらつく大きさの目安である。, en: Divide the estimate by t. This is how much the estimate typically varies between samples., work: '$$<<b>> / <<tv>> = <<answer>>$$'}
  - topic: regression.f-test
    text: {ja: 帰無仮説「偏回帰係数はすべて 0 である」を検定する F 統計量の値はいくらか。最も適切なものを一つ選べ。, en: 'What is the F statistic for the null hypothesis that all the slopes are 0?'}
    answer: {number: (r2 / 3) / ((1 - r2) / df), digits: 2, range: [0, inf]}
    mistakes:
      df-off: {value: (r2 / 4) / ((1 - r2) / df), why: {ja: 分子の自由度は 3 で、切片は数えない。, en: The numerator has 3 degrees of freedom; the intercept does not count., work: '$$\frac{<<r2>> / 4}{<<1 - r2>> / <<df>>} = <<this>>$$'}}
      df-off#2: {value: (r2 / 2) / ((1 - r2) / df), why: {ja: 分子の自由度は説明変数の個数 3 で、1 は引かない。, en: The numerator has 3 degrees of freedom; 1 is not subtracted., work: '$$\frac{<<r2>> / 2}{<<1 - r2>> / <<df>>} = <<this>>$$'}}
      ss-for-ms: {value: r2 / (1 - r2), why: {ja: 平方和の比のままである。それぞれ自由度で割る。, en: Each share must be divided by its degrees of freedom., work: '$$<<r2>> / <<1 - r2>> = <<this>>$$'}}
      wrong-df-source: {value: (r2 / 3) / ((1 - r2) / (n - 1)), why: {ja: 分母には全体の自由度ではなく、残差の自由度 <<df>> を使う。, en: 'Use the <<df>> residual degrees of freedom, not those of the total.', work: '$$\frac{<<r2>> / 3}{<<1 - r2>> / <<n - 1>>} = <<this>>$$'}}
      df-as-sample-size: {value: (r2 / 3) / ((1 - r2) / (df - 4)), why: {ja: <<df>> はすでに残差の自由度なので、4 を引かない。, en: <<df>> is already the residual degrees of freedom. Do not subtract 4., work: '$$\frac{<<r2>> / 3}{<<1 - r2>> / <<df - 4>>} = <<this>>$$'}}
      division-forgotten: {value: r2 / ((1 - r2) / df), why: {ja: 分子も自由度 3 で割る。, en: The numerator must be divided by 3 too., work: '$$\frac{<<r2>>}{<<1 - r2>> / <<df>>} = <<this>>$$'}}
      extra-square: {value: (r2^2 / 3) / ((1 - r2^2) / df), why: {ja: R-squared はすでに2乗した値なので、そのまま使う。, en: R-squared is already squared. Use it as it is., work: '$$\frac{<<r2>>^2 / 3}{(1 - <<r2>>^2) / <<df>>} = <<this>>$$'}}
    solution:
      - {ja: F 統計量は、回帰と残差の平方和をそれぞれの自由度で割った値の比である。比なので、平方和の代わりに総平方和に占める割合を使える。, en: 'F compares the regression and residual sums of squares, each over its degrees of freedom. Being a ratio, it can use their shares of the total instead.'}
      - {ask: {ja: 2 つの割合と自由度はいくらか。, en: 'What are the two shares and their degrees of freedom?'}, ja: 回帰の割合は決定係数 <<r2>> で、自由度は説明変数の個数 3 である。残差の割合は $1 - <<r2>> = <<1 - r2>>$ で、自由度は出力の <<df>> である。, en: 'The regression has R-squared, <<r2>>, on 3, one per predictor. The residuals have $1 - <<r2>> = <<1 - r2>>$ on the printed <<df>>.'}
      - {ja: 比をとる。値が大きいほど、偏回帰係数がすべて 0 とは考えにくい。, en: 'Take the ratio. The larger it is, the more it speaks against all slopes being 0.', work: '$$F = \frac{<<r2>> / 3}{<<1 - r2>> / <<df>>} = <<answer>>$$'}
  - topic: regression.adjusted-r2
    text: {ja: 自由度調整済み決定係数はいくらか。最も適切なものを一つ選べ。, en: 'What is the adjusted R-squared?'}
    answer: {number: 1 - (1 - r2) * (n - 1) / df, digits: 3, range: [0, 1]}
    mistakes:
      r2-for-adjusted: {value: r2, why: {ja: <<this>> は調整する前の決定係数である。自由度で調整する。, en: <<this>> is plain R-squared. It has still to be adjusted.}}
      df-ratio-inverted: {value: 1 - (1 - r2) * df / (n - 1), why: {ja: 比が逆である。分母が残差の自由度になる。, en: The residual degrees of freedom belong underneath., work: '$$1 - <<1 - r2>> \times <<df>> / <<n - 1>> = <<this>>$$'}}
      df-as-sample-size: {value: 1 - (1 - r2) * (df - 1) / (df - 4), why: {ja: 自由度 <<df>> を標本サイズとしている。正しくは <<n>> である。, en: 'This takes <<df>> for the sample size, which is <<n>>.', work: '$$1 - <<1 - r2>> \times <<df - 1>> / <<df - 4>> = <<this>>$$'}}
      intercept-df-forgotten: {value: 1 - (1 - r2) * (n - 2) / df, why: {ja: 切片の分を足さず、標本サイズを <<n - 1>> としている。正しくは <<n>> である。, en: 'This forgets the intercept and takes the sample size as <<n - 1>>, not <<n>>.', work: '$$1 - <<1 - r2>> \times <<n - 2>> / <<df>> = <<this>>$$'}}
      n-for-n-minus-1: {value: 1 - (1 - r2) * n / df, why: {ja: 総平方和の自由度は <<n - 1>> である。, en: The total has <<n - 1>> degrees of freedom., work: '$$1 - <<1 - r2>> \times <<n>> / <<df>> = <<this>>$$'}}
      scaled-r2-itself: {value: r2 * df / (n - 1), why: {ja: 調整するのは $R^2$ ではなく $1 - R^2$ である。, en: 'Adjust $1 - R^2$, not $R^2$.', work: '$$<<r2>> \times <<df>> / <<n - 1>> = <<this>>$$'}}
      r-for-r2: {value: 1 - (1 - sqrt(r2)) * (n - 1) / df, why: {ja: $R^2$ は平方根をとらずに使う。, en: 'Use $R^2$ itself, not its root.', work: '$$1 - (1 - \sqrt{<<r2>>}) \times <<n - 1>> / <<df>> = <<this>>$$'}}
    solution:
      - {ja: 説明されない割合 $1 - R^2$ に、（標本サイズ − 1）÷（残差の自由度）を掛けて 1 から引く。$R^2$ は決定係数である。, en: 'Multiply the unexplained share, $1 - R^2$, by (sample size − 1) ÷ (residual degrees of freedom), and take it from 1.'}
      - {ask: {ja: 標本サイズはいくらか。, en: 'What is the sample size?'}, ja: 残差の自由度に、切片を含む係数の個数を足す。, en: Add the coefficients (with the intercept) to the residual degrees of freedom., work: '$$<<df>> + 4 = <<n>>$$'}
      - {ja: 説明変数 3 個の分を割り引くので、決定係数より小さくなる。, en: 'Having paid for 3 predictors, it is below R-squared.', work: '$$1 - <<1 - r2>> \times \frac{<<n - 1>>}{<<df>>} = <<answer>>$$'}
