title: {ja: 分散の比の推定値と自由度, en: Estimate and degrees of freedom for a variance ratio}
topic: estimation.variance-ratio
level: 1
terms: [正規母集団の母平均の差・母分散の比の区間推定]
given:
  m: integer(6, 16)
  n: integer(6, 16)
  a: integer(3, 9)
  b: choice([2, 4, 5])
steps:
  r: a^2 / b^2
require:
  - abs(m - n) > 2 and a != b and a != 2 * b
text:
  ja: |
    正規母集団 A、B から独立に大きさ <<m>>、<<n>> の無作為標本をとると、標準偏差（不偏分散の平方根）は A が <<a>>、B が <<b>> であった（架空のデータ）。
    母分散の比 $\sigma_A^2/\sigma_B^2$ の信頼区間は、不偏分散の比（A/B）の値（ア）を、分子の自由度が（イ）の F 分布の点で割って作る。
    （ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    Independent random samples of <<m>> and <<n>> from normal populations A and B have SDs <<a>> and <<b>>, the roots of the unbiased variances (fictitious data).
    A confidence interval for $\sigma_A^2/\sigma_B^2$ divides the ratio of unbiased variances (A/B), which is (a), by points of the F distribution with (b) degrees of freedom in the numerator.
    Which combination fills the blanks?
answer:
  blanks:
    - number: r
      digits: 2
      range: [0, inf]
      mistakes:
        sd-for-variance:
          value: a / b
          why:
            ja: $<<a>>/<<b>> = <<this>>$ は標準偏差の比である。2乗して分散の比にする。
            en: $<<a>>/<<b>> = <<this>>$ is the ratio of SDs. Square it.
        ratio-inverted:
          value: 1 / r
          why:
            ja: $<<b>>^2/<<a>>^2 = <<this>>$ は B/A である。A を分子に置く。
            en: $<<b>>^2/<<a>>^2 = <<this>>$ is B/A. Put A on top.
        extra-division:
          value: r * n / m
          why:
            ja: 標本サイズで割ると $(<<a^2>>/<<m>>)/(<<b^2>>/<<n>>) = <<this>>$ になる。これは平均の分散の比なので、割らずに使う。
            en: Dividing by the sample sizes gives $(<<a^2>>/<<m>>)/(<<b^2>>/<<n>>) = <<this>>$, which compares the means' variances. Do not divide.
        extra-square:
          value: r^2
          why:
            ja: $(<<a^2>>/<<b^2>>)^2 = <<this>>$ は、分散の比をさらに2乗している。2乗するのは 1 回だけである。
            en: $(<<a^2>>/<<b^2>>)^2 = <<this>>$ squares the ratio of variances again. Square only once.
        ss-for-ms:
          value: r * (m - 1) / (n - 1)
          why:
            ja: 自由度を掛けた $(<<m - 1>> \times <<a^2>>)/(<<n - 1>> \times <<b^2>>) = <<this>>$ は偏差平方和の比である。不偏分散のまま割る。
            en: $(<<m - 1>> \times <<a^2>>)/(<<n - 1>> \times <<b^2>>) = <<this>>$ is the ratio of sums of squares. Divide the unbiased variances as they are.
    - number: m - 1
      digits: 0
      range: [1, m + n]
      mistakes:
        n-for-n-minus-1:
          value: m
          why:
            ja: <<this>> は A の標本サイズである。自由度はこれより 1 少ない。
            en: <<this>> is A's sample size. The degrees of freedom are 1 fewer.
        df-swapped:
          value: n - 1
          why:
            ja: $<<n>> - 1 = <<this>>$ は分母の B の自由度である。分子は A である。
            en: $<<n>> - 1 = <<this>>$ belongs to B, the denominator. The numerator is A.
        df-off:
          value: m + n - 2
          why:
            ja: $<<m>> + <<n>> - 2 = <<this>>$ は平均の差に使う t 分布の自由度である。F 分布では 2 つの自由度を別々に使う。
            en: $<<m>> + <<n>> - 2 = <<this>>$ is for the t interval of a difference. F keeps the two apart.
        df-off#2:
          value: m - 2
          why:
            ja: $<<m>> - 2 = <<this>>$ は引きすぎである。A の標本で推定した平均は 1 つなので、1 だけ引く。
            en: $<<m>> - 2 = <<this>>$ takes off too many. One mean is estimated from A's sample, so subtract 1.
        wrong-df-source:
          value: 1
          why:
            ja: 「群の数 − 1」の <<this>> は、分散分析で平均を比べるときの自由度である。分散の比では、A の標本サイズから 1 を引く。
            en: The number of groups less one, <<this>>, is for comparing means by analysis of variance. Here it is A's sample size less 1.
solution:
  - ja: 2 つのばらつきは、差ではなく分散の比で比べる。比の誤差は F 分布で表され、分子と分母がそれぞれ自由度をもつ。
    en: Two spreads are compared by the ratio of their variances. Its error follows an F distribution, with degrees of freedom for the top and for the bottom.
  - ask: {ja: それぞれの不偏分散はいくらか。, en: 'What are the unbiased variances?'}
    ja: 標準偏差を2乗する。A は $<<a>>^2 = <<a^2>>$、B は $<<b>>^2 = <<b^2>>$ である。
    en: Square the SDs, giving $<<a>>^2 = <<a^2>>$ and $<<b>>^2 = <<b^2>>$.
  - ja: 比は $<<a^2>>/<<b^2>> = <<answer[0]>>$ で、これが母分散の比の点推定値である。自由度は「標本サイズ − 1」なので、分子の A が <<answer[1]>>、分母の B が <<n - 1>> である。
    en: The ratio, $<<a^2>>/<<b^2>> = <<answer[0]>>$, is the point estimate. Each sample has its size less 1 degrees of freedom, <<answer[1]>> for A on top and <<n - 1>> for B below.
