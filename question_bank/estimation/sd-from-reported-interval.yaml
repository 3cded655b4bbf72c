topic: estimation.mean
level: 2
terms: [正規母集団の母平均・母分散の区間推定, 分散既知と未知]
given:
  n: integer(6, 20)
  lo: decimal(110.0, 130.0, 0.1)
  hi: round(lo + decimal(8.0, 24.0, 0.2), 1)
  level: choice([90, 95])
steps:
  h: (hi - lo) / 2
  tail: (100 - level) / 200
  point: table_upper(t(n - 1), tail)
  se: h / point
require:
  - 8 < se * sqrt(n) < 20
text:
  ja: ある報告書に「無作為に選んだ <<n>> 人の収縮期血圧（mmHg）から、母分散が未知の正規母集団を仮定して求めた母平均の <<level>>% 信頼区間は [<<lo>>, <<hi>>]」とある（架空のデータ）。この標本の標準偏差（不偏分散の平方根）はいくらか。最も適切なものを一つ選べ。
  en: A report gives [<<lo>>, <<hi>>] as the <<level>>% confidence interval for mean systolic pressure (mmHg), from <<n>> randomly chosen people and assuming a normal population of unknown variance (fictitious data). What was the sample's SD (the root of the unbiased variance)?
answer:
  number: se * sqrt(n)
  digits: 1
  range: [0, inf]
mistakes:
  z-for-t: h * sqrt(n) / table_upper(normal(), tail)
  half-width-for-width: 2 * se * sqrt(n)
  one-tail-for-two: h * sqrt(n) / table_upper(t(n - 1), 2 * tail)
  critical-value-dropped:
    value: h * sqrt(n)
    why:
      ja: 半幅をパーセント点で割らず、そのまま標準誤差とみなしている。
      en: The half-width was taken as the standard error, without dividing by the point.
  se-for-sd:
    value: se
    why:
      ja: これは標準誤差である。標準偏差に戻すには $\sqrt{n}$ を掛ける。
      en: That is the standard error. Multiply by $\sqrt{n}$ for the SD.
  n-minus-1-for-n:
    value: se * sqrt(n - 1)
    why:
      ja: $\sqrt{n - 1}$ を掛けると、$n$ で割る分散の平方根になる。
      en: Multiplying by $\sqrt{n - 1}$ gives the SD with divisor $n$.
  ci-as-data-range:
    value: h / table_upper(normal(), tail)
    why:
      ja: 区間を、個々の値の <<level>>% が入る正規分布の範囲とみなしている。
      en: This reads the interval as the normal range of <<level>>% of individuals.
  wrong-table-column:
    value: h * sqrt(n) / table_upper(t(n - 1), 0.025 if level == 90 else 0.005)
    why:
      ja: 上側 <<2.5 if level == 90 else 0.5>>% 点を使っている。使うのは上側 <<100 * tail>>% 点である。
      en: This uses the upper <<2.5 if level == 90 else 0.5>>% point in place of the upper <<100 * tail>>% point.
solution:
  ja: |
    半幅は $(<<hi>> - <<lo>>)/2 = <<h>>$ で、これが $t \times s/\sqrt{n}$ に等しい。t 分布表より $t_{<<tail>>}(<<n - 1>>) = <<point>>$ だから、標準誤差は $<<h>>/<<point>> = <<se>>$ である。
    $$s = <<se>> \times \sqrt{<<n>>} = <<answer>>$$
  en: |
    The half-width, $(<<hi>> - <<lo>>)/2 = <<h>>$, equals $t \times s/\sqrt{n}$. The t table gives $t_{<<tail>>}(<<n - 1>>) = <<point>>$, so the standard error is $<<h>>/<<point>> = <<se>>$.
    $$s = <<se>> \times \sqrt{<<n>>} = <<answer>>$$
