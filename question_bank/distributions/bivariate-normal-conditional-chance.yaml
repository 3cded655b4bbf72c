title: {ja: 2変量正規分布の条件付き確率, en: A conditional chance in a bivariate normal}
topic: distributions.bivariate-normal
level: 3
terms: [2変量正規分布, 条件付き分布]
given:
  mx: integer(50, 62)
  my: integer(50, 62)
  sx: choice([8, 10, 12])
  sy: choice([8, 10, 12])
  r: choice([0.5, 0.6, 0.7, 0.8])
  x: mx + sx * choice([-1.5, -1, 1, 1.5, 2])
  c: integer(45, 80, 5)
steps:
  zx: (x - mx) / sx
  m: my + r * sy * zx
  s: sy * sqrt(1 - r^2)
  z: (c - m) / s
  prob: table_sf(normal(), z)
  tail: table_sf(normal(), abs(z))
require:
  - abs(z) > 0.35 and abs(z) < 1.5
  - abs(abs(z) - abs(round(z, 2))) < 0.0045
text:
  ja: 中間試験の得点 $X$ と期末試験の得点 $Y$ は2変量正規分布に従い、$X$ は平均 <<mx>>、標準偏差 <<sx>>、$Y$ は平均 <<my>>、標準偏差 <<sy>>、相関係数は <<r>> である（架空の設定）。$X = <<x>>$ のとき、$Y \ge <<c>>$ となる条件付き確率はいくらか。得点は連続な値として扱う。最も適切なものを一つ選べ。
  en: Fictitious midterm scores $X$ and final scores $Y$ are bivariate normal with correlation <<r>>. $X$ has mean <<mx>> and SD <<sx>>, and $Y$ has mean <<my>> and SD <<sy>>. Given $X = <<x>>$, what is the probability that $Y \ge <<c>>$? Treat scores as continuous.
answer:
  number: prob
  digits: 2
  range: [0, 1]
mistakes:
  wrong-tail:
    value: 1 - prob
    why:
      ja: $1 - <<prob>> = <<this>>$ は <<c>> 点を下回る確率である。求めるのは上側である。
      en: $1 - <<prob>> = <<this>>$ is the chance of scoring below <<c>>. The upper side is asked for.
  conditioning-ignored:
    value: table_sf(normal(), (c - my) / sy)
    when: abs((c - my) / sy) < 2.5
    why:
      ja: $X$ の情報を使わず、$Y$ 全体の平均と標準偏差で標準化している。どちらも条件付きの値に直す。
      en: This ignores $X$ and uses the overall mean and SD of $Y$. Use the conditional ones.
      work: $$P(Z > (<<c>> - <<my>>) / <<sy>>) = <<this>>$$
  dependence-overlooked:
    value: table_sf(normal(), (c - m) / sy)
    why:
      ja: 標準偏差を <<sy>> のままにしている。条件付きでは <<s>> に縮む。
      en: This keeps the SD at <<sy>>. Conditioning shrinks it to <<s>>.
      work: $$P(Z > <<c - m>> / <<sy>>) = <<this>>$$
  regression-to-mean-ignored:
    value: table_sf(normal(), (c - my - sy * zx) / s)
    when: abs((c - my - sy * zx) / s) < 2.5
    why:
      ja: 相関係数を掛けず、条件付き平均を <<my + sy * zx>> としている。正しくは <<m>> である。
      en: Leaving out the correlation makes the conditional mean <<my + sy * zx>>, not <<m>>.
      work: $$P(Z > (<<c>> - <<my + sy * zx>>) / <<s>>) = <<this>>$$
  sqrt-forgotten:
    value: table_sf(normal(), (c - m) / (sy * (1 - r^2)))
    why:
      ja: 標準偏差に $1 - \rho^2$ をそのまま掛けている。掛けるのはその平方根である。
      en: This multiplies the SD by $1 - \rho^2$. Multiply by its square root instead.
      work: $$P(Z > <<c - m>> / (<<sy>> \times <<1 - r^2>>)) = <<this>>$$
  wrong-centre:
    value: table_sf(normal(), (c - my) / s)
    when: abs((c - my) / s) < 2.5
    why:
      ja: 平均を <<my>> のままにしている。条件付き平均 <<m>> を引く。
      en: This keeps the mean at <<my>>. Subtract the conditional mean, <<m>>.
      work: $$P(Z > (<<c>> - <<my>>) / <<s>>) = <<this>>$$
  variance-for-sd:
    value: table_sf(normal(), (c - m) / s^2)
    why:
      ja: 条件付き分散で割っている。標準化では、その平方根で割る。
      en: This divides by the conditional variance. Divide by its square root instead.
      work: $$P(Z > <<c - m>> / <<s^2>>) = <<this>>$$
  wrong-region:
    value: abs(0.5 - prob)
    why:
      ja: $0.5 - <<tail>> = <<this>>$ は、条件付き平均と <<c>> の間の面積である。求めるのは <<c>> より右の全体である。
      en: $0.5 - <<tail>> = <<this>>$ is the area between the conditional mean and <<c>>. All the area right of <<c>> is wanted.
  two-tails-for-one:
    value: 2 * tail if z > 0 else 1 - 2 * tail
    why:
      ja: 裾の確率 <<tail>> を両側の分として 2 倍して使うと <<this>> になる。境界は 1 つなので、裾も片側だけである。
      en: Using the tail of <<tail>> twice, once for each side, gives <<this>>. There is one boundary, so one tail.
  factor-of-two:
    value: tail / 2 if z > 0 else 1 - tail / 2
    why:
      ja: 表の <<tail>> を半分にして使うと <<this>> になる。表の値はすでに片側の確率である。
      en: Halving the table's <<tail>> leads to <<this>>. The table already gives one tail.
