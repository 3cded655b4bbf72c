title: {ja: z 得点を求める式, en: The formula for a z-score}
topic: descriptive.standardization
level: 1
terms: [標準化, z得点]
stories:
  - {what: {ja: ある試験の得点, en: Marks in a test}}
  - {what: {ja: ある農園の卵の重さ（g）, en: Weights (g) of a farm's eggs}}
  - {what: {ja: ある会社の社員の通勤時間（分）, en: Commuting times (minutes) at a firm}}
given:
  m: integer(55, 66)
  s: choice([4, 5, 6, 8])
  x: m + choice([-1, 1]) * integer(3, 12)
steps:
  z: (x - m) / s
text:
  ja: <<what>>は、平均値が <<m>>、標準偏差が <<s>> である（架空のデータ）。値 <<x>> を標準化した値（z 得点）を求める式として、最も適切なものを一つ選べ。
  en: <<what>> have mean <<m>> and standard deviation <<s>> (fictitious data). Which is the standardised value (z-score) of <<x>>?
answer:
  formula: \frac{<<top>>}{<<bottom>>}
  equals: z
  pieces:
    top:
      right: <<x>> - <<m>>
      mistakes:
        sign-reversed:
          value: <<m>> - <<x>>
          why:
            ja: 平均値から値を引くと、符号が逆になる。平均値より大きい値が正になるように、値から平均値を引く。
            en: The mean less the value has the wrong sign. Take the mean from the value, so that values above the mean are positive.
        not-centred:
          value: <<x>>
          why:
            ja: 平均値を引かずに割ると、0 からの距離を測ることになる。先に <<m>> を引く。
            en: Without subtracting the mean, this measures the distance from 0. Take off <<m>> first.
    bottom:
      right: <<s>>
      mistakes:
        variance-for-sd:
          value: <<s>>^2
          why:
            ja: $<<s>>^2$ は分散である。値と同じ単位をもつ標準偏差 <<s>> で割る。
            en: $<<s>>^2$ is the variance. Divide by the SD, <<s>>, which has the value's own unit.
        extra-sqrt:
          value: \sqrt{<<s>>}
          why:
            ja: <<s>> はすでに標準偏差なので、平方根をとらずにそのまま割る。
            en: <<s>> is already the SD, so divide by it without taking a root.
        wrong-denominator:
          value: <<m>>
          why:
            ja: 平均値 <<m>> で割ると、平均値に対する差の割合になる。z 得点では標準偏差で割る。
            en: Dividing by the mean, <<m>>, gives the gap as a share of the mean. A z-score divides by the SD.
solution:
  - ja: z 得点は、値が平均値から標準偏差の何倍だけ離れているかを表す。平均値との差を求め、それを標準偏差を単位として測る。
    en: A z-score says how many SDs a value is from the mean. Find its gap from the mean and measure that in SDs.
  - ask: {ja: 値は平均値からどれだけ離れているか。, en: 'How far is the value from the mean?'}
    ja: 値から平均値を引いた差を偏差という。平均値より小さければ負になる。
    en: The value less the mean is its deviation, which is negative below the mean.
    work: $$<<x>> - <<m>> = <<x - m>>$$
  - ja: 偏差を標準偏差で割る。<<x>> は、平均値から標準偏差の <<abs(z)>> 倍だけ離れている。
    en: Divide the deviation by the SD. The value <<x>> lies <<abs(z)>> SDs from the mean.
    work: $$<<answer>> = <<z>>$$
