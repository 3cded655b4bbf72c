topic: bivariate.partial-correlation
level: 2
terms: [みかけの相関, 擬相関, 偏相関係数, 第3の変数, 相関と因果]
text:
  ja: 観察データの変数 $x$、$y$ と、第3の変数 $z$ を考える。「偏相関係数」は、$z$ の影響を除いた $x$ と $y$ の偏相関係数を指す。最も適切なものを一つ選べ。
  en: Observational data hold $x$, $y$ and a third variable $z$. The partial correlation below is between $x$ and $y$, with the effect of $z$ removed. Which statement is the most appropriate?
answer:
  sentence:
    - right: {ja: $x$ と $y$ の相関が強くても、$x$ を操作したときに $y$ が変わらないことがある。, en: 'Even with a strong correlation, intervening on $x$ may leave $y$ unchanged.'}
      wrong: {ja: $x$ と $y$ の相関が十分に強ければ、$x$ を操作すると $y$ も変わるといえる。, en: A strong enough correlation shows that intervening on $x$ will change $y$.}
      group: cause
      mistake: correlation-as-causation
      why:
        ja: 共通の原因や逆向きの因果によっても、強い相関は生じる。
        en: A common cause, or causation the other way, also produces strong correlation.
    - right: {ja: $x$ と $y$ の相関が強く、偏相関係数が 0 に近ければ、$z$ による擬相関が疑われる。, en: A strong correlation of $x$ and $y$ with a partial correlation near 0 suggests a spurious correlation due to $z$.}
      wrong: {ja: $x$ と $y$ の相関が強く、偏相関係数が 0 に近ければ、$z$ はその相関と無関係である。, en: A strong correlation of $x$ and $y$ with a partial correlation near 0 means that $z$ plays no part in it.}
      mistake: confounder-ignored
      why:
        ja: $z$ の影響を除くと消える相関は、$z$ を通して生じたみかけの相関かもしれない。
        en: A correlation that vanishes once $z$ is removed may have arisen through $z$.
    - right: {ja: 偏相関係数の符号は、$x$ と $y$ の相関係数の符号と逆になることがある。, en: The partial correlation can have the opposite sign to the correlation of $x$ and $y$.}
      wrong: {ja: 偏相関係数の符号は、$x$ と $y$ の相関係数の符号と必ず一致する。, en: The partial correlation always has the same sign as the correlation of $x$ and $y$.}
      group: change
      mistake: partial-for-simple
      why:
        ja: 分子は $r_{xy} - r_{xz} r_{yz}$ である。たとえば $0.3 - 0.7 \times 0.7 = -0.19$ となる。
        en: The numerator is $r_{xy} - r_{xz} r_{yz}$, for example $0.3 - 0.7 \times 0.7 = -0.19$.
    - right: {ja: $x$ と $y$ の相関係数が 0 でも、偏相関係数は 0 でないことがある。, en: The partial correlation can be non-zero when $x$ and $y$ are uncorrelated.}
      wrong: {ja: $x$ と $y$ の相関係数が 0 ならば、偏相関係数も 0 である。, en: The partial correlation is zero whenever $x$ and $y$ are uncorrelated.}
      group: change
      mistake: partial-for-simple
      why:
        ja: $r_{xy} = 0$ でも分子に $-r_{xz} r_{yz}$ が残る。$z$ が関係を隠す場合もある。
        en: With $r_{xy} = 0$ the numerator is still $-r_{xz} r_{yz}$. A third variable can hide a relation.
    - right: {ja: $z$ が $x$ とも $y$ とも無相関なら、偏相関係数は $x$ と $y$ の相関係数に必ず等しい。, en: 'If $z$ is uncorrelated with both $x$ and $y$, the partial correlation always equals the plain one.'}
      wrong: {ja: $z$ が $x$ とも $y$ とも無相関でも、偏相関係数は $x$ と $y$ の相関係数と異なることがある。, en: 'Even if $z$ is uncorrelated with both $x$ and $y$, the partial correlation can differ from the plain one.'}
      mistake: partial-for-simple
      why:
        ja: $r_{xz} = r_{yz} = 0$ を代入すると、分子は $r_{xy}$、分母は 1 になる。
        en: With $r_{xz} = r_{yz} = 0$ the numerator is $r_{xy}$ and the denominator is 1.
    - right: {ja: 偏相関係数は、$x$ と $y$ をそれぞれ $z$ に回帰したときの残差どうしの相関係数である。, en: The partial correlation is that of the residuals of $x$ on $z$ and of $y$ on $z$.}
      wrong: {ja: 偏相関係数は、$x$ と $y$ をそれぞれ $z$ に回帰したときの予測値どうしの相関係数である。, en: The partial correlation is that of the fitted values of $x$ on $z$ and of $y$ on $z$.}
      mistake: fitted-for-observed
      why:
        ja: 予測値は $z$ で説明される部分であり、$z$ の影響を除いた部分は残差である。
        en: Fitted values are the part that $z$ explains. What is left without $z$ is the residuals.
    - right: {ja: $z$ による擬相関は、同じ方法で標本サイズを大きくしても解消しない。, en: A spurious correlation due to $z$ remains when more data are collected in the same way.}
      wrong: {ja: $z$ による擬相関は、同じ方法で標本サイズを大きくすれば解消する。, en: A spurious correlation due to $z$ fades when more data are collected in the same way.}
      mistake: large-n-cures-bias
      why:
        ja: 擬相関は偶然の誤差ではなく、母集団にもある相関である。層別や偏相関係数で調べる。
        en: It is present in the population and is not sampling error. Stratify or use a partial correlation.
    - right: {ja: 偏相関係数が大きくても、$z$ 以外の変数による擬相関のことがある。, en: 'A large partial correlation may still be spurious, owing to a variable other than $z$.'}
      wrong: {ja: 偏相関係数が大きければ、$x$ と $y$ の間に直接の因果関係があるといえる。, en: A large partial correlation establishes a direct causal link between $x$ and $y$.}
      group: cause
      mistake: correlation-as-causation
      why:
        ja: 除いたのは $z$ の直線的な影響だけで、他の共通の原因は残る。
        en: Only the linear effect of $z$ has been removed. Other common causes remain.
    - right: {ja: $x$ も $y$ も $z$ と負の相関をもち、偏相関係数が 0 なら、$x$ と $y$ の相関は必ず正である。, en: 'If $x$ and $y$ both correlate negatively with $z$ and the partial correlation is 0, the two always correlate positively.'}
      wrong: {ja: $x$ も $y$ も $z$ と負の相関をもち、偏相関係数が 0 なら、$x$ と $y$ の相関は必ず負である。, en: 'If $x$ and $y$ both correlate negatively with $z$ and the partial correlation is 0, the two always correlate negatively.'}
      mistake: direction-reversed
      why:
        ja: 偏相関係数が 0 なら $r_{xy} = r_{xz} r_{yz}$ で、負の数どうしの積は正である。
        en: A partial correlation of 0 means $r_{xy} = r_{xz} r_{yz}$, and two negatives have a positive product.
    - right: {ja: $z$ の単位を kg から g に変えても、偏相関係数は必ず同じ値になる。, en: Changing $z$ from kg to g never changes the partial correlation.}
      wrong: {ja: $z$ の単位を kg から g に変えると、偏相関係数が変わることがある。, en: Changing $z$ from kg to g can change the partial correlation.}
      mistake: correlation-changes-with-units
      why:
        ja: 偏相関係数は 3 つの相関係数だけで決まり、どれも単位によらない。
        en: It depends only on three correlations, none of which depends on the units.
