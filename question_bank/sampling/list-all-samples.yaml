topic: sampling.sample-mean
level: 2
terms: [全標本の列挙, 標本平均の期待値・分散, 母平均, 母分散]
draw:
  first: sample(range(1, 16), 4)
given:
  xs: sorted(concat(first, [5 * integer(0, 2) + 5 - (sum(first) - 5 * floor(sum(first) / 5))]))
  c: mean(xs) + choice([-1, 0, 1])
steps:
  pairs: '[[0, 1], [0, 2], [0, 3], [0, 4], [1, 2], [1, 3], [1, 4], [2, 3], [2, 4], [3, 4]]'
  means: '[(xs[i] + xs[j]) / 2 for i, j in pairs]'
  hits: sum(m >= c for m in means)
  singles: sum(x >= c for x in xs)
  mu: mean(xs)
  v: var_n(xs)
require:
  - len(unique(xs)) == 5 and 3 <= hits <= 7
text:
  ja: |
    数 <<xs>> が 1 つずつ書かれた 5 枚のカードを母集団とする。ここから 2 枚を非復元で無作為抽出し、書かれた数の標本平均を $\bar{X}$ とする。
  en: |
    A population consists of five cards, numbered <<xs>>. Two are drawn at random without replacement, and $\bar{X}$ is the sample mean of their numbers.
parts:
  - level: 1
    text:
      ja: 確率 $P(\bar{X} \ge <<c>>)$ はいくらか。最も適切なものを一つ選べ。
      en: What is $P(\bar{X} \ge <<c>>)$?
    answer:
      number: hits / 10
      digits: 2
      range: [0, 1]
    mistakes:
      replacement-confused:
        value: (2 * hits + singles) / 25
        why:
          ja: 同じカードを 2 回引く場合も含む 25 通りで数えている。
          en: This counts 25 samples, including those that draw one card twice.
      boundary-miscounted:
        value: sum(m > c for m in means) / 10
        why:
          ja: 標本平均がちょうど <<c>> となる標本を数えていない。
          en: Samples whose mean is exactly <<c>> were left out.
      wrong-quantity:
        value: singles / 5
        why:
          ja: これは 1 枚のカードの数が <<c>> 以上となる確率である。
          en: That is the probability that one card is <<c>> or more.
      complement-forgotten:
        value: 1 - hits / 10
        why:
          ja: これは標本平均が <<c>> 未満となる確率である。
          en: That is the probability of a mean below <<c>>.
      order-confused:
        value: hits / 20
        why:
          ja: 分子は順序を区別せず、分母は区別して 20 通りと数えている。
          en: The numerator ignores order, but the denominator counts 20 ordered samples.
      sum-for-mean:
        value: sum(2 * m >= c for m in means) / 10
        why:
          ja: 2 枚の平均ではなく合計を <<c>> と比べている。
          en: The total of the two cards, not their mean, was compared with <<c>>.
      wrong-denominator:
        value: 2 * hits / 25
        why:
          ja: 分母を $5 \times 5$ 通りとしている。非復元では順序を区別して $5 \times 4$ 通りである。
          en: Without replacement there are $5 \times 4$ ordered samples, not $5 \times 5$.
      case-missed:
        value: 1 - comb(5 - singles, 2) / 10
        why:
          ja: これは少なくとも 1 枚が <<c>> 以上となる確率である。平均は 2 枚の両方で決まる。
          en: That is the probability that at least one card is <<c>> or more. The mean depends on both.
      extra-term:
        value: (hits + singles) / 15
        why:
          ja: 同じカードの組 5 通りを加えた 15 通りで数えている。
          en: This counts 15 samples, adding the five pairs of a card with itself.
    solution:
      ja: |
        標本は ${}_5C_2 = 10$ 通りで、どれも同じ確率で選ばれる。それぞれの標本平均を小さい順に並べると <<sorted(means)>> である。
        <<c>> 以上は <<hits>> 通りだから、確率は $<<hits>>/10 = <<answer>>$ である。
      en: |
        There are ${}_5C_2 = 10$ equally likely samples. In order, their means are <<sorted(means)>>.
        Of these, <<hits>> are <<c>> or more, so the probability is $<<hits>>/10 = <<answer>>$.
  - text:
      ja: 標本平均の分散 $V[\bar{X}]$ はいくらか。最も適切なものを一つ選べ。
      en: What is the variance $V[\bar{X}]$ of the sample mean?
    answer:
      number: var_n(means)
      digits: 2
      range: [0, inf]
    mistakes:
      fpc-ignored:
        value: v / 2
        why:
          ja: $\sigma^2/n$ は復元抽出の場合である。非復元では $(N - n)/(N - 1)$ を掛ける。
          en: $\sigma^2/n$ holds with replacement. Without it, multiply by $(N - n)/(N - 1)$.
      sd-for-se:
        value: v
        why:
          ja: これは母分散である。2 枚の平均のばらつきはこれより小さい。
          en: That is the population variance. The mean of two cards varies less.
      n-minus-1-for-n:
        value: var(means)
        why:
          ja: 10 通りの標本平均は分布の全体なので、偏差平方和は 9 ではなく 10 で割る。
          en: The ten means are the whole distribution, so divide their sum of squares by 10, not 9.
      sd-for-variance:
        value: sd_n(means)
        why:
          ja: これは標本平均の標準偏差である。
          en: That is the standard deviation of the sample mean.
      n-for-n-minus-1:
        value: v / 2 * 3 / 5
        why:
          ja: 母分散（5 で割った値）に掛ける修正の分母を、$N - 1$ ではなく $N$ としている。
          en: With the population variance (divisor 5), the correction has $N - 1$ below, not $N$.
      extra-square:
        value: v / 4 * 3 / 4
        why:
          ja: 母分散を $n$ ではなく $n^2$ で割っている。
          en: The population variance was divided by $n^2$, not by $n$.
    solution:
      ja: |
        10 通りの標本平均は <<sorted(means)>> で、確率はどれも $1/10$ である。その期待値は母平均 <<mu>> に等しい。偏差平方和は <<sum_squares(means)>> だから
        $$V[\bar{X}] = \frac{<<sum_squares(means)>>}{10} = <<answer>>$$
        母分散 $\sigma^2 = <<sum_squares(xs)>>/5 = <<v>>$ に有限母集団修正を使っても同じになる。
        $$\frac{\sigma^2}{n} \times \frac{N - n}{N - 1} = \frac{<<v>>}{2} \times \frac{3}{4} = <<answer>>$$
      en: |
        The ten sample means are <<sorted(means)>>, each with probability $1/10$. Their expectation is the population mean, <<mu>>. Their squared deviations total <<sum_squares(means)>>, so
        $$V[\bar{X}] = \frac{<<sum_squares(means)>>}{10} = <<answer>>$$
        The population variance $\sigma^2 = <<sum_squares(xs)>>/5 = <<v>>$ gives the same with the finite population correction.
        $$\frac{\sigma^2}{n} \times \frac{N - n}{N - 1} = \frac{<<v>>}{2} \times \frac{3}{4} = <<answer>>$$
