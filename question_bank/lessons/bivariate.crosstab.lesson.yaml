words:
  who: ['[[会員|members]]', '[[非会員|others]]']
  did: ['[[購入した|bought]]', '[[しなかった|did not]]']
values:
  a: 30
  b: 20
  c: 50
  d: 100
  n: a + b + c + d
question:
  ja: 店の会員は、会員でない客よりよく買うのだろうか。「会員かどうか」と「買ったかどうか」のように、数でない 2 つの項目の関係はどう調べるのだろうか。
  en: Are a shop's members more likely to buy than other visitors? How do we study the relation between two things that are not numbers?
idea:
  - ja: 1 つの質的変数について、区分ごとの人数を数えた表を度数表という。2 つの質的変数の組合せごとに数えた表が、2元クロス表である。横の並びを行、縦の並びを列といい、端に書いた合計を周辺度数という。次の表は架空のデータである。
    en: Counting the cases in each category of one variable gives a table of counts. Counting each combination of two gives a two-way table. Rows run across and columns down, and the totals at the edges are the marginal counts. These data are fictitious.
  - |
    | | <<did>> | [[計|total]] |
    | <<who[0]>> | <<a>> | <<b>> | <<a + b>> |
    | <<who[1]>> | <<c>> | <<d>> | <<c + d>> |
    | [[計|total]] | <<a + c>> | <<b + d>> | <<n>> |
  - ja: 買った人数は非会員のほうが多いが、非会員はもともと 3 倍いる。大きさの違う群は、割合に直して比べる。各行を 100% に引き伸ばすと、会員のほうがよく買うと分かる。関連がなければ、2 本の帯の切れ目はそろう。
    en: More of the buyers are non-members, but there are three times as many non-members to begin with. Compare groups of different sizes by shares. Stretching each row to 100% shows that members buy more readily. With no association, the two bars would split at the same place.
  - <<stacked_bars(who, [[a, b], [c, d]], did, percent=true)>>
  - ja: この帯を縦に立て、幅を群の人数に比例させて正方形に詰めた図を、モザイク図という。幅は群が全体に占める割合、高さは群の中での割合で、面積（幅 × 高さ）は全体に対する割合になる。会員の帯は幅 <<(a + b) / n:%>>、「購入した」の高さは <<a / (a + b):%>> なので、その面積は <<a / n:%>> である。
    en: Stand the bars upright, make their widths proportional to the sizes of the groups, and pack them in a square, and you have a mosaic plot. Width is the group's share of everyone, height a share within the group, and area (width × height) a share of everyone. The members' bar is <<(a + b) / n:%>> wide and its buyers <<a / (a + b):%>> high, so their area is <<a / n:%>>.
formula:
  - ja: マスの度数を行の合計で割ったものが行比率、列の合計で割ったものが列比率である。「〜のうち」の「〜」が分母になる。関連の強さを 1 つの数で表すには、オッズ比を使う。
    en: A cell over its row's total is a row share, and over its column's total a column share. "Of those who…" names the denominator. The odds ratio puts the strength of an association in one number.
  - |
    $$\text{[[オッズ|odds]]} = \frac{p}{1 - p}$$
    $$\text{[[オッズ比|odds ratio]]} = \frac{a / b}{c / d} = \frac{ad}{bc}$$
  - ja: $p$ は群の中で買った人の割合で、オッズは「買わない人 1 人につき、買う人が何人いるか」である。表の 1 行目を $a$、$b$、2 行目を $c$、$d$ とすると、各行のオッズは $a / b$ と $c / d$ になる。その比がオッズ比である。関連がなければ 1 で、1 より大きければ 1 行目の群のほうが買いやすい。
    en: Here $p$ is the share of a group who bought, so the odds are the buyers for each non-buyer. With $a$, $b$ in the first row and $c$, $d$ in the second, the rows have odds $a / b$ and $c / d$. Their ratio is 1 when there is no association, and above 1 when the first group is more likely to buy.
