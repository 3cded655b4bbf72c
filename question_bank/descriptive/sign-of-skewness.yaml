title: {ja: 偏差の3乗から歪度の符号, en: The sign of skewness from cubed deviations}
topic: descriptive.skew-kurtosis
level: 1
terms: [歪度]
draw:
  shape: choice([[-2, -1, -1, 0, 4], [-2, -2, 0, 1, 3], [-2, -2, -1, 0, 5], [-2, -2, -1, 1, 4], [-3, -1, -1, 0, 5], [-3, -2, -1, 0, 6]])
  way: choice([-1, 1])
given:
  m: integer(7, 25)
  xs: sorted([m + way * d for d in shape])
steps:
  ds: '[x - m for x in xs]'
  cubes: '[d^3 for d in ds]'
  total: sum(cubes)
text:
  ja: |
    次の 5 個の値の平均値は <<m>> である（架空のデータ）。
    <<xs>>
    歪度の符号は、偏差（値 − 平均値）の3乗の合計の符号と一致する。この合計は（ア）なので、歪度からみて分布は（イ）に裾が長い。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    These five fictitious values have mean <<m>>.
    <<xs>>
    Skewness has the sign of the sum of the cubed deviations (value − mean). That sum is (a), so by its skewness the distribution has a long (b) tail. Which combination fills the blanks?
answer:
  blanks:
    - number: total
      digits: 0
      range: [-700, 700]
      mistakes:
        sign-reversed:
          value: -total
          why:
            ja: 平均値から値を引くと $<<[-c for c in cubes]:sum>> = <<this>>$ になる。偏差は、値から平均値を引く。
            en: The mean less each value gives $<<[-c for c in cubes]:sum>> = <<this>>$. A deviation is the value less the mean.
        sign-ignored:
          value: sum(abs(c) for c in cubes)
          why:
            ja: 符号を落とすと $<<[abs(c) for c in cubes]:sum>> = <<this>>$ になる。負の数の3乗は負である。
            en: Dropping the signs gives $<<[abs(c) for c in cubes]:sum>> = <<this>>$. The cube of a negative number is negative.
        wrong-power:
          value: dot(ds, ds)
          why:
            ja: 2乗を足すと $<<[d^2 for d in ds]:sum>> = <<this>>$ になる。2乗では左右の区別が消えるので、3乗する。
            en: The squares add up to $<<[d^2 for d in ds]:sum>> = <<this>>$. Squares lose the direction, so use cubes.
        extra-division:
          value: total / 5
          when: total % 5 == 0
          why:
            ja: $<<total>> / 5 = <<this>>$ は3乗の平均である。問われているのは合計である。
            en: $<<total>> / 5 = <<this>>$ is the mean cube. The question asks for the sum.
        term-dropped#2:
          value: sum(c for c in cubes if c > 0)
          why:
            ja: 平均値より大きい値だけを足すと <<this>> になる。負の側の <<sum(c for c in cubes if c < 0)>> も足す。
            en: The values above the mean alone give <<this>>. Add the <<sum(c for c in cubes if c < 0)>> from those below.
        wrong-power#2:
          value: sum(d * abs(d) for d in ds)
          why:
            ja: 2乗に偏差の符号を付けて足すと $<<[d * abs(d) for d in ds]:sum>> = <<this>>$ になる。3乗では、同じ数を 3 つ掛け合わせる。
            en: Squares with the signs kept add up to $<<[d * abs(d) for d in ds]:sum>> = <<this>>$. A cube has three equal factors.
        wrong-centre:
          value: sum((x - xs[2])^3 for x in xs)
          why:
            ja: 中央値 <<xs[2]>> からの差を3乗すると $<<[(x - xs[2])^3 for x in xs]:sum>> = <<this>>$ になる。引くのは平均値 <<m>> である。
            en: Cubing the gaps from the median, <<xs[2]>>, gives $<<[(x - xs[2])^3 for x in xs]:sum>> = <<this>>$. Subtract the mean, <<m>>.
        term-dropped:
          value: sum(c for c in cubes if c < 0)
          why:
            ja: 平均値より小さい値だけを足すと <<this>> になる。正の側の <<sum(c for c in cubes if c > 0)>> も足す。
            en: The values below the mean alone give <<this>>. Add the <<sum(c for c in cubes if c > 0)>> from those above.
    - pick:
        - {ja: 右, en: right, when: total > 0}
        - {ja: 左, en: left, when: total < 0}
      mistake: skew-reversed
      why:
        ja: 合計が正なら右（大きい値の側）に、負なら左に裾が長い。正しい合計は <<total>> である。
        en: A positive sum means a long tail to the right, the side of large values, and a negative one to the left. The true sum is <<total>>.
solution:
  - ja: 歪度は、分布がどちら側に長く裾を引くかを表す。偏差を3乗すると、符号は残ったまま、平均値から遠い値ほど大きく効く。そのため、合計の符号は遠い値のある側で決まる。
    en: Skewness tells which side has the long tail. Cubing a deviation keeps its sign and magnifies distant values, so the side with the distant values sets the sign of the sum.
  - ask: {ja: 偏差とその3乗は、それぞれいくらか。, en: 'What are the deviations and their cubes?'}
    ja: 各値から平均値 <<m>> を引き、その差を3乗する。
    en: Take the mean, <<m>>, from each value and cube the result.
    work: |
      | [[値|Value]] | <<xs>> |
      | [[偏差|Deviation]] | <<ds>> |
      | [[3乗|Cube]] | <<cubes>> |
  - ja: 合計は <<answer[0]>> である。最も遠い値の3乗が反対側の分を上回っており、分布は<<answer[1]>>に裾が長い。
    en: The sum is <<answer[0]>>. The cube of the most distant value outweighs the other side, and the long tail is on the <<answer[1]>>.
    work: $$<<cubes:sum>> = <<total>>$$
