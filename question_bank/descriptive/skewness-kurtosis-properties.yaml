title: {ja: 歪度と尖度の性質, en: Properties of skewness and kurtosis}
topic: descriptive.skew-kurtosis
level: 2
terms: [歪度, 尖度, 平均と中央値の大小]
text:
  ja: 歪度を z 得点の3乗の平均、尖度を z 得点の4乗の平均から 3 を引いた値とする（分散は $n$ で割る）。歪度と尖度について、最も適切なものを一つ選べ。
  en: Skewness is the mean cube of the z-scores, and kurtosis is their mean fourth power less 3 (the variance has divisor $n$). Which statement is the most appropriate?
answer:
  sentence:
    - right:
        ja: 右に裾が長い分布では、歪度は正になることが多い。
        en: A distribution with a long right tail tends to have positive skewness.
      wrong:
        ja: 左に裾が長い分布では、歪度は正になることが多い。
        en: A distribution with a long left tail tends to have positive skewness.
      mistake: skew-reversed
      why:
        ja: 3乗すると平均値から遠い値が強く効くので、歪度の符号は長い裾の側で決まる。
        en: Cubing magnifies distant values, so the long tail sets the sign.
      feedback:
        ja: 符号を決めるのは、峰のある側ではなく裾の伸びる側である。大きい値の側（右）が正に当たる。
        en: The sign follows the tail, not the peak. The side of large values, the right, is positive.
    - right:
        ja: 左に裾が長い分布では、平均値は中央値より小さいことが多い。
        en: With a long left tail, the mean tends to be below the median.
      wrong:
        ja: 左に裾が長い分布では、平均値は中央値より大きいことが多い。
        en: With a long left tail, the mean tends to be above the median.
      mistake: skew-reversed
      why:
        ja: 平均値は、長い裾の側の極端な値に引かれる。
        en: The mean is pulled towards the long tail.
      feedback:
        ja: 1, 8, 9 のように左に離れた値がある例で試すとよい。平均値は 6、中央値は 8 である。
        en: Try 1, 8, 9, with one value far to the left. The mean is 6 and the median 8.
    - right:
        ja: 左右対称なデータの歪度は、必ず 0 である。
        en: Symmetric data always have skewness 0.
      wrong:
        ja: 左右対称なデータの尖度は、必ず 0 である。
        en: Symmetric data always have kurtosis 0.
      group: symmetric
      mistake: shape-measures-confused
      why:
        ja: 対称なデータで正負が打ち消し合って 0 になるのは、偏差の3乗（歪度）である。4乗（尖度）は打ち消し合わない。
        en: In symmetric data the cubed deviations (skewness) cancel to 0; fourth powers (kurtosis) do not cancel.
      feedback:
        ja: 正規分布ではどちらも 0 なので混同しやすい。一様分布は対称で歪度は 0 だが、尖度は −1.2 である。
        en: Both are 0 for the normal, which invites confusion. The symmetric uniform has skewness 0 but kurtosis −1.2.
    - right:
        ja: 値をすべて 2 倍すれば、歪度は元の値のままになる。
        en: Doubling all the values multiplies the skewness by 1.
      wrong:
        ja: 値をすべて 2 倍すれば、歪度は元の値の 8 倍になる。
        en: Doubling all the values multiplies the skewness by 8.
      mistake: invariance-overlooked
      why:
        ja: 正の定数を掛けても z 得点は変わらない。
        en: A positive factor does not change the z-scores.
      feedback:
        ja: 偏差の3乗は 8 倍になるが、それを割る標準偏差の3乗も 8 倍になる。
        en: The cubed deviations grow eightfold, but so does the cubed SD that divides them.
    - right:
        ja: すべての値の符号を変えると、歪度の符号は逆になり、尖度は変わらない。
        en: Negating every value reverses the sign of skewness but not of kurtosis.
      wrong:
        ja: すべての値の符号を変えると、尖度の符号は逆になり、歪度は変わらない。
        en: Negating every value reverses the sign of kurtosis but not of skewness.
      mistake: shape-measures-confused
      why:
        ja: z 得点の符号が逆になるので、3乗は符号が変わり、4乗は変わらない。
        en: The z-scores change sign, and so do their cubes but not their fourth powers.
      feedback:
        ja: 符号を変えると、ヒストグラムは左右が裏返る。裾の向きは入れ替わるが、裾の重さは同じである。
        en: Negating mirrors the histogram. The tail changes side but is just as heavy.
    - right:
        ja: 一様分布に近いデータの尖度は、負になる。
        en: Nearly uniform data have negative kurtosis.
      wrong:
        ja: 一様分布に近いデータの尖度は、ほぼ 0 になる。
        en: Nearly uniform data have kurtosis near 0.
      mistake: kurtosis-baseline
      why:
        ja: 尖度 0 の基準は正規分布である。裾のない一様分布の尖度は −1.2 である。
        en: The zero is set by the normal. The uniform, with no tails, has −1.2.
      feedback:
        ja: 「平らだから 0」ではない。尖度は正規分布と比べた値で、それより裾が軽ければ負になる。
        en: Flat does not mean 0. Kurtosis is measured against the normal, and lighter tails make it negative.
    - right:
        ja: 2 組のデータの z 得点の分布が一致すれば、尖度は必ず一致する。
        en: Two data sets with equal z-scores always have equal kurtosis.
      wrong:
        ja: 2 組のデータの平均値と分散が一致すれば、尖度は必ず一致する。
        en: Two data sets with equal means and variances always have equal kurtosis.
      mistake: shape-measures-confused
      why:
        ja: 尖度は標準化してから求めるので、分散の大小ではなく裾の重さを表す。
        en: Kurtosis is worked from z-scores, so it reflects the tails and not the variance.
      feedback:
        ja: 平均値と分散は位置と幅を表すだけで、形は決めない。形の情報は z 得点に残る。
        en: The mean and variance give position and width, not shape. The shape is in the z-scores.
    - right:
        ja: 歪度が 0 のデータでも、左右対称でないことがある。
        en: Data with skewness 0 can be asymmetric.
      wrong:
        ja: 左右対称なデータでも、歪度が 0 でないことがある。
        en: Symmetric data can have skewness other than 0.
      group: symmetric
      mistake: overgeneralised
      why:
        ja: 対称なら歪度は 0 である。一方、左右の形が違っても、両側の3乗の和が打ち消し合えば歪度は 0 になる。
        en: Symmetry forces skewness 0, but the cubes on the two sides can also cancel when the sides differ in shape.
      feedback:
        ja: 「対称なら歪度 0」とその逆を区別する。歪度は形を 1 つの数に要約したものにすぎない。
        en: Keep "symmetric, so skewness 0" apart from its converse. Skewness is just a one-number summary.
    - right:
        ja: 歪度が正のデータを標準化すると、歪度は正になる。
        en: Positively skewed data have positive skewness after standardising.
      wrong:
        ja: 歪度が正のデータを標準化すると、歪度は 0 になる。
        en: Positively skewed data have zero skewness after standardising.
      mistake: standardising-normalises
      why:
        ja: 標準化は位置と尺度を変えるだけで、分布の形を変えない。
        en: Standardising changes location and scale, not shape.
      feedback:
        ja: 標準化で 0 になるのは平均値である。標準化しても、正規分布に近づくわけではない。
        en: It is the mean that becomes 0. Standardising brings data no nearer to normal.
    - right:
        ja: 正規分布より裾が重い分布では、尖度は正になることが多い。
        en: Tails heavier than the normal's tend to give positive kurtosis.
      wrong:
        ja: 正規分布より裾が重い分布では、尖度は負になることが多い。
        en: Tails heavier than the normal's tend to give negative kurtosis.
      mistake: direction-reversed
      why:
        ja: 平均値から遠い値が多いほど、4乗の平均は正規分布の 3 より大きくなる。
        en: Distant values push the mean fourth power above the normal's 3.
      feedback:
        ja: 裾が重いと平たい形を思い浮かべやすいが、尖度を動かすのは、遠く離れた値の4乗である。
        en: Heavy tails may suggest a flat shape, but kurtosis is driven by the fourth powers of distant values.
solution:
  - ja: どちらも z 得点（平均値からの差 ÷ 標準偏差）から作る。3乗は符号を残し、4乗は符号を消す。また、どちらでも平均値から遠い値ほど強く効く。記述の分布や操作で、z 得点がどうなるかを考える。
    en: Both are built from z-scores, the deviations over the SD. A cube keeps the sign and a fourth power loses it; in both, distant values count most. Ask what the z-scores are like in each statement.
