title: {ja: 実験の記録から交絡を見つける, en: Finding the confounding in an experiment's record}
topic: design.fisher-principles
level: 2
terms: [実験計画, 交絡, 反復, 無作為化, 局所管理]
reading: true
words:
  factors: [{ja: オーブン, en: oven}, {ja: 作業者, en: baker}, {ja: 時間帯, en: time of day}]
  ovens:
    - {ja: オーブンは、生地ごとに 2 台のどちらを使うかを乱数で決めた。, en: Random numbers chose which of two ovens each batch went in.}
    - {ja: オーブンは 2 台あり、どちらでも A と B の生地を同数ずつ焼いた。, en: Each of two ovens baked equally many batches of A and B.}
    - {ja: 取り違えを防ぐため、A は 1 号機、B は 2 号機のオーブンで焼いた。, en: 'To prevent mix-ups, A was baked in oven 1 and B in oven 2.'}
  bakers:
    - {ja: 作業者は 2 人で、どの生地を受け持つかはくじで決めた。, en: Lots decided which of two bakers made each batch.}
    - {ja: 作業者は 2 人で、それぞれが A と B を同数ずつ受け持った。, en: Each of two bakers made equally many batches of A and B.}
    - {ja: 作業者は 2 人で、手順に慣れるよう 1 人が A、もう 1 人が B を受け持った。, en: 'To gain practice, one of two bakers made A and the other B.'}
  times:
    - {ja: 各生地を午前と午後のどちらに作るかは、抽選で決めた。, en: A draw decided whether each batch was made in the morning or the afternoon.}
    - {ja: 午前にも午後にも、A と B を同数ずつ作った。, en: Morning and afternoon each had equally many batches of A and B.}
    - {ja: 器具を洗う手間を省くため、午前に A、午後に B を作った。, en: 'To save washing up, A was made in the morning and B in the afternoon.'}
  flours:
    - {ja: 小麦粉は 2 袋あり、どちらを使うかは生地ごとに硬貨を投げて決めた。, en: A coin decided which of two sacks of flour each batch used.}
    - {ja: 小麦粉は 2 袋あり、どちらの袋からも A と B の生地を同数ずつ作った。, en: Each of two sacks of flour made equally many batches of A and B.}
  handled:
    - {ja: どちらの袋を使うかを偶然に任せているので、無作為化である, en: 'chance decides the sack, which is randomisation'}
    - {ja: 同じ袋の中で A と B を比べられるようにしているので、局所管理である, en: 'A and B can be compared within each sack, which is local control'}
draw:
  ways: shuffle([0, 1, 2])
given:
  r: choice([4, 6, 8])
  loaves: choice([3, 5, 7])
  reads: integer(2, 3)
  oven: ovens[ways[0]]
  baker: bakers[ways[1]]
  time: times[ways[2]]
  flour: choice(flours)
steps:
  how: '[index(ovens, oven), index(bakers, baker), index(times, time)]'
  bad: index(how, 2)
  block: index(how, 1)
  lot: index(how, 0)
  sack: index(flours, flour)
text:
  ja: |
    次の文章は、架空の実験の記録である。
    2 種類の酵母 A、B でパンの膨らみ方を比べた。酵母ごとに生地を <<r>> 回、別々に仕込み、1 回分の生地からパンを <<loaves>> 個ずつ焼いて、1 個につき高さを <<reads>> 回測った。<<oven>><<baker>><<time>><<flour>>高さの平均は、A のほうが大きかった。
    この実験で、各酵母の反復数は（ア）である。計画のうえで酵母の効果と区別できなくなっている要因は（イ）である。小麦粉の袋の違いへの対処は、フィッシャーの3原則の（ウ）に当たる。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    This is the record of a fictitious experiment.
    Yeasts A and B were compared for how well bread rises. For each yeast <<r>> batches of dough were mixed separately, <<loaves>> loaves were baked from each batch, and each loaf's height was measured <<reads>> times. <<oven>> <<baker>> <<time>> <<flour>> The mean height was greater with A.
    Each yeast has (a) replicates. The factor that the plan makes inseparable from the yeast's effect is the (b). Of Fisher's principles, the handling of the sacks of flour is (c). Which combination fills the blanks?
answer:
  blanks:
    - number: r
      digits: 0
      range: [1, inf]
      mistakes:
        wrong-n:
          value: r * loaves
          why:
            ja: $<<r>> \times <<loaves>> = <<this>>$ はパンの個数である。同じ生地のパンは仕込みの出来を共有するので、別々に仕込んだ回数を数える。
            en: $<<r>> \times <<loaves>> = <<this>>$ counts loaves. Those from one batch share its luck, so count separately mixed batches.
        fisher-principles-confused:
          value: reads
          why:
            ja: <<this>> は同じパンを測り直した回数である。反復は、処理を別々に施した回数で数える。
            en: <<this>> is how often one loaf was measured. Replicates are separate applications of the treatment.
    - pick:
        - {ja: オーブン, en: oven, when: bad == 0}
        - {ja: 作業者, en: baker, when: bad == 1}
        - {ja: 時間帯, en: time of day, when: bad == 2}
      mistake: confounder-ignored
      why:
        ja: くじで決めた要因や、A と B を同数ずつにした要因は、計画のうえで酵母と重ならない。A と B で完全に分かれているのは<<factors[bad]>>である。
        en: A factor left to chance, or balanced between A and B, is not tied to the yeast by the plan. The one that splits exactly with A and B is the <<factors[bad]>>.
    - pick:
        - {ja: 無作為化, en: randomisation, when: sack == 0}
        - {ja: 局所管理, en: local control, when: sack == 1}
      mistake: fisher-principles-confused
      why:
        ja: 偶然に任せるのが無作為化、同じ条件の中に両方の処理を入れるのが局所管理である。小麦粉は、<<handled[sack]>>。
        en: Randomisation leaves a factor to chance, and local control puts both treatments under each condition. For the flour, <<handled[sack]>>.
solution:
  - ja: まず、酵母という処理を別々に施した単位を探す。次に、酵母以外の要因を 1 つずつ、偶然に任せたか、A と B でそろえたか、A と B で分かれているかに分類する。
    en: First find the unit to which a yeast was separately applied. Then class each other factor as left to chance, balanced between A and B, or split between them.
  - ask: {ja: 酵母を別々に加えた単位は何か。, en: 'To what unit was the yeast separately added?'}
    ja: 酵母は生地を仕込むときに加えるので、単位は 1 回分の生地である。パンの個数や測定の回数は反復に数えない。
    en: Yeast goes in when dough is mixed, so the unit is the batch. Loaves and measurements are not replicates.
  - ja: 反復数は <<answer[0]>> である。<<factors[lot]>>は偶然に任せており（無作為化）、<<factors[block]>>はどちらの条件にも A と B が同数ある（局所管理）。<<factors[bad]>>は A と B で完全に分かれているので、高さの差が酵母と<<factors[bad]>>のどちらによるものか区別できない（交絡）。小麦粉は、<<handled[sack]>>。
    en: There are <<answer[0]>> replicates. The <<factors[lot]>> was left to chance (randomisation), and each <<factors[block]>> has equal numbers of A and B (local control). The <<factors[bad]>> splits exactly with the yeast, so the difference could be due to either (confounding). For the flour, <<handled[sack]>>.
