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
  range: [0, 100]
mistakes:
  sign-reversed:
    value: 100 * table_sf(normal(), z - up / s)
    why:
      ja: 平均を <<up>> g 減らした場合の割合である。
      en: That is the result of lowering the mean by <<up>> g.
  not-standardised:
    value: 100 * table_sf(normal(), z + up)
    when: z + up < 3.2
    why:
      ja: <<up>> g を標準偏差で割らずに z の値に足している。
      en: This adds <<up>> g to z without dividing by the SD.
  two-tails-for-one:
    value: 200 * tail
    why:
      ja: 両側の確率を求めている。不足は下側だけである。
      en: This counts both tails. Only the lower one falls short.
  variance-for-sd:
    value: 100 * table_sf(normal(), z + up / s^2)
    why:
      ja: 増やした量を、標準偏差ではなく分散で割っている。
      en: The increase is divided by the variance, not the SD.
  term-dropped:
    value: 100 * table_sf(normal(), up / s)
    why:
      ja: 増やした分だけを標準化し、もとの平均と表示量の差を落としている。
      en: This standardises the increase alone and drops the original margin.
  extra-sqrt:
    value: 100 * table_sf(normal(), (m + up - label) / sqrt(s))
    when: (m + up - label) / sqrt(s) < 3.2
    why:
      ja: 求めた <<s>> は標準偏差なので、平方根をとらない。
      en: The <<s>> found is already the SD, so take no root.
  factor-of-two:
    value: 50 * tail
    why:
      ja: 表の値はすでに片側の確率なので、半分にしない。
      en: The table already gives one tail, so do not halve it.
  wrong-quantity:
    value: pct - 100 * tail
    why:
      ja: これは割合の減少分である。
      en: That is the fall in the percentage.
solution:
  ja: |
    表を逆に引くと、上側確率 <<pct / 100:.4f>> の点は <<z>> である。よって $\sigma = (<<m>> - <<label>>) / <<z>> = <<s>>$ である。変更後の表示量の z 得点は
    $$\frac{<<label>> - <<m + up>>}{<<s>>} = <<-z2>>$$
    対称性より、その下側確率は <<z2>> の上側確率 <<tail>> に等しく、約 <<100 * tail:.1f>>% である。
  en: |
    Read backwards, the table gives <<z>> for a tail of <<pct / 100:.4f>>, so $\sigma = (<<m>> - <<label>>) / <<z>> = <<s>>$. After the change the labelled weight has z-score
    $$\frac{<<label>> - <<m + up>>}{<<s>>} = <<-z2>>$$
    By symmetry its lower tail is the upper tail at <<z2>>, <<tail>>, or about <<100 * tail:.1f>>%.
