title: {ja: 実験の回数から読む過誤と検出力, en: Errors and power from a table of trials}
topic: testing.errors-power
level: 1
terms: [第1種の過誤, 第2種の過誤, 検出力]
given:
  n0: choice([200, 400, 500])
  n1: choice([100, 250, 300])
  a: round(n0 * decimal(0.03, 0.10, 0.005))
  b: n0 - a
  c: round(n1 * decimal(0.60, 0.86, 0.01))
  d: n1 - c
steps:
  alpha: a / n0
  power: c / n1
text:
  - ja: 帰無仮説が正しい設定と対立仮説が正しい設定で、コンピュータで標本を作って検定することを繰り返した。次の表は、その回数である（架空のデータ）。
    en: A computer repeatedly drew a sample and ran a test, with the null true in one setting and the alternative true in the other. The table counts the results (fictitious data).
  - |
    | [[正しい仮説|True hypothesis]] | [[棄却した|Rejected]] | [[棄却しなかった|Not rejected]] | [[計|Total]] |
    | [[帰無仮説|Null]] | <<a>> | <<b>> | <<n0>> |
    | [[対立仮説|Alternative]] | <<c>> | <<d>> | <<n1>> |
  - ja: 第1種の過誤の確率は（ア）、検出力は（イ）と推定される。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: The Type I error rate is estimated as (a), and the power as (b). Which combination fills the blanks?
answer:
  blanks:
    - number: alpha
      digits: 3
      range: [0, 1]
      mistakes:
        errors-swapped:
          value: d / n1
          why: '[[見逃した割合（第2種の過誤）である。第1種の過誤は、帰無仮説の行の「棄却した」である。|This is the rate of misses, Type II. Type I is "rejected" in the null''s row.]] $<<d>> / <<n1>> = <<this>>$'
        joint-for-conditional:
          value: a / (n0 + n1)
          why: '[[全体の回数で割っている。帰無仮説が正しかった <<n0>> 回で割る。|This divides by all the runs. Divide by the <<n0>> with a true null.]] $<<a>> / <<n0 + n1>> = <<this>>$'
        condition-reversed:
          value: a / (a + c)
          why: '[[棄却した回数で割っている。帰無仮説が正しかった <<n0>> 回で割る。|This divides by the rejections. Divide by the <<n0>> runs with a true null.]] $<<a>> / <<a + c>> = <<this>>$'
    - number: power
      digits: 3
      range: [0, 1]
      mistakes:
        beta-for-power:
          value: d / n1
          why: '[[見逃した割合である。検出力は棄却できた割合である。|This is the share missed. Power is the share rejected.]] $<<d>> / <<n1>> = <<this>>$'
        wrong-hypothesis-assumed:
          value: b / n0
          why: '[[帰無仮説の行で正しく判断した割合である。検出力は対立仮説の行で求める。|This is the share right in the null''s row. Power comes from the alternative''s.]] $<<b>> / <<n0>> = <<this>>$'
        condition-reversed:
          value: c / (a + c)
          why: '[[棄却した回数で割っている。対立仮説が正しかった <<n1>> 回で割る。|This divides by the rejections. Divide by the <<n1>> runs with a true alternative.]] $<<c>> / <<a + c>> = <<this>>$'
solution:
  - ja: 過誤の確率も検出力も、「ある仮説が正しいとき」の確率である。どの行を見るかを決め、その行の合計で割る。
    en: Error rates and power are probabilities given that one hypothesis is true. Choose the row, and divide by that row's total.
  - ask: '[[第1種の過誤は、表のどの欄か。|Which cell holds the Type I errors?]]'
    ja: 第1種の過誤は、帰無仮説が正しいのに棄却する誤りである。
    en: A Type I error rejects a true null.
    work: $$<<a>> / <<n0>> = <<alpha:.3f>>$$
  - ja: 検出力は、対立仮説が正しいときに、正しく棄却できる確率である。残りの <<d>> 回は見逃し（第2種の過誤）である。
    en: Power is the chance of rightly rejecting when the alternative is true. The other <<d>> runs are misses, or Type II errors.
    work: $$<<c>> / <<n1>> = <<power:.3f>>$$
