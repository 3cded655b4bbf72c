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
  ja: |
    次の表は、ある模擬試験の結果である（架空のデータ）。偏差値は、得点を平均値 50、標準偏差 10 になるように一次変換した値である。
    | 科目 | 平均値 | 分散 |
    | 国語 | <<m[0]>> | <<s[0]^2>> |
    | 数学 | <<m[1]>> | <<s[1]^2>> |
  en: |
    The table gives fictitious results of a mock exam. A T-score (hensachi) is a mark rescaled linearly to mean 50 and standard deviation 10.
    | Subject | Mean | Variance |
    | Japanese | <<m[0]>> | <<s[0]^2>> |
    | Mathematics | <<m[1]>> | <<s[1]^2>> |
parts:
  - level: 1
    text:
      ja: 国語が <<x>> 点の人の偏差値はいくらか。最も適切なものを一つ選べ。
      en: What is the T-score of a mark of <<x>> in Japanese?
    answer: {number: 50 + 10 * z, digits: 1}
    mistakes:
      variance-for-sd:
        value: 50 + 10 * z / s[0]
        why:
          ja: 偏差を、標準偏差ではなく分散で割っている。
          en: The deviation was divided by the variance, not the SD.
      sign-reversed:
        value: 50 - 10 * z
        why:
          ja: 平均値から得点を引いている。
          en: The mark was subtracted from the mean.
      not-standardised:
        value: 50 + x - m[0]
        why:
          ja: 偏差をそのまま 50 に足している。
          en: The raw deviation was added to 50.
      z-for-hensachi:
        value: 50 + z
        why:
          ja: z 得点を 10 倍していない。
          en: The z-score was not multiplied by 10.
      wrong-centre:
        value: m[0] + 10 * z
        why:
          ja: 50 ではなく、平均値に足している。
          en: This adds to the mean mark, not to 50.
      wrong-cell:
        value: 50 + 10 * (x - m[1]) / s[1]
        why:
          ja: 数学の平均値と標準偏差を使っている。
          en: This uses the mean and SD of mathematics.
      ratio-inverted:
        value: 50 + (x - m[0]) * s[0] / 10
        why:
          ja: 偏差に掛ける倍率 10 ÷ 標準偏差を逆にしている。
          en: The factor 10 / SD has been inverted.
    solution:
      ja: |
        標準偏差は $\sqrt{<<s[0]^2>>} = <<s[0]>>$ で、z 得点は $(<<x>> - <<m[0]>>) / <<s[0]>> = <<z>>$ である。偏差値は
        $$50 + 10 \times <<z>> = <<answer>>$$
      en: |
        The SD is $\sqrt{<<s[0]^2>>} = <<s[0]>>$, so the z-score is $(<<x>> - <<m[0]>>) / <<s[0]>> = <<z>>$. The T-score is
        $$50 + 10 \times <<z>> = <<answer>>$$
  - text:
      ja: 数学の得点を 0.5 倍して 30 点を加え、成績点とする。数学の偏差値 <<goal>> に対応する成績点はいくらか。最も適切なものを一つ選べ。
      en: A grade is 0.5 times the mathematics mark, plus 30. Which grade corresponds to a mathematics T-score of <<goal>>?
    answer: {number: 0.5 * y + 30, digits: 1, range: [0, 100]}
    mistakes:
      stopped-early:
        value: y
        why:
          ja: これは変換前の得点である。
          en: That is the mark before conversion.
      sign-reversed:
        value: 0.5 * (m[1] - u * s[1]) + 30
        why:
          ja: 平均値からのずれの向きが逆である。
          en: The deviation from the mean has the wrong sign.
      rescaling-ignored:
        value: 0.5 * m[1] + 30 + u * s[1]
        why:
          ja: 標準偏差を 0.5 倍していない。
          en: The SD was not halved.
      not-standardised:
        value: 0.5 * goal + 30
        why:
          ja: 偏差値をそのまま得点として変換している。
          en: The T-score was converted as if it were the mark.
      scale-not-squared:
        value: 0.5 * m[1] + 30 + u * s[1] * sqrt(0.5)
        why:
          ja: 分散を 0.5 倍している。0.5 倍になるのは標準偏差である。
          en: This halves the variance; it is the SD that is halved.
      shift-changes-spread:
        value: 0.5 * m[1] + 30 + u * (0.5 * s[1] + 30)
        why:
          ja: 標準偏差にも 30 を加えている。
          en: This adds 30 to the SD as well.
      factor-dropped:
        value: 0.5 * (m[1] + u) + 30
        why:
          ja: z 得点に標準偏差を掛けていない。
          en: The z-score was not multiplied by the SD.
    solution:
      ja: |
        z 得点は $(<<goal>> - 50) / 10 = <<u>>$、標準偏差は $\sqrt{<<s[1]^2>>} = <<s[1]>>$ なので、得点は $<<m[1]>> + <<u>> \times <<s[1]>> = <<y>>$ である。成績点は
        $$0.5 \times <<y>> + 30 = <<answer>>$$
      en: |
        The z-score is $(<<goal>> - 50) / 10 = <<u>>$ and the SD is $\sqrt{<<s[1]^2>>} = <<s[1]>>$, so the mark is $<<m[1]>> + <<u>> \times <<s[1]>> = <<y>>$. The grade is
        $$0.5 \times <<y>> + 30 = <<answer>>$$
