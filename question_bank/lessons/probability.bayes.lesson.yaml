words:
  state: ['[[病気|ill]]', '[[健康|well]]']
  result: ['[[陽性|positive]]', '[[陰性|negative]]']
  people: {ja: 1000 人のうち陽性の人数, en: "positives among 1,000 people"}
values:
  prior: 0.02
  sens: 0.9
  spec: 0.95
  hit: prior * sens
  alarm: (1 - prior) * (1 - spec)
  post: hit / (hit + alarm)
question:
  ja: 病気の人の 90% を見つける検査で、陽性と言われた。本当に病気である確率も 90% なのだろうか。
  en: A test finds 90% of those who have a disease, and your result is positive. Is there a 90% chance that you have it?
idea:
  - ja: 病気の人の割合（有病率）が 2% の集団を考える（架空の設定）。病気の人が陽性となる確率を感度、病気でない人が陰性となる確率を特異度という。感度は 90%、特異度は 95% とする。陽性に至る道は 2 本ある。
    en: Suppose that 2% of people have the disease, which is its prevalence (the figures are fictitious). The chance of a positive when ill is the test's sensitivity, here 90%. The chance of a negative when well is its specificity, here 95%. Two paths lead to a positive.
  - <<tree(state, [prior, 1 - prior], result, [[sens, 1 - sens], [1 - spec, spec]], products=true, highlight=[0, 2])>>
  - ja: 1,000 人が受けたとして、人数に直してみよう。病気の 20 人のうち <<1000 * hit>> 人が陽性になる。健康な 980 人も、5% に当たる <<1000 * alarm>> 人が誤って陽性になる（偽陽性）。
    en: Picture 1,000 people taking the test. Of the 20 who are ill, <<1000 * hit>> test positive. So do 5% of the 980 who are well, which makes <<1000 * alarm>> false positives.
  - |
    | | <<result>> | [[計|total]] |
    | <<state[0]>> | <<1000 * hit>> | <<1000 * (prior - hit)>> | <<1000 * prior>> |
    | <<state[1]>> | <<1000 * alarm>> | <<1000 * (1 - prior) * spec>> | <<1000 * (1 - prior)>> |
    | [[計|total]] | <<1000 * (hit + alarm)>> | <<1000 * (1 - hit - alarm)>> | 1000 |
  - ja: 陽性の列だけを見ると、<<1000 * (hit + alarm)>> 人のうち病気の人は <<1000 * hit>> 人で、約 <<post:.0%>> にすぎない。健康な人が圧倒的に多いので、その 5% でも病気の人を上回るのである。結果を見る前の 2% を事前確率、見た後の約 <<post:.0%>> を事後確率という。
    en: In the positive column, only <<1000 * hit>> of <<1000 * (hit + alarm)>> are ill, about <<post:.0%>>. So many are well that even 5% of them outnumber the ill. The 2% before the result is the prior probability, and the <<post:.0%>> after it the posterior probability.
slider:
  text:
    ja: 検査はそのままで、有病率を動かしてみよう。同じ陽性でも、まれな病気ならほとんどが偽陽性で、よくある病気ならほとんどが本物である。
    en: Keep the test and move the prevalence. For a rare disease most positives are false; for a common one most are true.
  name: rate
  label: {ja: 有病率（%）, en: Prevalence (%)}
  values: '[0.1, 0.5, 1, 2, 5, 10, 20, 30, 50]'
  start: 2
  steps:
    ill: 10 * rate * sens
    well: (1000 - 10 * rate) * (1 - spec)
  show:
    - <<bars(state, [ill, well], x_label=people, x_range=[0, 500])>>
    - $P(\text{[[病気|ill]]} \mid \text{[[陽性|positive]]}) = \frac{<<ill>>}{<<ill>> + <<well>>} = <<ill / (ill + well):.3f>>$
