title: {ja: 二酸化炭素濃度の傾向と季節, en: Trend and season in carbon dioxide}
topic: timeseries.moving-average
level: 2
terms: [トレンド, 季節変動, 前年同月比, コレログラム]
reading: true
data: {air: mauna-loa-co2.csv}
words:
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  tx: {ja: 月の番号 t, en: month number t}
draw:
  first: integer(0, 12)
  rows: air[12 * first:12 * first + 48]
  raw: column(rows, "co2")
  fit: ols(raw, range(1, 49))
given:
  y: rows[0].year
  xs: raw
  b0: round(fit.coef[0], 1)
  b1: round(fit.coef[1], 3)
  m: choice([3, 4, 5, 6, 8, 9, 10, 11])
  same: '[xs[m - 1 + 12 * i] for i in range(4)]'
  ahead: integer(4, 5)
steps:
  ts: '[m + 12 * i for i in range(4)]'
  trend: '[b0 + b1 * u for u in ts]'
  es: '[x - v for x, v in zip(same, trend)]'
  s: mean(es)
  later: 12 * ahead + m
  rest: '[xs[i] - b0 - b1 * (i + 1) for i in range(48)]'
  rs: '[round(r, 2) for r in acfs(rest, 12)]'
  yoy: 100 * (same[3] / same[2] - 1)
require:
  - abs(s) > 0.8
  - min([e * s for e in es]) > 0
text:
  - ja: 次の図は、ハワイのマウナロア観測所における <<y>> 年 1 月（$t = 1$）から 48 か月間の二酸化炭素濃度（ppm、週平均値から算出）で、表はそのうち <<m>> 月の値である。
    en: The chart shows carbon dioxide at Mauna Loa Observatory, Hawaii, for 48 months from January <<y>> ($t = 1$), in ppm, computed from weekly values. The table picks out <<months[m - 1]>>.
  - <<series(range(1, 49), xs, x_label=tx)>>
  - |
    | [[年|Year]] | <<range(y, y + 4)>> |
    | $t$ | <<ts>> |
    | ppm | <<same>> |
  - ja: 48 か月の値に最小二乗法で当てはめた直線 $<<b0>> + <<b1>>t$ を傾向変動とする。
    en: Take as the trend the least-squares line through all 48 months, $<<b0>> + <<b1>>t$.
