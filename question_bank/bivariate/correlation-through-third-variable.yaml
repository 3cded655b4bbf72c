title: {ja: 第3の変数が生む相関, en: Correlation through a third variable}
topic: bivariate.partial-correlation
level: 1
terms: [擬相関, 偏相関係数, 第3の変数]
stories:
  - {way: 1, x: {ja: 氷菓の売上, en: ice-cream sales}, y: {ja: プールの入場者数, en: pool visitors}, z: {ja: 気温, en: temperature}}
  - {way: -1, x: {ja: 麦茶の売上, en: iced-tea sales}, y: {ja: 使い捨てカイロの売上, en: hand-warmer sales}, z: {ja: 気温, en: temperature}}
  - {way: 1, x: {ja: 児童の靴のサイズ, en: children's shoe size}, y: {ja: 読める漢字の数, en: reading vocabulary}, z: {ja: 年齢, en: age}}
given:
  xz: decimal(0.5, 0.8, 0.1)
  yz: way * decimal(0.5, 0.9, 0.1)
  p: way * (decimal(0.01, 0.04, 0.01) if coin() else decimal(0.55, 0.75, 0.01))
steps:
  through: xz * yz
text:
  ja: |
    <<x>> $x$ と<<y>> $y$ には、どちらにも<<z>> $z$ が関係している。$x$ と $z$ の相関係数は <<xz>>、$y$ と $z$ の相関係数は <<yz>> である（架空のデータ）。
    $z$ の影響を除いた $x$ と $y$ の偏相関係数が 0 になるのは、$x$ と $y$ の相関係数が（ア）のときである。実際の偏相関係数は <<p>> であったので、$x$ と $y$ の相関は、$z$ の影響を除くと（イ）。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    Both <<x>> $x$ and <<y>> $y$ are related to <<z>> $z$. The correlation of $x$ and $z$ is <<xz>>, and that of $y$ and $z$ is <<yz>> (fictitious data).
    The partial correlation of $x$ and $y$, with the effect of $z$ removed, is 0 when their correlation is (a). The actual partial correlation is <<p>>, so with the effect of $z$ removed their correlation (b). Which combination fills the blanks?
answer:
  blanks:
    - number: through
      digits: 2
      range: [-1, 1]
      mistakes:
        confounder-ignored:
          value: 0
          why: {ja: 直接の関係がなくても、相関係数は <<this>> にはならない。$z$ を通して、2 つの相関係数の積だけの相関が生じる。, en: With no direct link the correlation is still not <<this>>. The product of the two correlations arises through $z$.}
        factor-dropped:
          value: yz
          why: {ja: <<this>> は $y$ と $z$ の相関係数そのものである。$x$ と $z$ の相関係数も掛ける。, en: <<this>> is just the correlation of $y$ and $z$. Multiply by that of $x$ and $z$.}
        factor-dropped#2:
          value: xz
          why: {ja: <<this>> は $x$ と $z$ の相関係数そのものである。$y$ と $z$ の相関係数も掛ける。, en: <<this>> is just the correlation of $x$ and $z$. Multiply by that of $y$ and $z$.}
        sign-reversed:
          value: -through
          why: {ja: <<this>> は符号が逆である。分子では積 $<<xz>> \times <<yz>>$ を引くので、0 になるのは積と同じ値のときである。, en: <<this>> has the wrong sign. The numerator subtracts $<<xz>> \times <<yz>>$ and so is 0 at that very value.}
        extra-sqrt:
          value: sign(yz) * sqrt(abs(through))
          why: {ja: '$<<sign(yz):coef>>\sqrt{<<abs(through)>>} = <<this>>$ は平方根が余分である。積をそのまま使う。', en: '$<<sign(yz):coef>>\sqrt{<<abs(through)>>} = <<this>>$ takes a needless root. Use the product itself.'}
        extra-square:
          value: sign(yz) * through^2
          why: {ja: '$<<xz^2>> \times <<sign(yz) * yz^2>> = <<this>>$ は相関係数の大きさを2乗している。そのまま掛ける。', en: '$<<xz^2>> \times <<sign(yz) * yz^2>> = <<this>>$ squares the size of each correlation. Multiply them as they are.'}
    - pick:
        - {ja: ほぼ消える, en: nearly vanishes, when: abs(p) < 0.2}
        - {ja: かなり残る, en: largely remains, when: abs(p) >= 0.2}
      mistake: partial-for-simple
      why: {ja: 偏相関係数 <<p>> は、$z$ の影響を除いた後に残る相関である。$z$ が生んだ分ではない。, en: The partial correlation of <<p>> is what is left once $z$ is removed. It is not the part that $z$ produces.}
solution:
  - ja: 2 つの変数がどちらも第3の変数と関係していると、直接の関係がなくても相関が生じる（擬相関）。偏相関係数は、その分を除いて残る相関である。
    en: Two variables that both go with a third are correlated even with no direct link (spurious correlation). The partial correlation is what is left once that part is removed.
  - ask: {ja: $z$ を通して生じる相関はいくらか。, en: 'How much correlation arises through $z$?'}
    ja: $z$ との 2 つの相関係数を掛ける。偏相関係数の分子は「$x$ と $y$ の相関係数 − この積」なので、2 つが等しいとき 0 になる。
    en: Multiply the two correlations with $z$. The numerator of the partial correlation is the correlation of $x$ and $y$ less this product, so it is 0 when the two are equal.
    work: $$<<xz>> \times <<yz>> = <<through>>$$
  - ja: 実際の偏相関係数 <<p>> は 0 <<"に近いので、相関はほぼ消える。擬相関が疑われる" if abs(p) < 0.2 else "から遠いので、相関はかなり残る。ただし、これだけで因果関係があるとはいえない">>。
    en: The actual partial correlation, <<p>>, is <<"near 0, so the correlation nearly vanishes and may well be spurious" if abs(p) < 0.2 else "far from 0, so the correlation largely remains, though that alone shows no cause">>.
