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
  two-tails-for-one:
    value: density(xs, ys, shade=regions[2])
    when: i < 2
  one-tail-for-two:
    value: density(xs, ys, shade=regions[0])
    when: i == 2
  one-tail-for-two#2:
    value: density(xs, ys, shade=regions[1])
    when: i == 2
  wrong-region:
    value: density(xs, ys, shade=rests[i])
    why:
      ja: これは棄却しない範囲で、確率は 95% である。
      en: This is where we do not reject; its probability is 95%.
  wrong-region#2:
    value: density(xs, ys, shade=rests[(i + 1) % 3])
    why:
      ja: 塗られた確率は 95% である。棄却域は確率 5% の裾である。
      en: The shaded probability is 95%. The rejection region is 5%, in the tails.
  critical-value-dropped:
    value: density(xs, ys, shade=[[m0 + se, hi], [lo, m0 - se], [lo, m0 - se, m0 + se, hi]][i])
    why:
      ja: 境界が中心から標準誤差 1 つ分の位置にある。<<point>> 倍した位置が正しい。
      en: The boundary is one standard error from the centre, and should be <<point>> of them.
solution:
  ja: |
    対立仮説は μ <<sign>> <<m0>> である。帰無仮説の下で、標本平均は平均 <<m0>>、標準偏差 $<<s>>/\sqrt{<<n>>} = <<se>>$ の正規分布に従う。
    上側 <<"2.5" if i == 2 else "5">>% 点は <<point>> なので、境界は中心から $<<point>> \times <<se>> = <<gap>>$ 離れる。棄却域は、<<where[i]>>である。
  en: |
    The alternative is μ <<sign>> <<m0>>. Under the null the sample mean is normal with mean <<m0>> and standard deviation $<<s>>/\sqrt{<<n>>} = <<se>>$.
    The upper <<"2.5" if i == 2 else "5">>% point is <<point>>, so the boundary is $<<point>> \times <<se>> = <<gap>>$ from the centre. The region is <<where[i]>>.
