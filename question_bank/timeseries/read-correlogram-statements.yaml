title: {ja: コレログラムを読む, en: Reading a correlogram}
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
    次の図は、ある冷蔵倉庫で 1 時間ごとに <<n>> 回測った温度のコレログラム（ラグ 1〜9）である（架空のデータ）。
    <<correlogram(rs, first_lag=1, values=true, y_range=[-1, 1])>>
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    This is the correlogram, at lags 1 to 9, of <<n>> hourly temperatures in a cold store (fictitious data).
    <<correlogram(rs, first_lag=1, values=true, y_range=[-1, 1])>>
    Which of the statements are correct?
answer:
  statements:
    - right:
        ja: 温度には、約 <<period>> 時間の周期があると考えられる。
        en: Temperatures appear to have a cycle of about <<period>> hours.
      wrong:
        ja: 温度には、約 <<low>> 時間の周期があると考えられる。
        en: Temperatures appear to have a cycle of about <<low>> hours.
      mistake: wrong-lag
      feedback:
        ja: 棒の長さだけを見ると負の谷を選びやすい。同じ動きに戻るのは、正の山のラグである。
        en: The longest bar may be a trough. The pattern returns at the lag of a positive peak.
      why:
        ja: 周期は正の山が現れるラグ <<period>> である。負の谷は周期の約半分に現れる。
        en: The cycle is the lag of the positive peak, <<period>>. The trough comes at about half a cycle.
    - right:
        ja: 温度が平均より高い時点の <<low>> 時間後は、平均より低い傾向がある。
        en: Temperatures tend to be below the mean <<low>> hours after a reading above it.
      wrong:
        ja: 温度が平均より高い時点の <<low>> 時間後は、平均より高い傾向がある。
        en: Temperatures tend to be above the mean <<low>> hours after a reading above it.
      group: negative
      mistake: sign-ignored
      feedback:
        ja: 棒が 0 の上にあるか下にあるかを見る。下向きの棒は、平均の反対側に来やすいことを表す。
        en: See whether the bar is above or below 0. A downward bar means opposite sides of the mean.
      why:
        ja: ラグ <<low>> の自己相関係数は <<rs[low - 1]>> で、負である。
        en: The autocorrelation at lag <<low>> is <<rs[low - 1]>>, which is negative.
    - right:
        ja: <<low>> 時間前の値との直線的な関係は、1 時間前の値との関係より強い。
        en: The linear relation with the value <<low>> hours earlier is stronger than with the value 1 hour earlier.
      wrong:
        ja: <<low>> 時間前の値との直線的な関係は、1 時間前の値との関係より弱い。
        en: The linear relation with the value <<low>> hours earlier is weaker than with the value 1 hour earlier.
      when: abs(rs[low - 1]) > abs(rs[0]) + 0.1
      group: negative
      mistake: correlation-strength-misread
      feedback:
        ja: 負の値は「弱い」という意味ではない。0 からの距離で比べる。
        en: Negative does not mean weak. Compare the distances from 0.
      why:
        ja: 強さは <<rs[low - 1]>> と <<rs[0]>> の絶対値で比べるので、ラグ <<low>> のほうが強い。
        en: Compare the absolute values of <<rs[low - 1]>> and <<rs[0]>>; lag <<low>> is the stronger.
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
      feedback:
        ja: 限界は正と負の両側にある。先に限界の値を計算し、符号を外した係数と比べる。
        en: There is a limit on each side. Work it out first, then compare it with the coefficient without its sign.
      why:
        ja: 自己相関係数 <<rs[k - 1]>> の絶対値は、$1.96/\sqrt{<<n>>} = <<bound:.3f>>$ を<<"超える" if abs(rs[k - 1]) > bound else "超えない">>。
        en: The absolute value of <<rs[k - 1]>> <<"exceeds" if abs(rs[k - 1]) > bound else "does not exceed">> $1.96/\sqrt{<<n>>} = <<bound:.3f>>$.
    - right:
        ja: すべての値に −1 を掛ければ、ラグ <<period>> の自己相関係数は <<rs[period - 1]>> になる。
        en: Multiplying every value by −1 makes the autocorrelation at lag <<period>> equal to <<rs[period - 1]>>.
      wrong:
        ja: すべての値に −1 を掛ければ、ラグ <<period>> の自己相関係数は <<-rs[period - 1]>> になる。
        en: Multiplying every value by −1 makes the autocorrelation at lag <<period>> equal to <<-rs[period - 1]>>.
      mistake: invariance-overlooked
      feedback:
        ja: 系列の図は上下が逆になるが、自己相関は同じ系列どうしの相関なので、負号が 2 回掛かる。
        en: The plot of the series turns over, but it is correlated with itself, so the minus sign enters twice.
      why:
        ja: 組になる偏差の両方の符号が変わるので、その積は変わらず、<<rs[period - 1]>> のままである。
        en: Both deviations in each pair change sign, so their product does not, and it stays <<rs[period - 1]>>.
    - right:
        ja: ラグ <<period>> の自己相関係数は、<<n - period>> 組の偏差の積から計算されている。
        en: The autocorrelation at lag <<period>> comes from <<n - period>> products of deviations.
      wrong:
        ja: ラグ <<period>> の自己相関係数は、<<n - 1>> 組の偏差の積から計算されている。
        en: The autocorrelation at lag <<period>> comes from <<n - 1>> products of deviations.
      mistake: wrong-lag
      feedback:
        ja: 組が 1 つだけ減るのはラグ 1 の場合である。最後の <<period>> 個の値には、組になる相手がいない。
        en: One pair is lost at lag 1. Here the last <<period>> values have no later partner.
      why:
        ja: <<period>> 時間離れた組は $<<n>> - <<period>> = <<n - period>>$ 組ある。
        en: There are $<<n>> - <<period>> = <<n - period>>$ pairs that are <<period>> hours apart.
solution:
  - ja: ラグ $k$ の自己相関係数は、$k$ 期離れた 2 つの値の偏差の積を足し、偏差平方和で割ったものである。符号は平均の同じ側に来やすいか反対側に来やすいかを、絶対値は関係の強さを表す。
    en: The autocorrelation at lag $k$ adds the products of deviations $k$ periods apart and divides by the sum of squares. Its sign says whether such values tend to lie on the same side of the mean, and its absolute value how strongly.
