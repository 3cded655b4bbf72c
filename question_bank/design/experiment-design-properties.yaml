title: {ja: 実験計画の考え方, en: Ideas of experimental design}
topic: design.fisher-principles
level: 1
terms: [実験のデザイン, 実験計画, フィッシャーの3原則, 処理群と対照群, 反復, 無作為化, 局所管理]
text:
  ja: 実験計画（実験のデザイン）について、最も適切なものを一つ選べ。
  en: Which statement about the design of experiments is the most appropriate?
answer:
  sentence:
  - right:
      ja: フィッシャーの3原則は、反復、無作為化、局所管理である。
      en: Fisher's three principles are replication, randomisation and local control.
    wrong:
      ja: フィッシャーの3原則は、反復、無作為抽出、局所管理である。
      en: Fisher's three principles are replication, random sampling and local control.
    group: list
    mistake: fisher-principles-confused
    feedback:
      ja: どちらも「無作為」と付くが、無作為抽出は標本調査の考え方である。3原則は処理の比べ方についての原則である。
      en: Both are "random", but random sampling belongs to surveys. The principles are about comparing treatments.
    why:
      ja: 3原則は反復、無作為化、局所管理である。無作為化とは、対象の抽出ではなく、処理の割付けを無作為に行うことをいう。
      en: The three are replication, randomisation and local control. Randomisation concerns how treatments are assigned, not how units are sampled.
  - right:
      ja: 反復を行う主な目的は、偶然誤差の大きさを評価することである。
      en: The main aim of replication is to gauge the size of random error.
    wrong:
      ja: 反復を行う主な目的は、系統誤差を偶然誤差に変えることである。
      en: The main aim of replication is to turn systematic error into random error.
    mistake: fisher-principles-confused
    feedback:
      ja: 同じ偏った条件で何度繰り返しても、偏りは残る。繰り返して初めて分かるものは何かを考える。
      en: Repeating under the same biased conditions keeps the bias. Ask what can be learnt only by repeating.
    why:
      ja: 同じ処理の結果のばらつきから誤差を評価する。系統誤差を偶然誤差に変えるのは無作為化である。
      en: Variation under one treatment measures error. It is randomisation that turns systematic error into random error.
  - right:
      ja: ブロックは、その内部の条件がなるべく均一になるように作る。
      en: Blocks are formed so that conditions within each are as uniform as possible.
    wrong:
      ja: ブロックは、その内部の条件がなるべく多様になるように作る。
      en: Blocks are formed so that conditions within each are as varied as possible.
    mistake: fisher-principles-confused
    feedback:
      ja: 内部が多様なほうがよいのは、クラスター抽出のクラスターである。ブロックは処理を公平に比べる場である。
      en: It is clusters in sampling that should be varied inside. A block is a place for a fair comparison.
    why:
      ja: 条件のそろったブロックの中で処理を比べ、ブロック間の差を誤差から除く。
      en: Treatments are compared under like conditions, and differences between blocks are kept out of the error.
  - right:
      ja: 乱塊法では、各ブロックの中で、処理を実験単位に無作為に割り付ける。
      en: A randomised block design assigns the treatments at random to the units within each block.
    wrong:
      ja: 乱塊法では、1 つのブロックの全体に、無作為に選んだ 1 種類の処理を施す。
      en: A randomised block design assigns one treatment at random to the whole of each block.
    mistake: block-ignored
    feedback:
      ja: ブロック全体に 1 つの処理を施すと、処理の差とブロックの差が重なってしまう。
      en: With one treatment on a whole block, treatment and block differences would coincide.
    why:
      ja: 乱塊法では、どのブロックでもすべての処理を試すので、処理の差をブロックの差と切り離して比べられる。
      en: Every block tries every treatment, so that treatment differences can be told from block differences.
  - right:
      ja: 同数ずつの 2 群に無作為に割り付ければ、平均年齢の差の期待値は、必ず 0 になる。
      en: If two equal groups are assigned at random, the expected difference in mean age is always 0.
    wrong:
      ja: 同数ずつの 2 群に無作為に割り付ければ、平均年齢の差は、どの回でも必ず 0 になる。
      en: If two equal groups are assigned at random, the difference in mean age is always 0 in each trial.
    mistake: overgeneralised
    feedback:
      ja: 1 回の割付けの結果と、割付けを何度も繰り返したときの平均とを区別する。
      en: Tell the outcome of one assignment from the average over many.
    why:
      ja: 無作為化で差は平均的には 0 になるが、偶然の差は残る。
      en: Randomisation prevents systematic differences, not chance ones.
  - right:
      ja: 測定していない要因があっても、処理の割付けを無作為にすると、その要因による交絡を防げる。
      en: Even when a factor is not measured, random assignment can guard against confounding by it.
    wrong:
      ja: 測定していない要因があっても、対象者の抽出を無作為にすると、その要因による交絡を防げる。
      en: Even when a factor is not measured, random sampling can guard against confounding by it.
    mistake: confounder-ignored
    feedback:
      ja: 誰を調べるかを決めるのが抽出、誰がどの処理を受けるかを決めるのが割付けである。交絡は後者の問題である。
      en: Sampling decides who is studied, and assignment who gets which treatment. Confounding concerns the latter.
    why:
      ja: 割付けを乱数で決めると、処理は未知の要因とも無関係になる。抽出が無作為でも、処理を本人が選べば交絡は残る。
      en: Chance decides the assignment, so it is unrelated even to unknown factors. Random sampling leaves confounding if people choose their treatment.
  - right:
      ja: 薬の効果を自然な回復と区別するには、無作為に分けた服薬群と対照群を比べる。
      en: To tell a drug's effect from natural recovery, compare randomised treated and control groups.
    wrong:
      ja: 薬の効果を自然な回復と区別するには、無作為に選んだ患者の服薬前後を比べる。
      en: To tell a drug's effect from natural recovery, compare randomly chosen patients before and after it.
    mistake: control-overlooked
    feedback:
      ja: 前後の差には、時間がたって自然に治った分も入る。患者を無作為に選んでも、この分は除けない。
      en: A before-and-after difference includes natural recovery, however the patients were chosen.
    why:
      ja: 薬がなくても起こる変化を知るには、対照群が要る。
      en: It takes a control group to show what would have happened without the drug.
  - right:
      ja: 対照群に偽薬を与えるのは、薬を飲んだという意識の影響を処理群とそろえるためである。
      en: Controls get a placebo so that the belief in being treated affects both groups alike.
    wrong:
      ja: 対照群に偽薬を与えるのは、年齢や重症度の分布を処理群とそろえるためである。
      en: Controls get a placebo so that age and severity are distributed alike in both groups.
    mistake: control-overlooked
    feedback:
      ja: 偽薬は、群に誰が入るかを変えない。変えるのは、本人が受けたと思う処置である。
      en: A placebo does not change who is in a group, only what they believe they received.
    why:
      ja: 偽薬がそろえるのは心理的な影響である。年齢や重症度には無作為化や局所管理で対処する。
      en: A placebo evens out expectation. Age and severity are handled by randomising and blocking.
  - right:
      ja: 肥料の比較で、同じ肥料を別々に施した 5 株の重さを測れば、処理を 5 回反復したことになる。
      en: In a fertiliser trial, weighing 5 plants, each separately given the same fertiliser, gives 5 replicates of the treatment.
    wrong:
      ja: 肥料の比較で、肥料を施した 1 株の重さを別々に 5 回測れば、処理を 5 回反復したことになる。
      en: In a fertiliser trial, weighing one fertilised plant 5 separate times gives 5 replicates of the treatment.
    mistake: fisher-principles-confused
    feedback:
      ja: 同じ株を測り直して分かるのは測定の誤差で、株ごとのばらつきは分からない。
      en: Weighing one plant again shows measuring error, not how plants vary.
    why:
      ja: 反復数は、別々に処理を施した株の数で数える。測定の回数では数えない。
      en: Replicates are counted in separately treated plants, not in measurements.
  - right:
      ja: 予後を左右する重症度を見て医師が治療法を選ぶと、重症度による交絡が生じやすくなる。
      en: When doctors choose treatments by severity, which affects recovery, confounding by severity becomes more likely.
    wrong:
      ja: 予後を左右する重症度を見て医師が治療法を選ぶと、重症度による交絡が生じにくくなる。
      en: When doctors choose treatments by severity, which affects recovery, confounding by severity becomes less likely.
    mistake: confounder-ignored
    feedback:
      ja: 医師の判断は治療としては適切でも、重症の人が一方の治療法に集まるので、比較はゆがむ。
      en: The choice may be good medicine, but it gathers severe cases under one treatment and distorts the comparison.
    why:
      ja: 重症度が治療法と結び付き、交絡が生じる。
      en: Severity becomes tied to the treatment, and confounds it.
solution:
- ja: 実験の結果には、処理の効果のほかに、偶然のばらつき（偶然誤差）と、条件の違いによる一定方向のずれ（系統誤差）が入る。それぞれの工夫が、どちらにどう働くかを考える。
  en: Besides the treatment's effect, results hold chance variation (random error) and one-way shifts from unequal conditions (systematic error). Ask which of these each device acts on, and how.
