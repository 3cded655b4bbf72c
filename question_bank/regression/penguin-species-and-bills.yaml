title: {ja: 種を調整すると逆になる傾き, en: A slope that reverses within species}
topic: regression.dummy
level: 2
terms: [ダミー変数を用いた回帰]
reading: true
data: {birds: penguins.csv}
draw:
  rows: concat(sample([r for r in birds if r.species == "adelie" and r.sex == "male"], 14), sample([r for r in birds if r.species == "gentoo" and r.sex == "male"], 14))
  y: column(rows, "bill_depth")
  x: column(rows, "bill_length")
given:
  ma: summary(ols(y, x), ["length"], hide=["p", "f", "f_p"])
  mb: summary(ols(y, x, concat(repeat(0, 14), repeat(1, 14))), ["length", "gentoo"], hide=["p", "f", "f_p"])
  x0: integer(47, 51)
steps:
  a: mb.coef[0]
  b: mb.coef[1]
  c: mb.coef[2]
  r2: ma.r2
require:
  - b > 0.06 and ma.coef[1] < -0.1 and 0.3 < r2 < 0.75
text:
  - ja: 南極のパーマー基地周辺で測定されたアデリーペンギンとジェンツーペンギンの雄を 14 羽ずつ選び、くちばしの高さ（mm）を、くちばしの長さ length（mm）で説明した。モデル B には、ジェンツーなら 1、アデリーなら 0 をとる gentoo を加えた。
    en: Of the penguins measured near Palmer Station, Antarctica, 14 male Adelies and 14 male Gentoos were chosen, and bill depth was regressed on bill length (mm). Model B adds gentoo, which is 1 for a Gentoo and 0 for an Adelie.
  - <<compare(ma, mb)>>
