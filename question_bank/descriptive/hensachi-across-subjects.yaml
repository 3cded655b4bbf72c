title: {ja: 偏差値と得点の換算, en: Converting between marks and T-scores}
topic: descriptive.standardization
level: 2
terms: [標準化, z得点, 偏差値]
given:
  m: sample(range(48, 67), 2)
  s: sample([8, 9, 11, 12, 14, 15, 16, 18], 2)
  x: m[0] + choice([-1, 1]) * integer(5, 17)
  goal: 50 + choice([-1, 1]) * integer(4, 16)
steps:
  z: (x - m[0]) / s[0]
  u: (goal - 50) / 10
  y: m[1] + u * s[1]
require:
  - abs(z - u) > 0.2
text:
  - ja: 次の表は、ある模擬試験の結果である（架空のデータ）。偏差値は、得点を平均値 50、標準偏差 10 になるように一次変換した値である。
    en: The table gives fictitious results of a mock exam. A T-score (hensachi) is a mark rescaled linearly to mean 50 and standard deviation 10.
  - |
    | [[科目|Subject]] | [[平均値|Mean]] | [[分散|Variance]] |
    | [[国語|Japanese]] | <<m[0]>> | <<s[0]^2>> |
    | [[数学|Mathematics]] | <<m[1]>> | <<s[1]^2>> |
