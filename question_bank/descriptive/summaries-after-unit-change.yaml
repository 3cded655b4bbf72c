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
      mistakes:
        term-dropped:
          value: m / 1.8
          why:
            ja: 32 を引いていない。平均値には平行移動も効く。
            en: The 32 was not subtracted. A shift does move the mean.
        factor-dropped:
          value: m - 32
          why:
            ja: 32 を引いたあと、1.8 で割っていない。
            en: After subtracting 32, this does not divide by 1.8.
        factor-dropped#2:
          value: m / 1.8 - 32
          why:
            ja: 1.8 で割ってから 32 を引いている。先に 32 を引き、その差を 1.8 で割る。
            en: This divides by 1.8 and then subtracts 32. Subtract first, and divide the difference.
    - number: vc
      digits: 1
      mistakes:
        scale-not-squared:
          value: v / 1.8
          why:
            ja: 分散は 1.8 ではなく、その2乗で割る。
            en: The variance is divided by 1.8 squared, not by 1.8.
        multiplied-for-divided:
          value: v * 1.8^2
          why:
            ja: 摂氏から華氏に直すときの倍率を掛けている。
            en: That is the factor for going from Celsius to Fahrenheit.
    - number: z
      digits: 2
      mistakes:
        invariance-overlooked:
          value: z / 1.8
          why:
            ja: 偏差も標準偏差も 1.8 で割られるので、z 得点は変わらない。
            en: The deviation and the SD are both divided by 1.8, so the z-score stays the same.
        invariance-overlooked#2:
          value: z * 1.8
          why:
            ja: 標準偏差だけでなく偏差も 1.8 で割られるので、z 得点は変わらない。
            en: The deviation is divided by 1.8 as well as the SD, so the z-score stays the same.
solution:
  ja: |
    $C = (F - 32) / 1.8$ である。平均値は同じ式で変換され、$(<<m>> - 32) / 1.8 = <<answer[0]>>$ となる。
    分散は平行移動では変わらず、倍率の2乗だけが効くので $<<v>> / 1.8^2 = <<answer[1]>>$ である。
    偏差と標準偏差が同じ倍率で変わるので、z 得点は <<z>> のままである。
  en: |
    Here $C = (F - 32) / 1.8$. The mean follows the same formula, $(<<m>> - 32) / 1.8 = <<answer[0]>>$.
    The variance ignores the shift and takes the square of the factor, $<<v>> / 1.8^2 = <<answer[1]>>$.
    The deviation and the SD change by the same factor, so the z-score stays <<z>>.
