title: {ja: 外れ値を除いた後の相関係数, en: Correlation without an outlier}
topic: bivariate.scatterplot
level: 2
terms: [外れ値, 散布図]
draw:
  zs: '[round(z, 2) for z in z_scores_n([k + decimal(-0.4, 0.4, 0.1) for k in range(15)])]'
  es: '[round(e, 2) for e in z_scores_n(ols(gausses(15, 0, 1, 1), zs).residuals)]'
  rho: choice([-0.9, 0, 0.9])
  right: choice([-1, 1])
  up: choice([-1, 1])
  across: '[round(50 - 22 * right + 11 * z, 1) for z in zs]'
  along: '[round(50 - 22 * up + 11 * (rho * z + sqrt(1 - rho^2) * e), 1) for z, e in zip(zs, es)]'
given:
  x: concat(across, [50 + right * integer(40, 47)])
  y: concat(along, [50 + up * integer(40, 47)])
steps:
  xs: x[:15]
  ys: y[:15]
  px: x[15]
  py: y[15]
  before: cor(x, y)
  after: cor(xs, ys)
require:
  - min(ys) > 1 and max(ys) < 99 and abs(before) > 0.3
text:
  ja: |
    次の散布図に示す 16 個の点（架空のデータ）の相関係数は <<before:.2f>> である。
    <<scatter(x, y, x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")>>
    外れ値 $(<<px>>, <<py>>)$ を除くと、相関係数は約（ア）になり、$y$ の平均値は（イ）なる。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    These 16 fictitious points have a correlation of <<before:.2f>>.
    <<scatter(x, y, x_range=[0, 100], y_range=[0, 100], x_label="x", y_label="y")>>
    Without the outlier $(<<px>>, <<py>>)$, the correlation is about (a) and the mean of $y$ is (b). Which combination fills the blanks?
answer:
  blanks:
    - pick:
        - {ja: '−0.9', en: '−0.9', when: after < -0.5}
        - {ja: '0.0', en: '0.0', when: abs(after) <= 0.5}
        - {ja: '0.9', en: '0.9', when: after > 0.5}
      mistake: outlier-effect-misjudged
      why:
        ja: 外れ値を隠して残りの 15 個の形だけを見る。その相関係数は <<after:.2f>> である。
        en: Cover the outlier and look at the other 15 alone. Their correlation is <<after:.2f>>.
    - pick:
        - {ja: 大きく, en: larger, when: py < mean(ys)}
        - {ja: 小さく, en: smaller, when: py > mean(ys)}
      mistake: direction-reversed
      why:
        ja: 平均値は外れ値の側に引かれているので、外れ値を除くと反対側へ動く。
        en: The mean is pulled towards the outlier, so removing it moves the mean the other way.
solution:
  - ja: 相関係数も平均値も、遠く離れた 1 点に強く引かれる。計算はせず、外れ値を指で隠して、残りの点の形と位置を見る。
    en: One distant point pulls hard on both a correlation and a mean. No calculation is needed; cover the outlier and look at the shape and position of the rest.
  - ask: {ja: 外れ値は、残りの点から見てどこにあるか。, en: 'Where is the outlier compared with the rest?'}
    ja: 外れ値は残りの点の<<"右" if px > 50 else "左">><<"上" if py > 50 else "下">>にある。$x$、$y$ の偏差がともに大きいので、1 個で相関係数を<<"正" if (px - 50) * (py - 50) > 0 else "負">>の向きに引いている。
    en: It lies to the <<"upper" if py > 50 else "lower">> <<"right" if px > 50 else "left">>. Both its deviations are large, so on its own it pulls the correlation in the <<"positive" if (px - 50) * (py - 50) > 0 else "negative">> direction.
  - ja: 残りの 15 個は<<"右上がりの細い帯" if after > 0.5 else "右下がりの細い帯" if after < -0.5 else "右上がりでも右下がりでもない散らばり方">>で、相関係数は <<after:.2f>> である。$y$ の平均値は外れ値と反対の側へ動き、<<mean(y):.1f>> から <<mean(ys):.1f>> になる。
    en: The other 15 form <<"a narrow rising band" if after > 0.5 else "a narrow falling band" if after < -0.5 else "a cloud with no tilt">>, with correlation <<after:.2f>>. The mean of $y$ moves away from the outlier, from <<mean(y):.1f>> to <<mean(ys):.1f>>.
    work: <<scatter(xs, ys, x_label="x", y_label="y")>>
