title: {ja: 単位を変えたときの平均値・分散・z 得点, en: Summaries after a change of unit}
topic: descriptive.standardization
level: 2
terms: [一次変換, z得点, 標準化]
given:
  m: decimal(50.0, 80.0, 0.1)
  v: decimal(16.0, 49.0, 0.5)
  z: decimal(1.05, 2.35, 0.01)
steps:
  mc: (m - 32) / 1.8
  vc: v / 1.8^2
require:
  - z != 1.8
text:
  ja: |
    ある都市の 30 日間の最高気温を華氏 $F$ で記録すると、平均値は <<m>>、分散は <<v>> で、ある日の z 得点は <<z>> であった（架空のデータ）。$F = 1.8C + 32$ の関係で摂氏 $C$ に直すと、平均値は（ア）、分散は（イ）、その日の z 得点は（ウ）になる。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    A city's daily highs over 30 days, in Fahrenheit $F$, have mean <<m>> and variance <<v>>, and one day's z-score is <<z>> (fictitious data). In Celsius $C$, where $F = 1.8C + 32$, the mean is (a), the variance is (b) and that day's z-score is (c).
    Which combination fills the blanks?
answer:
  blanks:
    - number: mc
      digits: 1
      range: [-10, 50]
      mistakes:
        term-dropped:
          value: m / 1.8
          why:
            ja: 32 を引かないと $<<m>> / 1.8 = <<this>>$ になる。平均値には、定数の足し引きも効く。
            en: Without subtracting 32, $<<m>> / 1.8 = <<this>>$. A shift does move the mean.
        factor-dropped:
          value: m - 32
          why:
            ja: $<<m>> - 32 = <<this>>$ で止めている。さらに 1.8 で割る。
            en: This stops at $<<m>> - 32 = <<this>>$. Go on to divide by 1.8.
        factor-dropped#2:
          value: m / 1.8 - 32
          why:
            ja: 先に割ると $<<m>> / 1.8 - 32 = <<this>>$ になり、32 が 1.8 で割られていない。32 を引いてから割る。
            en: Dividing first gives $<<m>> / 1.8 - 32 = <<this>>$, which leaves the 32 undivided. Subtract 32, then divide.
    - number: vc
      digits: 1
      range: [0, inf]
      mistakes:
        scale-not-squared:
          value: v / 1.8
          why:
            ja: 1.8 で割ると $<<v>> / 1.8 = <<this>>$ になる。分散は偏差の2乗から作るので、$1.8^2$ で割る。
            en: Dividing by 1.8 gives $<<v>> / 1.8 = <<this>>$. A variance is made of squares, so divide by $1.8^2$.
        rescaling-ignored:
          value: v
          why:
            ja: <<this>> は華氏での分散である。32 を引いても分散は変わらないが、1.8 で割ると変わる。
            en: <<this>> is the variance in Fahrenheit. Subtracting 32 leaves it alone, but dividing by 1.8 does not.
        sd-for-variance:
          value: sqrt(v) / 1.8
          why:
            ja: $\sqrt{<<v>>} / 1.8 = <<this>>$ は摂氏での標準偏差である。分散は、その2乗である。
            en: $\sqrt{<<v>>} / 1.8 = <<this>>$ is the SD in Celsius. The variance is its square.
        multiplied-for-divided:
          value: v * 1.8^2
          why:
            ja: $<<v>> \times 1.8^2 = <<this>>$ は、摂氏から華氏に直す向きの計算である。逆向きなので割る。
            en: $<<v>> \times 1.8^2 = <<this>>$ goes from Celsius to Fahrenheit. Going back, divide.
    - number: z
      digits: 2
      range: [0, 5.3]
      mistakes:
        invariance-overlooked:
          value: z / 1.8
          why:
            ja: 偏差だけを 1.8 で割ると $<<z>> / 1.8 = <<this>>$ になる。分母の標準偏差も 1.8 で割られるので、z 得点は変わらない。
            en: Dividing the deviation alone gives $<<z>> / 1.8 = <<this>>$. The SD is divided by 1.8 too, so the z-score stays.
        invariance-overlooked#2:
          value: z * 1.8
          why:
            ja: 標準偏差だけを 1.8 で割ると $<<z>> \times 1.8 = <<this>>$ になる。分子の偏差も 1.8 で割られるので、z 得点は変わらない。
            en: Dividing the SD alone gives $<<z>> \times 1.8 = <<this>>$. The deviation is divided by 1.8 too, so the z-score stays.
solution:
  - ja: 式を $C = (F - 32) / 1.8$ と書き直す。「32 を引く」と「1.8 で割る」が、平均値、分散、z 得点のそれぞれにどう効くかを考える。
    en: Rewrite the formula as $C = (F - 32) / 1.8$, and ask what subtracting 32 and dividing by 1.8 do to each summary.
  - ask: {ja: 摂氏の平均値はいくらか。, en: 'What is the mean in Celsius?'}
    ja: 平均値は、個々の値と同じ式で変換される。
    en: The mean follows the same formula as each value.
    work: $$(<<m>> - 32) / 1.8 = <<answer[0]>>$$
  - ask: {ja: 摂氏の分散はいくらか。, en: 'What is the variance in Celsius?'}
    ja: 偏差（値 − 平均値）では 32 が打ち消され、1.8 で割ることだけが残る。分散は偏差の2乗から作るので、$1.8^2$ で割る。
    en: In a deviation from the mean the 32 cancels, leaving the division by 1.8. The variance squares the deviations, so divide by $1.8^2$.
    work: $$<<v>> / 1.8^2 = <<answer[1]>>$$
  - ja: z 得点は偏差 ÷ 標準偏差で、分子も分母も 1.8 で割られるので <<z>> のままである。その日がどれほど暑いほうだったかは、単位によらない。
    en: A z-score is the deviation over the SD. Both are divided by 1.8, so it stays <<z>>. How unusual the day was does not depend on the unit.
