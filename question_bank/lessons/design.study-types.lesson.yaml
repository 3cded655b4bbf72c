words:
  groups: ['[[受講者|Course]]', '[[非受講者|No course]]']
  kinds: ['[[経験者|Experienced]]', '[[初心者|Beginners]]']
  people: {ja: 人数, en: people}
values:
  took: weighted_mean([80, 60], [40, 10])
  other: weighted_mean([75, 55], [10, 40])
question:
  ja: 講習を受けた人の得点が高ければ、講習に効果があるといえるだろうか。その結果は、調べていない人にも当てはまるだろうか。
  en: If those who took a course score higher, does the course work? And does the result hold for people whom we did not study?
idea:
  - ja: |
      答えは、データの集め方（調査の設計）で決まる。知りたい対象の全体を母集団、実際に調べる一部を標本という。全部を調べるのが全数調査、一部を調べるのが標本調査である。費用がかさむときや、製品を壊す検査では、標本調査を使う。全数調査でも、回答漏れや記入ミスは起こる。
      味見の前に鍋をかき混ぜるように、標本はくじや乱数で選ぶ。これが無作為抽出である。人の意図が入らない偶然性（ランダムネス）のおかげで、標本は平均的には母集団の縮図になり、ずれの大きさも確率で見積もれる。
      効果を調べたい働きかけを処理という。誰が処理を受けるかを研究者が決めれば実験研究、ありのままを記録すれば観察研究である。次の図は、希望者が講習を受けた観察研究である（架空のデータ）。
    en: |
      It depends on how the data were gathered: the study's design. The whole group of interest is the population, and the part examined is a sample. A census examines all; a sample survey examines a part, as when cost is high or testing destroys the product. Even a census has missing and mistaken answers.
      As we stir a pot before tasting, we choose the sample by lot. This is random sampling. Thanks to randomness, free of anyone's wishes, the sample mirrors the population on average, and probability can tell how far off it may be.
      The action whose effect we study is a treatment. If the researcher decides who gets it, the study is an experiment; if it is only recorded, an observational study. Below, people chose for themselves whether to take a course (the data are fictitious).
  - <<stacked_bars(groups, [[40, 10], [10, 40]], kinds, x_label=people)>>
  - ja: |
      受講者には経験者が多い。得点が高くても、講習のためか経験のためか区別できない。処理と結果の両方に影響する要因のせいで効果が混ざることを交絡、その要因を交絡要因という。
      受講するかどうかをくじで決める無作為割付けなら、経験も、測っていない要因も、2 群で平均的にそろう。処理を受ける側を処理群、比べる相手を対照群という。2 群に偶然とは考えにくい差が出れば、処理が原因でその差が生じた（因果関係がある）といえる。「平均的に」とは、くじを何度も引き直して平均すれば、という意味で、1 回ごとには偶然のずれが残る。
    en: |
      Those on the course are mostly experienced, so a higher score could come from either. When a factor affects both treatment and outcome and so mixes up the effects, there is confounding, and the factor is a confounder.
      Under random assignment, a lottery decides who takes the course. Experience, and unmeasured factors too, then balance on average between the treatment group and the control group with which it is compared. A gap too large for chance then shows cause and effect. "On average" means over many fresh lotteries: any one of them leaves some chance difference.
formula:
  - |
    | [[くじで決めること|The lottery decides]] | [[いえること|It justifies]] |
    | [[誰を調べるか（無作為抽出）|who is studied (sampling)]] | [[母集団への一般化|generalising]] |
    | [[誰が処理を受けるか（無作為割付け）|who is treated (assignment)]] | [[差は処理の効果|cause and effect]] |
  - ja: 観察研究では、交絡要因が同じ人どうしの組に分けて比べ、その差を共通の重みで平均する。
    en: In an observational study, compare within sets of people who are alike in the confounder, and average the differences with common weights.
    work: $$\text{[[調整した差|adjusted difference]]} = \sum w_i d_i$$
  - ja: $d_i$ は組 $i$ での平均値の差、$w_i$ はその組が全体に占める割合である。両群の構成を同じにした加重平均なので、他に交絡要因がなければ、無作為割付けで平均的に得られる差になる。ただし、調整できるのは測った要因だけである。
    en: Here $d_i$ is the difference in means within set $i$, and $w_i$ that set's share of everyone. This gives both groups the same make-up, so with no other confounder it is the difference that random assignment would give on average. Only measured factors can be adjusted for.
