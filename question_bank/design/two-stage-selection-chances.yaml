title: {ja: 2段抽出で選ばれる確率, en: Chances of selection in two-stage sampling}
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
    feedback:
      ja: <<k / a:frac>> は、A 校が選ばれた後の確率である。A 校が選ばれない場合もある。
      en: <<k / a:frac>> is the chance once A has been drawn, and A may not be.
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
    feedback:
      ja: 「選ばれたとき」という条件があるので、学校が選ばれる確率 <<p>> はもう掛けない。答えは <<k / b:frac>> である。
      en: The condition that B is drawn means that its chance, <<p>>, is not multiplied in. The answer is <<k / b:frac>>.
    why:
      ja: 第1段の確率は掛けず、<<b>> 人から <<k>> 人を選ぶ確率だけを考える。
      en: The first stage is settled, leaving a draw of <<k>> from <<b>>.
  - right:
      ja: A 校の生徒 1 人が標本に入る確率は、B 校の生徒の <<r>> 倍である。
      en: A pupil of A is <<r>> times as likely to be sampled as a pupil of B.
    wrong:
      ja: A 校の生徒 1 人が標本に入る確率は、B 校の生徒と同じ値である。
      en: A pupil of A has the same chance of being sampled as a pupil of B.
    group: ratio
    mistake: equally-likely-assumed
    feedback:
      ja: どちらの段も無作為でも、同じ <<k>> 人の枠を争う人数が学校によって違う。
      en: Both stages are random, but the schools differ in how many compete for the <<k>> places.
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
    feedback:
      ja: 重みは、標本の 1 人が母集団の何人を代表するかを表す。確率が小さいほど重みは大きい。
      en: A weight is how many pupils one sampled pupil stands for. The smaller the chance, the larger the weight.
    why:
      ja: 確率は A 校で <<pa:frac>>、B 校で <<pb:frac>> なので、選ばれにくい B 校の生徒の重みが大きい。
      en: The chances are <<pa:frac>> in A and <<pb:frac>> in B, so B's pupils carry more weight.
  - right:
      ja: A 校と B 校がともに選ばれる確率は <<p * (m - 1) / (schools - 1):frac>> である。
      en: The probability that both A and B are drawn is <<p * (m - 1) / (schools - 1):frac>>.
    wrong:
      ja: A 校と B 校がともに選ばれる確率は <<p^2:frac>> である。
      en: The probability that both A and B are drawn is <<p^2:frac>>.
    mistake: replacement-confused
    feedback:
      ja: <<p>> を2乗できるのは独立な場合である。A 校が選ばれると、残りの枠も候補も 1 つずつ減る。
      en: Squaring <<p>> needs independence. Once A is drawn, there is one place and one school fewer.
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
    feedback:
      ja: 学校ごとに生徒を選ぶ点は層化抽出に似ている。選ばれない学校があるかどうかで見分ける。
      en: Sampling within schools looks like stratifying. Ask whether some schools are left out.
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
    feedback:
      ja: 標本では、どの学校も同じ <<k>> 人である。市全体に占める割合と比べて多いのはどちらかを考える。
      en: Each school drawn has <<k>> in the sample. Ask whether that gives a small school or a large one more than its share of the city's pupils.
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
    feedback:
      ja: 全校で人数を同じ倍率で増やしても、学校間の確率の比は元のままである。
      en: Multiplying the number in every school leaves the ratio of the chances as it was.
    why:
      ja: 学校は等確率で選ばれるので、校内の抽出率が等しいときに生徒も等確率になる。
      en: Schools have equal chances, so pupils do when the fractions within schools are equal.
  - right:
      ja: 標本に入る A 校の生徒数は、抽出を繰り返すと平均 <<p * k>> 人である。
      en: The expected number of A's pupils in the sample is <<p * k>>.
    wrong:
      ja: 標本に入る A 校の生徒数は、抽出を繰り返すと平均 <<k>> 人である。
      en: The expected number of A's pupils in the sample is <<k>>.
    group: a
    mistake: factor-dropped
    feedback:
      ja: <<k>> 人が入るのは A 校が選ばれた場合である。平均には、0 人の場合も含める。
      en: <<k>> enter when A is drawn. The expectation includes the case of none.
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
    feedback:
      ja: 合計人数が同じでも精度は違う。同じ学校の生徒は似ているので、新しい学校のほうが情報が多い。
      en: The same total can give different precision. Pupils of one school are alike, so a new school tells more.
    why:
      ja: 学校間の差による誤差は、選ぶ校数を増やすと小さくなる。
      en: The error due to differences between schools falls as more schools are drawn.
solution:
- ja: 生徒が標本に入るには、まず学校が選ばれ、次にその学校の中で本人が選ばれる必要がある。2 つの段を分けて考え、確率は掛け合わせる。
  en: For a pupil to be sampled, first the school must be drawn and then the pupil within it. Take the stages separately, and multiply their chances.
- ja: A 校の特定の生徒について、2 つの段は次の図のようになる。B 校では、第2段の分母が <<b>> になる。
  en: These are the two stages for a given pupil of A. For B, the second stage is out of <<b>>.
  work: <<tree(stage1, [p, 1 - p], stage2, [[k / a, 1 - k / a], [0, 1]], products=true, highlight=[0])>>
words:
  stage1: [{ja: A 校が当たる, en: A drawn}, {ja: A 校が外れる, en: A missed}]
  stage2: [{ja: 標本に入る, en: sampled}, {ja: 入らない, en: not sampled}]
