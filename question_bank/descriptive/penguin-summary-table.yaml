title: {ja: ペンギンの要約統計量を使う, en: Working from a summary table of penguins}
topic: descriptive.quartiles-boxplot
level: 2
terms: [五数要約, 外れ値, z得点, 変動係数]
reading: true
data: {penguins: penguins.csv}
words:
  labels: [{ja: 最小値, en: Minimum}, {ja: 第1四分位数, en: First quartile}, {ja: 中央値, en: Median}, {ja: 第3四分位数, en: Third quartile}, {ja: 最大値, en: Maximum}, {ja: 平均値, en: Mean}, {ja: 標準偏差, en: SD}]
  heads: [{ja: A の体重, en: mass of A}, {ja: G の体重, en: mass of G}, {ja: A の翼の長さ, en: flipper length of A}, {ja: G の翼の長さ, en: flipper length of G}]
draw:
  birds: '[sample([r for r in penguins if r.species_en == s and r.sex == "female"], 23) for s in ["Adelie", "Gentoo"]]'
  sets: '[column(x, c) for c in ["mass", "flipper_length"] for x in birds]'
given:
  t: '[concat(five_numbers(sets[i]), [round(mean(sets[i]), floor(i / 2)), round(sd(sets[i]), floor(i / 2))]) for i in range(4)]'
steps:
  a: t[0]
  b: t[1]
  d: b[3] - b[1]
  za: (a[4] - a[5]) / a[6]
  zb: (b[4] - b[5]) / b[6]
  c: '[x[6] / x[5] for x in t]'
require:
  - abs(za - zb) > 0.1
text:
  - ja: 南極のパーマー基地の近くで測定されたアデリーペンギン（A）とジェンツーペンギン（G）の雌の記録から、23 羽ずつを無作為に選んだ。次の表は、体重（g）と翼の長さ（mm）の要約である。標準偏差は、$n - 1$ で割る分散の平方根である。
    en: From records of female Adelie (A) and Gentoo (G) penguins near Palmer Station, Antarctica, 23 of each were picked at random. The table summarises their mass (g) and flipper length (mm). The SD has divisor $n - 1$.
  - |
    | [[統計量|Statistic]] | [[A 体重|A mass]] | [[G 体重|G mass]] | [[A 翼|A flipper]] | [[G 翼|G flipper]] |
    | <<labels>> | <<t[0]>> | <<t[1]>> | <<t[2]>> | <<t[3]>> |
