title: {ja: 2変量正規分布の性質, en: Properties of a bivariate normal}
topic: distributions.bivariate-normal
level: 2
terms: [2変量正規分布, 周辺分布, 条件付き分布]
given:
  mx: integer(10, 30, 5)
  my: integer(40, 60, 5)
  sx: integer(2, 4)
  sy: choice([5, 10])
  r: choice([-1, 1]) * decimal(0.3, 0.8, 0.1)
steps:
  cv: r * sx * sy
  vc: sy^2 * (1 - r^2)
  v: sx^2 + sy^2
text:
  ja: $(X, Y)$ は2変量正規分布に従い、$X$ の平均は <<mx>>、標準偏差は <<sx>>、$Y$ の平均は <<my>>、標準偏差は <<sy>>、相関係数は <<r>> である。次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: $(X, Y)$ is bivariate normal with correlation <<r>>. $X$ has mean <<mx>> and SD <<sx>>, and $Y$ has mean <<my>> and SD <<sy>>. Which of the statements are correct?
answer:
  statements:
    - right:
        ja: $Y$ の周辺分布は $N(<<my>>, <<sy^2>>)$ である。
        en: The marginal distribution of $Y$ is $N(<<my>>, <<sy^2>>)$.
      wrong:
        ja: $Y$ の周辺分布は $N(<<my>>, <<vc>>)$ である。
        en: The marginal distribution of $Y$ is $N(<<my>>, <<vc>>)$.
      group: variance
      mistake: invariance-overlooked
      feedback:
        ja: $1 - \rho^2$ を掛けるのは、$X$ の値を固定したときである。周辺分布では $X$ について何も決めていない。
        en: The factor $1 - \rho^2$ belongs to a fixed value of $X$. A marginal fixes nothing about $X$.
      why:
        ja: 周辺分布は相関係数によらず、分散は $<<sy>>^2 = <<sy^2>>$ である。
        en: The marginal does not depend on the correlation. Its variance is $<<sy>>^2 = <<sy^2>>$.
    - right:
        ja: $X = <<mx>>$ のときの $Y$ の条件付き分散は <<vc>> である。
        en: Given $X = <<mx>>$, the variance of $Y$ is <<vc>>.
      wrong:
        ja: $X = <<mx>>$ のときの $Y$ の条件付き分散は <<sy^2>> である。
        en: Given $X = <<mx>>$, the variance of $Y$ is <<sy^2>>.
      group: variance
      mistake: conditioning-ignored
      feedback:
        ja: $X$ が平均に等しいと $Y$ の平均は動かないので、分散もそのままに見える。しかし $X$ がわかった分だけ、ばらつきは減る。
        en: With $X$ at its mean, the mean of $Y$ stays put, so the variance seems to as well. But knowing $X$ removes some spread.
      why:
        ja: 条件付き分散は $\sigma_Y^2(1 - \rho^2) = <<sy>>^2 \times (1 - <<r>>^2) = <<vc>>$ である。
        en: The conditional variance is $\sigma_Y^2(1 - \rho^2) = <<sy>>^2 \times (1 - <<r>>^2) = <<vc>>$.
    - right:
        ja: $X = <<mx + sx>>$ のときの $Y$ の条件付き期待値は <<my + r * sy>> である。
        en: Given $X = <<mx + sx>>$, the mean of $Y$ is <<my + r * sy>>.
      wrong:
        ja: $X = <<mx + sx>>$ のときの $Y$ の条件付き期待値は <<my + sign(r) * sy>> である。
        en: Given $X = <<mx + sx>>$, the mean of $Y$ is <<my + sign(r) * sy>>.
      mistake: regression-to-mean-ignored
      feedback:
        ja: $X$ が標準偏差 1 つ分動くと、$Y$ も 1 つ分動くと考えやすい。動くのは相関係数を掛けた分である（平均への回帰）。
        en: It is tempting to move $Y$ a full SD when $X$ moves one. It moves by the correlation times that (regression to the mean).
      why:
        ja: $X$ の z 得点 1 に相関係数を掛けて、$<<my>> + <<r>> \times <<sy>> = <<my + r * sy>>$ である。
        en: The z-score of $X$, 1, is multiplied by the correlation, giving $<<my>> + <<r>> \times <<sy>> = <<my + r * sy>>$.
    - right:
        ja: $X = x$ のときの $Y$ の条件付き期待値は $x$ の一次式で、条件付き分散は定数である。
        en: Given $X = x$, $Y$ has a mean that is linear in $x$ and a variance that is constant.
      wrong:
        ja: $X = x$ のときの $Y$ の条件付き期待値は $x$ の一次式で、条件付き分散は二次式である。
        en: Given $X = x$, $Y$ has a mean that is linear in $x$ and a variance that is quadratic.
      mistake: invariance-overlooked
      feedback:
        ja: $x$ とともに動くのは条件付き平均である。端ほど広がる回帰の予測区間と混同しやすいが、あれは直線の推定誤差による。
        en: It is the conditional mean that moves with $x$. Prediction intervals widen at the ends only because the line is estimated.
      why:
        ja: 条件付き分散 $\sigma_Y^2(1 - \rho^2)$ は $x$ を含まず、条件付き期待値は回帰直線に沿って動く。
        en: The conditional variance $\sigma_Y^2(1 - \rho^2)$ does not involve $x$, and the conditional mean follows the regression line.
    - right:
        ja: $X + Y$ は分散 <<v + 2 * cv>> の正規分布に従う。
        en: $X + Y$ is normal with variance <<v + 2 * cv>>.
      wrong:
        ja: $X + Y$ は分散 <<v>> の正規分布に従う。
        en: $X + Y$ is normal with variance <<v>>.
      group: sum
      mistake: covariance-dropped
      feedback:
        ja: 分散を足すだけでよいのは、無相関のときである。ここでは相関係数が <<r>> なので、共分散の項が残る。
        en: Variances simply add when the variables are uncorrelated. With a correlation of <<r>> the covariance term remains.
      why:
        ja: 共分散 <<cv>> の 2 倍を加えて $<<sx^2>> + <<sy^2>> + <<2 * cv>> = <<v + 2 * cv>>$ である。
        en: Add twice the covariance <<cv>>, $<<sx^2>> + <<sy^2>> + <<2 * cv>> = <<v + 2 * cv>>$.
    - claim:
        ja: $X - Y$ の分散は $X + Y$ の分散より大きい。
        en: $X - Y$ has a larger variance than $X + Y$.
      opposite:
        ja: $X - Y$ の分散は $X + Y$ の分散より小さい。
        en: $X - Y$ has a smaller variance than $X + Y$.
      holds: r < 0
      group: sum
      mistake: direction-reversed
      feedback:
        ja: 「差だから小さい」とは判断できない。共分散の 2 倍を和では足し、差では引くので、相関の符号で決まる。
        en: Being a difference settles nothing. Twice the covariance is added for a sum and subtracted for a difference, so its sign decides.
      why:
        ja: 分散の和 <<v>> に共分散の 2 倍を足し引きする。差の分散は $<<v>> - 2 \times <<cv>> = <<v - 2 * cv>>$、和の分散は $<<v>> + 2 \times <<cv>> = <<v + 2 * cv>>$ である。
        en: The variances total <<v>>. With twice the covariance, the difference has $<<v>> - 2 \times <<cv>> = <<v - 2 * cv>>$ and the sum $<<v>> + 2 \times <<cv>> = <<v + 2 * cv>>$.
    - claim:
        ja: $X > <<mx>>$ かつ $Y > <<my>>$ となる確率は 0.25 より大きい。
        en: The chance that both $X > <<mx>>$ and $Y > <<my>>$ is above 0.25.
      opposite:
        ja: $X > <<mx>>$ かつ $Y > <<my>>$ となる確率は 0.25 より小さい。
        en: The chance that both $X > <<mx>>$ and $Y > <<my>>$ is below 0.25.
      holds: r > 0
      mistake: direction-reversed
      feedback:
        ja: 散布図を平均で 4 つに区切って考える。正の相関では右上と左下に、負の相関では左上と右下に点が集まる。
        en: Quarter the scatter plot at the means. Positive correlation fills the upper right and lower left; negative, the other two.
      why:
        ja: 独立なら $0.5 \times 0.5 = 0.25$ である。正の相関ではそれより大きく、負の相関では小さい。
        en: It is $0.5 \times 0.5 = 0.25$ under independence, more with positive correlation and less with negative.
    - right:
        ja: $Y - <<r * sy / sx:frac>>X$ は $X$ と独立である。
        en: $Y - <<r * sy / sx:frac>>X$ is independent of $X$.
      wrong:
        ja: $Y - <<r:frac>>X$ は $X$ と独立である。
        en: $Y - <<r:frac>>X$ is independent of $X$.
      when: r > 0 and r * sy != sx
      mistake: slope-for-correlation
      feedback:
        ja: $X$ に掛けるのは回帰直線の傾き <<r * sy / sx:.3g>> である。相関係数に標準偏差の比を掛けて求める。
        en: The multiplier of $X$ is the regression slope, <<r * sy / sx:.3g>>, which is the correlation times the ratio of the SDs.
      why:
        ja: $Y - bX$ と $X$ の共分散が 0 となるのは $b = \rho\sigma_Y/\sigma_X$ のときである。2変量正規分布では、無相関なら独立である。
        en: $Y - bX$ is uncorrelated with $X$ when $b = \rho\sigma_Y/\sigma_X$, and uncorrelated jointly normal variables are independent.
    - right:
        ja: $E[XY]$ は <<mx * my + cv>> である。
        en: $E[XY]$ is <<mx * my + cv>>.
      wrong:
        ja: $E[XY]$ は <<mx * my>> である。
        en: $E[XY]$ is <<mx * my>>.
      mistake: independence-assumed
      feedback:
        ja: 積の期待値が期待値の積になるのは、共分散が 0 のときである。ここでは <<cv>> だけずれる。
        en: The mean of a product is the product of the means when the covariance is 0. Here they differ by <<cv>>.
      why:
        ja: 平均の積に共分散を足して $<<mx>> \times <<my>> + <<cv>> = <<mx * my + cv>>$ である。
        en: Add the covariance to the product of the means, $<<mx>> \times <<my>> + <<cv>> = <<mx * my + cv>>$.
solution:
  - ja: 周辺分布は他方の値を問わないときの分布、条件付き分布は他方の値を固定したときの分布である。記述がどちらの話かを見分け、相関係数 $\rho$ がどこに効くかを考える。2 変数を組み合わせた式では、共分散 $\rho\sigma_X\sigma_Y$（$\sigma$ は標準偏差）を使う。
    en: A marginal distribution disregards the other variable; a conditional one fixes its value. Decide which a statement is about, and where the correlation $\rho$ enters. Expressions in both variables use the covariance $\rho\sigma_X\sigma_Y$, where $\sigma$ is an SD.
  - ja: 共分散は、相関係数に 2 つの標準偏差を掛けたものである。
    en: The covariance is the correlation times the two SDs.
    work: $$\mathrm{Cov}(X, Y) = <<r>> \times <<sx>> \times <<sy>> = <<cv>>$$
