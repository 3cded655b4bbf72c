words:
  names: [A, B, C]
  crop: {ja: 収穫量（kg）, en: yield (kg)}
  cases: ['[[群の中のばらつきが小さい|Tight groups]]', '[[群の中のばらつきが大きい|Loose groups]]']
values:
  groups: '[[15, 17, 19], [18, 20, 22], [21, 23, 25]]'
  res: anova(groups[0], groups[1], groups[2])
question:
  ja: 3 種類の肥料で、収穫量の平均値が違った。肥料の差だろうか、偶然のばらつきだろうか。
  en: Three fertilisers gave three different mean yields. Is it the fertiliser, or just chance?
idea:
  - ja: 肥料のように結果を左右しそうなものを因子、その種類 A、B、C を水準といい、因子が 1 つの実験を一元配置という。同じ水準で得たデータの集まりを群とよぶ。次の 2 つの箱ひげ図では、どちらも 3 群の平均値が 17、20、23 で、中央値の線と一致している（架空のデータ）。それでも、差が本物らしいのは最初の図だけである。
    en: Something that may affect the result, such as fertiliser, is a factor, and its kinds A, B and C are levels. An experiment with one factor is a one-way layout, and the data at one level form a group. In both sets of box plots the group means are 17, 20 and 23, the same as the medians (fictitious data), yet only in the first does the difference look real.
  - <<side_by_side(boxplots([[m - 2, m - 1, m, m + 1, m + 2] for m in res.means], names, x_range=[0, 40]), boxplots([[m - 14, m - 7, m, m + 7, m + 14] for m in res.means], names, x_range=[0, 40]), titles=cases)>>
  - ja: そう見えるのは、平均値どうしのばらつきを、群の中のばらつきと見比べているからである。群の中のばらつきは偶然だけで生じる。平均値どうしのばらつきには、偶然に加えて肥料の差も入る。だから、2 つの分散を比べれば、母平均に差があるかがわかる。その比を F 比という。
    en: The eye is comparing the spread between the means with the spread within the groups. The spread within comes from chance alone. The spread between comes from chance plus any effect of the fertiliser. That is why comparing two variances compares the means. Their ratio is the F ratio.
slider:
  text:
    ja: 各群 3 個の値のばらつきはそのままで、平均値の間隔を動かしてみよう。F 比は分子だけが変わり、間隔が 2 倍になると 4 倍になる。
    en: Move the means apart, keeping the spread of the three values in each group. Only the top of F changes, and twice the gap gives four times the F.
  name: gap
  label: {ja: 平均値の間隔（kg）, en: Gap between means (kg)}
  values: range(0, 7)
  start: 3
  steps:
    between: 3 * var([20 - gap, 20, 20 + gap])
  show:
    - <<boxplots([[m - 2, m - 2, m, m + 2, m + 2] for m in [20 - gap, 20, 20 + gap]], names, x_label=crop, x_range=[10, 30])>>
    - $F = <<between>> / <<res.ms_within>> = <<between / res.ms_within>>$
formula:
  - |
    $$S_A = \sum n_i (\bar{y}_i - \bar{y})^2, \quad S_e = \sum (n_i - 1) s_i^2$$
  - ja: $n_i$、$\bar{y}_i$、$s_i^2$ は第 $i$ 群の標本サイズ、平均値、不偏分散である。全体の平均値 $\bar{y}$ は、$n_i$ で重みを付けて求める。水準間平方和 $S_A$ は、群の平均値のずれの2乗を、その群の観測値の個数だけ足したものである。残差平方和 $S_e$ は、各値と自分の群の平均値の差の2乗和である。回帰と同じく、2 つを足すと総平方和になる。水準が $k$ 個、観測値が全部で $n$ 個なら、分散分析表は次のようになる。
    en: Group $i$ has size $n_i$, mean $\bar{y}_i$ and unbiased variance $s_i^2$, and the grand mean $\bar{y}$ is weighted by size. The between-groups sum of squares $S_A$ counts each group's squared offset once for each of its members. The residual sum $S_e$ adds the squared distances of values from their own group's mean. As in regression, the two make up the total sum of squares (SS). With $k$ groups and $n$ observations in all, the ANOVA table is
  - |
    | [[要因|Source]] | [[平方和|SS]] | [[自由度|df]] | [[平均平方|Mean square]] | F |
    | [[水準間|Between]] | $S_A$ | $k - 1$ | $V_A = S_A / (k - 1)$ | $V_A / V_e$ |
    | [[残差|Residual]] | $S_e$ | $n - k$ | $V_e = S_e / (n - k)$ | |
    | [[全体|Total]] | $S_A + S_e$ | $n - 1$ | | |
  - ja: |
      平方和を自由度で割った値を平均平方という。残差の自由度は、各群の $n_i - 1$ の合計である。
      各群が $r$ 個ずつなら、$V_A$ は「$k$ 個の平均値の不偏分散 × $r$」に等しい。母分散はどの群も同じとする。標本平均の分散はその $1/r$ なので、母平均もすべて同じなら、$V_A$ も $V_e$ も同じ母分散を推定し、F 比は 1 の前後になる。母平均に差があると、$V_A$ だけが大きくなる。F 比は分散の比なので、単位を変えても変わらない。
    en: |
      A mean square is a sum of squares over its degrees of freedom (df). The residual's df add up the groups' $n_i - 1$.
      With $r$ values in each group, $V_A$ is $r$ times the unbiased variance of the $k$ means. Suppose that the groups share one population variance, so each group's mean has $1/r$ of that variance. If the population means are equal too, $V_A$ and $V_e$ estimate the same thing and F is around 1. If they differ, only $V_A$ grows. Being a ratio of variances, F does not depend on the units.
