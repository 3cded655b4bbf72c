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
      ja: これは条件のない確率である。条件の確率 $<<q>>^{<<s>>}$ で割る。
      en: That is the unconditional probability. Divide by $<<q>>^{<<s>>}$, the chance of the condition.
  boundary-miscounted:
    value: q^(i + 1) - q^j
    why:
      ja: $X = <<a>>$ の場合が抜けている。
      en: The case $X = <<a>>$ is left out.
  trials-for-failures:
    value: q^(i + 1) - q^(j + 1)
    why:
      ja: $X$ を失敗の回数として計算している。
      en: This treats $X$ as the number of failures.
  cumulative-confused:
    value: 1 - q^j
    why:
      ja: これは $X \le <<b>>$ の条件付き確率で、下限を考えていない。
      en: That is the conditional chance of $X \le <<b>>$, with no lower limit.
  term-dropped:
    value: q^i
    why:
      ja: これは $X \ge <<a>>$ の条件付き確率で、上限を考えていない。
      en: That is the conditional chance of $X \ge <<a>>$, with no upper limit.
  failure-factor-dropped:
    value: (b - a + 1) * p
    why:
      ja: 各回の成功確率を足しただけで、その前まで失敗が続く確率を掛けていない。
      en: This adds the chances of success without the chance of failing until then.
  off-by-one:
    value: q^(i - 1) - q^(j - 1)
    why:
      ja: 条件の確率を $<<q>>^{<<s + 1>>}$ としている。失敗は <<s>> 回である。
      en: This divides by $<<q>>^{<<s + 1>>}$, but there were <<s>> failures.
solution:
  ja: |
    幾何分布の無記憶性により、残りの試行回数 $Y = X - <<s>>$ は最初と同じ幾何分布に従う。求めるのは $<<i + 1>> \le Y \le <<j>>$ の確率である。
    $Y > y$ は $y$ 回続けて失敗することだから
    $$P(Y > <<i>>) - P(Y > <<j>>) = <<q>>^{<<i>>} - <<q>>^{<<j>>} = <<q^i>> - <<q^j:.4f>> = <<answer>>$$
  en: |
    The geometric distribution is memoryless, so the further attempts $Y = X - <<s>>$ have the original distribution. We need $<<i + 1>> \le Y \le <<j>>$.
    $Y > y$ means $y$ failures in a row, so
    $$P(Y > <<i>>) - P(Y > <<j>>) = <<q>>^{<<i>>} - <<q>>^{<<j>>} = <<q^i>> - <<q^j:.4f>> = <<answer>>$$
