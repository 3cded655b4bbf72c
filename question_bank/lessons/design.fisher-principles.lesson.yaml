words:
  fields: ['[[日なた|Sunny]]', '[[中間|Middle]]', '[[日陰|Shady]]']
  kinds: ['[[肥料 A|Feed A]]', '[[肥料 B|Feed B]]']
  yields: {ja: 収量（kg）, en: yield (kg)}
values:
  a: '[32, 23, 14]'
  b: '[29, 21, 10]'
  ds: '[x - y for x, y in zip(a, b)]'
question:
  ja: 2 つの肥料を比べたいが、収量は日当たりや偶然でも変わる。肥料の違いだけを取り出すには、実験をどう組めばよいだろうか。
  en: We want to compare two plant feeds, but yield also varies with sunlight and by chance. How can an experiment isolate the effect of the feed?
idea:
  - ja: 次の図は、3 つの場所で肥料 A と B を試した結果である（架空のデータ）。場所による差は、肥料による差よりずっと大きい。
    en: The figure shows feeds A and B tried in three places (the data are fictitious). The places differ far more than the feeds do.
  - <<lines(fields, [a, b], kinds, y_label=yields, y_range=[0, 40])>>
  - ja: |
      A を日陰だけ、B を日なただけで試していたら、肥料と場所が交絡して、結論は逆になっていた。このように一方へ偏るずれを系統誤差、そのつど不規則に生じるずれを偶然誤差という。これらに備えて実験の組み方を決めることが実験計画（実験のデザイン）で、その基本がフィッシャーの3原則である。
      - 反復：同じ処理を、複数の区画で別々に行う。1 回ずつでは、差が偶然かどうかわからない。繰り返すと、偶然誤差の大きさを評価できる。
      - 無作為化：どの区画にどの処理を、どの順で行うかをくじで決める。気づいていない要因も平均的にそろい、系統誤差が偶然誤差に変わる。
      - 局所管理：条件の似た区画をまとめ（これをブロックという）、その中で処理を比べる。ブロック間の差を誤差から除ける。日、作業者、材料の袋などもブロックになる。
      人が対象なら、自然な回復と区別するために、処理群を対照群と比べる。対照群には見た目が同じ偽薬（プラセボ）を与え、「薬を飲んだ」という意識の影響もそろえる。
    en: |
      Had A been tried only in shade and B only in sun, feed and place would be confounded, and the verdict reversed. An error that leans one way is systematic; one that varies irregularly is random. Experimental design plans against both, and rests on Fisher's three principles.
      - Replication: apply each treatment separately to several plots. One trial each cannot tell a difference from chance; repeats show how large random error is.
      - Randomisation: decide by lot which plot gets which treatment, and in what order. Even unnoticed factors balance on average, so systematic error becomes random error.
      - Local control: gather similar plots into a block, and compare treatments within it. Differences between blocks then stay out of the error. A day, a worker or a bag of material can be a block too.
      With people, a treatment group is compared with a control group, to rule out natural recovery. The controls get a look-alike placebo, so that both groups believe alike that they are being treated.
formula:
  - ja: ブロックの中で比べるとよい理由は、収量を次のように分けるとわかる。
    en: To see why comparing within a block helps, split a yield into parts.
    work: $$y = m + t + b + e$$
  - ja: $y$ は収量、$m$ は全体の平均、$t$ は処理の効果、$b$ はブロックの効果、$e$ は偶然誤差である。同じブロックの A（添字 1）と B（添字 2）の差をとると、共通の $m$ と $b$ が消える。
    en: Here $y$ is the yield, $m$ the overall mean, $t$ the treatment's effect, $b$ the block's and $e$ random error. In the difference between A (subscript 1) and B (subscript 2) within one block, the shared $m$ and $b$ cancel.
    work: $$y_1 - y_2 = (t_1 - t_2) + (e_1 - e_2)$$
  - ja: |
      残る偶然誤差は、反復して平均すれば小さくなる。各ブロックにすべての処理を入れ、その中で無作為に割り付ければ、3原則をすべて満たす計画になる。これを乱塊法（らんかいほう）という。
      処理を別々に割り付ける最小のまとまりを、実験単位という。反復数は、1 つの処理当たりの実験単位の数である。
    en: |
      The random error that remains shrinks when repeats are averaged. Putting every treatment in each block, assigned at random within it, meets all three principles. This is a randomised block design.
      The smallest thing to which a treatment is separately assigned is the experimental unit. The number of replicates is the number of such units for each treatment.
