topic: timeseries.autocorrelation
level: 2
terms: [コレログラム, 系列相関, ラグ, 周期]
draw:
  wave: choice([[0, 10, 0, -10], [5, 10, 5, -5, -10, -5], [0, 9, 6, -6, -9]])
  size: choice([48, 60, 72])
  noise: gausses(size, 0, 4, 0)
  raw: '[wave[i - len(wave) * floor(i / len(wave))] + noise[i] for i in range(size)]'
given:
  n: size
  rs: '[round(r, 2) for r in acfs(raw, 9)[1:]]'
steps:
  bound: 1.96 / sqrt(n)
  period: index(rs, max(rs)) + 1
  low: index(rs[:period], min(rs[:period])) + 1
require:
  - period in [4, 5, 6] and count(rs, max(rs)) == 1
text:
  ja: |
    次の図は、ある店の <<n>> か月分の売上高のコレログラム（ラグ 1〜9）である（架空のデータ）。
    <<correlogram(rs, first_lag=1, values=true, y_range=[-1, 1])>>
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    This is the correlogram, at lags 1 to 9, of a shop's sales over <<n>> months (fictitious data).
    <<correlogram(rs, first_lag=1, values=true, y_range=[-1, 1])>>
    Which of the statements are correct?
answer:
  statements:
    - right:
        ja: 売上高には、約 <<period>> か月の周期があると考えられる。
        en: Sales appear to have a cycle of about <<period>> months.
      wrong:
        ja: 売上高には、約 <<low>> か月の周期があると考えられる。
        en: Sales appear to have a cycle of about <<low>> months.
      mistake: wrong-lag
      why:
        ja: 周期は正の山が現れるラグ <<period>> である。負の谷は周期の約半分に現れる。
        en: The cycle is the lag of the positive peak, <<period>>. The trough comes at about half a cycle.
    - right:
        ja: 売上高が平均より多い月の <<low>> か月後は、平均より少ない傾向がある。
        en: Sales tend to be below the mean <<low>> months after a month above it.
      wrong:
        ja: 売上高が平均より多い月の <<low>> か月後は、平均より多い傾向がある。
        en: Sales tend to be above the mean <<low>> months after a month above it.
      group: negative
      mistake: sign-ignored
      why:
        ja: ラグ <<low>> の自己相関係数は <<rs[low - 1]>> で、負である。
        en: The autocorrelation at lag <<low>> is <<rs[low - 1]>>, which is negative.
    - right:
        ja: <<low>> か月前の値との直線的な関係は、1 か月前の値との関係より強い。
        en: The linear relation with sales <<low>> months earlier is stronger than with sales 1 month earlier.
      wrong:
        ja: <<low>> か月前の値との直線的な関係は、1 か月前の値との関係より弱い。
        en: The linear relation with sales <<low>> months earlier is weaker than with sales 1 month earlier.
      when: abs(rs[low - 1]) > abs(rs[0]) + 0.1
      group: negative
      mistake: correlation-strength-misread
      why:
        ja: 強さは <<rs[low - 1]>> と <<rs[0]>> の絶対値で比べる。
        en: Compare the absolute values of <<rs[low - 1]>> and <<rs[0]>>.
    - each: k in [1, 5, 7]
      group: bound
      when: abs(abs(rs[k - 1]) - bound) > 0.02
      claim:
        ja: 系列の長さを $n$ とし、$\pm 1.96/\sqrt{n}$ を限界とすると、ラグ <<k>> の自己相関は有意である。
        en: With limits $\pm 1.96/\sqrt{n}$ for a series of length $n$, the autocorrelation at lag <<k>> is significant.
      opposite:
        ja: 系列の長さを $n$ とし、$\pm 1.96/\sqrt{n}$ を限界とすると、ラグ <<k>> の自己相関は有意でない。
        en: With limits $\pm 1.96/\sqrt{n}$ for a series of length $n$, the autocorrelation at lag <<k>> is not significant.
      holds: abs(rs[k - 1]) > bound
      mistake: verdict-reversed
      why:
        ja: 自己相関係数 <<rs[k - 1]>> の絶対値は、$1.96/\sqrt{<<n>>} = <<bound:.3f>>$ を<<"超える" if abs(rs[k - 1]) > bound else "超えない">>。
        en: The absolute value of <<rs[k - 1]>> <<"exceeds" if abs(rs[k - 1]) > bound else "does not exceed">> $1.96/\sqrt{<<n>>} = <<bound:.3f>>$.
    - right:
        ja: すべての月の値に −1 を掛けても、コレログラムは変わらない。
        en: Multiplying every value by −1 leaves the correlogram unchanged.
      wrong:
        ja: すべての月の値に −1 を掛けると、コレログラムは上下が逆になる。
        en: Multiplying every value by −1 turns the correlogram upside down.
      mistake: invariance-overlooked
      why:
        ja: 組になる偏差の両方の符号が変わるので、その積は変わらない。
        en: Both deviations in each pair change sign, so their product does not.
    - right:
        ja: ラグ <<period>> の自己相関係数は、<<n - period>> 組の偏差の積から計算されている。
        en: The autocorrelation at lag <<period>> comes from <<n - period>> products of deviations.
      wrong:
        ja: ラグ <<period>> の自己相関係数は、<<n - 1>> 組の偏差の積から計算されている。
        en: The autocorrelation at lag <<period>> comes from <<n - 1>> products of deviations.
      mistake: wrong-lag
      why:
        ja: <<period>> か月離れた組は $<<n>> - <<period>> = <<n - period>>$ 組ある。
        en: There are $<<n>> - <<period>> = <<n - period>>$ pairs that are <<period>> months apart.
