title: {ja: 失敗が続いた後の幾何分布の確率, en: A geometric chance after failures}
topic: distributions.geometric
level: 2
terms: [幾何分布, 無記憶性]
given:
  p: decimal(0.10, 0.40, 0.02)
  s: integer(2, 5)
  a: s + integer(2, 3)
  b: a + integer(1, 2)
steps:
  q: 1 - p
  i: a - s - 1
  j: b - s
text:
  ja: ある回線への接続は、試すたびに独立に確率 <<p>> で成功する。初めて成功するまでの試行回数（成功した回を含む）を $X$ とする。最初の <<s>> 回がすべて失敗であったとき、$<<a>> \le X \le <<b>>$ となる条件付き確率はいくらか。最も適切なものを一つ選べ。
  en: Each attempt to connect succeeds independently with probability <<p>>. Let $X$ be the number of attempts up to and including the first success. Given that the first <<s>> all failed, what is the probability that $<<a>> \le X \le <<b>>$?
answer:
  number: q^i - q^j
  digits: 3
  range: [0, 1]
mistakes:
  conditioning-ignored:
    value: q^(a - 1) - q^b
    why:
      ja: $<<q>>^{<<a - 1>>} - <<q>>^{<<b>>} = <<this>>$ は条件のない確率である。条件の確率 $<<q>>^{<<s>>}$ で割る。
      en: $<<q>>^{<<a - 1>>} - <<q>>^{<<b>>} = <<this>>$ is unconditional. Divide by $<<q>>^{<<s>>}$, the chance of the condition.
  boundary-miscounted:
    value: q^(i + 1) - q^j
    why:
      ja: $<<q>>^{<<i + 1>>} - <<q>>^{<<j>>} = <<this>>$ では、$X = <<a>>$ の場合が抜けている。
      en: $<<q>>^{<<i + 1>>} - <<q>>^{<<j>>} = <<this>>$ leaves out the case $X = <<a>>$.
  boundary-miscounted#2:
    value: q^i - q^(j - 1)
    why:
      ja: $<<q>>^{<<i>>} - <<q>>^{<<j - 1>>} = <<this>>$ では、$X = <<b>>$ の場合が抜けている。
      en: $<<q>>^{<<i>>} - <<q>>^{<<j - 1>>} = <<this>>$ leaves out the case $X = <<b>>$.
  trials-for-failures:
    value: q^(i + 1) - q^(j + 1)
    why:
      ja: $X$ を失敗の回数とみると $<<q>>^{<<i + 1>>} - <<q>>^{<<j + 1>>} = <<this>>$ になる。$X$ は成功した回も含む。
      en: Taking $X$ as the number of failures gives $<<q>>^{<<i + 1>>} - <<q>>^{<<j + 1>>} = <<this>>$. It includes the success.
  cumulative-confused:
    value: 1 - q^j
    why:
      ja: $1 - <<q>>^{<<j>>} = <<this>>$ は $X \le <<b>>$ の条件付き確率で、下限を考えていない。
      en: $1 - <<q>>^{<<j>>} = <<this>>$ is the conditional chance of $X \le <<b>>$, with no lower limit.
  term-dropped:
    value: q^i
    why:
      ja: $<<q>>^{<<i>>} = <<this>>$ は $X \ge <<a>>$ の条件付き確率で、上限を考えていない。
      en: $<<q>>^{<<i>>} = <<this>>$ is the conditional chance of $X \ge <<a>>$, with no upper limit.
  failure-factor-dropped:
    value: (b - a + 1) * p
    why:
      ja: $<<b - a + 1>> \times <<p>> = <<this>>$ は成功確率を足しただけである。その前まで失敗が続く確率も掛ける。
      en: $<<b - a + 1>> \times <<p>> = <<this>>$ only adds chances of success. Each needs the chance of failing until then.
  off-by-one:
    value: q^(i - 1) - q^(j - 1)
    why:
      ja: 済んだ失敗を <<s + 1>> 回と数えると $<<q>>^{<<i - 1>>} - <<q>>^{<<j - 1>>} = <<this>>$ になる。失敗は <<s>> 回である。
      en: Counting <<s + 1>> past failures gives $<<q>>^{<<i - 1>>} - <<q>>^{<<j - 1>>} = <<this>>$. There were <<s>>.
solution:
  - ja: 各回は独立なので、それまでの失敗は今後に影響しない（幾何分布の無記憶性）。残りの試行回数を $Y$ とし、$Y$ の範囲に言い換えて考える。
    en: The attempts are independent, so past failures do not affect what follows (memorylessness). Restate the question in terms of $Y$, the number of further attempts.
  - ask: {ja: 残りの試行回数は、何回から何回までであればよいか。, en: 'Between what limits must the further attempts lie?'}
    ja: $Y = X - <<s>>$ なので、$<<i + 1>> \le Y \le <<j>>$ である。図のこの範囲の高さを合計すればよい。
    en: As $Y = X - <<s>>$, we need $<<i + 1>> \le Y \le <<j>>$, the total of those heights in the figure.
    work: <<spikes(range(1, 11), [pmf(geometric(p), y) for y in range(1, 11)], x_label="y")>>
  - ask: {ja: '$Y$ が <<i>> を超える確率と、<<j>> を超える確率はいくらか。', en: 'What are the chances that $Y$ exceeds <<i>>, and <<j>>?'}
    ja: $Y > y$ とは $y$ 回続けて失敗することなので、失敗の確率 <<q>> を $y$ 乗する。
    en: $Y > y$ means $y$ failures in a row, so raise the chance of failure, <<q>>, to the power $y$.
    work: |
      $$P(Y > <<i>>) = <<q>>^{<<i>>} = <<q^i:.4f>>$$
      $$P(Y > <<j>>) = <<q>>^{<<j>>} = <<q^j:.4f>>$$
  - ja: 差をとると、通算 <<a>> 回目から <<b>> 回目までに初めて成功する条件付き確率になる。
    en: The difference is the conditional chance that the first success comes on attempts <<a>> to <<b>>.
    work: $$<<q^i:.4f>> - <<q^j:.4f>> = <<answer>>$$
