title: {ja: 圃場実験の配置を評価する, en: Assessing the layout of a field trial}
topic: design.fisher-principles
level: 3
terms: [実験計画, 反復, 無作為化, 局所管理]
words:
  plans:
  - ja: 区域ごとにくじを引き、各区域の中で全品種を 1 区画ずつに割り付ける
    en: Within each strip, a separate draw of lots puts every variety in one plot
  - ja: 区域を考えずに全区画でくじを引き、各品種を同数の区画に割り付ける
    en: Ignoring the strips, lots put each variety in an equal number of plots
  - ja: どの区域でも、西から品種の番号順に 1 区画ずつ植える
    en: In every strip, the varieties are planted in numerical order from the west
  how:
  - ja: この計画は、区域をブロックとし、その中で無作為化する乱塊法である。
    en: This is a randomised block design, with the strips as blocks.
  - ja: この計画は完全無作為化法で、同じ品種が一部の区域に集まることもある。
    en: This is a completely randomised design, in which a variety may gather in some strips.
  - ja: この計画は各区域に全品種を置くが、乱塊法に必要な、区域の中での無作為化がない。
    en: This plan has every variety in each strip but lacks the randomisation within strips that a randomised block design needs.
  spread:
  - ja: この計画は、肥沃度の近い各区域に全品種を 1 区画ずつ置く
    en: This plan puts every variety once in each strip of similar fertility
  - ja: この計画は区域を考えずに割り付けるため、同じ品種が一部の区域に集まることがある
    en: This plan ignores the strips, and a variety may gather in some of them
given:
  a: integer(3, 6)
  b: integer(3, 6)
  plants: integer(5, 12)
  plan: choice(plans)
steps:
  k: index(plans, plan)
  df: (a - 1) * (b - 1)
  df1: a * (b - 1)
require:
- a != b
text:
  ja: |
    小麦 <<a>> 品種の収量を比べる。北から南へ肥沃度が変わる畑を、南北に並ぶ <<b>> つの区域に分け、各区域を東西に並ぶ <<a>> 区画に分ける。<<plan>>。各区画で <<plants>> 株を測り、その平均をその区画の観測値とする。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The yields of <<a>> wheat varieties are compared in a field whose fertility changes from north to south. It is divided into <<b>> strips that run east-west, each with <<a>> plots from west to east. <<plan>>. The mean of <<plants>> plants in each plot is its observation.
    Which of the statements are correct?
