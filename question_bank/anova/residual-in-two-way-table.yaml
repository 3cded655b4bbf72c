title: {ja: 二元配置の表の残差, en: A residual in a two-way table}
topic: anova.blocking
level: 2
terms: [二元配置の表]
reading: true
data: {sea: pacific-temperature.csv}
words:
  months: [{ja: 3 月, en: March}, {ja: 6 月, en: June}, {ja: 9 月, en: September}, {ja: 12 月, en: December}]
draw:
  first: integer(1981, 2007)
given:
  years: range(first, first + 4)
  m: '[[r.temperature for r in sea if r.year == y and r.month % 3 == 0] for y in years]'
  rm: '[round(mean(v), 2) for v in m]'
  cm: '[round(mean(v), 2) for v in transpose(m)]'
  g: round(grand_total(m) / 16, 2)
  i: integer(0, 3)
  j: integer(0, 3)
steps:
  x: m[i][j]
  u: rm[i] - g
  v: cm[j] - g
  e: x - g - u - v
require:
  - abs(e) > 0.12 and abs(u) > 0.1 and abs(v) > 0.1
text:
  - ja: 次の表は、ペルー沖の月平均海面水温（°C）を、連続する 4 年について 3 か月おきに示したものである。
    en: The table shows the monthly mean sea surface temperature (°C) off Peru, every third month for four years in a row.
  - |
    | [[年|Year]] | <<months>> | [[平均|Mean]] |
    | <<years[0]>> | <<m[0]>> | <<rm[0]>> |
    | <<years[1]>> | <<m[1]>> | <<rm[1]>> |
    | <<years[2]>> | <<m[2]>> | <<rm[2]>> |
    | <<years[3]>> | <<m[3]>> | <<rm[3]>> |
    | [[平均|Mean]] | <<cm>> | <<g>> |
  - ja: 交互作用のない二元配置の分散分析と同じ方法で、各値を「全体の平均 + 年の効果 + 月の効果 + 残差」に分解する。表の平均を使うと、<<years[i]>> 年 <<months[j]>>の残差はいくらか。最も適切なものを一つ選べ。
    en: As in a two-way analysis of variance with no interaction, each value is split into grand mean + year effect + month effect + residual. From the means in the table, what is the residual for <<months[j]>> <<years[i]>>?
answer: {number: e, digits: 2, range: [-10, 10]}
mistakes:
  stopped-early:
    value: u
    why: {ja: '$<<rm[i]>> - <<g>> = <<this>>$ は年の効果である。観測値から全体の平均と 2 つの効果を引く。', en: '$<<rm[i]>> - <<g>> = <<this>>$ is the year effect. Take the grand mean and both effects from the observation.'}
  stopped-early#2:
    value: v
    why: {ja: '$<<cm[j]>> - <<g>> = <<this>>$ は月の効果である。観測値から全体の平均と 2 つの効果を引く。', en: '$<<cm[j]>> - <<g>> = <<this>>$ is the month effect. Take the grand mean and both effects from the observation.'}
  block-ignored:
    value: x - cm[j]
    why: {ja: '$<<x>> - <<cm[j]>> = <<this>>$ は、月だけの一元配置の残差である。年の効果も引く。', en: '$<<x>> - <<cm[j]>> = <<this>>$ is the one-way residual for months. Subtract the year effect too.'}
  term-dropped:
    value: x - rm[i]
    why: {ja: '$<<x>> - <<rm[i]>> = <<this>>$ には、月の効果が残っている。それも引く。', en: '$<<x>> - <<rm[i]>> = <<this>>$ still holds the month effect. Subtract that too.'}
  sums-of-squares-confused:
    value: x - g
    why: {ja: $<<x>> - <<g>> = <<this>>$ は全体の平均からの偏差である。年と月の効果を引く。, en: $<<x>> - <<g>> = <<this>>$ is the deviation from the grand mean. Subtract both effects.}
  sign-reversed:
    value: -e
    why: {ja: '$<<x - e>> - <<x>> = <<this>>$ は引く順序が逆である。残差は観測値 − 予測値である。', en: '$<<x - e>> - <<x>> = <<this>>$ is the wrong way round. A residual is observed minus fitted.'}
  fitted-for-observed:
    value: u + v
    why: {ja: $<<u>> + <<v>> = <<this>>$ は年と月の効果の合計である。偏差からこれを引いた残りが残差である。, en: $<<u>> + <<v>> = <<this>>$ is the two effects together. The residual is the rest of the deviation.}
  wrong-centre:
    value: x - (rm[i] + cm[j]) / 2
    why: {ja: '$<<x>> - (<<rm[i]>> + <<cm[j]>>) / 2 = <<this>>$ は、2 つの効果を半分ずつしか引いていない。効果は平均せずに足す。', en: '$<<x>> - (<<rm[i]>> + <<cm[j]>>) / 2 = <<this>>$ removes only half of each effect. The effects are added, not averaged.'}
  sign-reversed#2:
    value: x - cm[j] + u
    why: {ja: '$<<x>> - <<cm[j]>> + <<u>> = <<this>>$ は年の効果を足している。観測値からは引く。', en: '$<<x>> - <<cm[j]>> + <<u>> = <<this>>$ adds the year effect. Subtract it from the observation.'}
  sign-reversed#3:
    value: x - rm[i] + v
    why: {ja: '$<<x>> - <<rm[i]>> + <<v>> = <<this>>$ は月の効果を足している。観測値からは引く。', en: '$<<x>> - <<rm[i]>> + <<v>> = <<this>>$ adds the month effect. Subtract it from the observation.'}
solution:
  - ja: 年の効果は「その年の平均 − 全体の平均」、月の効果は「その月の平均 − 全体の平均」である。全体の平均に 2 つの効果を足した予測値を、観測値から引く。
    en: A year's effect is its mean less the grand mean, and a month's likewise. The fitted value is the grand mean plus both effects; subtract it from the observation.
  - ask: {ja: 2 つの効果はいくらか。, en: 'What are the two effects?'}
    ja: 年の効果は $<<rm[i]>> - <<g>> = <<u>>$、月の効果は $<<cm[j]>> - <<g>> = <<v>>$ である。
    en: The year effect is $<<rm[i]>> - <<g>> = <<u>>$ and the month effect $<<cm[j]>> - <<g>> = <<v>>$.
  - ja: 観測値から予測値を引くと残差になる。この月の水温は、年と季節から見込まれる値より<<"高かった" if e > 0 else "低かった">>。16 個の残差を2乗して足したものが残差平方和である。
    en: The residual is observed less fitted. The water was <<"warmer" if e > 0 else "cooler">> than its year and season suggest. The 16 residuals, squared and added, make the residual sum of squares.
    work: $$<<x>> - (<<g>> + <<u>> + <<v>>) = <<answer>>$$
