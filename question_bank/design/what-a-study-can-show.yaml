topic: design.study-types
level: 2
terms: [観察研究, 実験研究, 母集団, 標本, 無作為抽出, 無作為割付け, 交絡]
stories:
- pop:
    ja: ある大学の学生
    en: students of a university
  tool:
    ja: 単語学習アプリ
    en: a vocabulary app
  result:
    ja: 試験の得点
    en: test score
  lurk:
    ja: もともとの学習意欲
    en: prior motivation
- pop:
    ja: ある会社の社員
    en: employees of a firm
  tool:
    ja: 歩数計
    en: a pedometer
  result:
    ja: 体力測定の得点
    en: fitness score
  lurk:
    ja: もともとの健康への関心
    en: prior interest in health
words:
  recruit:
  - ja: 掲示を見て応募した
    en: who answered a poster
  - ja: 全員の名簿から乱数で選んだ
    en: picked by random numbers from the full register
  divide:
  - ja: 本人の希望に任せた
    en: their own wishes
  - ja: 研究者がくじで決めた
    en: lots drawn by the researcher
  sw:
  - ja: 応募者は無作為標本ではなく、母集団と系統的に異なるおそれがある。
    en: Volunteers are not a random sample, and may differ systematically from the population.
  - ja: 対象者は名簿から無作為抽出されており、選び方に系統的な偏りはない。
    en: The participants are a random sample from the register, with no bias in their selection.
  aw:
  - ja: 研究者は割付けをしておらず、<<lurk>>などが使用の有無と結果の両方に影響しうる。
    en: The researcher assigned nothing, and <<lurk>> may affect both use and outcome.
  - ja: 研究者がくじで割り付けたので、群の間のもともとの違いは偶然によるものだけである。
    en: The researcher assigned use by lot, so the groups differed beforehand only by chance.
given:
  n: integer(120, 400, 20)
  who: choice(recruit)
  how: choice(divide)
steps:
  s: index(recruit, who)
  a: index(divide, how)
text:
  ja: |
    <<pop>>を母集団とする研究で、<<who>> <<n>> 人を対象とし、<<tool>>を使うかどうかは<<how>>。全員が最後まで計画どおりに参加し、3 か月後の<<result>>の平均は、使った群のほうが有意に高かった（架空の研究）。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    A fictitious study, whose population is the <<pop>>, took <<n>> people <<who>>. Whether they used <<tool>> was decided by <<how>>. All took part as planned to the end, and after 3 months the users had a significantly higher mean <<result>>.
    Which of the statements are correct?
answer:
  statements:
  - claim:
      ja: この研究は実験研究である。
      en: This is an experimental study.
    opposite:
      ja: この研究は観察研究である。
      en: This is an observational study.
    holds: a == 1
    group: kind
    mistake: observation-for-experiment
    why:
      ja: <<aw[a]>>
      en: <<aw[a]>>
  - claim:
      ja: この研究では、無作為割付けが行われている。
      en: The study uses random assignment.
    opposite:
      ja: この研究では、無作為割付けは行われていない。
      en: The study does not use random assignment.
    holds: a == 1
    group: kind
    mistake: sampling-for-assignment
    why:
      ja: <<aw[a]>>
      en: <<aw[a]>>
  - claim:
      ja: この研究では、無作為抽出が行われている。
      en: The study uses random sampling.
    opposite:
      ja: この研究では、無作為抽出は行われていない。
      en: The study does not use random sampling.
    holds: s == 1
    group: sample
    mistake: sampling-for-assignment
    why:
      ja: <<sw[s]>>
      en: <<sw[s]>>
  - claim:
      ja: 対象者の選び方は、母集団に対する系統的な偏りを防ぐものである。
      en: The way of recruiting guards against systematic differences from the population.
    opposite:
      ja: 対象者の選び方には、母集団に対する系統的な偏りのおそれがある。
      en: The way of recruiting risks systematic differences from the population.
    holds: s == 1
    group: sample
    mistake: selection-bias-ignored
    why:
      ja: <<sw[s]>>
      en: <<sw[s]>>
  - claim:
      ja: この設計は、<<lurk>>が群の間で系統的に偏ることを防いでいる。
      en: The design prevents a systematic difference in <<lurk>> between the groups.
    opposite:
      ja: この設計では、<<lurk>>が群の間で系統的に偏るおそれがある。
      en: The design risks a systematic difference in <<lurk>> between the groups.
    holds: a == 1
    group: cause
    mistake: confounder-ignored
    why:
      ja: <<aw[a]>>
      en: <<aw[a]>>
  - right:
      ja: 同じ方法で人数を 10 倍にしても、交絡のおそれは残る。
      en: With ten times as many people, the same method would still risk confounding.
    wrong:
      ja: 同じ方法で人数を 10 倍にすれば、交絡のおそれはなくなる。
      en: With ten times as many people, the same method would not risk confounding.
    when: a == 0
    group: cause
    mistake: large-n-cures-bias
    why:
      ja: 本人の選択による群の違いは、人数を増やしても消えない。
      en: Differences due to self-selection do not fade with numbers.
  - right:
      ja: この結果は、使えば誰でも<<result>>が上がることまでは示していない。
      en: The result does not show that use raises everyone's <<result>>.
    wrong:
      ja: この結果は、使えば誰でも<<result>>が上がることを示している。
      en: The result shows that use raises everyone's <<result>>.
    mistake: overgeneralised
    why:
      ja: 比べたのは群の平均であり、一人一人への効果はわからない。
      en: Group means were compared; the effect on each person is unknown.
  - right:
      ja: 使わなかった群も、この研究の標本の一部である。
      en: The non-users are part of the study's sample too.
    wrong:
      ja: 使った群がこの研究の標本で、使わなかった群が母集団である。
      en: The users are the study's sample, and the non-users its population.
    mistake: population-for-sample
    why:
      ja: 標本は両群を合わせた <<n>> 人である。
      en: The sample is all <<n>> people in the two groups.
  - right:
      ja: このくじの役割は、2 つの群を公平に比べられるようにすることである。
      en: The lots serve to make the two groups fairly comparable.
    wrong:
      ja: このくじの役割は、対象者が母集団を代表するようにすることである。
      en: The lots serve to make the participants representative of the population.
    when: a == 1
    group: cause
    mistake: sampling-for-assignment
    why:
      ja: 割付けは群の比較を公平にする。母集団を代表するかどうかは抽出で決まる。
      en: Assignment makes the comparison fair; representativeness depends on the sampling.
