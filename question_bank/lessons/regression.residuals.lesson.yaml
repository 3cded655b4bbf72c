words:
  shapes: ['[[A 帯|A band]]', '[[B U 字|B curve]]', '[[C 扇形|C fan]]']
  residual: {ja: 残差, en: residual}
values:
  xs: range(1, 17)
  noise: '[1, -2, 2, -1, -2, 1, 2, -1, 0, -2, 2, 1, -1, 2, -2, 0]'
  band: ols(noise, xs).residuals
  bent: ols([(x - 8.5)^2 / 8 + e / 4 for x, e in zip(xs, noise)], xs).residuals
  fan: ols([x * (-1)^x * (3 + abs(e)) / 16 for x, e in zip(xs, noise)], xs).residuals
  small: '[1, 2, 3, 4, 5]'
  ys: '[2, 4, 8, 16, 32]'
  fit: ols(ys, small)
  ln2: round(log(2), 3)
question:
  ja: 回帰直線は、どんなデータにも引けてしまう。直線でよかったのかをどう確かめ、だめならどう直せばよいだろうか。
  en: A line can be fitted to any data at all. How do we check that a line was right, and what if it was not?
idea:
  - ja: 服が体に合っているかは、しわの寄り方でわかる。回帰式の「しわ」は、残差（観測値 − 予測値）である。横軸に $x$ や予測値、縦軸に残差をとった図を残差プロットという。散布図の直線を水平に倒した図で、直線より上の点は 0 より上に来る。式が合っていれば、残るのは模様のない偶然のばらつきだけである。
    en: You can tell whether a coat fits by where it creases. The creases of a regression are its residuals, observed − fitted. A residual plot draws them against $x$ or the fitted values. It is the scatter plot with the line laid flat, so a point above the line is above 0. If the model fits, only patternless scatter is left.
  - <<side_by_side(residual_plot(xs, band, y_range=[-6, 6]), residual_plot(xs, bent, y_range=[-6, 6]), residual_plot(xs, fan, y_range=[-6, 6]), titles=shapes)>>
  - ja: |
      - A は 0 のまわりの一定の幅の帯で、仮定に反する様子はない。
      - B のような U 字型や山型は、関係が曲線であることを示す。$x^2$ の項を加えるか、変数を別の形に直す（変数変換）。
      - C の扇形は、誤差の分散が一定でないこと（不等分散）を示す。通常の標準誤差や p 値は当てにならない。幅が予測値に比例するなら、$y$ の対数をとるとそろいやすい。
    en: |
      - A is an even band about 0, with no sign of trouble.
      - A U, as in B, or an arch shows a curved relation. Add a term in $x^2$, or transform a variable.
      - The fan in C shows that the errors' variance is not constant (heteroscedasticity), so the usual standard errors and p-values can mislead. If the spread is proportional to the fitted value, taking the log of $y$ tends to even it out.
formula:
  - ja: 対数変換が効くのは、掛け算を足し算に変えるからである。$\log$ を自然対数とすると、一定の倍率で増える $y = AB^x$ は 1 行目の、$y = Ax^b$ は 2 行目の直線になる（$A$、$B$ は正の定数）。
    en: A log transformation works because it turns products into sums. With natural logs, steady growth $y = AB^x$ becomes the first line below, and $y = Ax^b$ the second ($A$ and $B$ are positive constants).
  - |
    $$\log y = \log A + (\log B) x$$
    $$\log y = \log A + b \log x$$
  - ja: 対数の差は、比の対数である。また、1% 増えると対数は約 0.01 増える。この 2 つから、切片 $a$、傾き $b$ の式は次のように読める。
    en: A difference of logs is the log of a ratio, and a rise of 1% adds about 0.01 to a log. These two facts tell us how to read a slope $b$, with intercept $a$.
  - |
    | [[式|Model]] | $x$ | $y$ |
    | $\log y = a + bx$ | [[1 増える|up by 1]] | [[$e^b$ 倍|times $e^b$]] |
    | $y = a + b \log x$ | [[$m$ 倍|times $m$]] | [[$b \log m$ 増える|up by $b \log m$]] |
    | $\log y = a + b \log x$ | [[1% 増える|up by 1%]] | [[約 $b$% 増える|up by about $b$%]] |
  - ja: 1 行目は、$b$ が小さければ約 $100b$% の増加である。3 行目の $b$ は弾力性と呼ばれる。
    en: For small $b$ the first row is a rise of about $100b$%. In the third row $b$ is called the elasticity.