example:
  - ja: 図の実験では、3 つの場所をブロックとし（局所管理）、各場所の 2 区画のどちらを A にするかをくじで決め（無作為化）、各肥料を 3 区画で試した（反復）。つまり乱塊法である。
    en: In the figure the three places are blocks (local control), a lottery chose which of two plots in each got A (randomisation), and each feed went on three plots (replication). So it is a randomised block design.
  - |
    | [[ブロック|Block]] | A | B | A − B |
    | <<fields>> | <<a>> | <<b>> | <<ds>> |
    $$\frac{<<ds:sum>>}{3} = <<mean(ds)>>$$
  - ja: A の収量は <<min(a)>> から <<max(a)>> kg までばらつくが、ブロック内の差は <<min(ds)>> から <<max(ds)>> kg にそろう。A のほうが平均 <<mean(ds)>> kg 多いことが、はっきり見える。
    en: A's yields run from <<min(a)>> to <<max(a)>> kg, yet the differences within blocks lie between <<min(ds)>> and <<max(ds)>>. A's lead, <<mean(ds)>> kg on average, stands out.
trap:
  ja: 同じ実験単位を何度測っても、反復にはならない。肥料をまいた 3 区画から 5 株ずつを測れば値は 15 個になるが、反復数は 3 である。また、無作為化で条件がそろうのは平均的にであって、毎回ぴったり等しくなるわけではない。
  en: Measuring one unit many times is not replication. Five plants from each of three fed plots give 15 values, but 3 replicates. And randomisation balances the groups on average, not exactly every time.
summary:
  ja: |
    - 反復は、偶然誤差の大きさを評価する。
    - 無作為化は、系統誤差を偶然誤差に変える。
    - 局所管理は、内部の条件がそろったブロックの中で比べ、ブロック間の差を除く。
  en: |
    - Replication gauges random error.
    - Randomisation turns systematic error into random error.
    - Local control compares within uniform blocks, and removes the differences between them.
terms:
  - ja: 実験計画
    en: experimental design
    reading: じっけんけいかく
    also: [実験のデザイン, 実験計画法, design of experiments]
    means:
      ja: 処理の効果を公平に精度よく比べられるよう、実験の組み方を決めること。
      en: Planning an experiment so that treatments are compared fairly and precisely.
  - ja: フィッシャーの3原則
    en: Fisher's three principles
    reading: ふぃっしゃーのさんげんそく
    also: [フィッシャーの三原則]
    means:
      ja: 反復、無作為化、局所管理という、実験計画の 3 つの基本。
      en: Replication, randomisation and local control, the basis of experimental design.
  - ja: 反復
    en: replication
    reading: はんぷく
    also: [繰り返し]
    everyday: true
    means:
      ja: 同じ処理を複数の実験単位に別々に施し、偶然誤差を評価できるようにすること。
      en: Applying a treatment separately to several units, to gauge random error.
  - ja: 無作為化
    en: randomisation
    reading: むさくいか
    also: [ランダム化, 確率化, randomization]
    means:
      ja: 処理の割付けや順序をくじで決め、系統誤差を偶然誤差に変えること。
      en: Deciding assignment and order by lot, which turns systematic error into random error.
  - ja: 局所管理
    en: local control
    reading: きょくしょかんり
    means:
      ja: 条件のそろったブロックの中で処理を比べること。
      en: Comparing treatments within blocks whose conditions are uniform.
  - ja: 乱塊法
    en: randomised block design
    reading: らんかいほう
    also: [乱塊計画, ランダム化ブロック計画, randomized block design]
    covers: [実験, ブロック化]
    means: {ja: 条件の似たまとまり（ブロック）ごとに、すべての処理を無作為に割り付ける実験。ブロック間の差を誤差から除ける。, en: An experiment that assigns every treatment at random within each block of like units. It takes the blocks' differences out of the error.}
  - ja: 実験単位
    en: experimental unit
    reading: じっけんたんい
    means:
      ja: 処理を別々に割り付ける最小のまとまり。
      en: The smallest thing to which a treatment is separately assigned.
