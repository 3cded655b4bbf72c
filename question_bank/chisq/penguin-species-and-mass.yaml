title: {ja: ペンギンの種と体重の分割表, en: Penguin species against body mass}
topic: chisq.independence
level: 2
terms: [独立性の検定, 分割表, 期待度数, 自由度]
reading: true
data: {birds: penguins.csv}
draw:
  rows: sample([r for r in birds if r.species != "gentoo" and r.sex == "female"], integer(80, 100))
  kinds: '[[r for r in rows if r.species == k] for k in ["adelie", "chinstrap"]]'
given:
  cut: choice([3400, 3450, 3500, 3550, 3600])
  sizes: '[len(g) for g in kinds]'
  heavy: '[sum(r.mass >= cut for r in g) for g in kinds]'
  long: '[sum(r.flipper_length >= 190 for r in g) for g in kinds]'
  means: '[round(mean(column(g, "mass"))) for g in kinds]'
steps:
  n: sum(sizes)
  h: sum(heavy)
  light: '[s - v for s, v in zip(sizes, heavy)]'
  test: chisq_independence(transpose([heavy, light]))
  es: concat(test.expected[0], test.expected[1])
  e: es[3]
  gap: abs(light[1] - e)
  x: test.statistic
  critical: table_upper(chi2(1), 0.05)
  reject: x > critical
require:
  - min(es) >= 5 and heavy[0] != heavy[1] and x > 1 and abs(x - critical) > 0.2
text:
  - ja: 南極のパーマー基地周辺で調べられたアデリーペンギンとヒゲペンギンの雌から <<n>> 羽を選び、次の表にまとめた。体重の条件と翼の条件の両方に当てはまる個体は、どちらの行にも数えてある。この <<n>> 羽を無作為標本とみなす。
    en: The table summarises <<n>> birds chosen from the female Adelie and Chinstrap penguins studied near Palmer Station, Antarctica. Regard them as a random sample. A bird that meets both the mass and the flipper condition is counted in both rows.
  - |
    | | [[アデリー|Adelie]] | [[ヒゲ|Chinstrap]] |
    | [[個体数（羽）|Birds]] | <<sizes>> |
    | [[体重の平均値（g）|Mean mass (g)]] | <<means>> |
    | [[体重 <<cut>> g 以上（羽）|Mass <<cut>> g or more]] | <<heavy>> |
    | [[翼の長さ 190 mm 以上（羽）|Flipper 190 mm or more]] | <<long>> |