parts:
  - topic: descriptive.quartiles-boxplot
    text:
      ja: 箱ひげ図で、箱の端から四分位範囲の 1.5 倍を超えて離れた値を外れ値とする。G の体重（g）について、外れ値とならない値の下限と上限の組として、最も適切なものを一つ選べ。
      en: In a box plot, a value more than 1.5 interquartile ranges beyond the box is an outlier. Which interval runs from the lowest to the highest G mass (g) that would not be an outlier?
    answer:
      interval: {lower: 'b[1] - 1.5 * d', upper: 'b[3] + 1.5 * d'}
      digits: 1
      range: [0, inf]
    mistakes:
      outlier-fence-wrong:
        lower: b[2] - 1.5 * d
        why:
          ja: 下側を中央値から測ると $<<b[2]>> - 1.5 \times <<d>> = <<this>>$ になる。第1四分位数から測る。
          en: Measuring down from the median gives $<<b[2]>> - 1.5 \times <<d>> = <<this>>$. Measure from the first quartile.
      outlier-fence-wrong#2:
        upper: b[2] + 1.5 * d
        why:
          ja: 上側を中央値から測ると $<<b[2]>> + 1.5 \times <<d>> = <<this>>$ になる。第3四分位数から測る。
          en: Measuring up from the median gives $<<b[2]>> + 1.5 \times <<d>> = <<this>>$. Measure from the third quartile.
      factor-dropped:
        lower: b[1] - d
        why:
          ja: 1.5 倍しないと $<<b[1]>> - <<d>> = <<this>>$ になる。四分位範囲の 1.5 倍を引く。
          en: Without the 1.5, $<<b[1]>> - <<d>> = <<this>>$. Subtract 1.5 interquartile ranges.
      factor-dropped#2:
        upper: b[3] + d
        why:
          ja: 1.5 倍しないと $<<b[3]>> + <<d>> = <<this>>$ になる。四分位範囲の 1.5 倍を足す。
          en: Without the 1.5, $<<b[3]>> + <<d>> = <<this>>$. Add 1.5 interquartile ranges.
      outlier-fence-wrong#3:
        lower: b[0] - 1.5 * d
        why:
          ja: 最小値から測ると $<<b[0]>> - 1.5 \times <<d>> = <<this>>$ になる。箱の端は第1四分位数である。
          en: Measuring from the minimum gives $<<b[0]>> - 1.5 \times <<d>> = <<this>>$. The box ends at the first quartile.
      outlier-fence-wrong#4:
        upper: b[4] + 1.5 * d
        why:
          ja: 最大値から測ると $<<b[4]>> + 1.5 \times <<d>> = <<this>>$ になる。箱の端は第3四分位数である。
          en: Measuring from the maximum gives $<<b[4]>> + 1.5 \times <<d>> = <<this>>$. The box ends at the third quartile.
      range-for-iqr:
        lower: b[1] - 1.5 * (b[4] - b[0])
        why:
          ja: 範囲を使うと $<<b[1]>> - 1.5 \times <<b[4] - b[0]>> = <<this>>$ になる。使うのは四分位範囲 <<d>> である。
          en: Using the range gives $<<b[1]>> - 1.5 \times <<b[4] - b[0]>> = <<this>>$. Use the interquartile range, <<d>>.
      range-for-iqr#2:
        upper: b[3] + 1.5 * (b[4] - b[0])
        why:
          ja: 範囲を使うと $<<b[3]>> + 1.5 \times <<b[4] - b[0]>> = <<this>>$ になる。使うのは四分位範囲 <<d>> である。
          en: Using the range gives $<<b[3]>> + 1.5 \times <<b[4] - b[0]>> = <<this>>$. Use the interquartile range, <<d>>.
    solution:
      - ja: 箱の両端は第1四分位数と第3四分位数である。箱の長さ（四分位範囲）の 1.5 倍だけ、両端から外へ広げる。
        en: The box runs from the first quartile to the third. Extend each end by 1.5 times its length, the interquartile range.
      - ask: {ja: G の体重の四分位範囲はいくらか。, en: 'What is the interquartile range of G''s mass?'}
        ja: G 体重の列で、第3四分位数から第1四分位数を引く。
        en: In the G mass column, take the first quartile from the third.
        work: $$<<b[3]>> - <<b[1]>> = <<d>>$$
      - ja: 区間は <<answer[0]>> g から <<answer[1]>> g までである。最小値と最大値をこれと比べれば、外れ値があるかどうかがわかる。
        en: The interval runs from <<answer[0]>> to <<answer[1]>> g. Comparing the minimum and maximum with it shows whether there are outliers.
        work: |
          $$<<b[1]>> - 1.5 \times <<d>> = <<b[1] - 1.5 * d>>$$
          $$<<b[3]>> + 1.5 \times <<d>> = <<b[3] + 1.5 * d>>$$
  - topic: descriptive.standardization
    text:
      ja: それぞれの種で最も重い個体の体重を、種ごとに標準化する。z 得点は A が（ア）、G が（イ）で、同じ種の中でより際立って重いのは（ウ）の個体である。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
      en: The mass of the heaviest bird of each species is standardised within its species. The z-score is (a) for A and (b) for G, so the one that stands out more is from (c). Which combination fills the blanks?
    answer:
      blanks:
        - number: za
          digits: 2
          range: [0, 4.6]
          mistakes:
            wrong-cell#2:
              value: (a[3] - a[5]) / a[6]
              why:
                ja: 第3四分位数の行を使うと $(<<a[3]>> - <<a[5]>>) / <<a[6]>> = <<this>>$ になる。最も重い個体は、最大値の行にある。
                en: The third quartile gives $(<<a[3]>> - <<a[5]>>) / <<a[6]>> = <<this>>$. The heaviest bird is in the row of maxima.
            wrong-cell#3:
              value: (a[4] - a[0]) / a[6]
              why:
                ja: 最小値を引くと $(<<a[4]>> - <<a[0]>>) / <<a[6]>> = <<this>>$ になる。引くのは平均値である。
                en: Subtracting the minimum gives $(<<a[4]>> - <<a[0]>>) / <<a[6]>> = <<this>>$. Subtract the mean.
            wrong-denominator#2:
              value: (a[4] - a[5]) / a[5]
              why:
                ja: 平均値で割ると $<<a[4] - a[5]>> / <<a[5]>> = <<this>>$ になる。標準偏差で割る。
                en: Dividing by the mean gives $<<a[4] - a[5]>> / <<a[5]>> = <<this>>$. Divide by the SD.
            wrong-cell:
              value: (a[4] - a[5]) / b[6]
              why:
                ja: G の標準偏差で割ると $<<a[4] - a[5]>> / <<b[6]>> = <<this>>$ になる。A の <<a[6]>> で割る。
                en: Dividing by G's SD gives $<<a[4] - a[5]>> / <<b[6]>> = <<this>>$. Use A's, <<a[6]>>.
            centres-confused:
              value: (a[4] - a[2]) / a[6]
              why:
                ja: 中央値を引くと $(<<a[4]>> - <<a[2]>>) / <<a[6]>> = <<this>>$ になる。引くのは平均値である。
                en: Subtracting the median gives $(<<a[4]>> - <<a[2]>>) / <<a[6]>> = <<this>>$. Subtract the mean.
            wrong-denominator:
              value: (a[4] - a[5]) / (a[3] - a[1])
              why:
                ja: 四分位範囲で割ると $<<a[4] - a[5]>> / <<a[3] - a[1]>> = <<this>>$ になる。標準偏差で割る。
                en: Dividing by the interquartile range gives $<<a[4] - a[5]>> / <<a[3] - a[1]>> = <<this>>$. Divide by the SD.
        - number: zb
          digits: 2
          range: [0, 4.6]
          mistakes:
            wrong-cell#2:
              value: (b[3] - b[5]) / b[6]
              why:
                ja: 第3四分位数の行を使うと $(<<b[3]>> - <<b[5]>>) / <<b[6]>> = <<this>>$ になる。最も重い個体は、最大値の行にある。
                en: The third quartile gives $(<<b[3]>> - <<b[5]>>) / <<b[6]>> = <<this>>$. The heaviest bird is in the row of maxima.
            wrong-cell#3:
              value: (b[4] - b[0]) / b[6]
              why:
                ja: 最小値を引くと $(<<b[4]>> - <<b[0]>>) / <<b[6]>> = <<this>>$ になる。引くのは平均値である。
                en: Subtracting the minimum gives $(<<b[4]>> - <<b[0]>>) / <<b[6]>> = <<this>>$. Subtract the mean.
            wrong-denominator#2:
              value: (b[4] - b[5]) / b[5]
              why:
                ja: 平均値で割ると $<<b[4] - b[5]>> / <<b[5]>> = <<this>>$ になる。標準偏差で割る。
                en: Dividing by the mean gives $<<b[4] - b[5]>> / <<b[5]>> = <<this>>$. Divide by the SD.
            wrong-cell:
              value: (b[4] - b[5]) / a[6]
              why:
                ja: A の標準偏差で割ると $<<b[4] - b[5]>> / <<a[6]>> = <<this>>$ になる。G の <<b[6]>> で割る。
                en: Dividing by A's SD gives $<<b[4] - b[5]>> / <<a[6]>> = <<this>>$. Use G's, <<b[6]>>.
            wrong-denominator:
              value: (b[4] - b[5]) / d
              why:
                ja: 四分位範囲で割ると $<<b[4] - b[5]>> / <<d>> = <<this>>$ になる。標準偏差で割る。
                en: Dividing by the interquartile range gives $<<b[4] - b[5]>> / <<d>> = <<this>>$. Divide by the SD.
        - pick:
            - {ja: A, en: A, when: za > zb}
            - {ja: G, en: G, when: za < zb}
          mistake: not-standardised
          why:
            ja: 体重そのものではなく、z 得点 <<za:.2f>> と <<zb:.2f>> を比べる。
            en: Compare the z-scores, <<za:.2f>> and <<zb:.2f>>, not the masses.
    solution:
      - ja: 種によって平均値も散らばりも違うので、平均値から標準偏差の何倍離れているか（z 得点）に直して比べる。最も重い個体の体重は、最大値の行にある。
        en: The species differ in mean and spread, so compare z-scores, the distances from the mean in SDs. The heaviest birds are in the row of maxima.
      - ask: {ja: A の最大値の z 得点はいくらか。, en: 'What is the z-score of A''s maximum?'}
        ja: A の平均値を引き、A の標準偏差で割る。
        en: Subtract A's mean and divide by A's SD.
        work: $$(<<a[4]>> - <<a[5]>>) / <<a[6]>> = <<answer[0]>>$$
      - ask: {ja: G の最大値の z 得点はいくらか。, en: 'What is the z-score of G''s maximum?'}
        ja: G には、G の平均値と標準偏差を使う。
        en: For G use G's own mean and SD.
        work: $$(<<b[4]>> - <<b[5]>>) / <<b[6]>> = <<answer[1]>>$$
      - ja: z 得点が大きい <<answer[2]>> の個体のほうが、同じ種の中で際立って重い。
        en: The bird from <<answer[2]>> has the larger z-score, so it stands out more among its own kind.
  - topic: descriptive.cv
    text:
      ja: 記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
      en: Which of the statements are correct?
    answer:
      statements:
        - each: p in [[0, 1], [2, 3]]
          when: c[p[0]] - c[p[1]] > 0.002
          right:
            ja: 変動係数は、<<heads[p[0]]>>のほうが <<heads[p[1]]>>より大きい。
            en: The coefficient of variation is larger for the <<heads[p[0]]>> than for the <<heads[p[1]]>>.
          wrong:
            ja: 変動係数は、<<heads[p[1]]>>のほうが <<heads[p[0]]>>より大きい。
            en: The coefficient of variation is larger for the <<heads[p[1]]>> than for the <<heads[p[0]]>>.
          mistake: absolute-for-relative-spread
          why:
            ja: A、G の順に $<<t[p[0]][6]>> / <<t[p[0]][5]>> = <<c[p[0]]:.3f>>$、$<<t[p[1]][6]>> / <<t[p[1]][5]>> = <<c[p[1]]:.3f>>$ である。
            en: For A and G they are $<<t[p[0]][6]>> / <<t[p[0]][5]>> = <<c[p[0]]:.3f>>$ and $<<t[p[1]][6]>> / <<t[p[1]][5]>> = <<c[p[1]]:.3f>>$.
          feedback:
            ja: 標準偏差の行だけでは決まらない。それぞれの列の平均値で割ってから比べる。
            en: The row of SDs does not settle it. Divide each by its own mean first.
        - when: c[0] > c[2] + 0.005
          right:
            ja: A では、体重の変動係数は翼の長さの変動係数の約 <<c[0] / c[2]:.1f>> 倍である。
            en: For A, the coefficient of variation of mass is about <<c[0] / c[2]:.1f>> times that of flipper length.
          wrong:
            ja: A では、体重の変動係数は翼の長さの変動係数の約 <<a[6] / t[2][6]:.1f>> 倍である。
            en: For A, the coefficient of variation of mass is about <<a[6] / t[2][6]:.1f>> times that of flipper length.
          mistake: absolute-for-relative-spread
          why:
            ja: 変動係数の比は $(<<a[6]>> / <<a[5]>>) / (<<t[2][6]>> / <<t[2][5]>>) = <<c[0] / c[2]:.1f>>$ である。
            en: The ratio is $(<<a[6]>> / <<a[5]>>) / (<<t[2][6]>> / <<t[2][5]>>) = <<c[0] / c[2]:.1f>>$.
          feedback:
            ja: 標準偏差の比 <<a[6] / t[2][6]:.1f>> は g を mm で割った値で、単位しだいで変わる。先にそれぞれの平均値で割る。
            en: The ratio of SDs, <<a[6] / t[2][6]:.1f>>, is grams over millimetres and depends on the units. Divide each by its mean first.
        - right:
            ja: 体重を kg で表しても、変動係数は変わらない。
            en: Giving mass in kg leaves its coefficient of variation unchanged.
          wrong:
            ja: 体重を kg で表しても、標準偏差の数値は変わらない。
            en: Giving mass in kg leaves the figure for its SD unchanged.
          mistake: rescaling-ignored
          why:
            ja: 標準偏差も平均値も数値は 1000 分の 1 になり、その比である変動係数は変わらない。
            en: The SD and the mean are both divided by 1000, and their ratio, the coefficient of variation, stays.
          feedback:
            ja: 標準偏差には測定値と同じ単位が付くが、変動係数には単位がない。
            en: An SD carries the unit of the data; a coefficient of variation has none.
    solution:
      - ja: 変動係数は、標準偏差を平均値で割った値である。単位が消えるので、体の大きさが違う種どうしや、g と mm のように単位が違う量どうしでも、ばらつきを比べられる。
        en: The coefficient of variation is the SD over the mean. The unit cancels, so it compares spread across species of different size, and across grams and millimetres.
