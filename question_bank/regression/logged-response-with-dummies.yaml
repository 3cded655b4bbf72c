title: {ja: 対数の目的変数とダミー変数の出力, en: Output with a logged response and dummies}
topic: regression.dummy
level: 3
terms: [ダミー変数を用いた回帰, 基準カテゴリ]
reading: true
data: {world: countries.csv}
words:
  names: [hc, asia, europe]
draw:
  rows: concat(sample([r for r in world if r.continent == "africa"], 10), sample([r for r in world if r.continent == "asia"], 15), sample([r for r in world if r.continent == "europe"], 15))
  fit: ols([log(r.gdp_per_head) for r in rows], column(rows, "human_capital"), [1 if r.continent == "asia" else 0 for r in rows], [1 if r.continent == "europe" else 0 for r in rows])
given:
  out: summary(fit, names, "log(gdp)", hide=["f", "f_p"])
steps:
  b: out.coef[1]
  a: out.coef[0]
  da: out.coef[2]
  de: out.coef[3]
require:
  - b > 0.3 and da > 0.15 and de > 0.15 and abs(de - da) > 0.05
  - all(abs(p - 0.05) > 0.003 for p in out.p)
text:
  - ja: アフリカ 10、アジア 15、ヨーロッパ 15 の国・地域を選び、2023 年の 1 人あたり GDP（gdp、購買力平価で換算したドル）の自然対数を、教育水準を表す人的資本指数 hc と地域で説明した。asia、europe は、その地域なら 1、他は 0 をとる。gdp の予測値は、log(gdp) の予測値を指数関数で戻した値とする。
    en: For 10 African, 15 Asian and 15 European countries and territories, the natural log of GDP per head in 2023 (gdp, dollars at purchasing power parity) was regressed on a human capital index of education, hc, and on region. Each of asia and europe is 1 in that region and otherwise 0. Predicted gdp means the exponential of predicted log(gdp).
  - <<out>>
  - {ja: 記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。, en: 'Which of the statements are correct?'}
