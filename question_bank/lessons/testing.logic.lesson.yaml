words:
  axis: {ja: 標本平均（g）, en: sample mean (g)}
values:
  se: 10 / sqrt(25)
  z: round((104.4 - 100) / se, 2)
  tail: table_sf(normal(), z)
  coin: binomial(10, 0.5)
question:
  ja: 標本の平均が、決められた値から少しずれていた。これはただの偶然だろうか、それとも本当に違うのだろうか。
  en: A sample mean is a little off the stated value. Is that just chance, or a real difference?
idea:
  - ja: |
      硬貨が 10 回続けて表なら、細工を疑う。「公平だとしたら、めったに起こらない」からである。この考え方を手順にしたものが仮説検定である。
      示したいことを対立仮説 $H_1$、それを打ち消す「違いはない」という仮定を帰無仮説 $H_0$ とする。どちらも母集団についての主張である。$H_0$ が正しいとするとまれにしか起こらない結果が出たら、$H_0$ を捨てる。これを棄却するといい、結果は統計的に有意であるという。「まれ」の基準となる確率が有意水準 $\alpha$ で、5% や 1% に前もって決める。
      図は、袋菓子の重さの母平均が表示どおり 100 g のときの標本平均の分布である。両端の合わせて 5% の部分に入ったら棄却する。この範囲を棄却域、その境目を棄却限界値という。
    en: |
      Ten heads in a row make you doubt a coin, because a fair one would hardly ever do that. A hypothesis test turns this reasoning into a procedure.
      The claim to be shown is the alternative hypothesis $H_1$; its denial, "no difference", is the null hypothesis $H_0$. Both are about the population. If the result would be rare under $H_0$, we reject $H_0$ and call the result statistically significant. The probability that counts as rare is the significance level $\alpha$, fixed in advance, often at 5% or 1%.
      The figure shows the distribution of the sample mean if bags of sweets really average 100 g. We reject in the two ends, 5% in all. They form the rejection region, and each boundary is a critical value.
  - <<shaded_density(normal(100, se^2), [100 - 1.96 * se, 100 + 1.96 * se], "outside", x_label=axis)>>
  - ja: 判断に使う値を検定統計量という。$H_0$ の下で、それが観測した値以上に極端になる確率が p 値である。p 値が $\alpha$ 以下であることと、棄却域に入ることは同じである。$H_0$ が正しくても、これは確率 $\alpha$ まで起こりうる。
    en: The value on which we judge is the test statistic. The p-value is the probability, under $H_0$, of a value at least as extreme as the one observed. It is at most $\alpha$ exactly when the statistic is in the rejection region. Even when $H_0$ is true, that happens with probability up to $\alpha$.
slider:
  text:
    ja: 標準化した標本平均 $z$ を動かしてみよう。0 から離れるほど外側の面積、つまり p 値は小さくなり、1.96 を超えると 0.05 を下回る。
    en: Move the standardised sample mean $z$. The further it is from 0, the smaller the area outside it, the p-value. Past 1.96 it falls below 0.05.
  name: seen
  label: {ja: 観測した z, en: Observed z}
  values: [0.4, 0.8, 1.2, 1.6, 1.8, 1.96, 2.2, 2.58, 3.0]
  start: 1.6
  show:
    - <<shaded_density(normal(), [-seen, seen], "outside", x_label="z", x_range=[-4, 4])>>
    - '[[p 値：両側|p-value: two-sided]] <<2 * sf(normal(), seen):.3f>>[[、上側だけなら|, upper tail alone]] <<sf(normal(), seen):.3f>>'
