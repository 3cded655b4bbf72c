topic: distributions.normal
level: 1
terms: [正規分布, 標準正規分布]
given:
  m: choice([-1, 1]) * decimal(3.0, 6.0, 0.5)
  a: choice([-1, 1]) * decimal(1.8, 2.4, 0.1)
steps:
  s: abs(a)
  xs: '[x / 2 for x in range(-30, 31)]'
text:
  ja: $Z$ が標準正規分布に従うとき、$X = <<a>>Z + <<m>>$ の確率密度関数のグラフとして、最も適切なものを一つ選べ。
  en: $Z$ is standard normal. Which is the density of $X = <<a>>Z + <<m>>$?
answer:
  chart: density(xs, [pdf(d, x) for d in [normal(m, s^2)] for x in xs], x_range=[-15, 15], y_range=[0, 0.4])
mistakes:
  variance-for-sd:
    value: density(xs, [pdf(d, x) for d in [normal(m, s^4)] for x in xs], x_range=[-15, 15], y_range=[0, 0.4])
    why:
      ja: 分散 <<s^2>> を標準偏差とした曲線である。
      en: This curve takes the variance, <<s^2>>, as its SD.
  rescaling-ignored:
    value: density(xs, [pdf(d, x) for d in [normal(m, 1)] for x in xs], x_range=[-15, 15], y_range=[0, 0.4])
    why:
      ja: 標準偏差が 1 のままの曲線である。
      en: This curve still has an SD of 1.
  sign-reversed:
    value: density(xs, [pdf(d, x) for d in [normal(-m, s^2)] for x in xs], x_range=[-15, 15], y_range=[0, 0.4])
    why:
      ja: 中心が <<-m>> にある。平均は <<m>> である。
      en: This is centred at <<-m>>, but the mean is <<m>>.
  sign-reversed#2:
    value: density(xs, [pdf(d, x) for d in [normal(-m, s^4)] for x in xs], x_range=[-15, 15], y_range=[0, 0.4])
    why:
      ja: 中心の符号が逆で、さらに分散を標準偏差としている。
      en: The centre has the wrong sign, and the variance is taken as the SD.
  sign-reversed#3:
    value: density(xs, [pdf(d, x) for d in [normal(-m, 1)] for x in xs], x_range=[-15, 15], y_range=[0, 0.4])
    why:
      ja: 中心の符号が逆で、標準偏差も 1 のままである。
      en: The centre has the wrong sign, and the SD is still 1.
solution:
  ja: |
    $X$ は平均 <<m>>、標準偏差 <<s>>（係数の絶対値）の正規分布に従う。山の中心は <<m>> で、約 95% が平均 ± 2 標準偏差の <<m - 2 * s>> から <<m + 2 * s>> に入る。
    面積は 1 のままなので、山の高さは標準正規分布の約 0.4 を標準偏差で割った $0.4 / <<s>> = <<0.4 / s:.2f>>$ ほどになる。
  en: |
    $X$ is normal with mean <<m>> and SD <<s>>, the size of the multiplier. The peak is at <<m>>, and about 95% lies within two SDs, from <<m - 2 * s>> to <<m + 2 * s>>.
    The area stays 1, so the standard normal's height of about 0.4 is divided by the SD, $0.4 / <<s>> = <<0.4 / s:.2f>>$.
