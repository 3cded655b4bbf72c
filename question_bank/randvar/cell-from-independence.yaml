title: {ja: 独立性から同時分布の空欄を求める, en: A missing cell from independence}
topic: randvar.joint
level: 2
terms: [同時分布, 周辺分布, 独立と無相関]
words:
  data: |
    | | $Y = 1$ | $Y = 2$ | $Y = 3$ |
    | $X = 0$ | <<a:.2f>> | <<b:.2f>> | $r$ |
    | $X = 1$ | <<c:.2f>> | $s$ | $t$ |
draw:
  share: choice([0.2, 0.3, 0.4, 0.6, 0.7, 0.8])
  columns: '[k / 10 for k in partition(10, 3, 1)]'
given:
  a: share * columns[0]
  b: share * columns[1]
  c: (1 - share) * columns[0]
steps:
  q1: a + c
  p: a / q1
  q2: b / p
  q3: 1 - q1 - q2
text:
  ja: |
    確率変数 $X$、$Y$ は独立で、同時分布は次の表のとおりである。$r$、$s$、$t$ は定数である。
    <<data>>
    $t$ はいくらか。最も適切なものを一つ選べ。
  en: |
    $X$ and $Y$ are independent, with this joint distribution, where $r$, $s$ and $t$ are constants.
    <<data>>
    What is $t$?
answer: {number: (1 - p) * q3, digits: 2, range: [0, 1]}
mistakes:
  marginal-for-joint:
    value: q3
    why:
      ja: $1 - <<q1>> - <<q2>> = <<this>>$ は周辺確率 $P(Y = 3)$ である。さらに $P(X = 1)$ を掛ける。
      en: $1 - <<q1>> - <<q2>> = <<this>>$ is the marginal $P(Y = 3)$. Multiply it by $P(X = 1)$.
  wrong-cell:
    value: p * q3
    why:
      ja: $P(X = 0)P(Y = 3) = <<p>> \times <<q3>> = <<this>>$ は $r$ である。$t$ は $X = 1$ の行にある。
      en: $P(X = 0)P(Y = 3) = <<p>> \times <<q3>> = <<this>>$ is $r$. But $t$ is in the row $X = 1$.
  wrong-cell#2:
    value: (1 - p) * q2
    why:
      ja: $P(X = 1)P(Y = 2) = <<1 - p>> \times <<q2>> = <<this>>$ は $s$ である。$t$ は $Y = 3$ の列にある。
      en: $P(X = 1)P(Y = 2) = <<1 - p>> \times <<q2>> = <<this>>$ is $s$. But $t$ is in the column $Y = 3$.
  equally-likely-assumed:
    value: (1 - a - b - c) / 3
    why:
      ja: 残りの確率を 3 等分すると $(1 - <<a + b + c>>)/3 = <<this>>$ になる。等しいとは限らないので、周辺確率の積で求める。
      en: Splitting what is left in three gives $(1 - <<a + b + c>>)/3 = <<this>>$. The cells need not be equal; multiply the marginals.
  marginal-for-joint#2:
    value: (1 - p) * (1 - q1 - b)
    why:
      ja: 同時確率 <<b>> を $P(Y = 2)$ とすると $<<1 - p>> \times (1 - <<q1>> - <<b>>) = <<this>>$ になる。$P(Y = 2)$ は列の合計 <<q2>> である。
      en: Taking the cell <<b>> as $P(Y = 2)$ gives $<<1 - p>> \times (1 - <<q1>> - <<b>>) = <<this>>$. $P(Y = 2)$ is the column total, <<q2>>.
  marginal-for-joint#3:
    value: c * q3
    why:
      ja: 同時確率 <<c>> を $P(X = 1)$ とすると $<<c>> \times <<q3>> = <<this>>$ になる。$P(X = 1)$ は行の合計 <<1 - p>> である。
      en: Taking the cell <<c>> as $P(X = 1)$ gives $<<c>> \times <<q3>> = <<this>>$. $P(X = 1)$ is the row total, <<1 - p>>.
  marginal-for-joint#4:
    value: (1 - p) * p * q3
    why:
      ja: 同時確率 $r$ を $P(Y = 3)$ とすると $<<1 - p>> \times <<p * q3>> = <<this>>$ になる。$P(Y = 3)$ は列の合計 <<q3>> である。
      en: Taking the cell $r$ as $P(Y = 3)$ gives $<<1 - p>> \times <<p * q3>> = <<this>>$. $P(Y = 3)$ is the column total, <<q3>>.
  stopped-early:
    value: 1 - p - c
    why:
      ja: $P(X = 1)$ から <<c>> を引いた $<<1 - p>> - <<c>> = <<this>>$ は $s + t$ である。さらに $s$ を引く。
      en: $P(X = 1)$ less <<c>>, $<<1 - p>> - <<c>> = <<this>>$, is $s + t$. Subtract $s$ too.
solution:
  - ja: 独立なら、どのセルも「行の合計 × 列の合計」（周辺確率の積）に等しい。値がそろっている列から始めて、周辺確率を順に求める。
    en: Under independence every cell is its row total times its column total (the marginal probabilities). Start from the complete column and find these in turn.
  - ask: {ja: $P(X = 0)$ はいくらか。, en: 'What is $P(X = 0)$?'}
    ja: 1 列目の合計が $P(Y = 1)$ である。左上のセルは $P(X = 0)P(Y = 1)$ なので、これで割る。
    en: The first column adds up to $P(Y = 1)$. The top left cell is $P(X = 0)P(Y = 1)$, so divide it by that total.
    work: $$P(Y = 1) = <<a>> + <<c>> = <<q1>>, \quad P(X = 0) = \frac{<<a>>}{<<q1>>} = <<p>>$$
  - ask: {ja: $P(Y = 3)$ はいくらか。, en: 'What is $P(Y = 3)$?'}
    ja: 同じように 2 列目の上のセルから $P(Y = 2)$ を求め、確率の合計 1 から引く。
    en: The top cell of the second column gives $P(Y = 2)$ in the same way. Then subtract from 1.
    work: $$P(Y = 2) = \frac{<<b>>}{<<p>>} = <<q2>>, \quad P(Y = 3) = 1 - <<q1>> - <<q2>> = <<q3>>$$
  - ja: $t$ は $X = 1$ かつ $Y = 3$ となる確率なので、2 つの周辺確率を掛ける。
    en: $t$ is the probability of both $X = 1$ and $Y = 3$, so multiply those marginals.
    work: $$t = (1 - <<p>>) \times <<q3>> = <<answer>>$$
