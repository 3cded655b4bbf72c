values:
  a: table_sf(normal(), 1.23)
question:
  ja: 試験では、曲線の下の面積を計算する代わりに、問題に付いている 4 種類の数表を引く。どこを見れば、何が分かるのだろうか。
  en: In the exam you look up areas under curves in four printed tables. Where do you look, and what do you find?
idea:
  - ja: |
      運賃表で乗る駅の行と降りる駅の列の交点を見るように、数表も行と列の交点を読む。表ごとに、全体の面積が 1 の曲線がある。曲線の意味は後で学ぶので、ここでは引き方だけを覚えればよい。
      どの表も、横軸上の「境目」と、その右側の「面積」とを結び付けている。右側の面積を上側確率といい、上側確率が $\alpha$（アルファ）になる境目を上側 $\alpha$ 点という。
    en: |
      As with a chart of fares, you read where a row meets a column. Each table belongs to a curve with a total area of 1. What the curves mean comes later; for now, just learn to look things up.
      Every table links a cut-off on the axis with the area to its right. That area is the upper-tail probability, and the cut-off that leaves an area of $\alpha$ (alpha) is the upper $\alpha$ point.
  - <<shaded_density(normal(), [1.23], "right", x_label="u")>>
slider:
  text:
    ja: 最初の表の曲線で、境目 $u$ を動かしてみよう。0 でちょうど半分になり、右へ行くほど面積は小さくなる。
    en: Move the cut-off $u$ on the first table's curve. At 0 the area is one half, and it shrinks as you go right.
  name: u
  label: {ja: 境目 u, en: Cut-off u}
  values: '[0, 0.5, 1, 1.28, 1.5, 1.96, 2.33, 2.58]'
  start: 1.96
  show:
    - <<shaded_density(normal(), [u], "right", x_range=[-4, 4])>>
    - $\text{[[右側の面積|area to the right]]} = <<table_sf(normal(), u)>>$
formula:
  - ja: 最初の表（$z$ の表）は、見出しが境目 $u$、中身が面積である。$u$ の小数第1位までで行を、小数第2位で列を選ぶ。この曲線の上側 $\alpha$ 点を $z_{\alpha}$ と書く。以下の表はどれも抜粋である。
    en: In the first table (the normal, or $z$, table) the headings give the cut-off $u$ and the body gives the area. The row is $u$ to one decimal, and the column its second decimal. This curve's upper $\alpha$ point is written $z_{\alpha}$. All the tables here are extracts.
  - |
    | $u$ | .03 | .04 | .05 | .06 |
    | 1.2 | <<[table_sf(normal(), 1.2 + i / 100) for i in range(3, 7)]>> |
    | 1.6 | <<[table_sf(normal(), 1.6 + i / 100) for i in range(3, 7)]>> |
    | 1.9 | <<[table_sf(normal(), 1.9 + i / 100) for i in range(3, 7)]>> |
  - ja: $t$ の表と $\chi^2$（カイ二乗）の表は逆で、列の見出しが面積 $\alpha$、中身が境目である。行は、曲線の形を決める数 $\nu$（ニュー）で選ぶ。読んだ値を $t_{\alpha}(\nu)$、$\chi^2_{\alpha}(\nu)$ と書く。
    en: |
      The $t$ and $\chi^2$ tables go the other way: a column is headed by the area $\alpha$, and the body gives the cut-off. The row is $\nu$ (nu), a number that sets the curve's shape. The entries are written $t_{\alpha}(\nu)$ and $\chi^2_{\alpha}(\nu)$.
  - |
    | $t$: $\nu$ | 0.10 | 0.05 | 0.025 | 0.01 |
    | 9 | <<[table_upper(t(9), p) for p in [0.1, 0.05, 0.025, 0.01]]>> |
    | 10 | <<[table_upper(t(10), p) for p in [0.1, 0.05, 0.025, 0.01]]>> |
  - ja: $z$ と $t$ の曲線は 0 を中心に左右対称なので、負の側は表にない。$\chi^2$ の曲線は対称でないので、左端用の列もある。左側の面積が 0.025 の点は、右側が 0.975 の列で読む。
    en: |
      The $z$ and $t$ curves are symmetric about 0, so their negative side is not printed. The $\chi^2$ curve is not, so it has columns for its left end too: an area of 0.025 to the left leaves 0.975 to the right, so read the column headed 0.975.
  - |
    | $\chi^2$: $\nu$ | 0.975 | 0.95 | 0.05 | 0.025 |
    | 9 | <<[table_upper(chi2(9), p) for p in [0.975, 0.95, 0.05, 0.025]]>> |
    | 10 | <<[table_upper(chi2(10), p) for p in [0.975, 0.95, 0.05, 0.025]]>> |
  - ja: $F$ の曲線は 2 つの数で形が決まるので、$\alpha = 0.05$ 用と 0.025 用に表が分かれている。$F_{\alpha}(\nu_1, \nu_2)$ は、$\nu_1$ の列、$\nu_2$ の行にある。次は 0.05 の表である。
    en: An $F$ curve takes two numbers, so there is one table for $\alpha = 0.05$ and another for 0.025. $F_{\alpha}(\nu_1, \nu_2)$ is in column $\nu_1$ and row $\nu_2$. This is the table for 0.05.
  - |
    | $\nu_2$ | $\nu_1 = 3$ | $\nu_1 = 5$ | $\nu_1 = 10$ |
    | 5 | <<[table_upper(f(k, 5), 0.05) for k in [3, 5, 10]]>> |
    | 10 | <<[table_upper(f(k, 10), 0.05) for k in [3, 5, 10]]>> |
