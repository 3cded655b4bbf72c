title: {ja: 無回答があるときに言えること, en: What non-response leaves open}
topic: design.survey-errors
level: 2
terms: [無回答, 非標本誤差, 標本誤差, 標本サイズ]
given:
  n: integer(1000, 3000, 500)
  m: round(n * decimal(0.40, 0.85, 0.05))
  p: integer(56, 80, 4)
  q: integer(20, 40, 10)
steps:
  r: m / n
  'yes': m * p / 100
  lo: r * p
  hi: lo + 100 * (1 - r)
  mix: lo + (1 - r) * q
  se: 100 * sqrt(p / 100 * (1 - p / 100) / m)
require:
- yes == floor(yes)
- abs(lo - 50) > 1
- r != 0.5
text:
  ja: |
    ある市の有権者から <<n>> 人を単純無作為抽出して政策への賛否を尋ねると、<<m>> 人が回答し、その <<p>>% が賛成であった（架空のデータ）。誰もが賛成か反対のどちらかで、回答に偽りはないとする。無回答者の賛成率は不明だが、<<q>>% とみる意見もある。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    A simple random sample of <<n>> voters in a city were asked about a policy; <<m>> answered, and <<p>>% of those were in favour (fictitious data). Everyone is for or against, and answers are truthful. Support among non-respondents is unknown, though one guess is <<q>>%.
    Which of the statements are correct?