formula:
  - ja: $H_0$ を「母平均は $\mu_0$」とする。標本平均 $\bar{x}$ のずれを、偶然のずれの目安である標準誤差で割る。$\sigma$ は母標準偏差、$n$ は標本サイズである。
    en: Let $H_0$ say that the population mean is $\mu_0$. Divide the gap of the sample mean $\bar{x}$ by the standard error, the usual size of a chance gap. Here $\sigma$ is the population SD and $n$ the sample size.
    work: $$z = \frac{\bar{x} - \mu_0}{\sigma/\sqrt{n}}$$
  - ja: 正規母集団なら、$H_0$ の下でこれは標準正規分布に従う（z 検定）。その確率変数を $Z$ と書く。「異なるか」は両側検定で、$\alpha$ を両裾に半分ずつ分ける。「大きいか」「小さいか」は片側検定で、$H_1$ の側の裾に全部を置く。向きはデータを見る前に決める。
    en: For a normal population, under $H_0$ this behaves as a standard normal $Z$, which gives a z test. "Does it differ?" is a two-sided test, with half of $\alpha$ in each tail. "Is it larger?" or "smaller?" is a one-sided test, with all of $\alpha$ on the side of $H_1$. Choose before seeing the data.
  - |
    | $H_1$ | [[5% の棄却域|Reject at 5%]] | [[p 値|p-value]] |
    | $\mu \ne \mu_0$ | $z \le -1.96$, $z \ge 1.96$ | [[外側の裾の 2 倍|twice the outer tail]] |
    | $\mu > \mu_0$ | $z \ge 1.645$ | $P(Z \ge z)$ |
    | $\mu < \mu_0$ | $z \le -1.645$ | $P(Z \le z)$ |
  - ja: $\sigma$ が未知なら、不偏分散の平方根 $s$ で代用し、$t(n - 1)$ と比べる（t 検定）。t 分布表では、統計量の絶対値をはさむ 2 点を探す。上側 5% 点と 2.5% 点の間なら、ずれの向きの片側 p 値は 0.025 と 0.05 の間、両側ならその 2 倍である。
    en: If $\sigma$ is unknown, use the root $s$ of the unbiased variance and compare with $t(n - 1)$, which gives a t test. In the t table, find the two points that enclose the absolute value of the statistic. Between the upper 5% and 2.5% points, the one-sided p-value in the direction of the gap is between 0.025 and 0.05, and the two-sided one is twice that.
example:
  - ja: 重さは母標準偏差 10 g の正規分布に従い、25 袋の平均が 104.4 g だったとする。母平均は 100 g と異なるといえるか。有意水準は 5% とする。
    en: Let the weights be normal with population SD 10 g, and suppose that 25 bags average 104.4 g. At the 5% level, does the population mean differ from 100 g?
    work: $$z = \frac{104.4 - 100}{10/\sqrt{25}} = <<z>>$$
  - ja: <<read_area(z)>>両側の p 値は $2 \times <<tail>> = <<2 * tail>>$ である。0.05 以下なので棄却し、100 g と異なると判断する。1% なら棄却しない。
    en: <<read_area(z)>> The two-sided p-value is $2 \times <<tail>> = <<2 * tail>>$. It is below 0.05, so we reject, and conclude that the mean differs. At 1% we would not reject.
  - ja: 回数のようなとびとびの値では、確率が $\alpha$ を超えない範囲で棄却域を最も広くとる。公平な硬貨を 10 回投げると、表が 8 回以上の確率は <<sf(coin, 7):.3f>>、9 回以上は <<sf(coin, 8):.3f>> である。上側 5% の棄却域は「9 回以上」で、その実際の確率は 5% より小さい。
    en: For a count, take the largest region whose probability does not exceed $\alpha$. In 10 tosses of a fair coin, 8 or more heads has probability <<sf(coin, 7):.3f>>, and 9 or more has <<sf(coin, 8):.3f>>. The upper 5% region is "9 or more", and its actual probability is below 5%.
trap:
  ja: p 値は「$H_0$ が正しい確率」ではない。差の大きさでもなく、同じ差でも標本が大きいほど小さくなる。また、棄却しないのは証拠が足りないというだけで、$H_0$ の証明ではない。
  en: 'The p-value is not the probability that $H_0$ is true. Nor is it the size of the difference: for the same difference, it shrinks as the sample grows. And not rejecting means only too little evidence; it does not prove $H_0$.'
