words:
  score: {ja: 得点, en: score}
  when:
    - '[[1 人目 前|No. 1 before]]'
    - '[[1 人目 後|No. 1 after]]'
    - '[[2 人目 前|No. 2 before]]'
    - '[[2 人目 後|No. 2 after]]'
    - '[[3 人目 前|No. 3 before]]'
    - '[[3 人目 後|No. 3 after]]'
    - '[[4 人目 前|No. 4 before]]'
    - '[[4 人目 後|No. 4 after]]'
    - '[[5 人目 前|No. 5 before]]'
    - '[[5 人目 後|No. 5 after]]'
values:
  xs: '[50, 72, 41, 85, 62]'
  ys: '[54, 80, 44, 91, 66]'
  ds: '[y - x for x, y in zip(xs, ys)]'
  sed: round(sqrt(var(ds) / 5), 3)
  td: table_upper(t(4), 0.025)
  hd: round(td * sed, 2)
  v: (9 * 20 + 5 * 34) / 14
  se: round(sqrt(v * (1 / 10 + 1 / 6)), 3)
  pt: table_upper(t(14), 0.025)
  h: round(pt * se, 2)
question:
  ja: 2 つの標本の平均に差があった。母平均の差は、どの範囲にあると言えるだろうか。
  en: Two samples have different means. In what range is the difference of the population means likely to be?
idea:
  - ja: |
      区間の形は「差 ± パーセント点 × 差の標準誤差」である。標準誤差の求め方は、データのとり方で決まる。
      別々の人からなる 2 クラスを比べるなら、2 つの標本は独立である。両方の平均が揺れるので、差はどちらよりも大きく揺れる。一方、同じ人を講習の前後で測ったような、1 対 1 の組になったデータを、対応のあるデータという。次の図はその例である（架空のデータ）。
    en: |
      The interval is difference ± percentage point × standard error of the difference. How we find that standard error depends on how the data were gathered.
      Two classes of different people are independent samples. Both means wobble, so their difference wobbles more than either. But measuring the same people before and after a course gives paired data, as in this fictitious example.
  - <<bars(when, [s for x, y in zip(xs, ys) for s in [x, y]], x_label=score)>>
  - ja: 得点は人によって 40 点以上も違うが、伸びは <<ds>> 点とそろっている。組ごとに引き算をすれば個人差が消え、小さな差も見える。
    en: 'The students differ by over 40 marks, yet their gains are alike: <<ds>>. Subtracting within each pair removes the differences between people, and lets a small gain show.'
formula:
  - ja: 独立な 2 標本のサイズを $m$、$n$、標本平均を $\bar{x}$、$\bar{y}$ とする。区間の中心は $\bar{x} - \bar{y}$ である。独立なら差の分散は分散の和なので、母分散 $\sigma_1^2$、$\sigma_2^2$ が既知なら、半幅は次のとおりである。
    en: Let independent samples have sizes $m$ and $n$, and means $\bar{x}$ and $\bar{y}$. The interval is centred on $\bar{x} - \bar{y}$. Independent variances add, so with known population variances $\sigma_1^2$ and $\sigma_2^2$ the half-width is
    work: $$z_{\alpha/2} \times \sqrt{\frac{\sigma_1^2}{m} + \frac{\sigma_2^2}{n}}$$
  - ja: |
      根号の中は、2 つの標準誤差の2乗の和である。標本がどちらも大きければ、不偏分散 $s_1^2$、$s_2^2$ をそのまま代入してよい。
      正規母集団で母分散が未知だが等しいときは、2 つの不偏分散を自由度の重みで平均し、1 つの推定値 $s^2$ にまとめる。これをプールした分散という。平均を 2 つ使ったので、自由度は $m + n - 2$ で、半幅は次の 2 行目になる。
    en: |
      Under the root are the two standard errors, squared. If both samples are large, the unbiased variances $s_1^2$ and $s_2^2$ may stand in.
      For normal populations with unknown but equal variances, average the two unbiased variances, weighted by their degrees of freedom. This is the pooled variance $s^2$. Two means were used up, leaving $m + n - 2$ degrees of freedom. The second line is the half-width.
    work: |
      $$s^2 = \frac{(m - 1)s_1^2 + (n - 1)s_2^2}{m + n - 2}$$
      $$t_{\alpha/2}(m + n - 2) \times s\sqrt{\frac{1}{m} + \frac{1}{n}}$$
  - ja: 対応のある $n$ 組では、組ごとの差を 1 つの標本とみる。差は正規分布に従うとし、その平均を $\bar{d}$、不偏分散を $s_d^2$ とする。
    en: For $n$ pairs, treat the differences as one normal sample, with mean $\bar{d}$ and unbiased variance $s_d^2$.
    work: $$\bar{d} \pm t_{\alpha/2}(n - 1) \times \frac{s_d}{\sqrt{n}}$$
  - ja: 組の 2 つの値の相関係数を $r$ とすると、$s_d^2 = s_1^2 + s_2^2 - 2rs_1s_2$ である。正の相関が強いほど、区間は狭くなる。
    en: If the two values of a pair have correlation $r$, then $s_d^2 = s_1^2 + s_2^2 - 2rs_1s_2$. The stronger a positive correlation, the narrower the interval.
