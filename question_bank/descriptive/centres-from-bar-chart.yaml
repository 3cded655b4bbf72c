topic: descriptive.center
level: 1
terms: [平均値, 中央値, 最頻値]
words:
  homes:
    ja: 世帯数
    en: households
  persons:
    ja: 世帯人員（人）
    en: household size
  names: ['1', '2', '3', '4', '5', '6']
given:
  counts: '[1 + c for c in multinomial(choice([34, 44, 74]), choice([[9, 6, 5, 4, 2, 1], [4, 8, 5, 6, 2, 1], [6, 5, 4, 8, 2, 1]]))]'
steps:
  xs: range(1, 7)
  n: sum(counts)
  cum: cumsum(counts)
  med: 1 + sum(c < n / 2 for c in cum)
  top: 1 + index(counts, max(counts))
  m: dot(xs, counts) / n
require:
  - count(counts, max(counts)) == 1 and count(cum, n / 2) == 0 and med != top
text:
  ja: |
    次の棒グラフは、<<n>> 世帯の世帯人員の分布である（架空のデータ）。
    <<bars(names, counts, x_label=homes, y_label=persons)>>
    世帯人員の平均値は（ア）、中央値は（イ）、最頻値は（ウ）である。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    The bar chart shows the sizes of <<n>> households (fictitious data).
    <<bars(names, counts, x_label=homes, y_label=persons)>>
    The mean size is (a), the median (b) and the mode (c). Which combination fills the blanks?
answer:
  blanks:
    - number: m
      digits: 2
      mistakes:
        n-minus-1-for-n:
          value: dot(xs, counts) / (n - 1)
          why:
            ja: 平均値は $n - 1$ ではなく $n$ で割る。
            en: A mean divides by $n$, not by $n - 1$.
        term-dropped:
          value: dot(xs[:5], counts[:5]) / n
          why:
            ja: 6 人の世帯を合計に加えていない。
            en: The households of 6 are missing from the sum.
    - number: med
      digits: 0
      mistakes:
        centres-confused:
          value: top
          why:
            ja: これは最頻値である。中央値は累積度数から求める。
            en: That is the mode. Find the median from the running totals.
        off-by-one:
          value: med - 1
          why:
            ja: この値までの累積度数は、まだ半数に達していない。
            en: The running total has not yet reached half at this value.
        off-by-one#2:
          value: med + 1
          why:
            ja: 累積度数は、1 つ前の値ですでに半数を超えている。
            en: The running total has already passed half at the value before.
    - number: top
      digits: 0
      mistakes:
        centres-confused:
          value: med
          why:
            ja: これは中央値である。最頻値は棒が最も長い値である。
            en: That is the median. The mode is the value with the longest bar.
solution:
  ja: |
    平均値は、値 × 度数の和を世帯数で割って
    $$\frac{<<[x * c for x, c in zip(xs, counts)]:sum>>}{<<n>>} = <<answer[0]>>$$
    累積度数は <<cum>> で、小さいほうから <<n / 2>> 番目と <<n / 2 + 1>> 番目はともに <<med>> 人なので、中央値は <<med>> である。最頻値は、度数が最大（<<max(counts)>> 世帯）の <<top>> である。
  en: |
    The mean is the sum of value × frequency over the number of households:
    $$\frac{<<[x * c for x, c in zip(xs, counts)]:sum>>}{<<n>>} = <<answer[0]>>$$
    The running totals are <<cum>>, so the values ranked <<n / 2>> and <<n / 2 + 1>> are both <<med>>, the median. The mode is <<top>>, with the largest frequency, <<max(counts)>>.
