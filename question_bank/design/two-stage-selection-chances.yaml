topic: design.sampling-methods
level: 2
terms: [多段抽出法, 標本抽出法]
given:
  schools: choice([20, 25, 40, 50])
  m: choice([4, 6, 8, 10])
  k: choice([10, 20, 30])
  a: choice([100, 200, 250])
  b: a * choice([2, 4])
steps:
  p: m / schools
  pa: p * k / a
  pb: p * k / b
  r: b / a
require:
- p < 0.5
- m != k
text:
  ja: ある市の <<schools>> 校から <<m>> 校を単純無作為抽出し、選ばれた各校で生徒を <<k>> 人ずつ単純無作為抽出する（どちらも非復元）。生徒数は A 校が <<a>> 人、B 校が <<b>> 人で、どの学校も 100 人以上である（架空の設定）。この調査について、最も適切なものを一つ選べ。
  en: From a city's <<schools>> schools a simple random sample of <<m>> is drawn, then a simple random sample of <<k>> pupils in each, both without replacement. School A has <<a>> pupils, B has <<b>>, and each school has at least 100 (a fictitious setting). Which statement is the most appropriate?
answer:
  sentence:
  - right:
      ja: A 校の特定の生徒が標本に入る確率は <<pa:frac>> である。
      en: A given pupil of A enters the sample with probability <<pa:frac>>.
    wrong:
      ja: A 校の特定の生徒が標本に入る確率は <<k / a:frac>> である。
      en: A given pupil of A enters the sample with probability <<k / a:frac>>.
    group: a
    mistake: factor-dropped
    why:
      ja: 学校が選ばれる確率と校内で選ばれる確率の積で、$\frac{<<m>>}{<<schools>>} \times \frac{<<k>>}{<<a>>} = <<pa:frac>>$ である。
      en: Multiply the chances at the two stages, $\frac{<<m>>}{<<schools>>} \times \frac{<<k>>}{<<a>>} = <<pa:frac>>$.
  - right:
      ja: B 校が選ばれたとき、B 校の特定の生徒が標本に入る条件付き確率は <<k / b:frac>> である。
      en: Given that B is drawn, a given pupil of B enters the sample with probability <<k / b:frac>>.
    wrong:
      ja: B 校が選ばれたとき、B 校の特定の生徒が標本に入る条件付き確率は <<pb:frac>> である。
      en: Given that B is drawn, a given pupil of B enters the sample with probability <<pb:frac>>.
    mistake: joint-for-conditional
    why:
      ja: 第1段の確率は掛けず、<<b>> 人から <<k>> 人を選ぶ確率だけを考える。
      en: The first stage is settled, leaving a draw of <<k>> from <<b>>.
  - right:
      ja: A 校の生徒 1 人が標本に入る確率は、B 校の生徒の <<r>> 倍である。
      en: A pupil of A is <<r>> times as likely to be sampled as a pupil of B.
    wrong:
      ja: A 校の生徒 1 人が標本に入る確率は、B 校の生徒の場合と等しい。
      en: A pupil of A is just as likely to be sampled as a pupil of B.
    group: ratio
    mistake: equally-likely-assumed
    why:
      ja: 確率は A 校で <<pa:frac>>、B 校で <<pb:frac>> であり、生徒数に反比例する。
      en: The chances are <<pa:frac>> in A and <<pb:frac>> in B, inversely as the school's size.
  - right:
      ja: 抽出確率の逆数で重みを付けると、B 校の生徒の重みは A 校の生徒の <<r>> 倍になる。
      en: Weighting by inverse selection probability, a pupil of B counts <<r>> times as much as one of A.
    wrong:
      ja: 抽出確率の逆数で重みを付けると、A 校の生徒の重みは B 校の生徒の <<r>> 倍になる。
      en: Weighting by inverse selection probability, a pupil of A counts <<r>> times as much as one of B.
    group: ratio
    mistake: wrong-weights
    why:
      ja: 確率は A 校で <<pa:frac>>、B 校で <<pb:frac>> なので、選ばれにくい B 校の生徒の重みが大きい。
      en: The chances are <<pa:frac>> in A and <<pb:frac>> in B, so B's pupils carry more weight.
  - right:
      ja: A 校と B 校がともに選ばれる確率は <<p * (m - 1) / (schools - 1):frac>> である。
      en: A and B are both drawn with probability <<p * (m - 1) / (schools - 1):frac>>.
    wrong:
      ja: A 校と B 校がともに選ばれる確率は <<p^2:frac>> である。
      en: A and B are both drawn with probability <<p^2:frac>>.
    mistake: replacement-confused
    why:
      ja: 非復元なので $\frac{<<m>>}{<<schools>>} \times \frac{<<m - 1>>}{<<schools - 1>>}$ である。
      en: Without replacement it is $\frac{<<m>>}{<<schools>>} \times \frac{<<m - 1>>}{<<schools - 1>>}$.
  - right:
      ja: この方法は、学校を第1次抽出単位とする2段抽出である。
      en: This is two-stage sampling with schools as the primary units.
    wrong:
      ja: この方法は、それぞれの学校を層とする層化抽出である。
      en: This is stratified sampling with the schools as the strata.
    group: name
    mistake: multistage-confused
    why:
      ja: 一部の学校を選び、その中でさらに抽出している。層化抽出なら全校から選ぶ。
      en: Some schools are drawn and then sampled. Stratifying would take pupils from every school.
  - right:
      ja: 標本の単純平均で市の全生徒の平均を推定すると、小さい学校が過大に反映される。
      en: As an estimate of the mean of the city's pupils, the plain sample mean overweights small schools.
    wrong:
      ja: 標本の単純平均で市の全生徒の平均を推定すると、大きい学校が過大に反映される。
      en: As an estimate of the mean of the city's pupils, the plain sample mean overweights large schools.
    group: ratio
    mistake: direction-reversed
    why:
      ja: 小さい学校の生徒ほど選ばれやすく、過大に反映される。
      en: Pupils of small schools are likelier to be drawn, and count for too much.
  - right:
      ja: 各校で人数でなく抽出率を一定にすれば、どの生徒も等確率で選ばれる。
      en: Taking a fixed fraction of each school drawn would give all pupils an equal chance.
    wrong:
      ja: 各校で選ぶ人数を 2 倍にすれば、どの生徒も等確率で選ばれる。
      en: Taking twice as many from each school drawn would give all pupils an equal chance.
    group: ratio
    mistake: multistage-confused
    why:
      ja: 学校は等確率で選ばれるので、校内の抽出率が等しいときに生徒も等確率になる。
      en: Schools have equal chances, so pupils do when the fractions within schools are equal.
  - right:
      ja: 標本に入る A 校の生徒数の期待値は <<p * k>> 人である。
      en: The expected number of A's pupils in the sample is <<p * k>>.
    wrong:
      ja: 標本に入る A 校の生徒数の期待値は <<k>> 人である。
      en: The expected number of A's pupils in the sample is <<k>>.
    group: a
    mistake: factor-dropped
    why:
      ja: 確率 <<p>> で <<k>> 人、それ以外は 0 人なので $<<p>> \times <<k>> = <<p * k>>$ である。
      en: It is <<k>> with probability <<p>> and otherwise 0, so $<<p>> \times <<k>> = <<p * k>>$.
  - right:
      ja: 学校間の差が大きいなら、校数を 2 倍、各校の人数を半分にすると精度は上がりやすい。
      en: If schools differ widely, twice the schools with half the pupils each tends to raise precision.
    wrong:
      ja: 学校間の差が大きいなら、校数を半分、各校の人数を 2 倍にすると精度は上がりやすい。
      en: If schools differ widely, half the schools with twice the pupils each tends to raise precision.
    mistake: design-precision-misjudged
    why:
      ja: 学校間の差による誤差は、選ぶ校数を増やすと小さくなる。
      en: The error due to differences between schools falls as more schools are drawn.
