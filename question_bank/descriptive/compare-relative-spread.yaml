topic: descriptive.cv
level: 2
terms: [変動係数, 相対的なばらつき]
words:
  names: [A, B, C]
given:
  m: '[integer(120, 200, 10), integer(300, 450, 10), integer(600, 900, 10)]'
  v: '[round(x * decimal(0.06, 0.18, 0.01))^2 for x in m]'
steps:
  s: '[sqrt(x) for x in v]'
  c: '[a / b for a, b in zip(s, m)]'
text:
  ja: |
    次の表は、商品 A〜C の価格（円）を多くの店で調べた結果である（架空のデータ）。
    | 商品 | A | B | C |
    | 平均値 | <<m>> |
    | 分散 | <<v>> |
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The table summarises the prices (yen) of products A–C at many shops (fictitious data).
    | Product | A | B | C |
    | Mean | <<m>> |
    | Variance | <<v>> |
    Which of the statements are correct?
answer:
  statements:
    - each: i in [0, 1]
      when: abs(c[i] - c[i + 1]) > 0.005
      claim:
        ja: 変動係数でみると、<<names[i]>> は <<names[i + 1]>> より相対的なばらつきが大きい。
        en: By the coefficient of variation, <<names[i]>> varies more than <<names[i + 1]>>.
      opposite:
        ja: 変動係数でみると、<<names[i]>> は <<names[i + 1]>> より相対的なばらつきが小さい。
        en: By the coefficient of variation, <<names[i]>> varies less than <<names[i + 1]>>.
      holds: c[i] > c[i + 1]
      mistake: absolute-for-relative-spread
      why:
        ja: 標準偏差 ÷ 平均値は、順に $<<s[i]>> / <<m[i]>> = <<c[i]:.3f>>$、$<<s[i + 1]>> / <<m[i + 1]>> = <<c[i + 1]:.3f>>$ である。
        en: SD over mean gives $<<s[i]>> / <<m[i]>> = <<c[i]:.3f>>$ and $<<s[i + 1]>> / <<m[i + 1]>> = <<c[i + 1]:.3f>>$.
    - right:
        ja: C の価格を千円単位で表しても、変動係数は変わらない。
        en: In thousands of yen, C has the same coefficient of variation.
      wrong:
        ja: C の価格を千円単位で表すと、変動係数は小さくなる。
        en: In thousands of yen, C has a smaller coefficient of variation.
      mistake: invariance-overlooked
      why:
        ja: 標準偏差も平均値も 1000 分の 1 になるので、比は変わらない。
        en: The SD and the mean are both divided by 1000, so their ratio is unchanged.
    - right:
        ja: 全店が B を 50 円値下げすると、変動係数は約 <<s[1] / (m[1] - 50):.3f>> になる。
        en: If each shop cuts B by 50 yen, its coefficient of variation will be about <<s[1] / (m[1] - 50):.3f>>.
      wrong:
        ja: 全店が B を 50 円値下げすると、変動係数は約 <<c[1]:.3f>> になる。
        en: If each shop cuts B by 50 yen, its coefficient of variation will be about <<c[1]:.3f>>.
      mistake: dependence-overlooked
      why:
        ja: 標準偏差は変わらず平均値だけが下がるので、$<<s[1]>> / <<m[1] - 50>> = <<s[1] / (m[1] - 50):.3f>>$ である。
        en: The SD stays and the mean falls, giving $<<s[1]>> / <<m[1] - 50>> = <<s[1] / (m[1] - 50):.3f>>$.
    - right:
        ja: 全店が A を 1 割値上げすると、変動係数は約 <<c[0]:.3f>> になる。
        en: If each shop raises A by 10%, its coefficient of variation will be about <<c[0]:.3f>>.
      wrong:
        ja: 全店が A を 1 割値上げすると、変動係数は約 <<1.1 * c[0]:.3f>> になる。
        en: If each shop raises A by 10%, its coefficient of variation will be about <<1.1 * c[0]:.3f>>.
      mistake: invariance-overlooked
      why:
        ja: 標準偏差も平均値も 1.1 倍になるので、$<<s[0]>> / <<m[0]>> = <<c[0]:.3f>>$ のままである。
        en: The SD and the mean both grow by 10%, so it stays $<<s[0]>> / <<m[0]>> = <<c[0]:.3f>>$.
