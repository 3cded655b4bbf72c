title: {ja: 偏差平方和の期待値を導く, en: Deriving the expected sum of squared deviations}
topic: estimation.estimators
level: 2
terms: [不偏性, 点推定]
given:
  n: integer(4, 12)
  v: n * integer(2, 16)
require:
  - v != n^2
text:
  - ja: $X_1, \ldots, X_n$ は互いに独立で、平均 $\mu$、分散 <<v>> の同じ分布に従う。$n = <<n>>$ とし、標本平均を $\bar{X}$ とする。偏差平方和は次のように分解できる。
    en: $X_1, \ldots, X_n$ are independent and identically distributed, with mean $\mu$ and variance <<v>>. Let $n = <<n>>$, and let $\bar{X}$ be their mean. The sum of squared deviations splits as follows.
  - $$\sum (X_i - \bar{X})^2 = \sum (X_i - \mu)^2 - n(\bar{X} - \mu)^2$$
  - ja: 右辺の $\sum (X_i - \mu)^2$ の期待値は <<n * v>>、$(\bar{X} - \mu)^2$ の期待値は（ア）である。したがって、偏差平方和を $n$ で割った分散の期待値は（イ）になる。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: On the right, $\sum (X_i - \mu)^2$ has expectation <<n * v>>, and $(\bar{X} - \mu)^2$ has expectation (a). So the variance with divisor $n$ has expectation (b). Which combination fills the blanks?
answer:
  blanks:
    - number: v / n
      digits: 1
      range: [0, inf]
      mistakes:
        sd-for-se:
          value: v
          why:
            ja: <<this>> は観測値 1 個の分散である。標本平均の分散は、これを $n$ で割る。
            en: <<this>> is one observation's variance. For the mean, divide by $n$.
        function-of-mean:
          value: 0
          why:
            ja: 期待値が <<this>> になるのは、2乗する前の $\bar{X} - \mu$ である。2乗の期待値は標本平均の分散になる。
            en: It is $\bar{X} - \mu$, unsquared, that has expectation <<this>>. Its square gives the mean's variance.
        extra-sqrt:
          value: v / sqrt(n)
          why:
            ja: 分散を $\sqrt{n}$ で割ると $<<v>>/\sqrt{<<n>>} = <<this>>$ になる。$\sqrt{n}$ で割るのは標準偏差で、分散は $n$ で割る。
            en: $<<v>>/\sqrt{<<n>>} = <<this>>$ divides a variance by $\sqrt{n}$. That is for an SD; a variance divides by $n$.
        n-for-sqrt-n:
          value: v / n^2
          why:
            ja: $n$ の2乗で割ると $<<v>>/<<n>>^2 = <<this>>$ になる。標本平均の分散は $n$ で割る。
            en: Dividing by $n$ squared gives $<<v>>/<<n>>^2 = <<this>>$. The mean's variance divides by $n$.
    - number: v * (n - 1) / n
      digits: 1
      range: [0, inf]
      mistakes:
        bias-misjudged:
          value: v
          why:
            ja: 第2項を落とすと $<<n * v>>/<<n>> = <<this>>$ になる。母分散に一致するのは $n - 1$ で割ったときである。
            en: Dropping the second term gives $<<n * v>>/<<n>> = <<this>>$. It is the divisor $n - 1$ that gives the population variance.
        sign-reversed:
          value: v * (n + 1) / n
          why:
            ja: 第2項を足すと $(<<n * v>> + <<v>>)/<<n>> = <<this>>$ になる。第2項は引く。
            en: Adding the second term gives $(<<n * v>> + <<v>>)/<<n>> = <<this>>$. Subtract it.
        factor-dropped:
          value: v - v / n^2
          why:
            ja: 第2項の $n$ を掛け忘れると $(<<n * v>> - <<v / n>>)/<<n>> = <<this>>$ になる。
            en: Without the $n$ in the second term, $(<<n * v>> - <<v / n>>)/<<n>> = <<this>>$.
        division-forgotten:
          value: (n - 1) * v
          why:
            ja: $<<n * v>> - <<v>> = <<this>>$ は偏差平方和の期待値である。これを $n$ で割る。
            en: $<<n * v>> - <<v>> = <<this>>$ is the expected sum of squares. Divide it by $n$.
        extra-division:
          value: (n - 1) * v / n^2
          why:
            ja: $n$ の2乗で割ると $(<<n * v>> - <<v>>)/<<n>>^2 = <<this>>$ になる。求めるのは期待値なので、$1/n$ は2乗せずに掛ける。
            en: Dividing by $n$ squared gives $(<<n * v>> - <<v>>)/<<n>>^2 = <<this>>$. In an expectation, the factor $1/n$ is not squared.
        extra-sqrt:
          value: v - v / sqrt(n)
          why:
            ja: 標本平均の分散を $<<v>>/\sqrt{n}$ とすると $<<v>> - <<v>>/\sqrt{<<n>>} = <<this>>$ になる。分散は $n$ で割る。
            en: Taking the mean's variance as $<<v>>/\sqrt{n}$ gives $<<v>> - <<v>>/\sqrt{<<n>>} = <<this>>$. A variance divides by $n$.
solution:
  - ja: 平均からのずれの2乗の期待値が、分散の定義である。この見方で右辺の各項の期待値を求め、左辺の期待値を得る。
    en: A variance is the expected squared distance from the mean. Use that on each term on the right to get the expectation of the left.
  - ask: {ja: 第2項の期待値はどう求めるか。, en: 'How is the second term''s expectation found?'}
    ja: $\bar{X}$ の平均は $\mu$ なので、$(\bar{X} - \mu)^2$ の期待値は標本平均の分散、つまり母分散 $\sigma^2$ の $1/n$ である。$n$ 倍すると $\sigma^2$ になる。
    en: As $\bar{X}$ has mean $\mu$, the expectation of $(\bar{X} - \mu)^2$ is its variance, $1/n$ of the population variance $\sigma^2$. Times $n$, that is $\sigma^2$.
    work: $$E[\sum (X_i - \bar{X})^2] = n\sigma^2 - \sigma^2 = (n - 1)\sigma^2$$
  - ja: （ア）は $<<v>>/<<n>> = <<answer[0]>>$、（イ）は $(<<n * v>> - <<v>>)/<<n>> = <<answer[1]>>$ である。$n$ で割ると母分散より小さくなり、$n - 1$ で割ればちょうど <<v>> になる。これが不偏分散を $n - 1$ で割る理由である。
    en: So (a) is $<<v>>/<<n>> = <<answer[0]>>$ and (b) is $(<<n * v>> - <<v>>)/<<n>> = <<answer[1]>>$. The divisor $n$ falls short, while $n - 1$ gives exactly <<v>>. That is why the unbiased variance divides by $n - 1$.
