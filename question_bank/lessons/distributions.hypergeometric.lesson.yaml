words:
  titles: ['[[戻さない|not replaced]]', '[[戻す|replaced]]']
values:
  d: hypergeometric(10, 4, 3)
  b: binomial(3, 0.4)
question:
  ja: 引いたくじを戻さないとき、当たりの本数の分布は二項分布とどう違うのだろうか。
  en: If tickets are not put back, how does the number of wins differ from a binomial count?
idea:
  - ja: 当たり 4 本を含む 10 本のくじから 3 本引く。毎回戻せば、当たりの本数は二項分布に従う。戻さない非復元抽出では、当たりが出ると次は当たりにくく、はずれが出ると次は当たりやすい。このときの本数の分布を超幾何分布という。
    en: Draw 3 of 10 tickets, of which 4 win. If each is put back, the number of wins is binomial. Without replacement, a win makes the next win less likely and a loss makes it more likely. The count then has the hypergeometric distribution.
  - <<side_by_side(spikes(range(4), [round(pmf(d, k), 2) for k in range(4)], values=true, y_range=[0, 0.6]), spikes(range(4), [round(pmf(b, k), 2) for k in range(4)], values=true, y_range=[0, 0.6]), titles=titles)>>
  - ja: 各回の結果には負の相関があり、互いを打ち消す向きに働くので、0 本や 3 本という極端な結果が減る。期待値は同じで、ばらつきだけが小さくなる。
    en: The draws are negatively correlated and pull against one another, so the extremes, 0 and 3, become rarer. The mean is the same, and only the spread shrinks.
slider:
  text:
    ja: 当たりを 4 割に保ち、くじの総数を増やしてみよう。3 本抜いても中身がほとんど変わらなくなり、二項分布（分散 <<b.variance>>）に近づく。
    en: Keep 40% winners and add more tickets. Taking 3 soon hardly changes what is left, and the count nears the binomial, whose variance is <<b.variance>>.
  name: total
  label: {ja: くじの総数 N, en: Tickets N}
  values: '[5, 10, 15, 20, 50, 100]'
  start: 5
  steps:
    h: hypergeometric(total, total * 2 / 5, 3)
  show:
    - <<spikes(range(4), [round(pmf(h, k), 3) for k in range(4)], values=true, y_range=[0, 0.7])>>
    - $E[X] = <<h.mean>>, \quad V[X] = <<h.variance:.3f>>$
formula:
  - ja: 当たり $m$ 本、はずれ $h$ 本の計 $N$ 本から $n$ 本引く。選び方は全部で ${}_{m + h}C_n$ 通りあり、どれも同じ確率である。当たりの本数 $X$ が $k$ になるのは、当たりから $k$ 本、はずれから残りの $n - k$ 本を選ぶときである。
    en: Draw $n$ from $N$ tickets, of which $m$ win and $h$ lose. There are ${}_{m + h}C_n$ equally likely selections. For $X = k$ wins, choose $k$ of the winners and the other $n - k$ from the losers.
    work: $$P(X = k) = \frac{{}_mC_k \times {}_hC_{n - k}}{{}_{m + h}C_n}$$
  - ja: 前の結果を見なければ、何本目のくじも当たる確率は $p = m/N$ である。だから期待値は二項分布と同じになる。分散には 1 以下の係数が掛かる。全部引けば（$n = N$）本数は確定するので、この係数は 0 になる。
    en: If you do not look at earlier draws, every draw wins with probability $p = m/N$, so the mean is the binomial's. The variance gains a factor of at most 1. Drawing every ticket ($n = N$) leaves nothing to chance, and the factor is then 0.
    work: |
      $$E[X] = np$$
      $$V[X] = np(1 - p) \times \frac{N - n}{N - 1}$$
example:
  - ja: 上のくじで、当たりが 2 本以上になる確率を求める。選び方は全部で ${}_{10}C_3 = <<comb(10, 3)>>$ 通りである。余事象の 0 本と 1 本を数える。
    en: |
      Find the chance of 2 or more wins above. There are ${}_{10}C_3 = <<comb(10, 3)>>$ selections. Count the complement: no win, or one.
    work: |
      $${}_4C_0 \times {}_6C_3 = <<comb(6, 3)>>, \quad {}_4C_1 \times {}_6C_2 = <<4 * comb(6, 2)>>$$
      $$P(X \ge 2) = 1 - \frac{<<comb(6, 3)>> + <<4 * comb(6, 2)>>}{<<comb(10, 3)>>} = <<sf(d, 1):frac>>$$
  - ja: 期待値は $3 \times 0.4 = <<d.mean>>$ 本である。分散は、戻す場合の <<b.variance>> より小さい。
    en: The mean is $3 \times 0.4 = <<d.mean>>$. The variance is below the <<b.variance>> of drawing with replacement.
    work: $$3 \times 0.4 \times 0.6 \times \frac{10 - 3}{10 - 1} = <<d.variance>>$$
trap:
  ja: 「同時に取り出す」も非復元抽出であり、二項分布ではない。分子では、はずれの選び方を掛け忘れやすい。
  en: Taking items together is drawing without replacement, so it is not binomial. In the numerator, remember the ways to choose the losers.
summary:
  ja: |
    - 戻さずに引いた当たりの数は超幾何分布に従い、確率は組合せの数の比である。
    - 期待値は二項分布と同じで、分散は $(N - n)/(N - 1)$ 倍になる。
    - $N$ が $n$ よりずっと大きければ、二項分布で近似できる。
  en: |
    - Wins drawn without replacement are hypergeometric; a probability is a ratio of counts of selections.
    - The mean is the binomial's, and the variance is $(N - n)/(N - 1)$ times as large.
    - When $N$ is far larger than $n$, the binomial is a good approximation.
terms:
  - ja: 超幾何分布
    en: hypergeometric distribution
    reading: ちょうきかぶんぷ
    means:
      ja: 当たりとはずれの集まりから戻さずに引いたときの、当たりの個数の分布。
      en: The number of marked items among those drawn without replacement.
