title: {ja: 度数表から比率の区間の式, en: Interval for a proportion from a table of counts}
topic: estimation.proportion
level: 2
terms: [母比率の区間推定, 正規近似]
reading: true
data: {tv: tv-news.csv}
draw:
  rows: window([r for r in tv if r.grouping == "age"], 3)
  at: integer(0, 2)
given:
  names: '[r.group for r in rows]'
  cols: '[column(rows, c) for c in ["days_0", "days_1", "days_2", "days_3", "days_4", "days_5", "days_6", "days_7"]]'
  ns: column(rows, "respondents")
  n: ns[at]
  k: integer(1, 6)
  level: choice([90, 95, 99])
steps:
  i: index(ns, n)
  cells: '[c[i] for c in cols]'
  x: sum(cells[k:])
  z: table_upper(normal(), (100 - level) / 200)
  p: x / n
  se: sqrt(p * (1 - p) / n)
require:
  - min(x, n - x) >= 10 and abs(p - 0.5) > 0.02
text:
  - ja: 次の表は、1996 年の米国の選挙調査の回答者の一部について、過去 1 週間にテレビのニュースを見た日数（0〜7 日）ごとの人数を、3 つの年齢層で示したものである。
    en: For some respondents to a 1996 US election study, the table counts people in three age bands by the days (0 to 7) on which they watched television news in the past week.
  - |
    | [[年齢|Age]] | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | [[計|Total]] |
    | <<names>> | <<cols[0]>> | <<cols[1]>> | <<cols[2]>> | <<cols[3]>> | <<cols[4]>> | <<cols[5]>> | <<cols[6]>> | <<cols[7]>> | <<ns>> |
  - ja: 回答者を単純無作為標本とみなす。<<names[i]>>の層で <<k>> 日以上見た人の母比率について、正規近似による <<level>>% 信頼区間（両側）の上限を求める式として、最も適切なものを一つ選べ。
    en: Regard them as a simple random sample. Among those aged <<names[i]>>, which is the upper limit of the two-sided normal-approximation <<level>>% confidence interval for the proportion who watched on <<k>> or more days?
answer:
  formula: <<centre>> + <<point>>\sqrt{<<spread>> / <<size>>}
  pieces:
    centre:
      right: <<round(p, 3)>>
      mistakes:
        complement-forgotten:
          value: <<round(1 - p, 3)>>
          why:
            ja: $<<this>>$ は <<k - 1>> 日以下の <<n - x>> 人の比率である。<<k>> 日以上の <<x>> 人を使う。
            en: $<<this>>$ is the share of the <<n - x>> with at most <<k - 1>>. Use the <<x>> with at least <<k>>.
    point:
      right: <<z>>
      mistakes:
        one-tail-for-two:
          value: <<table_upper(normal(), (100 - level) / 100)>>
          why:
            ja: $<<this>>$ は上側 <<100 - level>>% 点である。両側 <<level>>% の区間では <<z>> を使う。
            en: $<<this>>$ is the upper <<100 - level>>% point. A two-sided <<level>>% interval takes <<z>>.
    spread:
      right: <<round(p, 3)>> \times <<round(1 - p, 3)>>
      mistakes:
        failure-factor-dropped:
          value: <<round(p, 3)>>
          why:
            ja: 根号の中の分子が $<<this>>$ だけである。残りの比率 <<round(1 - p, 3)>> も掛ける。
            en: The numerator under the root is just $<<this>>$. Multiply by the remaining share, <<round(1 - p, 3)>>.
    size:
      right: <<n>>
      mistakes:
        wrong-n:
          value: <<sum(ns)>>
          why:
            ja: $<<this>>$ は 3 つの層の合計である。この層の <<n>> 人で割る。
            en: $<<this>>$ is all three bands. Divide by this band's <<n>>.
        wrong-n#2:
          value: <<x>>
          why:
            ja: $<<this>>$ は該当した人数である。この層の全員 <<n>> 人で割る。
            en: $<<this>>$ is the number who qualify. Divide by all <<n>> in the band.
solution:
  - ja: その年齢層の行だけを標本とみて、「<<k>> 日以上か、そうでないか」の 2 つにまとめる。上限は「標本比率 + 正規分布の点 × 標準誤差」である。
    en: That band's row is the sample; split it into those with <<k>> or more days and the rest. The upper limit is the sample proportion + a normal point × the standard error.
  - ask: {ja: 該当する人数はいくらか。, en: 'How many qualify?'}
    ja: 「以上」なので、<<k>> 日の列も含めて右側を足す。
    en: Add from the column headed <<k>> rightwards, that column included.
    work: $$<<cells[k:]:sum>> = <<x>>$$
  - ja: 標本比率は $\hat{p} = <<x>>/<<n>> = <<p:.3f>>$ で、標準誤差は $\sqrt{\hat{p}(1 - \hat{p})/<<n>>}$ である。<<read_point(normal(), (100 - level) / 200)>>母比率は、高く見積もって次の値である。
    en: The sample proportion is $\hat{p} = <<x>>/<<n>> = <<p:.3f>>$, with standard error $\sqrt{\hat{p}(1 - \hat{p})/<<n>>}$. <<read_point(normal(), (100 - level) / 200)>> This is the highest plausible proportion.
    work: $$<<answer>> \approx <<p + z * se:.3f>>$$
