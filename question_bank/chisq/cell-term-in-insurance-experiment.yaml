title: {ja: 1 つのセルの期待度数と寄与, en: One cell's expected count and term}
topic: chisq.independence
level: 2
terms: [独立性の検定, 分割表, 期待度数]
reading: true
data: {plans: health-insurance.csv}
stories:
  - {col: saw, outcome: {ja: 外来を受診したかどうか, en: whether a person saw a doctor}, cell: {ja: 受診した, en: saw a doctor}}
  - {col: unseen, outcome: {ja: 外来を受診したかどうか, en: whether a person saw a doctor}, cell: {ja: 受診しなかった, en: saw no doctor}}
  - {col: home, outcome: {ja: 入院したかどうか, en: whether a person was admitted}, cell: {ja: 入院しなかった, en: was never admitted}}
  - {col: admitted, outcome: {ja: 入院したかどうか, en: whether a person was admitted}, cell: {ja: 入院した, en: was admitted}}
given:
  rates: column(plans, "coinsurance")
  persons: column(plans, "persons")
  saw: column(plans, "saw_doctor")
  visits: column(plans, "visits_mean")
  none: column(plans, "admissions_0")
  used: sorted(sample(rates, choice([2, 2, 2, 3, 3, 3, 4])))
  target: choice(used)
steps:
  counts: '[saw, [p - s for p, s in zip(persons, saw)], none, [p - s for p, s in zip(persons, none)]][index(["saw", "unseen", "home", "admitted"], col)]'
  ns: '[persons[index(rates, v)] for v in used]'
  os: '[counts[index(rates, v)] for v in used]'
  size: persons[index(rates, target)]
  o: counts[index(rates, target)]
  e: size * sum(os) / sum(ns)
  term: (o - e)^2 / e
text:
  - ja: 1970 年代に米国で始まった実験では、医療費の自己負担割合が異なる保険を、家族ごとに無作為に割り付けた。次の表は、各人の最初の 1 年間の記録をまとめたものである。ここでは、各人の結果は互いに独立であると仮定する。
    en: In a US experiment begun in the 1970s, families were assigned at random to insurance plans under which they paid different shares of their medical bills. The table summarises each person's first year. Assume here that people's outcomes are independent.
  - |
    | [[自己負担割合（%）|Share paid (%)]] | <<rates>> |
    | [[対象者（人）|People]] | <<persons>> |
    | [[外来を受診した人（人）|Saw a doctor]] | <<saw>> |
    | [[1 人あたり受診回数（回）|Visits per person]] | <<visits>> |
    | [[入院しなかった人（人）|Never admitted]] | <<none>> |
  - ja: 自己負担割合（%）が <<used>> の <<len(used)>> 群を取り上げ、群と「<<outcome>>」の独立性を検定する。「<<target>>% の群で<<cell>>」のセルの期待度数は（ア）で、このセルがカイ二乗値に加える項は（イ）である。（ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: Using the <<len(used)>> groups whose shares paid (%) are <<used>>, the independence of group and <<outcome>> is tested. The cell "paid <<target>>% and <<cell>>" has expected count (a), and adds (b) to the chi-square statistic. Which combination fills the blanks?
answer:
  blanks:
    - number: e
      digits: 1
      range: [0, size]
      mistakes:
        stopped-early:
          value: o
          why: {ja: <<this>> は観測度数である。期待度数は、取り上げた群全体での割合から求める。, en: <<this>> is the observed count. The expected count uses the share in the chosen groups together.}
        expected-counts-wrong:
          value: mean(os)
          why: {ja: 群の数で等分すると $<<sum(os)>>/<<len(os)>> = <<this>>$ になる。群の人数に比例して配分する。, en: An equal split between groups gives $<<sum(os)>>/<<len(os)>> = <<this>>$. Share it out in proportion to their sizes.}
        equally-likely-assumed:
          value: size / 2
          why: {ja: 群の人数を 2 等分すると $<<size>>/2 = <<this>>$ になる。独立とは、割合が半々という意味ではない。, en: Half the group is $<<size>>/2 = <<this>>$. Independence does not mean even odds.}
        wrong-denominator:
          value: size * sum(counts) / sum(persons)
          when: len(used) < 4
          why: {ja: 4 群すべての割合を使うと $<<size>> \times <<sum(counts)>>/<<sum(persons)>> = <<this>>$ になる。取り上げた群だけで合計する。, en: The share in all four groups gives $<<size>> \times <<sum(counts)>>/<<sum(persons)>> = <<this>>$. Total the chosen groups alone.}
    - number: term
      digits: 2
      range: [0, inf]
      mistakes:
        square-forgotten:
          value: abs(o - e) / e
          why: {ja: '差を2乗しないと $<<abs(o - e):.2f>>/<<e:.2f>> = <<this>>$ になる。2乗してから割る。', en: 'The unsquared gap gives $<<abs(o - e):.2f>>/<<e:.2f>> = <<this>>$. Square it first.'}
        division-forgotten:
          value: (o - e)^2
          when: abs(o - e) < 15
          why: {ja: '$<<abs(o - e):.4f>>^2 = <<this>>$ は差の2乗である。期待度数で割る。', en: '$<<abs(o - e):.4f>>^2 = <<this>>$ is the squared gap. Divide it by the expected count.'}
        wrong-denominator#2:
          value: (o - e)^2 / size
          why: {ja: '群の人数で割ると $<<abs(o - e):.3f>>^2/<<size>> = <<this>>$ になる。期待度数で割る。', en: 'Dividing by the size of the group gives $<<abs(o - e):.3f>>^2/<<size>> = <<this>>$. Divide by the expected count.'}
        divided-by-observed:
          value: (o - e)^2 / o
          why: {ja: '観測度数で割ると $<<abs(o - e):.3f>>^2/<<o>> = <<this>>$ になる。期待度数で割る。', en: 'Dividing by the observed count gives $<<abs(o - e):.3f>>^2/<<o>> = <<this>>$. Divide by the expected count.'}
        wrong-quantity:
          value: term + (o - e)^2 / (size - e)
          why: {ja: '同じ群のもう一方のセルの項も足すと $<<term:.3f>> + <<(o - e)^2 / (size - e):.3f>> = <<this>>$ になる。問われているのは 1 セルの項である。', en: 'Adding the other cell of the same group gives $<<term:.3f>> + <<(o - e)^2 / (size - e):.3f>> = <<this>>$. Just one cell is asked for.'}
        extra-sqrt:
          value: sqrt(term)
          why: {ja: '平方根をとると $\sqrt{<<term>>} = <<this>>$ になる。カイ二乗値の項では平方根をとらない。', en: 'Taking a root gives $\sqrt{<<term>>} = <<this>>$. A term of chi-square takes no root.'}
solution:
  - ja: この表は、そのままでは分割表ではない。取り上げた群について、該当する人数と対象者数を取り出し、どの群でも割合が同じだとした場合の人数（期待度数）と比べる。
    en: This is not yet a contingency table. For the chosen groups, pick out the counts with this outcome and the group sizes, and compare with the count expected if every group had the same share.
  - ask: {ja: 取り上げた群全体で、該当する人は何人中何人か。, en: 'In the chosen groups, how many people have this outcome, out of how many?'}
    ja: <<cell>>人の数<<"は、対象者から表の人数を引いて求める" if col in ["unseen", "admitted"] else "を表から読む">>。
    en: The count for "<<cell>>" is <<"the group's size less the count in the table" if col in ["unseen", "admitted"] else "read straight from the table">>.
    work: |
      | [[自己負担割合（%）|Share paid (%)]] | <<used>> | [[計|Total]] |
      | <<cell>> | <<os>> | <<sum(os)>> |
      | [[対象者|People]] | <<ns>> | <<sum(ns)>> |
  - ask: {ja: 期待度数はいくらか。, en: 'What is the expected count?'}
    ja: <<target>>% の群の人数に、全体での割合を掛ける。
    en: Multiply the size of the <<target>>% group by the overall share.
    work: $$<<size>> \times \frac{<<sum(os)>>}{<<sum(ns)>>} = <<answer[0]>>$$
  - ja: 観測度数との差を2乗し、期待度数で割る。この群では、独立な場合より該当する人が<<"多い" if o > e else "少ない">>。全セルの項を足すとカイ二乗値になる。
    en: Square the gap from the observed count and divide by the expected count. This group has <<"more" if o > e else "fewer">> such people than independence expects. The terms of all the cells add up to chi-square.
    work: $$\frac{(<<o>> - <<e:.3f>>)^2}{<<e:.3f>>} = <<answer[1]>>$$