formula:
  - $$P(A \mid B) = \frac{P(A)P(B \mid A)}{P(A)P(B \mid A) + P(A^c)P(B \mid A^c)}$$
  - ja: |
      これがベイズの定理である。$A$ は原因（病気）、$A^c$ はその余事象、$B$ は見えた結果（陽性）で、$P(A)$ が事前確率、$P(A \mid B)$ が事後確率である。分子は原因 $A$ を通って $B$ に至る道、分母は $B$ に至るすべての道の和 $P(B)$ である。つまり、条件付き確率の定義に、乗法定理と全確率の公式を入れただけである。
      原因が 3 つの工場のように多くても、原因ごとに「事前確率 × その原因で結果が出る確率」を求め、知りたい原因の分をその合計で割ればよい。事前確率が未知で $P(B)$ が分かっているときは、事前確率を $p$ とおき、「分母 = $P(B)$」を先に解く。
    en: |
      This is Bayes' theorem. $A$ is a cause (being ill), $A^c$ its complement, and $B$ the result seen (a positive). $P(A)$ is the prior and $P(A \mid B)$ the posterior. The numerator is the path to $B$ through $A$, and the denominator is $P(B)$, the sum of all paths to $B$. It is just the definition of conditional probability, with the multiplication rule and the law of total probability put in.
      With more causes, such as three factories, multiply each prior by that cause's chance of giving the result, and divide the one that you want by the total. If the prior is unknown but $P(B)$ is given, call the prior $p$ and first solve "denominator = $P(B)$".
example:
  - ja: 上の検査を式で計算する。健康な人が陽性となる確率は、1 − 特異度の <<1 - spec>> である。2 本の道をそれぞれ掛ける。
    en: Now by the formula. A well person tests positive with probability 1 − specificity, or <<1 - spec>>. Multiply along each of the two paths.
    work: $$<<prior>> \times <<sens>> = <<hit>>, \quad <<1 - prior>> \times <<1 - spec>> = <<alarm>>$$
  - ja: 病気の道を、2 本の和で割る。人数の表と同じ答えになる。
    en: Divide the path through illness by the sum of both. It agrees with the table.
    work: $$\frac{<<hit>>}{<<hit>> + <<alarm>>} = <<post:.3f>>$$
  - ja: この人がもう一度検査を受けて、また陽性になる確率はいくらか。病気の有無が決まれば、1 回目の結果は 2 回目に影響しないとする。今度は事後確率を重みにして、2 本の道を足す。
    en: What is the chance that this person tests positive again? Suppose that, for someone ill or someone well, the first result does not affect the second. Add the two paths, now with the posteriors as weights.
    work: $$<<round(post, 3)>> \times <<sens>> + <<1 - round(post, 3)>> \times <<1 - spec>> = <<round(post, 3) * sens + (1 - round(post, 3)) * (1 - spec):.2f>>$$
trap:
  ja: 感度は「病気の人のうち陽性」の割合で、「陽性の人のうち病気」の割合ではない。向きを逆にするには、必ず事前確率が要る。また、分母で健康な人に掛けるのは、特異度ではなく 1 − 特異度である。
  en: Sensitivity is positives among the ill, not the ill among positives. Turning one into the other always needs the prior. And in the denominator the well are multiplied by 1 − specificity, not by the specificity.
summary:
  ja: |
    - ベイズの定理は、結果を見て、原因の事前確率を事後確率に更新する。
    - 事後確率は、その原因を通る道 ÷ その結果に至るすべての道である。
    - 迷ったら、1,000 人の表を作って数える。
  en: |
    - Bayes' theorem uses a result to update a cause's prior to its posterior.
    - The posterior is the path through that cause over all the paths to the result.
    - If in doubt, draw up a table of 1,000 people and count.
terms:
  - ja: ベイズの定理
    en: Bayes' theorem
    reading: べいずのていり
    also: [ベイズの公式, "Bayes's theorem"]
    means:
      ja: 原因の事前確率と、各原因から結果が出る確率とから、結果を見た後の原因の確率を求める公式。
      en: The formula for the chance of a cause given a result, from the priors and each cause's chance of giving that result.
  - ja: 事前確率
    en: prior probability
    reading: じぜんかくりつ
    covers: [有病率]
    means:
      ja: 結果を見る前の、原因の確率。病気の検査では有病率に当たる。
      en: The chance of a cause before the result is seen. For a disease it is the prevalence.
  - ja: 事後確率
    en: posterior probability
    reading: じごかくりつ
    covers: [陽性的中率]
    means:
      ja: 結果を見た後の、原因の条件付き確率。陽性の人が病気である確率は、陽性的中率ともいう。
      en: The chance of a cause given the result. That of illness given a positive is also called the positive predictive value.
  - ja: 感度
    en: sensitivity
    reading: かんど
    also: [真陽性率]
    means:
      ja: 病気の人が陽性となる確率。
      en: The chance that someone who is ill tests positive.
  - ja: 特異度
    en: specificity
    reading: とくいど
    also: [真陰性率]
    covers: [偽陽性率]
    means:
      ja: 病気でない人が陰性となる確率。1 − 特異度を偽陽性率という。
      en: The chance that someone who is well tests negative. The false positive rate is 1 − specificity.
