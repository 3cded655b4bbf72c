title: {ja: F 分布の性質, en: Properties of the F distribution}
topic: sampling.f
level: 2
terms: [F分布, t分布との関係, 自由度の順序, 下側点と逆数]
given:
  m: integer(3, 9)
  k: choice([10, 15, 20, 25, 30])
text:
  ja: 分子の自由度が $\nu_1$、分母の自由度が $\nu_2$ の F 分布を $F(\nu_1, \nu_2)$ と書く。次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: $F(\nu_1, \nu_2)$ is the F distribution with $\nu_1$ degrees of freedom in the numerator and $\nu_2$ in the denominator. Which of the statements are correct?
answer:
  statements:
    - right:
        ja: $T$ が自由度 <<k>> の t 分布に従うとき、$T^2$ は $F(1, <<k>>)$ に従う。
        en: If $T$ is t on <<k>> degrees of freedom, $T^2$ is $F(1, <<k>>)$.
      wrong:
        ja: $T$ が自由度 <<k>> の t 分布に従うとき、$T^2$ は $F(<<k>>, 1)$ に従う。
        en: If $T$ is t on <<k>> degrees of freedom, $T^2$ is $F(<<k>>, 1)$.
      group: t
      mistake: df-swapped
      why:
        ja: 標準正規変数 $Z$ と、自由度 <<k>> のカイ二乗変数 $W$ で $T^2 = Z^2/(W/<<k>>)$ と書ける。分子の $Z^2$ の自由度は 1 なので、$F(1, <<k>>)$ である。
        en: With a standard normal $Z$ and a chi-square $W$ on <<k>> degrees of freedom, $T^2 = Z^2/(W/<<k>>)$. The numerator has 1, so this is $F(1, <<k>>)$.
      feedback:
        ja: t 分布の自由度は、分母のカイ二乗変数の自由度である。F 分布では 2 番目に書く。
        en: The degrees of freedom of t belong to its denominator, which F lists second.
    - right:
        ja: $F(1, <<k>>)$ の上側 5% 点は、自由度 <<k>> の t 分布の上側 2.5% 点の 2乗である。
        en: The upper 5% point of $F(1, <<k>>)$ is the square of the upper 2.5% point of $t(<<k>>)$.
      wrong:
        ja: $F(1, <<k>>)$ の上側 5% 点は、自由度 <<k>> の t 分布の上側 5% 点の 2乗である。
        en: The upper 5% point of $F(1, <<k>>)$ is the square of the upper 5% point of $t(<<k>>)$.
      group: t
      mistake: one-tail-for-two
      why:
        ja: 2乗すると t 分布の両側の裾が上側に集まる。表でも $<<table_upper(t(k), 0.025)>>^2 \approx <<table_upper(f(1, k), 0.05):.2f>>$ である。
        en: Squaring sends both tails of t to the upper tail. The tables agree, $<<table_upper(t(k), 0.025)>>^2 \approx <<table_upper(f(1, k), 0.05):.2f>>$.
      feedback:
        ja: F の上側 5% には、t の正の側と負の側が 2.5% ずつ入る。
        en: The upper 5% of F is made of 2.5% from each side of t.
    - right:
        ja: $F(<<m>>, <<k>>)$ の下側 5% 点は、$F(<<k>>, <<m>>)$ の上側 5% 点の逆数である。
        en: The lower 5% point of $F(<<m>>, <<k>>)$ is the reciprocal of the upper 5% point of $F(<<k>>, <<m>>)$.
      wrong:
        ja: $F(<<m>>, <<k>>)$ の下側 5% 点は、$F(<<m>>, <<k>>)$ の上側 5% 点の逆数である。
        en: The lower 5% point of $F(<<m>>, <<k>>)$ is the reciprocal of the upper 5% point of $F(<<m>>, <<k>>)$.
      group: reciprocal
      mistake: f-lower-point-wrong
      why:
        ja: 逆数をとると、裾の上下とともに自由度の順序も入れ替わる。
        en: A reciprocal swaps the degrees of freedom as well as the tails.
      feedback:
        ja: 逆数の分布は、もとの分布と同じではない。どちらが分子になるかを書いて確かめる。
        en: The reciprocal has a different distribution. Write down which variable ends up on top.
    - right:
        ja: $U$、$V$ が独立に $\chi^2(<<m>>)$、$\chi^2(<<k>>)$ に従うとき、$<<k>>U/(<<m>>V)$ は $F(<<m>>, <<k>>)$ に従う。
        en: For independent $U$ and $V$ that are $\chi^2(<<m>>)$ and $\chi^2(<<k>>)$, $<<k>>U/(<<m>>V)$ is $F(<<m>>, <<k>>)$.
      wrong:
        ja: $U$、$V$ が独立に $\chi^2(<<m>>)$、$\chi^2(<<k>>)$ に従うとき、$<<m>>U/(<<k>>V)$ は $F(<<m>>, <<k>>)$ に従う。
        en: For independent $U$ and $V$ that are $\chi^2(<<m>>)$ and $\chi^2(<<k>>)$, $<<m>>U/(<<k>>V)$ is $F(<<m>>, <<k>>)$.
      mistake: df-ratio-inverted
      why:
        ja: それぞれを自由度で割った比 $(U/<<m>>)/(V/<<k>>)$ が F 分布に従う。
        en: F is the ratio of each over its degrees of freedom, $(U/<<m>>)/(V/<<k>>)$.
      feedback:
        ja: 分数を整理すると、分母の自由度が上に、分子の自由度が下に来る。
        en: On simplifying the fraction, the degrees of freedom from below move to the top, and those from above move down.
    - right:
        ja: 分散の等しい正規母集団からの独立な無作為標本（サイズ <<m + 1>> と <<k + 1>>）で、前者の不偏分散を後者の不偏分散で割った値は $F(<<m>>, <<k>>)$ に従う。
        en: For independent normal random samples of sizes <<m + 1>> and <<k + 1>> with equal population variances, the first unbiased variance over the second is $F(<<m>>, <<k>>)$.
      wrong:
        ja: 分散の等しい正規母集団からの独立な無作為標本（サイズ <<m>> と <<k>>）で、前者の不偏分散を後者の不偏分散で割った値は $F(<<m>>, <<k>>)$ に従う。
        en: For independent normal random samples of sizes <<m>> and <<k>> with equal population variances, the first unbiased variance over the second is $F(<<m>>, <<k>>)$.
      mistake: n-for-n-minus-1
      why:
        ja: 自由度は、それぞれの標本サイズから 1 を引いた値である。
        en: Each has one degree of freedom fewer than its sample size.
      feedback:
        ja: 標本サイズと自由度は同じではない。自由度 <<m>> と <<k>> になるのは、サイズが <<m + 1>> と <<k + 1>> のときである。
        en: Sizes are not degrees of freedom. It takes sizes of <<m + 1>> and <<k + 1>> to give <<m>> and <<k>>.
    - right:
        ja: $F(<<m>>, <<k>>)$ は、右に裾が長い分布である。
        en: $F(<<m>>, <<k>>)$ is skewed to the right.
      wrong:
        ja: $F(<<m>>, <<k>>)$ は、左に裾が長い分布である。
        en: $F(<<m>>, <<k>>)$ is skewed to the left.
      mistake: skew-reversed
      why:
        ja: F は正の量の比で、分母が 0 に近いと非常に大きな値をとる。密度の山は 1 より左、平均 $<<k>>/<<k - 2>>$ は 1 より右にあり、右に裾が長い。
        en: 'F is a ratio of positive quantities, and is very large when its denominator is near 0. Its peak is below 1 and its mean, $<<k>>/<<k - 2>>$, above 1: it is right-skewed.'
      feedback:
        ja: 裾の向きは、山のある側ではなく、長く伸びる側で呼ぶ。左側は 0 で止まる。
        en: Skew is named after the long tail, not the side with the peak. On the left, F stops at 0.
    - right:
        ja: $X$ が $F(<<k>>, <<k>>)$ に従うとき、$P(X > 1)$ は 0.5 に等しい。
        en: If $X$ is $F(<<k>>, <<k>>)$, then $P(X > 1)$ equals 0.5.
      wrong:
        ja: $X$ が $F(<<k>>, <<k>>)$ に従うとき、$P(X > 1)$ は 0.5 より大きい。
        en: If $X$ is $F(<<k>>, <<k>>)$, then $P(X > 1)$ exceeds 0.5.
      mistake: centres-confused
      why:
        ja: 自由度が等しいと $X$ と $1/X$ は同じ分布に従うので、$P(X > 1) = P(X < 1)$ である。
        en: With equal degrees of freedom $X$ and $1/X$ have one distribution, so $P(X > 1) = P(X < 1)$.
      feedback:
        ja: 右に裾が長いので平均は 1 より大きいが、確率を半分に分けるのは中央値である。
        en: The long right tail puts the mean above 1, but it is the median that halves the probability.
    - right:
        ja: $X$ が $F(<<m>>, \nu)$ に従うとき、$\nu$ を大きくすると $<<m>>X$ の分布は $\chi^2(<<m>>)$ に近づく。
        en: If $X$ is $F(<<m>>, \nu)$, then $<<m>>X$ tends to $\chi^2(<<m>>)$ as $\nu$ grows.
      wrong:
        ja: $X$ が $F(<<m>>, \nu)$ に従うとき、$\nu$ を大きくすると $X$ の分布は $\chi^2(<<m>>)$ に近づく。
        en: If $X$ is $F(<<m>>, \nu)$, then $X$ tends to $\chi^2(<<m>>)$ as $\nu$ grows.
      mistake: factor-dropped
      why:
        ja: 分母は 1 に近づき、カイ二乗変数を <<m>> で割った分子が残る。
        en: The denominator tends to 1, leaving a chi-square divided by <<m>>.
      feedback:
        ja: F の分子は、カイ二乗変数そのものではなく、それを自由度で割った値である。<<m>> を掛けてはじめて戻る。
        en: The numerator of F is a chi-square over its degrees of freedom. Multiplying by <<m>> undoes that.
    - right:
        ja: $F(<<m>>, <<k>>)$ の上側 5% 点は、$F(<<m>>, 60)$ の上側 5% 点より大きい。
        en: The upper 5% point of $F(<<m>>, <<k>>)$ is above that of $F(<<m>>, 60)$.
      wrong:
        ja: $F(<<m>>, <<k>>)$ の上側 5% 点は、$F(<<m>>, 60)$ の上側 5% 点より小さい。
        en: The upper 5% point of $F(<<m>>, <<k>>)$ is below that of $F(<<m>>, 60)$.
      mistake: direction-reversed
      why:
        ja: 表より順に <<table_upper(f(m, k), 0.05)>>、<<table_upper(f(m, 60), 0.05)>> である。分母の自由度が小さいほど裾が重い。
        en: The table gives <<table_upper(f(m, k), 0.05)>> and <<table_upper(f(m, 60), 0.05)>>. Fewer denominator degrees of freedom make a heavier tail.
      feedback:
        ja: 自由度が大きいほど分母は 1 の近くで安定し、比が極端な値になりにくい。
        en: More degrees of freedom hold the denominator near 1, so extreme ratios get rarer.
solution:
  - ja: F 分布は、独立な 2 つのカイ二乗変数をそれぞれの自由度で割り、その比をとったときの分布である。各記述で、何が分子で何が分母か、逆数や 2乗で裾がどこへ移るかを確かめる。
    en: F is the ratio of two independent chi-square variables, each divided by its degrees of freedom. In each statement, check what is on top and what is below, and where a reciprocal or a square sends the tails.
