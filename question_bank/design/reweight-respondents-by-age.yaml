title: {ja: 年齢構成の偏りを重みで補正する, en: Reweighting respondents by age}
topic: design.survey-errors
level: 3
terms: [偏りの源, 非標本誤差]
reading: true
data: {tv: tv-news.csv}
words:
  groups: [{ja: 39 歳以下, en: 39 or under}, {ja: 40〜59 歳, en: 40 to 59}, {ja: 60 歳以上, en: 60 or over}]
draw:
  ages: '[r for r in tv if r.grouping == "age"]'
  bands: '[ages[:2], ages[2:4], ages[4:]]'
given:
  sizes: '[sum(r.respondents for r in b) for b in bands]'
  none: '[sum(r.days_0 for r in b) for b in bands]'
  daily: '[sum(r.days_7 for r in b) for b in bands]'
  some: '[s - a - b for s, a, b in zip(sizes, none, daily)]'
  w0: choice([integer(16, 26), integer(52, 66)])
  w1: integer(22, 32)
  w2: 100 - w0 - w1
steps:
  ws: '[w0 / 100, w1 / 100, w2 / 100]'
  ps: '[100 * d / s for d, s in zip(daily, sizes)]'
  qs: '[100 * d / s for d, s in zip(none, sizes)]'
  crude: 100 * sum(daily) / sum(sizes)
  value: dot(ws, ps)
require:
  - w2 >= 8
text:
  - ja: 次の表は、1996 年のアメリカの調査の回答者の一部 <<sum(sizes)>> 人について、過去 1 週間にテレビのニュースを見た日数を年齢別に集計したものである（人）。
    en: The table counts <<sum(sizes)>> of the respondents to a 1996 US survey, by age and by the days on which they watched television news in the past week.
  - |
    | [[年齢|Age]] | [[0 日|0 days]] | [[1〜6 日|1 to 6 days]] | [[7 日|7 days]] | [[計|Total]] |
    | <<groups>> | <<none>> | <<some>> | <<daily>> | <<sizes>> |
  - ja: 仮に、年齢構成が上の行から <<w0>>%、<<w1>>%、<<w2>>% の母集団を考え、各行の回答者を、その年齢層からの単純無作為標本とみなす。標本と母集団の年齢構成の違いを補正すると、毎日見た人の母比率（%）の推定値はいくらか。最も適切なものを一つ選べ。
    en: Imagine a population whose age groups make up <<w0>>%, <<w1>>% and <<w2>>%, from the top row down, and regard each row as a simple random sample of its group. Correcting for the sample's different age mix, what is the estimated percentage who watched every day?
answer:
  number: value
  digits: 1
  unit: '%'
  range: [0, 100]
