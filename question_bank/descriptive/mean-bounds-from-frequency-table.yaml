title: {ja: 度数分布表からわかる平均値の範囲, en: Bounds on a mean from a frequency table}
topic: descriptive.frequency-table
level: 3
terms: [度数分布表, 階級値]
reading: true
data: {penguins: penguins.csv}
words:
  names: [{ja: アデリー, en: Adelie}, {ja: ヒゲ, en: Chinstrap}, {ja: ジェンツー, en: Gentoo}]
draw:
  sets: '[column(sample([r for r in penguins if r.species_en == s], choice([20, 25, 40])), "flipper_length") for s in ["Adelie", "Chinstrap", "Gentoo"]]'
given:
  rows: '[frequency_table(x, range(170, 241, 10)).counts for x in sets]'
  name: choice(names)
steps:
  i: index(names, name)
  f: '[c for c in rows[i] if c > 0]'
  lows: '[e for e, c in zip(range(170, 240, 10), rows[i]) if c > 0]'
  n: sum(f)
  total: dot(lows, f)
  lo: total / n
  hi: lo + 9
text:
  - ja: 南極のパーマー基地の近くで測定された 3 種のペンギンの記録から、種ごとに何羽かを無作為に選んだ。次の表は、翼の長さの度数分布である。測定値は mm 単位の整数で、たとえば「170–」の列は 170 mm から 179 mm までを表す。
    en: Some birds of each of three penguin species were picked at random from records made near Palmer Station, Antarctica. The table counts them by flipper length. Measurements are whole millimetres, and the column 170– holds 170 to 179 mm.
  - |
    | [[種|Species]] | 170– | 180– | 190– | 200– | 210– | 220– | 230– |
    | <<names[0]>> | <<rows[0]>> |
    | <<names[1]>> | <<rows[1]>> |
    | <<names[2]>> | <<rows[2]>> |
  - ja: この表だけから考えて、<<name>>ペンギンの測定値の平均値（mm）がとりうる最小値と最大値の組として、最も適切なものを一つ選べ。
    en: From this table alone, which interval runs from the smallest to the largest possible mean (mm) of the <<name>> measurements?
answer:
  interval: {lower: lo, upper: hi}
  digits: 1
  range: '[min(lows), max(lows) + 9]'
mistakes:
  class-limit-for-midpoint:
    lower: lo + 4.5
    why:
      ja: 階級の中央の値を使うと $<<total + 4.5 * n>> / <<n>> = <<this>>$ になる。これは平均値の近似値で、全員が下端ならもっと小さくなる。
      en: The midpoints give $<<total + 4.5 * n>> / <<n>> = <<this>>$. That estimates the mean; with every bird at its lower limit it is smaller.
  weights-ignored:
    lower: mean(lows)
    why:
      ja: 下端を単純に平均すると $(<<lows:sum>>) / <<len(lows)>> = <<this>>$ になる。度数で重みを付ける。
      en: The plain mean of the lower limits is $(<<lows:sum>>) / <<len(lows)>> = <<this>>$. Weight them by frequency.
  class-limit-for-midpoint#2:
    upper: lo + 4.5
    why:
      ja: 階級の中央の値を使うと $<<total + 4.5 * n>> / <<n>> = <<this>>$ になる。これは平均値の近似値で、全員が上端ならもっと大きくなる。
      en: The midpoints give $<<total + 4.5 * n>> / <<n>> = <<this>>$. That estimates the mean; with every bird at its upper limit it is larger.
  boundary-miscounted:
    upper: lo + 10
    why:
      ja: 次の階級の下端を上端とすると $<<total + 10 * n>> / <<n>> = <<this>>$ になる。測定値は整数なので、各階級の最大は下端 ＋ 9 である。
      en: Taking the next class's start as the upper limit gives $<<total + 10 * n>> / <<n>> = <<this>>$. The values are whole numbers, so a class ends 9 above its start.
  weights-ignored#2:
    upper: mean(lows) + 9
    why:
      ja: 上端を単純に平均すると $(<<[e + 9 for e in lows]:sum>>) / <<len(lows)>> = <<this>>$ になる。度数で重みを付ける。
      en: The plain mean of the upper limits is $(<<[e + 9 for e in lows]:sum>>) / <<len(lows)>> = <<this>>$. Weight them by frequency.
  wrong-quantity:
    lower: min(lows)
    why:
      ja: 全員を最も低い階級の下端に置くと <<this>> になる。ほかの階級の個体はそこまで下げられないので、度数で重みを付けて平均する。
      en: Putting every bird at the bottom of the lowest class gives <<this>>. Birds in the other classes cannot go so low, so take a weighted mean.
  wrong-quantity#2:
    upper: max(lows) + 9
    why:
      ja: 全員を最も高い階級の上端に置くと <<this>> になる。ほかの階級の個体はそこまで上げられないので、度数で重みを付けて平均する。
      en: Putting every bird at the top of the highest class gives <<this>>. Birds in the other classes cannot go so high, so take a weighted mean.
solution:
  - ja: 表からは、各個体が階級の中のどこにいるかはわからない。平均値は、全員が自分の階級の下端にいるとき最小、上端にいるとき最大になる。
    en: The table does not say where in its class each bird lies. The mean is smallest when all are at their lower limits, and largest when all are at their upper limits.
  - ask: {ja: 測定値の合計は、最小でいくらか。, en: 'What is the smallest possible total?'}
    ja: <<name>>の行の度数の合計は <<n>> 羽である。各階級の下端に度数を掛けて足す。
    en: The <<name>> row holds <<n>> birds. Add up lower limit × frequency.
    work: $$<<[e * c for e, c in zip(lows, f)]:sum>> = <<total>>$$
  - ask: {ja: 平均値は最小でいくらか。, en: 'What is the smallest mean?'}
    ja: 合計を個体数で割る。
    en: Divide by the number of birds.
    work: $$<<total>> / <<n>> = <<lo>>$$
  - ja: 上端はどの階級でも下端より 9 大きいので、最大の平均値も 9 大きい。よって <<answer[0]>> 以上 <<answer[1]>> 以下で、階級にまとめると平均値にこれだけの幅が残る。
    en: Every upper limit is 9 above the lower, so the largest mean is 9 higher. That gives <<answer[0]>> to <<answer[1]>>, the uncertainty that grouping leaves in the mean.
    work: $$<<lo>> + 9 = <<hi>>$$
