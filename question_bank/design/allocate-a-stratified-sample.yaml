title: {ja: 層化抽出の比例配分, en: Proportional allocation of a stratified sample}
topic: design.sampling-methods
level: 1
terms: [層化抽出法, 比例配分, 母集団]
reading: true
data: {world: countries.csv}
draw:
  rows: sample([r for r in world if r.continent == "europe" and r.employed > 2 and r.employed < 36 and has(r, "hours")], 4)
given:
  names: column(rows, "country")
  pop: '[round(100 * r.population) for r in rows]'
  emp: '[round(100 * r.employed) for r in rows]'
  hours: column(rows, "hours")
  n: integer(2000, 6000, 500)
steps:
  total: sum(emp)
  share: emp[1] / total
require:
  - 0.1 < share < 0.45
text:
  - ja: 次の表は、ヨーロッパの国・地域から選んだ 4 つの、2023 年の値である。
    en: The table gives figures for 2023 for four countries and territories chosen from Europe.
  - |
    | [[国・地域|Country]] | [[人口（万人）|Population (10,000s)]] | [[就業者数（万人）|Employed (10,000s)]] | [[年間労働時間|Hours a year]] |
    | <<names>> | <<pop>> | <<emp>> | <<hours>> |
  - ja: この 4 つの国・地域の就業者全体を母集団として、働き方の調査を計画する。国・地域を層とする層化抽出で、合計 <<n>> 人を比例配分する。<<names[1]>>に割り当てる標本サイズはおよそ何人か。最も適切なものを一つ選べ。
    en: Suppose that a survey of working life is planned, whose population is everyone employed in these four. A stratified sample of <<n>> is allocated proportionally, with the countries as strata. About how many are allocated to <<names[1]>>?
answer:
  number: n * share
  digits: 0
  range: [0, n]
mistakes:
  weights-ignored:
    value: n / 4
    why:
      ja: $<<n>> / 4 = <<this>>$ は 4 つの層に同数ずつ配る方法である。比例配分では、層の大きさに比例させる。
      en: $<<n>> / 4 = <<this>>$ gives the four strata equal numbers. Proportional allocation follows their sizes.
  wrong-weights:
    value: n * pop[1] / sum(pop)
    why:
      ja: 人口に比例させている。母集団は就業者なので、就業者数の列を使う。
      en: This follows total population. The survey's population is the employed, so use that column.
      work: $$<<n>> \times <<pop[1]>> / <<sum(pop)>> = <<this>>$$
  wrong-weights#2:
    value: n * hours[1] / sum(hours)
    why:
      ja: 労働時間に比例させている。層の大きさは、そこに属する人数である。
      en: This follows working hours. A stratum's size is the number of people in it.
      work: $$<<n>> \times <<hours[1]>> / <<sum(hours)>> = <<this>>$$
  wrong-denominator:
    value: n * emp[1] / sum(pop)
    why:
      ja: 就業者数を人口の合計で割っている。分母も就業者数の合計にする。
      en: The employed were divided by total population. Divide by the total employed.
      work: $$<<n>> \times <<emp[1]>> / <<sum(pop)>> = <<this>>$$
  wrong-denominator#2:
    value: n * emp[1] / (total - emp[1])
    why:
      ja: 分母が、残りの 3 つの層の合計になっている。その層自身も含めた合計で割る。
      en: The denominator is the other three strata. Include the stratum itself.
      work: $$<<n>> \times <<emp[1]>> / <<total - emp[1]>> = <<this>>$$
  wrong-quantity:
    value: n * emp[1] / pop[1]
    why:
      ja: その国の人口に占める就業者の割合を掛けている。必要なのは、母集団全体に占めるその層の割合である。
      en: This uses the share of the country's people who work. Use the stratum's share of the whole survey population.
      work: $$<<n>> \times <<emp[1]>> / <<pop[1]>> = <<this>>$$
  wrong-cell:
    value: n * pop[1] / total
    why:
      ja: 分子に人口の列を読んでいる。就業者数は <<emp[1]>> 万人である。
      en: The numerator was read from the population column. The employed figure is <<emp[1]>>.
      work: $$<<n>> \times <<pop[1]>> / <<total>> = <<this>>$$
  extra-division:
    value: n * share / 4
    why:
      ja: 4 等分した後で、さらに構成比を掛けている。構成比は合計の <<n>> 人に掛ける。
      en: The share was applied after dividing by 4. Apply it to all <<n>>.
      work: $$<<n / 4>> \times <<emp[1]>> / <<total>> = <<this>>$$
  wrong-cell#2:
    value: n * emp[0] / total
    why:
      ja: これは<<names[0]>>に割り当てる人数である。<<names[1]>>の行を読む。
      en: That is the allocation to <<names[0]>>. Read the row for <<names[1]>>.
      work: $$<<n>> \times <<emp[0]>> / <<total>> = <<this>>$$
  wrong-cell#3:
    value: n * emp[2] / total
    why:
      ja: これは<<names[2]>>に割り当てる人数である。<<names[1]>>の行を読む。
      en: That is the allocation to <<names[2]>>. Read the row for <<names[1]>>.
      work: $$<<n>> \times <<emp[2]>> / <<total>> = <<this>>$$
  wrong-cell#4:
    value: n * emp[3] / total
    why:
      ja: これは<<names[3]>>に割り当てる人数である。<<names[1]>>の行を読む。
      en: That is the allocation to <<names[3]>>. Read the row for <<names[1]>>.
      work: $$<<n>> \times <<emp[3]>> / <<total>> = <<this>>$$
solution:
  - ja: 比例配分とは、標本の中での各層の割合を、母集団の中での割合と同じにする配り方である。まず、母集団の人数を表すのがどの列かを確かめる。
    en: Proportional allocation gives each stratum the same share of the sample as it has of the population. First find the column that counts the survey's population.
  - ask: {ja: 母集団は全部で何万人か。, en: 'How large is the survey''s population?'}
    ja: 母集団は就業者なので、就業者数の列を合計する。
    en: It is the employed, so total that column.
    work: $$<<emp:sum>> = <<total>>$$
  - ask: {ja: その層の構成比はいくらか。, en: 'What is the stratum''s share?'}
    ja: <<names[1]>>の就業者数を合計で割る。
    en: Divide the employed of <<names[1]>> by the total.
    work: $$<<emp[1]>> / <<total>> = <<share:.4f>>$$
  - ja: 合計の標本サイズに掛けると、約 <<answer>> 人である。こうすると、どの国の就業者もほぼ同じ確率で選ばれる。
    en: That share of the sample is about <<answer>>. Workers in every country then have about the same chance of selection.
    work: $$<<n>> \times <<share:.4f>> \approx <<answer>>$$
