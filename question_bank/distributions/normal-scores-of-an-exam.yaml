title: {ja: 試験の得点の割合と境界, en: Shares and cut-offs of exam scores}
topic: distributions.normal
level: 2
terms: [正規分布, 標準正規分布表の利用, 上側確率点, パーセント点, 表の逆引き]
given:
  m: integer(480, 620, 5)
  s: choice([40, 50, 80, 100])
  a: m - s * decimal(0.3, 1.5, 0.1)
  b: m + s * decimal(0.3, 1.4, 0.1)
  c: b + s * decimal(0.3, 0.9, 0.1)
  pct: choice([4, 6, 8, 10, 12, 15, 20, 25, 30])
steps:
  d: normal(m, s^2)
  za: (m - a) / s
  zb: (b - m) / s
  zc: (c - m) / s
  qa: table_sf(normal(), za)
  qb: table_sf(normal(), zb)
  qc: table_sf(normal(), zc)
  z: table_upper(normal(), pct / 100)
require:
  - za != zb
text:
  ja: ある架空の試験（1000 点満点）の得点は、平均 <<m>> 点、標準偏差 <<s>> 点の正規分布に従うとみなせる。得点は連続な値として扱う。
  en: Scores in a fictitious exam (out of 1000) can be taken as normal with mean <<m>> and standard deviation <<s>>. Treat scores as continuous.
