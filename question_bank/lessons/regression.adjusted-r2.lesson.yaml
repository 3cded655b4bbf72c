words:
  measures: ['R²', '[[調整済み|adjusted]]']
  added: {ja: 加えた無関係な変数の個数, en: useless predictors added}
values:
  x: range(1, 17)
  y: '[7, 3, 11, 6, 13, 7, 8, 16, 10, 18, 11, 12, 20, 13, 21, 16]'
  z: '[[integer(1, 6) for i in x] for j in range(24)][12:]'
  r2s: >-
    [ols(y, x).r2, ols(y, x, z[0]).r2, ols(y, x, z[0], z[1]).r2, ols(y, x, z[0], z[1], z[2]).r2,
    ols(y, x, z[0], z[1], z[2], z[3]).r2, ols(y, x, z[0], z[1], z[2], z[3], z[4]).r2,
    ols(y, x, z[0], z[1], z[2], z[3], z[4], z[5]).r2, ols(y, x, z[0], z[1], z[2], z[3], z[4], z[5], z[6]).r2,
    ols(y, x, z[0], z[1], z[2], z[3], z[4], z[5], z[6], z[7]).r2]
  plain: '[round(r, 3) for r in r2s]'
  adjusted: '[round(adjusted_r2(r2s[j], 16, j + 1), 3) for j in range(9)]'
  a: adjusted_r2(0.60, 21, 2)
  b: adjusted_r2(0.64, 21, 5)
question:
  ja: 説明変数を増やしたら、決定係数が上がった。モデルは本当に良くなったのだろうか。
  en: We added predictors and R-squared went up. Is the model really any better?
idea:
  - ja: 16 人の得点を勉強時間で説明する式に、各人が振ったさいころの目を、説明変数として 1 つずつ加えてみる（架空のデータ）。さいころは得点と無関係なのに、決定係数 $R^2$ は上がっていく。新しい係数を 0 にすれば元の式に戻れるので、最小二乗法の残差平方和が増えることはなく、偶然の一致の分だけ減るからである。
    en: Sixteen pupils' scores are regressed on hours of study (fictitious data). Now each pupil rolls a die again and again, and we add the rolls as predictors, one at a time. Dice have nothing to do with scores, yet $R^2$ climbs. A new coefficient of 0 would give back the old equation, so least squares can never do worse, and any coincidence lets it do better.
  - <<lines(range(9), [plain, adjusted], measures, x_label=added, y_range=[0, 1])>>
  - ja: そこで、変数を増やした分だけ割り引く。これが自由度調整済み決定係数で、図の下の線である。こちらも偶然で上がることはあるが、無関係な変数を加えても平均的には上がらない。
    en: So we charge for each predictor. The result is adjusted R-squared, the lower line. It can rise by chance, but on average a useless predictor does not raise it.
slider:
  text:
    ja: 無関係な変数を増やしてみよう。$R^2$ は決して下がらないが、調整済みの値は下がることがあり、2 つの差は開きやすい。
    en: Add useless predictors. $R^2$ never falls, but the adjusted value can, and the gap between them tends to widen.
  name: extra
  label: {ja: 無関係な変数の個数, en: Useless predictors}
  values: range(0, 9)
  start: 4
  show:
    - <<bars(measures, [plain[extra], adjusted[extra]], x_range=[0, 1])>>
    - $k = <<extra + 1>>, \quad R^2 = <<plain[extra]>>, \quad \text{[[調整済み|adjusted]]} = <<adjusted[extra]>>$
