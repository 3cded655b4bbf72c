topic: regression.prediction
level: 2
terms: [予測区間と信頼区間の違い, 外挿, 観測値と予測値]
text:
  ja: 誤差が互いに独立に同じ正規分布に従う単回帰モデルで、ある $x$ での $y$ の母平均の 95% 信頼区間と、新しい 1 つの $y$ の 95% 予測区間を考える。残差平方和は 0 でないとする。回帰による予測について、最も適切なものを一つ選べ。
  en: In simple regression with independent normal errors of equal variance, consider the 95% confidence interval for the mean of $y$ at some $x$, and the 95% prediction interval for one new $y$. The residual sum of squares is not 0. Which statement is the most appropriate?
answer:
  sentence:
    - right:
        ja: 同じ $x$ では、予測区間は信頼区間より必ず広い。
        en: At the same $x$, the prediction interval is always the wider of the two.
      wrong:
        ja: 同じ $x$ でも、予測区間は信頼区間より狭いことがある。
        en: At the same $x$, the prediction interval can be the narrower of the two.
      mistake: confidence-for-prediction
      why:
        ja: 予測区間には、直線の推定誤差に加えて、新しい観測値の誤差の分散が入る。
        en: It adds the new observation's error variance to the uncertainty of the line.
    - right:
        ja: 信頼区間の幅は、$x$ がデータの平均に等しいとき最小になる。
        en: The confidence interval is narrowest where $x$ equals its sample mean.
      wrong:
        ja: 信頼区間の幅は、$x$ がデータの範囲内ならどこでも等しい。
        en: The confidence interval is equally wide throughout the range of the data.
      group: width
      mistake: leverage-ignored
      why:
        ja: 幅は $\sqrt{1/n + (x - \bar{x})^2/S_{xx}}$ に比例する。
        en: Its width is proportional to $\sqrt{1/n + (x - \bar{x})^2/S_{xx}}$.
    - right:
        ja: 予測区間の幅は、$x$ がデータの平均から離れるほど広がる。
        en: The prediction interval widens as $x$ moves away from its sample mean.
      wrong:
        ja: 予測区間の幅は、誤差が等分散なので $x$ によらず一定である。
        en: The prediction interval has constant width, as the error variance is constant.
      group: width
      mistake: leverage-ignored
      why:
        ja: 幅は $\sqrt{1 + 1/n + (x - \bar{x})^2/S_{xx}}$ に比例する。
        en: Its width is proportional to $\sqrt{1 + 1/n + (x - \bar{x})^2/S_{xx}}$.
    - right:
        ja: 標本サイズを限りなく大きくしても、予測区間の幅は 0 に近づかない。
        en: As the sample grows without limit, the prediction interval's width stays away from 0.
      wrong:
        ja: 標本サイズを限りなく大きくすると、予測区間の幅は 0 に近づく。
        en: As the sample grows without limit, the prediction interval's width tends towards 0.
      mistake: confidence-for-prediction
      why:
        ja: 直線が正確に分かっても、個々の誤差の分 $\pm 1.96\sigma$ は残る。
        en: Even with the line known exactly, the individual error leaves $\pm 1.96\sigma$.
    - right:
        ja: 決定係数が 0.95 を超えても、予測区間が実用には広すぎることがある。
        en: With R-squared above 0.95, the prediction interval can still be too wide to be useful.
      wrong:
        ja: 決定係数が 0.95 を超えれば、予測の誤差は予測値の 5% 以内に収まる。
        en: With R-squared above 0.95, prediction errors stay within 5% of the predicted value.
      mistake: r2-overread
      why:
        ja: 幅を決めるのは残差の標準誤差である。$x$ の範囲が広ければ、誤差が大きくても決定係数は高くなる。
        en: The width depends on the residual standard error. Widely spread $x$ gives a high R-squared even with large errors.
    - right:
        ja: データの範囲内でよく当てはまる直線でも、範囲の外では大きく外れることがある。
        en: A line that fits well within the data can predict badly outside their range.
      wrong:
        ja: データの範囲内でよく当てはまる直線なら、範囲の外でも同じ精度で予測できる。
        en: A line that fits well within the data predicts just as well outside their range.
      mistake: extrapolation-trusted
      why:
        ja: 外挿では区間が広がるうえ、直線の関係が続くかどうかをデータで確かめられない。
        en: In extrapolation the intervals widen, and the data cannot show that the line still holds.
    - right:
        ja: 同じ $x$ では、信頼区間と予測区間の中心は必ず一致する。
        en: At the same $x$, the two intervals always have the same centre.
      wrong:
        ja: 同じ $x$ でも、信頼区間と予測区間の中心は異なることがある。
        en: At the same $x$, the two intervals can have different centres.
      mistake: wrong-centre
      why:
        ja: どちらも中心は予測値で、幅だけが異なる。
        en: Both are centred on the fitted value; only their widths differ.
    - right:
        ja: 信頼区間は、その $x$ での回帰直線の高さの推定誤差を表す。
        en: The confidence interval shows the uncertainty in the line's height at that $x$.
      wrong:
        ja: 信頼区間は、その $x$ での個々の観測値の約 95% が入る範囲を表す。
        en: The confidence interval shows where about 95% of observations at that $x$ lie.
      mistake: ci-as-data-range
      why:
        ja: 信頼区間の対象は母平均である。個々の値には予測区間を使う。
        en: The confidence interval is for the mean. Individual values need the prediction interval.
    - right:
        ja: 信頼係数を 99% に上げると、どちらの区間も必ず広くなる。
        en: Raising the confidence level to 99% always makes both intervals wider.
      wrong:
        ja: 信頼係数を 99% に上げると、どちらの区間も必ず狭くなる。
        en: Raising the confidence level to 99% always makes both intervals narrower.
      mistake: ci-width-misjudged
      why:
        ja: 標準誤差は同じで、掛ける t 分布の点が大きくなる。
        en: The standard errors stay the same and the t point grows.
