words:
  titles: ['[[曲がった関係|A curve]]', '[[2 つの群|Two groups]]']
values:
  us: '[-2, -1.6, -1.3, -1, -0.8, -0.6, -0.5, -0.3, -0.2, -0.1, 0.1, 0.2, 0.3, 0.5, 0.6, 0.8, 1, 1.3, 1.6, 2]'
  half: '[0.4, -0.9, 1.2, -0.2, -1.6, 0.7, 1.8, -0.6, 0.2, -1]'
  vs: concat(half, reversed(half))
  zx: z_scores_n(us)
  zy: z_scores_n(vs)
  xs: '[round(50 + 15 * z, 1) for z in zx]'
question:
  ja: 数学が得意な人は、理科も得意だろうか。2 つの量の関係を、ひと目でつかむにはどうすればよいだろうか。
  en: Are those who are good at mathematics good at science too? How can we see the relation between two quantities at a glance?
idea:
  - ja: |
      1 人を 1 つの点とし、横に数学の得点 $x$、縦に理科の得点 $y$ をとる。この図を散布図という。点が右上がりに並べば正の相関、右下がりなら負の相関があるという。
      点が 1 本の直線にどれだけ近いかを −1 から 1 の数で表したものが、相関係数 $r$ である。符号が向きを、絶対値が強さを表す。$r = 0$ のときを無相関という。点の並びに最もよく沿う直線を回帰直線といい、その傾きの符号は $r$ と同じである。
      ただし、1 つの数では分からない形がある。次の図は架空のデータである。
    en: |
      Draw each person as a point, with the mathematics score $x$ across and the science score $y$ up. This is a scatter plot. Points that rise to the right are positively correlated, and points that fall, negatively.
      The correlation coefficient $r$, from −1 to 1, says how close the points are to one straight line. Its sign is the direction and its size the strength. With $r = 0$ the two are uncorrelated. The line that follows the points best is the regression line, whose slope has the sign of $r$.
      But one number can miss the shape, as with these fictitious data.
  - <<side_by_side(scatter(range(1, 10), [(x - 5)^2 for x in range(1, 10)]), scatter([1, 2, 3, 4, 6, 7, 8, 9], [6, 7, 8, 9, 1, 2, 3, 4], groups=concat(repeat("A", 4), repeat("B", 4))), titles=titles)>>
  - ja: |
      - U 字型のような非線形な関係は、どれほどはっきりしていても $r$ が 0 に近いことがある。逆に、$r$ が 0.9 を超えても曲がっていることがある。
      - 群ごとに印を変えた図を、層別した散布図という。図の 2 つの群はどちらも右上がりだが、合わせると $r$ は負になる。
      - 遠く離れた外れ値は、1 個で相関を作り、消し、符号さえ変える。右上や左下にあれば $r$ を正の側へ、左上や右下にあれば負の側へ引く。指で隠して残りを見るとよい。
      - 入試の合格者だけを見るように $x$ の範囲を狭めると、細長い帯の一部だけが残り、相関は弱くなりやすい。これを切断効果という。
    en: |
      - A non-linear relation such as a U can have $r$ near 0, however clear it is. And a curve can have $r$ above 0.9.
      - A grouped scatter plot marks each group differently. Both groups here rise, yet together their $r$ is negative.
      - One distant outlier can create a correlation, hide it or reverse it. At the upper right or lower left it pulls $r$ up; in the other corners, down. Cover it with a finger and look at the rest.
      - Narrowing the range of $x$, as when only those who passed an entrance exam are seen, leaves a short piece of a long band and tends to weaken the correlation. This is range restriction.
slider:
  text:
    ja: $r$ を動かして、形を目で覚えよう。絶対値が 0.9 以上なら細い帯、0.5 前後なら幅の広い楕円、0 なら向きのない雲になる。
    en: Move $r$ and learn the shapes. A size of 0.9 or more is a narrow band, about 0.5 a broad oval, and 0 a cloud with no direction.
  name: r
  label: {ja: 相関係数, en: Correlation}
  values: '[-1, -0.9, -0.7, -0.5, -0.3, 0, 0.3, 0.5, 0.7, 0.9, 1]'
  start: 0.7
  steps:
    rest: sqrt(1 - r^2)
    ys: '[round(50 + 15 * (r * a + rest * b), 1) for a, b in zip(zx, zy)]'
  show:
    - <<scatter(xs, ys, x_label="x", y_label="y", x_range=[0, 100], y_range=[0, 100])>>
    - $r = <<r>>$
