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
      ja: 3原則に入るのは割付けの無作為化であり、母集団からの無作為抽出ではない。
      en: The principle is randomisation of the assignment, not random sampling from a population.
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
      ja: 乱塊法では、どのブロックでもすべての処理を試す。
      en: A randomised block design tries all the treatments in every block.
    wrong:
      ja: 乱塊法では、どのブロックでも 1 種類の処理だけを試す。
      en: A randomised block design tries only one treatment in every block.
    mistake: block-ignored
    why:
      ja: ブロックごとに処理が 1 種類では、処理の差とブロックの差を区別しにくい。
      en: With one treatment to a block, block differences get mixed up with treatment differences.
  - right:
      ja: 無作為に割り付けても、群の平均年齢に差が出ることがある。
      en: Randomly assigned groups can differ in mean age.
    wrong:
      ja: 無作為に割り付ければ、群の平均年齢は必ず等しくなる。
      en: Randomly assigned groups always have the same mean age.
    mistake: overgeneralised
    why:
      ja: 無作為化は系統的な差を防ぐが、偶然の差は残る。
      en: Randomisation prevents systematic differences, not chance ones.
  - right:
      ja: 無作為化は、測定していない要因による系統的な偏りも防ぐ。
      en: Randomisation guards against bias from unmeasured factors as well.
    wrong:
      ja: 無作為化は、測定した要因による系統的な偏りだけを防ぐ。
      en: Randomisation guards against bias from measured factors only.
    mistake: confounder-ignored
    why:
      ja: 割付けは乱数で決まるので、未知の要因とも無関係になる。
      en: Chance decides the assignment, so it is unrelated even to unknown factors.
  - right:
      ja: 服薬の前後を比べるだけでは、薬の効果と自然な回復を区別できない。
      en: A before-and-after comparison alone cannot tell a drug's effect from natural recovery.
    wrong:
      ja: 服薬の前後を同じ人で比べれば、薬の効果と自然な回復を区別できる。
      en: A before-and-after comparison of the same people tells a drug's effect from natural recovery.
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
      ja: 肥料の比較で、同じ 1 株の重さを 5 回測っても、処理を 5 回反復したことにはならない。
      en: In a fertiliser trial, weighing one plant 5 times does not give 5 replicates.
    wrong:
      ja: 肥料の比較で、同じ 1 株の重さを 5 回測れば、処理を 5 回反復したことになる。
      en: In a fertiliser trial, weighing one plant 5 times gives 5 replicates of its treatment.
    mistake: fisher-principles-confused
    why:
      ja: 測り直しでわかるのは測定誤差だけである。反復には、別々に処理した複数の株が要る。
      en: Reweighing shows only measurement error. Replicates are separately treated plants.
  - right:
      ja: 医師が重症度を見て治療法を割り付けると、重症度が交絡要因になる。
      en: When doctors assign treatments by severity, severity becomes a confounder.
    wrong:
      ja: 医師が重症度を見て治療法を選ぶことで、無作為化を代用できることがある。
      en: Doctors' choice of treatment by severity may count as randomisation.
    mistake: haphazard-as-random
    why:
      ja: 重症度が治療法と結び付き、交絡が生じる。
      en: Severity becomes tied to the treatment, and confounds it.
