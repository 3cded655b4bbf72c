topic: regression.multiple
level: 2
terms: [重回帰モデル, 偏回帰係数, 他の変数を固定した効果, 単回帰との違い]
text:
  ja: 観察データに、最小二乗法で重回帰式 $\hat{y} = b_0 + b_1 x_1 + b_2 x_2$ を当てはめた。同じデータで $y$ を切片と $x_1$ だけで説明する単回帰の傾きを $c$ とする。これらの係数について、最も適切なものを一つ選べ。
  en: The equation $\hat{y} = b_0 + b_1 x_1 + b_2 x_2$ is fitted to observational data by least squares. Let $c$ be the slope when $y$ is regressed on an intercept and $x_1$ alone. Which statement is the most appropriate?
answer:
  sentence:
    - right:
        ja: $b_1$ は、$x_2$ が同じで $x_1$ が 1 大きいときの予測値の差である。
        en: $b_1$ is the change in prediction per unit of $x_1$ with $x_2$ held fixed.
      wrong:
        ja: $b_1$ は、$x_1$ と $x_2$ がともに 1 大きいときの予測値の差である。
        en: $b_1$ is the change in prediction when $x_1$ and $x_2$ both rise by 1.
      mistake: coefficient-misread
      why:
        ja: 偏回帰係数 $b_1$ は、他の変数 $x_2$ を固定して、$x_1$ だけを 1 増やしたときの予測値の差である。
        en: The partial coefficient $b_1$ is the change in the fitted value when $x_1$ alone rises by 1, with $x_2$ held fixed.
    - right:
        ja: $b_1$ と $c$ は、符号が逆になることがある。
        en: $b_1$ and $c$ can have opposite signs.
      wrong:
        ja: $b_1$ と $c$ は、必ず同じ符号になる。
        en: $b_1$ and $c$ always have the same sign.
      group: sign
      mistake: partial-for-simple
      why:
        ja: $c = b_1 + b_2 s_{12}/s_1^2$ であり（$s_{12}$ は共分散）、第2項しだいで符号も変わる。
        en: With covariance $s_{12}$, $c = b_1 + b_2 s_{12}/s_1^2$, and the second term can change the sign.
    - right:
        ja: $x_1$ と $x_2$ の相関係数が 0 なら、$b_1$ と $c$ は必ず等しい。
        en: If $x_1$ and $x_2$ have correlation 0, $b_1$ always equals $c$.
      wrong:
        ja: $x_1$ と $x_2$ の相関係数が 0 でも、$b_1$ と $c$ は異なることがある。
        en: If $x_1$ and $x_2$ have correlation 0, $b_1$ can still differ from $c$.
      mistake: partial-for-simple
      why:
        ja: $c - b_1$ は $x_1$ と $x_2$ の共分散に比例するので、無相関なら 0 である。
        en: $c - b_1$ is proportional to the predictors' covariance, so it is then 0.
    - right:
        ja: $|b_1|$ と $|b_2|$ の大小は、$x_1$ と $x_2$ を測る単位に左右される。
        en: Which of $|b_1|$ and $|b_2|$ is larger depends on the units of $x_1$ and $x_2$.
      wrong:
        ja: $|b_1|$ が $|b_2|$ より大きければ、$y$ との関係は $x_1$ の方が強い。
        en: If $|b_1|$ exceeds $|b_2|$, then $x_1$ is the more strongly related to $y$.
      mistake: coefficient-size-as-importance
      why:
        ja: 係数の大きさは単位しだいなので、そのままでは関係の強さを比べられない。
        en: A coefficient's size depends on units, so it does not measure strength.
    - right:
        ja: $b_1$ が有意なだけでは、$x_1$ を操作すると $y$ が変わるとは結論できない。
        en: A significant $b_1$ alone does not establish that intervening on $x_1$ changes $y$.
      wrong:
        ja: $b_1$ が有意なら、$x_1$ を操作すると $y$ が変わると結論できる。
        en: If $b_1$ is significant, it follows that intervening on $x_1$ changes $y$.
      mistake: correlation-as-causation
      why:
        ja: 調整したのは $x_2$ だけで、モデルにない交絡要因や逆向きの因果は残りうる。
        en: Only $x_2$ is adjusted for; other confounders or reverse causation can remain.
    - right:
        ja: $x_1$ と $y$ の相関係数が 0 でも、$b_1$ は 0 でないことがある。
        en: If $x_1$ and $y$ have correlation 0, $b_1$ can still differ from 0.
      wrong:
        ja: $x_1$ と $y$ の相関係数が 0 なら、$b_1$ は必ず 0 になる。
        en: If $x_1$ and $y$ have correlation 0, $b_1$ is always 0 as well.
      group: sign
      mistake: partial-for-simple
      why:
        ja: $x_1$ と $y$ が無相関のとき、必ず 0 になるのは単回帰の傾き $c$ である。$b_1$ が 0 でなくても、$x_2$ を通じた寄与と打ち消し合えば無相関になる。
        en: What a zero correlation forces to 0 is the simple slope $c$. A non-zero $b_1$ can be cancelled by the contribution through $x_2$.
    - right:
        ja: $x_1$ の値すべてに 10 を足して当てはめ直しても、$b_1$ は必ず同じ値になる。
        en: Adding 10 to each value of $x_1$ and refitting never changes $b_1$.
      wrong:
        ja: $x_1$ の値すべてに 10 を足して当てはめ直すと、$b_1$ は変わることがある。
        en: Adding 10 to each value of $x_1$ and refitting can change $b_1$.
      mistake: coefficient-misread
      why:
        ja: 原点をずらしても傾きは変わらず、切片が $b_0 - 10b_1$ になる。
        en: A shift of origin keeps the slopes and makes the intercept $b_0 - 10b_1$.
    - right:
        ja: $b_0$ は、$x_1$ と $x_2$ がともに 0 のときの予測値である。
        en: $b_0$ is the prediction when $x_1$ and $x_2$ are both 0.
      wrong:
        ja: $b_0$ は、$x_1$ と $x_2$ がともに平均値のときの予測値に必ず等しい。
        en: $b_0$ is always the prediction at the means of $x_1$ and $x_2$.
      mistake: coefficient-misread
      why:
        ja: 予測値 $b_0 + b_1 x_1 + b_2 x_2$ は、$x_1 = x_2 = 0$ で $b_0$ になる。それ以外の点では、一般に $b_0$ と異なる。
        en: The fitted value $b_0 + b_1 x_1 + b_2 x_2$ is $b_0$ at $x_1 = x_2 = 0$. Elsewhere it generally differs from $b_0$.
    - right:
        ja: $y$ と $x_1$ をそれぞれ $x_2$ に回帰すると、$b_1$ は、$y$ の残差を $x_1$ の残差に回帰した傾きである。
        en: With $y$ and $x_1$ each regressed on $x_2$, $b_1$ is the slope of the first residuals on the second.
      wrong:
        ja: $y$ と $x_1$ をそれぞれ $x_2$ に回帰すると、$b_1$ は、$y$ の残差と $x_1$ の残差の相関係数である。
        en: With $y$ and $x_1$ each regressed on $x_2$, $b_1$ is the correlation of the two sets of residuals.
      mistake: slope-for-correlation
      why:
        ja: $x_2$ の影響を除いた 2 つの残差について、回帰の傾きが偏回帰係数 $b_1$、相関係数が偏相関係数である。
        en: For the two sets of residuals, the slope is the partial regression coefficient $b_1$, and the correlation is the partial correlation.