example:
  - |
    | [[肥料|Fertiliser]] | [[収穫量|Yields]] | [[平均値|Mean]] | [[不偏分散|Variance]] |
    | A | 15, 17, 19 | <<res.means[0]>> | <<var(groups[0])>> |
    | B | 18, 20, 22 | <<res.means[1]>> | <<var(groups[1])>> |
    | C | 21, 23, 25 | <<res.means[2]>> | <<var(groups[2])>> |
  - ja: 全体の平均値は <<res.grand_mean>> で、各群の平均値のずれは −3、0、3 である。
    en: The grand mean is <<res.grand_mean>>, so the group means are off by −3, 0 and 3.
    work: |
      $$S_A = 3 \times (-3)^2 + 3 \times 0^2 + 3 \times 3^2 = <<res.ss_between>>$$
      $$S_e = 2 \times 4 + 2 \times 4 + 2 \times 4 = <<res.ss_within>>$$
  - |
    | [[要因|Source]] | [[平方和|SS]] | [[自由度|df]] | [[平均平方|Mean square]] | F |
    | [[水準間|Between]] | <<res.ss_between>> | <<res.df_between>> | <<res.ms_between>> | <<res.statistic>> |
    | [[残差|Residual]] | <<res.ss_within>> | <<res.df_within>> | <<res.ms_within>> | |
    | [[全体|Total]] | <<res.ss_total>> | <<res.df_total>> | | |
  - ja: 自由度 $(2, 6)$ の F 分布の上側 5% 点を統計ソフトで求めると、<<upper(f(2, 6), 0.05):.2f>> である。F 比 <<res.statistic>> はこれを超えるので、偶然にしては大きく、どこかの母平均に差があると判断する。
    en: By computer, the upper 5% point of $F(2, 6)$ is <<upper(f(2, 6), 0.05):.2f>>. Our F of <<res.statistic>> exceeds it. That is too large for chance, so some of the population means differ.
trap:
  ja: 表の空欄は、縦の足し算と横の割り算で埋める。ただし、縦に足せるのは平方和と自由度だけで、平均平方は足せない。また、$S_A$ で $n_i$ を掛け忘れない。
  en: Fill hidden cells by adding down and dividing across. But only sums of squares and degrees of freedom add up; mean squares do not. And remember the $n_i$ in $S_A$.
summary:
  ja: |
    - 総平方和 = 水準間平方和 + 残差平方和で、自由度は $n - 1 = (k - 1) + (n - k)$ である。
    - F 比は、水準間の平均平方 ÷ 残差の平均平方である。
    - 母平均に差があると分子だけが大きくなるので、分散の比で平均を比べられる。
  en: |
    - Total = between + residual, with degrees of freedom $n - 1 = (k - 1) + (n - k)$.
    - F is the between-groups mean square over the residual one.
    - Unequal means inflate only the top, so a ratio of variances compares means.
terms:
  - ja: 一元配置
    en: one-way layout
    reading: いちげんはいち
    also: [一元配置実験, 1因子実験, 完全無作為化法]
    covers: [因子, 水準]
    means: {ja: 1 つの因子（肥料など）について、いくつかの水準（その種類）を比べる実験。, en: 'An experiment that compares several levels (kinds) of one factor, such as fertiliser.'}
  - ja: 水準間平方和
    en: between-groups sum of squares
    reading: すいじゅんかんへいほうわ
    also: [級間平方和, 群間平方和, 級間変動]
    means: {ja: 各群の平均値と全体の平均値の差の2乗に、群の標本サイズを掛けて足した値。, en: The sum over groups of the size times the squared distance of the group's mean from the grand mean.}
  - ja: F比
    en: F ratio
    reading: えふひ
    also: [平均平方, mean square]
    covers: [分散分析表]
    means:
      ja: 平方和を自由度で割った値を平均平方といい、水準間の平均平方を残差の平均平方で割った値を F 比という。計算は分散分析表にまとめる。
      en: A mean square is a sum of squares over its degrees of freedom, and F is the between-groups one over the residual one. The ANOVA table sets out the working.
