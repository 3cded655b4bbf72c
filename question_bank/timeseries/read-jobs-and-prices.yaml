title: {ja: 雇用と物価の表から変化を読む, en: Reading changes from a table of jobs and prices}
topic: timeseries.growth-rate
level: 2
terms: [成長率, 指数化, 前年比, 基準時点]
reading: true
data: {japan: japan-jobs-prices.csv}
draw:
  rows: window(japan, 5)
given:
  years: column(rows, "year")
  employed: column(rows, "employed")
  unemployed: column(rows, "unemployed")
  rate: column(rows, "unemployment_rate")
  cpi: column(rows, "cpi")
steps:
  growth: '[100 * (unemployed[i + 1] / unemployed[i] - 1) for i in range(4)]'
  rebased: 100 * cpi[4] / cpi[0]
  gap: rate[4] - rate[0]
  jobs: 100 * (employed[4] / employed[0] - 1)
text:
  - ja: 次の表は、日本の雇用と物価の推移である。値は四半期の値から算出した年平均で、消費者物価指数は 2020 年を 100 とする。
    en: The table shows employment and prices in Japan. The figures are annual means computed from quarterly values, and the consumer price index is 100 in 2020.
  - |
    | [[年|Year]] | <<years>> |
    | [[就業者数（万人）|Employed (10,000s)]] | <<employed>> |
    | [[完全失業者数（万人）|Unemployed (10,000s)]] | <<unemployed>> |
    | [[完全失業率（%）|Unemployment rate (%)]] | <<rate>> |
    | [[消費者物価指数|Consumer price index]] | <<cpi>> |
  - ja: 記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
    en: Which of the statements are correct?