formula:
  - |
    $$\text{[[調整済み|adjusted]]} = 1 - \frac{\text{[[残差平方和|residual SS]]} / (n - k - 1)}{\text{[[総平方和|total SS]]} / (n - 1)}$$
    $$= 1 - (1 - R^2) \times \frac{n - 1}{n - k - 1}$$
  - ja: |
      $n$ は標本サイズ、$k$ は説明変数の個数（切片は数えない）である。$R^2$ の式の 2 つの平方和を、それぞれの自由度で割った形をしている。分子は残差の標準誤差の2乗、分母は $y$ の不偏分散である。変数を加えると自由度 $n - k - 1$ も減るので、残差平方和がそれ以上の割合で減らなければ、値は上がらない。
      - 目的変数のデータが同じモデルの間で、値の大きい方を選ぶ。残差の標準誤差が小さい方を選ぶのと同じである。
      - $R^2$ を超えることはなく、$R^2 < k/(n - 1)$ なら負になる。$n$ が大きいほど割引は小さい。
      - 変数を 1 つ加えて値が上がるのは、その t 値の絶対値が 1 を超えるときである。
      - $R^2$ に戻すには、（1 − 調整済みの値）に $(n - k - 1)/(n - 1)$ を掛けて、1 から引く。
    en: |
      SS is a sum of squares, $n$ the sample size, and $k$ the number of predictors, not counting the intercept. This is the formula for $R^2$ with each sum divided by its degrees of freedom. The top is the residual standard error squared, and the bottom the unbiased variance of $y$. A new predictor lowers $n - k - 1$, so the value rises only if the residual sum falls by a greater proportion.
      - Among models for the same response data, choose the larger value, which is the smaller residual standard error.
      - It never exceeds $R^2$, and is negative when $R^2 < k/(n - 1)$. The larger $n$ is, the smaller the charge.
      - One more predictor raises it just when its t value is above 1 in absolute size.
      - To get back to $R^2$, multiply (1 − adjusted) by $(n - k - 1)/(n - 1)$, and take that from 1.
example:
  - ja: 標本サイズは 21、総平方和は 100 とする。モデル A は説明変数が 2 個で、残差平方和が 40 なので $R^2 = 0.60$ である。平方和から計算すると、次のようになる。
    en: Let the sample size be 21 and the total sum of squares 100. Model A has 2 predictors and a residual sum of 40, so $R^2 = 0.60$. From the sums,
    work: $$1 - \frac{40 / (21 - 2 - 1)}{100 / (21 - 1)} = <<a:.3f>>$$
  - ja: さらに 3 個を加えたモデル B は $R^2 = 0.64$ になった。今度は $R^2$ から計算する。
    en: Model B adds 3 more, and has $R^2 = 0.64$. This time we work from $R^2$.
    work: $$1 - (1 - 0.64) \times \frac{21 - 1}{21 - 5 - 1} = <<b:.3f>>$$
  - ja: $R^2$ は B が大きいが、調整すると順位が逆になるので、A を選ぶ。出力では、Multiple R-squared ではなく Adjusted R-squared を比べればよい。
    en: B has the larger $R^2$, but adjusting reverses the order, so we choose A. In a program's output, compare Adjusted R-squared, not Multiple R-squared.
trap:
  ja: 自由度の比を掛ける相手は、$R^2$ ではなく $1 - R^2$ である。説明できなかった割合を大きめに見積もる、と覚える。答えが $R^2$ より大きくなったら、比が逆さまである。
  en: The ratio of degrees of freedom multiplies $1 - R^2$, not $R^2$; it marks up the unexplained share. If your answer is above $R^2$, the ratio is upside down.
summary:
  ja: |
    - $R^2$ は、説明変数を加えても下がらない。
    - 調整済みの値は $1 - (1 - R^2)(n - 1)/(n - k - 1)$ である。
    - 変数の個数が違うモデルは、調整済みの値で比べる。
  en: |
    - $R^2$ never falls when a predictor is added.
    - The adjusted value is $1 - (1 - R^2)(n - 1)/(n - k - 1)$.
    - Use it to compare models of different sizes.
terms:
  - ja: 自由度調整済み決定係数
    en: adjusted R-squared
    reading: じゆうどちょうせいずみけっていけいすう
    also: [自由度修正済み決定係数, 自由度調整（修正）済み決定係数, 補正R2]
    covers: [モデルの比較]
    means: {ja: 残差平方和と総平方和を、それぞれの自由度で割って求めた決定係数。説明変数の個数が違うモデルの比較に使う。, en: R-squared with each sum of squares divided by its degrees of freedom. It compares models with different numbers of predictors.}
