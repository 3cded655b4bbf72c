title: {ja: 報告された区間から標準偏差を逆算, en: The SD behind a reported interval}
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
  z-for-t:
    value: h * sqrt(n) / table_upper(normal(), tail)
    why:
      ja: 正規分布の点で割ると $<<h>> \times \sqrt{<<n>>}/<<table_upper(normal(), tail)>> = <<this>>$ になる。母分散が未知の区間なので、t 分布の点で割る。
      en: The normal point gives $<<h>> \times \sqrt{<<n>>}/<<table_upper(normal(), tail)>> = <<this>>$. The variance was unknown, so use the t point.
  half-width-for-width:
    value: 2 * se * sqrt(n)
    why:
      ja: 幅全体を使うと $<<2 * h>> \times \sqrt{<<n>>}/<<point>> = <<this>>$ になる。使うのは幅の半分である。
      en: The full width gives $<<2 * h>> \times \sqrt{<<n>>}/<<point>> = <<this>>$. Use half of it.
  one-tail-for-two:
    value: h * sqrt(n) / table_upper(t(n - 1), 2 * tail)
    why:
      ja: 上側 <<100 - level>>% 点で割ると $<<h>> \times \sqrt{<<n>>}/<<table_upper(t(n - 1), 2 * tail)>> = <<this>>$ になる。片側に残すのは <<100 * tail>>% である。
      en: The upper <<100 - level>>% point gives $<<h>> \times \sqrt{<<n>>}/<<table_upper(t(n - 1), 2 * tail)>> = <<this>>$. Each tail holds <<100 * tail>>%.
  critical-value-dropped:
    value: h * sqrt(n)
    why:
      ja: 幅の半分を標準誤差とみなすと $<<h>> \times \sqrt{<<n>>} = <<this>>$ になる。先に <<point>> で割る。
      en: Taking the half-width as the standard error gives $<<h>> \times \sqrt{<<n>>} = <<this>>$. Divide by <<point>> first.
  se-for-sd:
    value: se
    why:
      ja: $<<h>>/<<point>> = <<this>>$ は標準誤差である。標準偏差に戻すには $\sqrt{<<n>>}$ を掛ける。
      en: $<<h>>/<<point>> = <<this>>$ is the standard error. Multiply by $\sqrt{<<n>>}$ for the SD.
  n-minus-1-for-n:
    value: se * sqrt(n - 1)
    why:
      ja: 自由度の平方根を掛けると $<<se>> \times \sqrt{<<n - 1>>} = <<this>>$ になる。掛けるのは $\sqrt{<<n>>}$ である。
      en: Using the degrees of freedom gives $<<se>> \times \sqrt{<<n - 1>>} = <<this>>$. Multiply by $\sqrt{<<n>>}$.
  ci-as-data-range:
    value: h / table_upper(normal(), tail)
    why:
      ja: 個々の値の <<level>>% が入る範囲とみると $<<h>>/<<table_upper(normal(), tail)>> = <<this>>$ になる。これは母平均の区間である。
      en: Read as the range of <<level>>% of individuals, it gives $<<h>>/<<table_upper(normal(), tail)>> = <<this>>$. The interval is for the mean.
  wrong-table-column:
    value: h * sqrt(n) / table_upper(t(n - 1), 0.025 if level == 90 else 0.005)
    why:
      ja: 上側 <<2.5 if level == 90 else 0.5>>% 点で割っている。使うのは上側 <<100 * tail>>% 点である。
      en: This uses the upper <<2.5 if level == 90 else 0.5>>% point in place of the upper <<100 * tail>>% point.
      work: $$<<h>> \times \sqrt{<<n>>}/<<table_upper(t(n - 1), 0.025 if level == 90 else 0.005)>> = <<this>>$$
solution:
  - ja: 区間の幅の半分は「t 分布の点 × $s/\sqrt{n}$」である（$s$ は標準偏差、$n$ は標本サイズ）。この式を逆にたどる。
    en: The half-width is a t point × $s/\sqrt{n}$, for SD $s$ and sample size $n$. Work that backwards.
  - ask: {ja: 幅の半分はいくらか。, en: 'What is the half-width?'}
    ja: 上限と下限の差を 2 で割る。
    en: Halve the distance between the limits.
    work: $$(<<hi>> - <<lo>>)/2 = <<h>>$$
  - ask: {ja: 標準誤差はいくらか。, en: 'What is the standard error?'}
    ja: 自由度は $n - 1$ で、片側の確率は <<100 * tail>>% である。<<read_point(t(n - 1), tail)>>幅の半分をこれで割る。
    en: There are $n - 1$ degrees of freedom and <<100 * tail>>% in each tail. <<read_point(t(n - 1), tail)>> Divide the half-width by it.
    work: $$<<h>>/<<point>> = <<se>>$$
  - ja: 標準誤差に $\sqrt{n}$ を掛けると、1 人ひとりの血圧のばらつきである標準偏差に戻る。
    en: Multiplying by $\sqrt{n}$ gives the SD, the spread of individual pressures.
    work: $$s = <<se>> \times \sqrt{<<n>>} = <<answer>>$$
