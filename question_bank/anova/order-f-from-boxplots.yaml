title: {ja: 箱ひげ図から F 比を見積もる, en: Judging F from box plots}
topic: anova.test
level: 2
terms: [F比, 3群以上の平均値の差]
reading: true
words:
  exps: [A, B]
draw:
  shape: '[-2, -1, -0.5, 0, 0, 0.5, 1, 2]'
  place: '[shuffle([-1, 0, 1]) for g in range(2)]'
  centre: '[integer(44, 56, 2) for g in range(2)]'
  gaps: '[choice([4, 10, 20]) for g in range(2)]'
  widths: '[choice([4, 10]) for g in range(2)]'
given:
  boxes: '[[five_numbers([centre[g] + gaps[g] * p + widths[g] * z for z in shape]) for p in place[g]] for g in range(2)]'
  ns: '[choice([8, 16]) for g in range(2)]'
steps:
  gap: '[data_range([b[2] for b in v]) / 2 for v in boxes]'
  wide: '[v[0][3] - v[0][1] for v in boxes]'
  times: ns[0] / ns[1] * (gap[0] / gap[1] * wide[1] / wide[0])^2
  top: ns[0] / ns[1] * (gap[0] / gap[1])^2
require:
  - not 0.4 < times < 2.5 and not 0.4 < top < 2.5 and wide[0] != wide[1]
text:
  - ja: 2 つの一元配置実験 A、B で、3 つの水準の測定値を箱ひげ図にした（架空のデータ）。1 水準あたりの標本サイズは、A が <<ns[0]>>、B が <<ns[1]>> である。どの水準でも平均値は中央値に等しく、標準偏差は箱の長さの約 0.8 倍である。
    en: The box plots show three groups in each of two one-way experiments, A and B (fictitious data). A has <<ns[0]>> values in each group and B has <<ns[1]>>. In every group the mean equals the median, and the SD is about 0.8 times the length of the box.
  - <<side_by_side(boxplots(boxes[0], ["1", "2", "3"], x_range=[0, 100]), boxplots(boxes[1], ["1", "2", "3"], x_range=[0, 100]))>>
  - {ja: それぞれの分散分析表について、記述Ⅰ〜Ⅲの正誤として、最も適切なものを一つ選べ。, en: 'Which of the statements about the two ANOVA tables are correct?'}
answer:
  statements:
    - claim: {ja: F 比は、A のほうが B より大きい。, en: F is larger in A than in B.}
      opposite: {ja: F 比は、A のほうが B より小さい。, en: F is smaller in A than in B.}
      holds: times > 1
      mistake: chart-misread
      why: {ja: 'F 比は「標本サイズ ×（平均値の間隔 ÷ 箱の長さ）の2乗」にほぼ比例する。A は $<<ns[0]>> \times (<<gap[0]>> / <<wide[0]>>)^2 = <<ns[0] * (gap[0] / wide[0])^2:.1f>>$、B は $<<ns[1]>> \times (<<gap[1]>> / <<wide[1]>>)^2 = <<ns[1] * (gap[1] / wide[1])^2:.1f>>$ である。', en: 'F is about proportional to sample size × (gap between means ÷ box length) squared. That is $<<ns[0]>> \times (<<gap[0]>> / <<wide[0]>>)^2 = <<ns[0] * (gap[0] / wide[0])^2:.1f>>$ in A and $<<ns[1]>> \times (<<gap[1]>> / <<wide[1]>>)^2 = <<ns[1] * (gap[1] / wide[1])^2:.1f>>$ in B.'}
      feedback: {ja: 平均値の間隔だけでは決まらない。箱の長さに比べてどれだけ離れているかと、標本サイズも見る。, en: The gaps between means do not settle it. Set them against the box length and allow for the sample size.}
    - claim: {ja: 水準間の平均平方は、A のほうが B より大きい。, en: The between-groups mean square is larger in A than in B.}
      opposite: {ja: 水準間の平均平方は、A のほうが B より小さい。, en: The between-groups mean square is smaller in A than in B.}
      holds: top > 1
      mistake: sums-of-squares-confused
      why: {ja: '標本サイズ × 3 つの平均値の不偏分散である。平均値は等間隔なので、不偏分散は間隔の2乗になり、A は $<<ns[0]>> \times <<gap[0]>>^2 = <<ns[0] * gap[0]^2>>$、B は $<<ns[1]>> \times <<gap[1]>>^2 = <<ns[1] * gap[1]^2>>$ である。', en: 'It is the sample size times the unbiased variance of the three means, which, evenly spaced, is their gap squared. That gives $<<ns[0]>> \times <<gap[0]>>^2 = <<ns[0] * gap[0]^2>>$ in A and $<<ns[1]>> \times <<gap[1]>>^2 = <<ns[1] * gap[1]^2>>$ in B.'}
      feedback: {ja: 箱の長さは関係しない。3 本の中央値の線の離れ方を見る。, en: The length of the boxes plays no part. Look at how far apart the three medians are.}
    - claim: {ja: 残差の平均平方は、A のほうが B より大きい。, en: The residual mean square is larger in A than in B.}
      opposite: {ja: 残差の平均平方は、A のほうが B より小さい。, en: The residual mean square is smaller in A than in B.}
      holds: wide[0] > wide[1]
      mistake: between-spread-dropped
      why: {ja: '水準の中の分散に当たり、A は約 <<(0.8 * wide[0])^2:.0f>>、B は約 <<(0.8 * wide[1])^2:.0f>> である（箱の長さの 0.8 倍の2乗）。', en: 'It is the variance within a group, about <<(0.8 * wide[0])^2:.0f>> in A and <<(0.8 * wide[1])^2:.0f>> in B (0.8 times the box, squared).'}
      feedback: {ja: 図全体の広がりではなく、1 つの箱の長さを比べる。, en: Compare the length of one box and not the width of the whole figure.}
    - each: g in range(2)
      group: df
      right: {ja: '<<exps[g]>> の残差の自由度は <<3 * ns[g] - 3>> である。', en: 'The residual in <<exps[g]>> has <<3 * ns[g] - 3>> degrees of freedom.'}
      wrong: {ja: '<<exps[g]>> の残差の自由度は <<3 * ns[g] - 1>> である。', en: 'The residual in <<exps[g]>> has <<3 * ns[g] - 1>> degrees of freedom.'}
      mistake: wrong-df-source
      why: {ja: '総数から水準数を引いて $<<3 * ns[g]>> - 3 = <<3 * ns[g] - 3>>$ である。', en: 'It is observations less groups, $<<3 * ns[g]>> - 3 = <<3 * ns[g] - 3>>$.'}
      feedback: {ja: 総数 − 1 は全体の自由度である。残差は水準ごとに 1 ずつ失う。, en: Observations less 1 is for the total. The residual loses one in each group.}
solution:
  - ja: 水準間の平均平方は、箱どうしの離れ方と標本サイズで決まる。残差の平均平方は、1 つの箱の中の散らばりで決まる。F 比は、前者を後者で割ったものである。
    en: The between-groups mean square depends on how far apart the boxes are and on the sample size. The residual mean square depends on the spread within one box. F is the first over the second.
