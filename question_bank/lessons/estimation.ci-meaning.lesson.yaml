words:
  axis: {ja: 標本平均（g）, en: sample mean (g)}
  which: {ja: 標本の番号, en: sample number}
  kinds: ['[[含む|covers]]', '[[外す|misses]]']
values:
  se: 10 / sqrt(25)
  h: 1.96 * se
  ms: '[100.6, 98.2, 101.9, 99.7, 103.5, 99.0, 100.2, 97.1, 101.1, 98.7, 102.3, 99.9, 95.6, 100.9, 102.8, 99.3, 97.7, 101.5, 100.4, 98.4]'
question:
  ja: 「母平均の 95% 信頼区間は 98 g から 106 g」というとき、何が 95% なのだろうか。
  en: '"A 95% confidence interval for the mean runs from 98 g to 106 g." What is it that happens 95% of the time?'
idea:
  - ja: |
      推定値 1 つでは、どれほど確かなのか分からない。そこで幅をつけて答える。これを区間推定という。
      母平均 100 g、母標準偏差 10 g の正規母集団から 25 個をとると、標準誤差は <<se>> g である。標本平均は 95% の確率で、母平均から $1.96 \times <<se>> = <<h>>$ g 以内に入る。
    en: |
      A single estimate does not say how sure we are, so we give a range. This is interval estimation.
      Draw 25 from a normal population with mean 100 g and SD 10 g. The standard error is <<se>> g, so with probability 95% the sample mean lands within $1.96 \times <<se>> = <<h>>$ g of the population mean.
  - <<shaded_density(normal(100, se^2), [100 - h, 100 + h], "between", "95%", x_label=axis)>>
  - ja: 標本平均が母平均の近くにあるなら、母平均も標本平均の近くにある。だから「標本平均 ± <<h>>」という区間は、95% の確率で母平均を捕まえる。この区間が信頼区間、95% が信頼係数である。輪投げと同じで、棒（母平均）は動かず、輪（区間）のほうが毎回違う所に落ちる。
    en: If the sample mean is near the population mean, the reverse is true too. So "sample mean ± <<h>>" catches the population mean with probability 95%. That is a confidence interval, and 95% is its confidence level. As in hoopla, the peg (the population mean) stays still, and the hoop (the interval) lands somewhere new each time.
slider:
  text:
    ja: 架空の 20 回の標本から作った区間を、縦に描いた。横線が母平均である。信頼係数を上げると外す区間は減るが、どの区間も長くなる。
    en: Each upright stroke is the interval from one of 20 fictitious samples, and the level line is the population mean. A higher level misses less often, but every interval grows longer.
  name: level
  label: {ja: 信頼係数（%）, en: Confidence level (%)}
  values: [50, 60, 70, 80, 90, 95, 99]
  start: 95
  steps:
    half: round(upper(normal(), (100 - level) / 200) * se, 2)
    miss: '[abs(m - 100) > half for m in ms]'
    gaps: '[half * j / 6 for j in range(-6, 7)]'
  show:
    - <<scatter([i for i in range(1, 21) for g in gaps], [m + g for m in ms for g in gaps], [kinds[b] for b in miss for g in gaps], line=[100, 0], x_label=which, y_label="g", x_range=[0, 21], y_range=[90, 110])>>
    - '[[外す区間|Misses]]: <<sum(miss)>> / 20 ([[期待値|expected]] <<20 * (100 - level) / 100>>), [[幅|width]] <<2 * half>> g'