solution:
  - ja: 2変量正規分布では、$X$ の値を固定したときの $Y$ も正規分布に従う。その平均と標準偏差を求めてから、標準化して表を引く。
    en: In a bivariate normal, $Y$ for a fixed value of $X$ is again normal. Find its mean and SD, then standardise and use the table.
  - ask: {ja: $Y$ の条件付き平均はいくらか。, en: 'What is the conditional mean of $Y$?'}
    ja: $Y$ の条件付き平均は、$X$ の z 得点に、相関係数 $\rho$ と $Y$ の標準偏差を掛けた分だけ、$Y$ の平均からずれる。
    en: The conditional mean moves from the mean of $Y$ by the z-score of $X$, times the correlation $\rho$, times the SD of $Y$.
    work: $$<<my>> + <<r>> \times <<sy>> \times \frac{<<x>> - <<mx>>}{<<sx>>} = <<m>>$$
  - ask: {ja: $Y$ の条件付き標準偏差はいくらか。, en: 'What is the conditional SD of $Y$?'}
    ja: $X$ がわかった分だけばらつきが減り、標準偏差は $\sqrt{1 - \rho^2}$ 倍になる。
    en: Knowing $X$ removes some spread, multiplying the SD by $\sqrt{1 - \rho^2}$.
    work: $$<<sy>> \times \sqrt{1 - <<r>>^2} = <<s>>$$
  - ask: {ja: 境界の得点を標準化するといくらか。, en: 'What is the boundary, standardised?'}
    ja: 条件付き平均を引いて条件付き標準偏差で割り、標準正規分布に従う $Z$ の目盛りに直す。求めるのは図の斜線部の面積である。
    en: Subtract the conditional mean and divide by the conditional SD, to reach the scale of the standard normal $Z$. The shaded area is wanted.
    work: |
      $$\frac{<<c>> - <<m>>}{<<s>>} = <<z:.2f>>$$
      <<shaded_density(normal(m, s^2), [c], "right", x_label="y")>>
  - ja: <<read_area(z)>><<"境界は平均より下なので、対称性によりこれは左の裾の面積に等しく、1 から引く。" if z < 0 else "">>中間試験が <<x>> 点の人が期末試験で <<c>> 点以上をとる確率は、約 <<answer>> である。
    en: <<read_area(z)>> <<"The boundary is below the mean, so by symmetry this is the left tail; take it from 1. " if z < 0 else "">>Someone with <<x>> in the midterm scores <<c>> or more in the final with probability about <<answer>>.