formula:
  - $$r = \frac{s_{xy}}{s_x \times s_y}$$
  - ja: $s_x$ と $s_y$ は標準偏差で、点の横と縦の広がりを表す。$s_{xy}$ は共分散といい、$x$ の偏差と $y$ の偏差の積を平均した値である。右上と左下の点では積が正なので、右上がりなら共分散は正になる。これを広がりで割ると、目盛りによらない「形」だけが残る。$x$ と $y$ を入れ替えても $r$ は同じで、$y$ を $100 - y$ のように裏返すと符号だけが変わる。
    en: The SDs $s_x$ and $s_y$ are the spread across and up. The covariance $s_{xy}$ is the mean of the products of the deviations of $x$ and $y$. Those products are positive at the upper right and lower left, so a rising cloud has a positive covariance. Dividing by the spreads leaves only the shape, whatever the scales. Swapping $x$ and $y$ keeps $r$; flipping $y$, as in $100 - y$, changes only its sign.
example:
  - ja: 数学の分散が 400、理科の分散が 100、共分散が 140 のとき、散布図はどんな形か。標準偏差に直してから割る。
    en: Mathematics has variance 400, science 100, and their covariance is 140. What does the plot look like? Turn the variances into SDs and divide.
    work: $$r = \frac{140}{\sqrt{400} \times \sqrt{100}} = <<140 / sqrt(400 * 100)>>$$
  - ja: 右上がりの楕円で、横の広がりは縦の 2 倍である。変数が 3 つ以上あるときは、組ごとの $r$ を相関行列という表にする。行と列の交わる所を読む。対角は自分自身との相関なので 1 である。
    en: It is a rising oval, twice as wide as it is tall. With three or more variables, each pair's $r$ goes in a correlation matrix. Read where a row meets a column. The diagonal pairs each variable with itself, and is 1.
    work: |
      | | [[数学|Maths]] | [[理科|Science]] | [[国語|Japanese]] |
      | [[数学|Maths]] | 1 | 0.7 | 0.3 |
      | [[理科|Science]] | 0.7 | 1 | 0.4 |
      | [[国語|Japanese]] | 0.3 | 0.4 | 1 |
trap:
  ja: 傾きが急なことと、相関が強いことは別である。全部の点が右上がりの直線上にあれば、傾きが 0.5 でも $r = 1$ である。2 つの図を比べるとき、$r$ は形から読むが、標準偏差や傾き、$x = 0$ での直線の高さ（切片）は、必ず軸の数値から読む。
  en: Steep is not the same as strong. Points exactly on a rising line have $r = 1$ even if its slope is 0.5. In comparing two plots, judge $r$ from the shape, but read SDs, slopes and the intercept (the line's height at $x = 0$) from the numbers on the axes.
summary:
  ja: |
    - 散布図では、向き、直線への近さ、曲がり、外れ値、群の有無を見る。
    - 相関係数は直線的な関係の向きと強さを表し、共分散 ÷ 標準偏差の積に等しい。
  en: |
    - In a scatter plot look for direction, closeness to a line, curves, outliers and groups.
    - The correlation gives the direction and strength of a straight-line relation. It is the covariance over the product of the SDs.
terms:
  - ja: 散布図
    en: scatter plot
    reading: さんぷず
    also: [相関図, scatter diagram]
    covers: [層別した散布図]
    means:
      ja: 2 つの量を横軸と縦軸にとり、1 件を 1 点で表した図。群ごとに印を変えると、層別した散布図になる。
      en: A plot with one point for each case and one quantity on each axis. A grouped one marks each group differently.
  - ja: 相関係数
    en: correlation coefficient
    reading: そうかんけいすう
    also: [ピアソンの積率相関係数, correlation]
    covers: [正の相関, 負の相関]
    means:
      ja: 直線的な関係の向きと強さを表す −1 から 1 の数。共分散を 2 つの標準偏差の積で割る。
      en: 'A number from −1 to 1 for the direction and strength of a straight-line relation: the covariance over the product of the SDs.'
  - ja: 共分散
    en: covariance
    reading: きょうぶんさん
    means:
      ja: 2 つの変数の偏差の積の平均。$n - 1$ で割る流儀もある。
      en: The mean product of two variables' deviations. The divisor may also be $n - 1$.
  - ja: 回帰直線
    en: regression line
    reading: かいきちょくせん
    also: [回帰式, 単回帰式]
    means:
      ja: 散布図の点に最もよく沿うように引いた、$x$ から $y$ を見積もる直線。
      en: The line that best follows a scatter plot, for estimating $y$ from $x$.
  - ja: 相関行列
    en: correlation matrix
    reading: そうかんぎょうれつ
    also: [相関係数行列]
    means:
      ja: 変数の組ごとの相関係数を並べた対称な表。対角は 1 である。
      en: A symmetric table of each pair's correlation, with 1 on the diagonal.
  - ja: 非線形な関係
    en: non-linear relation
    reading: ひせんけいなかんけい
    also: [曲線的な関係]
    everyday: true
    means:
      ja: 直線では表せない関係。強くても相関係数は 0 に近いことがある。
      en: A relation that is not a straight line. Even a strong one can have a correlation near 0.
  - ja: 切断効果
    en: range restriction
    reading: せつだんこうか
    also: [選抜効果]
    means:
      ja: 一方の変数の範囲を狭めると、相関が弱くなりやすいこと。
      en: The tendency of a correlation to weaken when one variable's range is narrowed.
