title: {ja: 擬相関と偏相関係数の考え方, en: Reasoning about spurious and partial correlation}
topic: bivariate.partial-correlation
level: 2
terms: [みかけの相関, 擬相関, 偏相関係数, 第3の変数, 相関と因果]
text:
  ja: 観察データの変数 $x$、$y$ と、第3の変数 $z$ を考える。「偏相関係数」は、$z$ の影響を除いた $x$ と $y$ の偏相関係数を指す。最も適切なものを一つ選べ。
  en: Observational data hold $x$, $y$ and a third variable $z$. The partial correlation below is between $x$ and $y$, with the effect of $z$ removed. Which statement is the most appropriate?
answer:
  sentence:
    - right: {ja: $x$ と $y$ に強い正の相関があっても、$x$ を操作して増やしたときに $y$ が増えるとは限らない。, en: 'Even with a strong positive correlation, raising $x$ by intervention may not raise $y$.'}
      wrong: {ja: $x$ と $y$ に強い正の相関があっても、$y$ を $x$ で説明する回帰直線が右上がりとは限らない。, en: 'Even with a strong positive correlation, the regression line of $y$ on $x$ may not rise.'}
      group: cause
      mistake: correlation-as-causation
      why: {ja: 回帰直線の傾きは相関係数と同符号である。しかし相関は共通の原因でも生じるので、操作の効果はわからない。, en: The slope has the sign of the correlation. But a common cause also produces correlation; the effect of intervening is unknown.}
      feedback: {ja: 手元のデータの並び方についての主張か、原因と結果についての主張かを区別する。, en: Tell a claim about the pattern in the data from a claim about cause.}
    - right: {ja: $x$ と $y$ の相関が強く、偏相関係数が 0 に近ければ、$z$ による擬相関が疑われる。, en: A strong correlation of $x$ and $y$ with a partial correlation near 0 suggests a spurious correlation due to $z$.}
      wrong: {ja: $x$ と $y$ の相関が強く、偏相関係数も同じ値であれば、$z$ による擬相関が疑われる。, en: A strong correlation of $x$ and $y$ with a partial correlation of the same value suggests a spurious correlation due to $z$.}
      mistake: confounder-ignored
      why: {ja: $z$ による擬相関が疑われるのは、$z$ の影響を除くと相関が消えるときである。, en: A correlation is suspected of arising through $z$ when it vanishes once $z$ is removed.}
      feedback: {ja: 偏相関係数は、$z$ の影響を除いた後に残る相関である。$z$ が生んだ相関の大きさではない。, en: The partial correlation is what remains without $z$. It is not the part that $z$ produces.}
    - right: {ja: $x$ と $y$ の相関係数が正でも、偏相関係数は負になることがある。, en: The partial correlation can be negative when $x$ and $y$ correlate positively.}
      wrong: {ja: $x$ と $y$ の相関係数が正なら、偏相関係数は 1 を超えることがある。, en: The partial correlation can exceed 1 when $x$ and $y$ correlate positively.}
      group: change
      mistake: partial-for-simple
      why: {ja: 偏相関係数も −1 以上 1 以下である。分子は、たとえば $0.3 - 0.7 \times 0.7 = -0.19$ のように負にもなる。, en: It too lies between −1 and 1. Its numerator can be negative as in $0.3 - 0.7 \times 0.7 = -0.19$.}
      feedback: {ja: 偏相関係数は、残差という別のデータの相関係数である。範囲は同じだが、符号は引き継がない。, en: It is the correlation of other data (the residuals). It keeps the range but need not keep the sign.}
    - right: {ja: $x$ と $y$ が無相関で、どちらも $z$ と正の相関をもてば、偏相関係数は負である。, en: 'If $x$ and $y$ are uncorrelated and both correlate positively with $z$, the partial correlation is negative.'}
      wrong: {ja: $x$ と $y$ が無相関で、どちらも $z$ と正の相関をもてば、偏相関係数は 0 である。, en: 'If $x$ and $y$ are uncorrelated and both correlate positively with $z$, the partial correlation is 0.'}
      group: change
      mistake: partial-for-simple
      why: {ja: '$r_{xy} = 0$ でも、分子に負の値 $-r_{xz} r_{yz}$ が残る。', en: 'With $r_{xy} = 0$ the numerator is still the negative $-r_{xz} r_{yz}$.'}
      feedback: {ja: 第3の変数は、ない相関を作るだけでなく、ある相関を隠すこともある。, en: A third variable can hide a relation as well as create one.}
    - right: {ja: $z$ が $x$ とも $y$ とも無相関なら、偏相関係数は $x$ と $y$ の相関係数に必ず等しい。, en: 'If $z$ is uncorrelated with both $x$ and $y$, the partial correlation always equals the plain one.'}
      wrong: {ja: $z$ が $x$ とも $y$ とも無相関なら、偏相関係数は 0 に必ず等しい。, en: 'If $z$ is uncorrelated with both $x$ and $y$, the partial correlation always equals 0.'}
      mistake: partial-for-simple
      why: {ja: '$r_{xz} = r_{yz} = 0$ を代入すると、分子は $r_{xy}$、分母は 1 になる。', en: 'With $r_{xz} = r_{yz} = 0$ the numerator is $r_{xy}$ and the denominator is 1.'}
      feedback: {ja: 0 になるのは、取り除かれる分のほうである。, en: It is the part removed that is 0.}
    - right: {ja: 偏相関係数は、$x$ と $y$ をそれぞれ $z$ に回帰したときの残差どうしの相関係数である。, en: The partial correlation is that of the residuals of $x$ on $z$ and of $y$ on $z$.}
      wrong: {ja: 偏相関係数は、$x$ と $y$ をそれぞれ $z$ に回帰したときの予測値どうしの相関係数である。, en: The partial correlation is that of the fitted values of $x$ on $z$ and of $y$ on $z$.}
      mistake: fitted-for-observed
      why: {ja: 予測値は $z$ で説明される部分であり、$z$ の影響を除いた部分は残差である。, en: Fitted values are the part that $z$ explains. What is left without $z$ is the residuals.}
      feedback: {ja: 予測値はどちらも $z$ の 1 次式なので、一直線に並んでしまい、関係の強さを測れない。, en: Both sets of fitted values are linear in $z$. They fall on one line and measure nothing.}
    - right: {ja: 同じ方法でデータを増やせば、偶然によって生じた相関は 0 に近づく。, en: A correlation due to chance fades when more data are collected in the same way.}
      wrong: {ja: 同じ方法でデータを増やせば、$z$ によって生じた擬相関は 0 に近づく。, en: A spurious correlation due to $z$ fades when more data are collected in the same way.}
      mistake: large-n-cures-bias
      why: {ja: 偶然の誤差はデータを増やすほど小さくなるが、$z$ による擬相関は調べたい集団全体にもあるので残る。, en: Chance error shrinks as the sample grows. A correlation due to $z$ is in the population and stays.}
      feedback: {ja: 母集団全体を調べても見られる相関かどうかを考える。, en: Ask whether a census of the population would show it too.}
    - right: {ja: 偏相関係数が大きくても、その値は $z$ 以外の変数による見かけのものであることがある。, en: 'A large partial correlation may itself be spurious, owing to a variable other than $z$.'}
      wrong: {ja: 偏相関係数が大きくても、その値は $z$ の直線的な影響による見かけのものであることがある。, en: 'A large partial correlation may itself be spurious, owing to the linear effect of $z$.'}
      group: cause
      mistake: confounder-ignored
      why: {ja: $z$ の直線的な影響は除いてあるが、他の共通の原因は残る。, en: The linear effect of $z$ has been removed. Other common causes remain.}
      feedback: {ja: 偏相関係数が調整するのは、式に入れた変数に限られる。, en: A partial correlation adjusts for just the variable in its formula.}
    - right: {ja: $x$ も $y$ も $z$ と負の相関をもち、偏相関係数が 0 なら、$x$ と $y$ の相関は必ず正である。, en: 'If $x$ and $y$ both correlate negatively with $z$ and the partial correlation is 0, the two always correlate positively.'}
      wrong: {ja: $x$ も $y$ も $z$ と負の相関をもち、偏相関係数が 0 なら、$x$ と $y$ の相関は必ず負である。, en: 'If $x$ and $y$ both correlate negatively with $z$ and the partial correlation is 0, the two always correlate negatively.'}
      mistake: direction-reversed
      why: {ja: '偏相関係数が 0 なら $r_{xy} = r_{xz} r_{yz}$ で、負の数どうしの積は正である。', en: 'A partial correlation of 0 means $r_{xy} = r_{xz} r_{yz}$, and two negatives have a positive product.'}
      feedback: {ja: $z$ が増えると両方とも減るので、$x$ と $y$ は同じ向きに動く。, en: Both fall as $z$ rises. So $x$ and $y$ move together.}
    - right: {ja: $z$ の単位を kg から g に変えても、$x$ と $y$ の偏相関係数は同じ値になる。, en: Changing $z$ from kg to g never changes the partial correlation of $x$ and $y$.}
      wrong: {ja: $z$ の単位を kg から g に変えても、$x$ と $z$ の共分散は同じ値になる。, en: Changing $z$ from kg to g never changes the covariance of $x$ and $z$.}
      mistake: correlation-changes-with-units
      why: {ja: 共分散は 1000 倍になる。偏相関係数は、単位によらない 3 つの相関係数で決まる。, en: The covariance grows 1000 times. The partial correlation depends on three correlations that have no units.}
      feedback: {ja: 標準偏差で割ってある量かどうかで見分ける。, en: Ask whether the quantity has been divided by the SDs.}
solution:
  - ja: $x$ と $y$ がともに $z$ と関係すると、直接の関係がなくても相関が生じる（擬相関）。偏相関係数はその分を除いたもので、$x$ と $y$ の相関係数を $r_{xy}$ のように書くと、次の式になる。
    en: When $x$ and $y$ both go with $z$, they correlate even with no direct link (spurious correlation). The partial correlation removes that part. With $r_{xy}$ for the correlation of $x$ and $y$, and so on, it is
    work: $$\frac{r_{xy} - r_{xz} r_{yz}}{\sqrt{(1 - r_{xz}^2)(1 - r_{yz}^2)}}$$
