title: {ja: 標本抽出法を見分ける, en: Naming sampling designs}
topic: design.sampling-methods
level: 1
terms: [標本抽出法, 系統抽出法, 層化抽出法, クラスター抽出法, 多段抽出法, 単純無作為抽出, 有意抽出]
words:
  names:
  - ja: 単純無作為抽出
    en: simple random
  - ja: 系統抽出
    en: systematic
  - ja: 層化抽出
    en: stratified
  - ja: 1段のクラスター抽出
    en: one-stage cluster
  - ja: 2段抽出
    en: two-stage
  - ja: 有意抽出
    en: non-random
  plans:
  - ja: 全社員に通し番号を付け、重複しない乱数を 200 個作って、その番号の人を調べる。
    en: Number all staff, generate 200 different random numbers, and survey those people.
  - ja: 全社員に 1 つずつ乱数を割り当て、値の小さい順に 200 人を調べる。
    en: Give each employee a random number, and survey the 200 with the smallest.
  - ja: 社員名簿の先頭 30 人から 1 人を乱数で選び、そこから 30 人ごとに調べる。
    en: Draw one of the first 30 on the staff list at random, then survey every 30th from there.
  - ja: 00〜99 から乱数を 1 つ選び、通し番号の下 2 桁がそれに一致する社員を調べる。
    en: Draw one number from 00 to 99, and survey the staff whose serial numbers end in it.
  - ja: すべての店舗で、社員の 1 割ずつを乱数で選んで調べる。
    en: In every shop, survey a tenth of the staff, drawn at random.
  - ja: 社員を年代で分け、どの年代からも人数に比例した数を乱数で選んで調べる。
    en: Divide the staff by age, and draw at random from each age group in proportion to its size.
  - ja: 乱数で 10 店舗を選び、その店舗の社員を全員調べる。
    en: Draw 10 shops at random, and survey all their staff.
  - ja: 全社員を勤務地で 50 の地区に分け、くじで選んだ 4 地区の全員を調べる。
    en: Divide the staff into 50 districts by workplace, and survey everyone in 4 districts drawn by lot.
  - ja: 乱数で 20 店舗を選び、その各店舗で社員を 10 人ずつ乱数で選んで調べる。
    en: Draw 20 shops at random, and survey 10 staff drawn at random in each.
  - ja: 全社員を勤務地で 50 の地区に分け、くじで選んだ 8 地区で 25 人ずつをくじで選ぶ。
    en: Divide the staff into 50 districts by workplace, draw 8 by lot, then draw 25 people by lot in each.
  - ja: すべての店舗で、店長が平均的と考える社員を 2 人ずつ選んで調べる。
    en: In every shop, survey 2 staff whom the manager thinks typical.
  - ja: 年代ごとに人数を決め、その数に達するまで、調査員が頼みやすい社員を調べる。
    en: Set a number for each age group, and let interviewers fill it with staff who are easy to approach.
  marks:
  - ja: 母集団全体から、どの組合せも等確率になるように直接選ぶ
    en: units are drawn directly, with every subset of that size equally likely
  - ja: 出発点だけを無作為に決め、あとは等間隔に選ぶ
    en: a random start is followed by equal steps
  - ja: すべての群から一部ずつを無作為に選ぶ
    en: some units are drawn at random from every group
  - ja: 一部の群を無作為に選び、その全員を調べる
    en: some groups are drawn at random and surveyed in full
  - ja: 一部の群を無作為に選び、その中でさらに無作為に選ぶ
    en: some groups are drawn at random, and then units within them
  - ja: くじや乱数によらず、人の判断や都合で選ぶ
    en: judgement or convenience takes the place of chance
draw:
  three: sample(range(12), 3)
given:
  first: plans[three[0]]
  second: plans[three[1]]
  third: plans[three[2]]
steps:
  i: floor(index(plans, first) / 2)
  j: floor(index(plans, second) / 2)
  k: floor(index(plans, third) / 2)
