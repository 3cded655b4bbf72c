words:
  tilts: ['[[歪度が正|Positive skewness]]', '[[歪度が負|Negative skewness]]']
  tails: ['[[尖度が正|Positive kurtosis]]', '[[尖度が負|Negative kurtosis]]']
values:
  e: range(0, 8)
  xs: '[2, 2, 3, 5, 8]'
  ds: deviations(xs)
  m3: sum(d^3 for d in ds)
  m4: sum(d^4 for d in ds)
  v: var_n(xs)
question:
  ja: 平均値と標準偏差が同じでも、分布の形は違うことがある。裾の向きや重さを、数で表せるだろうか。
  en: Distributions with the same mean and SD can differ in shape. Can numbers tell which way a tail points, and how heavy it is?
idea:
  - ja: 貯蓄額は、少数の人が飛び抜けて多く、右に裾が長い。易しい試験の得点は、少数の人だけが低く、左に裾が長い。この左右のゆがみを表す数が歪度（わいど）である。右に裾が長ければ正、左なら負になることが多く、左右対称なら 0 である（図は架空のデータ）。
    en: A few people have far more savings than the rest, so savings are right-skewed. On an easy test only a few score low, so marks are left-skewed. Skewness measures this lopsidedness. It is usually positive for a long right tail and negative for a long left one, and is 0 for a symmetric shape (the data are fictitious).
  - <<side_by_side(histogram(e, [8, 16, 11, 7, 4, 3, 1]), histogram(e, [1, 3, 4, 7, 11, 16, 8]), titles=tilts)>>
  - ja: |
      平均値は裾の側に引かれる。そのため、右に裾が長いと「最頻値 < 中央値 < 平均値」の順になることが多く、左に裾が長いと逆になる。
      もう 1 つの数、尖度（せんど）は裾の重さ、つまり標準偏差の何倍も離れた値の出やすさを表す。基準は「正規」の名で呼ばれる標準的なベル型の分布で、その歪度と尖度はどちらも 0 である。中央に集中しつつ遠くにも値がある形では正、一様な形のように裾がなければ負になる。
    en: |
      The mean is pulled towards the tail. So a long right tail usually gives mode < median < mean, and a long left tail the reverse.
      Kurtosis measures how heavy the tails are: how often values lie several SDs out. Its benchmark is the standard bell shape, called "normal", which has 0 for both numbers. A tight centre with a few distant values gives a positive kurtosis; a shape with no tails, such as a uniform one, gives a negative one.
  - <<side_by_side(histogram(e, [1, 1, 5, 35, 5, 1, 1]), histogram(e, repeat(7, 7), y_range=[0, 35]), titles=tails)>>
formula:
  - |
    $$\text{[[歪度|skewness]]} = \frac{1}{n} \sum z_i^3$$
    $$\text{[[尖度|kurtosis]]} = \frac{1}{n} \sum z_i^4 - 3$$
  - ja: |
      $n$ は個数、$z_i$ は各値の z 得点である（分散は $n$ で割る）。3乗は符号を残したまま、遠い値を強調する。1 の3乗は 1 だが、3 の3乗は 27 なので、遠くまで伸びた側の符号が勝つ。4乗は符号を消すので、左右を問わず遠い値を拾う。基準のベル型では4乗の平均が 3 になるので、3 を引く。引かない定義の本もある。
      どちらも z 得点だけで決まる。したがって、定数を加えても、正の数を掛けても、標準化しても変わらない。すべての値の符号を変えると左右が裏返り、歪度は符号が逆になるが、尖度は変わらない。
    en: |
      Here $n$ is the count and $z_i$ each value's z-score (with divisor $n$ in the variance). Cubing keeps the sign and magnifies distant values: 1 cubed is 1 but 3 cubed is 27, so the side that reaches further wins. A fourth power drops the sign, and picks up distant values on both sides. For the benchmark bell the mean fourth power is 3, which is why 3 is subtracted; some books do not subtract it.
      Both depend only on z-scores, so a shift, a positive factor or standardising changes neither. Changing every sign mirrors the shape: skewness changes sign, and kurtosis stays.
example:
  - ja: 5 個の値 <<xs>> の平均値は <<mean(xs)>>、$n$ で割る分散は <<v>> である。
    en: The five values <<xs>> have mean <<mean(xs)>> and variance <<v>> (divisor $n$).
  - |
    | [[偏差|Deviation]] | <<ds>> |
    | [[3乗|Cube]] | <<[d^3 for d in ds]>> |
    | [[4乗|Fourth power]] | <<[d^4 for d in ds]>> |
  - ja: 3乗の合計は <<m3>> で正である。符号だけなら、ここで歪度は正、つまり右に裾が長いとわかる。中央値 <<median(xs)>> も平均値より小さい。値まで求めるには、3乗の平均を標準偏差の3乗で、4乗の平均を標準偏差の4乗で割る。
    en: The cubes add up to <<m3>>. That alone shows that the skewness is positive, with the tail on the right; the median, <<median(xs)>>, is below the mean too. To get the skewness and kurtosis, divide the mean cube by the SD cubed, and the mean fourth power by the SD to the fourth.
    work: |
      $$\text{[[歪度|skewness]]} = \frac{<<m3>> / 5}{<<v>> \times \sqrt{<<v>>}} = <<skewness(xs):.2f>>$$
      $$\text{[[尖度|kurtosis]]} = \frac{<<m4>> / 5}{<<v>>^2} - 3 = <<kurtosis(xs):.2f>>$$
trap:
  ja: 歪度の符号は、山ではなく裾の側で決まる。対称なら歪度は 0 だが、歪度が 0 でも対称とは限らない。また、尖度は散らばりの大きさではない。全体を 2 倍に広げても同じ値である。
  en: |
    The tail, not the peak, sets the sign of skewness. Symmetry gives 0, but 0 does not prove symmetry. And kurtosis is not spread: stretching the data to twice the width leaves it the same.
summary:
  ja: |
    - 歪度は z 得点の3乗の平均で、裾の向きを表す。平均値は裾の側へずれやすい。
    - 尖度は4乗の平均から 3 を引いた値で、裾が重いと正、軽いと負になる。
    - どちらも、平行移動や正の定数倍では変わらない。
  en: |
    - Skewness, the mean cube of the z-scores, tells the side of the tail, towards which the mean tends to move.
    - Kurtosis, their mean fourth power less 3, is positive for heavy tails and negative for light ones.
    - Neither changes with a shift or a positive factor.
terms:
  - ja: 歪度
    en: skewness
    reading: わいど
    also: [ゆがみ]
    covers: [平均と中央値の大小]
    means:
      ja: z 得点の3乗の平均。右に裾が長いと正で、平均値が中央値より大きいことが多い。
      en: The mean cube of the z-scores. A long right tail usually makes it positive, and puts the mean above the median.
  - ja: 尖度
    en: kurtosis
    reading: せんど
    also: [とがり, 超過尖度, excess kurtosis]
    means:
      ja: z 得点の4乗の平均から 3 を引いた値。基準のベル型では 0 で、裾が重いほど大きい。
      en: The mean fourth power of the z-scores, less 3. It is 0 for the benchmark bell shape, and larger for heavier tails.
