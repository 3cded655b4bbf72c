title: {ja: 回帰直線から読むエンゲル係数, en: The food share implied by a regression line}
topic: bivariate.least-squares
level: 2
terms: [回帰係数, 切片, 観測値と予測値]
reading: true
data: {engel: engel-households.csv}
draw:
  rows: sample([r for r in engel if r.income < 2000], 25)
  fit: ols(column(rows, "food"), column(rows, "income"))
given:
  xs: column(rows, "income")
  ys: column(rows, "food")
  a: round(fit.coef[0], 1)
  b: round(fit.coef[1], 3)
  r2: round(fit.r2, 2)
  mx: round(mean(xs))
  my: round(mean(ys))
  x0: choice([500, 600, 1300, 1400, 1500])
steps:
  fitted: a + b * x0
  share: 100 * fitted / x0
require:
  - a > 40 and min(xs) < x0 < max(xs)
text:
  - ja: 次の図は、19 世紀のベルギーの労働者世帯のうち、年収 2000 フラン未満から選んだ 25 世帯の年収 $x$ と年間の食費 $y$（単位はフラン）である。平均値は年収が <<mx>>、食費が <<my>> である。最小二乗法による回帰直線は $\hat{y} = <<a>> + <<b>>x$、決定係数は <<r2>> であった。
    en: The plot shows yearly income $x$ and food spending $y$, in francs, for 25 nineteenth-century Belgian working-class households picked from those with incomes under 2000. Mean income is <<mx>> and mean food spending <<my>>. The least-squares line is $\hat{y} = <<a>> + <<b>>x$, with an R-squared of <<r2>>.
  - <<scatter(xs, ys, line=[a, b], x_label="x", y_label="y")>>
  - ja: この直線による予測では、年収 <<x0>> フランの世帯の食費は年収の（ア）% であり、年収がそこから 200 フラン多いと食費は（イ）フラン多い。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: By this line, a household with an income of <<x0>> francs spends (a)% of it on food, and one with 200 francs more spends (b) francs more on food. Which combination fills the blanks?
answer:
  blanks:
    - number: share
      digits: 1
      range: [0, 100]
      mistakes:
        intercept-dropped:
          value: 100 * b
          why: {ja: $100 \times <<b>> = <<this>>$ は傾きで、年収の増加分のうち食費に回る割合である。食費全体には切片も入る。, en: $100 \times <<b>> = <<this>>$ is the slope and so the share of extra income. Total spending includes the intercept.}
        conditioning-ignored:
          value: 100 * my / mx
          why: {ja: $100 \times <<my>> / <<mx>> = <<this>>$ は平均的な年収での割合である。年収 <<x0>> での予測値を使う。, en: $100 \times <<my>> / <<mx>> = <<this>>$ is the share at the mean income. Use the fitted value at <<x0>>.}
        r2-overread:
          value: 100 * r2
          why: {ja: <<this>>% は決定係数で、食費の変動のうち直線で説明される割合である。予測値を年収で割る。, en: <<this>>% is R-squared and so the share of variation explained. Divide the fitted value by the income.}
    - number: 200 * b
      digits: 0
      range: [0, inf]
      mistakes:
        extra-term:
          value: a + 200 * b
          why: {ja: $<<a>> + <<b>> \times 200 = <<this>>$ は切片を足している。2 つの予測値の差では切片は消える。, en: $<<a>> + <<b>> \times 200 = <<this>>$ adds the intercept. It cancels in a difference of fitted values.}
        coefficient-misread:
          value: 2 * share
          why: {ja: $200 \times <<share / 100>> = <<this>>$ は、食費の割合が一定だとしている。増加分は傾きで決まる。, en: $200 \times <<share / 100>> = <<this>>$ takes the food share as constant. The slope sets the increase.}
        r2-overread#2:
          value: 200 * r2
          why: {ja: $200 \times <<r2>> = <<this>>$ は決定係数を掛けている。増加分には傾きを掛ける。, en: $200 \times <<r2>> = <<this>>$ multiplies by R-squared. Multiply the rise by the slope.}
        extra-square:
          value: 200 * b^2
          why: {ja: $200 \times <<b>>^2 = <<this>>$ は傾きを2乗している。傾きはそのまま掛ける。, en: $200 \times <<b>>^2 = <<this>>$ squares the slope. Use it as it is.}
        x-y-swapped:
          value: 200 / b
          why: {ja: $200 / <<b>> = <<this>>$ は傾きで割っている。$x$ の増加に傾きを掛ける。, en: $200 / <<b>> = <<this>>$ divides by the slope. Multiply the rise in $x$ by it.}
solution:
  - ja: 食費そのものは切片と傾きの両方で決まり、食費の増え方は傾きだけで決まる。平均値や決定係数は使わない。
    en: The level of food spending depends on both intercept and slope, and its increase on the slope alone. The means and R-squared are not needed.
  - ask: {ja: この年収での食費の予測値はいくらか。, en: 'What is the fitted food spending at this income?'}
    ja: 回帰直線の $x$ に年収を入れると、食費の予測値になる。
    en: Put the income into the line to get the fitted food spending.
    work: $$<<a>> + <<b>> \times <<x0>> = <<fitted:.1f>>$$
  - ja: 年収に占める割合は $100 \times <<fitted:.1f>> / <<x0>> = <<answer[0]>>$（%）で、増加分は $<<b>> \times 200 = <<answer[1]>>$（フラン）である。切片が正なので、年収が多いほど食費の割合は下がる。
    en: The share is $100 \times <<fitted:.1f>> / <<x0>> = <<answer[0]>>$ (%), and the increase is $<<b>> \times 200 = <<answer[1]>>$ francs. The intercept is positive, so the food share falls as income rises.
