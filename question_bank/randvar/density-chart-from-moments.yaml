title: {ja: モーメントから分布の形を選ぶ, en: The shape of a density from its moments}
topic: randvar.moments
level: 2
terms: [歪度, 尖度, 中心モーメント]
stories:
  - shape: right
    feature:
      ja: 歪度が正なので、右に裾が長い分布である。
      en: The skewness is positive, so the long tail is on the right.
  - shape: left
    feature:
      ja: 歪度が負なので、左に裾が長い分布である。
      en: The skewness is negative, so the long tail is on the left.
  - shape: heavy
    feature:
      ja: 歪度が 0 で尖度が正なので、左右対称で、正規分布より中心が尖り裾が重いものを選ぶ。
      en: With skewness 0 and positive kurtosis, it is the symmetric one with a sharper peak and heavier tails than the normal.
  - shape: flat
    feature:
      ja: 歪度が 0 で尖度が負なので、左右対称で、裾のない平らなものを選ぶ。
      en: With skewness 0 and negative kurtosis, it is the flat, symmetric one with no tails.
  - shape: bell
    feature:
      ja: 歪度も尖度も 0 なので、釣鐘型の正規分布を選ぶ。
      en: Skewness and kurtosis are both 0, so it is the bell-shaped normal.
draw:
  which: index(["right", "left", "heavy", "flat", "bell"], shape)
  spread: integer(2, 6)
given:
  m: integer(20, 80, 5)
  v: spread^2
  third: round([sqrt(2), -sqrt(2), 0, 0, 0][which] * spread^3)
  fourth: '[6, 6, 6, 1.8, 3][which] * spread^4'
steps:
  kind: index(["right", "left", "heavy", "flat", "bell"], shape)
  s: sqrt(v)
  zs: '[i / 5 for i in range(-20, 21)]'
  xs: '[m + s * z for z in zs]'
  # Gamma (shape 2), its mirror image, Laplace, uniform and normal, all with the same mean and variance.
  skewed: '[2 * max(z + 1.414, 0) * exp(-1.414 * z - 2) / s for z in zs]'
  grids: '[xs, xs, xs, [m + s * z for z in [-4, -1.732, -1.732, 1.732, 1.732, 4]], xs]'
  curves: '[skewed, reversed(skewed), [0.7071 * exp(-1.414 * abs(z)) / s for z in zs], [h * 0.2887 / s for h in [0, 0, 1, 1, 0, 0]], [0.3989 * exp(-z^2 / 2) / s for z in zs]]'
  scale: '[0, 0.72 / s]'
text:
  ja: 確率変数 $X$ の期待値は $\mu = <<m>>$、分散は <<v>> で、$E[(X - \mu)^3] <<"=" if third == 0 else "≈">> <<third>>$、$E[(X - \mu)^4] = <<fourth>>$ である。選択肢の分布は期待値と分散がすべて等しく、1 つは正規分布（尖度の基準となるベル型）である。$X$ の確率密度関数のグラフとして、最も適切なものを一つ選べ。
  en: $X$ has mean $\mu = <<m>>$ and variance <<v>>, with $E[(X - \mu)^3] <<"=" if third == 0 else "≈">> <<third>>$ and $E[(X - \mu)^4] = <<fourth>>$. All the options have this mean and variance, and one is normal, the standard bell shape. Which is the density of $X$?
answer:
  chart: density(grids[kind], curves[kind], y_range=scale)
mistakes:
  skew-reversed:
    value: density(xs, curves[1 - kind], y_range=scale)
    when: kind < 2
    why:
      ja: 歪度の符号は、山のある側ではなく、裾が長い側を表す。
      en: The sign of the skewness gives the side of the long tail, not of the peak.
  shape-measures-confused:
    value: density(xs, curves[0], y_range=scale)
    when: kind > 1
    why:
      ja: 右に裾が長いこの分布では、3 次の中心モーメントは正になる。
      en: This right-skewed density has a positive third central moment.
  shape-measures-confused#2:
    value: density(xs, curves[1], y_range=scale)
    when: kind > 1
    why:
      ja: 左に裾が長いこの分布では、3 次の中心モーメントは負になる。
      en: This left-skewed density has a negative third central moment.
  shape-measures-confused#3:
    value: density(xs, curves[2], y_range=scale)
    when: kind != 2
    why:
      ja: この分布は歪度が 0 で、4 次の中心モーメントは $3\sigma^4$ より大きい。
      en: This density has skewness 0 and a fourth central moment above $3\sigma^4$.
  shape-measures-confused#4:
    value: density(grids[3], curves[3], y_range=scale)
    when: kind != 3
    why:
      ja: この分布は歪度が 0 で、4 次の中心モーメントは $3\sigma^4$ より小さい。
      en: This density has skewness 0 and a fourth central moment below $3\sigma^4$.
  shape-measures-confused#5:
    value: density(xs, curves[4], y_range=scale)
    when: kind != 4
    why:
      ja: これは正規分布で、歪度は 0、4 次の中心モーメントはちょうど $3\sigma^4$ である。
      en: This is the normal, with skewness 0 and a fourth central moment of exactly $3\sigma^4$.
solution:
  - ja: 期待値と分散が同じ分布は、歪度（左右の非対称さ）と尖度（裾の重さ）で見分ける。どちらも、中心モーメントを標準偏差の累乗で割って求める。
    en: Distributions with the same mean and variance are told apart by skewness (lack of symmetry) and kurtosis (weight of the tails). Each is a central moment over a power of the SD.
  - ask: {ja: 歪度はいくらか。, en: 'What is the skewness?'}
    ja: 標準偏差は $\sigma = \sqrt{<<v>>} = <<s>>$ である。3 次の中心モーメントを $\sigma^3$ で割る。
    en: The SD is $\sigma = \sqrt{<<v>>} = <<s>>$. Divide the third central moment by $\sigma^3$.
    work: $$\frac{<<third>>}{<<s>>^3} = <<third / s^3:.2f>>$$
  - ask: {ja: 尖度はいくらか。, en: 'What is the kurtosis?'}
    ja: 4 次の中心モーメントを $\sigma^4$ で割り、正規分布が 0 になるように 3 を引く。
    en: Divide the fourth central moment by $\sigma^4$, and subtract 3 so that a normal has 0.
    work: $$\frac{<<fourth>>}{<<s>>^4} - 3 = <<fourth / s^4 - 3:.2f>>$$
  - ja: <<feature>>
    en: <<feature>>
