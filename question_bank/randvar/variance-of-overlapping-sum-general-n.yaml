title: {ja: 重なりのある和の分散を n で表す, en: Variance of an overlapping sum for general n}
topic: randvar.linear-combination
level: 2
terms: [和の期待値・分散, 一次結合]
given:
  a: integer(2, 6)
  b: integer(1, 5)
  v: integer(2, 9)
steps:
  inner: (a + b)^2
  ends: a^2 + b^2
require:
  - a != b
text:
  ja: 確率変数 $X_1, \ldots, X_n$（$n \ge 3$）は互いに独立で、分散はどれも <<v>> である。$i = 1, \ldots, n - 1$ について $Y_i = <<a>>X_i + <<b:coef>>X_{i+1}$ とする。和 $T = Y_1 + \cdots + Y_{n-1}$ の分散を表す式として、最も適切なものを一つ選べ。
  en: $X_1, \ldots, X_n$ ($n \ge 3$) are independent, each with variance <<v>>. For $i = 1, \ldots, n - 1$, let $Y_i = <<a>>X_i + <<b:coef>>X_{i+1}$. Which is the variance of $T = Y_1 + \cdots + Y_{n-1}$?
answer:
  formula: <<v>>\left(<<weight>>(n - <<lost>>) + <<edge>>\right)
  pieces:
    weight:
      right: <<inner>>
      mistakes:
        covariance-dropped:
          value: <<ends>>
          why: {ja: 内側の係数を $<<a>>^2 + <<b>>^2 = <<ends>>$ としている。同じ変数の係数は、足してから2乗する。, en: 'This gives the inner terms $<<a>>^2 + <<b>>^2 = <<ends>>$. Add the coefficients of one variable first, then square.'}
        scale-not-squared:
          value: <<a + b>>
          why: {ja: 内側の係数 <<a + b>> を2乗していない。分散には係数の2乗を掛ける。, en: The inner coefficient <<a + b>> is unsquared. A variance takes its square.}
    lost:
      right: '2'
      mistakes:
        off-by-one:
          value: '1'
          why: {ja: $n - 1$ は $Y_i$ の個数である。2 回現れる変数は、両端を除く $n - 2$ 個である。, en: '$n - 1$ counts the $Y_i$. The variables that appear twice are the $n - 2$ between the ends.'}
    edge:
      right: <<ends>>
      mistakes:
        multiple-for-sum:
          value: <<inner>>
          why: {ja: 両端の係数を足してから2乗して <<inner>> としている。両端は別の変数なので、2乗してから足す。, en: 'The end coefficients were added and then squared, giving <<inner>>. They belong to different variables, so square first.'}
        scale-not-squared#2:
          value: <<a + b>>
          why: {ja: 両端の係数を2乗せずに足して <<a + b>> としている。それぞれ2乗する。, en: 'The end coefficients were added unsquared, giving <<a + b>>. Square each.'}
solution:
  - {ja: 隣り合う $Y_i$ は同じ変数を含むので、独立でない。$T$ を独立な $X_i$ ごとに整理してから、分散を足す。, en: 'Neighbouring $Y_i$ share a variable, so they are not independent. Regroup $T$ by the independent $X_i$, then add variances.'}
  - ask: {ja: $T$ の中で、各 $X_i$ の係数はいくらか。, en: 'What is the coefficient of each $X_i$ in $T$?'}
    ja: 両端の変数は 1 回だけ現れ、その間の $n - 2$ 個は係数 <<a>> と <<b>> で 2 回現れる。
    en: The end variables appear once. The $n - 2$ between them appear twice, with coefficients <<a>> and <<b>>.
    work: $$T = <<a>>X_1 + <<a + b>>(X_2 + \cdots + X_{n-1}) + <<b:coef>>X_n$$
  - ja: 係数の2乗は、内側が $<<a + b>>^2 = <<inner>>$、両端が合わせて $<<a>>^2 + <<b>>^2 = <<ends>>$ である。合計に分散 <<v>> を掛ける。
    en: The squared coefficients are $<<a + b>>^2 = <<inner>>$ for each inner variable and $<<a>>^2 + <<b>>^2 = <<ends>>$ for the two ends. Multiply their total by the variance, <<v>>.
    work: $$V[T] = <<answer>>$$
