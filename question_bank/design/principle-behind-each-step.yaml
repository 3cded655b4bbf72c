title: {ja: 工夫に対応する原則, en: The principle behind each step}
topic: design.fisher-principles
level: 1
terms: [フィッシャーの3原則, 反復, 無作為化, 局所管理]
words:
  names:
  - ja: 反復
    en: replication
  - ja: 無作為化
    en: randomisation
  - ja: 局所管理
    en: local control
  measures:
  - ja: 肥料の比較で、どの肥料も 1 区画でなく 6 区画に施す。
    en: In a fertiliser trial, each fertiliser goes on 6 plots, not one.
  - ja: 焼成温度の比較で、どの温度でも焼成の全工程を 4 回ずつ行う。
    en: In comparing kiln temperatures, the whole firing is done 4 times at each.
  - ja: 飼料の比較で、個体差の大きさがわかるよう各飼料を 10 頭に与える。
    en: In a feed trial, each feed goes to 10 animals to show how much they vary.
  - ja: 接着剤の比較で、試験片を 1 種類につき 8 個ずつ別々に作る。
    en: In comparing glues, 8 separate test pieces are made with each.
  - ja: 品種の比較で、どの区画にどの品種を植えるかをくじで決める。
    en: In a variety trial, lots decide which variety goes in which plot.
  - ja: 加工条件の比較で、実験を行う順序を乱数で決める。
    en: In comparing machine settings, random numbers fix the order of the runs.
  - ja: 薬の比較で、患者がどちらの薬を使うかを硬貨を投げて決める。
    en: In a drug trial, a coin decides which drug each patient takes.
  - ja: 教材の比較で、よく切ったカードを生徒に配って使う教材を決める。
    en: In comparing textbooks, shuffled cards decide which one each pupil uses.
  - ja: 品種の比較で、畑を水はけの似た区域に分け、区域の中で品種を比べる。
    en: In a variety trial, varieties are compared within areas of similar drainage.
  - ja: 製法の比較で、原料のロット差を除くため、同じロットの中で製法を比べる。
    en: Processes are compared within a batch of raw material, to remove batch differences.
  - ja: 靴底の比較で、歩き方の差を除くため、2 種類を同じ人の左右の足で比べる。
    en: Two soles are compared on the same person's feet, to remove differences in gait.
  - ja: 飼料の比較で、体重の近い個体で組を作り、組の中で飼料を比べる。
    en: In a feed trial, feeds are compared within sets of animals of similar weight.
  marks:
  - ja: 同じ処理を複数の実験単位に施し、偶然誤差の大きさを評価できるようにする
    en: applies a treatment to several units, so that random error can be gauged
  - ja: 割付けや順序を偶然に任せ、系統誤差を偶然誤差に変える
    en: leaves assignment or order to chance, turning systematic error into random error
  - ja: 条件のそろったブロックの中で比べ、ブロック間の差を誤差から除く
    en: compares within uniform blocks, keeping their differences out of the error
given:
  first: choice(measures)
  second: choice(measures)
  third: choice(measures)
steps:
  i: floor(index(measures, first) / 4)
  j: floor(index(measures, second) / 4)
  k: floor(index(measures, third) / 4)
require:
- len(unique([index(measures, x) for x in [first, second, third]])) == 3
text:
  ja: |
    次の A〜C は、別々の実験で行った工夫である。
    - A：<<first>>
    - B：<<second>>
    - C：<<third>>
    フィッシャーの3原則のうち最も直接に対応するものは、A が（ア）、B が（イ）、C が（ウ）である。同じ原則が複数回入ることもある。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    These steps were taken in three separate experiments.
    - A: <<first>>
    - B: <<second>>
    - C: <<third>>
    Of Fisher's three principles, A most directly applies (a), B applies (b) and C applies (c). A principle may appear more than once. Which combination fills the blanks?
answer:
  blanks:
  - pick:
    - ja: 反復
      en: replication
      when: i == 0
    - ja: 無作為化
      en: randomisation
      when: i == 1
    - ja: 局所管理
      en: local control
      when: i == 2
    mistake: fisher-principles-confused
    why:
      ja: A は、<<marks[i]>>工夫なので、<<names[i]>>である。
      en: Step A <<marks[i]>>, so it is <<names[i]>>.
  - pick:
    - ja: 反復
      en: replication
      when: j == 0
    - ja: 無作為化
      en: randomisation
      when: j == 1
    - ja: 局所管理
      en: local control
      when: j == 2
    mistake: fisher-principles-confused
    why:
      ja: B は、<<marks[j]>>工夫なので、<<names[j]>>である。
      en: Step B <<marks[j]>>, so it is <<names[j]>>.
  - pick:
    - ja: 反復
      en: replication
      when: k == 0
    - ja: 無作為化
      en: randomisation
      when: k == 1
    - ja: 局所管理
      en: local control
      when: k == 2
    mistake: fisher-principles-confused
    why:
      ja: C は、<<marks[k]>>工夫なので、<<names[k]>>である。
      en: Step C <<marks[k]>>, so it is <<names[k]>>.
solution:
- ja: 反復は同じ処理を複数の単位に施すこと、無作為化は割付けや順序を偶然に任せること、局所管理は条件の近いまとまり（ブロック）の中で比べることである。それぞれの工夫が、数、決め方、比べる範囲のどれについてのものかを見る。
  en: Replication gives a treatment to several units, randomisation leaves assignment or order to chance, and local control compares within similar groups (blocks). See whether each step is about how many, how it is decided, or where the comparison is made.
- ask: {ja: A は何のための工夫か。, en: 'What does A achieve?'}
  ja: A は、<<marks[i]>>工夫である。
  en: A <<marks[i]>>.
- ask: {ja: B と C はどうか。, en: 'And B and C?'}
  ja: B は、<<marks[j]>>工夫である。C は、<<marks[k]>>工夫である。
  en: B <<marks[j]>>. C <<marks[k]>>.
- ja: したがって、A は<<names[i]>>、B は<<names[j]>>、C は<<names[k]>>である。
  en: So A is <<names[i]>>, B is <<names[j]>> and C is <<names[k]>>.
