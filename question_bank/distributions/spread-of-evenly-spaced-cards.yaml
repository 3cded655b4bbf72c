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
  scale-not-squared: gap * base
  discrete-for-continuous:
    value: (hi - lo)^2 / 12
    why:
      ja: 連続一様分布の式 $(b - a)^2/12$ を使っている。
      en: This uses $(b - a)^2/12$, the formula for a continuous uniform.
  rescaling-ignored:
    value: base
    why:
      ja: これは 1 刻みの場合の分散である。
      en: That is the variance for steps of 1.
  n-minus-1-for-n:
    value: v * n / (n - 1)
    why:
      ja: 偏差平方和を $n - 1$ で割っている。確率変数の分散では、各値に確率 $1/n$ を掛ける。
      en: This divides the sum of squares by $n - 1$. Each value has probability $1/n$.
  not-centred:
    value: v + ((lo + hi) / 2)^2
    why:
      ja: これは $E[X^2]$ で、平均の2乗を引いていない。
      en: That is $E[X^2]$, with the squared mean not subtracted.
  shift-changes-spread:
    value: v + lo
    why:
      ja: 最初の数 <<lo>> を分散に足している。平行移動で分散は変わらない。
      en: This adds the first number, <<lo>>. A shift leaves the variance unchanged.
  wrong-constant:
    value: 2 * v
    why:
      ja: $n^2 - 1$ を 12 ではなく 6 で割っている。
      en: This divides $n^2 - 1$ by 6, not 12.
solution:
  ja: |
    $K$ が 1 から <<n>> までの離散一様分布に従うとすると、$X = <<lo>> + <<gap>>(K - 1)$ と書ける。
    $$V[K] = \frac{n^2 - 1}{12} = \frac{<<n>>^2 - 1}{12} = <<base>>$$
    定数を足しても分散は変わらず、倍率は2乗で効く。
    $$V[X] = <<gap>>^2 \times \frac{<<n^2 - 1>>}{12} = <<answer>>$$
  en: |
    Write $X = <<lo>> + <<gap>>(K - 1)$, with $K$ discrete uniform on 1 to <<n>>.
    $$V[K] = \frac{n^2 - 1}{12} = \frac{<<n>>^2 - 1}{12} = <<base>>$$
    Adding a constant changes nothing, and the multiplier is squared.
    $$V[X] = <<gap>>^2 \times \frac{<<n^2 - 1>>}{12} = <<answer>>$$
