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
    - right:
        ja: 左右対称なデータの歪度は、必ず 0 である。
        en: Symmetric data always have skewness 0.
      wrong:
        ja: 左右対称なデータの尖度は、必ず 0 である。
        en: Symmetric data always have kurtosis 0.
      mistake: shape-measures-confused
      why:
        ja: 対称なデータで正負が打ち消し合って 0 になるのは、偏差の3乗（歪度）である。4乗（尖度）は打ち消し合わない。
        en: In symmetric data the cubed deviations (skewness) cancel to 0; fourth powers (kurtosis) do not cancel.
    - right:
        ja: 値を一律に 2 倍しても、歪度は必ず同じ値になる。
        en: Doubling the values never changes the skewness.
      wrong:
        ja: 値を一律に 2 倍すると、歪度は大きくなることがある。
        en: Doubling the values can increase the skewness.
      mistake: invariance-overlooked
      why:
        ja: 正の定数を掛けても z 得点は変わらない。
        en: A positive factor does not change the z-scores.
    - right:
        ja: すべての値の符号を変えると、歪度の符号は逆になり、尖度は変わらない。
        en: Negating every value reverses the sign of skewness but not of kurtosis.
      wrong:
        ja: すべての値の符号を変えると、歪度の符号も尖度の符号も逆になる。
        en: Negating every value reverses the signs of both skewness and kurtosis.
      mistake: shape-measures-confused
      why:
        ja: z 得点の符号が逆になるので、3乗は符号が変わり、4乗は変わらない。
        en: The z-scores change sign, and so do their cubes but not their fourth powers.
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
    - right:
        ja: 分散が等しい 2 組のデータでも、尖度は異なることがある。
        en: Two data sets with equal variance can differ in kurtosis.
      wrong:
        ja: 2 組のデータでは、分散が小さいほうが尖度は必ず大きい。
        en: Of two data sets, the one with less variance always has more kurtosis.
      mistake: shape-measures-confused
      why:
        ja: 尖度は標準化してから求めるので、分散の大小ではなく裾の重さを表す。
        en: Kurtosis is worked from z-scores, so it reflects the tails and not the variance.
    - right:
        ja: 歪度が 0 でも、左右対称でないことがある。
        en: Data with skewness 0 can be asymmetric.
      wrong:
        ja: 歪度が 0 ならば、必ず左右対称である。
        en: Data with skewness 0 are always symmetric.
      mistake: overgeneralised
      why:
        ja: 形が違っても、両側の3乗の和が打ち消し合えば歪度は 0 になる。
        en: The cubes on the two sides can cancel even when the sides differ in shape.
    - right:
        ja: 歪度が正のデータは、標準化しても歪度は必ず正である。
        en: Positively skewed data always stay so after standardising.
      wrong:
        ja: 歪度が正のデータは、標準化すると歪度が 0 になることがある。
        en: Positively skewed data can have skewness 0 after standardising.
      mistake: standardising-normalises
      why:
        ja: 標準化は位置と尺度を変えるだけで、分布の形を変えない。
        en: Standardising changes location and scale, not shape.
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
