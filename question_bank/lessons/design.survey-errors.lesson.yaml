words:
  groups: ['[[回答者|Replied]]', '[[無回答者|No reply]]']
  views: ['[[賛成|For]]', '[[反対|Against]]']
  sources: ['[[偶然のずれ|Chance]]', '[[偏り|Bias]]']
  people: {ja: 人数, en: people}
  points: {ja: ずれ（ポイント）, en: error (points)}
values:
  whole: 0.6 * 0.7 + 0.4 * 0.45
question:
  ja: 調査の結果は、なぜ本当の値からずれるのだろうか。人数を増やせば、ずれはなくなるのだろうか。
  en: Why does a survey miss the true value? Would asking more people put it right?
idea:
  - ja: |
      標本に含まれる個体の数を、標本サイズ（標本の大きさ）という。500 人の標本を 3 回とったなら、標本の数は 3、標本サイズは 500 である。
      正しく無作為抽出しても、誰が選ばれるかで結果は偶然に変わる。このずれが標本誤差である。それ以外の原因によるずれは非標本誤差で、全数調査でも起こる。とくに、いつも同じ向きに生じるずれを偏りという。目盛りの狂った体重計に何度乗っても、正しい体重には近づかない。
      次の図は、選んだ 1000 人のうち 600 人だけが回答した調査である（架空のデータ）。
    en: |
      The number of units in a sample is its sample size. Three samples of 500 people each have size 500, not 3.
      Even with proper random sampling, the result varies with who happens to be drawn. That is sampling error. All other error is non-sampling error, which a census has too. Error that keeps leaning one way is bias: however often you step on faulty scales, you get no nearer your weight.
      In the survey below, only 600 of the 1,000 people drawn replied (the data are fictitious).
  - <<stacked_bars(groups, [[420, 180], [180, 220]], views, x_label=people)>>
  - ja: |
      調査する側に見えるのは上の棒だけである。賛成の人ほど答えやすいと、賛成率は高く出る。偏りの源には、次のようなものがある。
      - 名簿の漏れ：母集団の一部が名簿になく、初めから選ばれない。
      - 無回答：選ばれた人が答えない。不在の人を隣人で置き換えても、在宅しがちな人に偏る。
      - 自由参加：関心の強い人ばかりが答える。
      - 回答の誤り：誘導的な質問、見栄、記憶違いで、答えが事実とずれる。入力ミスも非標本誤差である。
    en: |
      The surveyor sees only the upper bar. If supporters reply more readily, support looks too high. Bias has several sources.
      - Gaps in the register: part of the population is not listed, and can never be drawn.
      - Non-response: those drawn do not reply. Asking a neighbour instead favours people who are often at home.
      - Opting in: mostly those with strong views reply.
      - Wrong answers: leading questions, pride and poor memory distort replies. Typing slips are non-sampling error too.
slider:
  text:
    ja: 回答者を増やしてみよう。偶然のずれは縮むが、10 ポイントの偏りはそのまま残る。ポイントとは、% どうしの差の単位である。
    en: Raise the number of replies. Chance error shrinks, but a bias of 10 percentage points stays as it is.
  name: size
  label: {ja: 回答者の人数, en: Replies}
  values: '[25, 100, 400, 1600, 6400]'
  start: 100
  steps:
    chance: round(100 * sqrt(0.7 * 0.3 / size), 1)
  show:
    - <<bars(sources, [chance, 10], x_label=points, x_range=[0, 12])>>
    - ja: 偶然のずれの目安は <<chance>> ポイント、偏りは 10 ポイントである。
      en: The typical chance error is <<chance>> points, and the bias 10.
formula:
  - ja: 単純無作為抽出で割合を調べるとき、標本誤差の標準的な大きさは次の式になる。導き方は後の章で学ぶ。
    en: For a share found by simple random sampling, the typical size of the sampling error is as follows. A later chapter derives it.
    work: $$\sqrt{\frac{p(1 - p)}{n}}$$
  - ja: |
      $p$ は割合、$n$ は標本サイズである。人数が多いほど偶然の過不足が打ち消し合うが、$n$ は √ の中にあるので、誤差を半分にするには 4 倍の人数が要る。母集団の人数は式にない。抽出率が小さければ、人口が 10 万でも 100 万でも精度はほぼ同じである。
      回答率を $r$、回答者の賛成率を $p_1$、無回答者の賛成率を $p_0$ とすると、選んだ全員の賛成率は加重平均になる。$p_1$ からこれを引いたものが、無回答によるずれである。
    en: |
      Here $p$ is the share and $n$ the sample size. With more people, chance excesses and shortfalls cancel; but $n$ is under the root, so halving the error takes four times as many. The population's size is absent: with a small sampling fraction, a town of 100,000 and a city of a million give about the same precision.
      Let $r$ be the response rate, and $p_1$ and $p_0$ the support among those who did and did not reply. Support among all those drawn is a weighted mean, and the gap from non-response is $p_1$ minus this mean.
    work: |
      $$\text{[[全員|everyone]]} = r p_1 + (1 - r) p_0$$
      $$\text{[[ずれ|gap]]} = (1 - r)(p_1 - p_0)$$
