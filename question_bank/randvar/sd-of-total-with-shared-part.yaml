title: {ja: 共通の部分を含む合計の標準偏差, en: SD of a total with a shared part}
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
given:
  n: integer(4, 12)
  s: size * integer(8, 20)
  u: size * integer(3, 9)
steps:
  v: n * s^2 + n^2 * u^2
require:
  - s > u and n not in [s, u]
text:
  ja: 次の設定は架空である。<<setting>>はいくらか。最も適切なものを一つ選べ。
  en: The setting is fictitious. <<setting>>
answer: {number: sqrt(v), digits: 0, range: [0, inf]}
mistakes:
  independence-assumed:
    value: sqrt(n * s^2 + n * u^2)
    why:
      ja: 共通の部分も独立な和とすると $\sqrt{<<n>> \times (<<s>>^2 + <<u>>^2)} = <<this>>$ になる。同じ値の <<n>> 倍の分散は $<<n>>^2$ 倍である。
      en: Treating the shared part as independent gives $\sqrt{<<n>> \times (<<s>>^2 + <<u>>^2)} = <<this>>$. One value times <<n>> has $<<n>>^2$ times the variance.
  multiple-for-sum:
    value: n * sqrt(s^2 + u^2)
    why:
      ja: 1 つ分の標準偏差を <<n>> 倍すると $<<n>> \times \sqrt{<<s>>^2 + <<u>>^2} = <<this>>$ になる。独立な部分は、分散が <<n>> 倍になる。
      en: One item's SD times <<n>> is $<<n>> \times \sqrt{<<s>>^2 + <<u>>^2} = <<this>>$. For the independent parts it is the variance that is multiplied by <<n>>.
  sds-added:
    value: n * (s + u)
    why:
      ja: 標準偏差をすべて足すと $<<n>> \times (<<s>> + <<u>>) = <<this>>$ になる。独立なときに足せるのは分散である。
      en: Adding all the SDs gives $<<n>> \times (<<s>> + <<u>>) = <<this>>$. For independent parts it is variances that add.
  sds-added#2:
    value: sqrt(n) * s + n * u
    why:
      ja: 2 つの部分の標準偏差を足すと $\sqrt{<<n>>} \times <<s>> + <<n>> \times <<u>> = <<this>>$ になる。分散を足してから平方根をとる。
      en: Adding the two parts' SDs gives $\sqrt{<<n>>} \times <<s>> + <<n>> \times <<u>> = <<this>>$. Add the variances, then take the root.
  roles-swapped:
    value: sqrt(n^2 * s^2 + n * u^2)
    why:
      ja: 2 つの部分の扱いを逆にすると $\sqrt{<<n>>^2 \times <<s>>^2 + <<n>> \times <<u>>^2} = <<this>>$ になる。$<<n>>^2$ 倍になるのは共通の部分である。
      en: Swapping the two parts gives $\sqrt{<<n>>^2 \times <<s>>^2 + <<n>> \times <<u>>^2} = <<this>>$. The $<<n>>^2$ belongs to the shared part.
  factor-dropped:
    value: sqrt(n * s^2 + u^2)
    why:
      ja: 共通の部分を 1 回だけ数えると $\sqrt{<<n * s^2>> + <<u>>^2} = <<this>>$ になる。合計には <<n>> 回入る。
      en: Counting the shared part once gives $\sqrt{<<n * s^2>> + <<u>>^2} = <<this>>$. It enters the total <<n>> times.
  sum-for-mean:
    value: sqrt(v) / n
    why:
      ja: $\sqrt{<<v>>}/<<n>> = <<this>>$ は平均の標準偏差である。合計では割らない。
      en: $\sqrt{<<v>>}/<<n>> = <<this>>$ is the SD of the average. Do not divide for the total.
  term-dropped:
    value: n * u
    why:
      ja: $<<n>> \times <<u>> = <<this>>$ は共通の部分だけの標準偏差である。独立な部分のばらつきも加える。
      en: $<<n>> \times <<u>> = <<this>>$ covers the shared part alone. The independent parts vary too.
solution:
  - ja: 個別に変わる部分を $X_1, \ldots, X_n$、共通の部分を $Y$ とすると、合計は $X_1 + \cdots + X_n + nY$ である。「独立な $n$ 個の和」と「同じ値の $n$ 倍」を区別する。
    en: With separate parts $X_1, \ldots, X_n$ and shared part $Y$, the total is $X_1 + \cdots + X_n + nY$. Keep a sum of $n$ independent values apart from one value times $n$.
  - ask: {ja: 個別の部分の和の分散はいくらか。, en: 'What is the variance of the separate parts'' sum?'}
    ja: 独立な和では、分散を <<n>> 個足す。
    en: For an independent sum, add <<n>> variances.
    work: $$<<n>> \times <<s>>^2 = <<n * s^2>>$$
  - ask: {ja: 共通の部分の分散はいくらか。, en: 'What is the variance of the shared part?'}
    ja: 同じ値の <<n>> 倍は打ち消し合うことがなく、分散は係数の2乗倍になる。
    en: One value times <<n>> never averages out, and its variance takes the squared multiplier.
    work: $$<<n>>^2 \times <<u>>^2 = <<n^2 * u^2>>$$
  - ja: 2 つの部分は独立なので、分散を足して平方根をとる。共通の部分は、1 つ分が小さくても合計のばらつきに強く効く。
    en: The two parts are independent, so add the variances and take the root. Small as it is for one item, the shared part weighs heavily in the total.
    work: $$\sqrt{<<n * s^2>> + <<n^2 * u^2>>} = <<answer>>$$
