topic: timeseries.autocorrelation
level: 1
terms: [コレログラム, 周期, ラグ]
stories:
  - kind: 0
    feature:
      ja: 系列は 4 期ごとに同じ動きを繰り返す。自己相関はラグ 4、8、12 で大きな正、ラグ 2、6、10 で負になる。
      en: The series repeats every 4 periods, so the autocorrelation is strongly positive at lags 4, 8 and 12 and negative at 2, 6 and 10.
  - kind: 1
    feature:
      ja: 系列は 6 期ごとに同じ動きを繰り返す。自己相関はラグ 6、12 で大きな正、ラグ 3、9 で負になる。
      en: The series repeats every 6 periods, so the autocorrelation is strongly positive at lags 6 and 12 and negative at 3 and 9.
  - kind: 2
    feature:
      ja: 系列は 12 期ごとに同じ動きを繰り返す。自己相関はラグ 6 で大きな負、ラグ 12 で正になる。
      en: The series repeats every 12 periods, so the autocorrelation is strongly negative at lag 6 and positive at lag 12.
  - kind: 3
    feature:
      ja: 系列は 1 期ごとに上下する。自己相関は奇数のラグで負、偶数のラグで正になる。
      en: The series alternates up and down, so the autocorrelation is negative at odd lags and positive at even ones.
  - kind: 4
    feature:
      ja: 系列には傾向変動があり、周期はない。自己相関は大きな正の値からゆっくり減る。
      en: The series has a trend and no cycle, so the autocorrelation starts strongly positive and falls slowly.
draw:
  base: integer(40, 90, 10)
  way: choice([-1, 1])
  waves: '[[0, 10, 0, -10], [5, 10, 5, -5, -10, -5], [0, 5, 9, 10, 9, 5, 0, -5, -9, -10, -9, -5], [8, -8], [0.7 * i - 10 for i in range(30)]]'
  shapes: '[[round(base + way * w[i % len(w)] + gauss(0, 1), 1) for i in range(30)] for w in waves]'
given:
  xs: shapes[kind]
  others: '[[round(r, 2) for r in acfs(shapes[i], 12)] for i in range(5) if i != kind]'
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
      ja: 正の山が現れるラグが周期である。この図の形は、系列の繰り返しの有無や間隔と合わない。
      en: Positive peaks mark the cycle. This shape does not match whether, and how often, the series repeats.
  autocorrelation-misread#2:
    value: correlogram(others[1], y_range=[-1, 1])
    why:
      ja: 正の山が現れるラグが周期である。この図の形は、系列の繰り返しの有無や間隔と合わない。
      en: Positive peaks mark the cycle. This shape does not match whether, and how often, the series repeats.
  autocorrelation-misread#3:
    value: correlogram(others[2], y_range=[-1, 1])
    why:
      ja: 正の山が現れるラグが周期である。この図の形は、系列の繰り返しの有無や間隔と合わない。
      en: Positive peaks mark the cycle. This shape does not match whether, and how often, the series repeats.
  autocorrelation-misread#4:
    value: correlogram(others[3], y_range=[-1, 1])
    why:
      ja: 正の山が現れるラグが周期である。この図の形は、系列の繰り返しの有無や間隔と合わない。
      en: Positive peaks mark the cycle. This shape does not match whether, and how often, the series repeats.
solution:
  ja: コレログラムは、ラグごとの自己相関係数を並べた図である。<<feature>>
  en: A correlogram plots the autocorrelation at each lag. <<feature>>