answer:
  statements:
    - right: {ja: 'hc が同じなら、アジアの gdp の予測値はアフリカの $e^{<<da:.2f>>}$ 倍ほどである。', en: 'At equal hc, predicted gdp in Asia is about $e^{<<da:.2f>>}$ times that in Africa.'}
      wrong: {ja: 'hc が同じなら、アジアの gdp の予測値はアフリカの $10^{<<da:.2f>>}$ 倍ほどである。', en: 'At equal hc, predicted gdp in Asia is about $10^{<<da:.2f>>}$ times that in Africa.'}
      group: asia
      mistake: log-coefficient-misread
      why: {ja: '自然対数の差が <<da>> なので、比は $e^{<<da:.2f>>}$、約 <<exp(da):.1f>> 倍である。', en: 'The natural logs differ by <<da>>, so the ratio is $e^{<<da:.2f>>}$, about <<exp(da):.1f>>.'}
      feedback: {ja: R の log は自然対数である。10 のべき乗で戻すのは常用対数のときである。, en: The log in R is natural. Powers of 10 undo common logarithms.}
    - right: {ja: 'hc が同じなら、ヨーロッパの gdp の予測値はアジアの $e^{<<de - da:.2f>>}$ 倍ほどである。', en: 'At equal hc, predicted gdp in Europe is about $e^{<<de - da:.2f>>}$ times that in Asia.'}
      wrong: {ja: 'hc が同じなら、ヨーロッパの gdp の予測値はアジアの $e^{<<de:.2f>>}$ 倍ほどである。', en: 'At equal hc, predicted gdp in Europe is about $e^{<<de:.2f>>}$ times that in Asia.'}
      mistake: baseline-misread
      why: {ja: 'どちらの係数もアフリカとの差なので、両地域の対数の差は $<<de>> - <<da>> = <<de - da:.2f>>$ である。', en: 'Both coefficients are measured from Africa, so the logs differ by $<<de>> - <<da>> = <<de - da:.2f>>$.'}
      feedback: {ja: europe の係数の比較の相手は、1 つ上の行の地域ではなく、出力に行のない地域である。, en: 'The coefficient of europe compares it with the region that has no row, not with the row above.'}
    - right: {ja: '同じ地域で hc が 0.01 大きいと、gdp の予測値は約 <<b:.1f>>% 大きい。', en: 'Within a region, 0.01 more hc goes with a predicted gdp about <<b:.1f>>% higher.'}
      wrong: {ja: '同じ地域で hc が 1 大きいと、gdp の予測値は約 <<b:.1f>>% 大きい。', en: 'Within a region, 1 more hc goes with a predicted gdp about <<b:.1f>>% higher.'}
      mistake: log-coefficient-misread
      why: {ja: 'hc が 0.01 大きいと対数は <<b / 100:.4f>> 大きく、これは約 <<b:.1f>>% の増加である。1 大きいと約 <<exp(b):.1f>> 倍になる。', en: '0.01 more hc adds <<b / 100:.4f>> to the log, a rise of about <<b:.1f>>%. A whole unit multiplies gdp by about <<exp(b):.1f>>.'}
      feedback: {ja: 1% の増加にあたる対数の差は、1 ではなく約 0.01 である。, en: 'A rise of 1% is a difference in logs of about 0.01, not 1.'}
    - right: {ja: hc が同じアジアとアフリカの gdp の予測値の比は、hc の値によらず一定である。, en: The ratio of predicted gdp in Asia and Africa at equal hc is constant over hc.}
      wrong: {ja: hc が同じアジアとアフリカの gdp の予測値の差は、hc の値によらず一定である。, en: The difference of predicted gdp in Asia and Africa at equal hc is constant over hc.}
      group: asia
      mistake: difference-for-ratio
      why: {ja: 対数の差が一定なので、比が一定である。ドルで測った差は、hc が大きいほど開く。, en: A constant difference in logs is a constant ratio. The gap in dollars grows with hc.}
      feedback: {ja: 直線が平行なのは対数の目盛りの上である。元の単位では、足し算が掛け算に変わる。, en: 'The lines are parallel on the log scale. In dollars, adding becomes multiplying.'}
    - each: j in [2, 3]
      group: test
      claim: {ja: 'hc を調整した<<"アジア" if j == 2 else "ヨーロッパ">>とアフリカの差の両側 p 値は、0.05 より小さい。', en: 'Adjusted for hc, the difference between <<"Asia" if j == 2 else "Europe">> and Africa has a two-sided p-value below 0.05.'}
      opposite: {ja: 'hc を調整した<<"アジア" if j == 2 else "ヨーロッパ">>とアフリカの差の両側 p 値は、0.05 より大きい。', en: 'Adjusted for hc, the difference between <<"Asia" if j == 2 else "Europe">> and Africa has a two-sided p-value above 0.05.'}
      holds: out.p[j] < 0.05
      mistake: output-misread
      why: {ja: 'この差は <<names[j - 1]>> の係数そのもので、その行の p 値は <<out.p[j]>> である。', en: 'That difference is the coefficient of <<names[j - 1]>>, whose p-value is <<out.p[j]>>.'}
      feedback: {ja: アフリカの行を探す必要はない。ダミー変数の行が、基準との差の検定である。, en: No row for Africa is needed. The row of a dummy tests its difference from the baseline.}
    - right: {ja: 'アジアについて、log(gdp) を hc で表した直線の切片は約 <<out.coef[0] + da:.2f>> である。', en: 'For Asia, the line of log(gdp) on hc has an intercept of about <<out.coef[0] + da:.2f>>.'}
      wrong: {ja: 'アジアについて、log(gdp) を hc で表した直線の切片は約 <<a:.2f>> である。', en: 'For Asia, the line of log(gdp) on hc has an intercept of about <<a:.2f>>.'}
      mistake: baseline-misread
      why: {ja: 'asia に 1 を代入すると、切片は $<<out.coef[0]>> + <<da>> = <<out.coef[0] + da:.2f>>$ になる。', en: 'With asia at 1 the intercept is $<<out.coef[0]>> + <<da>> = <<out.coef[0] + da:.2f>>$.'}
      feedback: {ja: (Intercept) は 3 地域に共通の値ではなく、基準の地域の切片である。, en: '(Intercept) belongs to the baseline region, not to all three.'}
solution:
  - {ja: ダミー変数の係数は、ダミー変数がすべて 0 の地域（基準）との差である。目的変数が対数なので、対数の目盛りで差を求めてから、元の単位に戻して読む。, en: 'A dummy measures the difference from the region whose dummies are all 0, the baseline. The response is logged, so find differences on the log scale and then turn them back.'}
  - {ja: 基準はアフリカである。対数の差が $d$ なら、gdp の比は $e^d$ で、$d$ が小さければ約 $100d$ % の違いになる。なお、これは国・地域の間の関連で、因果関係を示すものではない。, en: 'The baseline is Africa. Logs that differ by $d$ mean a ratio of $e^d$, or about $100d$ % for small $d$. These are associations between countries, not causes.'}