answer:
  statements:
  - claim:
      ja: 無回答者の賛否によらず、抽出した <<n>> 人の過半数が賛成である。
      en: Whatever the non-respondents think, more than half of the <<n>> are in favour.
    opposite:
      ja: 無回答者の賛否によっては、抽出した <<n>> 人のうち賛成は半数に満たない。
      en: Depending on the non-respondents, fewer than half of the <<n>> may be in favour.
    holds: lo > 50
    group: low
    mistake: selection-bias-ignored
    feedback:
      ja: 回答者の <<p>>% が賛成でも、分母を <<n>> 人にすると割合は下がる。確実に賛成といえる <<yes>> 人を、半数の <<n / 2>> 人と比べる。
      en: <<p>>% of respondents is a smaller share of all <<n>>. Compare the <<yes>> known supporters with half, <<n / 2>>.
    why:
      ja: 無回答者が全員反対のとき賛成率は最小で、$100 \times <<yes>> / <<n>> = <<lo>>$（%）である。
      en: 'Support is least if all non-respondents are against: $100 \times <<yes>> / <<n>> = <<lo>>$ per cent.'
  - right:
      ja: 抽出した <<n>> 人の賛成率としてありうる最大の値は <<hi>>% である。
      en: The highest possible support among the <<n>> is <<hi>>%.
    wrong:
      ja: 抽出した <<n>> 人の賛成率としてありうる最大の値は <<p>>% である。
      en: The highest possible support among the <<n>> is <<p>>%.
    group: high
    mistake: selection-bias-ignored
    feedback:
      ja: 回答者の賛成率は上限ではない。無回答者のほうが賛成が多い可能性もある。
      en: The respondents' figure is no ceiling. Non-respondents might be more in favour.
    why:
      ja: 無回答者が全員賛成なら $100 \times (<<yes>> + <<n - m>>) / <<n>> = <<hi>>$（%）になる。
      en: If all non-respondents are in favour it is $100 \times (<<yes>> + <<n - m>>) / <<n>> = <<hi>>$ per cent.
  - right:
      ja: 無回答者の賛成率が <<q>>% なら、抽出した <<n>> 人の賛成率は <<mix>>% である。
      en: If <<q>>% of non-respondents are in favour, support among the <<n>> is <<mix>>%.
    wrong:
      ja: 無回答者の賛成率が <<q>>% なら、抽出した <<n>> 人の賛成率は <<(p + q) / 2>>% である。
      en: If <<q>>% of non-respondents are in favour, support among the <<n>> is <<(p + q) / 2>>%.
    group: mix
    mistake: weights-ignored
    feedback:
      ja: 2 つの率を足して 2 で割れるのは、人数が等しいときである。ここでは <<m>> 人と <<n - m>> 人である。
      en: Halving the sum of two rates needs equal groups. Here they are <<m>> and <<n - m>>.
    why:
      ja: 回答率 <<r>> で加重して $<<r>> \times <<p>> + <<1 - r>> \times <<q>> = <<mix>>$（%）である。
      en: 'Weight by the response rate: $<<r>> \times <<p>> + <<1 - r>> \times <<q>> = <<mix>>$ per cent.'
  - right:
      ja: 無回答者の賛成率が <<q>>% なら、回答者の賛成率は <<n>> 人全体の値より <<p - mix>> ポイント高い。
      en: If <<q>>% of non-respondents are in favour, the respondents overstate support among the <<n>> by <<p - mix>> points.
    wrong:
      ja: 無回答者の賛成率が <<q>>% なら、回答者の賛成率は <<n>> 人全体の値より <<p - q>> ポイント高い。
      en: If <<q>>% of non-respondents are in favour, the respondents overstate support among the <<n>> by <<p - q>> points.
    group: mix
    mistake: factor-dropped
    feedback:
      ja: <<p - q>> ポイントは回答者と無回答者の差である。全体には回答者も含まれるので、全体との差はそれより小さい。
      en: <<p - q>> points is the gap to the non-respondents. The whole includes the respondents, so the gap to it is smaller.
    why:
      ja: ずれは無回答率と賛成率の差の積で、$<<1 - r>> \times (<<p>> - <<q>>) = <<p - mix>>$ ポイントである。
      en: The gap is the non-response rate times the difference, $<<1 - r>> \times (<<p>> - <<q>>) = <<p - mix>>$ points.
  - right:
      ja: 同じ方法で <<4 * n>> 人を抽出すれば、賛成率の標準誤差（標本誤差の目安）はほぼ半分になる。
      en: Drawing <<4 * n>> people in the same way would cut the standard error of support (its typical sampling error) by about half.
    wrong:
      ja: 同じ方法で <<4 * n>> 人を抽出すれば、無回答による偏りはほぼ半分になる。
      en: Drawing <<4 * n>> people in the same way would cut any non-response bias by about half.
    mistake: large-n-cures-bias
    feedback:
      ja: 「4 倍で半分」は偶然の誤差についての法則である。同じ方法なら、回答しない人の割合も傾向も元のままである。
      en: That four times the sample halves the error is a law of chance error. The same method loses the same share and kind of people.
    why:
      ja: 無回答による偏りは非標本誤差なので、標本サイズを増やしても減らない。小さくなるのは標準誤差で、$1/\sqrt{4} = 1/2$ 倍になる。
      en: Non-response bias is a non-sampling error, which a larger sample does not reduce. What shrinks is the standard error, to $1/\sqrt{4} = 1/2$ of its size.
  - right:
      ja: 回答者を母集団からの単純無作為標本とみなせるなら、賛成率の標準誤差（標本誤差の目安）は約 <<se:.1f>> ポイントである。
      en: If the respondents count as a simple random sample of the population, the standard error of support is about <<se:.1f>> points (its typical sampling error).
    wrong:
      ja: 回答者を母集団からの単純無作為標本とみなせるなら、賛成率の標準誤差（標本誤差の目安）は約 <<se * sqrt(r):.1f>> ポイントである。
      en: If the respondents count as a simple random sample of the population, the standard error of support is about <<se * sqrt(r):.1f>> points (its typical sampling error).
    when: r <= 0.7
    mistake: wrong-n
    feedback:
      ja: 抽出した <<n>> 人のうち、賛成率の計算に使われたのは回答した <<m>> 人である。
      en: Of the <<n>> drawn, the estimate uses the <<m>> who answered.
    why:
      ja: 割るのは回答者数で、$100\sqrt{<<p / 100>> \times <<1 - p / 100>> / <<m>>} = <<se:.1f>>$ ポイントである。
      en: 'Divide by the number who answered: $100\sqrt{<<p / 100>> \times <<1 - p / 100>> / <<m>>} = <<se:.1f>>$ points.'
solution:
- ja: 抽出した人を、回答者と無回答者に分けて人数で考える。全体の賛成率は、2 つの群の賛成率を人数で加重した平均である。無回答者が全員反対の場合と全員賛成の場合が、その両端になる。
  en: Split those drawn into respondents and non-respondents, and work with counts. Overall support is the mean of the two groups' support, weighted by size. Its extremes come when the non-respondents are all against or all in favour.
- ja: 回答者のうち賛成は $<<m>> \times <<p / 100>> = <<yes>>$ 人で、内訳は次のようになる。
  en: Of the respondents $<<m>> \times <<p / 100>> = <<yes>>$ are in favour, so the sample divides as follows.
  work: <<bars(kinds, [yes, m - yes, n - m])>>
words:
  kinds: [{ja: 賛成, en: for}, {ja: 反対, en: against}, {ja: 無回答, en: no answer}]
