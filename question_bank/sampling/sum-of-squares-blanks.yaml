topic: sampling.chi2
level: 2
terms: [カイ二乗分布, 自由度]
stories:
  - known: true
    centre: <<mu>>
    reason:
      ja: 母平均からの偏差を標準化した $n$ 個の値は独立に $N(0, 1)$ に従うので、自由度は $n$ である。
      en: The $n$ standardised deviations from the population mean are independent $N(0, 1)$, so there are $n$ degrees of freedom.
  - known: false
    centre: \bar{X}
    reason:
      ja: 標本平均からの偏差は合計が 0 になるので、自由度は $n - 1$ である。
      en: Deviations from the sample mean add up to 0, so there are $n - 1$ degrees of freedom.
given:
  mu: integer(10, 50, 5)
  v: integer(3, 9)
  n: integer(6, 20)
steps:
  df: n if known else n - 1
  other: n - 1 if known else n
text:
  ja: |
    $X_1, \ldots, X_{<<n>>}$ は互いに独立に正規分布 $N(<<mu>>, <<v>>)$ に従う。標本平均を $\bar{X}$ とし、次の $Q$ を考える。
    $$Q = \sum_{i=1}^{<<n>>} (X_i - <<centre>>)^2$$
    $Q$ を（ア）で割った値は、自由度（イ）のカイ二乗分布に従う。したがって、$Q$ の分散は（ウ）である。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    $X_1, \ldots, X_{<<n>>}$ are independent $N(<<mu>>, <<v>>)$, with sample mean $\bar{X}$. Let
    $$Q = \sum_{i=1}^{<<n>>} (X_i - <<centre>>)^2$$
    $Q$ divided by (a) is chi-square on (b) degrees of freedom. So the variance of $Q$ is (c).
    Which combination fills the blanks?
answer:
  blanks:
    - number: v
      digits: 2
      mistakes:
        sd-for-variance:
          value: sqrt(v)
          why:
            ja: 標準偏差で割っている。2乗の和なので、分散で割る。
            en: This divides by the SD. A sum of squares is divided by the variance.
        se-for-sd:
          value: v / n
          why:
            ja: これは標本平均の分散である。割るのは個々の値の分散である。
            en: That is the variance of the sample mean. Divide by the variance of one value.
        extra-square:
          value: v^2
          why:
            ja: $N(\mu, \sigma^2)$ の 2 つ目の値 <<v>> はすでに分散なので、2乗しない。
            en: The second number in $N(\mu, \sigma^2)$, <<v>>, is already the variance.
    - number: df
      digits: 0
      mistakes:
        df-off:
          value: other
          why:
            ja: <<reason>>
            en: <<reason>>
        df-off#2:
          value: n - 2
          when: not known
          why:
            ja: 母数の個数 2 を引いている。減るのは、標本平均を使った分の 1 だけである。
            en: This takes off 2 for the two parameters. Only the sample mean costs one.
    - number: 2 * df * v^2
      digits: 0
      mistakes:
        scale-not-squared:
          value: 2 * df * v
          why:
            ja: <<v>> 倍した変数の分散は $<<v>>^2$ 倍になる。
            en: Multiplying a variable by <<v>> multiplies its variance by $<<v>>^2$.
        mean-for-variance:
          value: df * v^2
          why:
            ja: カイ二乗分布の分散は、自由度ではなくその 2 倍である。
            en: A chi-square's variance is twice its degrees of freedom.
        df-off:
          value: 2 * other * v^2
          why:
            ja: 自由度を <<other>> として分散を求めている。
            en: This variance is for <<other>> degrees of freedom.
        extra-square:
          value: 2 * df * v^4
          when: v <= 4
          why:
            ja: <<v>> を標準偏差とみて、$Q$ をカイ二乗変数の <<v^2>> 倍としている。<<v>> は分散である。
            en: This takes <<v>> as the SD, and so $Q$ as <<v^2>> times a chi-square. It is the variance.
solution:
  ja: |
    平方和を母分散 <<v>> で割った $W = Q/<<v>>$ がカイ二乗分布に従う。<<reason>>ここでは <<df>> である。
    カイ二乗分布の分散は自由度の 2 倍で、$Q = <<v>>W$ だから
    $$V[Q] = <<v>>^2 \times 2 \times <<df>> = <<answer[2]>>$$
  en: |
    The sum of squares over the population variance, $W = Q/<<v>>$, is chi-square. <<reason>> Here that is <<df>>.
    A chi-square's variance is twice its degrees of freedom, and $Q = <<v>>W$, so
    $$V[Q] = <<v>>^2 \times 2 \times <<df>> = <<answer[2]>>$$
