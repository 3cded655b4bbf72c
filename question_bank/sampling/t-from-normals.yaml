topic: sampling.t
level: 3
terms: [t分布, 自由度, 分布表の活用]
given:
  v: choice([2, 3, 4, 5, 9])
  m: integer(3, 6)
  k: integer(7, 18)
  alpha: choice([0.10, 0.05, 0.02])
steps:
  c: sqrt(k / m)
  point: table_upper(t(k), alpha / 2)
text:
  ja: |
    $X_1, \ldots, X_{<<m>>}$ と $Y_1, \ldots, Y_{<<k>>}$ は、すべて互いに独立に正規分布 $N(0, <<v>>)$ に従う。正の定数 $k$ に対して
    $$T = \frac{k(X_1 + \cdots + X_{<<m>>})}{\sqrt{Y_1^2 + \cdots + Y_{<<k>>}^2}}$$
    とおく。$k$ が（ア）のとき、$T$ は自由度（イ）の t 分布に従い、$|T|$ が（ウ）を超える確率は <<alpha>> である。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    $X_1, \ldots, X_{<<m>>}$ and $Y_1, \ldots, Y_{<<k>>}$ are all independent $N(0, <<v>>)$. For a positive constant $k$, let
    $$T = \frac{k(X_1 + \cdots + X_{<<m>>})}{\sqrt{Y_1^2 + \cdots + Y_{<<k>>}^2}}$$
    When $k$ is (a), $T$ has the t distribution on (b) degrees of freedom, and $|T|$ exceeds (c) with probability <<alpha>>.
    Which combination fills the blanks?
answer:
  blanks:
    - number: c
      digits: 2
      mistakes:
        sqrt-forgotten:
          value: k / m
          why:
            ja: <<k>> と <<m>> はどちらも根号の中に入る。
            en: Both <<k>> and <<m>> belong under the root.
        ratio-inverted:
          value: sqrt(m / k)
          why:
            ja: 分母を $\sqrt{<<k>>}$ で割るので、$\sqrt{<<k>>}$ は $k$ の分子に来る。
            en: The denominator is divided by $\sqrt{<<k>>}$, which therefore goes on top in $k$.
        multiple-for-sum:
          value: sqrt(k) / m
          why:
            ja: 和の標準偏差は、1 個の <<m>> 倍ではなく $\sqrt{<<m>>}$ 倍である。
            en: The sum's SD is $\sqrt{<<m>>}$ times one value's, not <<m>> times.
        not-standardised:
          value: sqrt(k)
          why:
            ja: 分子の和の分散が 1 個の <<m>> 倍になることを見落としている。
            en: This overlooks that the sum on top has <<m>> times one value's variance.
    - number: k
      digits: 0
      mistakes:
        n-minus-1-for-n:
          value: k - 1
          why:
            ja: 標本平均を引いていないので、自由度は 2乗した変数の個数そのものである。
            en: No sample mean was subtracted, so each squared variable counts.
        df-off:
          value: m + k - 2
          why:
            ja: 2 標本の t 検定の自由度を使っている。自由度は、分母で 2乗した変数の個数で決まる。
            en: That is the count for a two-sample t test. Here only the squared variables in the denominator count.
        wrong-n:
          value: m + k
          why:
            ja: 分子の変数も数えている。自由度は、分母で 2乗した変数の個数で決まる。
            en: This counts the variables on top too. Only the squared variables in the denominator count.
    - number: point
      digits: 3
      mistakes:
        one-tail-for-two:
          value: table_upper(t(k), alpha)
          why:
            ja: 絶対値の確率なので、上側確率 <<alpha / 2>> の点を引く。
            en: For an absolute value, look up the point with <<alpha / 2>> above it.
        df-off:
          value: table_upper(t(k - 1), alpha / 2)
          why:
            ja: 自由度 <<k - 1>> の行を引いている。
            en: This reads the row for <<k - 1>> degrees of freedom.
solution:
  ja: |
    分子の和の分散は $<<m>> \times <<v>> = <<m * v>>$ なので、和を $\sqrt{<<m * v>>}$ で割った $Z$ は $N(0, 1)$ に従う。2乗和を <<v>> で割った $W$ は、$Z$ と独立に $\chi^2(<<k>>)$ に従う。
    $Z/\sqrt{W/<<k>>}$ が自由度 <<k>> の t 分布に従うので、係数を比べて
    $$k = \frac{\sqrt{<<v>> \times <<k>>}}{\sqrt{<<m * v>>}} = <<answer[0]>>$$
    両側で <<alpha>> だから、t 分布表より $t_{<<alpha / 2>>}(<<k>>) = <<point>>$ である。
  en: |
    The sum on top has variance $<<m>> \times <<v>> = <<m * v>>$, so dividing it by $\sqrt{<<m * v>>}$ gives a standard normal $Z$. The sum of squares over <<v>> is $W$, which is $\chi^2(<<k>>)$ and independent of $Z$.
    $Z/\sqrt{W/<<k>>}$ is t on <<k>> degrees of freedom, and comparing factors gives
    $$k = \frac{\sqrt{<<v>> \times <<k>>}}{\sqrt{<<m * v>>}} = <<answer[0]>>$$
    With <<alpha>> in the two tails together, the t table gives $t_{<<alpha / 2>>}(<<k>>) = <<point>>$.
