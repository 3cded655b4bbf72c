title: {ja: ウェルチの検定の出力を読む, en: "Reading the output of Welch’s test"}
topic: testing.welch
level: 2
terms: [ウェルチの検定, 近似自由度, 分散未知で等しいとは限らない場合]
reading: true
data: {birds: penguins.csv}
stories:
  - {sex: female, who: {ja: 雌, en: female}, col: flipper_length, what: {ja: 翼の長さ（mm）, en: flipper length (mm)}}
  - {sex: male, who: {ja: 雄, en: male}, col: flipper_length, what: {ja: 翼の長さ（mm）, en: flipper length (mm)}}
  - {sex: female, who: {ja: 雌, en: female}, col: mass, what: {ja: 体重（g）, en: body mass (g)}}
draw:
  xs: column(sample([r for r in birds if r.species == "chinstrap" and r.sex == sex], integer(8, 14)), col)
  ys: column(sample([r for r in birds if r.species == "adelie" and r.sex == sex], integer(15, 22)), col)
  fit: welch_test(xs, ys)
given:
  n1: len(xs)
  n2: len(ys)
  m1: round(mean(xs), 2)
  m2: round(mean(ys), 2)
  t: round(fit.statistic, 3)
  df: round(fit.df, 2)
  p: round(fit.p, 4)
steps:
  d: m1 - m2
  se: d / t
require:
  - t > 1.1 and p > 0.002 and abs(p - 0.05) > 0.002 and abs(p - 0.02) > 0.001 and df < n1 + n2 - 2.5
text:
  - ja: 南極のパーマー基地周辺で測定された<<who>>のペンギンから、ヒゲペンギン <<n1>> 羽（x）とアデリーペンギン <<n2>> 羽（y）を無作為に選んだ。これらを正規母集団からの独立な無作為標本とみなし、<<what>>の母平均の差を検定した。次はその出力で、信頼区間の値は伏せてある。
    en: From <<who>> penguins measured near Palmer Station, Antarctica, <<n1>> Chinstraps (x) and <<n2>> Adelies (y) were picked at random. Regarding them as independent random samples from normal populations, mean <<what>> was compared. The confidence limits are hidden in this output.
  - |
    ```
            Welch Two Sample t-test
    data:  x and y
    t = <<t>>, df = <<df>>, p-value = <<p>>
    alternative hypothesis: true difference in means is not equal to 0
    95 percent confidence interval:
     ****** ******
    sample estimates:
    mean of x: <<m1>>   mean of y: <<m2>>
    ```
  - {ja: 記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。, en: 'Which of the statements are correct?'}
answer:
  statements:
    - claim: {ja: 母平均の差（x − y）の 95% 信頼区間の下限は正である。, en: The lower 95% confidence limit for the difference (x − y) is positive.}
      opposite: {ja: 母平均の差（x − y）の 95% 信頼区間の下限は負である。, en: The lower 95% confidence limit for the difference (x − y) is negative.}
      holds: p < 0.05
      mistake: ci-test-link-missed
      why: '[[両側 p 値 <<p>> は 0.05 より<<"小さいので、区間は 0 を含まず、全体が正の側にある" if p < 0.05 else "大きいので、区間は 0 を含む">>。|The two-sided p-value <<p>> is <<"below 0.05, so the interval lies wholly above 0" if p < 0.05 else "above 0.05, so the interval contains 0">>.]]'
      feedback: '[[標本平均の差の符号だけでは決まらない。95% 信頼区間が 0 を含まないことと、両側 5% で有意であることは同じである。|The sign of the observed gap does not settle it. A 95% interval excludes 0 exactly when the two-sided test is significant at 5%.]]'
    - claim: {ja: 対立仮説を「x の母平均の方が大きい」とする片側検定の p 値は、0.01 より小さい。, en: 'Against the one-sided alternative that x has the larger mean, the p-value is below 0.01.'}
      opposite: {ja: 対立仮説を「x の母平均の方が大きい」とする片側検定の p 値は、0.01 より大きい。, en: 'Against the one-sided alternative that x has the larger mean, the p-value is above 0.01.'}
      holds: p / 2 < 0.01
      mistake: two-tails-for-one
      why: '[[t 値は正で対立仮説の向きなので、片側 p 値は両側の半分である。|t is positive, on the side of the alternative, so halve the two-sided value.]] $<<p>> / 2 = <<p / 2>>$[[。|.]]'
      feedback: '[[出力の not equal to 0 は両側検定を表す。その p 値は左右の裾の合計である。|"Not equal to 0" marks a two-sided test, whose p-value is the sum of both tails.]]'
    - right: {ja: 標本平均の差の標準誤差は、約 <<se:.1f>> である。, en: The standard error of the difference of the means is about <<se:.1f>>.}
      wrong: {ja: 標本平均の差の標準誤差は、約 <<d * t:.1f>> である。, en: The standard error of the difference of the means is about <<d * t:.1f>>.}
      mistake: multiplied-for-divided
      why: '[[標準誤差は、平均の差を t 値で割れば求められる。|The standard error is the difference of the means over t.]] $(<<m1>> - <<m2>>) / <<t>> = <<se:.1f>>$[[。|.]]'
      feedback: '[[「t 値 ＝ 差 ÷ 標準誤差」を標準誤差について解く。差に t 値を掛けるのではない。|Solve t = difference ÷ standard error. Do not multiply the difference by t.]]'
    - right: {ja: 等分散を仮定した t 検定に変えると、自由度はこの出力より大きくなる。, en: The equal-variance t test would have more degrees of freedom than this output.}
      wrong: {ja: 等分散を仮定した t 検定に変えると、自由度はこの出力より小さくなる。, en: The equal-variance t test would have fewer degrees of freedom than this output.}
      mistake: pooling-misapplied
      why: '[[等分散を仮定すると自由度は $<<n1>> + <<n2>> - 2 = <<n1 + n2 - 2>>$ で、出力の <<df>> より大きい。|With equal variances there are $<<n1>> + <<n2>> - 2 = <<n1 + n2 - 2>>$, more than the <<df>> shown.]]'
      feedback: '[[出力の df は近似自由度で、2 群の自由度の合計を超えることはない。|The df shown is approximate, and cannot exceed the two groups'' total.]]'
solution:
  - ja: 出力の t は「平均の差 ÷ 標準誤差」、df は近似自由度である。p-value がどの対立仮説に対するものかは alternative hypothesis の行で確かめる。信頼区間と両側検定の対応も思い出す。
    en: In the output, t is the difference of means over its standard error, and df is approximate. The "alternative hypothesis" line says what the p-value is for. Recall too how intervals match two-sided tests.
  - ja: 出力の p 値は、図の 2 つの裾の面積の合計である。
    en: The p-value shown is the total area of these two tails.
    work: <<shaded_density(t(df), [-t, t], "outside")>>
