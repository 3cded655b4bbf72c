title: {ja: 国ごとの平均成長率を比べる, en: Comparing countries' average growth}
topic: timeseries.geometric-mean
level: 2
terms: [幾何平均, 期間数, 電卓での4乗根]
reading: true
data: {world: gdp-by-country.csv}
stories:
  - {ka: korea, kb: usa, A: {ja: 韓国, en: South Korea}, B: {ja: アメリカ, en: the United States}, LB: {ja: アメリカ, en: United States}}
  - {ka: india, kb: germany, A: {ja: インド, en: India}, B: {ja: ドイツ, en: Germany}, LB: {ja: ドイツ, en: Germany}}
  - {ka: australia, kb: france, A: {ja: オーストラリア, en: Australia}, B: {ja: フランス, en: France}, LB: {ja: フランス, en: France}}
  - {ka: china, kb: canada, A: {ja: 中国, en: China}, B: {ja: カナダ, en: Canada}, LB: {ja: カナダ, en: Canada}}
draw:
  span: window(world, 17)
  rows: '[span[4 * i] for i in range(5)]'
given:
  years: column(rows, "year")
  jp: '[round(x) for x in column(rows, "japan")]'
  a: '[round(x) for x in column(rows, ka)]'
  b: '[round(x) for x in column(rows, kb)]'
steps:
  ga: '[100 * average_growth(a[i], a[i + 1], 4) for i in range(4)]'
  gb: '[100 * average_growth(b[i], b[i + 1], 4) for i in range(4)]'
  gj: '[100 * average_growth(jp[i], jp[i + 1], 4) for i in range(4)]'
text:
  - ja: 次の表は、3 か国の実質 GDP を 4 年ごとに示したものである（10 億ドル、2021 年価格、購買力平価で換算）。年平均成長率は幾何平均によるものとする。
    en: The table shows three countries' real GDP every fourth year (billions of 2021 dollars at purchasing power parity). Average yearly growth is by the geometric mean.
  - |
    | [[年|Year]] | <<years>> |
    | [[日本|Japan]] | <<jp>> |
    | <<A>> | <<a>> |
    | <<LB>> | <<b>> |
  - ja: 記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
    en: Which of the statements are correct?
answer:
  statements:
    - each: i in range(4)
      group: rate
      when: ga[i] > 4.5
      right:
        ja: <<years[i]>> 年から <<years[i + 1]>> 年までの<<A>>の年平均成長率は、約 <<ga[i]:.1f>>% である。
        en: From <<years[i]>> to <<years[i + 1]>>, <<A>> grew by an average of about <<ga[i]:.1f>>% a year.
      wrong:
        ja: <<years[i]>> 年から <<years[i + 1]>> 年までの<<A>>の年平均成長率は、約 <<25 * (a[i + 1] / a[i] - 1):.1f>>% である。
        en: From <<years[i]>> to <<years[i + 1]>>, <<A>> grew by an average of about <<25 * (a[i + 1] / a[i] - 1):.1f>>% a year.
      mistake: compounding-ignored
      why:
        ja: 1 年の倍率は $\sqrt{\sqrt{<<a[i + 1]>> / <<a[i]>>}} = <<1 + ga[i] / 100:.3f>>$ なので、約 <<ga[i]:.1f>>% である。
        en: The yearly factor is $\sqrt{\sqrt{<<a[i + 1]>> / <<a[i]>>}} = <<1 + ga[i] / 100:.3f>>$, or about <<ga[i]:.1f>>%.
      feedback:
        ja: 4 年間の増加率 <<a[i + 1] / a[i] - 1:.1%>> を 4 で割ると、複利の分だけ大きく出る。倍率の4乗根をとる。
        en: Dividing the four-year rise of <<a[i + 1] / a[i] - 1:.1%>> by 4 overstates it, since growth compounds. Take the fourth root of the factor.
    - each: i in range(4)
      group: compare
      when: abs(gj[i] - gb[i]) > 0.15
      claim:
        ja: <<years[i]>> 年から <<years[i + 1]>> 年までの年平均成長率は、日本のほうが<<B>>より高い。
        en: From <<years[i]>> to <<years[i + 1]>>, average yearly growth was higher in Japan than in <<B>>.
      opposite:
        ja: <<years[i]>> 年から <<years[i + 1]>> 年までの年平均成長率は、日本のほうが<<B>>より低い。
        en: From <<years[i]>> to <<years[i + 1]>>, average yearly growth was lower in Japan than in <<B>>.
      holds: gj[i] > gb[i]
      mistake: difference-for-ratio
      why:
        ja: 4 年間の倍率は、日本が $<<jp[i + 1]>> / <<jp[i]>> = <<jp[i + 1] / jp[i]:.3f>>$、<<B>>が $<<b[i + 1]>> / <<b[i]>> = <<b[i + 1] / b[i]:.3f>>$ である。
        en: The four-year factor is $<<jp[i + 1]>> / <<jp[i]>> = <<jp[i + 1] / jp[i]:.3f>>$ for Japan and $<<b[i + 1]>> / <<b[i]>> = <<b[i + 1] / b[i]:.3f>>$ for <<B>>.
      feedback:
        ja: 増加額は経済の規模に左右される。期間が同じなので、4乗根をとらずに倍率の大小で比べられる。
        en: The rise in dollars depends on the economy's size. The periods match, so compare the factors, with no need for roots.
    - when: abs(a[2] / a[0] - a[4] / a[2]) > 0.02
      claim:
        ja: <<A>>の年平均成長率は、<<years[2]>> 年からの 8 年間のほうが、その前の 8 年間より高い。
        en: In <<A>>, average yearly growth was higher in the 8 years after <<years[2]>> than in the 8 before.
      opposite:
        ja: <<A>>の年平均成長率は、<<years[2]>> 年からの 8 年間のほうが、その前の 8 年間より低い。
        en: In <<A>>, average yearly growth was lower in the 8 years after <<years[2]>> than in the 8 before.
      holds: a[4] / a[2] > a[2] / a[0]
      mistake: difference-for-ratio
      why:
        ja: 倍率は、前半が $<<a[2]>> / <<a[0]>> = <<a[2] / a[0]:.3f>>$、後半が $<<a[4]>> / <<a[2]>> = <<a[4] / a[2]:.3f>>$ である。
        en: The factor is $<<a[2]>> / <<a[0]>> = <<a[2] / a[0]:.3f>>$ before and $<<a[4]>> / <<a[2]>> = <<a[4] / a[2]:.3f>>$ after.
      feedback:
        ja: 水準が上がると、同じ率でも増加額は大きくなる。差ではなく、それぞれの期間の初めの値に対する比で比べる。
        en: At a higher level the same rate adds more dollars. Compare ratios to each period's own start, not differences.
    - right:
        ja: 表の全期間での<<B>>の年平均成長率は、$<<b[4]>> / <<b[0]>>$ の 16 乗根から 1 を引けば求まる。
        en: Average yearly growth in <<B>> over the whole table is the 16th root of $<<b[4]>> / <<b[0]>>$, less 1.
      wrong:
        ja: 表の全期間での<<B>>の年平均成長率は、$<<b[4]>> / <<b[0]>>$ の 17 乗根から 1 を引けば求まる。
        en: Average yearly growth in <<B>> over the whole table is the 17th root of $<<b[4]>> / <<b[0]>>$, less 1.
      mistake: points-for-periods
      why:
        ja: 期間数は $<<years[4]>> - <<years[0]>> = 16$ である。
        en: There are $<<years[4]>> - <<years[0]>> = 16$ periods.
      feedback:
        ja: 両端を含めて年を数えると 17 個あるが、倍率が掛かるのは年と年の間である。
        en: Counting both ends gives 17 years, but the factor applies between one year and the next.
solution:
  - ja: 年平均成長率は、期間の終わりの値を初めの値で割った倍率について、期間数だけの累乗根をとり、1 を引いたものである。4乗根は電卓の √ を 2 回押せば求まる。記述ごとに、使う行と 2 つの年を先に決める。
    en: For average yearly growth over $n$ years, divide the last value by the first, take the $n$th root and subtract 1. For a fourth root, press √ twice. For each statement, first find its row and its two years.