parts:
  - level: 1
    text:
      ja: 得点が <<a>> 点以上 <<b>> 点以下の受験者の割合はいくらか。最も適切なものを一つ選べ。
      en: What proportion of candidates score between <<a>> and <<b>>?
    answer:
      number: 1 - qa - qb
      digits: 3
      range: [0, 1]
    mistakes:
      complement-forgotten:
        value: qa + qb
        why:
          ja: $<<qa>> + <<qb>> = <<this>>$ は範囲の外側の割合である。これを 1 から引く。
          en: $<<qa>> + <<qb>> = <<this>>$ is the proportion outside the range. Take it from 1.
      sign-ignored:
        value: abs(qa - qb)
        why:
          ja: 下限の z 得点の負号を落とすと $<<max(qa, qb)>> - <<min(qa, qb)>> = <<this>>$ になる。両端は平均の反対側にある。
          en: Losing the minus sign of the lower z-score gives $<<max(qa, qb)>> - <<min(qa, qb)>> = <<this>>$. The limits are on opposite sides of the mean.
      term-dropped:
        value: 1 - qb
        why:
          ja: $1 - <<qb>> = <<this>>$ では、下側の裾を引いていない。
          en: $1 - <<qb>> = <<this>>$ does not subtract the lower tail.
      term-dropped#2:
        value: 1 - qa
        why:
          ja: $1 - <<qa>> = <<this>>$ では、上側の裾を引いていない。
          en: $1 - <<qa>> = <<this>>$ does not subtract the upper tail.
      symmetry-assumed:
        value: 1 - 2 * qb
        why:
          ja: $1 - 2 \times <<qb>> = <<this>>$ は上側の裾を 2 回引いている。範囲は平均について対称ではない。
          en: $1 - 2 \times <<qb>> = <<this>>$ subtracts the upper tail twice, but the range is not symmetric about the mean.
      symmetry-assumed#2:
        value: 1 - 2 * qa
        why:
          ja: $1 - 2 \times <<qa>> = <<this>>$ は下側の裾を 2 回引いている。範囲は平均について対称ではない。
          en: $1 - 2 \times <<qa>> = <<this>>$ subtracts the lower tail twice, but the range is not symmetric about the mean.
      wrong-region:
        value: 0.5 - qb
        why:
          ja: $0.5 - <<qb>> = <<this>>$ は平均から上限までの部分だけである。下限から平均までも足す。
          en: $0.5 - <<qb>> = <<this>>$ is only the part from the mean to the upper limit. Add the part below the mean.
      factor-of-two:
        value: 1 - (qa + qb) / 2
        why:
          ja: 表の値を半分にすると $1 - (<<qa>> + <<qb>>) / 2 = <<this>>$ になる。表の値はすでに片側の確率である。
          en: Halving the table's values gives $1 - (<<qa>> + <<qb>>) / 2 = <<this>>$. Each is already one tail.
    solution:
      - ja: 割合は密度曲線の下の面積である。表からわかるのは裾の面積なので、両端を標準化し、両側の裾を全体の 1 から引く。
        en: A proportion is an area under the density. The table gives tails, so standardise both limits and take both tails from 1.
      - ask: {ja: 両端の z 得点はいくらか。, en: 'What are the z-scores of the limits?'}
        ja: z 得点は、平均を引いて標準偏差で割った値であり、標準正規分布に従う $Z$ の目盛りになる。
        en: Subtract the mean and divide by the SD, to reach the scale of the standard normal $Z$.
        work: |
          $$(<<a>> - <<m>>) / <<s>> = <<-za>>$$
          $$(<<b>> - <<m>>) / <<s>> = <<zb>>$$
          <<shaded_density(d, [a, b], "between")>>
      - ask: {ja: 両側の裾の面積はいくらか。, en: 'What are the two tails?'}
        ja: 下側の裾は、対称性により <<za>> より上側の面積に等しい。<<read_area(za)>>上側の裾も同様に読む。<<read_area(zb)>>
        en: By symmetry the lower tail equals the area above <<za>>. <<read_area(za)>> Now the upper tail. <<read_area(zb)>>
      - ja: 残りが、この範囲に入る受験者の割合である。
        en: What remains is the proportion in the range.
        work: $$1 - <<qa>> - <<qb>> = <<answer>>$$
  - level: 1
    text:
      ja: 上位 <<pct>>% に入るための境界の得点はおよそいくらか。最も適切なものを一つ選べ。
      en: About what score marks off the top <<pct>>%?
    answer:
      number: m + z * s
      digits: 0
      range: [m, 1000]
    mistakes:
      two-tails-for-one:
        value: m + s * table_upper(normal(), pct / 200)
        why:
          ja: 上側 <<pct / 2>>% 点を使うと $<<m>> + <<table_upper(normal(), pct / 200)>> \times <<s>> = <<this>>$ になる。上位だけなので、<<pct>>% を両側に分けない。
          en: The upper <<pct / 2>>% point gives $<<m>> + <<table_upper(normal(), pct / 200)>> \times <<s>> = <<this>>$. Only the top matters, so do not split the <<pct>>%.
      factor-of-two:
        value: m + s * table_upper(normal(), pct / 50)
        when: pct < 25
        why:
          ja: 表を両側確率の表とみて <<pct / 50>> を探すと $<<m>> + <<table_upper(normal(), pct / 50)>> \times <<s>> = <<this>>$ になる。表は上側だけの確率である。
          en: Looking for <<pct / 50>>, as if the table held both tails, gives $<<m>> + <<table_upper(normal(), pct / 50)>> \times <<s>> = <<this>>$. It holds the upper tail alone.
      point-for-probability:
        value: m + s * (1 - pct / 100)
        why:
          ja: 下側確率を z の値として使うと $<<m>> + <<1 - pct / 100>> \times <<s>> = <<this>>$ になる。表で z に直す。
          en: Using the lower-tail probability as z gives $<<m>> + <<1 - pct / 100>> \times <<s>> = <<this>>$. Convert it with the table.
      point-for-probability#2:
        value: m + s * pct / 100
        why:
          ja: 上側確率を z の値として使うと $<<m>> + <<pct / 100>> \times <<s>> = <<this>>$ になる。表で z に直す。
          en: Using the upper-tail probability as z gives $<<m>> + <<pct / 100>> \times <<s>> = <<this>>$. Convert it with the table.
      extra-sqrt:
        value: m + z * sqrt(s)
        why:
          ja: $<<m>> + <<z>> \times \sqrt{<<s>>} = <<this>>$ と平方根をとっている。<<s>> はすでに標準偏差である。
          en: $<<m>> + <<z>> \times \sqrt{<<s>>} = <<this>>$ takes a root, but <<s>> is already the SD.
      wrong-table-column:
        value: m + s * table_upper(normal(), pct / 1000)
        why:
          ja: <<pct / 100>> ではなく <<pct / 1000>> を表で探すと $<<m>> + <<table_upper(normal(), pct / 1000)>> \times <<s>> = <<this>>$ になる。
          en: Looking up <<pct / 1000>>, not <<pct / 100>>, gives $<<m>> + <<table_upper(normal(), pct / 1000)>> \times <<s>> = <<this>>$.
      wrong-region:
        value: m + s * table_upper(normal(), 0.5 - pct / 100)
        why:
          ja: 平均から境界までを <<pct>>% とすると $<<m>> + <<table_upper(normal(), 0.5 - pct / 100)>> \times <<s>> = <<this>>$ になる。<<pct>>% は境界より上の面積である。
          en: Putting <<pct>>% between the mean and the boundary gives $<<m>> + <<table_upper(normal(), 0.5 - pct / 100)>> \times <<s>> = <<this>>$. It belongs above the boundary.
      wrong-distribution:
        value: 1000 - 10 * pct
        why:
          ja: 得点が 0 点から満点まで一様に散らばるとみると $1000 \times <<1 - pct / 100>> = <<this>>$ になる。得点は正規分布に従う。
          en: Spreading the scores evenly from 0 to 1000 gives $1000 \times <<1 - pct / 100>> = <<this>>$. They are normal.
      half-width-for-width:
        value: m + 2 * z * s
        why:
          ja: $<<m>> + 2 \times <<z>> \times <<s>> = <<this>>$ は、下位の境界から上位の境界までの幅を足している。平均からの距離はその半分である。
          en: $<<m>> + 2 \times <<z>> \times <<s>> = <<this>>$ adds the whole width between the bottom and top boundaries. The distance from the mean is half that.
    solution:
      - ja: 割合から得点を求めるので、表を逆に引いて z 得点を求め、それを得点の目盛りに戻す。
        en: To go from a proportion to a score, read the table backwards for the z-score and then return to the scale of scores.
      - ask: {ja: 境界の z 得点はいくらか。, en: 'What is the z-score of the boundary?'}
        ja: 境界より上の面積が <<pct / 100>> である。<<read_point(normal(), pct / 100)>>
        en: The area above the boundary is <<pct / 100>>. <<read_point(normal(), pct / 100)>>
        work: <<shaded_density(normal(), [z], "right")>>
      - ja: 平均に、標準偏差の <<z>> 倍を足す。およそこの得点以上なら、上位 <<pct>>% に入る。
        en: Add <<z>> SDs to the mean. Scores from about here up are in the top <<pct>>%.
        work: $$<<m>> + <<z>> \times <<s>> = <<answer>>$$
  - text:
      ja: 得点が <<b>> 点以上の受験者のうち、<<c>> 点以上の人の割合はいくらか。最も適切なものを一つ選べ。
      en: Of the candidates who score at least <<b>>, what proportion score at least <<c>>?
    answer:
      number: qc / qb
      digits: 2
      range: [0, 1]
    mistakes:
      joint-for-conditional:
        value: qc
        why:
          ja: <<this>> は全受験者に対する割合である。<<b>> 点以上の割合 <<qb>> で割る。
          en: <<this>> is the proportion of all candidates. Divide by <<qb>>, the proportion with at least <<b>>.
      complement-forgotten:
        value: 1 - qc / qb
        why:
          ja: $1 - <<qc>> / <<qb>> = <<this>>$ は、そのうち <<c>> 点未満の人の割合である。
          en: $1 - <<qc>> / <<qb>> = <<this>>$ is the proportion of them below <<c>>.
      difference-for-ratio:
        value: qb - qc
        why:
          ja: $<<qb>> - <<qc>> = <<this>>$ は、2 つの得点の間にいる人の全体に対する割合である。差ではなく比をとる。
          en: $<<qb>> - <<qc>> = <<this>>$ is the proportion of all candidates between the scores. Take the ratio.
      wrong-tail:
        value: (1 - qb) / (1 - qc)
        why:
          ja: $<<1 - qb>> / <<1 - qc>> = <<this>>$ は下側確率どうしの比である。「以上」なので上側確率を使う。
          en: $<<1 - qb>> / <<1 - qc>> = <<this>>$ is a ratio of lower tails. "At least" needs upper tails.
      memorylessness-misused:
        value: table_sf(normal(), zc - zb)
        why:
          ja: 得点の差だけを標準化すると $P(Z > <<zc - zb>>) = <<this>>$ になる。正規分布に無記憶性はないので、裾の比をとる。
          en: Standardising only the gap gives $P(Z > <<zc - zb>>) = <<this>>$. The normal is not memoryless, so take a ratio of tails.
      point-for-probability:
        value: zb / zc
        why:
          ja: $<<zb>> / <<zc>> = <<this>>$ は z 得点の比である。表で確率に直してから比をとる。
          en: $<<zb>> / <<zc>> = <<this>>$ is a ratio of z-scores. Turn them into probabilities first.
      multiplied-for-divided:
        value: qb * qc
        why:
          ja: $<<qb>> \times <<qc>> = <<this>>$ と掛けている。条件の確率では割る。
          en: This multiplies, $<<qb>> \times <<qc>> = <<this>>$. Divide by the chance of the condition.
      wrong-region:
        value: (0.5 - qb) / (0.5 - qc)
        why:
          ja: $(0.5 - <<qb>>) / (0.5 - <<qc>>) = <<this>>$ は、平均から各得点までの面積の比である。各得点より上の面積を使う。
          en: $(0.5 - <<qb>>) / (0.5 - <<qc>>) = <<this>>$ compares the areas from the mean to each score. Use the areas above them.
      wrong-tail#2:
        value: 1 - qc
        why:
          ja: $1 - <<qc>> = <<this>>$ は全受験者のうち <<c>> 点未満の割合である。上側確率を、条件の確率で割る。
          en: $1 - <<qc>> = <<this>>$ is the share of all candidates below <<c>>. Divide the upper tail by the chance of the condition.
    solution:
      - ja: 「〜のうち」の割合は条件付き確率である。<<c>> 点以上の人は <<b>> 点以上の人に含まれるので、2 つの上側確率の比になる。
        en: A share "of those who" is a conditional probability. Everyone with at least <<c>> has at least <<b>>, so it is a ratio of two upper tails.
      - ask: {ja: '<<b>> 点以上の割合はいくらか。', en: 'What proportion score at least <<b>>?'}
        ja: z 得点は $(<<b>> - <<m>>) / <<s>> = <<zb>>$ である。<<read_area(zb)>>
        en: The z-score is $(<<b>> - <<m>>) / <<s>> = <<zb>>$. <<read_area(zb)>>
      - ask: {ja: '<<c>> 点以上の割合はいくらか。', en: 'What proportion score at least <<c>>?'}
        ja: z 得点は $(<<c>> - <<m>>) / <<s>> = <<zc>>$ である。<<read_area(zc)>>
        en: The z-score is $(<<c>> - <<m>>) / <<s>> = <<zc>>$. <<read_area(zc)>>
      - ja: 図の左の線より右の面積のうち、斜線部が占める割合が答えである。
        en: The answer is the shaded part's share of all the area right of the first line.
        work: |
          $$\frac{<<qc>>}{<<qb>>} = <<answer>>$$
          <<shaded_density(d, [b, c], "right")>>