mistakes:
  selection-bias-ignored:
    value: crude
    why:
      ja: $<<sum(daily)>> / <<sum(sizes)>> \times 100 = <<this>>$ は回答者全体の割合で、標本の年齢構成のままである。母集団の構成比で加重する。
      en: $<<sum(daily)>> / <<sum(sizes)>> \times 100 = <<this>>$ is for all respondents, with the sample's age mix. Weight by the population's.
  weights-ignored:
    value: mean(ps)
    why:
      ja: 3 つの年齢層の割合を単純に平均している。母集団の構成比で加重する。
      en: That is the plain mean of the three groups. Weight by the population's shares.
      work: $$(<<ps:.2f sum>>) / 3 = <<this>>$$
  wrong-weights:
    value: 100 * dot(ws, daily) / dot(ws, sizes)
    why:
      ja: 人数に構成比を掛けたため、標本の年齢構成が残っている。先に年齢層ごとの割合に直す。
      en: Weighting the counts leaves the sample's age mix in. Turn each row into a percentage first.
      work: $$\frac{<<[w * d for w, d in zip(ws, daily)]:sum>>}{<<[w * s for w, s in zip(ws, sizes)]:sum>>} \times 100 = <<this>>$$
  wrong-denominator:
    value: 100 * dot(ws, daily) / sum(sizes)
    why:
      ja: 各行の人数を、回答者全体の <<sum(sizes)>> 人で割っている。その行の計で割る。
      en: Each count was divided by all <<sum(sizes)>> respondents. Divide by its row's total.
      work: $$\frac{<<[w * d for w, d in zip(ws, daily)]:sum>>}{<<sum(sizes)>>} \times 100 = <<this>>$$
  wrong-cell:
    value: dot(ws, qs)
    why:
      ja: 「0 日」の列の割合を加重している。毎日見た人は「7 日」の列である。
      en: This weights the column for 0 days. Every day is the column for 7.
      work: $$<<[w * q for w, q in zip(ws, qs)]:.2f sum>> = <<this>>$$
  wrong-cell#2:
    value: 100 - dot(ws, qs)
    why:
      ja: $100 - <<dot(ws, qs):.2f>> = <<this>>$ は、1 日以上見た人の割合である。「7 日」の列だけを使う。
      en: $100 - <<dot(ws, qs):.2f>> = <<this>>$ is the percentage who watched on at least one day. Use the column for 7 days alone.
  complement-forgotten:
    value: 100 - value
    why:
      ja: $100 - <<value:.2f>> = <<this>>$ は、見ない日があった人の割合である。100 から引く必要はない。
      en: $100 - <<value:.2f>> = <<this>>$ is the percentage who missed a day. Do not subtract from 100.
  roles-swapped:
    value: dot(reversed(ws), ps)
    why:
      ja: 構成比を下の行から当てはめている。<<w0>>% は 39 歳以下の構成比である。
      en: The shares were applied from the bottom row up. <<w0>>% belongs to those aged 39 or under.
      work: $$<<ws[2]>> \times <<ps[0]:.2f>> + <<ws[1]>> \times <<ps[1]:.2f>> + <<ws[0]>> \times <<ps[2]:.2f>> = <<this>>$$
  extra-division:
    value: value / 3
    why:
      ja: $<<value:.2f>> / 3 = <<this>>$ は、加重した和をさらに 3 で割っている。重みの合計が 1 なので、和がそのまま平均である。
      en: $<<value:.2f>> / 3 = <<this>>$ divides the weighted sum by 3. The weights add up to 1, so the sum is already the mean.
solution:
  - ja: 年齢によって見る割合が違うので、標本の年齢構成が母集団とずれていると、全体の割合も偏る。年齢層ごとに割合を求め、母集団の構成比で加重平均すれば補正できる。
    en: Viewing differs by age, so a sample with the wrong age mix gives a biased total. Correct it by finding each group's percentage and weighting by the population's shares.
  - ask: {ja: 毎日見た人の割合は、各年齢層で何 % か。, en: 'What percentage of each group watched every day?'}
    ja: 「7 日」の人数を、その行の計で割る。
    en: Divide the count for 7 days by its row's total.
    work: |
      $$<<daily[0]>> / <<sizes[0]>> \times 100 = <<ps[0]:.2f>>$$
      $$<<daily[1]>> / <<sizes[1]>> \times 100 = <<ps[1]:.2f>>$$
      $$<<daily[2]>> / <<sizes[2]>> \times 100 = <<ps[2]:.2f>>$$
  - ja: 母集団の構成比を掛けて足すと <<answer>>% である（補正前は <<crude:.1f>>%）。この方法で直せるのは年齢構成のずれだけで、同じ年齢層の中での偏りは直せない。
    en: Weighting by the population's shares gives <<answer>>%, against <<crude:.1f>>% uncorrected. This mends the age mix alone, not any bias within an age group.
    work: $$<<ws[0]>> \times <<ps[0]:.2f>> + <<ws[1]>> \times <<ps[1]:.2f>> + <<ws[2]>> \times <<ps[2]:.2f>> = <<answer>>$$
