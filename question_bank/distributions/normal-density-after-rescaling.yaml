title: {ja: 一次変換した正規分布のグラフ, en: The density of a rescaled normal}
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
      ja: 分散 <<s^2>> を標準偏差とした曲線である。標準偏差は <<s>> である。
      en: This curve takes the variance, <<s^2>>, as its SD, which should be <<s>>.
  rescaling-ignored:
    value: density(xs, [pdf(d, x) for d in [normal(m, 1)] for x in xs], x_range=[-15, 15], y_range=[0, 0.4])
    why:
      ja: 標準偏差が 1 のままの曲線である。係数を掛けると <<s>> になる。
      en: This curve still has an SD of 1. The multiplier makes it <<s>>.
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
  - ja: 正規分布に従う変数の一次式は、再び正規分布に従う。山の位置を決める平均と、横の広がりを決める標準偏差を求めれば、グラフを見分けられる。
    en: A linear function of a normal variable is normal. Its mean fixes the place of the peak and its SD the width, and these identify the graph.
  - ask: {ja: $X$ の平均はいくらか。, en: 'What is the mean of $X$?'}
    ja: $Z$ の平均は 0 なので、足した定数がそのまま平均になる。
    en: $Z$ has mean 0, so the added constant is the mean.
    work: $$E[X] = <<a>> \times 0 + <<m>> = <<m>>$$
  - ask: {ja: $X$ の標準偏差はいくらか。, en: 'What is the SD of $X$?'}
    ja: $X$ の標準偏差は、$Z$ の標準偏差 1 に係数の絶対値を掛けて <<s>> である。約 95% が、平均から標準偏差の 2 倍以内の <<m - 2 * s>> から <<m + 2 * s>> に入る。
    en: The SD of $X$ is that of $Z$, 1, times the size of the multiplier, so <<s>>. About 95% lies within two SDs of the mean, from <<m - 2 * s>> to <<m + 2 * s>>.
  - ja: 面積は 1 のままなので、横に広がった分だけ山は低くなる。中心が <<m>> で、高さが $0.4 / <<s>> = <<0.4 / s:.2f>>$ ほどのグラフを選ぶ（0.4 は標準正規分布の山の高さ）。
    en: The area stays 1, so a wider curve is lower. Choose the graph centred at <<m>> with height about $0.4 / <<s>> = <<0.4 / s:.2f>>$, where 0.4 is the standard normal's height.
    work: <<shaded_density(normal(m, s^2), [m - 2 * s, m + 2 * s], "between", "95%")>>
