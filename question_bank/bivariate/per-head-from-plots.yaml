title: {ja: 人口との散布図から 1 人当たりの値を読む, en: The figure per head from a plot against population}
topic: bivariate.scatterplot
level: 3
terms: [散布図]
reading: true
data: {world: countries.csv}
words:
  names: [A, B]
  kinds: [{ja: 古くからの OECD 加盟国（1980 年代までに加盟）, en: members of the OECD before its enlargement in the 1990s}, {ja: アジアの国・地域, en: countries and territories of Asia}]
  xl: {ja: 人口（百万人）, en: Population (millions)}
  yl: {ja: GDP（十億ドル）, en: GDP (billion dollars)}
draw:
  sets: '[sample([r for r in world if r.early_oecd == 1 and 5.5 < r.population < 70], 9), sample([r for r in world if r.continent == "asia" and 5.5 < r.population < 70], 9)]'
given:
  tight: integer(0, 1)
  ps: '[column(sets[tight], "population"), column(sets[1 - tight], "population")]'
  gs: '[column(sets[tight], "gdp"), column(sets[1 - tight], "gdp")]'
steps:
  heads: '[[y / x for x, y in zip(ps[g], gs[g])] for g in range(2)]'
  cvs: '[cv_n(v) for v in heads]'
  big: '[index(p, max(p)) for p in ps]'
  top: '[heads[g][big[g]] for g in range(2)]'
require:
  - cvs[1 - tight] > 3 * cvs[tight] and cv_n(gs[tight]) > 2.5 * cvs[tight]
text:
  - ja: 次の図は、2023 年の人口と実質 GDP（購買力平価で換算した 2021 年の米ドル）の散布図である。人口が 550 万〜7000 万人の範囲で、A は<<kinds[tight]>>から、B は<<kinds[1 - tight]>>から 9 つずつ選んだ。
    en: The plots show population and real GDP in 2023 (2021 US dollars at purchasing power parities). Among those with 5.5 to 70 million people, A has nine <<kinds[tight]>>, and B nine <<kinds[1 - tight]>>.
  - <<side_by_side(scatter(ps[0], gs[0], x_range=[0, 80], y_range=[0, 4000], x_label=xl, y_label=yl), scatter(ps[1], gs[1], x_range=[0, 80], y_range=[0, 4000], x_label=xl, y_label=yl))>>
  - {ja: 記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。, en: 'Which of the statements are correct?'}