example:
  - ja: 図の調査の回答率は、有効な回答 ÷ 選んだ人数で $600 / 1000 = 0.6$ である。賛成率は回答者が 70%、無回答者が 45% なので、全員では次の値になる。
    en: In the figure the response rate, valid replies over people drawn, is $600 / 1000 = 0.6$. Support is 70% among those who replied and 45% among the rest, so overall it is
    work: $$0.6 \times 0.7 + 0.4 \times 0.45 = <<whole>>$$
  - ja: 回答者だけの値は <<100 * (0.7 - whole)>> ポイント高い。これは、次の標本誤差の目安よりずっと大きい。
    en: The replies alone are <<100 * (0.7 - whole)>> points too high, far more than the typical sampling error.
    work: $$\sqrt{\frac{0.7 \times 0.3}{600}} = <<sqrt(0.7 * 0.3 / 600):.3f>>$$
  - ja: 実際には $p_0$ はわからない。確実にいえるのは、選んだ全員の賛成率が、$p_0$ を 0 と 1 とおいた <<0.6 * 0.7:%>> から <<0.6 * 0.7 + 0.4:%>> の間ということだけである。
    en: |
      In practice $p_0$ is unknown. Setting it to 0 and to 1 shows all that is certain: support among all those drawn is between <<0.6 * 0.7:%>> and <<0.6 * 0.7 + 0.4:%>>.
trap:
  ja: 回答が多いだけでは、正確とはいえない。標本サイズを増やしても偏りは減らない。調査結果に添えられる「± 何ポイント」という幅も、ふつう標本誤差だけを見込んだものである。
  en: |
    Many replies do not make a survey accurate: a larger sample does not reduce bias. The "plus or minus" printed with a result usually allows for sampling error alone.
summary:
  ja: |
    - 標本誤差は偶然のずれで、標本サイズを 4 倍にすると約半分になる。
    - 非標本誤差は全数調査でも起こる。偏りは人数を増やしても減らない。
    - 無回答によるずれは、無回答率 ×（回答者の値 − 無回答者の値）である。
  en: |
    - Sampling error is due to chance, and about halves when the sample is four times as large.
    - A census has non-sampling error too, and more people do not reduce bias.
    - The non-response gap is the non-response rate × (respondents' value − non-respondents' value).
terms:
  - ja: 標本サイズ
    en: sample size
    reading: ひょうほんさいず
    also: [標本の大きさ, サンプルサイズ]
    everyday: true
    means:
      ja: 1 つの標本に含まれる個体の数。$n$ と書く。
      en: The number of units in one sample, written $n$.
  - ja: 標本誤差
    en: sampling error
    reading: ひょうほんごさ
    also: [抽出誤差]
    means:
      ja: 一部だけを調べるために生じる、偶然のずれ。
      en: The chance discrepancy that comes from examining only a part.
  - ja: 非標本誤差
    en: non-sampling error
    reading: ひひょうほんごさ
    means:
      ja: 無回答や入力ミスなど、抽出の偶然以外によるずれ。全数調査でも起こる。
      en: Error from anything but the luck of the draw, such as non-response or typing slips. A census has it too.
  - ja: 偏り
    en: bias
    reading: かたより
    also: [バイアス]
    covers: [偏りの源]
    everyday: true
    means:
      ja: 同じ向きに生じる系統的なずれ。調査では、名簿の漏れ、無回答、自由参加、誘導的な質問などが源になる。
      en: Error that leans one way. In surveys it comes from gaps in the register, non-response, opting in and leading questions.
  - ja: 無回答
    en: non-response
    reading: むかいとう
    also: [非回答, 回収不能]
    everyday: true
    means:
      ja: 選ばれた対象から回答が得られないこと。
      en: Getting no reply from someone who was drawn.