example:
  - ja: 「会員のうち購入した人」は行比率、「購入した人のうち会員」は列比率である。分子は同じでも、分母が違う。
    en: Buyers among members is a row share, and members among buyers a column share. The numerators agree but the denominators do not.
    work: $$\frac{<<a>>}{<<a + b>>} = <<a / (a + b)>>, \quad \frac{<<a>>}{<<a + c>>} = <<a / (a + c)>>$$
  - ja: 会員のオッズを非会員のオッズで割ると、オッズ比になる。
    en: The members' odds over the others' odds give the odds ratio.
    work: $$\frac{<<a>> / <<b>>}{<<c>> / <<d>>} = \frac{<<a / b>>}{<<c / d>>} = <<odds_ratio([[a, b], [c, d]])>>$$
  - ja: モザイク図から逆算することもできる。「購入した」の面積の合計が <<(a + c) / n:%>> なら、会員の分を引いて非会員の幅で割ると、非会員の中での割合になる。
    en: A mosaic plot can be worked backwards. If buyers cover <<(a + c) / n:%>> in all, take away the members' area and divide by the others' width to get the share among the others.
    work: $$\frac{<<(a + c) / n>> - <<a / n>>}{<<(c + d) / n>>} = <<c / (c + d):.3f>>$$
trap:
  ja: オッズ比は割合の比ではない。上の例のオッズ比は 3 だが、購入した割合は <<a / (a + b):%>> と約 <<c / (c + d):.0%>> で、<<a / (a + b) / (c / (c + d))>> 倍である。「3 倍の割合で買う」と読んではいけない。また、年代などで分けた表のどれでも会員のほうが購入率が高いのに、合わせると逆転することがある。表を合わせるときは、割合ではなく度数を足す。
  en: An odds ratio is not a ratio of shares. Here it is 3, but the shares who buy are <<a / (a + b):%>> and about <<c / (c + d):.0%>>, a ratio of <<a / (a + b) / (c / (c + d))>>. Members are not "three times as likely to buy". Also, members can buy more readily in every age group, yet less readily overall. To merge tables, add counts and not shares.
summary:
  ja: |
    - クロス表には先に合計を書き足し、「〜のうち」で分母を決める。
    - モザイク図では、幅 × 高さ = 全体に対する割合である。
    - オッズ比は $ad / (bc)$ で、関連がなければ 1 になる。
  en: |
    - Write in the totals first, and let "of those who…" choose the denominator.
    - In a mosaic plot, width × height is a share of the whole.
    - The odds ratio is $ad / (bc)$, and is 1 with no association.
terms:
  - ja: クロス表
    en: two-way table
    reading: くろすひょう
    also: [2元クロス表, クロス集計表, cross-tabulation]
    covers: [度数表]
    means:
      ja: 2 つの質的変数の組合せごとに件数を数えた度数表。
      en: A table of counts for each combination of two categorical variables.
  - ja: 周辺度数
    en: marginal count
    reading: しゅうへんどすう
    also: [周辺和]
    means:
      ja: クロス表の行や列の合計。
      en: A row or column total of a two-way table.
  - ja: 行比率
    en: row share
    reading: ぎょうひりつ
    also: [行パーセント, 行相対度数]
    means:
      ja: マスの度数を、その行の合計で割った値。
      en: A cell's count over its row's total.
  - ja: 列比率
    en: column share
    reading: れつひりつ
    also: [列パーセント, 列相対度数]
    means:
      ja: マスの度数を、その列の合計で割った値。
      en: A cell's count over its column's total.
  - ja: モザイク図
    en: mosaic plot
    reading: もざいくず
    also: [モザイクプロット]
    means:
      ja: クロス表の各マスを、度数に比例する面積の長方形で表した図。
      en: A plot that draws each cell of a two-way table with an area proportional to its count.
  - ja: オッズ比
    en: odds ratio
    reading: おっずひ
    covers: [オッズ]
    means:
      ja: 2 つの群のオッズ $p / (1 - p)$ の比。関連がなければ 1 である。
      en: The ratio of two groups' odds $p / (1 - p)$. It is 1 with no association.