answer:
  statements:
    - each: i in range(4)
      group: growth
      when: abs(abs(growth[i]) - 5) > 0.2
      claim:
        ja: <<years[i + 1]>> 年の完全失業者数は、前年に比べて 5% 以上変化した。
        en: In <<years[i + 1]>> the number unemployed changed by 5% or more on the year before.
      opposite:
        ja: <<years[i + 1]>> 年の完全失業者数の、前年からの変化は 5% 未満である。
        en: In <<years[i + 1]>> the number unemployed changed by less than 5% on the year before.
      holds: abs(growth[i]) >= 5
      mistake: difference-for-ratio
      why:
        ja: 変化率は、差を前年の値で割って $(<<unemployed[i + 1]>> - <<unemployed[i]>>) / <<unemployed[i]>> \times 100 = <<growth[i]:.1f>>$（%）である。
        en: The rate of change is the difference over the earlier value, $(<<unemployed[i + 1]>> - <<unemployed[i]>>) / <<unemployed[i]>> \times 100 = <<growth[i]:.1f>>$ (%).
      feedback:
        ja: 差の <<abs(unemployed[i + 1] - unemployed[i])>> 万人や、完全失業率の行の変化では判断できない。前年の <<unemployed[i]>> 万人の 5% は <<unemployed[i] * 0.05>> 万人なので、差をこれと比べる。
        en: Neither the bare difference, <<abs(unemployed[i + 1] - unemployed[i])>>, nor the row of rates settles this. Compare the difference with 5% of the year before, which is <<unemployed[i] * 0.05>>.
    - when: abs(rebased - 101) > 0.15
      claim:
        ja: <<years[0]>> 年を 100 とすると、<<years[4]>> 年の消費者物価指数は 101 を上回る。
        en: With <<years[0]>> as 100, the consumer price index for <<years[4]>> is above 101.
      opposite:
        ja: <<years[0]>> 年を 100 とすると、<<years[4]>> 年の消費者物価指数は 101 を下回る。
        en: With <<years[0]>> as 100, the consumer price index for <<years[4]>> is below 101.
      holds: rebased > 101
      mistake: wrong-base
      why:
        ja: 基準を変えるには、新しい基準年の値で割って 100 を掛ける。$<<cpi[4]>> / <<cpi[0]>> \times 100 = <<rebased:.1f>>$ である。
        en: To change the base, divide by the new base year's value and multiply by 100. Here $<<cpi[4]>> / <<cpi[0]>> \times 100 = <<rebased:.1f>>$.
      feedback:
        ja: 表の <<cpi[4]>> は 2020 年を 100 とした値なので、そのまま 101 と比べることはできない。<<years[0]>> 年の <<cpi[0]>> で割ってから比べる。
        en: The table's <<cpi[4]>> has 2020 as its base, so it cannot be compared with 101 as it stands. First divide it by <<cpi[0]>>, the value for <<years[0]>>.
    - when: abs(gap) >= 0.2
      right:
        ja: <<years[0]>> 年と <<years[4]>> 年の完全失業率の差は、<<abs(gap):.1f>> ポイントである。
        en: The unemployment rates of <<years[0]>> and <<years[4]>> differ by <<abs(gap):.1f>> percentage points.
      wrong:
        ja: <<years[0]>> 年と <<years[4]>> 年の完全失業率の差は、<<abs(100 * gap / rate[0]):.1f>> ポイントである。
        en: The unemployment rates of <<years[0]>> and <<years[4]>> differ by <<abs(100 * gap / rate[0]):.1f>> percentage points.
      mistake: difference-for-ratio
      why:
        ja: ポイントは、% で表した 2 つの値の差の単位である。$<<rate[4]>> - <<rate[0]>> = <<gap:.1f>>$ である。
        en: Percentage points measure the plain difference of two percentages. Here $<<rate[4]>> - <<rate[0]>> = <<gap:.1f>>$.
      feedback:
        ja: 差をさらに <<rate[0]>> で割った <<abs(100 * gap / rate[0]):.1f>>% は、完全失業率の変化率である。ポイントで表すときは割らない。
        en: Dividing the difference by <<rate[0]>> gives <<abs(100 * gap / rate[0]):.1f>>%, the rate's relative change. For points, do not divide.
    - when: abs(abs(jobs) - 2) > 0.1
      claim:
        ja: <<years[0]>> 年から <<years[4]>> 年までに、就業者数は 2% 以上変化した。
        en: From <<years[0]>> to <<years[4]>> the number employed changed by 2% or more.
      opposite:
        ja: <<years[0]>> 年から <<years[4]>> 年までの、就業者数の変化は 2% 未満である。
        en: From <<years[0]>> to <<years[4]>> the number employed changed by less than 2%.
      holds: abs(jobs) >= 2
      mistake: wrong-base
      why:
        ja: 期間全体の変化率は、最初の年の値で割って $(<<employed[4]>> - <<employed[0]>>) / <<employed[0]>> \times 100 = <<jobs:.2f>>$（%）である。
        en: The change over the whole period is measured against the first year, $(<<employed[4]>> - <<employed[0]>>) / <<employed[0]>> \times 100 = <<jobs:.2f>>$ (%).
      feedback:
        ja: 前年比ではなく、<<years[0]>> 年と比べる。<<employed[0]>> 万人の 2% は <<employed[0] * 0.02:.0f>> 万人ほどで、実際の差は <<abs(employed[4] - employed[0])>> 万人である。
        en: Compare with <<years[0]>>, not with the year before. 2% of <<employed[0]>> is about <<employed[0] * 0.02:.0f>>, and the actual difference is <<abs(employed[4] - employed[0])>>.
solution:
  - ja: 記述ごとに、どの行のどの 2 つの年を比べるのかを決める。「何 % 変化したか」は差を前の値で割ったもの、「何ポイント違うか」は % どうしの差そのもの、「ある年を 100 とする」はその年の値で割って 100 を掛けたものである。
    en: For each statement, decide which row and which two years it compares. A change in per cent is the difference over the earlier value; a change in points is the plain difference of two percentages; taking a year as 100 means dividing by that year's value and multiplying by 100.
