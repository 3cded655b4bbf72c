words:
  left: {ja: 左足（cm）, en: left foot (cm)}
  right: {ja: 右足（cm）, en: right foot (cm)}
  estimate: {ja: 係数の推定値, en: estimated coefficient}
  curves: ['[[いまの相関|this correlation]]', '[[相関 0|correlation 0]]']
values:
  x1: '[22.0, 23.0, 23.5, 24.0, 25.0, 25.5, 26.0, 27.0]'
  x2: '[22.2, 22.8, 23.6, 24.2, 24.8, 25.6, 25.8, 27.1]'
  y: '[153, 156, 163, 160, 169, 168, 175, 178]'
  one: summary(ols(y, x1), ["left"], "height")
  two: summary(ols(y, x1, x2), ["left", "right"], "height")
  grid: '[i / 5 for i in range(-10, 41)]'
  base: '[pdf(normal(3, 0.25), v) for v in grid]'
question:
  ja: 式全体はよく当てはまるのに、どの係数も有意にならないことがある。何が起きているのだろうか。
  en: Sometimes an equation fits well, yet none of its coefficients is significant. What is going on?
idea:
  - ja: 身長を、左足の長さと右足の長さで予測するとしよう（架空のデータ）。左足の偏回帰係数は、「右足が同じで、左足だけ 1 cm 長い人」との身長の差である。ところが図のとおり、そんな人はほとんどいない。足が大きいほど背が高いことは確かでも、左右どちらの手柄なのかを決める材料がない。
    en: Suppose that we predict height from the lengths of both feet (fictitious data). The coefficient of the left foot compares people whose right feet match but whose left feet differ by 1 cm. As the figure shows, there are hardly any. Big feet clearly go with height, but there is almost nothing to say which foot deserves the credit.
  - <<scatter(x1, x2, x_label=left, y_label=right)>>
  - ja: このように、説明変数どうしに強い直線的な関係があることを多重共線性という。個々の係数の標準誤差が大きくなり、データが少し変わるだけで符号まで変わることがある。
    en: Such a strong linear relation among the predictors is multicollinearity. It inflates the standard errors of the coefficients, and a small change in the data can even flip their signs.
slider:
  text:
    ja: 真の係数が 3 で、説明変数どうしの相関が 0 なら標準誤差が 0.5 になる場合を考える。相関を強めてみよう。推定値の分布は、中心は 3 のままで、0.9 を超えるあたりから急に広がる。
    en: Take a true coefficient of 3, whose standard error is 0.5 when the two predictors have correlation 0. Raise the correlation. The estimate stays centred on 3, but beyond about 0.9 it spreads out fast.
  name: r
  label: {ja: 説明変数どうしの相関, en: Correlation of the predictors}
  values: '[0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99]'
  start: 0.9
  steps:
    inflation: 1 / (1 - r^2)
    spread: normal(3, 0.25 * inflation)
  show:
    - <<density(grid, [pdf(spread, v) for v in grid], [base], curves, x_label=estimate, x_range=[-2, 8], y_range=[0, 0.8])>>
    - $\mathrm{VIF} = <<inflation:.2f>>, \quad \mathrm{SE} = <<0.5 * sqrt(inflation):.2f>>$
