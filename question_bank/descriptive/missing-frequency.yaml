title: {ja: 度数分布表の空欄を埋める, en: A missing frequency}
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
  - ja: 次の表は、ある会社の社員の通勤時間の度数分布表である（架空のデータ）。「…」の値は伏せてある。
    en: The table gives the commuting times of a firm's staff (fictitious data). Cells marked … are hidden.
  - |
    | [[通勤時間（分）|Minutes]] | [[度数|Frequency]] | [[相対度数|Relative]] | [[累積相対度数|Cumulative relative]] |
    | [[0 以上 20 未満|0 to under 20]] | <<f1>> | <<r1>> | … |
    | [[20 以上 40 未満|20 to under 40]] | <<f2>> | … | … |
    | [[40 以上 60 未満|40 to under 60]] | … | … | … |
    | [[60 以上 80 未満|60 to under 80]] | … | <<r4>> | <<c4>> |
    | [[80 以上 100 未満|80 to under 100]] | … | … | 1.00 |
  - ja: 40 分以上 60 分未満の階級の度数はいくらか。最も適切なものを一つ選べ。
    en: What is the frequency of the class from 40 to under 60 minutes?
answer: {number: f3, digits: 0, range: [1, n]}
mistakes:
  cumulative-confused:
    value: n * c3
    why:
      ja: $<<n>> \times <<c3>> = <<this>>$ は 60 分未満の累積度数である。ここから前の 2 階級の度数を引く。
      en: $<<n>> \times <<c3>> = <<this>>$ is the cumulative frequency below 60. Subtract the first two classes.
  term-dropped:
    value: n * c3 - f2
    why:
      ja: 直前の階級だけを引くと $<<n * c3>> - <<f2>> = <<this>>$ になる。最初の階級の <<f1>> も引く。
      en: Subtracting the class before alone gives $<<n * c3>> - <<f2>> = <<this>>$. Take off the first class's <<f1>> too.
  term-dropped#2:
    value: n * c4 - f1 - f2
    why:
      ja: $<<n>> \times <<c4>> - <<f1>> - <<f2>> = <<this>>$ には、60 分以上 80 分未満の <<n * r4>> 人が残っている。これも引く。
      en: $<<n>> \times <<c4>> - <<f1>> - <<f2>> = <<this>>$ still holds the <<n * r4>> from 60 to under 80. Subtract them too.
  term-dropped#3:
    value: n - f1 - f2 - n * r4
    why:
      ja: 総度数から引くと $<<n>> - <<f1>> - <<f2>> - <<n * r4>> = <<this>>$ になるが、最後の階級の <<n * (1 - c4)>> 人が残っている。
      en: From the total, $<<n>> - <<f1>> - <<f2>> - <<n * r4>> = <<this>>$, but that still holds the last class's <<n * (1 - c4)>>.
  count-for-proportion:
    value: 100 * f3 / n
    why:
      ja: $100 \times <<f3>> / <<n>> = <<this>>$ は、相対度数を % で表した値である。総度数は 100 ではなく <<n>> である。
      en: $100 \times <<f3>> / <<n>> = <<this>>$ is the relative frequency in per cent. The total is <<n>>, not 100.
  extra-term:
    value: f3 - n * (1 - c4)
    when: f3 - n * (1 - c4) > 2
    why:
      ja: 最後の階級も引くと $<<n * c3>> - <<f1>> - <<f2>> - <<n * (1 - c4)>> = <<this>>$ になる。最後の階級は、累積相対度数 <<c4>> に初めから含まれていない。
      en: Subtracting the last class too gives $<<n * c3>> - <<f1>> - <<f2>> - <<n * (1 - c4)>> = <<this>>$. It was never part of the cumulative <<c4>>.
  cumulative-confused#2:
    value: f3 - f1
    when: f3 - f1 > 2
    why:
      ja: 最初の階級を二重に引くと $<<n * c3>> - <<f1 + f2>> - <<f1>> = <<this>>$ になる。40 分未満の累積度数 <<f1 + f2>> は、すでにそれを含む。
      en: Subtracting the first class twice gives $<<n * c3>> - <<f1 + f2>> - <<f1>> = <<this>>$. The cumulative <<f1 + f2>> already includes it.
  wrong-cell:
    value: n * r4
    why:
      ja: $<<n>> \times <<r4>> = <<this>>$ は、1 つ下の行の 60 分以上 80 分未満の度数である。
      en: $<<n>> \times <<r4>> = <<this>>$ is the frequency of the next row, from 60 to under 80.
  wrong-cell#2:
    value: n * (1 - c4)
    why:
      ja: $<<n>> \times (1 - <<c4>>) = <<this>>$ は、最後の階級の度数である。求める階級は、累積相対度数 <<c4>> の内側にある。
      en: $<<n>> \times (1 - <<c4>>) = <<this>>$ is the last class's frequency. The class asked for lies within the cumulative <<c4>>.
solution:
  - ja: 相対度数は「度数 ÷ 総度数」、累積相対度数はその階級までの相対度数の合計である。度数と相対度数がそろった行から総度数を求め、割合を人数に直す。
    en: A relative frequency is a frequency over the total, and a cumulative one adds them up to that class. Get the total from a row that shows both, then turn shares into counts.
  - ask: {ja: 総度数はいくらか。, en: 'What is the total frequency?'}
    ja: 最初の階級の <<f1>> 人が、全体の <<r1>> に当たる。
    en: The first class's <<f1>> people are <<r1>> of the whole.
    work: $$<<f1>> / <<r1>> = <<n>>$$
  - ask: {ja: 60 分未満の人は何人か。, en: 'How many take under 60 minutes?'}
    ja: 80 分未満の割合から 60 分以上 80 分未満の割合を引き、総度数を掛ける。
    en: Take the share from 60 to 80 from the share under 80, and multiply by the total.
    work: $$<<n>> \times (<<c4>> - <<r4>>) = <<n * c3>>$$
  - ja: 前の 2 階級の度数を引くと、40 分以上 60 分未満の社員は <<answer>> 人である。
    en: Subtracting the first two classes leaves <<answer>> staff from 40 to under 60 minutes.
    work: $$<<n * c3>> - <<f1>> - <<f2>> = <<answer>>$$
