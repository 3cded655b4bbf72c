title: {ja: 加重平均の重みを選ぶ, en: Choosing the weights of a mean}
topic: descriptive.center
level: 2
terms: [平均値, 加重平均]
reading: true
data: {world: countries.csv}
draw:
  rows: sample([r for r in world if 8 < r.population < 130 and r.code not in ["are", "dom", "cod"]], 3)
given:
  names: '[r.country for r in rows]'
  pop: '[round(r.population, 1) for r in rows]'
  emp: '[round(r.employed, 1) for r in rows]'
  gdp: '[round(r.gdp) for r in rows]'
  hours: '[r.hours for r in rows]'
steps:
  total: dot(emp, hours)
  m: total / sum(emp)
require:
  - data_range(hours) > 250
text:
  - ja: 次の表は、118 の国・地域から 3 つを選び、2023 年の値をまとめたものである。人口と就業者数の単位は百万人、GDP の単位は十億米ドル（2021 年価格、購買力平価で換算）で、労働時間は就業者 1 人当たりの年間の平均値（時間）である。
    en: The table gives 2023 figures for three of 118 countries and territories. Population and persons employed are in millions, and GDP in billions of 2021 US dollars at purchasing power parity. Hours are the yearly mean for a person employed.
  - |
    | [[国・地域|Country]] | [[人口|Population]] | [[就業者数|Employed]] | GDP | [[労働時間|Hours]] |
    | <<names>> | <<pop>> | <<emp>> | <<gdp>> | <<hours>> |
  - ja: この 3 つの国・地域の就業者全体について、1 人当たりの年間労働時間を求める式として、最も適切なものを一つ選べ。
    en: Which gives the mean yearly hours of all the people employed in the three together?
answer:
  formula: \frac{<<top>>}{<<bottom>>}
  equals: m
  pieces:
    top:
      right: <<emp[0]>> \times <<hours[0]>> + <<emp[1]>> \times <<hours[1]>> + <<emp[2]>> \times <<hours[2]>>
      mistakes:
        wrong-weights:
          value: <<pop[0]>> \times <<hours[0]>> + <<pop[1]>> \times <<hours[1]>> + <<pop[2]>> \times <<hours[2]>>
          why:
            ja: 人口を掛けると、働いていない人にも労働時間を数えてしまう。表の労働時間は就業者 1 人当たりなので、就業者数を掛ける。
            en: Multiplying by population gives hours to people who do not work. The hours are per person employed, so multiply by the employed.
        weights-ignored:
          value: <<hours[0]>> + <<hours[1]>> + <<hours[2]>>
          why:
            ja: 平均値をそのまま足すと、就業者数の違いが無視される。就業者数を掛けて、総労働時間に直してから足す。
            en: Adding the means as they stand ignores the numbers employed. Turn each into total hours first.
    bottom:
      right: <<emp[0]>> + <<emp[1]>> + <<emp[2]>>
      mistakes:
        wrong-denominator:
          value: <<pop[0]>> + <<pop[1]>> + <<pop[2]>>
          why:
            ja: 人口の合計で割っているが、求めるのは就業者 1 人当たりの値である。就業者数の合計で割る。
            en: This divides by the total population, but the mean is per person employed. Divide by the total employed.
        wrong-n:
          value: '3'
          why:
            ja: 3 は国・地域の数である。平均する対象は人なので、就業者数の合計で割る。
            en: The 3 counts countries. It is people that are averaged, so divide by the total employed.
solution:
  - ja: 平均値どうしを合わせるには、いったん合計に戻し、全体の人数で割り直す（加重平均）。重みには、その平均値を求めたときの分母の人数を使う。
    en: To combine means, turn them back into totals and divide by the overall count, which is a weighted mean. The weight is whatever each mean is per.
  - ask: {ja: 労働時間の合計を求めるには、どの列を掛けるか。, en: 'Which column turns the hours into totals?'}
    ja: 労働時間は就業者 1 人当たりなので、就業者数を掛けて足す（単位は百万時間）。人口と GDP は使わない。
    en: The hours are per person employed, so multiply by the employed and add, in millions of hours. Population and GDP are not needed.
    work: $$<<[e * h for e, h in zip(emp, hours)]:.1f sum>> = <<total:.1f>>$$
  - ja: これを就業者数の合計で割ると、約 <<m:.0f>> 時間である。単純平均の <<mean(hours):.0f>> 時間と違い、就業者の多い国・地域ほど強く効いている。
    en: Dividing by the total employed gives about <<m:.0f>> hours. Unlike the plain mean, <<mean(hours):.0f>>, it gives more weight to the larger workforces.
    work: $$<<answer>> = <<m:.0f>>$$