answer:
  statements:
  - claim:
      ja: この計画は、南北の肥沃度の差に局所管理で対処している。
      en: The plan meets the north-south change in fertility with local control.
    opposite:
      ja: この計画は、南北の肥沃度の差に無作為化だけで対処している。
      en: The plan meets the north-south change in fertility with randomisation only.
    holds: k != 1
    group: block
    mistake: fisher-principles-confused
    feedback:
      ja: 畑を区域に分けただけでは局所管理にならない。各区域に全品種が入るように割り付けているかを見る。
      en: Drawing strips is not yet local control. See whether the plan puts every variety in each.
    why:
      ja: 局所管理とは、条件の近いまとまりの中で処理を比べることである。<<spread[k == 1]>>。
      en: Local control compares the treatments within groups of similar plots. <<spread[k == 1]>>.
  - claim:
      ja: 東西で日当たりが違うと、その影響が品種の比較に系統的な偏りとして入る。
      en: An east-west change in sunlight would bias the comparison of varieties systematically.
    opposite:
      ja: 東西で日当たりが違うと、その影響は品種の比較に偶然誤差として入る。
      en: An east-west change in sunlight would enter the comparison of varieties as random error.
    holds: k == 2
    group: random
    mistake: confounder-ignored
    feedback:
      ja: 整然と並べると公平に見えるが、偏りを防ぐのはくじである。東西の位置が何で決まるかを見る。
      en: A tidy order looks fair, but it is lots that prevent bias. See what decides the east-west positions.
    why:
      ja: <<"この計画には無作為化がなく、品種ごとに東西の位置が決まっているので、日当たりの差が品種の差と重なる" if k == 2 else "この計画では各品種の東西の位置がくじで決まるので、日当たりの差は偶然誤差になる">>。
      en: <<"With no randomisation, each variety keeps one east-west position, so sunlight is confounded with variety" if k == 2 else "Lots decide the east-west position of each variety, which turns the effect of sunlight into random error">>.
  - claim:
      ja: この計画は乱塊法である。
      en: The plan is a randomised block design.
    opposite:
      ja: この計画は乱塊法ではない。
      en: The plan is not a randomised block design.
    holds: k == 0
    group: block
    mistake: fisher-principles-confused
    feedback:
      ja: 乱塊法には、各区域に全品種を置くことと、区域の中でくじを引くことの両方が要る。
      en: It takes both every variety in each strip, and lots within each strip.
    why:
      ja: <<how[k]>>
      en: <<how[k]>>
  - right:
      ja: 各品種の反復数は <<b>> である。
      en: Each variety has <<b>> replicates.
    wrong:
      ja: 各品種の反復数は <<b * plants>> である。
      en: Each variety has <<b * plants>> replicates.
    mistake: wrong-n
    feedback:
      ja: 測った株の総数に引かれやすい。別々に品種を割り付けた単位の数を数える。
      en: The number of plants measured is tempting. Count the units to which varieties were separately assigned.
    why:
      ja: 品種を割り付ける単位は区画である。同じ区画の <<plants>> 株は別々の反復にならない。
      en: Varieties are assigned to plots; the <<plants>> plants in a plot are not separate replicates.
  - right:
      ja: 品種と区域を要因とする分散分析（交互作用なし）で、残差の自由度は <<df>> である。
      en: An analysis of variance by variety and strip, without interaction, has <<df>> residual degrees of freedom.
    wrong:
      ja: 品種と区域を要因とする分散分析（交互作用なし）で、残差の自由度は <<df1>> である。
      en: An analysis of variance by variety and strip, without interaction, has <<df1>> residual degrees of freedom.
    when: k == 0
    group: df
    mistake: block-ignored
    feedback:
      ja: 区域の自由度 <<b - 1>> を引き忘れると、一元配置の残差の自由度 <<df1>> になる。
      en: Forgetting the strips' <<b - 1>> degrees of freedom gives the one-way figure, <<df1>>.
    why:
      ja: 全体の自由度から品種と区域の分を引いて $<<a * b - 1>> - <<a - 1>> - <<b - 1>> = <<df>>$ である。
      en: 'Take those of varieties and strips from the total: $<<a * b - 1>> - <<a - 1>> - <<b - 1>> = <<df>>$.'
  - right:
      ja: 品種を要因とする一元配置分散分析で、残差の自由度は <<df1>> である。
      en: A one-way analysis of variance by variety has <<df1>> residual degrees of freedom.
    wrong:
      ja: 品種を要因とする一元配置分散分析で、残差の自由度は <<df>> である。
      en: A one-way analysis of variance by variety has <<df>> residual degrees of freedom.
    when: k == 1
    group: df
    mistake: df-off
    feedback:
      ja: <<df>> は区域も要因に入れた場合の値である。一元配置では区域の分を引かない。
      en: <<df>> applies when strips are a factor too. A one-way analysis subtracts nothing for them.
    why:
      ja: 区画数から品種数を引いて $<<a * b>> - <<a>> = <<df1>>$ である。
      en: It is plots less varieties, $<<a * b>> - <<a>> = <<df1>>$.
  - claim:
      ja: 区域の効果が収量に加法的に働くなら、品種間の平均の差をとると区域の効果は必ず消える。
      en: Additive strip effects always cancel in a difference between variety means.
    opposite:
      ja: 区域の効果が収量に加法的に働くなら、品種間の平均の差に区域の効果が残ることがある。
      en: Additive strip effects can remain in a difference between variety means.
    holds: k != 1
    group: block
    mistake: block-ignored
    feedback:
      ja: くじで平均的に打ち消されることと、1 回の実験で確実に消えることは違う。各品種が各区域に何区画あるかを考える。
      en: Cancelling on average is not cancelling in this one trial. Ask how many plots each variety has in each strip.
    why:
      ja: 区域の効果が差で消えるのは、どの品種も各区域に同数ずつあるときである。<<spread[k == 1]>>。
      en: Strip effects cancel when the varieties appear equally in each strip. <<spread[k == 1]>>.
  - right:
      ja: 測る株を 4 倍にすれば、株ごとの個体差による標準誤差は約半分になる。
      en: Measuring 4 times the plants per plot would about halve the standard error due to differences between plants.
    wrong:
      ja: 測る株を 4 倍にすれば、区画ごとの土壌の違いによる標準誤差は約半分になる。
      en: Measuring 4 times the plants per plot would about halve the standard error due to soil differences between plots.
    mistake: fisher-principles-confused
    feedback:
      ja: 平均して小さくなるのは、測るたびに別々に生じるばらつきだけである。株ごとに違うものか、区画で共通のものかを考える。
      en: Averaging shrinks only what varies from one measurement to the next. Ask whether it differs by plant or is shared by the plot.
    why:
      ja: 株を 4 倍にして半分になるのは、個体差による分である。同じ区画の株は土壌を共有するので、土壌による誤差を減らすには区画の数を増やす。
      en: Four times the plants halves the part due to plants. Those in a plot share its soil, so reducing the soil error takes more plots.
solution:
- ja: 実験の配置は 3 つの点から見る。処理を割り付ける単位がいくつあるか（反復）、位置をくじで決めているか（無作為化）、条件の近いまとまりの中で全処理を比べているか（局所管理）である。まとまりをブロックといい、その中で無作為化する配置を乱塊法という。
  en: Ask three things of a layout. How many units receive each treatment (replication)? Do lots decide positions (randomisation)? Are all treatments compared within groups of similar units (local control)? Such a group is a block, and randomising within blocks gives a randomised block design.