text:
  ja: |
    多数の店舗をもつ会社が、社員の意識調査の計画を 3 つ考えた。
    - A：<<first>>
    - B：<<second>>
    - C：<<third>>
    抽出法は、A が（ア）、B が（イ）、C が（ウ）である。同じ抽出法が複数回入ることもある。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    A firm with many shops has three plans for a staff survey.
    - A: <<first>>
    - B: <<second>>
    - C: <<third>>
    Plan A is (a) sampling, B is (b) sampling and C is (c) sampling. A method may appear more than once. Which combination fills the blanks?
answer:
  blanks:
  - text: <<names[i]>>
    mistakes:
      simple-random-confused:
        value: <<names[0]>>
        when: i in [1, 3]
        why:
          ja: <<names[0]>>は<<marks[0]>>方法である。A は、<<marks[i]>>方法である。
          en: In <<names[0]>> sampling, <<marks[0]>>. In A, <<marks[i]>>.
      systematic-confused:
        value: <<names[1]>>
        when: i in [0, 4]
        why:
          ja: <<names[1]>>は<<marks[1]>>方法である。A は、<<marks[i]>>方法である。
          en: In <<names[1]>> sampling, <<marks[1]>>. In A, <<marks[i]>>.
      terms-confused:
        value: <<names[2]>>
        when: i in [0, 1]
        why:
          ja: <<names[2]>>は<<marks[2]>>方法である。A は、<<marks[i]>>方法である。
          en: In <<names[2]>> sampling, <<marks[2]>>. In A, <<marks[i]>>.
      stratified-for-cluster:
        value: <<names[2]>>
        when: i == 3
        why:
          ja: <<names[2]>>は<<marks[2]>>方法である。A は、<<marks[i]>>方法である。
          en: In <<names[2]>> sampling, <<marks[2]>>. In A, <<marks[i]>>.
      multistage-confused:
        value: <<names[2]>>
        when: i == 4
        why:
          ja: <<names[2]>>は<<marks[2]>>方法である。A は、<<marks[i]>>方法である。
          en: In <<names[2]>> sampling, <<marks[2]>>. In A, <<marks[i]>>.
      stratified-for-cluster#2:
        value: <<names[3]>>
        when: i == 2
        why:
          ja: <<names[3]>>は<<marks[3]>>方法である。A は、<<marks[i]>>方法である。
          en: In <<names[3]>> sampling, <<marks[3]>>. In A, <<marks[i]>>.
      multistage-confused#2:
        value: <<names[3]>>
        when: i == 4
        why:
          ja: <<names[3]>>は<<marks[3]>>方法である。A は、<<marks[i]>>方法である。
          en: In <<names[3]>> sampling, <<marks[3]>>. In A, <<marks[i]>>.
      multistage-confused#3:
        value: <<names[4]>>
        when: i in [1, 2, 3]
        why:
          ja: <<names[4]>>は<<marks[4]>>方法である。A は、<<marks[i]>>方法である。
          en: In <<names[4]>> sampling, <<marks[4]>>. In A, <<marks[i]>>.
      terms-confused#2:
        value: <<names[5]>>
        when: i in [0, 2]
        why:
          ja: <<names[5]>>は<<marks[5]>>方法である。A は、<<marks[i]>>方法である。
          en: In <<names[5]>> sampling, <<marks[5]>>. In A, <<marks[i]>>.
      haphazard-as-random:
        value: <<names[0]>>
        when: i == 5
        why:
          ja: <<names[0]>>は<<marks[0]>>方法である。A は、<<marks[i]>>方法である。
          en: In <<names[0]>> sampling, <<marks[0]>>. In A, <<marks[i]>>.
      haphazard-as-random#2:
        value: <<names[2]>>
        when: i == 5
        why:
          ja: <<names[2]>>は<<marks[2]>>方法である。A は、<<marks[i]>>方法である。
          en: In <<names[2]>> sampling, <<marks[2]>>. In A, <<marks[i]>>.
      haphazard-as-random#3:
        value: <<names[3]>>
        when: i == 5
        why:
          ja: <<names[3]>>は<<marks[3]>>方法である。A は、<<marks[i]>>方法である。
          en: In <<names[3]>> sampling, <<marks[3]>>. In A, <<marks[i]>>.
  - text: <<names[j]>>
    mistakes:
      simple-random-confused:
        value: <<names[0]>>
        when: j in [1, 3]
        why:
          ja: <<names[0]>>は<<marks[0]>>方法である。B は、<<marks[j]>>方法である。
          en: In <<names[0]>> sampling, <<marks[0]>>. In B, <<marks[j]>>.
      systematic-confused:
        value: <<names[1]>>
        when: j in [0, 4]
        why:
          ja: <<names[1]>>は<<marks[1]>>方法である。B は、<<marks[j]>>方法である。
          en: In <<names[1]>> sampling, <<marks[1]>>. In B, <<marks[j]>>.
      terms-confused:
        value: <<names[2]>>
        when: j in [0, 1]
        why:
          ja: <<names[2]>>は<<marks[2]>>方法である。B は、<<marks[j]>>方法である。
          en: In <<names[2]>> sampling, <<marks[2]>>. In B, <<marks[j]>>.
      stratified-for-cluster:
        value: <<names[2]>>
        when: j == 3
        why:
          ja: <<names[2]>>は<<marks[2]>>方法である。B は、<<marks[j]>>方法である。
          en: In <<names[2]>> sampling, <<marks[2]>>. In B, <<marks[j]>>.
      multistage-confused:
        value: <<names[2]>>
        when: j == 4
        why:
          ja: <<names[2]>>は<<marks[2]>>方法である。B は、<<marks[j]>>方法である。
          en: In <<names[2]>> sampling, <<marks[2]>>. In B, <<marks[j]>>.
      stratified-for-cluster#2:
        value: <<names[3]>>
        when: j == 2
        why:
          ja: <<names[3]>>は<<marks[3]>>方法である。B は、<<marks[j]>>方法である。
          en: In <<names[3]>> sampling, <<marks[3]>>. In B, <<marks[j]>>.
      multistage-confused#2:
        value: <<names[3]>>
        when: j == 4
        why:
          ja: <<names[3]>>は<<marks[3]>>方法である。B は、<<marks[j]>>方法である。
          en: In <<names[3]>> sampling, <<marks[3]>>. In B, <<marks[j]>>.
      multistage-confused#3:
        value: <<names[4]>>
        when: j in [1, 2, 3]
        why:
          ja: <<names[4]>>は<<marks[4]>>方法である。B は、<<marks[j]>>方法である。
          en: In <<names[4]>> sampling, <<marks[4]>>. In B, <<marks[j]>>.
      terms-confused#2:
        value: <<names[5]>>
        when: j in [0, 2]
        why:
          ja: <<names[5]>>は<<marks[5]>>方法である。B は、<<marks[j]>>方法である。
          en: In <<names[5]>> sampling, <<marks[5]>>. In B, <<marks[j]>>.
      haphazard-as-random:
        value: <<names[0]>>
        when: j == 5
        why:
          ja: <<names[0]>>は<<marks[0]>>方法である。B は、<<marks[j]>>方法である。
          en: In <<names[0]>> sampling, <<marks[0]>>. In B, <<marks[j]>>.
      haphazard-as-random#2:
        value: <<names[2]>>
        when: j == 5
        why:
          ja: <<names[2]>>は<<marks[2]>>方法である。B は、<<marks[j]>>方法である。
          en: In <<names[2]>> sampling, <<marks[2]>>. In B, <<marks[j]>>.
      haphazard-as-random#3:
        value: <<names[3]>>
        when: j == 5
        why:
          ja: <<names[3]>>は<<marks[3]>>方法である。B は、<<marks[j]>>方法である。
          en: In <<names[3]>> sampling, <<marks[3]>>. In B, <<marks[j]>>.
  - text: <<names[k]>>
    mistakes:
      simple-random-confused:
        value: <<names[0]>>
        when: k in [1, 3]
        why:
          ja: <<names[0]>>は<<marks[0]>>方法である。C は、<<marks[k]>>方法である。
          en: In <<names[0]>> sampling, <<marks[0]>>. In C, <<marks[k]>>.
      systematic-confused:
        value: <<names[1]>>
        when: k in [0, 4]
        why:
          ja: <<names[1]>>は<<marks[1]>>方法である。C は、<<marks[k]>>方法である。
          en: In <<names[1]>> sampling, <<marks[1]>>. In C, <<marks[k]>>.
      terms-confused:
        value: <<names[2]>>
        when: k in [0, 1]
        why:
          ja: <<names[2]>>は<<marks[2]>>方法である。C は、<<marks[k]>>方法である。
          en: In <<names[2]>> sampling, <<marks[2]>>. In C, <<marks[k]>>.
      stratified-for-cluster:
        value: <<names[2]>>
        when: k == 3
        why:
          ja: <<names[2]>>は<<marks[2]>>方法である。C は、<<marks[k]>>方法である。
          en: In <<names[2]>> sampling, <<marks[2]>>. In C, <<marks[k]>>.
      multistage-confused:
        value: <<names[2]>>
        when: k == 4
        why:
          ja: <<names[2]>>は<<marks[2]>>方法である。C は、<<marks[k]>>方法である。
          en: In <<names[2]>> sampling, <<marks[2]>>. In C, <<marks[k]>>.
      stratified-for-cluster#2:
        value: <<names[3]>>
        when: k == 2
        why:
          ja: <<names[3]>>は<<marks[3]>>方法である。C は、<<marks[k]>>方法である。
          en: In <<names[3]>> sampling, <<marks[3]>>. In C, <<marks[k]>>.
      multistage-confused#2:
        value: <<names[3]>>
        when: k == 4
        why:
          ja: <<names[3]>>は<<marks[3]>>方法である。C は、<<marks[k]>>方法である。
          en: In <<names[3]>> sampling, <<marks[3]>>. In C, <<marks[k]>>.
      multistage-confused#3:
        value: <<names[4]>>
        when: k in [1, 2, 3]
        why:
          ja: <<names[4]>>は<<marks[4]>>方法である。C は、<<marks[k]>>方法である。
          en: In <<names[4]>> sampling, <<marks[4]>>. In C, <<marks[k]>>.
      terms-confused#2:
        value: <<names[5]>>
        when: k in [0, 2]
        why:
          ja: <<names[5]>>は<<marks[5]>>方法である。C は、<<marks[k]>>方法である。
          en: In <<names[5]>> sampling, <<marks[5]>>. In C, <<marks[k]>>.
      haphazard-as-random:
        value: <<names[0]>>
        when: k == 5
        why:
          ja: <<names[0]>>は<<marks[0]>>方法である。C は、<<marks[k]>>方法である。
          en: In <<names[0]>> sampling, <<marks[0]>>. In C, <<marks[k]>>.
      haphazard-as-random#2:
        value: <<names[2]>>
        when: k == 5
        why:
          ja: <<names[2]>>は<<marks[2]>>方法である。C は、<<marks[k]>>方法である。
          en: In <<names[2]>> sampling, <<marks[2]>>. In C, <<marks[k]>>.
      haphazard-as-random#3:
        value: <<names[3]>>
        when: k == 5
        why:
          ja: <<names[3]>>は<<marks[3]>>方法である。C は、<<marks[k]>>方法である。
          en: In <<names[3]>> sampling, <<marks[3]>>. In C, <<marks[k]>>.
solution:
- ja: 抽出法は、何を無作為に選んでいるかで見分ける。くじや乱数を使うか、選ぶのは個人か群か、群は全部か一部か、群の中は全員か一部かを順に確かめる。
  en: Tell designs apart by what is drawn at random. Is chance used at all? Are people or groups drawn? All the groups or some? Everyone in a group or some?
- ask: {ja: A では、何をどのように選んでいるか。, en: 'In A, what is chosen, and how?'}
  ja: A は、<<marks[i]>>方法である。
  en: In A, <<marks[i]>>.
- ask: {ja: B と C ではどうか。, en: 'And in B and C?'}
  when: j != k
  ja: B は、<<marks[j]>>方法である。C は、<<marks[k]>>方法である。
  en: In B, <<marks[j]>>. In C, <<marks[k]>>.
- ask: {ja: B と C ではどうか。, en: 'And in B and C?'}
  when: j == k
  ja: B と C はどちらも、<<marks[j]>>方法である。
  en: In both B and C, <<marks[j]>>.
- ja: したがって、A は<<names[i]>>、B は<<names[j]>>、C は<<names[k]>>である。
  en: So A is <<names[i]>>, B is <<names[j]>> and C is <<names[k]>> sampling.
