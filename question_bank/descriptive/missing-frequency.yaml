topic: descriptive.frequency-table
level: 2
terms: [度数分布表, 相対度数, 累積相対度数]
draw:
  size: choice([150, 250, 300, 350, 400, 450])
given:
  r1: decimal(0.06, 0.16, 0.02)
  f1: round(size * r1)
  f2: round(size * decimal(0.14, 0.28, 0.02))
  c4: decimal(0.78, 0.94, 0.02)
  r4: decimal(0.12, 0.26, 0.02)
steps:
  n: f1 / r1
  c3: c4 - r4
  f3: n * c3 - f1 - f2
require:
  - 0.16 <= f3 / n <= 0.42
text:
  ja: |
    次の表は、ある会社の社員の通勤時間の度数分布表である（架空のデータ）。「…」の値は伏せてある。
    | 通勤時間（分） | 度数 | 相対度数 | 累積相対度数 |
    | 0 以上 20 未満 | <<f1>> | <<r1>> | … |
    | 20 以上 40 未満 | <<f2>> | … | … |
    | 40 以上 60 未満 | … | … | … |
    | 60 以上 80 未満 | … | <<r4>> | <<c4>> |
    | 80 以上 100 未満 | … | … | 1.00 |
    40 分以上 60 分未満の階級の度数はいくらか。最も適切なものを一つ選べ。
  en: |
    The table gives the commuting times of a firm's staff (fictitious data). Cells marked … are hidden.
    | Minutes | Frequency | Relative | Cumulative relative |
    | 0 to under 20 | <<f1>> | <<r1>> | … |
    | 20 to under 40 | <<f2>> | … | … |
    | 40 to under 60 | … | … | … |
    | 60 to under 80 | … | <<r4>> | <<c4>> |
    | 80 to under 100 | … | … | 1.00 |
    What is the frequency of the class from 40 to under 60 minutes?
answer: {number: f3, digits: 0, range: [1, inf]}
mistakes:
  cumulative-confused:
    value: n * c3
    why:
      ja: これは 60 分未満の累積度数である。前の 2 階級の度数を引く。
      en: That is the cumulative frequency below 60. Subtract the first two classes.
  term-dropped:
    value: n * c3 - f2
    why:
      ja: 60 分未満の累積度数から、最初の階級の度数を引いていない。
      en: The first class was not subtracted from the cumulative frequency below 60.
  term-dropped#2:
    value: n * c4 - f1 - f2
    why:
      ja: 60 分以上 80 分未満の階級を引いていない。
      en: The class from 60 to under 80 was not subtracted.
  count-for-proportion:
    value: 100 * f3 / n
    why:
      ja: これは相対度数を % で表した値である。総度数は 100 ではない。
      en: That is the relative frequency in per cent; the total is not 100.
  extra-term:
    value: f3 - n * (1 - c4)
    when: f3 - n * (1 - c4) > 2
    why:
      ja: 最後の階級も引いているが、これは累積相対度数 <<c4>> に含まれていない。
      en: The last class was subtracted too, but it is not part of the cumulative <<c4>>.
  cumulative-confused#2:
    value: f3 - f1
    when: f3 - f1 > 2
    why:
      ja: 40 分未満の累積度数に加えて、最初の階級をもう一度引いている。
      en: The first class was subtracted again, on top of the cumulative frequency below 40.
  wrong-cell:
    value: n * r4
    why:
      ja: これは 60 分以上 80 分未満の階級の度数である。
      en: That is the frequency from 60 to under 80.
solution:
  ja: |
    最初の階級から、総度数は $<<f1>> / <<r1>> = <<n>>$ である。
    60 分未満の累積相対度数は $<<c4>> - <<r4>> = <<c3>>$ で、累積度数は $<<n>> \times <<c3>> = <<n * c3>>$ である。前の 2 階級を引いて
    $$<<n * c3>> - <<f1>> - <<f2>> = <<answer>>$$
  en: |
    The first class gives the total, $<<f1>> / <<r1>> = <<n>>$.
    The share below 60 minutes is $<<c4>> - <<r4>> = <<c3>>$, which is $<<n>> \times <<c3>> = <<n * c3>>$ people. Subtract the first two classes:
    $$<<n * c3>> - <<f1>> - <<f2>> = <<answer>>$$