parts:
  - level: 1
    text:
      ja: 国語が <<x>> 点の人の偏差値はいくらか。最も適切なものを一つ選べ。
      en: What is the T-score of a mark of <<x>> in Japanese?
    answer: {number: 50 + 10 * z, digits: 1, range: [0, 100]}
    mistakes:
      variance-for-sd:
        value: 50 + 10 * z / s[0]
        why:
          ja: 分散で割ると $50 + 10 \times <<x - m[0]>> / <<s[0]^2>> = <<this>>$ になる。割るのは標準偏差 <<s[0]>> である。
          en: Dividing by the variance gives $50 + 10 \times <<x - m[0]>> / <<s[0]^2>> = <<this>>$. Divide by the SD, <<s[0]>>.
      sign-reversed:
        value: 50 - 10 * z
        why:
          ja: 引く向きが逆だと $50 + 10 \times (<<m[0]>> - <<x>>) / <<s[0]>> = <<this>>$ になる。得点から平均値を引く。
          en: Subtracting the wrong way gives $50 + 10 \times (<<m[0]>> - <<x>>) / <<s[0]>> = <<this>>$. Take the mean from the mark.
      not-standardised:
        value: 50 + x - m[0]
        why:
          ja: 偏差をそのまま足すと $50 + <<x - m[0]>> = <<this>>$ になる。標準偏差で割って 10 倍してから足す。
          en: Adding the raw deviation gives $50 + <<x - m[0]>> = <<this>>$. First divide it by the SD and multiply by 10.
      z-for-hensachi:
        value: 50 + z
        why:
          ja: z 得点を 10 倍しないと $50 + <<z>> = <<this>>$ になる。標準偏差 1 つ分が、偏差値の 10 に当たる。
          en: Without the factor 10, $50 + <<z>> = <<this>>$. One SD is worth 10 T-score points.
      wrong-centre:
        value: m[0] + 10 * z
        why:
          ja: 平均点に足すと $<<m[0]>> + 10 \times <<z>> = <<this>>$ になる。偏差値の中心は 50 である。
          en: Adding to the mean mark gives $<<m[0]>> + 10 \times <<z>> = <<this>>$. T-scores centre on 50.
      wrong-centre#2:
        value: 50 + 10 * (x - 50) / s[0]
        why:
          ja: 得点から 50 を引くと $50 + 10 \times (<<x>> - 50) / <<s[0]>> = <<this>>$ になる。引くのは平均点 <<m[0]>> である。
          en: Taking 50 from the mark gives $50 + 10 \times (<<x>> - 50) / <<s[0]>> = <<this>>$. Subtract the mean mark, <<m[0]>>.
      wrong-cell:
        value: 50 + 10 * (x - m[1]) / s[1]
        why:
          ja: 数学の行を使うと $50 + 10 \times (<<x>> - <<m[1]>>) / <<s[1]>> = <<this>>$ になる。国語の行を使う。
          en: The mathematics row gives $50 + 10 \times (<<x>> - <<m[1]>>) / <<s[1]>> = <<this>>$. Use the Japanese row.
      ratio-inverted:
        value: 50 + (x - m[0]) * s[0] / 10
        why:
          ja: 倍率を逆にすると $50 + <<x - m[0]>> \times <<s[0]>> / 10 = <<this>>$ になる。標準偏差で割り、10 を掛ける。
          en: The factor upside down gives $50 + <<x - m[0]>> \times <<s[0]>> / 10 = <<this>>$. Divide by the SD and multiply by 10.
    solution:
      - ja: 得点が平均値から標準偏差の何倍離れているか（z 得点）を求め、それを偏差値の目盛りに直す。
        en: Find how many SDs the mark is from the mean, its z-score, and put that on the T-score scale.
      - ask: {ja: 国語の z 得点はいくらか。, en: 'What is the z-score in Japanese?'}
        ja: 表の値は分散なので、その平方根 <<s[0]>> が標準偏差である。得点から平均値を引き、これで割る。
        en: The table gives the variance, whose root, <<s[0]>>, is the SD. Subtract the mean and divide by it.
        work: $$z = (<<x>> - <<m[0]>>) / <<s[0]>> = <<z>>$$
      - ja: 10 倍して 50 を足すと、偏差値は <<answer>> である。50 より上なら平均点より高く、下なら低い。
        en: Multiply by 10 and add 50 to get <<answer>>. Above 50 is above the mean mark, and below 50 below it.
        work: $$50 + 10 \times <<z>> = <<answer>>$$
  - text:
      ja: 数学の得点を 0.5 倍して 30 点を加え、成績点とする。数学の偏差値 <<goal>> に対応する成績点はいくらか。最も適切なものを一つ選べ。
      en: A grade is 0.5 times the mathematics mark, plus 30. Which grade corresponds to a mathematics T-score of <<goal>>?
    answer: {number: 0.5 * y + 30, digits: 1, range: [30, 80]}
    mistakes:
      stopped-early:
        value: y
        why:
          ja: <<this>> は変換前の得点である。0.5 倍して 30 を加える。
          en: <<this>> is the mark before conversion. Halve it and add 30.
      sign-reversed:
        value: 0.5 * (m[1] - u * s[1]) + 30
        why:
          ja: 平均値から逆向きに動かすと $0.5 \times (<<m[1]>> + <<-u * s[1]>>) + 30 = <<this>>$ になる。z 得点は偏差値から 50 を引いて求める。
          en: Moving the wrong way from the mean gives $0.5 \times (<<m[1]>> + <<-u * s[1]>>) + 30 = <<this>>$. For z, take 50 from the T-score.
      rescaling-ignored:
        value: 0.5 * m[1] + 30 + u * s[1]
        why:
          ja: 平均値だけを変換すると $<<0.5 * m[1] + 30>> + <<u>> \times <<s[1]>> = <<this>>$ になる。標準偏差も 0.5 倍になる。
          en: Converting the mean alone gives $<<0.5 * m[1] + 30>> + <<u>> \times <<s[1]>> = <<this>>$. The SD is halved too.
      not-standardised:
        value: 0.5 * goal + 30
        why:
          ja: 偏差値をそのまま変換すると $0.5 \times <<goal>> + 30 = <<this>>$ になる。先に得点に戻す。
          en: Converting the T-score itself gives $0.5 \times <<goal>> + 30 = <<this>>$. Turn it into a mark first.
      scale-not-squared:
        value: 0.5 * m[1] + 30 + u * s[1] * sqrt(0.5)
        why:
          ja: 分散を 0.5 倍すると $<<0.5 * m[1] + 30>> + <<u>> \times \sqrt{<<s[1]^2 / 2>>} = <<this>>$ になる。0.5 倍になるのは標準偏差である。
          en: Halving the variance gives $<<0.5 * m[1] + 30>> + <<u>> \times \sqrt{<<s[1]^2 / 2>>} = <<this>>$. It is the SD that is halved.
      shift-changes-spread:
        value: 0.5 * m[1] + 30 + u * (0.5 * s[1] + 30)
        why:
          ja: 標準偏差にも 30 を加えると $<<0.5 * m[1] + 30>> + <<u>> \times <<0.5 * s[1] + 30>> = <<this>>$ になる。加点は散らばりを変えない。
          en: Adding 30 to the SD too gives $<<0.5 * m[1] + 30>> + <<u>> \times <<0.5 * s[1] + 30>> = <<this>>$. Adding marks does not change the spread.
      factor-dropped:
        value: 0.5 * (m[1] + u) + 30
        why:
          ja: z 得点をそのまま足すと $0.5 \times (<<m[1]>> + <<u>>) + 30 = <<this>>$ になる。標準偏差を掛けて点数に直す。
          en: Adding the bare z-score gives $0.5 \times (<<m[1]>> + <<u>>) + 30 = <<this>>$. Multiply it by the SD to get marks.
      wrong-cell:
        value: 0.5 * (m[0] + u * s[0]) + 30
        why:
          ja: 国語の行を使うと $0.5 \times (<<m[0]>> + <<u>> \times <<s[0]>>) + 30 = <<this>>$ になる。数学の行を使う。
          en: The Japanese row gives $0.5 \times (<<m[0]>> + <<u>> \times <<s[0]>>) + 30 = <<this>>$. Use the mathematics row.
      term-dropped:
        value: 0.5 * y
        why:
          ja: $0.5 \times <<y>> = <<this>>$ には、30 点がまだ加えられていない。
          en: $0.5 \times <<y>> = <<this>>$ still lacks the 30.
    solution:
      - ja: 偏差値を求める計算を逆にたどり、z 得点、得点の順に戻してから、成績点に変換する。
        en: Undo the T-score, first to a z-score and then to a mark, and convert that to a grade.
      - ask: {ja: z 得点はいくらか。, en: 'What is the z-score?'}
        ja: z 得点（平均値から標準偏差の何倍離れているか）は、偏差値から 50 を引いて 10 で割った値である。
        en: The z-score, the number of SDs from the mean, is the T-score less 50, over 10.
        work: $$(<<goal>> - 50) / 10 = <<u>>$$
      - ask: {ja: 数学の得点は何点か。, en: 'What is the mathematics mark?'}
        ja: 標準偏差は分散の平方根の <<s[1]>> である。その <<u>> 倍を平均値に足す。
        en: The SD is the root of the variance, <<s[1]>>. Add <<u>> times it to the mean.
        work: $$<<m[1]>> + <<u>> \times <<s[1]>> = <<y>>$$
      - ja: 成績点は <<answer>> である。この変換をしても、偏差値は <<goal>> のままである。
        en: The grade is <<answer>>. Its T-score is still <<goal>>.
        work: $$0.5 \times <<y>> + 30 = <<answer>>$$
