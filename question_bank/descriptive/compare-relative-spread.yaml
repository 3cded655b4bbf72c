title: {ja: 変動係数で価格のばらつきを比べる, en: Comparing prices by coefficient of variation}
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
  - ja: 次の表は、商品 A〜C の価格（円）を多くの店で調べた結果である（架空のデータ）。
    en: The table summarises the prices (yen) of products A–C at many shops (fictitious data).
  - |
    | [[商品|Product]] | A | B | C |
    | [[平均値|Mean]] | <<m>> |
    | [[分散|Variance]] | <<v>> |
  - ja: 次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
    en: Which of the statements are correct?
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
      feedback:
        ja: 高い商品ほど分散は大きくなりやすいので、分散の大小では決まらない。平方根をとり、平均値で割ってから比べる。
        en: Dearer goods tend to have larger variances, so those do not settle it. Take roots and divide by the means.
    - right:
        ja: C の価格を十円単位で表すと、変動係数は約 <<c[2]:.3f>> になる。
        en: In tens of yen, C has a coefficient of variation of about <<c[2]:.3f>>.
      wrong:
        ja: C の価格を十円単位で表すと、変動係数は約 <<c[2] / 10:.3f>> になる。
        en: In tens of yen, C has a coefficient of variation of about <<c[2] / 10:.3f>>.
      mistake: invariance-overlooked
      why:
        ja: 標準偏差も平均値も 10 分の 1 になるので、比は <<c[2]:.3f>> のままである。
        en: The SD and the mean are both divided by 10, so their ratio stays <<c[2]:.3f>>.
      feedback:
        ja: 単位を変えると標準偏差の数値は小さくなるが、分母も同じだけ小さくなる。変動係数には単位がない。
        en: The new unit shrinks the SD, but the denominator shrinks with it. The coefficient has no unit.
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
      feedback:
        ja: 変動係数が保たれるのは、全体を何倍かしたときである。同じ金額を引くと、分母だけが動く。
        en: It is multiplying that preserves the coefficient. Subtracting a fixed sum moves the denominator alone.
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
      feedback:
        ja: 1.1 倍になるのは標準偏差だけではない。分母の平均値も忘れずに 1.1 倍する。
        en: It is not the SD alone that grows by 10%. Raise the mean in the denominator too.
solution:
  - ja: 変動係数は、標準偏差を平均値で割った相対的なばらつきである。値を変えたときは、分子の標準偏差と分母の平均値がそれぞれどうなるかを考える。
    en: The coefficient of variation is the SD over the mean, a relative spread. When the values change, ask what happens to the SD and to the mean in turn.
  - ask: {ja: 各商品の標準偏差と変動係数はいくらか。, en: 'What are each product''s SD and coefficient of variation?'}
    ja: 表の値は分散なので、平方根をとって標準偏差に直してから平均値で割る。
    en: The table gives variances, so take roots to get the SDs and then divide by the means.
    work: |
      | [[商品|Product]] | A | B | C |
      | [[標準偏差|SD]] | <<s>> |
      | [[変動係数|CV]] | <<c:.3f>> |
