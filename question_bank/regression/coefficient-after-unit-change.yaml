topic: regression.multiple
level: 2
terms: [偏回帰係数, 重回帰モデル]
stories:
  - {cx: 12, cy: 10, setting: {ja: 中古車の価格（万円）を、使用期間（年）と排気量, en: 'The price of used cars (10,000 yen) was regressed on age (years) and engine size'}, x: {ja: 使用期間, en: age}, change: {ja: 使用期間を月単位、価格を千円単位, en: age in months and price in thousands of yen}, sense: -4}
  - {cx: 10, cy: 1000, setting: {ja: 魚の体重（kg）を、胴回り（cm）と年齢, en: The weight of fish (kg) was regressed on girth (cm) and age}, x: {ja: 胴回り, en: girth}, change: {ja: 胴回りを mm 単位、体重を g 単位, en: girth in millimetres and weight in grams}, sense: 0.1}
  - {cx: 100, cy: 1000, setting: {ja: 苗木の重さ（kg）を、高さ（m）と樹齢, en: The weight of saplings (kg) was regressed on height (m) and age}, x: {ja: 高さ, en: height}, change: {ja: 高さを cm 単位、重さを g 単位, en: height in centimetres and weight in grams}, sense: 0.1}
draw:
  size: decimal(2.001, 8.999, 0.002)
given:
  b: sense * size
  se: signif(abs(b) / decimal(4.0, 20.0, 0.1), 3)
  fx: cx
  fy: cy
steps:
  m: fy / fx
text:
  ja: |
    <<setting>>で説明する重回帰分析を行ったところ、<<x>>の偏回帰係数は <<b>>、その標準誤差は <<se>> であった（架空のデータ）。
    <<change>>に直して（数値は順に <<fx>> 倍、<<fy>> 倍になる）分析し直すと、<<x>>の偏回帰係数は（ア）、その t 値は（イ）になる。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    <<setting>>. The coefficient of <<x>> is <<b>>, with standard error <<se>> (fictitious data).
    The model is refitted with <<change>>, which multiplies their values by <<fx>> and <<fy>>. The coefficient of <<x>> becomes (a), and its t value (b). Which combination fills the blanks?
answer:
  blanks:
    - number: b * m
      digits: 2
      mistakes:
        ratio-inverted:
          value: b / m
          why:
            ja: 係数は目的変数の倍率に比例し、説明変数の倍率に反比例する。その逆にしている。
            en: A coefficient is multiplied by the response's factor and divided by the predictor's. This does the reverse.
        rescaling-ignored:
          value: b
          why:
            ja: 係数は単位をもつので、単位を変えれば値が変わる。
            en: A coefficient has units, so its value changes with them.
        factor-dropped:
          value: b * fy
          why:
            ja: 目的変数の単位の変更だけを反映している。
            en: This allows only for the response's new unit.
        factor-dropped#2:
          value: b / fx
          why:
            ja: 説明変数の単位の変更だけを反映している。
            en: This allows only for the predictor's new unit.
    - number: b / se
      digits: 2
      mistakes:
        invariance-overlooked:
          value: b * m / se
          why:
            ja: 係数だけを換算している。標準誤差も同じ倍率で変わる。
            en: This converts the coefficient alone. Its standard error changes by the same factor.
        invariance-overlooked#2:
          value: b / (se * m)
          why:
            ja: 標準誤差だけを換算している。係数も同じ倍率で変わる。
            en: This converts the standard error alone. The coefficient changes by the same factor.
solution:
  ja: |
    偏回帰係数の単位は（目的変数の単位）÷（説明変数の単位）である。目的変数の数値が <<fy>> 倍、説明変数の数値が <<fx>> 倍になるので、係数は
    $$<<b>> \times \frac{<<fy>>}{<<fx>>} = <<answer[0]>>$$
    標準誤差も同じ倍率で変わるので、t 値は $<<b>> / <<se>> = <<answer[1]>>$ のままである。検定の結果は単位によらない。
  en: |
    A coefficient is in units of the response per unit of the predictor. The response is multiplied by <<fy>> and the predictor by <<fx>>, so it becomes
    $$<<b>> \times \frac{<<fy>>}{<<fx>>} = <<answer[0]>>$$
    The standard error changes by the same factor, so t stays at $<<b>> / <<se>> = <<answer[1]>>$. The test does not depend on units.
