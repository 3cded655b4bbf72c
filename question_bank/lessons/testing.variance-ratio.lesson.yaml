values:
  hi: table_upper(f(10, 15), 0.025)
  swapped: table_upper(f(15, 10), 0.025)
  lo: table_lower(f(10, 15), 0.025)
question:
  ja: 2 台の機械のうち、一方の製品の方がばらついて見える。母分散が違うといえるだろうか。
  en: The output of one of two machines looks more variable. Do the population variances differ?
idea:
  - ja: |
      機械 A から 11 袋、B から 16 袋をとり、重さの不偏分散を比べるとしよう。母分散が等しければ、2 つの不偏分散の比は 1 に近いはずである。ただし分散の推定はぶれやすく、この程度の標本では、2 倍の違いが偶然に出ることも珍しくない。
      母分散が等しいとき、この比は図の F 分布に従う（斜線は両端の 2.5% ずつ）。比が大きすぎても、0 に近すぎても、母分散は違うと判断する。これが等分散の F 検定である。
    en: |
      Take 11 bags from machine A and 16 from B, and compare the unbiased variances of their weights. If the population variances are equal, the ratio should be near 1. But estimates of variance are unsteady: with samples like these, a factor of two often arises by chance.
      With equal population variances the ratio has the F distribution below, hatched for 2.5% at each end. If it is too large, or too near 0, we conclude that they differ. This is the F test of equal variances.
  - <<shaded_density(f(10, 15), [lo, hi], "outside", x_label="F", x_range=[0, 5])>>
formula:
  - ja: 2 つの正規母集団から独立に、大きさ $n_1$、$n_2$ の標本をとり、不偏分散を $s_1^2$、$s_2^2$ とする。
    en: Independent samples of $n_1$ and $n_2$ from two normal populations have unbiased variances $s_1^2$ and $s_2^2$.
    work: $$F = \frac{s_1^2}{s_2^2}$$
  - ja: |
      それぞれの不偏分散を母分散で割ってから比をとると、$F(n_1 - 1, n_2 - 1)$ に従う。帰無仮説の下では母分散が約分で消えるので、上の式だけが残る。母平均は違っていてよい。一方の群の値に定数を足しても $F$ は変わらないが、2 倍すると、その群の分散は 4 倍になる。
      5% の両側検定では、上側と下側の 2.5% 点と比べる。表には上側の点しかない。分子と分母を入れ替えると比は逆数になるので、下側 2.5% 点は、自由度 $\nu_1$、$\nu_2$ を入れ替えた上側の点の逆数である。
    en: |
      Divide each by its population variance, and their ratio follows $F(n_1 - 1, n_2 - 1)$. Under the null the population variances cancel, leaving the formula above. The population means may differ. Adding a constant to one group leaves $F$ alone, but doubling its values multiplies its variance by 4.
      A two-sided 5% test uses the upper and lower 2.5% points. The table has only upper ones. Swapping the groups inverts the ratio, so the lower point is the reciprocal of the upper one with the degrees of freedom $\nu_1$, $\nu_2$ swapped.
    work: $$F_{0.975}(\nu_1, \nu_2) = \frac{1}{F_{0.025}(\nu_2, \nu_1)}$$
  - ja: どちらを分子にしても結論は同じなので、両側検定では大きい方を分子にして、上側 2.5% 点と比べるのが簡単である。片側検定なら、対立仮説で大きいとする方を分子にして、上側 5% 点と比べる。
    en: The verdict is the same either way up, so in a two-sided test it is easiest to put the larger variance on top and use the upper 2.5% point. In a one-sided test, put on top the one that the alternative says is larger, and use the upper 5% point.
example:
  - ja: 不偏分散の平方根が、A（11 袋）は 6 g、B（16 袋）は 4 g だったとする。5% で両側検定する。2乗して比をとる。
    en: Suppose that the roots of the unbiased variances are 6 g for A (11 bags) and 4 g for B (16 bags). Test at 5%, two-sided. Square them and take the ratio.
    work: $$F = \frac{6^2}{4^2} = <<36 / 16>>$$
  - ja: 自由度は分子が 10、分母が 15 である。<<read_point(f(10, 15), 0.025)>>下側の点は、自由度を入れ替えた $F_{0.025}(15, 10) = <<swapped>>$ の逆数で、$1/<<swapped>> \approx <<lo>>$ である。<<36 / 16>> は 2 つの点の間にあるので棄却しない。分散が 2 倍以上違って見えても、母分散が違うとまではいえない。
    en: The degrees of freedom are 10 above and 15 below. <<read_point(f(10, 15), 0.025)>> Swapping them gives $F_{0.025}(15, 10) = <<swapped>>$, so the lower point is $1/<<swapped>> \approx <<lo>>$. As <<36 / 16>> lies between them, we do not reject, although one sample variance is more than twice the other.
trap:
  ja: 標準偏差の比ではなく、分散の比である。自由度は分子を先に書く。棄却されなくても、等分散が示されたわけではない。また、この検定は正規分布からのずれに弱い。
  en: Use the ratio of variances, not of SDs, with the numerator's degrees of freedom first. Not rejecting does not show that the variances are equal. The test is also sensitive to departures from normality.
summary:
  ja: |
    - 不偏分散の比を $F(n_1 - 1, n_2 - 1)$ と比べる。
    - 両側 5% なら、大きい方を分子にして上側 2.5% 点と比べる。
    - 下側の点は、自由度を入れ替えた上側の点の逆数である。
  en: |
    - Compare the ratio of unbiased variances with $F(n_1 - 1, n_2 - 1)$.
    - At 5%, two-sided, put the larger on top and use the upper 2.5% point.
    - A lower point is the reciprocal of the upper one with the degrees of freedom swapped.
terms:
  - ja: 等分散の検定
    en: test of equal variances
    reading: とうぶんさんのけんてい
    also: [F検定, F test, 分散比の検定]
    covers: [母分散の比の検定]
    means:
      ja: 2 つの正規母集団の母分散が等しいかを、不偏分散の比と F 分布で調べる検定。
      en: A test of whether two normal populations have equal variances, by the ratio of unbiased variances and the F distribution.
