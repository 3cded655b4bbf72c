title: {ja: 研究の設計から言えること, en: What a study can show}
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
    <<pop>>を母集団とする研究で、<<who>> <<n>> 人を対象とし、<<tool>>を使うかどうかは<<how>>。全員が最後まで計画どおりに参加し、3 か月後の<<result>>の平均は、使った群のほうが有意に高かった（架空の研究）。「有意」とは、偶然だけでは説明しにくいという意味である。
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    A fictitious study, whose population is the <<pop>>, took <<n>> people <<who>>. Whether they used <<tool>> was decided by <<how>>. All took part as planned to the end, and after 3 months the users had a significantly higher mean <<result>>: a gap that is hard to put down to chance alone.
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
    feedback:
      ja: 2 群を比べていても、実験とは限らない。使うかどうかを研究者が決めたかを見る。
      en: Comparing two groups does not make an experiment. See whether the researcher decided who used it.
    why:
      ja: <<aw[a]>>
      en: <<aw[a]>>
  - claim:
      ja: この研究の群分けは、無作為割付けによる。
      en: The groups were formed by random assignment.
    opposite:
      ja: この研究の群分けは、自己選択による。
      en: The groups were formed by self-selection.
    holds: a == 1
    group: kind
    mistake: sampling-for-assignment
    feedback:
      ja: 対象者の集め方に引かれやすい。見るのは、集めた後で 2 群にどう分けたかである。
      en: The recruiting is a distraction here. Look at how people were divided afterwards.
    why:
      ja: <<aw[a]>>
      en: <<aw[a]>>
  - claim:
      ja: この研究の対象者は、母集団からの無作為標本である。
      en: The participants are a random sample of the population.
    opposite:
      ja: この研究の対象者は、母集団からの自己選択による標本である。
      en: The participants are a self-selected sample of the population.
    holds: s == 1
    group: sample
    mistake: sampling-for-assignment
    feedback:
      ja: 群分けの方法に引かれやすい。見るのは、母集団から対象者をどう集めたかである。
      en: The grouping is a distraction here. Look at how people were taken from the population.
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
    feedback:
      ja: 人数の多さや群分けの方法は、母集団を代表する根拠にならない。参加者を本人の意思で集めたか、乱数で選んだかを見る。
      en: Neither numbers nor the way of grouping makes a sample representative. See whether people came forward or were drawn.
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
    feedback:
      ja: 有意な差が出たことは、交絡がない証拠ではない。使うかどうかに本人の性質が入り込む余地があるかを見る。
      en: Significance is no evidence against confounding. See whether people's own traits could affect who used it.
    why:
      ja: <<aw[a]>>
      en: <<aw[a]>>
  - right:
      ja: 同じ方法で人数を 10 倍にすれば、平均の差に含まれる偶然の誤差は小さくなる。
      en: With ten times as many people, the same method would have less chance error in the difference.
    wrong:
      ja: 同じ方法で人数を 10 倍にすれば、平均の差に含まれる交絡の偏りは小さくなる。
      en: With ten times as many people, the same method would have less confounding bias in the difference.
    when: a == 0
    group: cause
    mistake: large-n-cures-bias
    feedback:
      ja: 人数を増やすと推定値は安定するが、偏った値のまわりで安定するだけである。
      en: More people steady the estimate, but around the same biased value.
    why:
      ja: 小さくなるのは偶然の誤差である。本人の選択による群の違いは、人数を増やしても消えない。
      en: It is chance error that shrinks. Differences due to self-selection do not fade with numbers.
  - right:
      ja: この結果で有意とされたのは、<<result>>の群ごとの平均の差である。
      en: What was found significant is the difference between the groups in mean <<result>>.
    wrong:
      ja: この結果で有意とされたのは、<<result>>の個人ごとの伸びである。
      en: What was found significant is the gain of each person in <<result>>.
    mistake: overgeneralised
    feedback:
      ja: 平均が高いことは、全員の値が上がったことを意味しない。何と何を比べたかを確かめる。
      en: A higher mean does not mean that everyone gained. Check what was compared with what.
    why:
      ja: 比べたのは群の平均であり、一人一人への効果はわからない。
      en: Group means were compared; the effect on each person is unknown.
  - right:
      ja: 調べた <<n>> 人（使った群と使わなかった群の合計）が、この研究の標本である。
      en: The <<n>> people studied, users and non-users together, make up the study's sample.
    wrong:
      ja: 調べた <<n>> 人（使った群と使わなかった群の合計）が、この研究の母集団である。
      en: The <<n>> people studied, users and non-users together, make up the study's population.
    mistake: population-for-sample
    feedback:
      ja: 母集団は文の初めに書かれた<<pop>>の全体で、実際に調べた人はその一部である。
      en: The population is all the <<pop>>; those studied are a part of it.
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
    feedback:
      ja: くじを引いたのは、対象者が決まった後である。誰が参加するかには影響しない。
      en: The lots came after the participants were fixed, and cannot affect who took part.
    why:
      ja: 割付けは群の比較を公平にする。母集団を代表するかどうかは抽出で決まる。
      en: Assignment makes the comparison fair; representativeness depends on the sampling.
solution:
- ja: 文章から 2 つのことを別々に読み取る。対象者をどう集めたか（抽出）は、結果を母集団に広げられるかを決める。使うかどうかを誰が決めたか（割付け）は、差を因果関係とみなせるかを決める。
  en: Read off two separate things. How people were recruited (sampling) decides whether the result extends to the population. Who decided on use (assignment) decides whether the difference can be taken as causal.
