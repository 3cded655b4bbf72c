title: {ja: 区間の幅を比べる, en: Comparing the widths of intervals}
topic: estimation.ci-meaning
level: 2
terms: [区間の幅と標本サイズ, 信頼係数]
words:
  names: [A, B, C]
given:
  ns: sample([25, 36, 64, 100, 144, 225, 400], 3)
  levels: shuffle([90, 95, 99])
  k: choice([2, 3, 4, 5])
steps:
  zs: '[table_upper(normal(), (100 - c) / 200) for c in levels]'
  ws: '[2 * z / sqrt(n) for z, n in zip(zs, ns)]'
text:
  ja: |
    母分散が既知の同じ正規母集団から、A、B、C の 3 人が独立に無作為標本をとり、標本平均を中心とする母平均の信頼区間を作る。
    | | <<names>> |
    | 標本サイズ | <<ns>> |
    | 信頼係数（%） | <<levels>> |
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    A, B and C draw independent random samples from one normal population of known variance. Each makes a confidence interval for its mean, centred on the sample mean.
    | | <<names>> |
    | Sample size | <<ns>> |
    | Confidence level (%) | <<levels>> |
    Which of the statements are correct?
answer:
  statements:
    - each: i in [1, 2]
      claim:
        ja: A の区間は <<names[i]>> の区間より広い。
        en: A's interval is wider than <<names[i]>>'s.
      opposite:
        ja: A の区間は <<names[i]>> の区間より狭い。
        en: A's interval is narrower than <<names[i]>>'s.
      holds: ws[0] > ws[i]
      when: abs(ws[0] / ws[i] - 1) > 0.03
      mistake: ci-width-misjudged
      why:
        ja: 幅は A が $<<ws[0]:.3f>>\sigma$、<<names[i]>> が $<<ws[i]:.3f>>\sigma$ である。
        en: The widths are $<<ws[0]:.3f>>\sigma$ for A and $<<ws[i]:.3f>>\sigma$ for <<names[i]>>.
      feedback:
        ja: 標本サイズと信頼係数の片方を見ても決まらない。両方を入れた「点 ÷ 標本サイズの平方根」で比べる。
        en: Neither the sample size nor the level settles it alone. Compare the point over the root of the sample size.
    - claim:
        ja: B の区間が母平均を含む確率は、C の区間より高い。
        en: B's interval is more likely than C's to cover the population mean.
      opposite:
        ja: B の区間が母平均を含む確率は、C の区間より低い。
        en: B's interval is less likely than C's to cover the population mean.
      holds: levels[1] > levels[2]
      mistake: ci-width-misjudged
      why:
        ja: 含む確率は信頼係数そのもので、B が <<levels[1]>>%、C が <<levels[2]>>% である。
        en: The chance of covering is the confidence level, <<levels[1]>>% for B and <<levels[2]>>% for C.
      feedback:
        ja: 標本が大きい区間ほど当たりやすく見えるが、その分だけ幅が狭くなっている。信頼係数の行を比べる。
        en: A larger sample looks likelier to cover, but its interval is narrower to match. Compare the row of levels.
    - right:
        ja: B が信頼係数を変えずに幅を 1/<<k>> にするには、標本サイズを <<ns[1] * k^2>> にすればよい。
        en: At the same level, B gets 1/<<k>> of the width with a sample of <<ns[1] * k^2>>.
      wrong:
        ja: B が信頼係数を変えずに幅を 1/<<k>> にするには、標本サイズを <<ns[1] * k>> にすればよい。
        en: At the same level, B gets 1/<<k>> of the width with a sample of <<ns[1] * k>>.
      mistake: n-for-sqrt-n
      why:
        ja: 幅は $\sqrt{n}$ に反比例するので、標本サイズは <<k^2>> 倍必要である。
        en: The width goes as $1/\sqrt{n}$, so <<k^2>> times the sample is needed.
      feedback:
        ja: 標本サイズを <<k>> 倍にしたのでは、幅は約 <<1 / sqrt(k):.2f>> 倍にしかならない。倍率は2乗する。
        en: With <<k>> times the sample, the width is still <<1 / sqrt(k):.2f>> of what it was. Square the factor.
    - right:
        ja: C の区間の幅（上限 − 下限）は、母標準偏差の約 <<ws[2]:.2f>> 倍である。
        en: C's width (upper less lower limit) is about <<ws[2]:.2f>> population SDs.
      wrong:
        ja: C の区間の幅（上限 − 下限）は、母標準偏差の約 <<ws[2] / 2:.2f>> 倍である。
        en: C's width (upper less lower limit) is about <<ws[2] / 2:.2f>> population SDs.
      mistake: half-width-for-width
      why:
        ja: $2 \times <<zs[2]>>/\sqrt{<<ns[2]>>} = <<ws[2]:.2f>>$ 倍である。
        en: It is $2 \times <<zs[2]>>/\sqrt{<<ns[2]>>} = <<ws[2]:.2f>>$ SDs.
      feedback:
        ja: 点 × 標準誤差は、中心から片側の端までの長さである。幅はその 2 倍になる。
        en: The point times the standard error reaches from the centre to one limit. The width is twice that.
solution:
  - ja: 母標準偏差を $\sigma$、標本サイズを $n$、信頼係数に応じた正規分布の点を $z$ とすると、区間は「標本平均 ± $z\sigma/\sqrt{n}$」である。信頼係数は、この方法の区間が母平均を含む確率である。
    en: With population SD $\sigma$, sample size $n$ and the normal point $z$ for the level, the interval is the mean ± $z\sigma/\sqrt{n}$. The level is the chance that this method covers the mean.
  - ja: $z$ は、90%、95%、99% の順に上側 5%、2.5%、0.5% 点である。3 人の区間の幅を、$\sigma$ の何倍かで表す。
    en: For 90%, 95% and 99%, $z$ is the upper 5%, 2.5% and 0.5% point. Here are the widths, as multiples of $\sigma$.
    work: |
      | | <<names>> |
      | $z$ | <<zs>> |
      | $2z/\sqrt{n}$ | <<ws:.3f>> |
