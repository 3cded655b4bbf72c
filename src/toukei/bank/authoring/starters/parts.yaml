# {parts style}
# {languages}
# {markup}
title: {ja: 二項分布の期待値と標準偏差, en: Mean and SD of a binomial}    # {title}
topic: distributions.binomial   # {topic}
level: 1                        # {level}
given:                          # {given}
  n: integer(20, 90)
  p: choice([0.2, 0.3, 0.4, 0.6, 0.7, 0.8])
text:                           # {shared text}
  ja: 確率変数 $X$ は二項分布 $B(<<n>>, <<p>>)$ に従う。
  en: $X$ has the binomial distribution $B(<<n>>, <<p>>)$.
parts:                          # {parts}
  - text: {ja: $X$ の期待値はいくらか。, en: 'What is the mean of $X$?'}
    answer: {number: n * p, digits: 1}
    mistakes:                   # {mistakes}
      complement-forgotten: n * (1 - p)
      wrong-quantity: n * p * (1 - p)
    solution:                   # {solution}
      - {ja: 二項分布の期待値は $np$ である。, en: A binomial has mean $np$.}
      - {ja: 値を代入する。, en: Put the values in., work: '$$<<n>> \times <<p>> = <<answer>>$$'}
  - text: {ja: $X$ の標準偏差はいくらか。, en: 'What is the standard deviation of $X$?'}
    answer: {number: sqrt(n * p * (1 - p)), digits: 2}
    mistakes:
      sqrt-forgotten: n * p * (1 - p)
      factor-dropped: sqrt(n * p)
      sum-for-mean: sqrt(p * (1 - p) / n)
    solution:
      - {ja: 二項分布の分散は $np(1 - p)$ である。, en: A binomial has variance $np(1 - p)$.}
      - {ja: その平方根をとる。, en: Take its root., work: '$$\sqrt{<<n * p * (1 - p)>>} = <<answer>>$$'}
