words:
  groups: ['[[朝|morning]]', '[[夜|evening]]', '[[全体|all]]']
  drinks: ['[[紅茶|tea]]', '[[コーヒー|coffee]]']
  marks: ['[[カイ二乗値|chi-square]]', '[[上側 5% 点|upper 5% point]]']
values:
  fit: chisq_independence([[22, 18], [18, 42]])
  cut: table_upper(chi2(1), 0.05)
question:
  ja: クロス表で、行によって割合が違って見える。2 つの変数には、母集団でも関連があるといえるだろうか。
  en: The rows of a two-way table show different shares. Are the two variables associated in the population too?
idea:
  - ja: 喫茶店の客 100 人を、時間帯と注文で分けたとする。検定では、このようなクロス表を分割表、その 1 つ 1 つのマスをセルと呼ぶ。
    en: Suppose that 100 customers of a café are classified by time and order. In tests, such a two-way table is called a contingency table, and each box in it a cell.
  - |
    | [[時間帯|Time]] | <<drinks>> | [[計|Total]] |
    | [[朝|morning]] | 22 | 18 | 40 |
    | [[夜|evening]] | 18 | 42 | 60 |
    | [[計|Total]] | 40 | 60 | 100 |
  - <<stacked_bars(groups, [[22, 18], [18, 42], [40, 60]], drinks, percent=true)>>
  - ja: 時間帯と注文が独立なら、朝も夜も、帯の区切りは全体と同じ 40% の位置にくるはずである。そうなるように作った期待度数と、観測度数とのずれをカイ二乗値で測る。これが独立性の検定で、帰無仮説は「2 つの変数は独立」である。
    en: If time and order were independent, both bars should divide where the overall one does, at 40%. The test of independence builds expected counts that do so, and measures the gaps from them by a chi-square value. Its null hypothesis is independence.
slider:
  text:
    ja: 上の表の割合を保ったまま、総数を変えてみよう。関連の強さは同じなのに、カイ二乗値は総数に比例して増え、やがて有意になる。
    en: Keep the table's shares and change its total. The association is no stronger, yet the chi-square value grows in proportion to the total, and becomes significant.
  name: n
  label: {ja: 総数, en: Total}
  values: [50, 100, 150, 200, 250, 300]
  start: 50
  steps:
    x: fit.statistic * n / 100
  show:
    - <<bars(marks, [round(x, 2), cut], x_range=[0, 20])>>
    - '[[紅茶の割合は朝 55%、夜 30% のまま。p 値は|Tea stays at 55% and 30%. The p-value is]] <<sf(chi2(1), x):.5f>>'
formula:
  - ja: 期待度数 $E$ は、その行の人数に、その列の全体での割合を掛けたものである。$O$ を観測度数として、すべてのセルについて足す。
    en: A cell's expected count $E$ is the size of its row times its column's overall share. With $O$ the observed count, add over every cell.
    work: |
      $$E = \frac{\text{[[行の合計|row total]]} \times \text{[[列の合計|column total]]}}{\text{[[総数|grand total]]}}$$
      $$\chi^2 = \sum \frac{(O - E)^2}{E}$$
  - ja: |
      $r$ 行 $c$ 列の表なら、自由度 $(r - 1)(c - 1)$ のカイ二乗分布と比べる。合計が決まっていると、最後の行と最後の列は引き算で決まるからである。表の空欄も同じ引き算で埋められる。棄却域は上側だけにとる。
      期待度数は各セル 5 程度以上が目安である。区分をまとめたら、期待度数も自由度も新しい表で求め直す。割合が与えられたら、まず度数に直す。
      2 × 2 の表では、ずれの大きさは 4 つのセルで等しい。カイ二乗値は、プールした比率で 2 群の比率の差を検定するときの $z$ の2乗に一致する。ずれの大きさから 0.5 を引く連続修正もあるが、指示がなければ上の式をそのまま使う。
    en: |
      For $r$ rows and $c$ columns, compare with chi-square on $(r - 1)(c - 1)$ degrees of freedom: given the totals, the last row and column follow by subtraction. The same subtraction fills any hidden cells of a table. Only the upper tail rejects.
      Each cell should expect about 5 or more. After merging classes, work out the expected counts and degrees of freedom afresh. Turn percentages into counts first.
      In a 2 × 2 table all four gaps have the same size. This chi-square value is then the square of $z$ in the pooled test of two proportions. A continuity correction takes 0.5 off the size of each gap; unless asked for it, use the formula as it stands.
example:
  - ja: 上の表について、有意水準 5% で独立性を検定する。朝の紅茶の期待度数は $40 \times 40/100 = <<fit.expected[0][0]>>$ である。同様に、朝のコーヒーは <<fit.expected[0][1]>>、夜の紅茶は <<fit.expected[1][0]>>、夜のコーヒーは <<fit.expected[1][1]>> で、ずれの大きさはどれも 6 である。
    en: Test the table at 5%. Morning tea expects $40 \times 40/100 = <<fit.expected[0][0]>>$. Likewise morning coffee expects <<fit.expected[0][1]>>, evening tea <<fit.expected[1][0]>> and evening coffee <<fit.expected[1][1]>>. Every gap has size 6.
    work: $$\chi^2 = \frac{6^2}{16} + \frac{6^2}{24} + \frac{6^2}{24} + \frac{6^2}{36} = <<fit.statistic>>$$
  - ja: 自由度は $(2 - 1) \times (2 - 1) = <<fit.df>>$ である。<<read_point(chi2(1), 0.05)>><<fit.statistic>> はこれを超えるので棄却し、時間帯と注文には関連があると判断する。
    en: There is $(2 - 1) \times (2 - 1) = <<fit.df>>$ degree of freedom. <<read_point(chi2(1), 0.05)>> As <<fit.statistic>> exceeds it, we reject, and conclude that time and order are associated.
trap:
  ja: 自由度を「セルの数 − 1」としない。合計の行と列も数えない。また、有意であっても、関連が強いとも、因果関係があるとも限らない。
  en: The degrees of freedom are not the cells less 1, and the totals do not count as a row or column. A significant association need be neither strong nor causal.
summary:
  ja: |
    - 期待度数は、行の合計 × 列の合計 ÷ 総数である。
    - $(O - E)^2/E$ を全セルで足し、自由度 $(r - 1)(c - 1)$ の上側の点と比べる。
    - 割合が同じでも、総数が大きいほど有意になりやすい。
  en: |
    - An expected count is row total × column total ÷ grand total.
    - Add $(O - E)^2/E$ over all cells; use the upper point on $(r - 1)(c - 1)$ degrees of freedom.
    - The same shares are more significant in a larger table.
terms:
  - ja: 独立性の検定
    en: test of independence
    reading: どくりつせいのけんてい
    also: [独立性のカイ二乗検定, カイ二乗検定, chi-square test]
    covers: [分割表]
    means:
      ja: 分割表（クロス表）の行と列の変数が独立かを、カイ二乗値で調べる検定。自由度は $(r - 1)(c - 1)$ である。
      en: A chi-square test of whether the rows and columns of a contingency table are independent, on $(r - 1)(c - 1)$ degrees of freedom.
