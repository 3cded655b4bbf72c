title: {ja: 偏相関係数の式, en: Formula for a partial correlation}
topic: bivariate.partial-correlation
level: 2
terms: [偏相関係数, 第3の変数]
stories:
  - {who: {ja: 市, en: cities}, x: {ja: 書店数, en: bookshops}, y: {ja: 診療所数, en: clinics}, z: {ja: 人口, en: population}}
  - {who: {ja: 児童, en: children}, x: {ja: 握力, en: grip strength}, y: {ja: 語彙数, en: vocabulary}, z: {ja: 月齢, en: age}}
  - {who: {ja: 社員, en: employees}, x: {ja: 血圧, en: blood pressure}, y: {ja: 年収, en: income}, z: {ja: 年齢, en: age}}
given:
  xz: decimal(0.51, 0.85, 0.01)
  yz: decimal(0.51, 0.85, 0.01)
  xy: round(xz * yz + choice([-1, 1, 1]) * decimal(0.03, 0.15, 0.01), 2)
steps:
  p: partial_cor(xy, xz, yz)
require:
  - len(unique([xy, xz, yz])) == 3
text:
  ja: |
    次の表は、<<who>>について調べた 3 つの変数の相関行列である（架空のデータ）。
    | | <<z>> | <<x>> | <<y>> |
    | <<z>> | 1.00 | <<xz>> | <<yz>> |
    | <<x>> | <<xz>> | 1.00 | <<xy>> |
    | <<y>> | <<yz>> | <<xy>> | 1.00 |
    <<x>>と<<y>>を、それぞれ<<z>>で説明する回帰直線を最小二乗法で求めた。2 つの回帰の残差どうしの相関係数を求める式として、最も適切なものを一つ選べ。
  en: |
    This is the correlation matrix of three variables for some <<who>> (fictitious data).
    | | <<z>> | <<x>> | <<y>> |
    | <<z>> | 1.00 | <<xz>> | <<yz>> |
    | <<x>> | <<xz>> | 1.00 | <<xy>> |
    | <<y>> | <<yz>> | <<xy>> | 1.00 |
    Least-squares lines are fitted for <<x>> on <<z>> and for <<y>> on <<z>>. Which is the correlation between the two sets of residuals?
answer:
  formula: \frac{<<top>>}{<<bottom>>}
  equals: p
  pieces:
    top:
      right: <<xy>> - <<xz>> \times <<yz>>
      mistakes:
        sign-reversed:
          value: <<xy>> + <<xz>> \times <<yz>>
          why: {ja: 第3の変数を通した相関の分は、足すのではなく引く。, en: 'The correlation that runs through the third variable is subtracted, not added.'}
    bottom:
      right: \sqrt{(1 - <<xz>>^2)(1 - <<yz>>^2)}
      mistakes:
        roles-swapped:
          value: \sqrt{(1 - <<xy>>^2)(1 - <<yz>>^2)}
          why: {ja: 分母に <<xy>> が入っている。分母には、影響を除く変数（<<z>>）との相関係数を 2 つ使う。, en: The denominator holds <<xy>>. It takes the two correlations with the variable removed (<<z>>).}
        roles-swapped#2:
          value: \sqrt{(1 - <<xz>>^2)(1 - <<xy>>^2)}
          why: {ja: 分母で <<yz>> の代わりに <<xy>> を使っている。分母には、影響を除く変数（<<z>>）との相関係数を 2 つ使う。, en: The denominator has <<xy>> in place of <<yz>>. It takes the two correlations with the variable removed (<<z>>).}
solution:
  - ja: 残差は、<<z>>で説明できる分を取り除いた残りである。したがって残差どうしの相関係数は、<<z>> $z$ の影響を除いた、<<x>> $x$ と<<y>> $y$ の偏相関係数である。
    en: A residual is what is left once the part explained by <<z>> is removed. So the residuals' correlation is the partial correlation of <<x>>, $x$, and <<y>>, $y$, with the effect of <<z>>, $z$, removed.
  - ask: {ja: 偏相関係数は、3 つの相関係数でどう表されるか。, en: 'How is it written with the three correlations?'}
    ja: $x$ と $y$ の相関係数を $r_{xy}$ のように書く。分子では $z$ を通して生じる分を引き、分母では残差の散らばりで割る。
    en: Write $r_{xy}$ for the correlation of $x$ and $y$, and so on. The top removes what arises through $z$, and the bottom divides by the residuals' spread.
    work: $$\frac{r_{xy} - r_{xz} r_{yz}}{\sqrt{(1 - r_{xz}^2)(1 - r_{yz}^2)}}$$
  - ja: 表の $r_{xy} = <<xy>>$、$r_{xz} = <<xz>>$、$r_{yz} = <<yz>>$ を入れる。<<z>>を通すだけで <<xz * yz:.2f>> の相関が生じるので、それを除いた関係は <<p:.2f>> である。
    en: Put in $r_{xy} = <<xy>>$, $r_{xz} = <<xz>>$ and $r_{yz} = <<yz>>$. The links with <<z>> alone would give a correlation of <<xz * yz:.2f>>; with them removed it is <<p:.2f>>.
    work: $$<<answer>> = <<p:.2f>>$$
