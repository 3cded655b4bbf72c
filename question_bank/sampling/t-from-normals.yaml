title: {ja: 正規変数から t 分布を作る, en: Building a t variable from normals}
topic: sampling.t
level: 3
terms: [t分布, 自由度, 分布表の活用]
given:
  v: choice([2, 3, 4, 5, 9])
  m: integer(3, 6)
  k: integer(7, 18)
  alpha: choice([0.10, 0.05, 0.01])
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
      range: [0, inf]
      mistakes:
        sqrt-forgotten:
          value: k / m
          why: {ja: $<<k>>/<<m>> = <<this>>$ は平方根をとる前の値である。標準化では標準偏差で割る。, en: '$<<k>>/<<m>> = <<this>>$ lacks the square root. Standardising divides by SDs.'}
        ratio-inverted:
          value: sqrt(m / k)
          why: {ja: '$\sqrt{<<m>>/<<k>>} = <<this>>$ は分子と分母が逆である。分母を $\sqrt{<<k>>}$ で割ると、全体は $\sqrt{<<k>>}$ 倍になる。', en: '$\sqrt{<<m>>/<<k>>} = <<this>>$ is upside down. Dividing the denominator by $\sqrt{<<k>>}$ multiplies the whole by it.'}
        multiple-for-sum:
          value: sqrt(k) / m
          why: {ja: '和の標準偏差を 1 個の <<m>> 倍とすると $\sqrt{<<k>>}/<<m>> = <<this>>$ になる。正しくは $\sqrt{<<m>>}$ 倍である。', en: 'Giving the sum <<m>> times the SD of one value leads to $\sqrt{<<k>>}/<<m>> = <<this>>$. It has $\sqrt{<<m>>}$ times.'}
        not-standardised:
          value: sqrt(k)
          why: {ja: '$\sqrt{<<k>>} = <<this>>$ は、分子が 1 個の変数である場合の値である。和の分散は <<m>> 倍になる。', en: '$\sqrt{<<k>>} = <<this>>$ would suit a single variable on top. The sum has <<m>> times the variance.'}
    - number: k
      digits: 0
      range: [1, m + k]
      mistakes:
        n-minus-1-for-n:
          value: k - 1
          why: {ja: $<<k>> - 1 = <<this>>$ とするのは、標本平均を引いて 2乗した場合である。ここでは引いていない。, en: '$<<k>> - 1 = <<this>>$ applies when a sample mean is subtracted before squaring. None is here.'}
        df-off:
          value: m + k - 2
          why: {ja: $<<m>> + <<k>> - 2 = <<this>>$ は 2 標本の t 検定の自由度である。ここでは分母で 2乗した変数の個数で決まる。, en: '$<<m>> + <<k>> - 2 = <<this>>$ is for a two-sample t test. Here only the squared variables below count.'}
        wrong-n:
          value: m + k
          why: {ja: $<<m>> + <<k>> = <<this>>$ は分子の変数も数えている。分母で 2乗した変数だけを数える。, en: '$<<m>> + <<k>> = <<this>>$ counts the variables on top too. Count only the squared ones below.'}
    - number: point
      digits: 3
      range: [0, inf]
      mistakes:
        one-tail-for-two:
          value: table_upper(t(k), alpha)
          why: {ja: <<this>> は上側確率 <<alpha>> の点である。絶対値の確率なので、半分の <<alpha / 2>> の列を引く。, en: '<<this>> has <<alpha>> above it. For an absolute value, use the column for half that, <<alpha / 2>>.'}
        df-off:
          value: table_upper(t(k - 1), alpha / 2)
          why: {ja: <<this>> は自由度 <<k - 1>> の行の値である。自由度 <<k>> の行を引く。, en: '<<this>> is in the row for <<k - 1>> degrees of freedom. Use the row for <<k>>.'}
        z-for-t:
          value: table_upper(normal(), alpha / 2)
          why: {ja: <<this>> は標準正規分布の点である。$T$ は t 分布に従うので、t 分布表を引く。, en: '<<this>> is the standard normal point. $T$ has a t distribution, so use the t table.'}
solution:
  - ja: 標準正規変数 $Z$ と、それと独立な自由度 $\nu$ のカイ二乗変数 $W$ から作る $Z/\sqrt{W/\nu}$ は、自由度 $\nu$ の t 分布に従う。分子と分母をこの形に直して係数を比べる。
    en: For a standard normal $Z$ and an independent chi-square $W$ on $\nu$ degrees of freedom, $Z/\sqrt{W/\nu}$ is t on $\nu$. Put the numerator and denominator in this form and compare factors.
  - ask: {ja: 分子の和を標準化するとどうなるか。, en: 'How is the sum on top standardised?'}
    ja: 独立な <<m>> 個の和の分散は $<<m>> \times <<v>> = <<m * v>>$ なので、その平方根で割る。
    en: A sum of <<m>> independent values has variance $<<m>> \times <<v>> = <<m * v>>$, so divide by the root of that.
    work: $$Z = (X_1 + \cdots + X_{<<m>>})/\sqrt{<<m * v>>}$$
  - ask: {ja: 分母からカイ二乗変数を作るとどうなるか。, en: 'How does the denominator give a chi-square?'}
    ja: 2乗の和を分散 <<v>> で割ると、独立な標準正規変数 <<k>> 個の 2乗の和になる。自由度は <<k>> である。
    en: The sum of squares over the variance, <<v>>, is a sum of <<k>> squared independent standard normals. It has <<k>> degrees of freedom.
    work: $$W = (Y_1^2 + \cdots + Y_{<<k>>}^2)/<<v>>$$
  - ask: {ja: 係数 $k$ はいくらか。, en: 'What is the factor $k$?'}
    ja: これらを $Z/\sqrt{W/<<k>>}$ に代入し、$T$ の式と比べる。
    en: Put these into $Z/\sqrt{W/<<k>>}$ and compare with $T$.
    work: $$k = \frac{\sqrt{<<v>> \times <<k>>}}{\sqrt{<<m * v>>}} = <<answer[0]>>$$
  - ja: 両側を合わせて <<alpha>> なので、片側は <<alpha / 2>> である。<<read_point(t(k), alpha / 2)>>$|T|$ がこれを超える確率が <<alpha>> である。
    en: The two tails hold <<alpha>>, so each holds <<alpha / 2>>. <<read_point(t(k), alpha / 2)>> $|T|$ exceeds this with probability <<alpha>>.
    work: <<shaded_density(t(k), [-point, point], "outside")>>