example:
  - ja: 毎日 2 倍になる浮き草の数 $y$ に、日数 $x$ の直線を当てはめると $\hat{y} = <<fit.coef[0]>> + <<fit.coef[1]>>x$ になる（架空のデータ）。3 日目の残差は $8 - <<fit.fitted[2]>> = <<fit.residuals[2]>>$ で、0 の線より下に描かれる。
    en: Duckweed doubles daily (fictitious data). A line for the count $y$ on day $x$ is $\hat{y} = <<fit.coef[0]>> + <<fit.coef[1]>>x$. The residual on day 3 is $8 - <<fit.fitted[2]>> = <<fit.residuals[2]>>$, drawn below the zero line.
  - |
    | $x$ | <<small>> |
    | $y$ | <<ys>> |
    | [[予測値|Fitted]] | <<fit.fitted>> |
    | [[残差|Residual]] | <<fit.residuals>> |
    | $\log y$ | <<[round(log(v), 2) for v in ys]>> |
  - ja: 残差は両端が正、中ほどが負の U 字型である。一方、$\log y$ は毎日 $\log 2 \approx <<ln2>>$ ずつ増えるので、ちょうど直線に乗る。
    en: The residuals form a U, positive at the ends and negative between. But $\log y$ rises by $\log 2 \approx <<ln2>>$ each day, and so lies exactly on a line.
  - ja: 説明変数が対数の場合も見ておく。$\hat{y} = 5 + 3 \log x$ で $x$ が 100 から 200 になると、効くのは 2 倍という比だけで、予測値の差は次のようになる。
    en: Now take a logged predictor, $\hat{y} = 5 + 3 \log x$. When $x$ goes from 100 to 200 only the ratio, 2, matters, and the prediction rises by
    work: $$3 \times <<ln2>> = <<3 * ln2>>$$
trap:
  ja: 切片があれば、残差の和は上の例のように式が合っていなくても 0 になる。和ではなく模様を見る。また、$y$ のモデルと $\log y$ のモデルは尺度が違うので、残差平方和や決定係数では比べられない。$x$ だけを変換したのなら比べられる。
  en: With an intercept the residuals sum to 0 even when the model is wrong, as above; look at the pattern, not the sum. Models for $y$ and for $\log y$ are on different scales, so residual sums of squares and R-squared cannot compare them. They can if only $x$ was transformed.
summary:
  ja: |
    - 残差は、観測値 − 予測値である。
    - 帯ならよい。U 字型は曲線の関係、扇形は不等分散を示す。
    - 対数をとった変数の変化は、差ではなく比（%）で読む。
  en: |
    - A residual is observed − fitted.
    - A band is good. A U means a curve, and a fan unequal variance.
    - Read changes in a logged variable as ratios or percentages.
terms:
  - ja: 残差プロット
    en: residual plot
    reading: ざんさぷろっと
    also: [残差図, 回帰診断]
    means: {ja: 残差を説明変数や予測値に対して描いた図。模様があれば、モデルの仮定を疑う。, en: A plot of residuals against a predictor or the fitted values. A pattern casts doubt on the model.}
  - ja: 対数変換
    en: log transformation
    reading: たいすうへんかん
    covers: [変数変換, 弾力性]
    means:
      ja: 変数をその対数に置き換える変数変換。倍率で変わる関係を直線にする。両方の対数をとったときの傾きを弾力性という。
      en: Replacing a variable by its logarithm, which straightens a relation that works by ratios. With both variables logged, the slope is the elasticity.
  - ja: 不等分散
    en: heteroscedasticity
    reading: ふとうぶんさん
    also: [不均一分散, 分散不均一性, unequal variance]
    means: {ja: 誤差の分散が一定でないこと。残差プロットでは扇形などに見える。, en: Errors whose variance is not constant. A residual plot often shows it as a fan.}
