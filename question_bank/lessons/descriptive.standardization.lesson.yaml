words:
  raw: {ja: 得点, en: Scores}
  std: {ja: z 得点, en: z-scores}
values:
  z1: (75 - 60) / 15
  z2: (66 - 50) / 8
question:
  ja: 国語の 75 点と数学の 66 点では、どちらがよい成績だろうか。平均値も散らばりも違うデータの値を、どう比べればよいだろうか。
  en: Which is better, 75 in Japanese or 66 in mathematics? How can we compare values from data with different means and spreads?
idea:
  - ja: |
      同じ「平均より 15 点上」でも、皆が平均の近くに集まる試験なら抜群で、大きく散らばる試験ならありふれている。そこで、平均値から標準偏差いくつ分離れているかで位置を表す。この換算を標準化、得られる値を z 得点という。
      次の図は、平均値が約 60、標準偏差が約 15 の得点と、その z 得点である（架空のデータ）。
    en: |
      Being 15 above the mean is outstanding if everyone is close to it, and ordinary if scores are widely spread. So we give a position as the number of standard deviations from the mean. This is standardisation, and the result is a z-score.
      The figure shows scores with a mean of about 60 and an SD of about 15, and their z-scores (the data are fictitious).
  - <<side_by_side(histogram([15, 30, 45, 60, 75, 90, 105], [1, 5, 14, 14, 5, 1]), histogram(range(-3, 4), [1, 5, 14, 14, 5, 1]), titles=[raw, std])>>
  - ja: 変わったのは横軸の目盛りだけで、形は同じである。60 点が 0 に、75 点が 1 に、45 点が −1 になる。
    en: Only the scale along the bottom has changed; the shape is the same. A score of 60 becomes 0, 75 becomes 1 and 45 becomes −1.
formula:
  - $$z = \frac{x - \bar{x}}{s}, \quad \text{[[偏差値|T-score]]} = 50 + 10z$$
  - ja: |
      $x$ は値、$\bar{x}$ は平均値、$s$ は標準偏差である。平均値を引くと中心が 0 に移り、$s$ で割ると標準偏差が 1 になる。単位も消える。偏差値は、これを平均値 50、標準偏差 10 の目盛りに直したものである。元の値に戻すには $x = \bar{x} + zs$ とする。
      一般に、すべての値を $a$ 倍して $b$ を加える変換 $y = ax + b$ を一次変換という。単位の換算も標準化も、その一種である。
    en: |
      Here $x$ is a value, $\bar{x}$ the mean and $s$ the SD. Subtracting the mean moves the centre to 0, and dividing by $s$ makes the SD 1 and cancels the unit. The T-score (hensachi) rescales this to mean 50 and SD 10. To go back, use $x = \bar{x} + zs$.
      Multiplying every value by $a$ and adding $b$, $y = ax + b$, is a linear transformation. Changing units and standardising are both examples.
  - |
    | [[量|Quantity]] | [[変換後|Afterwards]] |
    | [[平均値、中央値|mean, median]] | [[$a$ 倍して $b$ を加える|times $a$, plus $b$]] |
    | [[標準偏差、範囲|SD, range]] | [[$a$ の絶対値倍|times $a$ without its sign]] |
    | [[分散|variance]] | [[$a^2$ 倍|times $a^2$]] |
    | [[z 得点|z-score]] | [[$a > 0$ なら同じ|the same if $a > 0$]] |
  - ja: $b$ を加えると全員と平均値が同じだけ動くので、偏差は変わらない。$a$ 倍すると偏差も $a$ 倍になるので、その2乗から作る分散は $a^2$ 倍になる。
    en: Adding $b$ moves every value and the mean alike, so deviations do not change. Multiplying by $a$ multiplies them by $a$, and so the variance, made of their squares, by $a^2$.
example:
  - ja: 国語は平均値 60、標準偏差 15、数学は平均値 50、標準偏差 8 とする。国語の 75 点と数学の 66 点を標準化する。
    en: Japanese has mean 60 and SD 15; mathematics has mean 50 and SD 8. Standardise the 75 and the 66.
    work: $$\frac{75 - 60}{15} = <<z1>>, \quad \frac{66 - 50}{8} = <<z2>>$$
  - ja: |
      偏差値は <<50 + 10 * z1>> と <<50 + 10 * z2>> で、点数の低い数学のほうが、集団の中では上である。逆に、数学の偏差値 45 は $z = -0.5$ なので、$50 - 0.5 \times 8 = <<50 - 0.5 * 8>>$ 点に当たる。
      数学の得点を 0.5 倍して 30 を加えると、平均値と分散は次のようになる。偏差値は誰も変わらない。
    en: |
      The T-scores are <<50 + 10 * z1>> and <<50 + 10 * z2>>, so the lower mark stands higher in its group. Conversely, a T-score of 45 in mathematics is $z = -0.5$, a mark of $50 - 0.5 \times 8 = <<50 - 0.5 * 8>>$.
      Halve the mathematics marks and add 30, and the mean and variance become as follows. No one's T-score changes.
    work: $$0.5 \times 50 + 30 = <<0.5 * 50 + 30>>, \quad 0.5^2 \times 8^2 = <<0.5^2 * 8^2>>$$
trap:
  ja: 割るのは分散ではなく標準偏差である。分散が与えられたら、先に平方根をとる。また、標準化しても分布の形は変わらず、ベル型になるわけではない。
  en: |
    Divide by the SD, not the variance: given a variance, take its root first. And standardising keeps the shape; it does not make data bell-shaped.
summary:
  ja: |
    - z 得点は（値 − 平均値）÷ 標準偏差で、その平均値は 0、標準偏差は 1 である。
    - 偏差値は $50 + 10z$ である。
    - 定数を加えても散らばりは変わらない。$a$ 倍すると、標準偏差は $|a|$ 倍、分散は $a^2$ 倍になる。
  en: |
    - A z-score is (value − mean) ÷ SD. The z-scores have mean 0 and SD 1.
    - The T-score is $50 + 10z$.
    - Adding a constant leaves spread alone. A factor $a$ multiplies the SD by $|a|$ and the variance by $a^2$.
terms:
  - ja: 標準化
    en: standardisation
    reading: ひょうじゅんか
    also: [基準化, standardization]
    means:
      ja: 平均値を引いて標準偏差で割り、平均値 0、標準偏差 1 に直すこと。
      en: Subtracting the mean and dividing by the SD, to get mean 0 and SD 1.
  - ja: z 得点
    en: z-score
    reading: ぜっととくてん
    also: [z得点, 標準得点, 標準化得点, zスコア]
    means:
      ja: 値が平均値から標準偏差いくつ分離れているかを表す数。
      en: How many standard deviations a value is from the mean.
  - ja: 偏差値
    en: T-score
    reading: へんさち
    also: [hensachi]
    means:
      ja: 平均値 50、標準偏差 10 になるように直した値 $50 + 10z$。
      en: A value rescaled to mean 50 and SD 10, $50 + 10z$.
  - ja: 一次変換
    en: linear transformation
    reading: いちじへんかん
    also: [線形変換, 1次変換]
    means:
      ja: すべての値を $y = ax + b$ で変換すること。分散は $a^2$ 倍になる。
      en: Changing every value by $y = ax + b$. It multiplies the variance by $a^2$.
