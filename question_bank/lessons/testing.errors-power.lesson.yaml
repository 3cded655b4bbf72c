words:
  curves: ['[[帰無仮説の下|under the null]]', '[[真の平均 106|true mean 106]]']
  axis: {ja: 標本平均（g）, en: sample mean (g)}
values:
  se: 15 / sqrt(25)
  cut: 100 + table_upper(normal(), 0.05) * se
  u: round((cut - 106) / se, 2)
  beta: table_sf(normal(), abs(u))
question:
  ja: 検定は標本だけを見て判断するので、間違えることがある。どんな間違い方があり、それぞれどのくらいの確率で起こるのだろうか。
  en: A test decides from a sample alone, so it can be wrong. In what ways, and how often?
idea:
  - ja: |
      火災報知器には、火事でないのに鳴る失敗と、火事なのに鳴らない失敗がある。検定も同じである。正しい帰無仮説を棄却してしまう「空振り」を第1種の過誤、誤った帰無仮説を棄却しそこなう「見逃し」を第2種の過誤という。
      袋菓子の重さの母平均が 100 g より大きいかを調べるとしよう。次の図の左の山は、母平均が本当に 100 g のときの標本平均の分布である。右の山は、実は 106 g のときの分布である。標本平均が縦線を超えたら棄却する。
    en: |
      A fire alarm can fail in two ways: it rings with no fire, or stays silent in one. So can a test. Rejecting a true null hypothesis, a false alarm, is a Type I error. Failing to reject a false one, a miss, is a Type II error.
      Suppose that we test whether bags of sweets weigh more than 100 g on average. The left curve below is the distribution of the sample mean if the population mean really is 100 g; the right one, if it is in fact 106 g. We reject when the sample mean passes the upright line.
  - <<two_densities(normal(100, se^2), normal(106, se^2), curves, [round(cut, 1)], ["right", "left"], ["α", "β"], x_label=axis)>>
  - ja: 左の山のうち線より右の面積が空振りの確率 $\alpha$、右の山のうち線より左の面積が見逃しの確率 $\beta$ である。右の山の残りの面積、つまり違いを正しく見つける確率を検出力という。
    en: The part of the left curve beyond the line is $\alpha$, the chance of a false alarm. The part of the right curve short of the line is $\beta$, the chance of a miss. The rest of the right curve, the chance of finding the difference, is the power.
slider:
  text:
    ja: 線を動かしてみよう。$\alpha$ を小さくすると $\beta$ が大きくなり、線を動かすだけでは両方を減らせない。両方を減らすには、標本を大きくするなどして 2 つの山を細くする。
    en: Move the line. As $\alpha$ shrinks $\beta$ grows, so the line alone cannot reduce both. That takes narrower curves, as from a larger sample.
  name: line
  label: {ja: 棄却する境目（g）, en: Cut-off (g)}
  values: range(100, 110)
  start: 105
  show:
    - <<two_densities(normal(100, se^2), normal(106, se^2), curves, [line], ["right", "left"], ["α", "β"], x_label=axis)>>
    - $\alpha = <<sf(normal(100, se^2), line):.3f>>, \quad \beta = <<cdf(normal(106, se^2), line):.3f>>$
formula:
  - |
    $$\alpha = P(\text{[[棄却する|reject]]} \mid H_0), \quad \beta = P(\text{[[棄却しない|do not reject]]} \mid H_1)$$
    $$\text{[[検出力|power]]} = 1 - \beta$$
  - ja: $H_0$ は帰無仮説、$H_1$ は対立仮説で、縦棒の右は「それが正しいとして」という意味である。$\alpha$ は左の山、$\beta$ は右の山の面積なので、別々の分布で計算する。右の山は全体の面積が 1 なので、見逃す確率 $\beta$ を 1 から引くと検出力になる。
    en: $H_0$ is the null hypothesis and $H_1$ the alternative, and the bar means "supposing that this is true". $\alpha$ is an area under the left curve and $\beta$ under the right, so they come from different distributions. The right curve has area 1 in all, so 1 less the chance of a miss is the power.
  - ja: |
      $\beta$ は、真の平均をいくつと想定するかで変わる。回数のようなとびとびの値でも考え方は同じで、棄却域に入る値の確率を $H_0$ の下で足せば第1種の過誤の確率、$H_1$ の下で足せば検出力になる。
      片側の z 検定で、差 $\delta$ を検出力 $1 - \beta$ で見つけたいとする。境目は、左の山の中心から標準誤差の $z_\alpha$ 倍、右の山の中心から $z_\beta$ 倍の所にあればよい。この 2 つの距離の和を $\delta$ とおくと、必要な標本サイズ $n$ が出る（$\sigma$ は母標準偏差）。
    en: |
      $\beta$ depends on the true mean that we suppose. Counts work the same way: add the probabilities of the values in the rejection region under $H_0$ for the chance of a Type I error, and under $H_1$ for the power.
      For a one-sided z test to find a shift $\delta$ with power $1 - \beta$, the cut-off must lie $z_\alpha$ standard errors from the left centre and $z_\beta$ from the right. Setting the sum of these distances to $\delta$ gives the sample size $n$, where $\sigma$ is the population SD.
    work: $$(z_\alpha + z_\beta) \times \frac{\sigma}{\sqrt{n}} = \delta$$
