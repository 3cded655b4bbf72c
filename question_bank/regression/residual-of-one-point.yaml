title: {ja: 1 つの観測値の残差, en: The residual of one observation}
topic: regression.residuals
level: 1
terms: [残差プロット]
given:
  a: integer(3, 9)
  b: integer(4, 7)
  x: integer(6, 9)
  y: a + b * x + choice([-1, 1]) * integer(9, 16)
steps:
  fitted: a + b * x
  e: y - fitted
text:
  ja: 苗を植えてからの週数 $x$ と草丈 $y$（cm）から、回帰直線 $\hat{y} = <<a>> + <<b>>x$ を得た（架空のデータ）。植えて <<x>> 週のある苗の草丈は <<y>> cm であった。この苗の残差は（ア）cm であり、残差プロットでは 0 の線より（イ）に描かれる。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: The regression of the height $y$ (cm) of seedlings on weeks since planting $x$ is $\hat{y} = <<a>> + <<b>>x$ (fictitious data). One seedling was <<y>> cm tall at <<x>> weeks. Its residual is (a) cm, and a residual plot draws it (b) the zero line. Which combination fills the blanks?
answer:
  blanks:
    - number: e
      digits: 0
      range: [-100, 100]
      mistakes:
        sign-reversed: {value: '-e', why: {ja: 引く向きが逆である。観測値から予測値を引く。, en: This is the wrong way round. Take the fitted value from the observed one., work: '$$<<fitted>> - <<y>> = <<this>>$$'}}
        intercept-dropped: {value: y - b * x, why: {ja: 予測値に切片 <<a>> を足し忘れている。, en: 'The fitted value lacks its intercept, <<a>>.', work: '$$<<y>> - <<b>> \times <<x>> = <<this>>$$'}}
        term-dropped: {value: y - a - b, why: {ja: 傾きに週数 <<x>> を掛け忘れている。, en: The slope was not multiplied by the <<x>> weeks., work: '$$<<y>> - (<<a>> + <<b>>) = <<this>>$$'}}
        fitted-for-observed: {value: fitted, why: {ja: これは予測値である。残差は、これを観測値から引いた差である。, en: This is the fitted value. Take it from the observed one., work: '$$<<a>> + <<b>> \times <<x>> = <<this>>$$'}}
        roles-swapped: {value: y - b - a * x, why: {ja: 切片と傾きが逆である。週数に掛けるのは <<b>> である。, en: Intercept and slope are swapped. The weeks are multiplied by <<b>>., work: '$$<<y>> - (<<b>> + <<a>> \times <<x>>) = <<this>>$$'}}
        extra-term: {value: y - (a + b) * x, why: {ja: 切片にも週数を掛けている。掛けるのは傾きだけである。, en: The intercept has been multiplied too. Only the slope is., work: '$$<<y>> - (<<a>> + <<b>>) \times <<x>> = <<this>>$$'}}
    - pick:
        - {ja: 上, en: above, when: e > 0}
        - {ja: 下, en: below, when: e < 0}
      mistake: direction-reversed
      why: {ja: 正しい残差は <<e>> である。正なら 0 の線より上、負なら下に描く。, en: 'The right residual is <<e>>. A positive one goes above the line, and a negative one below.'}
solution:
  - {ja: 残差は、観測値から予測値（回帰直線の高さ）を引いた差である。まず、この苗の予測値を求める。, en: 'A residual is the observed value minus the fitted value, the height of the line. So first find the fitted value.'}
  - {ask: {ja: この苗の予測値はいくらか。, en: 'What is the fitted value?'}, ja: 回帰直線に週数を代入する。, en: Put the weeks into the line., work: '$$<<a>> + <<b>> \times <<x>> = <<fitted>>$$'}
  - ja: 観測値から引く。この苗は直線の予測より <<abs(e)>> cm <<"高いので、残差プロットでは 0 の線より上" if e > 0 else "低いので、残差プロットでは 0 の線より下">>に描かれる。
    en: Take it from the observed value. The seedling is <<abs(e)>> cm <<"taller than predicted, so it is drawn above" if e > 0 else "shorter than predicted, so it is drawn below">> the zero line.
    work: |
      $$<<y>> - <<fitted>> = <<e>>$$
      <<scatter([x], [y], line=[a, b], x_range=[0, 10], y_range=[0, a + 10 * b + 15], x_label="x", y_label="y")>>
