title: {ja: 等間隔のカードの分散, en: The variance of evenly spaced cards}
topic: distributions.uniform
level: 1
terms: [一様分布, 離散一様分布]
given:
  lo: integer(1, 12)
  gap: integer(2, 5)
  n: integer(6, 15)
steps:
  hi: lo + gap * (n - 1)
  base: (n^2 - 1) / 12
  v: gap^2 * base
text:
  ja: <<lo>>、<<lo + gap>>、<<lo + 2 * gap>>、…、<<hi>> と <<gap>> 刻みの数が 1 つずつ書かれた <<n>> 枚のカードから、無作為に 1 枚引く。書かれた数 $X$ の分散はいくらか。最も適切なものを一つ選べ。
  en: There are <<n>> cards numbered <<lo>>, <<lo + gap>>, <<lo + 2 * gap>>, …, <<hi>> in steps of <<gap>>. One is drawn at random. What is the variance of its number $X$?
answer:
  number: v
  digits: 1
  range: [0, inf]
mistakes:
  scale-not-squared:
    value: gap * base
    why:
      ja: 刻みの幅をそのまま掛けると $<<gap>> \times <<base>> = <<this>>$ になる。分散には2乗を掛ける。
      en: Multiplying by the step gives $<<gap>> \times <<base>> = <<this>>$. A variance takes its square.
  discrete-for-continuous:
    value: (hi - lo)^2 / 12
    why:
      ja: $(<<hi>> - <<lo>>)^2 / 12 = <<this>>$ は連続一様分布の分散である。書かれた数はとびとびなので、離散の式を使う。
      en: $(<<hi>> - <<lo>>)^2 / 12 = <<this>>$ is the variance of a continuous uniform. The cards need the discrete formula.
  rescaling-ignored:
    value: base
    why:
      ja: $(<<n>>^2 - 1) / 12 = <<this>>$ は 1 刻みの場合の分散である。$<<gap>>^2$ を掛ける。
      en: $(<<n>>^2 - 1) / 12 = <<this>>$ is the variance for steps of 1. Multiply by $<<gap>>^2$.
  n-minus-1-for-n:
    value: v * n / (n - 1)
    why:
      ja: 偏差平方和を枚数より 1 小さい数で割ると $<<v * n>> / <<n - 1>> = <<this>>$ になる。確率変数の分散では、各値に確率 $1/<<n>>$ を掛ける。
      en: Dividing the sum of squares by one fewer than the cards gives $<<v * n>> / <<n - 1>> = <<this>>$. Each value has probability $1/<<n>>$.
  not-centred:
    value: v + ((lo + hi) / 2)^2
    why:
      ja: <<this>> は2乗の平均 $E[X^2]$ である。平均 <<(lo + hi) / 2>> の2乗を引く。
      en: <<this>> is the mean square, $E[X^2]$. Subtract the square of the mean, <<(lo + hi) / 2>>.
  shift-changes-spread:
    value: v + lo
    why:
      ja: 最初の数を足すと $<<v:.2f>> + <<lo>> = <<this>>$ になる。定数を足しても分散は変わらない。
      en: Adding the first number gives $<<v:.2f>> + <<lo>> = <<this>>$. A shift leaves the variance unchanged.
  wrong-constant:
    value: 2 * v
    why:
      ja: 12 ではなく 6 で割ると $<<gap>>^2 \times <<n^2 - 1>> / 6 = <<this>>$ になる。
      en: Dividing by 6, not 12, gives $<<gap>>^2 \times <<n^2 - 1>> / 6 = <<this>>$.
  sd-for-variance:
    value: sqrt(v)
    why:
      ja: $\sqrt{<<v:.2f>>} = <<this>>$ は標準偏差である。分散では平方根をとらない。
      en: $\sqrt{<<v:.2f>>} = <<this>>$ is the SD. For the variance take no root.
  division-forgotten:
    value: v * n
    why:
      ja: <<this>> は偏差平方和である。枚数 <<n>> で割る。
      en: <<this>> is the sum of squared deviations. Divide by the <<n>> cards.
solution:
  - ja: 1 から $n$ までの整数が等確率で出る離散一様分布の分散は $(n^2 - 1)/12$ である。書かれた数を「何番目のカードか」の一次式で表し、この式を使う。
    en: The discrete uniform on 1 to $n$ has variance $(n^2 - 1)/12$. Write the number as a linear function of the card's position and use this.
  - ask: {ja: カードの順番の分散はいくらか。, en: 'What is the variance of the position?'}
    ja: 小さい方から $K$ 番目のカードを引くとすると、$K$ は 1 から <<n>> までの離散一様分布に従う。
    en: Let the card be the $K$-th smallest. $K$ is discrete uniform on 1 to <<n>>.
    work: $$V[K] = \frac{<<n>>^2 - 1}{12} = <<base>>$$
  - ja: $X = <<lo>> + <<gap>>(K - 1)$ である。定数を足しても分散は変わらず、<<gap>> 倍すると分散は $<<gap>>^2$ 倍になる。
    en: Now $X = <<lo>> + <<gap>>(K - 1)$. Adding a constant changes nothing, and the multiplier is squared.
    work: $$V[X] = <<gap>>^2 \times \frac{<<n^2 - 1>>}{12} = <<answer>>$$