parts:
  - topic: regression.read-output
    text:
      ja: 28 羽全体での長さと高さの相関係数は（ア）である。高さの総平方和のうち、gentoo を加えて新たに説明された割合は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
      en: Over all 28 birds the correlation of length and depth is (a). Adding gentoo explains a further share (b) of the total sum of squares of depth. Which combination fills the blanks?
    answer:
      blanks:
        - number: -sqrt(r2)
          digits: 2
          range: [-1, 1]
          mistakes:
            sign-ignored: {value: sqrt(r2), why: {ja: 符号を落としている。モデル A の傾きは負である。, en: The sign is lost. The slope of A is negative., work: '$$\sqrt{<<r2>>} = <<this>>$$'}}
            r-for-r2: {value: '-r2', why: {ja: <<this>> は決定係数に符号をつけた値である。先に平方根をとる。, en: <<this>> is R-squared with a sign. Take its root first.}}
            slope-for-correlation: {value: 'ma.coef[1]', why: {ja: <<this>> はモデル A の傾きである。相関係数は決定係数から求める。, en: <<this>> is the slope of A. Find the correlation from R-squared.}}
            wrong-cell: {value: '-sqrt(mb.r2)', why: {ja: モデル B の決定係数は種の寄与を含む。モデル A の値を使う。, en: The R-squared of B includes species. Use that of A., work: '$$-\sqrt{<<mb.r2>>} = <<this>>$$'}}
        - number: mb.r2 - r2
          digits: 2
          range: [0, 1]
          mistakes:
            stopped-early: {value: mb.r2, why: {ja: <<this>> は 2 つの変数で説明される割合である。モデル A の分を引く。, en: <<this>> is the share that both predictors explain. Subtract that of A.}}
            wrong-denominator: {value: (mb.r2 - r2) / (1 - r2), why: {ja: モデル A の残差平方和に対する割合にしている。総平方和に対する割合なので、割らない。, en: This is a share of the residual sum of A. A share of the total needs no division., work: '$$(<<mb.r2>> - <<r2>>) / (1 - <<r2>>) = <<this>>$$'}}
            wrong-quantity: {value: 1 - mb.r2, why: {ja: これはモデル B でも説明されない割合である。2 つの決定係数の差をとる。, en: This is the share that B leaves unexplained. Take the difference of the two R-squared values., work: '$$1 - <<mb.r2>> = <<this>>$$'}}
    solution:
      - {ja: 決定係数は、総平方和のうち説明された割合である。単回帰ではこれが相関係数の2乗に等しく、傾きは相関係数と同じ符号をもつ。, en: 'R-squared is the explained share of the total sum of squares. In simple regression it is the squared correlation, and the slope has the sign of the correlation.'}
      - {ask: {ja: 相関係数はいくらか。, en: 'What is the correlation?'}, ja: 種を区別しないモデル A の Multiple R-squared の平方根に、傾きの負の符号をつける。, en: 'Take the root of Multiple R-squared in A, which ignores species, with the minus sign of its slope.', work: '$$-\sqrt{<<r2>>} = <<answer[0]>>$$'}
      - {ja: 総平方和は 2 つのモデルで共通なので、決定係数の差が、種によって新たに説明された割合である。, en: 'The models share one total, so the rise in R-squared is the further share that species explains.', work: '$$<<mb.r2>> - <<r2>> = <<answer[1]>>$$'}
  - topic: regression.prediction
    text: {ja: モデル B による、くちばしの長さが <<x0>> mm のジェンツーの高さの予測値を求める式として、最も適切なものを一つ選べ。, en: 'Which gives the depth that B predicts for a Gentoo with a bill <<x0>> mm long?'}
    answer:
      formula: <<start>> + <<x0>> \times <<rate>>
      equals: a + c + b * x0
      pieces:
        start:
          right: <<a>> + <<c>>
          mistakes:
            baseline-misread: {value: <<a>>, why: {ja: <<a>> は基準のアデリーの切片である。ジェンツーでは <<c>> を足す。, en: '<<a>> is the intercept for the baseline, Adelie. For a Gentoo add <<c>>.'}}
            sign-reversed: {value: <<a>> + <<-c>>, why: {ja: gentoo の係数の符号が逆である。<<c>> をそのまま足す。, en: The sign of gentoo is reversed. Add <<c>> as it is.}}
        rate:
          right: <<b>>
          mistakes:
            partial-for-simple: {value: '(<<ma.coef[1]>>)', why: {ja: '<<ma.coef[1]>> は種を区別しないモデル A の傾きである。モデル B の <<b>> を使う。', en: '<<ma.coef[1]>> is the slope of A, which ignores species. Use that of B, <<b>>.'}}
            output-misread: {value: '<<mb.se[1]>>', why: {ja: '<<mb.se[1]>> は標準誤差である。傾きは Estimate の列の <<b>> である。', en: '<<mb.se[1]>> is a standard error. The slope is the Estimate, <<b>>.'}}
    solution:
      - {ja: 係数は、すべてモデル B の Estimate の列から読む。ダミー変数には、その個体の種に応じて 0 か 1 を代入する。, en: Take every coefficient from the Estimate column of B. The dummy is 0 or 1 according to the species.}
      - {ask: {ja: ジェンツーの直線の切片はいくらか。, en: 'What is the intercept for Gentoos?'}, ja: gentoo に 1 を代入するので、その係数が切片に加わる。, en: 'With gentoo at 1, its coefficient joins the intercept.', work: '$$<<a>> + <<c>> = <<a + c>>$$'}
      - {ja: 長さの項を足すと、高さ（mm）の予測値になる。, en: Adding the term for length gives the predicted depth in millimetres., work: '$$<<answer>> = <<a + c + b * x0:.1f>>$$'}
  - topic: regression.dummy
    text: {ja: 2 つのモデルに関する記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。, en: 'Which of the statements about the two models are correct?'}
    answer:
      statements:
        - right: {ja: モデル B では、同じ種の中で、くちばしが長いほど高さの予測値は大きい。, en: 'In B, a longer bill within a species has a larger predicted depth.'}
          wrong: {ja: モデル B では、同じ種の中で、くちばしが長いほど高さの予測値は小さい。, en: 'In B, a longer bill within a species has a smaller predicted depth.'}
          mistake: groups-for-whole
          why: {ja: 種を固定した傾きはモデル B の <<b>> で、正である。, en: 'The slope within a species is <<b>>, from B, and is positive.'}
          feedback: {ja: モデル A の負の傾きは、主に 2 種の違いから来ている。種の中の傾向とは別である。, en: 'The negative slope of A comes from the gap between species, not from the trend within them.'}
        - right: {ja: 'モデル B では、長さが同じなら、ジェンツーの高さの予測値はアデリーより約 <<-c:.1f>> mm 小さい。', en: 'In B, at equal length, a Gentoo is predicted about <<-c:.1f>> mm shallower than an Adelie.'}
          wrong: {ja: 'モデル B では、長さが同じなら、アデリーの高さの予測値はジェンツーより約 <<-c:.1f>> mm 小さい。', en: 'In B, at equal length, an Adelie is predicted about <<-c:.1f>> mm shallower than a Gentoo.'}
          mistake: baseline-misread
          why: {ja: gentoo の係数 <<c>> は、ジェンツーから基準のアデリーを引いた差である。, en: 'The coefficient of gentoo, <<c>>, is Gentoo minus the baseline, Adelie.'}
          feedback: {ja: ダミー変数が 1 になる方の種に、係数が加わる。, en: The coefficient is added for the species whose dummy is 1.}
        - right: {ja: この 28 羽では、くちばしの長さの平均はジェンツーの方が大きい。, en: Among these 28 birds the Gentoos have the larger mean bill length.}
          wrong: {ja: この 28 羽では、くちばしの長さの平均はアデリーの方が大きい。, en: Among these 28 birds the Adelies have the larger mean bill length.}
          mistake: confounder-ignored
          why: {ja: 種を無視すると傾きが下がっている。これは、長いくちばしに、係数が負のジェンツーが多いときに起こる。, en: 'Ignoring species lowers the slope. That happens when the long bills belong to Gentoos, whose coefficient is negative.'}
          feedback: {ja: gentoo の係数が負なのは高さについてである。長さの違いは、2 つのモデルの傾きの差から読む。, en: The negative coefficient of gentoo is about depth. The difference in length shows in the gap between the two slopes.}
        - right: {ja: 基準をジェンツーに変えてモデル B を当てはめ直しても、length の係数は変わらない。, en: Refitting B with Gentoo as the baseline leaves the coefficient of length the same.}
          wrong: {ja: 基準をジェンツーに変えてモデル B を当てはめ直しても、切片は変わらない。, en: Refitting B with Gentoo as the baseline leaves the intercept the same.}
          mistake: baseline-misread
          why: {ja: '2 本の直線は動かないので、傾きは <<b>> のままである。切片は、ジェンツーの直線の <<a + c:.2f>> になる。', en: 'The two lines stay, so the slope is still <<b>>. The intercept becomes that for Gentoos, <<a + c:.2f>>.'}
          feedback: {ja: 出力の切片は基準の群のものである。傾きは 2 つの群に共通である。, en: 'The printed intercept belongs to the baseline group, while the slope is shared.'}
    solution:
      - {ja: モデル A は 2 種を混ぜた 1 本の直線、モデル B は種ごとの平行な 2 本の直線である。全体の傾向と、種の中の傾向を区別する。, en: 'A is one line through both species, and B two parallel lines, one for each. Tell the overall trend from the trend within a species.'}
      - ja: 図は 3 本の直線である。モデル A の直線は、2 種の直線の間を斜めに横切る。
        en: The figure shows the three lines. That of A cuts across from one species to the other.
        work: <<lines(range(36, 55, 3), concat([[ma.coef[0] + ma.coef[1] * v for v in range(36, 55, 3)]], [[a + c * g + b * v for v in range(36, 55, 3)] for g in [0, 1]]), ["A", "B (gentoo = 0)", "B (gentoo = 1)"], x_label="length")>>
