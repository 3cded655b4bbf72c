title: {ja: 調査報告から誤差を読む, en: Reading the errors in a survey report}
topic: estimation.proportion
level: 2
terms: [母比率の区間推定, 正規近似, 区間の幅と標本サイズ]
reading: true
given:
  size: integer(180000, 420000, 10000)
  sent: integer(2000, 3600, 400)
  n: sent * choice([0.4, 0.45, 0.5, 0.55])
  young: n * choice([0.2, 0.25])
  a: integer(30, 46)
  b: a + integer(2, 14)
steps:
  h: 1.96 * sqrt(a * (100 - a) / n)
  hs: 1.96 * sqrt(a * (100 - a) / sent)
  hy: 1.96 * sqrt(b * (100 - b) / young)
  hw: 1.96 * sqrt(b * (100 - b) / n)
require:
  - young == floor(young)
text:
  ja: |
    次は、ある市の調査報告の一部である（架空のデータ）。
    「市内の成人 <<size>> 人から <<sent>> 人を無作為に選んで調査票を送り、<<n>> 人から有効回答を得た。このうち 30 歳未満は <<young>> 人である。避難場所を『知らない』と答えた人は回答者全体の <<a>>% で、30 歳未満に限ると <<b>>% であった。」
    回答者を単純無作為標本とみなし、母集団の大きさによる修正（有限母集団修正）は行わず、「知らない」人の母比率の 95% 信頼区間を正規近似で求める。記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    This is from a city's survey report (fictitious data).
    "Forms went to <<sent>> adults drawn at random from the city's <<size>>, and <<n>> gave valid replies, <<young>> of them aged under 30. Of all who replied, <<a>>% did not know their evacuation site; among those under 30 it was <<b>>%."
    Regard those who replied as a simple random sample, and make normal-approximation 95% confidence intervals for the proportion who do not know, with no correction for the population's size (finite population correction). Which of the statements are correct?
answer:
  statements:
    - right: {ja: '成人全体の区間は、約 <<a>>% ± <<h:.1f>> ポイントである。', en: 'For all adults, the interval is about <<a>>% ± <<h:.1f>> points.'}
      wrong: {ja: '成人全体の区間は、約 <<a>>% ± <<hs:.1f>> ポイントである。', en: 'For all adults, the interval is about <<a>>% ± <<hs:.1f>> points.'}
      group: all
      mistake: wrong-n
      why:
        ja: 幅の半分は $1.96\sqrt{<<a>> \times <<100 - a>>/<<n>>} = <<h:.1f>>$ である。
        en: The half-width is $1.96\sqrt{<<a>> \times <<100 - a>>/<<n>>} = <<h:.1f>>$.
      feedback:
        ja: 発送数 <<sent>> で割ると <<hs:.1f>> になる。比率の計算に使われたのは有効回答だけである。
        en: Dividing by the <<sent>> sent gives <<hs:.1f>>. Only the valid replies went into the proportion.
    - right: {ja: '30 歳未満の区間は、約 <<b>>% ± <<hy:.1f>> ポイントである。', en: 'For those under 30, the interval is about <<b>>% ± <<hy:.1f>> points.'}
      wrong: {ja: '30 歳未満の区間は、約 <<b>>% ± <<hw:.1f>> ポイントである。', en: 'For those under 30, the interval is about <<b>>% ± <<hw:.1f>> points.'}
      group: young
      mistake: wrong-n
      why:
        ja: 幅の半分は $1.96\sqrt{<<b>> \times <<100 - b>>/<<young>>} = <<hy:.1f>>$ である。
        en: The half-width is $1.96\sqrt{<<b>> \times <<100 - b>>/<<young>>} = <<hy:.1f>>$.
      feedback:
        ja: 回答者全体の <<n>> で割ると <<hw:.1f>> になる。一部の層の比率には、その層の人数を使う。
        en: Dividing by all <<n>> replies gives <<hw:.1f>>. A subgroup's proportion uses its own size.
    - claim: {ja: 30 歳未満の区間の上限は、50% を上回る。, en: 'For those under 30, the upper limit is above 50%.'}
      opposite: {ja: 30 歳未満の区間の上限は、50% を下回る。, en: 'For those under 30, the upper limit is below 50%.'}
      holds: b + hy > 50
      when: abs(b + hy - 50) > 0.3
      group: young
      mistake: wrong-n
      why:
        ja: 上限は $<<b>> + 1.96\sqrt{<<b>> \times <<100 - b>>/<<young>>} = <<b + hy:.1f>>$（%）である。
        en: It is $<<b>> + 1.96\sqrt{<<b>> \times <<100 - b>>/<<young>>} = <<b + hy:.1f>>$ (%).
      feedback:
        ja: 標本比率 <<b>>% に、<<young>> 人から求めた誤差を足してから比べる。
        en: Add the margin for <<young>> people to <<b>>% before comparing.
    - right: {ja: '「知らない」成人の人数の区間は、幅の半分が約 <<round(size * h / 100, -2)>> 人である。', en: 'The interval for the number of adults who do not know has a half-width of about <<round(size * h / 100, -2)>>.'}
      wrong: {ja: '「知らない」成人の人数の区間は、幅の半分が約 <<round(size * a * h / 10000, -2)>> 人である。', en: 'The interval for the number of adults who do not know has a half-width of about <<round(size * a * h / 10000, -2)>>.'}
      mistake: wrong-n
      why:
        ja: 比率の区間の幅の半分 $1.96\sqrt{<<a / 100>> \times <<1 - a / 100>>/<<n>>} = <<h / 100>>$ に成人の総数 <<size>> を掛けて、約 <<round(size * h / 100, -2)>> 人である。
        en: The proportion's half-width, $1.96\sqrt{<<a / 100>> \times <<1 - a / 100>>/<<n>>} = <<h / 100>>$, times all <<size>> adults is about <<round(size * h / 100, -2)>>.
      feedback:
        ja: ポイントは成人全体に対する割合である。「知らない」人の推定人数に掛けると、小さくなりすぎる。
        en: Points are shares of all adults. Applying them to the estimated count gives too little.
    - right: {ja: 有効回答が <<4 * n>> 人で比率が同じならば、成人全体の区間の幅は半分になる。, en: 'With <<4 * n>> valid replies and the same proportion, the interval for all adults would be half as wide.'}
      wrong: {ja: 有効回答が <<2 * n>> 人で比率が同じならば、成人全体の区間の幅は半分になる。, en: 'With <<2 * n>> valid replies and the same proportion, the interval for all adults would be half as wide.'}
      mistake: n-for-sqrt-n
      why: {ja: 幅を半分にするには、有効回答 <<n>> 人の 4 倍の <<4 * n>> 人が要る。, en: 'Halving the width takes four times the <<n>> valid replies, <<4 * n>>.'}
      feedback: {ja: 回答数は根号の中にあるので、2 倍では幅は約 0.71 倍にしかならない。, en: 'The replies are under the root, so doubling them leaves 0.71 of the width.'}
solution:
  - ja: 報告には人数が 4 つ出てくる。比率ごとに、その分母になった人数 $n$ を見つける。比率を $p$% とすると、幅の半分は $1.96\sqrt{p(100 - p)/n}$ ポイントである。
    en: The report gives four counts. For each percentage $p$, find the count $n$ that was its denominator. The half-width is $1.96\sqrt{p(100 - p)/n}$ points.
