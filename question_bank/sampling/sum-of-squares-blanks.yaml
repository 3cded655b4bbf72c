title: {ja: 平方和の分布と分散, en: The distribution and variance of a sum of squares}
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
method: known
answer:
  blanks:
    - number: v
      digits: 2
      range: [0, inf]
      mistakes:
        sd-for-variance:
          value: sqrt(v)
          why: {ja: '$\sqrt{<<v>>} = <<this>>$ は標準偏差である。2乗の和なので、分散で割る。', en: '$\sqrt{<<v>>} = <<this>>$ is the SD. A sum of squares is divided by the variance.'}
        se-for-sd:
          value: v / n
          why: {ja: $<<v>>/<<n>> = <<this>>$ は標本平均の分散である。割るのは個々の値の分散である。, en: '$<<v>>/<<n>> = <<this>>$ is the variance of the sample mean. Divide by the variance of one value.'}
        extra-square:
          value: v^2
          why: {ja: <<v>> を標準偏差とみると $<<v>>^2 = <<this>>$ になる。正規分布の 2 つ目の値は、すでに分散である。, en: 'Taking <<v>> as the SD gives $<<v>>^2 = <<this>>$. The second number of a normal is already the variance.'}
    - number: df
      digits: 0
      range: [1, n]
      mistakes:
        df-off:
          value: other
          why: {ja: <<this>> は、<<"標本平均" if known else "母平均">>からの偏差を使う場合の自由度である。<<reason>>, en: '<<this>> is right for deviations from the <<"sample" if known else "population">> mean. <<reason>>'}
        df-off#2:
          value: n - 2
          why: {ja: 母数の個数 2 を引くと $<<n>> - 2 = <<this>>$ になる。<<reason>>, en: 'Taking off 2 for the two parameters gives $<<n>> - 2 = <<this>>$. <<reason>>'}
    - number: 2 * df * v^2
      digits: 0
      range: [0, inf]
      mistakes:
        scale-not-squared:
          value: 2 * df * v
          why: {ja: 倍率を 2乗しないと $<<v>> \times 2 \times <<df>> = <<this>>$ になる。<<v>> 倍した変数の分散は $<<v>>^2$ 倍である。, en: 'Without squaring the multiplier, $<<v>> \times 2 \times <<df>> = <<this>>$. Multiplying by <<v>> multiplies a variance by $<<v>>^2$.'}
        mean-for-variance:
          value: df * v^2
          why: {ja: カイ二乗分布の分散を自由度そのものとすると $<<v>>^2 \times <<df>> = <<this>>$ になる。分散は自由度の 2 倍である。, en: 'Taking the degrees of freedom as the chi-square variance gives $<<v>>^2 \times <<df>> = <<this>>$. It is twice that.'}
        df-off:
          value: 2 * other * v^2
          why: {ja: 自由度を <<other>> とすると $<<v>>^2 \times 2 \times <<other>> = <<this>>$ になる。自由度は <<df>> である。, en: 'With <<other>> degrees of freedom, $<<v>>^2 \times 2 \times <<other>> = <<this>>$. There are <<df>>.'}
        extra-square:
          value: 2 * df * v^4
          when: v <= 4
          why: {ja: <<v>> を標準偏差とみると $<<v^2>>^2 \times 2 \times <<df>> = <<this>>$ になる。<<v>> は分散である。, en: 'Taking <<v>> as the SD gives $<<v^2>>^2 \times 2 \times <<df>> = <<this>>$. It is the variance.'}
solution:
  - ja: カイ二乗分布は、標準化した正規変数の 2乗の和の分布である。$Q$ を標準化した形に直し、偏差の中心が母平均か標本平均かで自由度を決める。
    en: Chi-square is the distribution of a sum of squared standardised normals. Put $Q$ in standardised form, and let the centre of the deviations decide the degrees of freedom.
  - ask: {ja: $Q$ を何で割れば標準化できるか。, en: 'What must $Q$ be divided by?'}
    ja: 各偏差を標準偏差で割ってから 2乗するのは、2乗の和を分散 <<v>> で割るのと同じである。$W = Q/<<v>>$ とおく。
    en: Dividing each deviation by the SD before squaring is the same as dividing the sum by the variance, <<v>>. Let $W = Q/<<v>>$.
  - ask: {ja: 自由度はいくらか。, en: 'How many degrees of freedom are there?'}
    ja: 変数の個数は $n = <<n>>$ である。<<reason>>ここでは <<df>> となる。
    en: There are $n = <<n>>$ variables. <<reason>> Here that is <<df>>.
  - ja: カイ二乗分布の分散は自由度の 2 倍である。$Q = <<v>>W$ なので、$Q$ の分散はさらに $<<v>>^2$ 倍になる。
    en: A chi-square's variance is twice its degrees of freedom. As $Q = <<v>>W$, multiply that by $<<v>>^2$ for the variance of $Q$.
    work: $$V[Q] = <<v>>^2 \times 2 \times <<df>> = <<answer[2]>>$$