example:
  - ja: 母標準偏差は 15 g、標本サイズは 25 とする。有意水準 5% で片側検定すると、真の平均が 106 g のときの検出力はいくらか。まず帰無仮説の下で境目を決める。標準誤差は $15 / \sqrt{25} = <<se>>$、上側 5% 点は 1.645 だから、境目は次のとおりである。
    en: Let the population SD be 15 g and the sample size 25. What is the power of a one-sided 5% test when the true mean is 106 g? First fix the cut-off under the null. The standard error is $15 / \sqrt{25} = <<se>>$ and the upper 5% point is 1.645, so the cut-off is
    work: $$100 + 1.645 \times <<se>> = <<cut>>$$
  - ja: 次に、この境目を真の平均 106 を中心にして標準化する。
    en: Then standardise the cut-off about the true mean, 106.
    work: $$\frac{<<cut>> - 106}{<<se>>} \approx <<u>>$$
  - ja: <<read_area(u)>>左右対称なので、<<u>> より左の面積 $\beta$ もこれに等しい。検出力は $1 - <<beta>> = <<1 - beta>>$ で、6 g の違いがあっても 3 回に 1 回ほどは見逃すことになる。
    en: <<read_area(u)>> By symmetry the area to the left of <<u>>, which is $\beta$, is the same. The power is $1 - <<beta>> = <<1 - beta>>$, so a difference of 6 g is still missed about one time in three.
trap:
  ja: $\beta$ を $1 - \alpha$ と考えてはいけない。$\alpha$ と $\beta$ は別の山の面積なので、足して 1 になるとは限らない。上の例では 0.05 と <<beta:.2f>> である。
  en: $\beta$ is not $1 - \alpha$. They are areas under different curves, and need not add up to 1; above they are 0.05 and <<beta:.2f>>.
summary:
  ja: |
    - 第1種の過誤は空振りで確率は $\alpha$、第2種の過誤は見逃しで確率は $\beta$ である。
    - 検出力は $1 - \beta$ である。$H_0$ の下で境目を決め、それを超える確率を $H_1$ の下で求める。
    - 標本や本当の差が大きいほど、また母分散が小さいほど、検出力は高い。
  en: |
    - A Type I error is a false alarm, with probability $\alpha$; a Type II error is a miss, with probability $\beta$.
    - The power is $1 - \beta$. Fix the cut-off under $H_0$, and find the chance of passing it under $H_1$.
    - The power rises with the sample size and with the true difference, and falls as the variance grows.
terms:
  - ja: 第1種の過誤
    en: Type I error
    reading: だいいっしゅのかご
    also: [第一種の誤り, 第1種の誤り, 第一種の過誤, 生産者危険, あわてものの誤り, false positive]
    means: {ja: 正しい帰無仮説を棄却してしまう誤り。その確率を $\alpha$ と書く。, en: Rejecting a null hypothesis that is true. Its probability is $\alpha$.}
  - ja: 第2種の過誤
    en: Type II error
    reading: だいにしゅのかご
    also: [第二種の誤り, 第2種の誤り, 第二種の過誤, 消費者危険, ぼんやりものの誤り, false negative]
    means: {ja: 誤った帰無仮説を棄却しそこなう誤り。その確率を $\beta$ と書く。, en: Failing to reject a null hypothesis that is false. Its probability is $\beta$.}
  - ja: 検出力
    en: power of a test
    reading: けんしゅつりょく
    also: [検定力, power]
    covers: [棄却域からの確率計算]
    means:
      ja: 対立仮説が正しいときに帰無仮説を棄却できる確率 $1 - \beta$。統計量が棄却域に入る確率を、対立仮説の下で計算して求める。
      en: The chance $1 - \beta$ of rejecting the null when the alternative is true. It is the probability of the rejection region, worked out under the alternative.
