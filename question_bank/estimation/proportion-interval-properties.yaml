title: {ja: 母比率の区間の性質, en: Properties of the interval for a proportion}
topic: estimation.proportion
level: 2
terms: [母比率の区間推定, 正規近似]
text:
  ja: 十分に大きい母集団から大きさ $n$ の無作為標本をとり、標本比率 $\hat{p}$ から母比率 $p$ の区間 $\hat{p} \pm 1.96\sqrt{\hat{p}(1 - \hat{p})/n}$ を作る。この区間について、最も適切なものを一つ選べ。
  en: A random sample of size $n$ from a very large population gives the interval $\hat{p} \pm 1.96\sqrt{\hat{p}(1 - \hat{p})/n}$ for the proportion $p$. Which statement is the most appropriate?
answer:
  sentence:
    - right: {ja: $n$ が同じなら、幅は標本比率が 0.5 のとき最も広い。, en: 'For a fixed $n$, it is widest when the sample proportion is 0.5.'}
      wrong: {ja: $n$ が同じなら、幅は標本比率が 0.5 のとき最も狭い。, en: 'For a fixed $n$, it is narrowest when the sample proportion is 0.5.'}
      group: shape
      mistake: direction-reversed
      why: {ja: 根号の中の「比率 × (1 − 比率)」は、0.5 で最大の 0.25 になる。, en: 'The product of the proportion and its complement peaks at 0.5, where it is 0.25.'}
      feedback: {ja: 半々は安定して見えるが、1 人ひとりの答えが最も予想しにくい状態である。, en: 'An even split looks stable, but it makes each answer hardest to predict.'}
    - right: {ja: 標本比率が 0.2 から 0.8 になっても、$n$ が同じなら幅は変わらない。, en: 'For a fixed $n$, the width is the same at sample proportions of 0.2 and 0.8.'}
      wrong: {ja: 標本比率が 0.2 から 0.4 になっても、$n$ が同じなら幅は変わらない。, en: 'For a fixed $n$, the width is the same at sample proportions of 0.2 and 0.4.'}
      group: shape
      mistake: ci-width-misjudged
      why: {ja: 「比率 × (1 − 比率)」は、0.2 と 0.8 では 0.16、0.4 では 0.24 である。, en: 'The proportion times its complement is 0.16 at 0.2 and 0.8, but 0.24 at 0.4.'}
      feedback: {ja: 賛成と反対を呼び替えても精度は同じである。2 つの比率の和が 1 かどうかを見る。, en: Relabelling yes and no cannot alter precision. See whether the two proportions add up to 1.}
    - right: {ja: 区間の下限は、負になることがある。, en: The lower limit can be negative.}
      wrong: {ja: 区間の上限は、負になることがある。, en: The upper limit can be negative.}
      mistake: condition-overlooked
      why: {ja: $n = 20$、標本比率 0.05 なら下限は約 −0.046 である。上限は標本比率以上なので負にならない。, en: 'With $n = 20$ and a proportion of 0.05 the lower limit is about −0.046. The upper is at least the sample proportion.'}
      feedback: {ja: この式は近似で、0 から 1 に収まる仕組みはない。0 以上の中心に足す側か、引く側かを見る。, en: 'Nothing holds this approximation within 0 to 1. See whether the margin is added to the centre or subtracted.'}
    - right: {ja: $np$ が 0.5 程度ならば、区間が $p$ を含む確率は 95% を大きく下回る。, en: 'If $np$ is about 0.5, its chance of covering $p$ is well below 95%.'}
      wrong: {ja: $np$ が 0.5 程度ならば、区間が $p$ を含む確率は 95% を大きく上回る。, en: 'If $np$ is about 0.5, its chance of covering $p$ is well above 95%.'}
      mistake: condition-overlooked
      why: {ja: このとき半分以上の標本で該当者が 0 人となり、区間は 0 の 1 点になって $p$ を外す。, en: 'Then half or more of samples hold no case, and the interval collapses to the point 0, missing $p$.'}
      feedback: {ja: 95% は正規近似が成り立つときの値である。標本比率が 0 のときの区間を考えてみる。, en: The 95% relies on the normal approximation. Try the interval with a sample proportion of 0.}
    - right: {ja: $n$ と標本比率が同じなら、母集団が 100 倍になっても幅は変わらない。, en: 'With $n$ and the sample proportion fixed, a population 100 times larger gives the same width.'}
      wrong: {ja: 抽出率と標本比率が同じなら、母集団が 100 倍になっても幅は変わらない。, en: 'With the fraction sampled and the sample proportion fixed, a population 100 times larger gives the same width.'}
      mistake: population-size-drives-precision
      why: {ja: 幅は抽出率ではなく $n$ で決まる。抽出率が同じで母集団が 100 倍なら、$n$ も 100 倍で幅は 1/10 になる。, en: 'The width depends on $n$. At the same fraction, $n$ is 100 times larger and the width a tenth.'}
      feedback: {ja: 大きい母集団には大きい標本が要ると考えやすいが、式に母集団の大きさは出てこない。, en: 'A larger population seems to need a larger sample, but its size is not in the formula.'}
    - right: {ja: 標本比率が同じなら、$n$ を 2 倍にすると幅は約 0.71 倍になる。, en: 'With the sample proportion fixed, doubling $n$ multiplies the width by about 0.71.'}
      wrong: {ja: 標本比率が同じなら、$n$ を 2 倍にすると幅は約 0.50 倍になる。, en: 'With the sample proportion fixed, doubling $n$ multiplies the width by about 0.50.'}
      mistake: n-for-sqrt-n
      why: {ja: 幅は $n$ の平方根に反比例するので、約 0.71 倍になる。, en: 'The width goes as 1 over the root of $n$, a factor of about 0.71.'}
      feedback: {ja: $n$ は根号の中にある。幅を半分にするには 4 倍の標本が要る。, en: $n$ is under the root. Halving the width takes four times the sample.}
    - right: {ja: $n$ が同じなら、正規近似は $p = 0.5$ のほうが $p = 0.01$ よりよい。, en: 'For a fixed $n$, the normal approximation is better at $p = 0.5$ than at $p = 0.01$.'}
      wrong: {ja: $n$ が同じなら、正規近似は $p = 0.01$ のほうが $p = 0.5$ よりよい。, en: 'For a fixed $n$, the normal approximation is better at $p = 0.01$ than at $p = 0.5$.'}
      mistake: condition-overlooked
      why: {ja: $p$ が 0 や 1 に近いと二項分布は歪み、正規近似は悪くなる。, en: Near 0 or 1 the binomial is skewed and the approximation is poor.}
      feedback: {ja: 区間が狭いことと、近似がよいことは別である。分布が左右対称に近いかを考える。, en: A narrow interval is not a good approximation. Ask how symmetric the distribution is.}
    - right: {ja: $n$ を大きくすれば、無作為抽出による誤差は 0 に近づく。, en: 'If $n$ grows, the error from random sampling tends to 0.'}
      wrong: {ja: $n$ を大きくすれば、無回答の偏りによる誤差は 0 に近づく。, en: 'If $n$ grows, the error from selective non-response tends to 0.'}
      mistake: large-n-cures-bias
      why: {ja: $n$ とともに減るのは標本誤差で、無回答の偏りは残る。, en: Sampling error shrinks with $n$; non-response bias remains.}
      feedback: {ja: 偶然のずれは多数で打ち消し合うが、同じ向きのずれは打ち消し合わない。, en: Chance errors cancel in large numbers; errors all in one direction do not.}
    - right: {ja: $n = 400$ なら、区間の幅の半分は常に 0.05 以下である。, en: 'With $n = 400$, the half-width never exceeds 0.05.'}
      wrong: {ja: $n = 400$ なら、区間の幅の全体は常に 0.05 以下である。, en: 'With $n = 400$, the full width never exceeds 0.05.'}
      mistake: half-width-for-width
      why: {ja: 幅の半分は最大で $1.96 \times 0.5/20 = 0.049$、幅の全体はその 2 倍である。, en: 'The half-width is at most $1.96 \times 0.5/20 = 0.049$, and the full width twice that.'}
      feedback: {ja: 式の ± の後の値は片側の長さである。標本比率 0.5 を代入して確かめる。, en: What follows the ± is one side's length. Try a sample proportion of 0.5.}
solution:
  - ja: この区間は、二項分布を正規分布で近似して作る。幅についての記述は式に値を入れて、当たる確率についての記述は近似の前提に戻って確かめる。
    en: The interval approximates a binomial by a normal. Test a statement about width by putting values in the formula, and one about coverage by recalling what the approximation needs.
