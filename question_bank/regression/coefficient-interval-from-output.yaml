topic: regression.coefficient-test
level: 2
terms: [回帰係数の検定, 標準誤差]
draw:
  size: integer(10, 20)
  ads: gausses(size, 30, 6, 0)
  staff: gausses(size, 8, 2, 0)
  effect: decimal(4, 10, 0.5)
  sales: '[round(gauss(200 + 3 * a + effect * s, 22)) for a, s in zip(ads, staff)]'
given:
  out: summary(ols(sales, ads, staff), ["ads", "staff"], "sales", hide=["p", "r2", "adj_r2", "f", "f_p"])
  percent: choice([90, 95])
steps:
  b: out.coef[2]
  se: out.se[2]
  tail: (100 - percent) / 200
  point: table_upper(t(out.df), tail)
require:
  - b > 1 and abs(b - point * se) > 0.1
text:
  ja: |
    店舗の売上 sales（万円）を、広告費 ads（万円）と従業員数 staff（人）で説明する重回帰分析を行った（架空のデータ）。誤差は互いに独立に同じ正規分布に従うとする。
    <<out>>
    staff の偏回帰係数の <<percent>>% 信頼区間として、最も適切なものを一つ選べ。
  en: |
    Shops' sales were regressed on advertising (both in 10,000 yen) and the number of staff. The data are fictitious, and the errors are independent and normal with equal variance.
    <<out>>
    Which is the <<percent>>% confidence interval for the coefficient of staff?
answer:
  interval: {centre: b, margin: point * se}
  digits: 2
mistakes:
  z-for-t: table_upper(normal(), tail) * se
  one-tail-for-two:
    margin: table_upper(t(out.df), 2 * tail) * se
    why:
      ja: 上側 <<2 * tail:%>> 点を使っている。両側に分けるので上側 <<tail:%>> 点である。
      en: This uses the upper <<2 * tail:%>> point. With two tails it is the upper <<tail:%>> point.
  wrong-table-column:
    margin: table_upper(t(out.df), 0.005) * se
    why:
      ja: 上側 0.5% 点は 99% の区間に使う。
      en: The upper 0.5% point gives a 99% interval.
  half-width-for-width:
    margin: 2 * point * se
    why:
      ja: 区間全体の幅を、推定値の両側にとっている。
      en: This puts the interval's whole width on each side of the estimate.
  output-misread:
    margin: point * out.sigma / sqrt(out.df + 3)
    why:
      ja: 残差の標準誤差を $\sqrt{n}$ で割って使っている。係数の標準誤差は Std. Error の列にある。
      en: This uses the residual standard error over $\sqrt{n}$. The coefficient's own is under Std. Error.
  wrong-centre:
    centre: out.t[2]
    why:
      ja: 区間の中心は t 値ではなく推定値である。
      en: The interval is centred on the estimate, not on the t value.
solution:
  ja: |
    信頼区間は 推定値 ± t 分布の点 × 標準誤差 である。残差の自由度は <<out.df>> で、t 分布表より $t_{<<tail>>}(<<out.df>>) = <<point>>$ だから
    $$<<b>> \pm <<point>> \times <<se>> = <<b>> \pm <<point * se:.3f>> = [<<answer>>]$$
    区間は 0 を<<"含まない" if b > point * se else "含む">>ので、この係数は有意水準 <<100 - percent>>% の両側検定で<<"有意である" if b > point * se else "有意でない">>。
  en: |
    The interval is the estimate ± a t point × the standard error. On the <<out.df>> residual degrees of freedom the table gives $t_{<<tail>>}(<<out.df>>) = <<point>>$, so
    $$<<b>> \pm <<point>> \times <<se>> = <<b>> \pm <<point * se:.3f>> = [<<answer>>]$$
    It <<"excludes" if b > point * se else "includes">> 0, so the coefficient is <<"significant" if b > point * se else "not significant">> in a two-sided test at <<100 - percent>>%.
