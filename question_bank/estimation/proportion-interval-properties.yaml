topic: estimation.proportion
level: 2
terms: [母比率の区間推定, 正規近似]
text:
  ja: 十分に大きい母集団から大きさ $n$ の無作為標本をとり、標本比率 $\hat{p}$ から母比率 $p$ の区間 $\hat{p} \pm 1.96\sqrt{\hat{p}(1 - \hat{p})/n}$ を作る。この区間について、最も適切なものを一つ選べ。
  en: A random sample of size $n$ from a very large population gives the interval $\hat{p} \pm 1.96\sqrt{\hat{p}(1 - \hat{p})/n}$ for the proportion $p$. Which statement is the most appropriate?
answer:
  sentence:
    - right:
        ja: $n$ が同じなら、幅は標本比率が 0.5 のとき最も広い。
        en: For a fixed $n$, it is widest when the sample proportion is 0.5.
      wrong:
        ja: $n$ が同じなら、幅は標本比率が 0.5 のとき最も狭い。
        en: For a fixed $n$, it is narrowest when the sample proportion is 0.5.
      group: shape
      mistake: direction-reversed
      why:
        ja: $\hat{p}(1 - \hat{p})$ は 0.5 で最大になる。
        en: $\hat{p}(1 - \hat{p})$ is greatest at 0.5.
    - right:
        ja: $n$ が同じなら、標本比率が 0.2 のときと 0.8 のときの幅は必ず等しい。
        en: For a fixed $n$, sample proportions of 0.2 and 0.8 always give equal widths.
      wrong:
        ja: $n$ が同じでも、標本比率が 0.8 のときの幅は 0.2 のときより広いことがある。
        en: For a fixed $n$, a sample proportion of 0.8 can give more width than 0.2.
      group: shape
      mistake: failure-factor-dropped
      why:
        ja: どちらも $\hat{p}(1 - \hat{p})$ は 0.16 である。
        en: Both give 0.16 for $\hat{p}(1 - \hat{p})$.
    - right:
        ja: 区間の下限は、負になることがある。
        en: The lower limit can be negative.
      wrong:
        ja: 区間の下限は、必ず 0 以上になる。
        en: The lower limit is always at least 0.
      mistake: overgeneralised
      why:
        ja: $n = 20$、標本比率 0.05 なら下限は約 −0.046 である。
        en: With $n = 20$ and a sample proportion of 0.05 it is about −0.046.
    - right:
        ja: 区間が $p$ を含む確率は、95% を下回ることがある。
        en: Its chance of covering $p$ can be below 95%.
      wrong:
        ja: 区間が $p$ を含む確率は、必ず 95% 以上である。
        en: Its chance of covering $p$ is always at least 95%.
      mistake: condition-overlooked
      why:
        ja: 正規近似による区間なので、$np$ が小さいと 95% を大きく下回る。
        en: It is only approximate, and falls well short of 95% when $np$ is small.
    - right:
        ja: $n$ と標本比率が同じなら、母集団が 100 万人でも 1 億人でも精度はほぼ同じである。
        en: With $n$ and $\hat{p}$ fixed, precision is much the same for a million people as for 100 million.
      wrong:
        ja: $n$ と標本比率が同じなら、母集団が 100 万人のほうが 1 億人より精度は約 10 倍高い。
        en: With $n$ and $\hat{p}$ fixed, precision is about 10 times better for a million people than for 100 million.
      mistake: population-size-drives-precision
      why:
        ja: 母集団が十分に大きければ、精度は抽出率ではなく標本サイズで決まる。
        en: In a very large population, precision depends on the sample size, not the fraction sampled.
    - right:
        ja: 標本比率が同じなら、$n$ を 2 倍にすると幅は約 0.71 倍になる。
        en: With $\hat{p}$ fixed, doubling $n$ multiplies the width by about 0.71.
      wrong:
        ja: 標本比率が同じなら、$n$ を 2 倍にすると幅は約 0.50 倍になる。
        en: With $\hat{p}$ fixed, doubling $n$ multiplies the width by about 0.50.
      mistake: n-for-sqrt-n
      why:
        ja: 幅は $\sqrt{n}$ に反比例するので、$1/\sqrt{2}$ 倍になる。
        en: The width goes as $1/\sqrt{n}$, giving a factor of $1/\sqrt{2}$.
    - right:
        ja: $n$ が同じなら、正規近似は $p = 0.5$ のほうが $p = 0.01$ よりよい。
        en: For a fixed $n$, the normal approximation is better at $p = 0.5$ than at $p = 0.01$.
      wrong:
        ja: $n$ が同じなら、正規近似は $p = 0.01$ のほうが $p = 0.5$ よりよい。
        en: For a fixed $n$, the normal approximation is better at $p = 0.01$ than at $p = 0.5$.
      mistake: condition-overlooked
      why:
        ja: $p$ が 0 や 1 に近いと二項分布は歪み、正規近似は悪くなる。
        en: Near 0 or 1 the binomial is skewed and the approximation is poor.
    - right:
        ja: 回答しない人に偏りがあると、$n$ が大きくても 95% という信頼係数は保証されない。
        en: With selective non-response, even a large $n$ gives no assurance of 95% coverage.
      wrong:
        ja: 回答しない人に偏りがあっても、$n$ が大きければ区間は約 95% の確率で $p$ を含む。
        en: Despite selective non-response, for large $n$ the interval covers $p$ about 95% of the time.
      mistake: large-n-cures-bias
      why:
        ja: 区間が見込むのは標本誤差だけで、偏りは $n$ を増やしても消えない。
        en: It allows for sampling error only; bias does not shrink with $n$.
    - right:
        ja: $n = 400$ なら、区間の幅の半分は常に 0.05 以下である。
        en: With $n = 400$, the half-width never exceeds 0.05.
      wrong:
        ja: $n = 400$ なら、区間の幅の半分は 0.05 を超えることがある。
        en: With $n = 400$, the half-width can exceed 0.05.
      mistake: half-width-for-width
      why:
        ja: 幅の半分は、最大でも $1.96 \times 0.5/20 = 0.049$ である。
        en: The half-width is at most $1.96 \times 0.5/20 = 0.049$.
solution:
  ja: この区間は二項分布の正規近似に基づき、幅は $\hat{p}(1 - \hat{p})/n$ の平方根に比例する。
  en: The interval rests on the normal approximation to the binomial, and its width goes as the root of $\hat{p}(1 - \hat{p})/n$.
