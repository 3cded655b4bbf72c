title: {ja: モザイク図から求めるオッズ比, en: Odds ratio from a mosaic plot}
topic: bivariate.crosstab
level: 2
terms: [モザイク図, オッズ比, 周辺度数, 2元クロス表]
given:
  w: choice([20, 25, 30, 40, 60])
  p: integer(20, 70, 5)
  total: w * p / 100 + (100 - w) * integer(15, 70, 5) / 100
steps:
  pa: p / 100
  wa: w / 100
  t: total / 100
  pb: (t - wa * pa) / (1 - wa)
  oa: pa / (1 - pa)
  ob: pb / (1 - pb)
require:
  - abs(pa - pb) > 0.09 and 0.35 < oa / ob < 3
text:
  ja: |
    来店客を、会員か非会員か、購入したかしなかったかで分けた2元クロス表から、モザイク図をかいた（架空のデータ）。正方形を会員と非会員の人数の比で左右の帯に分け、各帯を購入の有無の比で上下に分けてある。
    会員の帯の幅は全体の <<w>>% で、その帯の高さの <<p>>% が「購入した」である。また、「購入した」の 2 つの長方形の面積の合計は、正方形の <<total>>% である。
    非会員に対する会員の、購入のオッズ比（会員のオッズ ÷ 非会員のオッズ）はいくらか。最も適切なものを一つ選べ。
  en: |
    A mosaic plot shows a shop's visitors by membership and purchase (fictitious data). A square is cut into two columns in the ratio of members to non-members, and each column is cut in the ratio of buyers to non-buyers.
    The members' column takes <<w>>% of the width, and buyers take <<p>>% of its height. The two buyers' rectangles together cover <<total>>% of the square.
    What is the odds ratio of buying (members' odds over non-members' odds)?
answer: {number: oa / ob, digits: 2, range: [0, inf]}
mistakes:
  odds-for-probability#2:
    value: oa / pb
    why: {ja: $<<oa>> / <<pb>> = <<this>>$ は、非会員の割合をオッズに直し忘れている。, en: In $<<oa>> / <<pb>> = <<this>>$ the share for non-members has not been turned into odds.}
  odds-for-probability#3:
    value: pa / ob
    why: {ja: $<<pa>> / <<ob>> = <<this>>$ は、会員の割合をオッズに直し忘れている。, en: In $<<pa>> / <<ob>> = <<this>>$ the share for members has not been turned into odds.}
  wrong-quantity:
    value: ob
    why: {ja: $<<pb>> / <<1 - pb>> = <<this>>$ は非会員のオッズである。これで会員のオッズを割る。, en: $<<pb>> / <<1 - pb>> = <<this>>$ is the odds for non-members. Divide the odds for members by it.}
  odds-for-probability:
    value: pa / pb
    why:
      ja: $<<pa>> / <<pb>> = <<this>>$ は購入した割合の比である。先に各割合をオッズに直す。
      en: $<<pa>> / <<pb>> = <<this>>$ is the ratio of the shares who bought. First turn each share into odds.
  ratio-inverted:
    value: ob / oa
    why:
      ja: $<<ob>> / <<oa>> = <<this>>$ は、非会員のオッズを分子にしている。分子は会員である。
      en: $<<ob>> / <<oa>> = <<this>>$ has the non-members' odds on top. The members' go there.
  stopped-early:
    value: oa
    why:
      ja: $<<pa>> / <<1 - pa>> = <<this>>$ は会員のオッズである。さらに非会員のオッズで割る。
      en: $<<pa>> / <<1 - pa>> = <<this>>$ is the members' odds. Divide it by the non-members'.
  marginal-for-joint:
    value: oa / (t / (1 - t))
    why:
      ja: 会員を含む全体のオッズで割っている。分母は非会員だけのオッズである。
      en: This divides by the odds of all visitors. Use the non-members alone.
      work: $$<<oa>> / (<<t>> / <<1 - t>>) = <<this>>$$
  joint-for-conditional:
    value: oa * (1 - t + wa * pa) / (t - wa * pa)
    why:
      ja: 購入した非会員の面積を、そのまま非会員の購入の割合としている。帯の幅 <<1 - wa>> で割る。
      en: The area of non-member buyers has been taken as their share. Divide it by the column's width, <<1 - wa>>.
      work: $$<<oa>> / (<<t - wa * pa>> / <<1 - t + wa * pa>>) = <<this>>$$
  count-for-proportion:
    value: wa * pa / (t - wa * pa)
    why:
      ja: $<<wa * pa>> / <<t - wa * pa>> = <<this>>$ は、購入した会員と購入した非会員の人数の比である。購入しなかった人も使う。
      en: $<<wa * pa>> / <<t - wa * pa>> = <<this>>$ compares the numbers of member and non-member buyers. Those who did not buy count too.
  multiplied-for-divided:
    value: oa * ob
    why:
      ja: 2 つのオッズを掛けると $<<oa>> \times <<ob>> = <<this>>$ になる。オッズ比は割り算である。
      en: Multiplying the odds gives $<<oa>> \times <<ob>> = <<this>>$. An odds ratio divides them.
solution:
  - ja: オッズは「購入した割合 ÷ 購入しなかった割合」である。モザイク図では、幅が各群の人数の割合、高さが群の中での割合、面積が全体に対する割合を表す。面積から、非会員の帯の高さを逆算する。
    en: Odds are the share who bought over the share who did not. In a mosaic plot, width is a group's share of people, height a share within the group, and area a share of the whole. Work back from the area to the non-members' height.
  - ask: {ja: 購入した非会員は、全体のどれだけか。, en: 'What share of all visitors are non-member buyers?'}
    ja: 「購入した」の面積の合計から、会員の分（幅 × 高さ）を引くと、購入した非会員の面積になる。
    en: From the buyers' total area take the members' part, width × height, to leave the non-members'.
    work: $$<<t>> - <<wa>> \times <<pa>> = <<t - wa * pa>>$$
  - ask: {ja: 非会員のうち、購入した割合はいくらか。, en: 'What share of non-members bought?'}
    ja: 面積を非会員の帯の幅で割ると、高さ（非会員のうち購入した割合）になる。
    en: Area over the non-members' width is the height, the share of them who bought.
    work: $$<<t - wa * pa>> / <<1 - wa>> = <<pb>>$$
  - ja: それぞれをオッズに直して割る。1 より<<"大きい" if oa > ob else "小さい">>ので、購入した割合は会員のほうが<<"高い" if oa > ob else "低い">>。
    en: Turn each group's share of buyers into odds and divide. The ratio is <<"above" if oa > ob else "below">> 1, so members bought <<"more" if oa > ob else "less">> often.
    work: $$\frac{<<pa>> / <<1 - pa>>}{<<pb>> / <<1 - pb>>} = \frac{<<oa>>}{<<ob>>} = <<answer>>$$
