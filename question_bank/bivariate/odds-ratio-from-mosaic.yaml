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
  - abs(pa - pb) > 0.09 and 0.25 < oa / ob < 5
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
  odds-for-probability:
    value: pa / pb
    why: {ja: これは購入した割合の比である。オッズは、購入した割合を購入しなかった割合で割る。, en: That is the ratio of the shares who bought. Odds divide buyers by non-buyers.}
  ratio-inverted:
    value: ob / oa
    why: {ja: 非会員のオッズを会員のオッズで割っている。, en: This divides the non-members' odds by the members'.}
  stopped-early:
    value: oa
    why: {ja: これは会員のオッズである。さらに非会員のオッズで割る。, en: That is the members' odds. It must still be divided by the non-members'.}
  marginal-for-joint:
    value: oa / (t / (1 - t))
    why: {ja: 非会員ではなく、会員を含む全体のオッズで割っている。, en: 'This divides by the odds of all visitors, members included.'}
  joint-for-conditional:
    value: oa * (1 - t + wa * pa) / (t - wa * pa)
    why: {ja: 非会員の「購入した」の面積を、帯の幅で割らずに購入の割合としている。, en: The area of non-member buyers has been taken as their share without dividing by the column's width.}
  count-for-proportion:
    value: wa * pa / (t - wa * pa)
    why: {ja: これは購入した会員と購入した非会員の人数の比である。, en: That is the ratio of member buyers to non-member buyers.}
  wrong-cell:
    value: oa * ob
    why: {ja: 非会員のオッズの分子と分母を逆にしている。, en: The non-members' odds have been turned upside down.}
solution:
  ja: |
    モザイク図では、幅が周辺度数の割合、高さが帯の中の割合、面積が全体に対する割合を表す。購入した会員の面積は $<<wa>> \times <<pa>> = <<wa * pa>>$ だから、非会員のうち購入した割合は
    $$\frac{<<t>> - <<wa * pa>>}{1 - <<wa>>} = <<pb>>$$
    オッズ比は
    $$\frac{<<pa>> / <<1 - pa>>}{<<pb>> / <<1 - pb>>} = \frac{<<oa>>}{<<ob>>} = <<answer>>$$
    1 より<<"大きい" if oa > ob else "小さい">>ので、購入した割合は会員のほうが<<"高い" if oa > ob else "低い">>。
  en: |
    In a mosaic plot, width is a marginal share, height a share within the column, and area a share of the whole. Member buyers cover $<<wa>> \times <<pa>> = <<wa * pa>>$, so the share of non-members who bought is
    $$\frac{<<t>> - <<wa * pa>>}{1 - <<wa>>} = <<pb>>$$
    The odds ratio is
    $$\frac{<<pa>> / <<1 - pa>>}{<<pb>> / <<1 - pb>>} = \frac{<<oa>>}{<<ob>>} = <<answer>>$$
    It is <<"above" if oa > ob else "below">> 1, so members bought <<"more" if oa > ob else "less">> often.
