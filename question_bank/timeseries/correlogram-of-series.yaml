title: {ja: 系列に合うコレログラム, en: Matching a correlogram to a series}
topic: timeseries.autocorrelation
level: 1
terms: [コレログラム, 周期, ラグ]
stories:
  - kind: 0
    shape: shape0
    feature:
      ja: したがって、自己相関はラグ 4、8、12 で大きな正、ラグ 2、6、10 で負になる。
      en: So the autocorrelation is strongly positive at lags 4, 8 and 12 and negative at 2, 6 and 10.
  - kind: 1
    shape: shape1
    feature:
      ja: したがって、自己相関はラグ 6、12 で大きな正、ラグ 3、9 で負になる。
      en: So the autocorrelation is strongly positive at lags 6 and 12 and negative at 3 and 9.
  - kind: 2
    shape: shape2
    feature:
      ja: したがって、自己相関はラグ 6 で大きな負、ラグ 12 で正になる。
      en: So the autocorrelation is strongly negative at lag 6 and positive at lag 12.
  - kind: 3
    shape: shape3
    feature:
      ja: したがって、自己相関は奇数のラグで負、偶数のラグで正になる。
      en: So the autocorrelation is negative at odd lags and positive at even ones.
  - kind: 4
    shape: shape4
    feature:
      ja: したがって、自己相関は大きな正の値からゆっくり減る。
      en: So the autocorrelation starts strongly positive and falls slowly.
draw:
  base: integer(40, 90, 10)
  way: choice([-1, 1])
  waves: '[[0, 10, 0, -10], [5, 10, 5, -5, -10, -5], [0, 5, 9, 10, 9, 5, 0, -5, -9, -10, -9, -5], [8, -8], [0.7 * i - 10 for i in range(30)]]'
  shapes: '[[round(base + way * w[i % len(w)] + gauss(0, 1), 1) for i in range(30)] for w in waves]'
given:
  xs: shapes[kind]
  others: '[[round(r, 2) for r in acfs(shapes[i], 12)] for i in range(5) if i != kind]'
steps:
  c: index(["shape0", "shape1", "shape2", "shape3", "shape4"], shape)
text:
  ja: |
    次の図は、30 期分の架空の時系列である。
    <<series(range(1, 31), xs)>>
    この系列のコレログラムとして、最も適切なものを一つ選べ。
  en: |
    The chart shows 30 periods of a fictitious time series.
    <<series(range(1, 31), xs)>>
    Which is the correlogram of this series?
answer:
  chart: correlogram([round(r, 2) for r in acfs(xs, 12)], y_range=[-1, 1])
mistakes:
  autocorrelation-misread:
    value: correlogram(others[0], y_range=[-1, 1])
    why:
      ja: この図は<<looks[0 + (c <= 0)]>>ので、<<moves[0 + (c <= 0)]>>系列のものである。問題の系列は、<<moves[c]>>。
      en: This chart <<looks[0 + (c <= 0)]>>, so its series <<moves[0 + (c <= 0)]>>. The series in the question <<moves[c]>>.
  autocorrelation-misread#2:
    value: correlogram(others[1], y_range=[-1, 1])
    why:
      ja: この図は<<looks[1 + (c <= 1)]>>ので、<<moves[1 + (c <= 1)]>>系列のものである。問題の系列は、<<moves[c]>>。
      en: This chart <<looks[1 + (c <= 1)]>>, so its series <<moves[1 + (c <= 1)]>>. The series in the question <<moves[c]>>.
  autocorrelation-misread#3:
    value: correlogram(others[2], y_range=[-1, 1])
    why:
      ja: この図は<<looks[2 + (c <= 2)]>>ので、<<moves[2 + (c <= 2)]>>系列のものである。問題の系列は、<<moves[c]>>。
      en: This chart <<looks[2 + (c <= 2)]>>, so its series <<moves[2 + (c <= 2)]>>. The series in the question <<moves[c]>>.
  autocorrelation-misread#4:
    value: correlogram(others[3], y_range=[-1, 1])
    why:
      ja: この図は<<looks[3 + (c <= 3)]>>ので、<<moves[3 + (c <= 3)]>>系列のものである。問題の系列は、<<moves[c]>>。
      en: This chart <<looks[3 + (c <= 3)]>>, so its series <<moves[3 + (c <= 3)]>>. The series in the question <<moves[c]>>.
words:
  looks:
    - {ja: ラグ 4、8、12 に正の山がある, en: 'peaks at lags 4, 8 and 12'}
    - {ja: ラグ 6、12 に正の山がある, en: peaks at lags 6 and 12}
    - {ja: ラグ 6 に谷、ラグ 12 に山がある, en: has a trough at lag 6 and a peak at lag 12}
    - {ja: 正と負が交互に並ぶ, en: alternates in sign}
    - {ja: 正の値からゆっくり減る, en: falls slowly from a positive value}
  moves:
    - {ja: 4 期ごとに同じ動きを繰り返す, en: repeats every 4 periods}
    - {ja: 6 期ごとに同じ動きを繰り返す, en: repeats every 6 periods}
    - {ja: 12 期ごとに同じ動きを繰り返す, en: repeats every 12 periods}
    - {ja: 1 期ごとに上下する, en: goes up and down in turn}
    - {ja: 周期をもたず一方向に動く, en: moves one way with no cycle}
solution:
  - ja: コレログラムは、系列を何期かずらしたとき（ラグ）の自己相関係数を並べた図である。ずらして山と山が重なるラグでは正、山と谷が重なるラグでは負になる。
    en: A correlogram plots the autocorrelation at each shift, or lag. It is positive where the shift puts peaks on peaks, and negative where it puts peaks on troughs.
  - ask: {ja: 系列に繰り返しはあるか。あれば何期ごとか。, en: 'Does the series repeat, and how often?'}
    ja: 山から次の山までの期数を調べると、この系列は、<<moves[c]>>。
    en: Look at the distance from one peak to the next. This series <<moves[c]>>.
  - ja: <<feature>>ラグ 0 は自分自身との相関なので、どの図でも 1 である。
    en: <<feature>> Lag 0 is the series with itself, so it is 1 in every chart.
