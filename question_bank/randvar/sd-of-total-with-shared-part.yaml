topic: randvar.linear-combination
level: 2
terms: [確率変数の和と差, 和の期待値・分散]
stories:
  - setting:
      ja: <<n>> 人の旅行で、各人は食費と運賃を払う。食費は人ごとに独立で、標準偏差は <<s>> 円である。1 人分の運賃は予約日によって変わり、標準偏差は <<u>> 円だが、全員が同じ額を払う。運賃と食費は独立である。全員の支払いの合計の標準偏差（円）
      en: Each of <<n>> travellers pays for meals and a fare. Meal costs are independent between people, with SD <<s>> yen. The fare varies with the booking date, with SD <<u>> yen, but everyone pays the same fare. It is independent of the meals. What is the SD, in yen, of the total that they pay?
    size: 50
  - setting:
      ja: 塗装した板を <<n>> 枚重ねる。塗装前の厚さは板ごとに独立で、標準偏差は <<s>> μm である。1 枚分の塗膜の厚さは作業のたびに変わり、標準偏差は <<u>> μm だが、一度に塗ったこの <<n>> 枚では同じ値になる。塗膜と板の厚さは独立である。全体の厚さの標準偏差（μm）
      en: A stack holds <<n>> coated plates. Their bare thicknesses are independent, with SD <<s>> μm. The coating on a plate varies between batches, with SD <<u>> μm, but is the same on all these plates, which come from one batch. It is independent of the bare plates. What is the SD, in μm, of the stack's height?
    size: 2
words:
  work: |
    $$V[X_1 + \cdots + X_n + nY] = nV[X_1] + n^2 V[Y] = <<n>> \times <<s>>^2 + <<n>>^2 \times <<u>>^2 = <<v>>$$
    $$\sqrt{<<v>>} = <<sqrt(v):.0f>>$$
given:
  n: integer(4, 12)
  s: size * integer(8, 20)
  u: size * integer(3, 9)
steps:
  v: n * s^2 + n^2 * u^2
require:
  - s > u
text:
  ja: 次の設定は架空である。<<setting>>はいくらか。最も適切なものを一つ選べ。
  en: The setting is fictitious. <<setting>>
answer: {number: sqrt(v), digits: 0, range: [0, inf]}
mistakes:
  independence-assumed:
    value: sqrt(n * s^2 + n * u^2)
    why:
      ja: 共通の部分まで独立な <<n>> 個の和としている。同じ値の <<n>> 倍の分散は $<<n>>^2$ 倍である。
      en: This treats the shared part as <<n>> independent values. One value times <<n>> has $<<n>>^2$ times the variance.
  multiple-for-sum: n * sqrt(s^2 + u^2)
  sds-added: n * (s + u)
  sds-added#2:
    value: sqrt(n) * s + n * u
    why:
      ja: 2 つの部分の標準偏差を足している。足せるのは分散である。
      en: This adds the SDs of the two parts. It is variances that add.
  roles-swapped:
    value: sqrt(n^2 * s^2 + n * u^2)
    why:
      ja: 独立な部分と共通の部分の扱いが逆である。
      en: The independent and shared parts have been treated the wrong way round.
  factor-dropped:
    value: sqrt(n * s^2 + u^2)
    why:
      ja: 共通の部分を 1 回しか数えていない。
      en: The shared part has been counted only once.
  sum-for-mean:
    value: sqrt(v) / n
    why:
      ja: これは合計ではなく平均の標準偏差である。
      en: That is the SD of the average, not of the total.
  term-dropped:
    value: n * u
    why:
      ja: 独立な部分のばらつきを落としている。
      en: The spread of the independent parts is missing.
solution:
  ja: |
    個別に変わる部分を $X_1, \ldots, X_n$、共通の部分を $Y$ とする。独立な和の分散は $n$ 倍、同じ値の $n$ 倍の分散は $n^2$ 倍になる。
    <<work>>
    共通の部分は打ち消し合わないので、合計のばらつきに強く効く。
  en: |
    Call the separate parts $X_1, \ldots, X_n$ and the shared part $Y$. An independent sum has $n$ times the variance; one value times $n$ has $n^2$ times.
    <<work>>
    The shared part never averages out, so it weighs heavily in the total.
