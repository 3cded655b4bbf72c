title: {ja: ポアソン分布に従う件数の性質, en: Properties of Poisson counts}
topic: distributions.poisson
level: 2
terms: [ポアソン分布, 再生性]
given:
  a: decimal(2.2, 5.8, 0.2)
  b: decimal(1.2, 2.8, 0.2)
  days: integer(2, 7)
require:
  - a > b + 0.5 and a != floor(a) and b != 2
text:
  ja: ある地域の 1 日の救急出動件数 $X$ と消防出動件数 $Y$ は、それぞれ平均 <<a>>、<<b>> のポアソン分布に従う（架空の設定）。件数は種類の間でも日の間でも互いに独立とする。次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: In a fictitious district, the daily numbers of ambulance calls $X$ and fire calls $Y$ are Poisson with means <<a>> and <<b>>. Counts are independent across kinds and days. Which of the statements are correct?
answer:
  statements:
    - right:
        ja: $X$ の標準偏差は約 <<sqrt(a):.2f>> である。
        en: The standard deviation of $X$ is about <<sqrt(a):.2f>>.
      wrong:
        ja: $X$ の標準偏差は約 <<a:.2f>> である。
        en: The standard deviation of $X$ is about <<a:.2f>>.
      mistake: variance-for-sd
      feedback:
        ja: 平均と標準偏差が等しいのは指数分布である。ポアソン分布では、平均の平方根をとる。
        en: Mean equals SD in the exponential. For a Poisson count take the root of the mean.
      why:
        ja: 平均に等しいのは分散で、標準偏差は $\sqrt{<<a>>} = <<sqrt(a):.2f>>$ である。
        en: The variance equals the mean, so the SD is $\sqrt{<<a>>} = <<sqrt(a):.2f>>$.
    - right:
        ja: $X + Y$ は平均 <<a + b>> のポアソン分布に従う。
        en: $X + Y$ is Poisson with mean <<a + b>>.
      wrong:
        ja: $X - Y$ は平均 <<a - b>> のポアソン分布に従う。
        en: $X - Y$ is Poisson with mean <<a - b>>.
      group: difference
      mistake: closure-misjudged
      feedback:
        ja: 平均が計算できることと、ポアソン分布に従うことは別である。とりうる値が 0 以上の整数かどうかを確かめる。
        en: Having the right mean does not make a variable Poisson. Check whether its values are whole numbers from 0 up.
      why:
        ja: 独立なポアソン変数は、足すと平均の和を平均とするポアソン分布に従う（再生性）。この性質は和に限られ、負の値もとる差では成り立たない。
        en: Independent Poisson variables add to a Poisson variable with the sum of their means. This holds for sums only, as a difference can be negative.
    - right:
        ja: $X - Y$ の分散は <<a + b>> である。
        en: The variance of $X - Y$ is <<a + b>>.
      wrong:
        ja: $X - Y$ の分散は <<a - b>> である。
        en: The variance of $X - Y$ is <<a - b>>.
      group: difference
      mistake: variances-subtracted
      feedback:
        ja: <<a - b>> は差の平均である。引く側のばらつきも、差のばらつきを増やす。
        en: <<a - b>> is the mean of the difference. The subtracted count adds to its spread too.
      why:
        ja: 独立なら差の分散も和になり、$<<a>> + <<b>> = <<a + b>>$ である。
        en: Independent variances add even in a difference, $<<a>> + <<b>> = <<a + b>>$.
    - right:
        ja: <<days>> 日間の救急出動件数の合計の分散は <<days * a>> である。
        en: The total of ambulance calls over <<days>> days has variance <<days * a>>.
      wrong:
        ja: <<days>> 日間の救急出動件数の合計の分散は <<days^2 * a>> である。
        en: The total of ambulance calls over <<days>> days has variance <<days^2 * a>>.
      mistake: multiple-for-sum
      feedback:
        ja: $<<days>>^2$ を掛けるのは、1 日の件数を <<days>> 倍した場合である。別々の日の合計では、分散を日数分だけ足す。
        en: The factor $<<days>>^2$ is for one day's count times <<days>>. For separate days, add one variance a day.
      why:
        ja: 合計は平均 $<<days>> \times <<a>> = <<days * a>>$ のポアソン分布に従い、分散も同じ値である。
        en: The total is Poisson with mean $<<days>> \times <<a>> = <<days * a>>$, which is also its variance.
    - right:
        ja: $E[Y^2]$ は <<b + b^2>> である。
        en: $E[Y^2]$ is <<b + b^2>>.
      wrong:
        ja: $E[Y^2]$ は <<b^2>> である。
        en: $E[Y^2]$ is <<b^2>>.
      mistake: function-of-mean
      feedback:
        ja: 2乗の平均と平均の2乗は、分散の分だけ異なる。$V[Y] = E[Y^2] - (E[Y])^2$ を移項する。
        en: The mean square and the squared mean differ by the variance. Rearrange $V[Y] = E[Y^2] - (E[Y])^2$.
      why:
        ja: 分散に平均の2乗を足して $<<b>> + <<b>>^2 = <<b + b^2>>$ である。
        en: It is the variance plus the squared mean, $<<b>> + <<b>>^2 = <<b + b^2>>$.
    - right:
        ja: $X$ の最頻値は <<floor(a)>> である。
        en: The mode of $X$ is <<floor(a)>>.
      wrong:
        ja: $X$ の最頻値は <<ceil(a)>> である。
        en: The mode of $X$ is <<ceil(a)>>.
      mistake: off-by-one
      feedback:
        ja: 平均を四捨五入したり切り上げたりしない。ポアソン分布の最頻値は、平均の整数部分である。
        en: Do not round the mean up or to the nearest count. The Poisson mode is its whole part.
      why:
        ja: $P(X = x) / P(X = x - 1) = <<a>> / x$ なので、確率は $x = <<floor(a)>>$ まで増え、その後は減る。
        en: As $P(X = x) / P(X = x - 1) = <<a>> / x$, the probabilities rise up to $x = <<floor(a)>>$ and then fall.
    - right:
        ja: 消防出動が <<days>> 日間 1 件もない確率は $e^{-<<days * b>>}$ である。
        en: The chance of no fire call in <<days>> days is $e^{-<<days * b>>}$.
      wrong:
        ja: 消防出動が <<days>> 日間 1 件もない確率は $<<days>>e^{-<<b>>}$ である。
        en: The chance of no fire call in <<days>> days is $<<days>>e^{-<<b>>}$.
      mistake: added-for-multiplied
      feedback:
        ja: 「どの日も 0 件」は、独立な事象がすべて起こることである。日数が増えるほど確率は小さくなるはずである。
        en: A run of empty days needs independent events all to occur. The chance must shrink as days are added.
      why:
        ja: 1 日に 0 件の確率 $e^{-<<b>>}$ を <<days>> 日分掛け合わせる。
        en: Multiply the one-day chance $e^{-<<b>>}$ over the <<days>> days.
    - right:
        ja: $2Y$ の分散は <<4 * b>> である。
        en: The variance of $2Y$ is <<4 * b>>.
      wrong:
        ja: $2Y$ の分散は <<2 * b>> である。
        en: The variance of $2Y$ is <<2 * b>>.
      mistake: scale-not-squared
      feedback:
        ja: $2Y$ は、独立な 2 日分の合計とは異なる。同じ値を 2 倍すると、標準偏差が 2 倍になる。
        en: $2Y$ is not the total of two independent days. Doubling one value doubles its SD.
      why:
        ja: 分散は $2^2 \times <<b>> = <<4 * b>>$ である。$2Y$ はポアソン分布に従わず、平均と分散は一致しない。
        en: It is $2^2 \times <<b>> = <<4 * b>>$. $2Y$ is not Poisson, and its mean and variance differ.
solution:
  - ja: 平均 $\lambda$ のポアソン分布で $x$ 件となる確率は $e^{-\lambda}\lambda^x / x!$ であり、分散も $\lambda$ である。和・差・定数倍についての記述は、期待値と分散の一般の公式に戻って確かめる。
    en: A Poisson count with mean $\lambda$ equals $x$ with probability $e^{-\lambda}\lambda^x / x!$, and its variance is also $\lambda$. For sums, differences and multiples, go back to the general rules for means and variances.
