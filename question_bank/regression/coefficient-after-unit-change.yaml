title: {ja: 単位を変えたときの係数と t 値, en: A coefficient and its t value in new units}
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
      range: '[-inf, 0] if b < 0 else [0, inf]'
      mistakes:
        ratio-inverted: {value: b / m, why: {ja: 倍率が逆である。目的変数の倍率を掛け、説明変数の倍率で割る。, en: The factors are swapped. Multiply by that of the response and divide by that of the predictor., work: '$$<<b>> \times <<fx>> / <<fy>> = <<this>>$$'}}
        rescaling-ignored: {value: b, why: {ja: <<this>> は元の係数のままである。係数は単位をもつので換算する。, en: '<<this>> is the old coefficient. It has units, so convert it.'}}
        factor-dropped: {value: b * fy, why: {ja: 目的変数だけを換算している。さらに <<fx>> で割る。, en: This converts the response alone. Also divide by <<fx>>., work: '$$<<b>> \times <<fy>> = <<this>>$$'}}
        factor-dropped#2: {value: b / fx, why: {ja: 説明変数だけを換算している。さらに <<fy>> を掛ける。, en: This converts the predictor alone. Also multiply by <<fy>>., work: '$$<<b>> / <<fx>> = <<this>>$$'}}
    - number: b / se
      digits: 2
      range: '[-inf, 0] if b < 0 else [0, inf]'
      mistakes:
        invariance-overlooked: {value: b * m / se, why: {ja: 係数だけを換算している。標準誤差も同じ倍率で変わる。, en: This converts the coefficient alone. Its standard error changes by the same factor., work: '$$(<<b>> \times <<fy>> / <<fx>>) / <<se>> = <<this>>$$'}}
        invariance-overlooked#2: {value: b / (se * m), why: {ja: 標準誤差だけを換算している。係数も同じ倍率で変わる。, en: This converts the standard error alone. The coefficient changes by the same factor., work: '$$<<b>> / (<<se>> \times <<fy>> / <<fx>>) = <<this>>$$'}}
solution:
  - {ja: 偏回帰係数は「説明変数 1 単位あたりの目的変数の差」なので、単位を変えると値が変わる。t 値は、係数を同じ単位の標準誤差で割った比である。, en: 'A coefficient is the difference in the response per unit of the predictor, so it depends on units. A t value is the coefficient over a standard error in the same units.'}
  - {ask: {ja: 係数は何倍になるか。, en: 'By what factor does the coefficient change?'}, ja: 分子にあたる目的変数が <<fy>> 倍、分母にあたる説明変数が <<fx>> 倍になる。, en: 'The response, on top, is multiplied by <<fy>>, and the predictor, underneath, by <<fx>>.', work: '$$<<b>> \times \frac{<<fy>>}{<<fx>>} = <<answer[0]>>$$'}
  - {ja: 標準誤差も同じ倍率で変わり、倍率は約分される。t 値は元のままで、検定の結果は単位によらない。, en: 'The standard error changes by the same factor, which cancels. The t value stays, and the test does not depend on units.', work: '$$t = <<b>> / <<se>> = <<answer[1]>>$$'}
