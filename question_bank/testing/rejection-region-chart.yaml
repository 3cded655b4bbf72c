title: {ja: 棄却域を表す図, en: The chart of a rejection region}
method: side
topic: testing.logic
level: 1
terms: [棄却域, 両側検定と片側検定, 有意水準]
stories:
  - aim: {ja: より大きい, en: is above}
    sign: '>'
    side: upper
  - aim: {ja: より小さい, en: is below}
    sign: <
    side: lower
  - aim: {ja: と異なる, en: differs from}
    sign: ≠
    side: both
words:
  where:
    - ja: 上側の <<m0 + gap:.1f>> 以上
      en: the upper tail, from <<m0 + gap:.1f>>
    - ja: 下側の <<m0 - gap:.1f>> 以下
      en: the lower tail, up to <<m0 - gap:.1f>>
    - ja: 両側の <<m0 - gap:.1f>> 以下と <<m0 + gap:.1f>> 以上
      en: both tails, up to <<m0 - gap:.1f>> and from <<m0 + gap:.1f>>
given:
  m0: integer(100, 300, 10)
  n: choice([4, 9, 16, 25])
  s: sqrt(n) * choice([2, 3, 4, 5])
steps:
  se: s / sqrt(n)
  i: 0 if side == "upper" else 1 if side == "lower" else 2
  point: table_upper(normal(), 0.025 if i == 2 else 0.05)
  gap: point * se
  lo: m0 - 3.5 * se
  hi: m0 + 3.5 * se
  xs: '[m0 + se * j / 10 for j in range(-35, 36)]'
  ys: '[pdf(normal(m0, se^2), x) for x in xs]'
  regions: '[[m0 + 1.645 * se, hi], [lo, m0 - 1.645 * se], [lo, m0 - 1.96 * se, m0 + 1.96 * se, hi]]'
  rests: '[[lo, m0 + 1.645 * se], [m0 - 1.645 * se, hi], [m0 - 1.96 * se, m0 + 1.96 * se]]'
text:
  ja: 標準偏差 <<s>>（既知）の正規母集団からサイズ <<n>> の無作為標本をとり、母平均が <<m0>> <<aim>>といえるかを有意水準 5% で検定する。帰無仮説の下での標本平均の分布に、棄却域を塗って示した図として、最も適切なものを一つ選べ。
  en: A random sample of <<n>> from a normal population with known standard deviation <<s>> is used to test at the 5% level whether the mean <<aim>> <<m0>>. Which chart shades the rejection region on the null distribution of the sample mean?
answer:
  chart: density(xs, ys, shade=regions[i])
mistakes:
  wrong-tail:
    value: density(xs, ys, shade=regions[1 - i])
    when: i < 2
    why: '[[対立仮説と反対の側を塗っている。棄却域は<<"上側" if i == 0 else "下側">>にとる。|This shades the side opposite to the alternative. The region is the <<"upper" if i == 0 else "lower">> tail.]]'
  two-tails-for-one:
    value: density(xs, ys, shade=regions[2])
    when: i < 2
    why: '[[両側を塗るのは「異なる」かを調べる場合である。ここでは 5% を<<"上側" if i == 0 else "下側">>にまとめる。|Both tails are for "differs". Here the 5% goes in the <<"upper" if i == 0 else "lower">> tail.]]'
  one-tail-for-two:
    value: density(xs, ys, shade=regions[0])
    when: i == 2
    why: '[[上側だけを塗るのは「大きい」かを調べる場合である。「異なる」では両側に 2.5% ずつとる。|The upper tail alone is for "above". "Differs" takes 2.5% in each tail.]]'
  one-tail-for-two#2:
    value: density(xs, ys, shade=regions[1])
    when: i == 2
    why: '[[下側だけを塗るのは「小さい」かを調べる場合である。「異なる」では両側に 2.5% ずつとる。|The lower tail alone is for "below". "Differs" takes 2.5% in each tail.]]'
  wrong-region:
    value: density(xs, ys, shade=rests[i])
    why: '[[これは棄却しない範囲で、確率は 95% である。棄却域は残りの部分である。|This is where we do not reject, with probability 95%. The region is the rest.]]'
  wrong-region#2:
    value: density(xs, ys, shade=rests[(i + 1) % 3])
    why: '[[塗られた部分は中心を含み、確率は 95% である。棄却域は確率 5% の裾である。|The shading covers the centre and has probability 95%. The region is 5%, in the tails.]]'
  critical-value-dropped:
    value: density(xs, ys, shade=[[m0 + se, hi], [lo, m0 - se], [lo, m0 - se, m0 + se, hi]][i])
    why: '[[境界が中心から標準誤差 <<se>> だけ離れた位置にある。その <<point>> 倍の位置が正しい。|The boundary is one standard error, <<se>>, from the centre, and should be <<point>> of them.]]'
solution:
  - ja: 棄却域は、帰無仮説の下ではめったに起こらず、対立仮説の下では起こりやすい範囲である。対立仮説の向きの裾に、確率が有意水準になるようにとる。
    en: The rejection region holds results that are rare under the null and likelier under the alternative. It lies in the direction of the alternative, with the level as its probability.
  - ask: '[[標本平均の標準誤差はいくらか。|What is the standard error of the mean?]]'
    ja: 帰無仮説の下で、標本平均は <<m0>> を中心とする正規分布に従う。その標準偏差（標準誤差）は次のとおりである。
    en: Under the null the sample mean is normal about <<m0>>, with this SD, the standard error.
    work: $$<<s>>/\sqrt{<<n>>} = <<se>>$$
  - ask: '[[境界は中心からどれだけ離れるか。|How far from the centre is the boundary?]]'
    ja: 対立仮説は「母平均 <<sign>> <<m0>>」なので、<<"両側に 2.5% ずつ" if i == 2 else "片側に 5% を">>置く。<<read_point(normal(), 0.025 if i == 2 else 0.05)>>
    en: The alternative is "mean <<sign>> <<m0>>", so <<"each tail gets 2.5%" if i == 2 else "one tail gets 5%">>. <<read_point(normal(), 0.025 if i == 2 else 0.05)>>
    work: $$<<point>> \times <<se>> = <<gap>>$$
  - ja: 棄却域は、<<where[i]>>である。
    en: The region is <<where[i]>>.
