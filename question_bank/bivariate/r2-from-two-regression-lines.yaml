title: {ja: 2 本の回帰直線からわかること, en: What the two regression lines tell}
topic: bivariate.r2
level: 3
terms: [相関係数の2乗, 回帰係数]
reading: true
data: {world: fertility.csv}
stories:
  - {gdp: false, xn: {ja: 合計特殊出生率 $x$（1970 年）, en: the total fertility rate in 1970 ($x$)}}
  - {gdp: true, xn: {ja: 2010 年の 1 人当たり実質 GDP $x$（購買力平価で換算、万ドル）, en: 'real GDP per head in 2010 ($x$, in 10,000 dollars at purchasing power parities)'}}
draw:
  rows: sample(world, 20)
  xs: '[r.gdp_per_head / 10000 if gdp else r.fertility_1970 for r in rows]'
  ys: column(rows, "fertility_2010")
given:
  a: round(ols(ys, xs).coef[0], 2)
  b: round(ols(ys, xs).coef[1], 3)
  c: round(ols(xs, ys).coef[0], 2)
  d: round(ols(xs, ys).coef[1], 3)
  mx: round(mean(xs), 2)
  my: round(mean(ys), 2)
steps:
  r: sign(b) * sqrt(b * d)
require:
  - abs(abs(d) - 1) > 0.05 and abs(abs(b) - abs(d)) > 0.1 and abs(r) > 0.3
text:
  - ja: 20 の国・地域を選び、<<xn>>と、合計特殊出生率 $y$（2010 年）を調べた。平均値は $x$ が <<mx>>、$y$ が <<my>> である。説明変数と目的変数を入れ替えて、最小二乗法で 2 本の回帰直線を求めた。
    en: For a selection of 20 countries and territories, the data are <<xn>> and the total fertility rate in 2010 ($y$). The means are <<mx>> for $x$ and <<my>> for $y$. Two least-squares lines were fitted, with predictor and response exchanged.
  - |
    | [[目的変数|Response]] | [[説明変数|Predictor]] | [[切片|Intercept]] | [[傾き|Slope]] |
    | $y$ | $x$ | <<a>> | <<b>> |
    | $x$ | $y$ | <<c>> | <<d>> |
  - ja: $y$ を $x$ で説明する回帰の決定係数は（ア）で、$y$ の標準偏差は $x$ の標準偏差の（イ）倍である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: The regression of $y$ on $x$ has an R-squared of (a), and the SD of $y$ is (b) times that of $x$. Which combination fills the blanks?
answer:
  blanks:
    - number: b * d
      digits: 2
      range: [0, 1]
      mistakes:
        slope-for-correlation:
          value: b^2
          why: {ja: $<<b>>^2 = <<this>>$ は、傾きを相関係数とみなして2乗している。2 つの傾きを掛ける。, en: $<<b>>^2 = <<this>>$ squares one slope as if it were the correlation. Multiply the two slopes.}
        r-for-r2:
          value: sqrt(b * d)
          why: {ja: '$\sqrt{<<b>> \times <<d>>} = <<this>>$ は相関係数の絶対値である。決定係数では平方根をとらない。', en: '$\sqrt{<<b>> \times <<d>>} = <<this>>$ is the size of the correlation. R-squared takes no root.'}
        extra-square:
          value: (b * d)^2
          why: {ja: $(<<b>> \times <<d>>)^2 = <<this>>$ は2乗が余分である。傾きの積がすでに相関係数の2乗である。, en: $(<<b>> \times <<d>>)^2 = <<this>>$ squares needlessly. The product is already the squared correlation.}
    - number: sqrt(b / d)
      digits: 2
      range: [0, inf]
      mistakes:
        variance-for-sd:
          value: b / d
          why: {ja: $<<b>> / <<d>> = <<this>>$ は分散の比である。平方根をとる。, en: $<<b>> / <<d>> = <<this>>$ is the ratio of variances. Take its root.}
        ratio-inverted:
          value: sqrt(d / b)
          why: {ja: '$\sqrt{<<d>> / <<b>>} = <<this>>$ は比が逆である。$y$ を目的変数とする傾きが分子になる。', en: '$\sqrt{<<d>> / <<b>>} = <<this>>$ is upside down. The slope with $y$ as response goes on top.'}
        x-y-swapped:
          value: 1 / abs(d)
          why: {ja: $1 / <<abs(d)>> = <<this>>$ は、下の行の傾きを標準偏差の比とみなしている。傾きには相関係数も掛かっているので、2 つの傾きの比を使う。, en: $1 / <<abs(d)>> = <<this>>$ takes the second slope as a ratio of SDs. A slope also holds the correlation; use the ratio of the two slopes.}
        regression-to-mean-ignored:
          value: abs(b)
          why: {ja: <<this>> は傾きの絶対値である。傾きは標準偏差の比に相関係数を掛けたものなので、相関係数の絶対値で割る。, en: <<this>> is the size of the slope. That is the ratio of SDs times the size of the correlation; divide by the latter.}
solution:
  - ja: 傾きは「共分散 ÷ 説明変数の分散」である。2 本の直線は分子が同じで分母が違うので、傾きの積と比を作ってみる。切片と平均値は使わない。
    en: A slope is the covariance over the predictor's variance. The two lines share the top and differ underneath, so try the product and the ratio of the slopes. The intercepts and means are not needed.
  - ask: {ja: 2 つの傾きの積は何を表すか。, en: 'What is the product of the two slopes?'}
    ja: 共分散を $s_{xy}$、分散を $s_x^2$、$s_y^2$ とすると、傾きの積は相関係数の2乗、つまり決定係数である。
    en: With covariance $s_{xy}$ and variances $s_x^2$ and $s_y^2$, the product of the slopes is the squared correlation, which is R-squared.
    work: $$\frac{s_{xy}}{s_x^2} \times \frac{s_{xy}}{s_y^2} = \left(\frac{s_{xy}}{s_x s_y}\right)^2$$
  - ask: {ja: 2 つの傾きの比は何を表すか。, en: 'What is the ratio of the two slopes?'}
    ja: 一方の傾きを他方で割ると共分散が約分され、分散の比が残る。
    en: Dividing one slope by the other cancels the covariance and leaves the ratio of variances.
    work: $$\frac{s_{xy} / s_x^2}{s_{xy} / s_y^2} = \frac{s_y^2}{s_x^2}$$
  - ja: 決定係数は $<<b>> \times <<d>> = <<answer[0]>>$、標準偏差の比は $\sqrt{<<b>> / <<d>>} = <<answer[1]>>$ である。2 本の直線が一致するのは、決定係数が 1 のときに限る。
    en: R-squared is $<<b>> \times <<d>> = <<answer[0]>>$, and the ratio of SDs is $\sqrt{<<b>> / <<d>>} = <<answer[1]>>$. The two lines coincide only when R-squared is 1.
