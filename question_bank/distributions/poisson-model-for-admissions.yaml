title: {ja: 入院回数とポアソン分布を比べる, en: Hospital admissions against a Poisson model}
topic: distributions.poisson
level: 2
terms: [ポアソン分布]
reading: true
data: {plans: health-insurance.csv}
draw:
  at: integer(0, 3)
given:
  rates: column(plans, "coinsurance")
  persons: column(plans, "persons")
  c0: column(plans, "admissions_0")
  c1: column(plans, "admissions_1")
  c2: column(plans, "admissions_2")
  c3: column(plans, "admissions_3")
  c4: column(plans, "admissions_4")
  plan: rates[at]
  lam: round((c1[at] + 2 * c2[at] + 3 * c3[at] + 4 * c4[at]) / persons[at], 4)
  e: round(exp(-lam), 4)
steps:
  i: index(rates, plan)
  n: persons[i]
  e0: n * e
  e1: n * e * lam
  e2: n - e0 - e1
  many: c2[i] + c3[i] + c4[i]
  square: (c1[i] + 4 * c2[i] + 9 * c3[i] + 16 * c4[i]) / n
  v: square - lam^2
text:
  - ja: 次の表は、1970 年代に米国で始まった医療保険の実験の参加者を、医療費の自己負担割合と、最初の 1 年間の入院回数で分けた人数である。5 回以上入院した人はいない。
    en: The table counts people in a US health insurance experiment, begun in the 1970s, by the share of medical bills that they paid and their hospital admissions in the first year. Nobody had more than 4.
  - |
    | [[自己負担（%）|Share paid (%)]] | [[0 回|0]] | [[1 回|1]] | [[2 回|2]] | [[3 回|3]] | [[4 回|4]] | [[計|Total]] |
    | <<rates>> | <<c0>> | <<c1>> | <<c2>> | <<c3>> | <<c4>> | <<persons>> |
  - ja: 自己負担 <<plan>>% の群では、1 人あたりの平均入院回数は <<lam>> である。この群について、各人の回数が互いに独立に、この平均のポアソン分布に従うというモデルを考える。$e^{-<<lam>>} = <<e>>$ とする。この群に関する記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
    en: The group that paid <<plan>>% had <<lam>> admissions a person on average. Model its members' counts as independent and Poisson with this mean, and use $e^{-<<lam>>} = <<e>>$. Which of the statements about this group are correct?
