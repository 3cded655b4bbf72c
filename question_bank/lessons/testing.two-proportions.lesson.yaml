words:
  groups: [A, B, '[[全体|both]]']
  axis: {ja: 返信率（%）, en: reply rate (%)}
values:
  p: (40 + 50) / (100 + 200)
  one: two_proportion_test(0.4, 100, 0.25, 200, true)
  two: two_proportion_test(0.4, 100, 0.25, 200, false)
  z: round(one.statistic, 2)
  tail: table_sf(normal(), z)
question:
  ja: 2 種類の案内状で、返信率に差が出た。母比率にも差があるといえるだろうか。
  en: Two letters drew different reply rates. Do the population proportions differ too?
idea:
  - ja: |
      案内状 A は 100 人中 40 人、B は別の 200 人中 50 人が返信したとする。帰無仮説は「どちらでも返信率は同じ」である。
      同じなら、2 群を分ける理由はない。合わせて 300 人中 90 人、つまり 30% が共通の返信率の推定値になる。これをプールした比率という。
    en: |
      Suppose that 40 of 100 people reply to letter A, and 50 of another 200 to letter B. The null hypothesis is that both have the same reply rate.
      If so, there is no reason to keep the groups apart. Together 90 of 300 replied, so 30% estimates the common rate. This is the pooled proportion.
  - <<bars(groups, [40, 25, 100 * p], x_label=axis, x_range=[0, 50])>>
  - ja: 30% どおりなら、A では <<100 * p>> 人、B では <<200 * p>> 人の返信が見込まれる。実際の 15 ポイントの差が偶然で出る程度かどうかを、差の標準誤差と比べて判断する。
    en: At 30% we would expect <<100 * p>> replies to A and <<200 * p>> to B. To see whether chance could give the actual gap of 15 points, we compare it with its standard error.
formula:
  - ja: 2 つの標本は独立で、十分に大きいとする。標本サイズを $n_1$、$n_2$、該当する人数を $x_1$、$x_2$、標本比率を $\hat{p}_1$、$\hat{p}_2$ とする。プールした比率 $\hat{p}$ は、該当する人数の合計を、標本サイズの合計で割ったものである。
    en: Two large independent samples have sizes $n_1$, $n_2$, counts $x_1$, $x_2$ and sample proportions $\hat{p}_1$, $\hat{p}_2$. The pooled proportion $\hat{p}$ is the total count over the total size.
    work: $$\hat{p} = \frac{x_1 + x_2}{n_1 + n_2}$$
  - ja: 各群の標本比率の分散を $\hat{p}(1 - \hat{p})/n_1$、$\hat{p}(1 - \hat{p})/n_2$ と見積もる。差の分散はその和なので、次の値を $N(0, 1)$ と比べる。
    en: 'The two sample proportions then have estimated variances $\hat{p}(1 - \hat{p})/n_1$ and $\hat{p}(1 - \hat{p})/n_2$. Their difference has the sum of these, so compare this with $N(0, 1)$:'
    work: $$z = \frac{\hat{p}_1 - \hat{p}_2}{\sqrt{\hat{p}(1 - \hat{p})(1/n_1 + 1/n_2)}}$$
  - ja: プールせず、信頼区間と同じく群ごとの比率で求めた次の標準誤差を分母にする方法もある。どちらも使われるので、問題の指示に従う。
    en: Another method does not pool, and divides by the standard error of the confidence interval, from each group's own proportion. Both are in use, so follow the question.
    work: $$\sqrt{\frac{\hat{p}_1(1 - \hat{p}_1)}{n_1} + \frac{\hat{p}_2(1 - \hat{p}_2)}{n_2}}$$
  - ja: 「各群の推定値の分散を足して平方根をとる」という形は、大きな 2 標本の平均の差でも同じである。不偏分散を $s_1^2$、$s_2^2$ とすると、標準誤差は $\sqrt{s_1^2/n_1 + s_2^2/n_2}$ になり、平均の差をこれで割って $N(0, 1)$ と比べる。
    en: The same pattern, the root of the summed variances, serves for the means of two large samples. With unbiased variances $s_1^2$, $s_2^2$, the standard error is $\sqrt{s_1^2/n_1 + s_2^2/n_2}$; divide the difference of the means by it, and compare with $N(0, 1)$.
example:
  - ja: 上の案内状について、プールした比率 <<p>> を使い、5% で両側検定する。標準誤差と $z$ は次のとおりである。
    en: Test the letters at 5%, two-sided, with the pooled proportion <<p>>. The standard error and $z$ are
    work: |
      $$\sqrt{0.3 \times 0.7 \times (1/100 + 1/200)} = <<one.se:.4f>>$$
      $$z = \frac{0.40 - 0.25}{<<one.se:.4f>>} \approx <<z>>$$
  - ja: <<read_area(z)>>p 値は $2 \times <<tail>> = <<2 * tail>>$ なので棄却し、返信率は違うと判断する。プールしない場合の標準誤差は次の値で、$z$ は <<two.statistic:.2f>> となり、結論は同じである。
    en: <<read_area(z)>> The p-value is $2 \times <<tail>> = <<2 * tail>>$, so we reject, and conclude that the rates differ. Without pooling, the standard error below gives a $z$ of <<two.statistic:.2f>> and the same verdict.
    work: $$\sqrt{\frac{0.4 \times 0.6}{100} + \frac{0.25 \times 0.75}{200}} = <<two.se:.4f>>$$
trap:
  ja: プールした比率は、2 つの比率の単純な平均ではない。上の例では 32.5% でなく 30% で、人数の多い B に近い。また、同じ人に 2 回聞いた調査は独立でないので、この検定は使えない。
  en: The pooled proportion is not the plain mean of the two. Above it is 30%, not 32.5%, nearer the larger group B. And two surveys of the same people are not independent, so this test does not suit them.
summary:
  ja: |
    - 標本比率の差を標準誤差で割り、$N(0, 1)$ と比べる。
    - プールした比率は、該当者の合計 ÷ 人数の合計である。
    - プールするかどうかは、問題の指示に従う。
  en: |
    - Divide the difference of the proportions by its standard error, and compare with $N(0, 1)$.
    - The pooled proportion is the total count over the total size.
    - Pool or not as the question says.
terms:
  - ja: 母比率の差の検定
    en: test of two proportions
    reading: ぼひりつのさのけんてい
    also: [比率の差の検定]
    covers: [群ごとの標準誤差]
    means:
      ja: 独立な 2 群の母比率が等しいかを調べる検定。標準誤差は、プールした比率か、群ごとの比率から求める。
      en: A test of equal proportions in two independent groups. Its standard error uses the pooled proportion, or each group's own.
  - ja: プールした比率
    en: pooled proportion
    reading: ぷーるしたひりつ
    also: [併合比率, 合併比率]
    means:
      ja: 2 群を合わせて求めた比率 $(x_1 + x_2)/(n_1 + n_2)$。共通の母比率の推定値である。
      en: The proportion $(x_1 + x_2)/(n_1 + n_2)$ in both groups together, which estimates their common proportion.
