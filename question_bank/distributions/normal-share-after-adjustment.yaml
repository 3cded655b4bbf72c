title: {ja: 平均を上げた後の不足品の割合, en: The share short after raising the mean}
topic: distributions.normal
level: 3
terms: [正規分布, 標準正規分布表の利用, 表の逆引き]
draw:
  spread: choice([2, 2.5, 4, 5])
  gap: decimal(0.6, 1.6, 0.2)
given:
  label: choice([200, 250, 300, 350, 500])
  m: label + spread * gap
  pct: round(100 * table_sf(normal(), gap), 2)
  up: spread * decimal(0.2, 1.0, 0.2)
steps:
  z: table_upper(normal(), pct / 100)
  s: (m - label) / z
  z2: (m + up - label) / s
  tail: table_sf(normal(), z2)
text:
  ja: ある機械が詰める内容量は平均 <<m>> g の正規分布に従い、表示量 <<label>> g に満たない製品が <<pct>>% ある（架空のデータ）。標準偏差を変えずに平均を <<up>> g 増やすと、表示量に満たない製品は何 % になるか。最も適切なものを一つ選べ。
  en: A machine's fills are normal with mean <<m>> g, and <<pct>>% fall short of the labelled <<label>> g (fictitious data). The mean is raised by <<up>> g with the standard deviation unchanged. What percentage now fall short?
answer:
  number: 100 * tail
  digits: 1
  unit: '%'
  range: [0, pct]
mistakes:
  not-standardised:
    value: 100 * table_sf(normal(), z + up)
    when: z + up < 3.2
    why:
      ja: <<up>> g を標準偏差で割らずに z の値に足し、$<<z>> + <<up>>$ の上側確率を読むと <<this>>% になる。
      en: Adding <<up>> g to z without dividing by the SD, and reading the tail at $<<z>> + <<up>>$, gives <<this>>%.
  two-tails-for-one:
    value: 200 * tail
    why:
      ja: 表の <<tail>> を 2 倍して両側の確率にすると <<this>>% になる。不足は下側だけである。
      en: Doubling the table's <<tail>> for both tails gives <<this>>%. Only the lower one falls short.
  variance-for-sd:
    value: 100 * table_sf(normal(), z + up / s^2)
    why:
      ja: 増やした量を分散で割り、$<<z>> + <<up>> / <<s^2>>$ の上側確率を読むと <<this>>% になる。標準偏差 <<s>> で割る。
      en: Dividing the increase by the variance, and reading the tail at $<<z>> + <<up>> / <<s^2>>$, gives <<this>>%. Divide by the SD, <<s>>.
  extra-sqrt:
    value: 100 * table_sf(normal(), (m + up - label) / sqrt(s))
    when: (m + up - label) / sqrt(s) < 3.2
    why:
      ja: $<<m + up - label>> / \sqrt{<<s>>}$ の上側確率を読むと <<this>>% になる。<<s>> はすでに標準偏差なので、平方根をとらない。
      en: The tail at $<<m + up - label>> / \sqrt{<<s>>}$ is <<this>>%. But <<s>> is already the SD, so take no root.
  factor-of-two:
    value: 50 * tail
    why:
      ja: 表の <<tail>> を半分にすると <<this>>% になる。表の値はすでに片側の確率である。
      en: Halving the table's <<tail>> gives <<this>>%. The table already gives one tail.
  wrong-quantity:
    value: pct - 100 * tail
    why:
      ja: <<this>>% は、<<pct>>% から <<100 * tail>>% への減少分である。問われているのは変更後の割合である。
      en: <<this>>% is the fall from <<pct>>% to <<100 * tail>>%. The new percentage is asked for.
  point-for-probability:
    value: pct * z / z2
    why:
      ja: 割合が z の値に反比例するとみて $<<pct>> \times <<z>> / <<z2>>$ とすると <<this>>% になる。割合は表から読み直す。
      en: Scaling the percentage inversely with z, $<<pct>> \times <<z>> / <<z2>>$, gives <<this>>%. Read the new tail from the table.
  two-tails-for-one#2:
    value: 100 * table_sf(normal(), table_upper(normal(), pct / 200) * z2 / z)
    when: table_upper(normal(), pct / 200) * z2 / z < 3.2
    why:
      ja: <<pct>>% を両側に分けて z を <<table_upper(normal(), pct / 200)>> と読むと、標準偏差が <<(m - label) / table_upper(normal(), pct / 200)>> となり、<<this>>% になる。<<pct>>% はすべて下側にある。
      en: Splitting the <<pct>>% between two tails gives z = <<table_upper(normal(), pct / 200)>>, an SD of <<(m - label) / table_upper(normal(), pct / 200)>>, and so <<this>>%. All of it is in the lower tail.
  unit-not-converted:
    value: 10 * tail
    why:
      ja: 表の <<tail>> を % に直すときに桁を誤ると <<this>>% になる。100 倍する。
      en: Slipping a decimal place in turning <<tail>> into a percentage gives <<this>>%. Multiply by 100.
  not-standardised#2:
    value: pct - up
    why:
      ja: <<pct>> から <<up>> をそのまま引くと <<this>>% になる。g と % は単位が違うので、標準化して表を引く。
      en: Taking <<up>> straight from <<pct>> gives <<this>>%. Grams are not percentages, so standardise and use the table.
solution:
  - ja: 標準偏差が与えられていないので、まず現在の不足の割合から逆算する。次に、新しい平均で表示量を標準化して表を引く。
    en: The SD is not given, so first recover it from the present shortfall. Then standardise the labelled weight about the new mean and use the table.
  - ask: {ja: 現在の表示量は、平均から標準偏差の何倍だけ下か。, en: 'How many SDs below the present mean is the label?'}
    ja: 左右対称なので、下側の裾にも上側確率の表が使える。<<read_point(normal(), pct / 100)>>
    en: By symmetry the table of upper tails serves for a lower one. <<read_point(normal(), pct / 100)>>
  - ask: {ja: 標準偏差はいくらか。, en: 'What is the SD?'}
    ja: 平均と表示量の差が、標準偏差 $\sigma$ の <<z>> 倍にあたる。
    en: The gap between the mean and the label is <<z>> times the SD $\sigma$.
    work: $$\sigma = (<<m>> - <<label>>) / <<z>> = <<s>>$$
  - ask: {ja: 変更後の表示量の z 得点はいくらか。, en: 'What is the z-score of the label after the change?'}
    ja: 平均は <<m + up>> g になる。表示量からこの平均を引き、標準偏差で割って z 得点に直す。
    en: The mean becomes <<m + up>> g. Take it from the label and divide by the SD to get the z-score.
    work: |
      $$\frac{<<label>> - <<m + up>>}{<<s>>} = <<-z2>>$$
      <<shaded_density(normal(m + up, s^2), [label], "left", x_label="g")>>
  - ja: 対称性より、その下側確率は <<z2>> の上側確率に等しい。<<read_area(z2)>>不足する製品は <<pct>>% から約 <<100 * tail:.1f>>% に減る。
    en: By symmetry its lower tail is the upper tail at <<z2>>. <<read_area(z2)>> The shortfall drops from <<pct>>% to about <<100 * tail:.1f>>%.