example:
  - ja: 境目から面積へ。$u = 1.23$ なら、1.2 の行、.03 の列で <<a>> である。対称なので −1.23 より左の面積も同じになる。1.23 より左の面積は、全体から引いて求める。
    en: |
      From cut-off to area: for $u = 1.23$, row 1.2 and column .03 give <<a>>. By symmetry the area left of −1.23 is the same. For the area left of 1.23, subtract from the whole.
    work: $$1 - <<a>> = <<1 - a>>$$
  - ja: 面積から境目へ。$z$ の表の中身から 0.0250 を探すと 1.9 の行、.06 の列にあるので、$z_{0.025} = <<table_upper(normal(), 0.025)>>$ である。面積 0.05 は、1.64 の 0.0505 と 1.65 の 0.0495 の真ん中なので、境目を 1.645 とする。ほかの表は、そのまま読めばよい。
    en: |
      From area to cut-off: hunt for 0.0250 in the body of the $z$ table. It is in row 1.9, column .06, so $z_{0.025} = <<table_upper(normal(), 0.025)>>$. An area of 0.05 falls midway between the entries for 1.64 and 1.65, so we use 1.645. The other tables are read directly.
    work: |
      $$t_{0.025}(9) = <<table_upper(t(9), 0.025)>>, \quad \chi^2_{0.05}(10) = <<table_upper(chi2(10), 0.05)>>$$
      $$F_{0.05}(5, 10) = <<table_upper(f(5, 10), 0.05)>>$$
  - ja: $t$、$\chi^2$、$F$ の表で境目から面積を知るには、2 つの値で挟む。$\nu = 9$ で $t = 2.0$ なら、<<table_upper(t(9), 0.05)>> と <<table_upper(t(9), 0.025)>> の間なので、右側の面積は 0.025 と 0.05 の間である。
    en: To get an area from the $t$, $\chi^2$ or $F$ table, bracket the value. With $\nu = 9$, $t = 2.0$ lies between <<table_upper(t(9), 0.05)>> and <<table_upper(t(9), 0.025)>>, so the area to its right is between 0.025 and 0.05.
trap:
  ja: 表の面積は右側だけである。両端を合わせて 5% にしたいなら、面積 0.025 の境目を読む。$F$ の表は、行と列を取り違えると別の値になる。
  en: The tables give the right-hand area only. For 5% in both ends together, look up 0.025. In the $F$ table, swapping row and column gives a different value.
summary:
  ja: |
    - どの表も、境目とその右側の面積を結び付ける。
    - $z$ の表は中身が面積、$t$、$\chi^2$、$F$ の表は中身が境目である。
    - $F$ は $\alpha$ で表を、$\nu_1$ で列を、$\nu_2$ で行を選ぶ。
  en: |
    - Every table links a cut-off with the area to its right.
    - The body of the $z$ table holds areas; those of $t$, $\chi^2$ and $F$ hold cut-offs.
    - For $F$, $\alpha$ picks the table, $\nu_1$ the column and $\nu_2$ the row.
terms:
  - ja: 上側確率
    en: upper-tail probability
    reading: うわがわかくりつ
    also: [右側確率, 裾確率]
    means:
      ja: ある値より大きくなる確率。曲線の下の、その値より右の面積である。
      en: |
        The chance of exceeding a value: the area under the curve to its right.
  - ja: 上側確率点
    en: upper point
    reading: うわがわかくりつてん
    also: [上側α点, パーセント点]
    covers: [表の逆引き]
    means:
      ja: 右側の面積が決められた値 $\alpha$ になる境目。上側 $\alpha$ 点ともいい、$z_{0.025}$ のように書く。
      en: The cut-off with a given area $\alpha$ to its right, written like $z_{0.025}$.
