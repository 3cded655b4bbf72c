topic: descriptive.center
level: 2
terms: [平均値, 加重平均]
given:
  fs: '[integer(15, 45), integer(15, 35), integer(8, 25), integer(5, 20), integer(2, 10)]'
steps:
  xs: range(1, 6)
  homes: sum(fs)
  people: '[x * f for x, f in zip(xs, fs)]'
  n: sum(people)
  answers: '[x * p for x, p in zip(xs, people)]'
  total: sum(answers)
text:
  ja: |
    次の表は、ある地区の全世帯を世帯人員（世帯の人数）で分けたものである（架空のデータ）。
    | 世帯人員 | <<xs>> |
    | 世帯数 | <<fs>> |
    この地区の住民全員について、一人ひとりが属する世帯の人数（本人を含む）を記録した。記録した値の平均値はいくらか。最も適切なものを一つ選べ。
  en: |
    The table classifies all the households of a district by size (fictitious data).
    | People in the household | <<xs>> |
    | Households | <<fs>> |
    For every resident of the district, we record the number of people in his or her household, the resident included. What is the mean of the recorded values?
answer: {number: total / n, digits: 2, range: [1, 5]}
mistakes:
  wrong-weights:
    value: n / homes
    why:
      ja: これは世帯数を重みとした、1 世帯当たりの平均である。記録は住民 1 人につき 1 つある。
      en: That is the mean per household. There is one record for each resident.
  weights-ignored:
    value: 3
    why:
      ja: 1 から 5 までを、重みを付けずに平均している。
      en: That is the plain mean of the sizes 1 to 5.
  off-by-one:
    value: total / n - 1
    why:
      ja: 本人を数えていない。
      en: This leaves out the resident.
  off-by-one#2:
    value: total / n + 1
    why:
      ja: 世帯人員にすでに含まれている本人を、もう一度足している。
      en: This adds the resident, whom the household's size already includes.
  wrong-weights#2:
    value: dot(xs, answers) / total
    why:
      ja: 重みに世帯人員を 2 回掛けている。重みは「世帯人員 × 世帯数」である。
      en: The weights were multiplied by the size twice. Each is size × households.
  case-missed:
    value: (total - fs[0]) / (n - fs[0])
    why:
      ja: 1 人世帯の住民を除いている。
      en: This leaves out those who live alone.
solution:
  ja: |
    $x$ 人の世帯からは、値 $x$ が $x$ 個記録される。よって、住民の数（世帯人員 × 世帯数）を重みとする加重平均を求める。
    | 世帯人員 | <<xs>> |
    | 住民の数 | <<people>> |
    | 記録の合計 | <<answers>> |
    $$\frac{<<answers:sum>>}{<<people:sum>>} = \frac{<<total>>}{<<n>>} = <<answer>>$$
    大きい世帯ほど何度も数えられるので、1 世帯当たりの平均 <<n / homes:.2f>> 人より大きい。
  en: |
    A household of $x$ people gives $x$ records of the value $x$. So weight each size by its residents (size × households).
    | Size | <<xs>> |
    | Residents | <<people>> |
    | Total of records | <<answers>> |
    $$\frac{<<answers:sum>>}{<<people:sum>>} = \frac{<<total>>}{<<n>>} = <<answer>>$$
    Large households count more often, so this exceeds the mean per household, <<n / homes:.2f>>.