example:
  - ja: クラス A の 10 人は平均 70、不偏分散 20、クラス B の 6 人は平均 66、不偏分散 34 であった。母分散の等しい正規母集団を仮定し、プールした分散と差の標準誤差を求める。
    en: Class A has 10 students, mean 70 and unbiased variance 20. Class B has 6, mean 66 and unbiased variance 34. Assume normal populations with equal variances, and find the pooled variance and the standard error.
    work: |
      $$s^2 = \frac{9 \times 20 + 5 \times 34}{14} = <<v>>$$
      $$\sqrt{<<v>> \times (1/10 + 1/6)} \approx <<se>>$$
  - ja: |
      <<read_point(t(14), 0.025)>>半幅は $<<pt>> \times <<se>> \approx <<h>>$、中心は $70 - 66 = 4$ で、95% 信頼区間は $4 \pm <<h>>$ である。0 を含むので、差があるとは言い切れない。
      図の 5 人では、伸びの平均は <<mean(ds)>>、不偏分散は <<var(ds)>> である。自由度 4 の点を使うと、半幅は次の値になる。区間 $<<mean(ds)>> \pm <<hd>>$ は 0 を含まない。
    en: |
      <<read_point(t(14), 0.025)>> The half-width is $<<pt>> \times <<se>> \approx <<h>>$ and the centre $70 - 66 = 4$, so the 95% interval is $4 \pm <<h>>$. It contains 0, so we cannot be sure of a difference.
      The five gains in the figure have mean <<mean(ds)>> and unbiased variance <<var(ds)>>. On 4 degrees of freedom the interval is $<<mean(ds)>> \pm <<hd>>$, which excludes 0:
    work: $$<<td>> \times \sqrt{<<var(ds)>> / 5} \approx <<hd>>$$
trap:
  ja: 対応のあるデータに独立な場合の式を使うと、個人差が誤差に入ってしまう。また、標準誤差はそのまま足さない。3 と 4 なら、差の標準誤差は $\sqrt{3^2 + 4^2} = 5$ である。
  en: 'Treating pairs as independent counts the differences between people as error. And do not add standard errors: 3 and 4 give $\sqrt{3^2 + 4^2} = 5$.'
summary:
  ja: |
    - まず、独立な 2 標本か、対応のあるデータかを見分ける。
    - 独立なら分散を足す。等しい未知の分散はプールし、自由度は $m + n - 2$ である。
    - 対応があれば差を 1 つの標本とし、自由度は組の数 − 1 である。
  en: |
    - First decide whether the samples are independent or paired.
    - If independent, add variances. Pool equal unknown ones, on $m + n - 2$ degrees of freedom.
    - If paired, treat the $n$ differences as one sample, on $n - 1$ degrees of freedom.
terms:
  - ja: プールした分散
    en: pooled variance
    reading: ぷーるしたぶんさん
    also: [合併分散, 併合分散, 合算分散]
    means:
      ja: 母分散が等しい 2 標本の不偏分散を、自由度の重みで平均したもの。
      en: The average of two unbiased variances, weighted by their degrees of freedom, when the population variances are equal.
  - ja: 対応のあるデータ
    en: paired data
    reading: たいおうのあるでーた
    also: [対標本, 対応のある2標本, matched pairs]
    means:
      ja: 同じ対象の前後の測定のように、値が 1 対 1 の組になっているデータ。組ごとの差を分析する。
      en: Data that come in pairs, such as one person's scores before and after. We analyse the differences.
  - ja: 母平均の差の区間推定
    en: interval estimation of a difference of means
    reading: ぼへいきんのさのくかんすいてい
    covers: [正規母集団の母平均の差・母分散の比の区間推定]
    means:
      ja: 標本平均の差 ± パーセント点 × 差の標準誤差で区間を作ること。
      en: The difference of the sample means ± percentage point × its standard error.