parts:
  - topic: probability.conditional
    level: 1
    text: {ja: この中から無作為に選んだ 1 羽の体重が <<cut>> g 以上であった。それがヒゲペンギンである確率はいくらか。最も適切なものを一つ選べ。, en: 'One of these birds, picked at random, weighs <<cut>> g or more. What is the probability that it is a Chinstrap?'}
    answer: {number: 'heavy[1] / h', digits: 2, range: [0, 1]}
    mistakes:
      condition-reversed:
        value: heavy[1] / sizes[1]
        why: {ja: '$<<heavy[1]>>/<<sizes[1]>> = <<this>>$ は、ヒゲペンギンのうち重い個体の割合である。重い個体の数で割る。', en: '$<<heavy[1]>>/<<sizes[1]>> = <<this>>$ is the share of Chinstraps that are heavy. Divide by the heavy birds.'}
      joint-for-conditional:
        value: heavy[1] / n
        why: {ja: '全体で割った $<<heavy[1]>>/<<n>> = <<this>>$ は同時確率である。重い個体の数で割る。', en: '$<<heavy[1]>>/<<n>> = <<this>>$, over all birds, is the joint probability. Divide by the heavy birds.'}
      conditioning-ignored:
        value: sizes[1] / n
        why: {ja: '$<<sizes[1]>>/<<n>> = <<this>>$ は体重を知る前の確率である。重い個体に限って数える。', en: '$<<sizes[1]>>/<<n>> = <<this>>$ is the probability before the mass is known. Count heavy birds alone.'}
      complement-forgotten:
        value: heavy[0] / h
        why: {ja: '$<<heavy[0]>>/<<h>> = <<this>>$ はアデリーペンギンである確率である。1 から引く。', en: '$<<heavy[0]>>/<<h>> = <<this>>$ is the probability of an Adelie. Subtract it from 1.'}
      odds-for-probability:
        value: heavy[1] / heavy[0]
        why: {ja: '$<<heavy[1]>>/<<heavy[0]>> = <<this>>$ は 2 種の数の比である。2 種の合計で割る。', en: '$<<heavy[1]>>/<<heavy[0]>> = <<this>>$ is the ratio of the species. Divide by their total.'}
      wrong-cell:
        value: light[1] / (n - h)
        why: {ja: '$<<light[1]>>/<<n - h>> = <<this>>$ は、<<cut>> g 未満の個体での割合である。', en: '$<<light[1]>>/<<n - h>> = <<this>>$ is the share among birds under <<cut>> g.'}
      independence-assumed:
        value: sizes[1] * h / n^2
        why: {ja: '2 つの割合を掛けると $(<<sizes[1]>>/<<n>>) \times (<<h>>/<<n>>) = <<this>>$ になる。重い個体の中での割合を直接数える。', en: 'Multiplying the two shares gives $(<<sizes[1]>>/<<n>>) \times (<<h>>/<<n>>) = <<this>>$. Count directly among the heavy birds.'}
    solution:
      - {ja: 条件付き確率は、条件に当てはまる個体だけを全体とみたときの割合である。, en: A conditional probability is a share of just those birds that meet the condition.}
      - ask: {ja: 条件に当てはまるのは何羽か。, en: 'How many birds meet the condition?'}
        ja: 体重 <<cut>> g 以上の行を足す。
        en: Add the row for <<cut>> g or more.
        work: $$<<heavy:sum>> = <<h>>$$
      - ja: そのうちヒゲペンギンが占める割合を求める。
        en: Find the Chinstraps' share of them.
        work: $$\frac{<<heavy[1]>>}{<<h>>} = <<answer>>$$
  - level: 1
    text: {ja: 種と「体重が <<cut>> g 以上かどうか」が独立であるとしたとき、<<cut>> g 未満のヒゲペンギンの期待度数はいくらか。最も適切なものを一つ選べ。, en: 'If species is independent of weighing <<cut>> g or more, what is the expected count of Chinstraps under <<cut>> g?'}
    answer: {number: e, digits: 1, range: [0, n]}
    mistakes:
      stopped-early:
        value: light[1]
        why: {ja: '$<<sizes[1]>> - <<heavy[1]>> = <<this>>$ は観測度数である。期待度数は合計から求める。', en: '$<<sizes[1]>> - <<heavy[1]>> = <<this>>$ is the observed count. The expected count comes from the totals.'}
      wrong-cell:
        value: es[2]
        why: {ja: '$<<sizes[1]>> \times <<h>>/<<n>> = <<this>>$ は <<cut>> g 以上の側の値である。未満の合計を使う。', en: '$<<sizes[1]>> \times <<h>>/<<n>> = <<this>>$ is for the heavy birds. Use the total of the light ones.'}
      wrong-cell#2:
        value: es[1]
        why: {ja: '$<<sizes[0]>> \times <<n - h>>/<<n>> = <<this>>$ はアデリーペンギンの値である。', en: '$<<sizes[0]>> \times <<n - h>>/<<n>> = <<this>>$ is for the Adelies.'}
      expected-counts-wrong:
        value: (n - h) / 2
        why: {ja: 軽い個体を 2 等分すると $<<n - h>>/2 = <<this>>$ になる。種の個体数に比例して配分する。, en: Half the light birds is $<<n - h>>/2 = <<this>>$. Share them out in proportion to the species.}
      equally-likely-assumed:
        value: n / 4
        why: {ja: 総数を 4 等分すると $<<n>>/4 = <<this>>$ になる。独立でも、各セルの確率が等しいとは限らない。, en: A quarter of the total is $<<n>>/4 = <<this>>$. Independence does not make the cells equally likely.}
      marginal-for-joint:
        value: sizes[1] * light[1] / n
        why: {ja: '合計の代わりにセルの度数を使うと $<<sizes[1]>> \times <<light[1]>>/<<n>> = <<this>>$ になる。軽い個体は 2 種で合計する。', en: 'The cell in place of its total gives $<<sizes[1]>> \times <<light[1]>>/<<n>> = <<this>>$. Total the light birds of both species.'}
      wrong-cell#3:
        value: sizes[1] * (n - sum(long)) / n
        why: {ja: '翼の行を使うと $<<sizes[1]>> \times <<n - sum(long)>>/<<n>> = <<this>>$ になる。体重の行を使う。', en: 'The flipper row gives $<<sizes[1]>> \times <<n - sum(long)>>/<<n>> = <<this>>$. Use the mass row.'}
    solution:
      - {ja: 独立なら、軽い個体の割合はどちらの種でも全体と同じになるはずである。, en: 'Under independence, each species would have the overall share of light birds.'}
      - ask: {ja: 軽い個体は全部で何羽か。, en: 'How many light birds are there in all?'}
        ja: 軽い個体の数は表にないので、総数から <<cut>> g 以上の個体を引く。
        en: The table omits the light birds, so subtract the heavy birds from the total.
        work: $$<<n>> - <<h>> = <<n - h>>$$
      - ja: ヒゲペンギンの数に、軽い個体の割合を掛ける。実際の数は <<light[1]>> 羽である。
        en: Multiply the number of Chinstraps by the share of light birds. The actual count is <<light[1]>>.
        work: $$<<sizes[1]>> \times \frac{<<n - h>>}{<<n>>} = <<answer>>$$
  - text:
      ja: この独立性を、連続修正をせずに有意水準 5% で検定する。カイ二乗値は（ア）、棄却限界値は（イ）であり、帰無仮説を（ウ）。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
      en: This independence is tested at the 5% level with no continuity correction. The chi-square statistic is (a), the critical value is (b), and we (c) the null hypothesis. Which combination fills the blanks?
    answer:
      blanks:
        - number: x
          digits: 2
          range: [0, n]
          mistakes:
            term-dropped:
              value: gap^2 / es[0] + gap^2 / es[2]
              why: {ja: '表に載っている 2 セルだけでは $<<gap>>^2/<<es[0]>> + <<gap>>^2/<<es[2]>> = <<this>>$ になる。軽い側の 2 セルも足す。', en: 'The two printed cells give $<<gap>>^2/<<es[0]>> + <<gap>>^2/<<es[2]>> = <<this>>$. Add the two light cells.'}
            divided-by-observed:
              value: gap^2 * sum(1 / o for o in concat(heavy, light))
              why: {ja: '差の2乗を観測度数で割ると $<<[gap^2 / o for o in concat(heavy, light)]:.3f sum>> = <<this>>$ になる。期待度数で割る。', en: 'Dividing by the observed counts gives $<<[gap^2 / o for o in concat(heavy, light)]:.3f sum>> = <<this>>$. Divide by the expected counts.'}
            division-forgotten:
              value: 4 * gap^2
              why: {ja: '差の2乗をそのまま足すと $4 \times <<gap:.4f>>^2 = <<this>>$ になる。それぞれ期待度数で割る。', en: 'The squared gaps alone add up to $4 \times <<gap:.4f>>^2 = <<this>>$. Divide each by its expected count.'}
            wrong-cell:
              value: chisq_independence([long, [s - v for s, v in zip(sizes, long)]]).statistic
              why: {ja: 翼の長さの行で分割表を作ると <<this>> になる。体重の行を使う。, en: A table made from the flipper row gives <<this>>. Use the mass row.}
        - number: critical
          digits: 2
          range: [0, inf]
          mistakes:
            df-from-cells:
              value: table_upper(chi2(3), 0.05)
              why: {ja: <<this>> は、セルの数から 1 を引いた自由度 3 の点である。2 × 2 の表の自由度は 1 である。, en: '<<this>> is the point on 3 degrees of freedom, the cells less 1. A 2 × 2 table has 1.'}
            wrong-distribution:
              value: 1.96
              why: {ja: <<this>> は標準正規分布の点である。カイ二乗分布の点と比べる。, en: <<this>> is a point of the standard normal. Use a chi-square point.}
            wrong-table-column:
              value: table_upper(chi2(1), 0.10)
              why: {ja: <<this>> は自由度 1 の上側 10% 点である。上側 5% 点を使う。, en: <<this>> is the upper 10% point on 1 degree of freedom. Use the upper 5% point.}
        - verdict: reject
          why:
            ja: 正しいカイ二乗値 <<x:.2f>> は <<critical>> を<<"超えるので、棄却する" if reject else "超えないので、棄却しない">>。
            en: The right statistic, <<x:.2f>>, <<"exceeds" if reject else "does not exceed">> <<critical>>, so we <<"reject" if reject else "do not reject">>.
    solution:
      - {ja: 軽い側のセルを補って 2 × 2 の分割表を作り、4 セルすべてで観測度数と期待度数のずれを測る。, en: 'Fill in the light cells to make a 2 × 2 table, and measure the gap between observed and expected in all four cells.'}
      - ask: {ja: 観測度数と期待度数はいくらか。, en: 'What are the observed and expected counts?'}
        ja: かっこ内は期待度数（行の合計 × 列の合計 ÷ 総数）である。
        en: The expected counts (row total × column total ÷ grand total) are in brackets.
        work: |
          | | [[アデリー|Adelie]] | [[ヒゲ|Chinstrap]] |
          | [[重い|Heavy]] | <<heavy[0]>> (<<es[0]>>) | <<heavy[1]>> (<<es[2]>>) |
          | [[軽い|Light]] | <<light[0]>> (<<es[1]>>) | <<light[1]>> (<<es[3]>>) |
      - ask: {ja: カイ二乗値はいくらか。, en: 'What is the statistic?'}
        ja: 差の大きさはどのセルも <<gap>> である。2乗して期待度数で割り、足す。
        en: Every gap has size <<gap>>. Square it, divide by each expected count, and add.
        work: $$\chi^2 = <<[gap^2 / v for v in es]:.3f sum>> = <<answer[0]>>$$
      - ja: 自由度は $(2 - 1) \times (2 - 1) = 1$ である。<<read_point(chi2(1), 0.05)>>図の斜線部が棄却域である。$<<answer[0]>> <<">" if reject else "<">> <<critical>>$ なので帰無仮説を棄却<<"する" if reject else "しない">>。重い個体の割合は、種によって異なる<<"といえる" if reject else "とはいえない">>。
        en: There is $(2 - 1) \times (2 - 1) = 1$ degree of freedom. <<read_point(chi2(1), 0.05)>> The shaded tail is the rejection region. Since $<<answer[0]>> <<">" if reject else "<">> <<critical>>$, we <<"reject" if reject else "do not reject">>. The share of heavy birds <<"is" if reject else "is not">> shown to differ between the species.
        work: <<shaded_density(chi2(1), [critical], "right")>>
