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
    why:
      ja: 乱塊法では、どのブロックでもすべての処理を試すので、処理の差をブロックの差と切り離して比べられる。
      en: Every block tries every treatment, so that treatment differences can be told from block differences.
  - right:
      ja: 無作為割付けは、群の平均年齢を期待値の意味で等しくする。
      en: Random assignment makes the mean ages of the groups equal in expectation.
    wrong:
      ja: 無作為割付けは、群の平均年齢に偶然の差が出ることを防ぐ。
      en: Random assignment keeps the mean ages of the groups from differing by chance.
    mistake: overgeneralised
    why:
      ja: 無作為化は系統的な差を防ぐが、偶然の差は残る。
      en: Randomisation prevents systematic differences, not chance ones.
  - right:
      ja: 無作為化で系統的な偏りを防ぐのに、その原因となる要因を測定しておく必要はない。
      en: For randomisation to guard against bias from a factor, the factor does not have to be measured.
    wrong:
      ja: 無作為化で系統的な偏りを防ぐには、その原因となる要因を測定しておく必要がある。
      en: For randomisation to guard against bias from a factor, the factor has to be measured.
    mistake: confounder-ignored
    why:
      ja: 割付けは乱数で決まるので、未知の要因とも無関係になる。
      en: Chance decides the assignment, so it is unrelated even to unknown factors.
  - right:
      ja: 薬の効果を自然な回復と区別するには、無作為に分けた服薬群と対照群を比べる。
      en: To tell a drug's effect from natural recovery, compare randomised treated and control groups.
    wrong:
      ja: 薬の効果を自然な回復と区別するには、無作為に選んだ患者の服薬前後を比べる。
      en: To tell a drug's effect from natural recovery, compare randomly chosen patients before and after it.
    mistake: control-overlooked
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
    why:
      ja: 反復数は、別々に処理を施した株の数で数える。測定の回数では数えない。
      en: Replicates are counted in separately treated plants, not in measurements.
  - right:
      ja: 予後を左右する重症度を見て医師が治療法を選ぶと、重症度による交絡が生じる。
      en: When doctors choose treatments by severity, which affects recovery, they create confounding by severity.
    wrong:
      ja: 予後を左右する重症度を見て医師が治療法を選ぶと、重症度による交絡を防げる。
      en: When doctors choose treatments by severity, which affects recovery, they prevent confounding by severity.
    mistake: confounder-ignored
    why:
      ja: 重症度が治療法と結び付き、交絡が生じる。
      en: Severity becomes tied to the treatment, and confounds it.
