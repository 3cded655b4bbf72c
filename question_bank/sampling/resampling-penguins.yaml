title: {ja: ペンギンの体重からの標本抽出, en: Sampling from the masses of penguins}
topic: sampling.clt
level: 2
terms: [中心極限定理, 合計の分布, 標準誤差, チェビシェフの不等式]
reading: true
data: {birds: penguins.csv}
stories:
  - {i: 0, kind: adelie, name: {ja: アデリーペンギン, en: Adelie}}
  - {i: 1, kind: chinstrap, name: {ja: ヒゲペンギン, en: Chinstrap}}
  - {i: 2, kind: gentoo, name: {ja: ジェンツーペンギン, en: Gentoo}}
words:
  names: [{ja: アデリー, en: Adelie}, {ja: ヒゲ, en: Chinstrap}, {ja: ジェンツー, en: Gentoo}]
draw:
  masses: '[[r.mass for r in birds if r.species == x] for x in ["adelie", "chinstrap", "gentoo"]]'
given:
  sizes: '[len(x) for x in masses]'
  means: '[round(mean(x)) for x in masses]'
  medians: '[median(x) for x in masses]'
  sds: '[round(sd_n(x)) for x in masses]'
  iqrs: '[iqr(x) for x in masses]'
  n: integer(30, 55)
  kg: round((n * means[i] + decimal(0.5, 1.6, 0.1) * sds[i] * sqrt(n)) / 1000)
  e: integer(110, 200, 10)
steps:
  row: 0 if kind == "adelie" else 1 if kind == "chinstrap" else 2
  mu: means[row]
  s: sds[row]
  se: s / sqrt(n)
  spread: s * sqrt(n)
  d: 1000 * kg - n * mu
  score: d / spread
  z: round(score, 2)
  tail: table_sf(normal(), score)
  bound: s^2 / (n * e^2)
require:
  - abs(score - z) < 0.0045  # clear of the edge between two entries of the table
  - 0.1 < bound < 0.45
text:
  - ja: 次の表は、南極のパーマー基地の近くで営巣していたペンギンの成鳥の体重（g）を、種ごとに要約したものである。標準偏差は、偏差平方和を個体数で割って求めた。
    en: The table summarises the body masses (g) of adult penguins nesting near Palmer Station, Antarctica, by species. Each SD has the number of birds as its divisor.
  - |
    | [[種|Species]] | [[個体数|Birds]] | [[平均値|Mean]] | [[中央値|Median]] | [[標準偏差|SD]] | [[四分位範囲|IQR]] |
    | <<names>> | <<sizes>> | <<means>> | <<medians>> | <<sds>> | <<iqrs>> |
  - ja: 表の<<name>>を母集団とし、その体重の記録から復元抽出で <<n>> 個を無作為に選ぶ。
    en: Take the <<name>> penguins in the table as the population, and draw <<n>> of their masses at random with replacement.