formula:
  - ja: 標本平均を $\bar{x}$、既知の母標準偏差を $\sigma$、標本サイズを $n$、信頼係数を $1 - \alpha$ とする。
    en: Let $\bar{x}$ be the sample mean, $\sigma$ the known population SD, $n$ the sample size and $1 - \alpha$ the confidence level.
    work: $$\bar{x} \pm z_{\alpha/2} \times \frac{\sigma}{\sqrt{n}}$$
  - ja: |
      外す確率 $\alpha$ を左右に半分ずつ分けるので、標準正規分布の上側 $\alpha/2$ 点 $z_{\alpha/2}$ を使う。90% なら 1.645、95% なら 1.96、99% なら 2.58 である。± の後ろの値を半幅（幅の半分）といい、幅（上限 − 下限）はその 2 倍である。
      - 幅は $\sqrt{n}$ に反比例する。半分にするには 4 倍の標本が要る。$n$ を増やしても、母平均を含む確率は信頼係数のままである。
      - $\sigma$ を標本の標準偏差で代用するときは、自由度 $n - 1$ の t 分布の点（$z_{\alpha/2}$ より大きい）を使う。幅も標本ごとに変わる。
      - 区間の外の値は、母平均の候補としてデータと合いにくい。そこで「母平均はその値と異なる」と判断する（95% の区間なら「5% 水準で有意」という）。区間の中の値とは、異なるとはいえない。
    en: |
      The chance $\alpha$ of a miss is split between the two sides (a two-sided, or equal-tailed, interval), so we use the standard normal's upper $\alpha/2$ point: 1.645 for 90%, 1.96 for 95%, 2.58 for 99%. Such a table value is called a percentage point. The part after ± is the half-width; the width is twice that.
      - The width goes as $1/\sqrt{n}$: halving it takes four times the sample. The chance of covering stays at the level, whatever $n$ is.
      - If the sample's SD stands in for $\sigma$, use the upper $\alpha/2$ point of t on $n - 1$ degrees of freedom, which is larger. The width then varies between samples.
      - A value outside the interval fits the data poorly, so we judge that the mean differs from it (for a 95% interval, the difference is "significant at 5%"). We cannot say that of a value inside.
example:
  - ja: |
      上の設定で標本平均が 102 g なら、95% 信頼区間は $102 \pm <<h>>$、つまり <<102 - h>> g から <<102 + h>> g である。
      このような区間を独立に 20 個作ると、外す個数は二項分布 $B(20, 0.05)$ に従う。外す区間が 1 個以上できる確率は、全部が当たる確率を 1 から引いて求める。
    en: |
      If the sample mean above is 102 g, the 95% interval is $102 \pm <<h>>$: from <<102 - h>> g to <<102 + h>> g.
      Of 20 independent such intervals, the number that miss is binomial, $B(20, 0.05)$. The chance of at least one miss is 1 less the chance that all cover.
    work: $$1 - 0.95^{20} = <<1 - 0.95^20:.2f>>$$
trap:
  ja: 計算し終えた区間について「母平均がここに入る確率は 95%」とは言わない。母平均は定数なので、入っているかいないかのどちらかである。95% は作り方の成功率である。また、個々のデータの 95% が入る範囲でもない。
  en: Do not say of a finished interval that the population mean is in it with probability 95%. The mean is a constant, and is either in or out; 95% is the method's success rate. Nor does the interval hold 95% of individual values.
summary:
  ja: |
    - 抽出と計算を繰り返すと、95% 信頼区間の約 95% が母数を含む。
    - 基本の形は「推定値 ± パーセント点 × 標準誤差」である。
    - 幅は、信頼係数が高いほど広く、$n$ が大きいほど狭い。
  en: |
    - In repeated sampling, about 95% of 95% intervals contain the parameter.
    - The basic form is estimate ± percentage point × standard error.
    - The width grows with the level, and shrinks as $n$ grows.
terms:
  - ja: 信頼区間
    en: confidence interval
    reading: しんらいくかん
    also: [CI, 信頼限界]
    covers: [区間の幅と標本サイズ]
    means:
      ja: 決めた確率で母数を含むような方法で、標本から作った区間。平均の区間の幅は $\sqrt{n}$ に反比例する。
      en: An interval made from a sample by a method that covers the parameter with a chosen probability. For a mean, its width goes as $1/\sqrt{n}$.
  - ja: 信頼係数
    en: confidence level
    reading: しんらいけいすう
    also: [信頼度, 信頼水準, 信頼率]
    means:
      ja: 抽出を繰り返したとき、区間が母数を含む割合 $1 - \alpha$。
      en: The share $1 - \alpha$ of intervals that contain the parameter in repeated sampling.
  - ja: 区間推定
    en: interval estimation
    reading: くかんすいてい
    means:
      ja: 母数を、幅のある区間で推定すること。
      en: Estimating a parameter by a range of values.
