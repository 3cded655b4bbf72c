title: {ja: ペンギンのつがいの差を調べる, en: Differences within penguin pairs}
topic: testing.paired
level: 2
terms: [母平均の差の検定, 差の平均, 差の分散]
reading: true
data: {nests: penguin-pairs.csv}
stories:
  - {sp: adelie, who: {ja: アデリーペンギン, en: Adelie}}
  - {sp: chinstrap, who: {ja: ヒゲペンギン, en: Chinstrap}}
  - {sp: gentoo, who: {ja: ジェンツーペンギン, en: Gentoo}}
draw:
  rows: sample([r for r in nests if r.species == sp], integer(9, 16))
  wings: '[column(rows, "male_flipper_length"), column(rows, "female_flipper_length"), [r.male_flipper_length - r.female_flipper_length for r in rows]]'
  bills: '[column(rows, "male_bill_length"), column(rows, "female_bill_length"), [r.male_bill_length - r.female_bill_length for r in rows]]'
given:
  n: len(rows)
  wm: '[round(mean(x), 2) for x in wings]'
  ws: '[round(sd(x), 2) for x in wings]'
  bm: '[round(mean(x), 2) for x in bills]'
  bs: '[round(sd(x), 2) for x in bills]'
steps:
  df: n - 1
  se: ws[2] / sqrt(n)
  t: wm[2] / se
  point: table_upper(t(df), 0.025)
  seb: bs[2] / sqrt(n)
  twice: ws[0]^2 + ws[1]^2 - ws[2]^2
  r: twice / (2 * ws[0] * ws[1])
require:
  - 0.15 < r < 0.7 and t > 1 and abs(t - point) > 0.1 and bm[2] > 1
text:
  - ja: 南極のパーマー基地周辺で測定された<<who>>のつがいから、<<n>> 組を無作為に選んだ。次の表はその要約（mm）で、差はつがいごとの「雄 − 雌」、標準偏差は不偏分散の平方根である。値はそれぞれ四捨五入してある。つがいを無作為標本とみなし、差は正規分布に従うとする。
    en: From <<who>> penguin pairs measured near Palmer Station, Antarctica, <<n>> were picked at random. The table summarises them (mm). Differences are male − female within a pair, and each SD is the root of the unbiased variance. Each figure is rounded separately. Regard the pairs as a random sample, with normal differences.
  - |
    | [[項目|Item]] | [[雄|Male]] | [[雌|Female]] | [[差|Difference]] |
    | [[翼の長さの平均|Mean flipper length]] | <<wm>> |
    | [[翼の長さの標準偏差|SD of flipper length]] | <<ws>> |
    | [[くちばしの長さの平均|Mean bill length]] | <<bm>> |
    | [[くちばしの長さの標準偏差|SD of bill length]] | <<bs>> |
