title: {ja: ストライキの日数に指数分布を当てはめる, en: An exponential model for the length of strikes}
topic: distributions.exponential
level: 2
terms: [指数分布, 率と平均]
reading: true
data: {strikes: strikes.csv}
draw:
  xs: column(sample(strikes, choice([40, 45, 50])), "duration")
given:
  n: len(xs)
  m: round(mean(xs), 1)
  mid: median(xs)
  s: round(sd(xs), 1)
  longest: max(xs)
  counts: frequency_table(xs, [0, 20, 40, 60, 80, 1000]).counts
  c: choice([20, 40, 60])
  em: round(exp(-c / m), 3)
  emid: round(exp(-c / mid), 3)
steps:
  expected: n * em
  observed: sum(counts[c / 20:])
  half: 0.693 * m
text:
  - ja: 次の表は、米国の製造業のストライキ（6 月のもの）62 件の記録から無作為に選んだ <<n>> 件について、継続日数をまとめたものである。平均値は <<m>> 日、中央値は <<mid>> 日、標準偏差（不偏分散の平方根）は <<s>> 日、最大値は <<longest>> 日であった。
    en: The table gives the lengths of <<n>> strikes, chosen at random from a record of 62 June strikes in US manufacturing. The mean is <<m>> days, the median <<mid>>, the SD (divisor n − 1) <<s>> and the maximum <<longest>>.
  - |
    | [[日数|Days]] | 0–19 | 20–39 | 40–59 | 60–79 | [[80 以上|80 or more]] |
    | [[件数|Strikes]] | <<counts>> |
  - ja: |
      継続日数を連続量とみなし、平均がこのデータの平均値に等しい指数分布を当てはめる。この分布のもとで、<<n>> 件のうち <<c>> 日以上続く件数の期待値は（ア）であり、分布の中央値は（イ）日である。必要なら $e^{-<<c>>/<<mid>>} = <<emid>>$、$e^{-<<c>>/<<m>>} = <<em>>$、$\log 2 = 0.693$（自然対数）を用いよ。
      （ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: |
      Treat length as continuous, and fit the exponential distribution whose mean is that of the data. Under it, the expected number of the <<n>> strikes that last <<c>> days or more is (a), and the median length is (b) days. If needed, use $e^{-<<c>>/<<mid>>} = <<emid>>$, $e^{-<<c>>/<<m>>} = <<em>>$ and $\log 2 = 0.693$ (natural logarithm).
      Which combination fills the blanks?
answer:
  blanks:
    - number: expected
      digits: 1
      range: [0, n]
      mistakes:
        wrong-tail:
          value: n * (1 - em)
          why:
            ja: $<<n>> \times (1 - <<em>>) = <<this>>$ は <<c>> 日未満の件数の期待値である。「以上」では 1 から引かない。
            en: $<<n>> \times (1 - <<em>>) = <<this>>$ is the number expected below <<c>> days. For "or more", do not subtract from 1.
        centres-confused:
          value: n * emid
          why:
            ja: 日数を中央値で割ると $<<n>> \times <<emid>> = <<this>>$ になる。日数を割るのは平均 <<m>> である。
            en: Dividing the days by the median gives $<<n>> \times <<emid>> = <<this>>$. Divide by the mean, <<m>>.
        wrong-n:
          value: 62 * em
          why:
            ja: もとの記録の件数を掛けると $62 \times <<em>> = <<this>>$ になる。対象は選んだ <<n>> 件である。
            en: Using the whole record gives $62 \times <<em>> = <<this>>$. The question is about the <<n>> chosen.
    - number: half
      digits: 1
      range: [0, longest]
      mistakes:
        symmetry-assumed:
          value: m
          why:
            ja: <<this>> は平均である。指数分布は右に裾が長く、中央値は平均より小さい。
            en: <<this>> is the mean. The exponential is right-skewed, so its median is smaller.
        multiplied-for-divided:
          value: m / 0.693
          why:
            ja: $<<m>> / 0.693 = <<this>>$ と割っている。中央値は、平均に $\log 2$ を掛けた値である。
            en: This divides, $<<m>> / 0.693 = <<this>>$. The median is the mean times $\log 2$.
        wrong-quantity:
          value: mid
          why:
            ja: <<this>> はデータの中央値である。問われているのは、当てはめた分布の中央値である。
            en: <<this>> is the median of the data. That of the fitted distribution is asked for.
        factor-of-two:
          value: m / 2
          why:
            ja: $<<m>> / 2 = <<this>>$ は平均の半分である。半分にするのは日数ではなく、超える確率である。
            en: $<<m>> / 2 = <<this>>$ is half the mean. It is the chance of lasting longer that must be a half.
        centres-confused:
          value: 0.693 * mid
          why:
            ja: データの中央値に掛けると $0.693 \times <<mid>> = <<this>>$ になる。$\log 2$ を掛けるのは平均である。
            en: Using the data's median gives $0.693 \times <<mid>> = <<this>>$. Multiply the mean by $\log 2$.
solution:
  - ja: 指数分布は平均 $\mu$ だけで決まり、$t$ 日以上続く確率は $e^{-t/\mu}$ である。件数の期待値も中央値も、この式から求まる。表の度数は、結果を実際と比べるときに使う。
    en: An exponential is fixed by its mean $\mu$ alone, and lasts $t$ days or more with probability $e^{-t/\mu}$. Both blanks follow from this. The table's counts serve only for comparison.
  - ask: {ja: '1 件が <<c>> 日以上続く確率はいくらか。', en: 'What is the chance that one strike lasts <<c>> days or more?'}
    ja: $\mu$ にデータの平均値を入れて、1 件が <<c>> 日以上続く確率（図の斜線部の面積）を求める。
    en: Use the mean of the data as $\mu$. The chance is the shaded area.
    work: |
      $$e^{-<<c>>/<<m>>} \approx <<em>>$$
      <<shaded_density(exponential(1 / m), [c], "right", x_label="t")>>
  - ja: 件数を掛けると（ア）になる。表で実際に <<c>> 日以上続いたのは <<observed>> 件である。
    en: Multiplying by the number of strikes gives (a). In the table, <<observed>> really lasted <<c>> days or more.
    work: $$<<n>> \times <<em>> = <<answer[0]>>$$
  - ja: 中央値は $e^{-t/\mu} = 1/2$ となる $t$ である。両辺の対数をとると $t = \mu \log 2$ となり、（イ）が求まる。データの中央値 <<mid>> 日と同じく、平均より小さい。
    en: The median is the $t$ with $e^{-t/\mu} = 1/2$. Taking logarithms, $t = \mu \log 2$, which gives (b). Like the data's median of <<mid>> days, it is below the mean.
    work: $$<<m>> \times 0.693 = <<answer[1]>>$$