answer:
  statements:
    - right:
        ja: 実際に入院が 0 回だった人は、モデルから期待される人数より多い。
        en: More people had no admission than the model expects.
      wrong:
        ja: 実際に入院が 0 回だった人は、モデルから期待される人数より少ない。
        en: Fewer people had no admission than the model expects.
      mistake: expected-counts-wrong
      why:
        ja: 期待される人数は $<<n>> \times <<e>> = <<e0:.1f>>$ で、実際は <<c0[i]>> 人である。
        en: The model expects $<<n>> \times <<e>> = <<e0:.1f>>$, and there were <<c0[i]>>.
      feedback:
        ja: <<e>> は 1 人が 0 回となる確率である。この群の「計」の <<n>> 人を掛けてから、表の人数と比べる。
        en: <<e>> is one person's chance of none. Multiply by this group's total, <<n>>, before comparing with the table.
    - right:
        ja: 実際に入院がちょうど 1 回だった人は、モデルから期待される人数より少ない。
        en: Fewer people had exactly one admission than the model expects.
      wrong:
        ja: 実際に入院がちょうど 1 回だった人は、モデルから期待される人数より多い。
        en: More people had exactly one admission than the model expects.
      mistake: expected-counts-wrong
      why:
        ja: 期待される人数は $<<n>> \times <<lam>> \times <<e>> = <<e1:.1f>>$ で、実際は <<c1[i]>> 人である。
        en: The model expects $<<n>> \times <<lam>> \times <<e>> = <<e1:.1f>>$, and there were <<c1[i]>>.
      feedback:
        ja: 期待される人数の合計は実際の合計に等しいので、ずれの向きは回数ごとに異なる。1 回の確率 $\lambda e^{-\lambda}$ から計算して比べる。
        en: Expected and actual counts have the same total, so the gaps differ in direction. Work from the chance of one, $\lambda e^{-\lambda}$.
    - right:
        ja: モデルでは、2 回以上入院する人は約 <<e2:.0f>> 人と期待される。
        en: In the model the expected number with 2 or more admissions is about <<e2:.0f>>.
      wrong:
        ja: モデルでは、2 回以上入院する人は約 <<n - e0:.0f>> 人と期待される。
        en: In the model the expected number with 2 or more admissions is about <<n - e0:.0f>>.
      mistake: case-missed
      why:
        ja: 0 回は $<<n>> \times <<e>> = <<e0:.2f>>$ 人、1 回はその <<lam>> 倍の <<e1:.2f>> 人と期待される。全体から引くと $<<n>> - <<e0:.2f>> - <<e1:.2f>> = <<e2:.1f>>$ である。実際は <<many>> 人である。
        en: The model expects $<<n>> \times <<e>> = <<e0:.2f>>$ with none, and <<lam>> times that, <<e1:.2f>>, with one. That leaves $<<n>> - <<e0:.2f>> - <<e1:.2f>> = <<e2:.1f>>$. There were really <<many>>.
      feedback:
        ja: 0 回の分だけを引いた約 <<n - e0:.0f>> 人は、1 回以上の人数である。
        en: Taking away only those with none gives about <<n - e0:.0f>>, the number with 1 or more.
    - right:
        ja: 実際の入院回数の分散（人数で割る）は、モデルの分散より大きい。
        en: The variance of the actual counts (divisor n) is larger than the model's.
      wrong:
        ja: 実際の入院回数の分散（人数で割る）は、モデルの分散より小さい。
        en: The variance of the actual counts (divisor n) is smaller than the model's.
      mistake: mean-for-variance
      why:
        ja: 2乗の平均は $(<<c1[i]>> + 4 \times <<c2[i]>> + 9 \times <<c3[i]>> + 16 \times <<c4[i]>>) / <<n>> = <<square:.4f>>$ で、平均の2乗を引くと <<v:.4f>> になる。モデルの分散は <<lam>> である。
        en: The mean square is $(<<c1[i]>> + 4 \times <<c2[i]>> + 9 \times <<c3[i]>> + 16 \times <<c4[i]>>) / <<n>> = <<square:.4f>>$, and less the squared mean it is <<v:.4f>>. The model's variance is <<lam>>.
      feedback:
        ja: ほとんどが 0 回なので分散は小さく見えるが、少数の多い回数が2乗で効く。モデルの分散は平均に等しいので、それと比べる。
        en: With so many zeros the variance looks small, but the few high counts are squared. Compare it with the mean, which is the model's variance.
    - right:
        ja: モデルでは、入院回数の標準偏差は約 <<sqrt(lam):.4f>> である。
        en: In the model the SD of the count is about <<sqrt(lam):.4f>>.
      wrong:
        ja: モデルでは、入院回数の標準偏差は約 <<lam>> である。
        en: In the model the SD of the count is about <<lam>>.
      mistake: variance-for-sd
      why:
        ja: 分散が平均に等しいので、標準偏差は $\sqrt{<<lam>>} = <<sqrt(lam):.4f>>$ である。
        en: The variance equals the mean, so the SD is $\sqrt{<<lam>>} = <<sqrt(lam):.4f>>$.
      feedback:
        ja: 平均に等しいのは分散である。1 より小さい数は、平方根をとると大きくなる。
        en: It is the variance that equals the mean. The root of a number below 1 is larger than the number.
solution:
  - ja: 平均 $\lambda$ のポアソン分布で $x$ 回となる確率は $e^{-\lambda}\lambda^x / x!$ で、分散も $\lambda$ である。確率に群の人数を掛けると期待される人数になるので、表の該当する行と比べる。
    en: A Poisson count with mean $\lambda$ equals $x$ with probability $e^{-\lambda}\lambda^x / x!$, and its variance is also $\lambda$. A probability times the group's size is an expected count, to compare with the group's row.
  - ja: 自己負担 <<plan>>% の群は <<n>> 人である。図は、モデルでの 1 人の入院回数の分布である。
    en: The group that paid <<plan>>% has <<n>> people. The figure shows the model's distribution for one person.
    work: <<spikes(range(5), [round(pmf(poisson(lam), x), 4) for x in range(5)], values=true, x_label="x")>>