answer:
  statements:
    - claim: {ja: 1 人当たり GDP の変動係数は、A のほうが B より大きい。, en: GDP per head has a larger coefficient of variation in A than in B.}
      opposite: {ja: 1 人当たり GDP の変動係数は、A のほうが B より小さい。, en: GDP per head has a smaller coefficient of variation in A than in B.}
      holds: cvs[0] > cvs[1]
      mistake: absolute-for-relative-spread
      why: {ja: '<<names[tight]>> は原点を通る 1 本の直線の近くに並び、1 人当たりの値がそろっている。変動係数は A が <<cvs[0]:.2f>>、B が <<cvs[1]:.2f>> である。', en: '<<names[tight]>> lies near one line through the origin, so its figures per head are alike. The coefficient is <<cvs[0]:.2f>> in A and <<cvs[1]:.2f>> in B.'}
      feedback: {ja: 縦の広がりは GDP の総額の散らばりである。1 人当たりの散らばりは、原点から見た方向の広がりに現れる。, en: Vertical spread is that of total GDP. Spread per head shows in how the directions from the origin fan out.}
    - right: {ja: '<<names[tight]>> では、1 人当たり GDP の変動係数は、GDP の変動係数より小さい。', en: 'In <<names[tight]>>, GDP per head has a smaller coefficient of variation than GDP.'}
      wrong: {ja: '<<names[tight]>> では、1 人当たり GDP の変動係数は、GDP の変動係数より大きい。', en: 'In <<names[tight]>>, GDP per head has a larger coefficient of variation than GDP.'}
      mistake: absolute-for-relative-spread
      why: {ja: 'GDP がほぼ人口に比例するので、人口で割ると違いの大半が消える。変動係数は GDP が <<cv_n(gs[tight]):.2f>>、1 人当たりが <<cvs[tight]:.2f>> である。', en: 'GDP is nearly proportional to population, so dividing removes most of the differences. The coefficient is <<cv_n(gs[tight]):.2f>> for GDP and <<cvs[tight]:.2f>> per head.'}
      feedback: {ja: 点の高さは何倍も違うが、原点と結んだ線の傾きはあまり違わない。, en: The heights differ several times over. The slopes from the origin differ little.}
    - each: g in range(2)
      group: one
      when: not 20 < top[g] < 45 and max(ps[g]) - sorted(ps[g])[7] > 5
      claim: {ja: '<<names[g]>> で人口が最大の国・地域の 1 人当たり GDP は、3 万ドルを上回る。', en: 'The most populous in <<names[g]>> has a GDP per head above 30,000 dollars.'}
      opposite: {ja: '<<names[g]>> で人口が最大の国・地域の 1 人当たり GDP は、3 万ドルを下回る。', en: 'The most populous in <<names[g]>> has a GDP per head below 30,000 dollars.'}
      holds: top[g] > 30
      mistake: unit-not-converted
      why: {ja: '右端の点で $<<gs[g][big[g]]>> / <<max(ps[g])>> = <<top[g]:.1f>>$（千ドル）である。', en: 'The rightmost point gives $<<gs[g][big[g]]>> / <<max(ps[g])>> = <<top[g]:.1f>>$ thousand dollars.'}
      feedback: {ja: 十億ドルを百万人で割ると、単位は千ドルになる。縦の値が横の値の 30 倍を超えるかを見る。, en: Billions over millions gives thousands. See whether the height is over 30 times the horizontal value.}
    - when: max(heads[1 - tight]) > 1.6 * top[1 - tight] and max(ps[1 - tight]) - sorted(ps[1 - tight])[7] > 5
      group: one
      right: {ja: '<<names[1 - tight]>> で 1 人当たり GDP が最大の点は、人口が最大の点より左にある。', en: 'In <<names[1 - tight]>>, the point with the highest GDP per head is left of the most populous one.'}
      wrong: {ja: '<<names[1 - tight]>> で 1 人当たり GDP が最大の点は、人口が最大の点に一致する。', en: 'In <<names[1 - tight]>>, the point with the highest GDP per head is the most populous one.'}
      mistake: count-for-proportion
      why: {ja: '1 人当たり GDP は、右端の点が約 <<top[1 - tight]:.0f>> 千ドル、傾きが最も急な点が約 <<max(heads[1 - tight]):.0f>> 千ドルである。', en: 'GDP per head is about <<top[1 - tight]:.0f>> thousand dollars at the rightmost point, and <<max(heads[1 - tight]):.0f>> thousand at the steepest.'}
      feedback: {ja: 原点からの遠さは規模を表す。1 人当たりの値は、原点と結んだ線の傾きで比べる。, en: Distance from the origin shows size. Compare figures per head by the slope from the origin.}
    - right: {ja: 1 人当たり GDP の単位をドルから千ドルに変えても、その変動係数は変わらない。, en: Changing GDP per head from dollars to thousands leaves its coefficient of variation the same.}
      wrong: {ja: 1 人当たり GDP の単位をドルから千ドルに変えても、その標準偏差の数値は変わらない。, en: Changing GDP per head from dollars to thousands leaves the number for its standard deviation the same.}
      mistake: rescaling-ignored
      why: {ja: 標準偏差も平均値も 1000 分の 1 になるので、その比である変動係数は同じである。, en: The SD and the mean both shrink 1000 times. Their ratio (the coefficient of variation) stays.}
      feedback: {ja: 標準偏差はデータと同じ単位をもち、変動係数は単位をもたない。, en: An SD has the units of the data. A coefficient of variation has none.}
solution:
  - ja: 1 人当たり GDP は「縦の値 ÷ 横の値」なので、その点と原点を結ぶ直線の傾きに当たる。変動係数は標準偏差 ÷ 平均値で、値が互いに何倍くらい違うかという相対的な散らばりを表す。
    en: GDP per head is height over horizontal position, the slope of the line from the origin to the point. The coefficient of variation is the SD over the mean, and shows relative spread, or how many times over the values differ.
