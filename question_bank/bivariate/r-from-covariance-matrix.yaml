title: {ja: 分散共分散行列から求める相関係数, en: Correlation from a covariance matrix}
topic: bivariate.correlation
level: 2
terms: [共分散, 相関係数, 単位変換の影響]
reading: true
data: {birds: penguins.csv}
words:
  names: [{ja: くちばしの長さ, en: bill length}, {ja: くちばしの高さ, en: bill depth}, {ja: 翼の長さ, en: flipper length}, {ja: 体重, en: body mass}]
draw:
  rows: sample(birds, 30)
  vs: '[column(rows, "bill_length"), column(rows, "bill_depth"), column(rows, "flipper_length"), [r.mass / 100 for r in rows]]'
given:
  m: '[[round(cov(u, v), 2) for v in vs] for u in vs]'
  i: integer(0, 2)
  j: integer(i + 1, 3)
steps:
  c: m[i][j]
  vx: m[i][i]
  vy: m[j][j]
  r: c / sqrt(vx * vy)
  third: '[k for k in range(4) if k != i and k != j]'
require:
  - 0.25 < abs(r) < 0.66
text:
  - ja: 南極のパーマー基地周辺で測定された 3 種のペンギンから 30 羽を選んだ。次の表は 4 つの測定値の分散共分散行列で、分散も共分散も $n - 1$ で割った値である。長さと高さの単位は mm、体重の単位は 100 g である。
    en: Thirty birds were picked from penguins of three species measured near Palmer Station, Antarctica. The table is the covariance matrix of four measurements, all with divisor $n - 1$. Lengths and depth are in mm, and mass in units of 100 g.
  - |
    | | (1) | (2) | (3) | (4) |
    | (1) <<names[0]>> | <<m[0]>> |
    | (2) <<names[1]>> | <<m[1]>> |
    | (3) <<names[2]>> | <<m[2]>> |
    | (4) <<names[3]>> | <<m[3]>> |
  - ja: 長さと高さを cm で、体重を kg で表したとき、<<names[i]>>と<<names[j]>>の相関係数はいくらか。最も適切なものを一つ選べ。
    en: With lengths and depth in cm and mass in kg, what is the correlation of <<names[i]>> and <<names[j]>>?