parts:
  - text:
      ja: 翼の長さの母平均が雌雄で等しいかを検定する。t 統計量は（ア）、自由度は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
      en: To test whether the sexes have equal mean flipper length, the t statistic is (a) on (b) degrees of freedom. Which combination fills the blanks?
    answer:
      blanks:
        - number: t
          digits: 2
          range: [0, inf]
          mistakes:
            paired-as-independent:
              value: wm[2] / sqrt((ws[0]^2 + ws[1]^2) / n)
              why: '[[雌雄を独立な 2 群とみている。差の列の標準偏差を使う。|This treats the sexes as independent groups. Use the SD of the differences.]] $<<wm[2]>> / \sqrt{(<<ws[0]>>^2 + <<ws[1]>>^2)/<<n>>} = <<this>>$'
            sd-for-se:
              value: wm[2] / ws[2]
              why: '[[標準偏差で割っている。標準誤差 <<se>> で割る。|This divides by the SD, not the standard error <<se>>.]] $<<wm[2]>> / <<ws[2]>> = <<this>>$'
            wrong-n:
              value: t * sqrt(2)
              why: '[[羽数を標本サイズとしている。差は <<n>> 個である。|This counts birds. There are <<n>> differences.]] $<<wm[2]>> / (<<ws[2]>>/\sqrt{<<2 * n>>}) = <<this>>$'
        - number: df
          digits: 0
          range: [n - 2, 2 * n]
          mistakes:
            paired-as-independent:
              value: 2 * n - 2
              why: '[[$<<2 * n>> - 2 = <<this>>$ は独立な 2 群の自由度である。組の数から 1 を引く。|$<<2 * n>> - 2 = <<this>>$ is for independent groups. Take 1 from the number of pairs.]]'
            df-off:
              value: n - 2
              why: '[[$<<n>> - 2 = <<this>>$ としている。推定するのは差の平均 1 つなので、1 を引く。|This is $<<n>> - 2 = <<this>>$. Only the mean difference is estimated, so subtract 1.]]'
            wrong-n:
              value: 2 * n - 1
              why: '[[$<<2 * n>> - 1 = <<this>>$ は羽数から 1 を引いた値である。組の数から 1 を引く。|$<<2 * n>> - 1 = <<this>>$ counts birds. Take 1 from the number of pairs.]]'
            n-for-n-minus-1:
              value: n
              why: '[[<<this>> は組の数である。差の平均を推定したので 1 を引く。|<<this>> is the number of pairs. The mean difference is estimated, so subtract 1.]]'
    solution:
      - ja: 雄と雌は同じ巣のつがいなので、対応のあるデータである。翼の長さの「差」の列だけを使い、1 標本の t 検定を行う。
        en: Each male and female share a nest, so the data are paired. Use only the column of flipper differences, in a one-sample t test.
      - ask: '[[差の平均の標準誤差はいくらか。|What is the standard error of the mean difference?]]'
        ja: 差の標準偏差を、組の数の平方根で割る。
        en: Divide the SD of the differences by the root of the number of pairs.
        work: $$<<ws[2]>> / \sqrt{<<n>>} = <<se>>$$
      - ja: 差の平均をこれで割る。自由度は $<<n>> - 1 = <<df>>$ である。<<read_point(t(df), 0.025)>>両側 5% では、母平均に差があると<<"いえる" if t > point else "はいえない">>。
        en: Divide the mean difference by it, on $<<n>> - 1 = <<df>>$ degrees of freedom. <<read_point(t(df), 0.025)>> Two-sided at 5%, a difference is <<"shown" if t > point else "not shown">>.
        work: $$t = <<wm[2]>> / <<se>> = <<t:.2f>>$$
  - topic: estimation.mean-difference
    text:
      ja: くちばしの長さの差の母平均の 95% 信頼区間として、最も適切なものを一つ選べ。
      en: Which is the 95% confidence interval for the mean difference in bill length?
    answer:
      interval: {centre: 'bm[2]', margin: point * seb}
      range: [-inf, inf]
      digits: 2
    mistakes:
      z-for-t:
        value: 1.96 * seb
        why: '[[正規分布の 1.96 を使っている。t 分布の <<point>> を使う。|This uses the normal 1.96. Use the t point, <<point>>.]] $1.96 \times <<seb>> = <<this>>$'
      one-tail-for-two:
        value: table_upper(t(df), 0.05) * seb
        why: '[[上側 5% 点を使っている。2.5% 点を使う。|This uses the upper 5% point, not the 2.5% point.]] $<<table_upper(t(df), 0.05)>> \times <<seb>> = <<this>>$'
      sd-for-se:
        value: point * bs[2]
        why: '[[標準偏差を使っている。標準誤差 <<seb>> を使う。|This uses the SD, not the standard error <<seb>>.]] $<<point>> \times <<bs[2]>> = <<this>>$'
      critical-value-dropped:
        value: seb
        why: '[[標準誤差のままである。<<point>> を掛ける。|This is the bare standard error. Multiply by <<point>>.]] $<<bs[2]>> / \sqrt{<<n>>} = <<this>>$'
      n-for-sqrt-n:
        value: point * bs[2] / n
        why: '[[標準偏差を <<n>> で割っている。$\sqrt{<<n>>}$ で割る。|This divides the SD by <<n>>, not $\sqrt{<<n>>}$.]] $<<point>> \times <<bs[2]>> / <<n>> = <<this>>$'
      wrong-table-column:
        value: table_upper(t(df), 0.005) * seb
        why: '[[99% 信頼区間の点を使っている。0.025 の列を見る。|This uses the point for 99%. Read the 0.025 column.]] $<<table_upper(t(df), 0.005)>> \times <<seb>> = <<this>>$'
      wrong-cell:
        value: point * se
        why: '[[翼の行の標準偏差を使っている。くちばしの行を使う。|This uses the flipper SD. Use the bill row.]] $<<point>> \times <<ws[2]>> / \sqrt{<<n>>} = <<this>>$'
    solution:
      - ja: くちばしの長さの差を 1 つの標本とみる。母分散は未知なので、区間は「差の平均 ± t 分布の点 × 標準誤差」である。
        en: Treat the bill differences as one sample. The variance is unknown, so the interval is their mean ± a t point × the standard error.
      - ask: '[[標準誤差はいくらか。|What is the standard error?]]'
        ja: 差の標準偏差を、組の数の平方根で割る。
        en: Divide the SD of the differences by the root of the number of pairs.
        work: $$<<bs[2]>> / \sqrt{<<n>>} = <<seb>>$$
      - ja: 自由度は <<df>> である。<<read_point(t(df), 0.025)>>差の平均 <<bm[2]>> の両側に次の幅をとると、<<answer[0]>> から <<answer[1]>> までになる。これは平均の差の範囲で、個々のつがいの差の範囲ではない。
        en: There are <<df>> degrees of freedom. <<read_point(t(df), 0.025)>> Going this far each side of <<bm[2]>> gives <<answer[0]>> to <<answer[1]>>, a range for the mean difference and not for single pairs.
        work: $$<<point>> \times <<seb>> = <<point * seb:.2f>>$$
  - topic: bivariate.correlation
    level: 3
    text:
      ja: これらのつがいで、雄と雌の翼の長さの相関係数はいくらか。最も適切なものを一つ選べ。
      en: In these pairs, what is the correlation between male and female flipper length?
    answer: {number: r, digits: 2, range: [-1, 1]}
    mistakes:
      factor-of-two:
        value: 2 * r
        why: '[[<<twice>> は共分散の 2 倍なので、2 で割る。|<<twice>> is twice the covariance, so halve it.]] $<<twice>> / (<<ws[0]>> \times <<ws[1]>>) = <<this>>$'
      sign-reversed:
        value: -r
        why: '[[差の分散で共分散の 2 倍を足すとしている。差では引く。|This adds twice the covariance in the variance of a difference. It is subtracted.]] $<<-twice / 2>> / (<<ws[0]>> \times <<ws[1]>>) = <<this>>$'
      variance-for-sd:
        value: r / (ws[0] * ws[1])
        why: '[[共分散を分散の積で割っている。標準偏差の積で割る。|The covariance was divided by the variances, not the SDs.]] $<<twice / 2>> / (<<ws[0]>>^2 \times <<ws[1]>>^2) = <<this>>$'
      extra-square:
        value: r^2
        why: '[[相関係数の 2乗である。2乗する必要はない。|This is the squared correlation. Do not square it.]] $<<r>>^2 = <<this>>$'
      extra-sqrt:
        value: sqrt(r)
        why: '[[すでに標準偏差で割っているので、平方根はとらない。|The SDs were already used, so no root is needed.]] $\sqrt{<<r>>} = <<this>>$'
      term-dropped:
        value: ws[2]^2 / (2 * ws[0] * ws[1])
        why: '[[差の分散を共分散の 2 倍としている。2 つの分散の和から引く。|The variance of the differences was taken as twice the covariance. Subtract it from the sum of the variances.]] $<<ws[2]>>^2 / (2 \times <<ws[0]>> \times <<ws[1]>>) = <<this>>$'
      sd-for-variance:
        value: (ws[0] + ws[1] - ws[2]) / (2 * ws[0] * ws[1])
        why: '[[標準偏差のまま足し引きしている。2乗して分散にする。|The SDs were combined directly. Square them first.]] $(<<ws[0]>> + <<ws[1]>> - <<ws[2]>>) / (2 \times <<ws[0]>> \times <<ws[1]>>) = <<this>>$'
      wrong-quantity:
        value: min(ws[0], ws[1]) / max(ws[0], ws[1])
        why: '[[標準偏差の比であり、雌雄の関連は表さない。差の分散から共分散を求める。|This is the ratio of the SDs, which says nothing of association. Get the covariance from the differences.]] $<<min(ws[0], ws[1])>> / <<max(ws[0], ws[1])>> = <<this>>$'
    solution:
      - ja: 「差の分散 ＝ 雄の分散 ＋ 雌の分散 − 2 × 共分散」を使えば、3 つの標準偏差から共分散を逆算できる。
        en: The variance of a difference is the sum of the variances less twice the covariance, so the three SDs reveal the covariance.
      - ask: '[[共分散はいくらか。|What is the covariance?]]'
        ja: 分散の和から差の分散を引き、2 で割る。
        en: Take the variance of the differences from the sum of the variances, and halve.
        work: $$(<<ws[0]>>^2 + <<ws[1]>>^2 - <<ws[2]>>^2) / 2 = <<twice / 2>>$$
      - ja: 雄と雌の標準偏差の積で割る。この標本では相関が正で、その分だけ差のばらつきが小さくなっている。
        en: Divide by the product of the two SDs. In this sample the correlation is positive, which reduces the spread of the differences.
        work: $$<<twice / 2>> / (<<ws[0]>> \times <<ws[1]>>) = <<answer>>$$