formula:
  - $$\mathrm{SE} = \frac{s}{\sqrt{S_{11}(1 - R_1^2)}}, \quad \mathrm{VIF} = \frac{1}{1 - R_1^2}$$
  - ja: |
      SE は $x_1$ の係数の標準誤差、$s$ は残差の標準誤差、$S_{11}$ は $x_1$ の偏差平方和である。$R_1^2$ は $x_1$ を他の説明変数に回帰した決定係数で、説明変数が 2 つなら相関係数の2乗である。$x_1$ の散らばりのうち、係数の推定に使えるのは、他の変数と重ならない $1 - R_1^2$ の割合だけである。そのため係数の分散は VIF（分散拡大係数）倍になる。
      合計点と全科目の点を入れる、切片と四季のダミー（0 か 1 の変数）4 つを入れる、などの場合は $R_1^2 = 1$ となり、係数は決まらない。対策は、変数を除く、まとめる、データを増やすことである。標準化しても相関は変わらない。
    en: |
      SE is the standard error of the coefficient of $x_1$, $s$ the residual standard error, and $S_{11}$ the sum of squared deviations of $x_1$. $R_1^2$ comes from regressing $x_1$ on the other predictors; with only two, it is their correlation squared. Only the share $1 - R_1^2$ of the spread of $x_1$, which the others do not duplicate, helps to estimate its coefficient. So the variance is multiplied by the variance inflation factor, VIF.
      A total with all its parts, or an intercept with a 0-or-1 variable for each of the four seasons, makes $R_1^2 = 1$ (perfect collinearity) and leaves the coefficients undetermined. The remedies are to drop or combine predictors, or to collect more data. Standardising does not change their correlation.
example:
  - ja: 図の 8 人について、左足だけのモデル A と、両足のモデル B を比べる。
    en: For the eight people above, model A uses the left foot and model B both feet.
  - <<compare(one, two)>>
  - ja: 左足の標準誤差は <<one.se[1]:.2f>> から <<two.se[1]:.2f>> に増え、B ではどちらの足も 5% で有意でない。それでも、最後の行の式全体の検定は有意である。この食い違いが多重共線性の兆候である。
    en: The left foot's standard error grows from <<one.se[1]:.2f>> to <<two.se[1]:.2f>>, and in B neither foot is significant at 5%. Yet the test of the whole equation, in the last line, is. That mismatch is the typical sign.
  - ja: 式も使ってみよう。別のデータで、$n = 26$、$x_1$ の不偏分散が 4、$x_2$ との相関が 0.8、$s = 3$ とする。$S_{11} = 25 \times 4 = 100$ なので、標準誤差は次のようになる。相関が 0 なら 0.3 で済んでいた。
    en: Now for the formula. In other data let $n = 26$ and $s = 3$, and let $x_1$ have unbiased variance 4 and correlation 0.8 with $x_2$. Then $S_{11} = 25 \times 4 = 100$. With no correlation the standard error would be 0.3, but here it is
    work: $$\frac{3}{\sqrt{100 \times (1 - 0.8^2)}} = <<3 / sqrt(100 * (1 - 0.8^2))>>$$
trap:
  ja: 多重共線性があっても、推定量が偏るわけでも、決定係数が下がるわけでもない。有意でないからと両方の変数を捨てるのは誤りである。また、VIF は分散の倍率で、標準誤差の倍率はその平方根である。
  en: Multicollinearity neither biases the estimates nor spoils the fit, so do not drop both predictors because neither is significant. And the VIF multiplies the variance; the standard error grows by its square root.
summary:
  ja: |
    - 説明変数どうしの関係が強いと、各変数の寄与を分けにくい。
    - 係数の分散は $1/(1 - R_1^2)$ 倍になる。
    - 式全体は有意なのに個々の係数が有意でなければ、多重共線性を疑う。
  en: |
    - Closely related predictors are hard to tell apart.
    - A coefficient's variance is multiplied by $1/(1 - R_1^2)$.
    - Suspect it when the whole equation is significant but no single slope is.
terms:
  - ja: 多重共線性
    en: multicollinearity
    reading: たじゅうきょうせんせい
    also: [マルチコ, 共線性, collinearity]
    covers: [説明変数間の相関]
    means: {ja: 説明変数どうしに強い直線的な関係があること。係数の標準誤差が大きくなる。, en: A strong linear relation among the predictors. It inflates the standard errors of the coefficients.}
  - ja: 分散拡大係数
    en: variance inflation factor
    reading: ぶんさんかくだいけいすう
    also: [VIF, 分散拡大要因]
    means: {ja: 係数の分散が何倍になるかを表す $1/(1 - R_j^2)$。$R_j^2$ は、その変数を他の説明変数に回帰した決定係数である。, en: 'The factor $1/(1 - R_j^2)$ on a coefficient''s variance, where $R_j^2$ comes from regressing its predictor on the others.'}
