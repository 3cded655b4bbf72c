topic: descriptive.frequency-table
level: 3
terms: [度数分布表, 階級値, 相対度数]
draw:
  rich: integer(1500, 2200)
given:
  r: '[integer(16, 28), integer(28, 38), integer(14, 22), integer(8, 14)]'
  m: round((dot(r, [100, 300, 500, 800]) + (100 - sum(r)) * rich) / 100)
steps:
  p: (100 - sum(r)) / 100
  known: dot(r, [100, 300, 500, 800]) / 100
  top: (m - known) / p
require:
  - 0.08 <= p <= 0.16
text:
  ja: |
    次の表は、ある地域の世帯の年間所得（万円）の分布である（架空のデータ）。階級は下端を含み、上端を含まない。
    | 階級 | 0〜200 | 200〜400 | 400〜600 | 600〜1000 | 1000〜 |
    | 相対度数（%） | <<r>> | <<100 - sum(r)>> |
    全世帯の平均値は <<m>> 万円である。1000 万円未満の各階級では、階級内の平均値が階級値に等しいとする。1000 万円以上の世帯の平均値（万円）はいくらか。最も適切なものを一つ選べ。
  en: |
    The table gives household incomes in a region, in units of 10,000 yen (fictitious data). A class holds its lower limit and not its upper.
    | Class | 0–200 | 200–400 | 400–600 | 600–1000 | 1000– |
    | Share (%) | <<r>> | <<100 - sum(r)>> |
    The mean of all households is <<m>>. Take the mean of each class below 1000 to be its midpoint. What is the mean of the households with 1000 or more?
answer: {number: top, digits: 0, range: [1000, inf]}
mistakes:
  class-limit-for-midpoint:
    value: (m - dot(r, [0, 200, 400, 600]) / 100) / p
    why:
      ja: 階級値ではなく、各階級の下端を使っている。
      en: This uses the lower limits, not the midpoints.
  class-limit-for-midpoint#2:
    value: (m - dot(r, [200, 400, 600, 1000]) / 100) / p
    why:
      ja: 階級値ではなく、各階級の上端を使っている。
      en: This uses the upper limits, not the midpoints.
  class-width-ignored:
    value: top + r[3] / p
    why:
      ja: 600〜1000 の階級の幅も 200 とみて、階級値を 700 としている。
      en: This takes 700 as the midpoint of 600–1000, as if its width were 200.
  term-dropped:
    value: top + r[0] / p
    why:
      ja: 最初の階級の分を引いていない。
      en: The first class has not been subtracted.
  weights-ignored:
    value: 5 * m - 1700
    why:
      ja: 5 つの階級の単純平均を全体の平均値とおいている。
      en: This treats the overall mean as the plain mean of the five classes.
  wrong-weights:
    value: (m - known / (1 - p)) / p
    why:
      ja: 1000 万円未満の世帯の平均値を、その割合を掛けずに引いている。
      en: The mean of those below 1000 was subtracted without being weighted by their share.
  class-limit-for-midpoint#3:
    value: 1200
    why:
      ja: 最後の階級を幅 400 とみた階級値である。上端のない階級は、全体の平均値から逆算する。
      en: That is the midpoint if the last class were 400 wide. It has no upper limit, so work back from the overall mean.
solution:
  ja: |
    平均値は、各階級の平均値 × 相対度数の和である。階級値は 100、300、500、800 なので、1000 万円未満の分は
    $$100 \times <<r[0] / 100>> + 300 \times <<r[1] / 100>> + 500 \times <<r[2] / 100>> + 800 \times <<r[3] / 100>> = <<known>>$$
    求める平均値を $x$ とすると $<<known>> + <<p>>x = <<m>>$ だから
    $$x = \frac{<<m>> - <<known>>}{<<p>>} = <<answer>>$$
  en: |
    The mean is the sum of class mean × share. The midpoints are 100, 300, 500 and 800, so the closed classes contribute
    $$100 \times <<r[0] / 100>> + 300 \times <<r[1] / 100>> + 500 \times <<r[2] / 100>> + 800 \times <<r[3] / 100>> = <<known>>$$
    The top class's mean $x$ satisfies $<<known>> + <<p>>x = <<m>>$, so
    $$x = \frac{<<m>> - <<known>>}{<<p>>} = <<answer>>$$