parts:
  - topic: timeseries.growth-rate
    level: 1
    text:
      ja: <<y + 3>> 年 <<m>> 月の前年同月比（変化率、%）を求める式として、最も適切なものを一つ選べ。
      en: Which is the percentage change in <<months[m - 1]>> <<y + 3>> on the same month of the year before?
    answer:
      formula: \frac{<<top>>}{<<bottom>>} \times 100
      equals: yoy
      pieces:
        top:
          right: <<same[3]>> - <<same[2]>>
          mistakes:
            sign-reversed:
              value: <<same[2]>> - <<same[3]>>
              why: {ja: 分子の $<<this>>$ は引く順序が逆である。当年から前年を引く。, en: The numerator $<<this>>$ is the wrong way round. Take this year minus last.}
            wrong-lag:
              value: <<same[3]>> - <<same[0]>>
              why: {ja: 分子の $<<this>>$ は 3 年間の増加である。1 年前の値を引く。, en: The numerator $<<this>>$ is the rise over three years. Subtract the value one year before.}
        bottom:
          right: <<same[2]>>
          mistakes:
            wrong-denominator:
              value: <<same[3]>>
              why: {ja: 分母の <<this>> は当年の値である。比べる基準である前年の値で割る。, en: 'The denominator <<this>> is this year''s value. Divide by the base, last year''s.'}
            wrong-base:
              value: <<same[0]>>
              why: {ja: 分母の <<this>> は最初の年の値である。前年の値で割る。, en: The denominator <<this>> is the first year's value. Divide by last year's.}
    solution:
      - ja: 前年同月比は、1 年前の同じ月からの増減を、その 1 年前の値で割ったものである。同じ月どうしを比べるので、季節の影響を受けにくい。
        en: A year-on-year rate is the change since the same month a year before, over that earlier value. Comparing like months keeps the seasons out.
      - ask: {ja: 比べる相手は、どの年の値か。, en: 'Which year is the base?'}
        ja: 表の右から 2 列目、<<y + 2>> 年の値である。
        en: It is <<y + 2>>, the second column from the right.
      - ja: 増加分をその値で割る。濃度は 1 年で約 <<yoy:.2f>>% 上がった。
        en: Divide the rise by that value. The concentration rose by about <<yoy:.2f>>% in the year.
        work: $$<<answer>> = <<yoy:.2f>>$$
  - topic: bivariate.least-squares
    text:
      ja: 各年の <<m>> 月の残差（観測値 − 直線の値）の平均を、この月の季節変動とすると（ア）である。傾向変動と季節変動がそのまま続くとすると、<<y + ahead>> 年 <<m>> 月の予測値は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
      en: Take the mean residual (observed minus line) for <<months[m - 1]>> as its seasonal component; this is (a). If trend and season continue, the forecast for <<months[m - 1]>> <<y + ahead>> is (b). Which combination fills the blanks?
    answer:
      blanks:
        - number: s
          digits: 1
          range: [-20, 20]
          mistakes:
            sign-reversed:
              value: -s
              why:
                ja: $<<mean(trend):.2f>> - <<mean(same):.2f>> = <<this>>$ は直線の値の平均から観測値の平均を引いている。残差は観測値 − 直線の値である。
                en: $<<mean(trend):.2f>> - <<mean(same):.2f>> = <<this>>$ is the mean on the line minus the mean observed. A residual is observed minus line.
            components-confused:
              value: mean(same) - b0
              why:
                ja: $<<mean(same):.2f>> - <<b0>> = <<this>>$ は観測値の平均から切片だけを引いており、傾向変動による上昇が残っている。$<<b1>>t$ も引く。
                en: $<<mean(same):.2f>> - <<b0>> = <<this>>$ subtracts the intercept alone from the mean observed, leaving the trend's rise in. Subtract $<<b1>>t$ too.
            division-forgotten:
              value: sum(es)
              why:
                ja: $<<es:.2f sum>> = <<this>>$ は残差の合計である。4 で割って平均にする。
                en: $<<es:.2f sum>> = <<this>>$ is the total of the residuals. Divide by 4 for the mean.
        - number: b0 + b1 * later + s
          digits: 1
          range: [300, 420]
          mistakes:
            term-dropped:
              value: b0 + b1 * later
              why:
                ja: $<<b0>> + <<b1>> \times <<later>> = <<this>>$ は傾向変動だけの値である。季節変動を足す。
                en: $<<b0>> + <<b1>> \times <<later>> = <<this>>$ is the trend alone. Add the seasonal component.
            sign-reversed#2:
              value: b0 + b1 * later - s
              why:
                ja: $<<b0 + b1 * later:.2f>> - (<<s:.2f>>) = <<this>>$ は季節変動を引いている。引くのは季節調整のときで、予測では足す。
                en: $<<b0 + b1 * later:.2f>> - (<<s:.2f>>) = <<this>>$ subtracts the seasonal component, as in adjustment. A forecast adds it.
            components-confused#2:
              value: mean(same)
              why:
                ja: $(<<same:sum>>) / 4 = <<this>>$ は過去の同じ月の平均で、その後の上昇が入っていない。直線を先へ延ばす。
                en: $(<<same:sum>>) / 4 = <<this>>$ is the past mean for the month, with no further rise. Extend the line.
            unit-not-converted:
              value: b0 + b1 * (ahead + 1) + s
              why:
                ja: $<<b0>> + <<b1>> \times <<ahead + 1>> + <<s:.2f>> = <<this>>$ は「<<ahead + 1>> 年目」の <<ahead + 1>> を $t$ に入れている。$t$ は月の番号で、<<later>> である。
                en: $<<b0>> + <<b1>> \times <<ahead + 1>> + <<s:.2f>> = <<this>>$ puts the year's number, <<ahead + 1>>, for $t$. But $t$ counts months, and is <<later>>.
            off-by-one:
              value: b0 + b1 * (later + 12) + s
              why:
                ja: $<<b0>> + <<b1>> \times <<later + 12>> + <<s:.2f>> = <<this>>$ は 1 年先の月の値である。求める月は $t = <<later>>$ である。
                en: $<<b0>> + <<b1>> \times <<later + 12>> + <<s:.2f>> = <<this>>$ is a year too late. The month asked for is $t = <<later>>$.
    solution:
      - ja: 系列を傾向変動 + 季節変動 + 不規則変動と考える。観測値から直線の値を差し引いた残りを同じ月どうしで平均すると、不規則変動がならされて季節変動が残る。
        en: Regard the series as trend + seasonal + irregular. Averaging what the line leaves, over like months, evens out the irregular part and leaves the season.
      - ask: {ja: 4 つの残差はいくらか。, en: 'What are the four residuals?'}
        ja: 表の $t$ を直線の式に入れ、観測値から引く。
        en: Put each $t$ of the table into the line, and subtract from the observed value.
        work: |
          | $t$ | <<ts>> |
          | [[直線の値|line]] | <<trend:.2f>> |
          | [[残差|residual]] | <<es:.2f>> |
      - ja: この 4 点は、どれも直線の<<"上" if s > 0 else "下">>側にある。直線からの縦のずれが残差である。
        en: All four points lie <<"above" if s > 0 else "below">> the line. The residuals are their vertical distances from it.
        work: <<scatter(ts, same, line=[b0, b1], x_label=tx, y_label="ppm", x_range=[0, 48], y_range=[floor(min(xs)), ceil(max(xs))])>>
      - ask: {ja: 季節変動はいくらか。, en: 'What is the seasonal component?'}
        ja: 残差の平均が（ア）である。
        en: The mean residual is (a).
        work: $$(<<es:.2f sum>>) / 4 = <<s:.2f>> \approx <<answer[0]>>$$
      - ja: <<y + ahead>> 年 <<m>> 月は $t = 12 \times <<ahead>> + <<m>> = <<later>>$ である。直線の値に季節変動を足すと（イ）になる。ただし、これは同じ動きが続くと仮定した値である。
        en: <<months[m - 1]>> <<y + ahead>> is $t = 12 \times <<ahead>> + <<m>> = <<later>>$. The line plus the seasonal component gives (b), which rests on the pattern continuing.
        work: $$<<b0>> + <<b1>> \times <<later>> + <<s:.2f>> = <<answer[1]>>$$
  - topic: timeseries.autocorrelation
    text:
      ja: 48 か月の残差（観測値 − 直線の値）のコレログラムとして、最も適切なものを一つ選べ。
      en: Which is the correlogram of the 48 residuals (observed minus line)?
    answer:
      chart: correlogram(rs, y_range=[-1, 1])
    mistakes:
      components-confused:
        value: correlogram([round(r, 2) for r in acfs(range(48), 12)], y_range=[-1, 1])
        why: {ja: 正の値からゆっくり減るのは、傾向変動の直線のコレログラムである。残差では、その直線が除かれている。, en: 'A slow fall from a positive value is the correlogram of the trend line, which the residuals no longer hold.'}
      wrong-lag:
        value: correlogram([rs[2 * min(i % 6, 6 - i % 6)] * (1 - i / 60) for i in range(13)], y_range=[-1, 1])
        why: {ja: ラグ 6 に山があるのは、6 か月周期の系列である。図で 6 か月離れているのは山と谷なので、ラグ 6 は負になる。, en: 'A peak at lag 6 means a six-month cycle. In the chart, six months separate a peak from a trough, so lag 6 is negative.'}
      wrong-lag#2:
        value: correlogram([rs[3 * min(i % 4, 4 - i % 4)] * (1 - i / 60) for i in range(13)], y_range=[-1, 1])
        why: {ja: ラグ 4、8、12 に山があるのは、4 期周期の系列である。図の山は 4 つあるが、その間隔は 12 か月である。, en: 'Peaks at lags 4, 8 and 12 mean a cycle of 4. The chart has four peaks, but they are 12 months apart.'}
      autocorrelation-misread:
        value: correlogram([1, 0.08, -0.11, 0.05, 0.12, -0.07, 0.03, -0.13, 0.06, -0.04, 0.1, -0.08, 0.02], y_range=[-1, 1])
        why: {ja: ラグ 1 以降がほぼ 0 になるのは、不規則変動だけの系列である。直線の値を差し引いても、残差には季節変動が残る。, en: Values near 0 from lag 1 belong to a purely irregular series. Subtracting a line leaves the seasons in the residuals.}
    solution:
      - ja: 直線の値を差し引くと傾向変動が除かれ、波だけが残る。自己相関は、ずらして山と山が重なるラグで正、山と谷が重なるラグで負になる。
        en: Subtracting the line removes the trend and leaves the wave. Autocorrelation is positive at a lag that puts peaks on peaks, and negative at one that puts peaks on troughs.
      - ask: {ja: 残差の波の周期は何か月か。, en: 'How long is the residuals'' cycle?'}
        ja: 48 か月に山が 4 つあり、周期は 12 か月である。
        en: There are four peaks in 48 months, so the cycle is 12 months.
        work: <<series(range(1, 49), rest, x_label=tx)>>
      - ja: 半周期のラグ 6 で大きな負（<<rs[6]>>）、1 周期のラグ 12 で大きな正（<<rs[12]>>）になる図が正解である。
        en: The correct chart is strongly negative at half a cycle, lag 6 (<<rs[6]>>), and strongly positive at a whole one, lag 12 (<<rs[12]>>).