summary:
  ja: |
    - 示したいことを $H_1$ に置き、確率は $H_0$ の下で計算する。
    - p 値は観測値以上に極端になる確率で、$\alpha$ 以下なら棄却する。
    - 「異なるか」は両側、「大きいか」「小さいか」は片側である。
  en: |
    - Put the claim in $H_1$, and work out probabilities under $H_0$.
    - The p-value is the chance of a result at least as extreme. Reject if it is at most $\alpha$.
    - "Differs" is two-sided; "larger" or "smaller" is one-sided.
terms:
  - ja: 仮説検定
    en: hypothesis test
    reading: かせつけんてい
    also: [検定, 統計的仮説検定, 有意性検定]
    covers: [仮説検定の理論]
    means:
      ja: ある仮定の下ではまれな結果が出たかどうかで、その仮定を捨てるかを決める手順。
      en: A procedure that rejects an assumption if the result would be rare under it.
  - ja: 帰無仮説
    en: null hypothesis
    reading: きむかせつ
    also: [H0]
    means:
      ja: 「違いはない」のように、確率を計算するためにいったん正しいとする仮説 $H_0$。
      en: The hypothesis $H_0$, such as "no difference", that is assumed in order to work out probabilities.
  - ja: 対立仮説
    en: alternative hypothesis
    reading: たいりつかせつ
    also: [H1]
    means:
      ja: 帰無仮説を棄却したときに採る、示したい側の仮説 $H_1$。
      en: The claim to be shown, $H_1$, adopted when the null is rejected.
  - ja: 有意水準
    en: significance level
    reading: ゆういすいじゅん
    also: [危険率]
    covers: [統計的に有意]
    means:
      ja: 棄却の基準として前もって決める確率 $\alpha$。p 値がこれ以下なら統計的に有意という。
      en: The probability $\alpha$, fixed in advance, at or below which a p-value is statistically significant.
  - ja: 棄却域
    en: rejection region
    reading: ききゃくいき
    also: [critical region]
    covers: [棄却]
    means:
      ja: 検定統計量がそこに入ったら帰無仮説を捨てる（棄却する）範囲。
      en: The values of the test statistic for which the null is rejected.
  - ja: 棄却限界値
    en: critical value
    reading: ききゃくげんかいち
    also: [臨界値, 棄却点]
    means:
      ja: 棄却域の境目の値。帰無仮説の下の分布から決める。
      en: A boundary of the rejection region, found from the distribution under the null.
  - ja: 検定統計量
    en: test statistic
    reading: けんていとうけいりょう
    means:
      ja: 帰無仮説からのずれを測るために、標本から計算する値。
      en: A value worked out from the sample to measure its departure from the null.
  - ja: p値
    en: p-value
    reading: ぴーち
    also: [有意確率]
    means:
      ja: 帰無仮説の下で、観測した値以上に極端な結果が出る確率。
      en: The probability, under the null, of a result at least as extreme as the one observed.
  - ja: z検定
    en: z test
    reading: ぜっとけんてい
    means:
      ja: 統計量を標準正規分布と比べる検定。母分散が既知のときの母平均の検定などに使う。
      en: A test whose statistic is compared with the standard normal, as for a mean when the variance is known.
  - ja: 両側検定
    en: two-sided test
    reading: りょうがわけんてい
    also: [two-tailed test]
    covers: [両側検定と片側検定]
    means:
      ja: どちら向きのずれでも棄却する検定。有意水準を両裾に半分ずつ分ける。
      en: A test that rejects for a gap in either direction, with half of the level in each tail.
  - ja: 片側検定
    en: one-sided test
    reading: かたがわけんてい
    also: [one-tailed test]
    means:
      ja: 前もって決めた向きのずれだけで棄却する検定。
      en: A test that rejects only for a gap in a direction chosen beforehand.