parts:
  - topic: sampling.sample-mean
    level: 1
    text: {ja: 標本平均の標準偏差は何 g か。最も適切なものを一つ選べ。, en: 'What is the SD of the sample mean, in grams?'}
    answer: {number: se, digits: 1, range: [0, s]}
    mistakes:
      sd-for-se:
        value: s
        why: {ja: <<this>> は 1 羽の体重の標準偏差である。標本サイズの平方根で割る。, en: '<<this>> is the SD of one bird. Divide by the root of the sample size.'}
      n-for-sqrt-n:
        value: s / n
        why: {ja: 標本サイズで割ると $<<s>>/<<n>> = <<this>>$ になる。その平方根で割る。, en: 'Dividing by the sample size gives $<<s>>/<<n>> = <<this>>$. Divide by its root.'}
      wrong-n:
        value: s / sqrt(sizes[row])
        why: {ja: '母集団の個体数を使うと $<<s>>/\sqrt{<<sizes[row]>>} = <<this>>$ になる。標本サイズは <<n>> である。', en: 'The size of the population gives $<<s>>/\sqrt{<<sizes[row]>>} = <<this>>$. The sample size is <<n>>.'}
      sd-for-variance:
        value: sqrt(s / n)
        why: {ja: '<<s>> を分散とみると $\sqrt{<<s>>/<<n>>} = <<this>>$ になる。<<s>> は標準偏差である。', en: 'Taking <<s>> as the variance gives $\sqrt{<<s>>/<<n>>} = <<this>>$. It is the SD.'}
      replacement-confused:
        value: se * sqrt((sizes[row] - n) / (sizes[row] - 1))
        why: {ja: '有限母集団修正を掛けると $<<se>> \times \sqrt{<<sizes[row] - n>>/<<sizes[row] - 1>>} = <<this>>$ になる。復元抽出では不要である。', en: 'The finite population correction gives $<<se>> \times \sqrt{<<sizes[row] - n>>/<<sizes[row] - 1>>} = <<this>>$. It is not used with replacement.'}
      wrong-cell:
        value: iqrs[row] / sqrt(n)
        why: {ja: '四分位範囲を使うと $<<iqrs[row]>>/\sqrt{<<n>>} = <<this>>$ になる。標準偏差の列を使う。', en: 'The IQR gives $<<iqrs[row]>>/\sqrt{<<n>>} = <<this>>$. Use the SD column.'}
      extra-term:
        value: 1.96 * se
        why: {ja: $1.96 \times <<se>> = <<this>>$ は 95% の区間の幅の半分である。標準偏差には 1.96 を掛けない。, en: '$1.96 \times <<se>> = <<this>>$ is the half-width of a 95% interval. An SD has no factor of 1.96.'}
      n-minus-1-for-n:
        value: s / sqrt(n - 1)
        why: {ja: '1 を引いて割ると $<<s>>/\sqrt{<<n - 1>>} = <<this>>$ になる。標準誤差には標本サイズそのものを使う。', en: 'Taking 1 off gives $<<s>>/\sqrt{<<n - 1>>} = <<this>>$. A standard error uses the sample size itself.'}
    solution:
      - ja: 復元抽出では各回が独立なので、標本平均の標準偏差（標準誤差）は、母標準偏差を標本サイズの平方根で割った値である。
        en: With replacement the draws are independent, so the SD of the sample mean, its standard error, is the population SD over the root of the sample size.
      - ask: {ja: 母標準偏差と標本サイズはいくらか。, en: 'What are the population SD and the sample size?'}
        ja: 母標準偏差は表の <<s>> g、標本サイズは <<n>> である。個体数 <<sizes[row]>> は母集団の大きさで、式には入らない。
        en: The table gives an SD of <<s>> g, and the sample size is <<n>>. The <<sizes[row]>> birds are the population, whose size plays no part.
      - ja: 標本平均は、母平均 <<mu>> g のまわりでこの程度ばらつく。
        en: The sample mean varies by about this much around the population mean of <<mu>> g.
        work: $$\frac{<<s>>}{\sqrt{<<n>>}} = <<answer>>$$
  - text: {ja: 選んだ体重の合計が <<kg>> kg を超える確率は、正規分布で近似するといくらか。最も適切なものを一つ選べ。, en: 'By a normal approximation, what is the probability that the masses drawn total more than <<kg>> kg?'}
    answer: {number: tail, digits: 3, range: [0, 1]}
    mistakes:
      multiple-for-sum:
        value: table_sf(normal(), d / (n * s))
        why: {ja: 合計の標準偏差を $<<n>> \times <<s>>$ とすると <<this>> になる。<<n>> 倍になるのは分散である。, en: 'An SD of $<<n>> \times <<s>>$ for the total gives <<this>>. It is the variance that is multiplied by <<n>>.'}
      two-tails-for-one:
        value: 2 * tail
        why: {ja: $2 \times <<tail>> = <<this>>$ は両側の裾である。上側だけを使う。, en: '$2 \times <<tail>> = <<this>>$ is both tails. Only the upper one is wanted.'}
      factor-of-two:
        value: tail / 2
        why: {ja: 表の値を半分にすると $<<tail>>/2 = <<this>>$ になる。表の値はすでに片側である。, en: 'Halving the area gives $<<tail>>/2 = <<this>>$. The table is already one-sided.'}
      wrong-region:
        value: 0.5 - tail
        why: {ja: $0.5 - <<tail>> = <<this>>$ は、期待値と <<kg>> kg の間の確率である。求めるのはその外側である。, en: '$0.5 - <<tail>> = <<this>>$ is the area between the mean and <<kg>> kg. We want the area beyond.'}
      wrong-n:
        value: table_sf(normal(), d / n / (s / sqrt(sizes[row])))
        why: {ja: '平均のずれを、母集団の個体数による $<<s>>/\sqrt{<<sizes[row]>>}$ で割ると <<this>> になる。標本サイズは <<n>> である。', en: 'Standardising the mean by $<<s>>/\sqrt{<<sizes[row]>>}$, with the size of the population, gives <<this>>. The sample size is <<n>>.'}
      replacement-confused:
        value: table_sf(normal(), score / sqrt((sizes[row] - n) / (sizes[row] - 1)))
        why: {ja: '合計の標準偏差に有限母集団修正 $\sqrt{<<sizes[row] - n>>/<<sizes[row] - 1>>}$ を掛けると <<this>> になる。復元抽出では不要である。', en: 'Multiplying the SD of the total by the finite population correction, $\sqrt{<<sizes[row] - n>>/<<sizes[row] - 1>>}$, gives <<this>>. It is not used with replacement.'}
      centres-confused:
        value: table_sf(normal(), (1000 * kg - n * medians[row]) / spread)
        why: {ja: '期待値を中央値で $<<n>> \times <<medians[row]>>$ とすると <<this>> になる。平均値を使う。', en: 'Centring on the median, at $<<n>> \times <<medians[row]>>$, gives <<this>>. Use the mean.'}
    solution:
      - ja: 中心極限定理により、体重の分布の形によらず、多数の合計は正規分布で近似できる。単位を g にそろえ、合計の期待値と標準偏差で標準化する。
        en: By the central limit theorem, a total of many masses is nearly normal whatever their own shape. Work in grams, and standardise by the total's mean and SD.
      - ask: {ja: 合計の期待値と標準偏差はいくらか。, en: 'What are the mean and SD of the total?'}
        ja: 合計の期待値は $<<n>> \times <<mu>> = <<n * mu>>$ である。分散が <<n>> 倍になるので、標準偏差は $\sqrt{<<n>>} \times <<s>> = <<spread>>$ である。
        en: The total's mean is $<<n>> \times <<mu>> = <<n * mu>>$. The variance is multiplied by <<n>>, so the SD is $\sqrt{<<n>>} \times <<s>> = <<spread>>$.
      - ask: {ja: <<kg>> kg を標準化するといくらか。, en: 'What is <<kg>> kg, standardised?'}
        ja: <<kg>> kg を g に直し、期待値を引いて標準偏差で割って、標準正規分布に従う $Z$ の目盛りにする。
        en: Convert <<kg>> kg to grams, subtract the mean and divide by the SD, to reach the scale of the standard normal $Z$.
        work: |
          $$\frac{<<1000 * kg>> - <<n * mu>>}{<<spread>>} \approx <<z>>$$
          <<shaded_density(normal(), [z], "right")>>
      - ja: <<read_area(z)>>合計が <<kg>> kg を超える確率は約 <<answer>> である。
        en: <<read_area(z)>> The total exceeds <<kg>> kg with probability about <<answer>>.
  - topic: sampling.chebyshev-lln
    text: {ja: 標本平均が母平均から <<e>> g 以上離れる確率について、チェビシェフの不等式が与える上界はいくらか。最も適切なものを一つ選べ。, en: 'What upper bound does Chebyshev''s inequality give for the chance that the sample mean is <<e>> g or more from the population mean?'}
    answer: {number: bound, digits: 3, range: [0, 1]}
    mistakes:
      square-forgotten:
        value: se / e
        why: {ja: $<<se>>/<<e>> = <<this>>$ は標準誤差と距離の比である。上界はその 2乗である。, en: '$<<se>>/<<e>> = <<this>>$ is the standard error over the distance. The bound is its square.'}
      complement-forgotten:
        value: 1 - bound
        why: {ja: $1 - <<bound>> = <<this>>$ は、<<e>> g 未満に収まる確率の下界である。, en: '$1 - <<bound>> = <<this>>$ is the lower bound for staying within <<e>> g.'}
      factor-of-two:
        value: bound / 2
        why: {ja: 半分にすると $<<bound>>/2 = <<this>>$ になる。「離れる」は両側なので、半分にしない。, en: 'Halving gives $<<bound>>/2 = <<this>>$. Both sides count, so do not halve.'}
      factor-of-two#2:
        value: bound * 2
        why: {ja: 2 倍すると $2 \times <<bound>> = <<this>>$ になる。上界はすでに両側を合わせたものである。, en: 'Doubling gives $2 \times <<bound>> = <<this>>$. The bound already covers both sides.'}
      wrong-distribution:
        value: 2 * table_sf(normal(), e / se)
        why: {ja: $2P(Z > <<e>>/<<se>>) = <<this>>$ は正規近似による確率である。チェビシェフの上界は分布の形を使わない。, en: '$2P(Z > <<e>>/<<se>>) = <<this>>$ is the normal approximation. The bound assumes no shape.'}
      wrong-n:
        value: bound * n / sizes[row]
        why: {ja: '母集団の個体数で割ると $<<s>>^2/(<<sizes[row]>> \times <<e>>^2) = <<this>>$ になる。標本サイズ <<n>> で割る。', en: 'The size of the population gives $<<s>>^2/(<<sizes[row]>> \times <<e>>^2) = <<this>>$. Use the sample size, <<n>>.'}
      extra-square:
        value: bound / n
        why: {ja: 標本サイズを 2乗すると $<<s>>^2/(<<n>>^2 \times <<e>>^2) = <<this>>$ になる。分散は <<n>> で割る。, en: 'Squaring the sample size gives $<<s>>^2/(<<n>>^2 \times <<e>>^2) = <<this>>$. The variance is divided by <<n>>.'}
      replacement-confused:
        value: bound * (sizes[row] - n) / (sizes[row] - 1)
        why: {ja: '有限母集団修正を掛けると $<<bound>> \times <<sizes[row] - n>>/<<sizes[row] - 1>> = <<this>>$ になる。復元抽出では不要である。', en: 'The finite population correction gives $<<bound>> \times <<sizes[row] - n>>/<<sizes[row] - 1>> = <<this>>$. It is not used with replacement.'}
      n-minus-1-for-n:
        value: bound * n / (n - 1)
        why: {ja: 1 を引いて割ると $<<s>>^2/(<<n - 1>> \times <<e>>^2) = <<this>>$ になる。標本サイズそのもので割る。, en: 'Taking 1 off gives $<<s>>^2/(<<n - 1>> \times <<e>>^2) = <<this>>$. Divide by the sample size itself.'}
      wrong-cell:
        value: iqrs[row]^2 / (n * e^2)
        why: {ja: '四分位範囲を使うと $<<iqrs[row]>>^2/(<<n>> \times <<e>>^2) = <<this>>$ になる。標準偏差の列を使う。', en: 'The IQR gives $<<iqrs[row]>>^2/(<<n>> \times <<e>>^2) = <<this>>$. Use the SD column.'}
    solution:
      - ja: チェビシェフの不等式によれば、期待値からある距離以上離れる確率は「分散 ÷ 距離の 2乗」以下である。ここでは標本平均の分散を使う。
        en: By Chebyshev's inequality, the chance of being some distance or more from the mean is at most the variance over that distance squared. Here the variance is the sample mean's.
      - ask: {ja: 標本平均の分散はいくらか。, en: 'What is the variance of the sample mean?'}
        ja: 標本平均の分散は、母分散（標準偏差の 2乗）を標本サイズで割った値である。
        en: The sample mean's variance is the population variance, the SD squared, over the sample size.
        work: $$<<s>>^2/<<n>> = <<s^2 / n>>$$
      - ja: 距離の 2乗で割る。どんな形の分布でも成り立つ上界なので、実際の確率はこれよりかなり小さい。
        en: Divide by the squared distance. The bound holds for any shape, so the real probability is a good deal smaller.
        work: $$\frac{<<s^2 / n>>}{<<e>>^2} = <<answer>>$$