answer: {number: r, digits: 2, range: [-1, 1]}
mistakes:
  extra-sqrt:
    value: sign(r) * sqrt(abs(r))
    why: {ja: '$<<sign(r):coef>>\sqrt{<<abs(r)>>} = <<this>>$ は平方根が余分である。共分散 ÷ 標準偏差の積が、そのまま相関係数である。', en: '$<<sign(r):coef>>\sqrt{<<abs(r)>>} = <<this>>$ takes a needless root. Covariance over both SDs is already the correlation.'}
  added-for-multiplied:
    value: c / (vx + vy)
    why: {ja: $<<c>> / (<<vx>> + <<vy>>) = <<this>>$ は分散の和で割っている。分散の積の平方根で割る。, en: $<<c>> / (<<vx>> + <<vy>>) = <<this>>$ divides by the sum of the variances. Use the root of their product.}
  added-for-multiplied#2:
    value: c / (sqrt(vx) + sqrt(vy))
    why: {ja: '$<<c>> / (\sqrt{<<vx>>} + \sqrt{<<vy>>}) = <<this>>$ は標準偏差を足している。標準偏差は掛ける。', en: '$<<c>> / (\sqrt{<<vx>>} + \sqrt{<<vy>>}) = <<this>>$ adds the SDs. Multiply them.'}
  wrong-cell#4:
    value: m[j][third[0]] / sqrt(vy * m[third[0]][third[0]])
    why: {ja: '<<this>> は<<names[j]>>と<<names[third[0]]>>の相関係数である。(<<i + 1>>) の行と (<<j + 1>>) の列を読む。', en: '<<this>> is for <<names[j]>> and <<names[third[0]]>>. Read row (<<i + 1>>), column (<<j + 1>>).'}
  wrong-cell#5:
    value: m[third[0]][third[1]] / sqrt(m[third[0]][third[0]] * m[third[1]][third[1]])
    why: {ja: '<<this>> は<<names[third[0]]>>と<<names[third[1]]>>の相関係数である。(<<i + 1>>) の行と (<<j + 1>>) の列を読む。', en: '<<this>> is for <<names[third[0]]>> and <<names[third[1]]>>. Read row (<<i + 1>>), column (<<j + 1>>).'}
  variance-for-sd:
    value: c / (vx * vy)
    why: {ja: $<<c>> / (<<vx>> \times <<vy>>) = <<this>>$ は分散の積で割っている。その平方根で割る。, en: $<<c>> / (<<vx>> \times <<vy>>) = <<this>>$ divides by the variances. Divide by the root of their product.}
  slope-for-correlation:
    value: c / vx
    why: {ja: $<<c>> / <<vx>> = <<this>>$ は回帰直線の傾きである。分母には両方の標準偏差を使う。, en: $<<c>> / <<vx>> = <<this>>$ is a regression slope. Divide by both SDs.}
  slope-for-correlation#2:
    value: c / vy
    why: {ja: $<<c>> / <<vy>> = <<this>>$ は回帰直線の傾きである。分母には両方の標準偏差を使う。, en: $<<c>> / <<vy>> = <<this>>$ is a regression slope. Divide by both SDs.}
  r-for-r2:
    value: r^2
    why: {ja: $<<c>>^2 / (<<vx>> \times <<vy>>) = <<this>>$ は相関係数の2乗である。平方根をとり、共分散の符号を付ける。, en: $<<c>>^2 / (<<vx>> \times <<vy>>) = <<this>>$ is the squared correlation. Take its root with the sign of the covariance.}
  correlation-changes-with-units:
    value: r / 10
    why: {ja: 単位に合わせて 10 で割ると $<<r>> / 10 = <<this>>$ になる。相関係数は単位によらない。, en: Dividing by 10 for the units gives $<<r>> / 10 = <<this>>$. A correlation does not depend on units.}
  sign-ignored:
    value: -r
    when: r < 0
    why: {ja: <<this>> は共分散の負の符号を落としている。相関係数は共分散と同じ符号である。, en: <<this>> drops the minus sign of the covariance. The correlation has the same sign.}
  wrong-cell:
    value: m[i][third[0]] / sqrt(vx * m[third[0]][third[0]])
    why: {ja: '<<this>> は<<names[i]>>と<<names[third[0]]>>の相関係数である。(<<i + 1>>) の行と (<<j + 1>>) の列を読む。', en: '<<this>> is for <<names[i]>> and <<names[third[0]]>>. Read row (<<i + 1>>), column (<<j + 1>>).'}
  wrong-cell#2:
    value: m[i][third[1]] / sqrt(vx * m[third[1]][third[1]])
    why: {ja: '<<this>> は<<names[i]>>と<<names[third[1]]>>の相関係数である。(<<i + 1>>) の行と (<<j + 1>>) の列を読む。', en: '<<this>> is for <<names[i]>> and <<names[third[1]]>>. Read row (<<i + 1>>), column (<<j + 1>>).'}
  wrong-cell#3:
    value: m[j][third[1]] / sqrt(vy * m[third[1]][third[1]])
    why: {ja: '<<this>> は<<names[j]>>と<<names[third[1]]>>の相関係数である。(<<i + 1>>) の行と (<<j + 1>>) の列を読む。', en: '<<this>> is for <<names[j]>> and <<names[third[1]]>>. Read row (<<i + 1>>), column (<<j + 1>>).'}
solution:
  - ja: 分散共分散行列では、対角線上が各変数の分散、それ以外が行と列の変数の共分散である。相関係数は単位によらないので、表の値のまま計算してよい。
    en: A covariance matrix has the variances on its diagonal and the covariances elsewhere. A correlation does not depend on units, so the table's values can be used as they are.
  - ask: {ja: 表のどの 3 つの値を使うか。, en: 'Which three entries are needed?'}
    ja: 共分散は (<<i + 1>>) の行と (<<j + 1>>) の列が交わる <<c>>、分散は対角線上の <<vx>> と <<vy>> である。
    en: The covariance, in row (<<i + 1>>) and column (<<j + 1>>), is <<c>>. The variances, on the diagonal, are <<vx>> and <<vy>>.
  - ask: {ja: 標準偏差の積はいくらか。, en: 'What is the product of the SDs?'}
    ja: 標準偏差の積は、分散の積の平方根である。
    en: The product of the SDs is the root of the product of the variances.
    work: $$\sqrt{<<vx>> \times <<vy>>} = <<sqrt(vx * vy)>>$$
  - ja: 共分散を標準偏差の積で割る。これは 3 種を合わせた相関で、種ごとの相関とは異なりうる。
    en: Divide the covariance by the product of the SDs. This is for the three species together, and can differ from the correlation within one.
    work: $$\frac{<<c>>}{\sqrt{<<vx>> \times <<vy>>}} = <<answer>>$$