example:
  - ja: 図の 100 人の平均点は、次のとおりであった。
    en: The 100 people in the figure had these mean scores.
  - |
    | [[組|Set]] | <<groups>> |
    | <<kinds>> | <<[80, 60]>> | <<[75, 55]>> |
  - ja: 受講者全体と非受講者全体の平均点を、そのまま求める。
    en: Taken as they are, the means with and without the course are
    work: |
      $$\frac{40 \times 80 + 10 \times 60}{50} = <<took>>$$
      $$\frac{10 \times 75 + 40 \times 55}{50} = <<other>>$$
  - ja: 差は <<took - other>> 点に見える。しかし、経験者と初心者（全体の半数ずつ）に分けて比べると、差はずっと小さい。残りは経験の違いによる見かけの差であった。
    en: The gap seems to be <<took - other>>. But within the experienced and the beginners, each half of the whole, it is far smaller. The rest came from experience.
    work: $$0.5 \times (80 - 75) + 0.5 \times (60 - 55) = <<mean([80 - 75, 60 - 55])>>$$
trap:
  ja: 無作為抽出と無作為割付けは別の手続きである。志願者をくじで 2 群に分けても、母集団の縮図にはならない。また、人数を増やすと偶然のずれは減るが、交絡は消えない。
  en: |
    Random sampling and random assignment are separate steps: volunteers split by lot still do not mirror the population. And more people reduce chance error, but do not remove confounding.
summary:
  ja: |
    - 無作為抽出は、標本の結果を母集団に一般化する根拠になる。
    - 無作為割付けは、群の差を処理の効果とみなす根拠になる。
    - 観察研究では交絡を疑い、要因が同じ人どうしで比べる。
  en: |
    - Random sampling justifies generalising from sample to population.
    - Random assignment justifies reading a difference as the treatment's effect.
    - In an observational study, suspect confounding and compare like with like.
terms:
  - ja: 母集団
    en: population
    reading: ぼしゅうだん
    means:
      ja: 知りたい対象の全体。
      en: The whole group that we want to know about.
  - ja: 標本
    en: sample
    reading: ひょうほん
    also: [サンプル]
    everyday: true
    means:
      ja: 母集団から取り出して実際に調べる一部。
      en: The part of the population that is examined.
  - ja: 全数調査
    en: census
    reading: ぜんすうちょうさ
    also: [悉皆調査, センサス]
    everyday: true
    means:
      ja: 母集団のすべてを調べる調査。
      en: A survey of the whole population.
  - ja: 標本調査
    en: sample survey
    reading: ひょうほんちょうさ
    covers: [調査の設計]
    everyday: true
    means:
      ja: 母集団の一部を調べて全体を推し量る調査。対象、選び方、測り方を先に設計する。
      en: A survey of a part, to learn about the whole. Whom it covers, how they are chosen and what is measured are designed first.
  - ja: 無作為抽出
    en: random sampling
    reading: むさくいちゅうしゅつ
    also: [ランダムサンプリング, 確率抽出]
    covers: [ランダムネス]
    means:
      ja: くじや乱数の偶然性（ランダムネス）を使い、人の意図を入れずに標本を選ぶこと。
      en: Choosing a sample by the randomness of lots or random numbers, free of anyone's wishes.
  - ja: 観察研究
    en: observational study
    reading: かんさつけんきゅう
    means:
      ja: 研究者が処理を割り付けず、ありのままを記録する研究。
      en: A study that records what happens, without assigning the treatment.
  - ja: 実験研究
    en: experiment
    reading: じっけんけんきゅう
    also: [介入研究, experimental study]
    everyday: true
    means:
      ja: 研究者が処理を割り付けて、結果を比べる研究。
      en: A study in which the researcher assigns the treatment.
  - ja: 交絡
    en: confounding
    reading: こうらく
    also: [交絡要因, 交絡因子, confounder]
    means:
      ja: 処理と結果の両方に関わる要因のために、処理の効果を区別できなくなること。
      en: The mixing of a treatment's effect with that of a factor tied to both treatment and outcome.
  - ja: 無作為割付け
    en: random assignment
    reading: むさくいわりつけ
    also: [ランダム割付け, 無作為割り当て]
    means:
      ja: 誰がどの処理を受けるかを、くじで決めること。
      en: Deciding by lot who gets which treatment.
  - ja: 対照群
    en: control group
    reading: たいしょうぐん
    also: [統制群, コントロール群]
    covers: [処理群, 処理群と対照群]
    means:
      ja: 処理を受ける群（処理群）と比べるために置く、処理を受けない群。
      en: The untreated group with which the treatment group is compared.
