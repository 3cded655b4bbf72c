title: {ja: 調査の誤差と偏りの源, en: Sources of error and bias in surveys}
topic: design.survey-errors
level: 1
terms: [標本サイズ, 標本の大きさ, 標本誤差, 偏りの源, 非標本誤差, 無回答]
text:
  ja: 標本調査の誤差と偏りの源について、最も適切なものを一つ選べ。
  en: Which statement about error and sources of bias in sample surveys is the most appropriate?
answer:
  sentence:
  - right:
      ja: 標本サイズを増やせば、名簿からの抽出の偶然による誤差は 0 に近づく。
      en: If the sample grows, error due to chance in drawing from the register tends to 0.
    wrong:
      ja: 標本サイズを増やせば、名簿からの対象者の漏れによる誤差は 0 に近づく。
      en: If the sample grows, error due to people missing from the register tends to 0.
    group: large
    mistake: large-n-cures-bias
    feedback:
      ja: 人数を増やせばどの誤差も減ると思いやすい。名簿の全員を調べた場合に何が残るかを考える。
      en: It is tempting to think that numbers reduce every error. Ask what would remain if the whole register were surveyed.
    why:
      ja: 小さくなるのは偶然による誤差である。名簿にない人は、何人抽出しても標本に入らない。
      en: It is chance error that shrinks. People who are not listed never enter the sample, however large it is.
  - right:
      ja: 回答の入力ミスによる誤差は、非標本誤差に分類される。
      en: Error from mistyped answers counts as non-sampling error.
    wrong:
      ja: 回答の入力ミスによる誤差は、標本誤差に分類される。
      en: Error from mistyped answers counts as sampling error.
    mistake: error-sources-confused
    feedback:
      ja: 標本調査で起きた誤差が、すべて標本誤差になるわけではない。原因が抽出かどうかで分ける。
      en: Not every error in a sample survey is sampling error. Go by whether the drawing caused it.
    why:
      ja: 入力ミスは全員を調べても起こるので、非標本誤差である。
      en: Typing slips would occur in a census too, so they are non-sampling error.
  - right:
      ja: 無作為抽出のたびに推定値が偶然に変わることによる誤差は、標本誤差である。
      en: Chance variation from one random sample to the next is sampling error.
    wrong:
      ja: 無作為抽出のたびに推定値が偶然に変わることによる誤差は、非標本誤差である。
      en: Chance variation from one random sample to the next is non-sampling error.
    mistake: error-sources-confused
    feedback:
      ja: 標本誤差は失敗のことではない。手順が完全でも、誰が選ばれたかによって生じる。
      en: Sampling error is not a blunder. It comes from who happened to be drawn, however perfect the procedure.
    why:
      ja: 一部だけを調べることから生じる偶然のずれが標本誤差である。
      en: Sampling error is the chance discrepancy that comes of examining only a part.
  - right:
      ja: 大きな母集団からの単純無作為抽出で標本誤差を半分にするには、標本サイズを約 4 倍にする。
      en: Halving the sampling error of a simple random sample from a large population takes about 4 times the sample size.
    wrong:
      ja: 大きな母集団からの単純無作為抽出で標本誤差を半分にするには、標本サイズを約 2 倍にする。
      en: Halving the sampling error of a simple random sample from a large population takes about 2 times the sample size.
    mistake: n-for-sqrt-n
    feedback:
      ja: 標本サイズは式の √ の中にある。2 倍では、標本誤差は約 0.71 倍にしかならない。
      en: The sample size is under a square root. Doubling leaves 0.71 of the sampling error.
    why:
      ja: 標本誤差の標準的な大きさは、標本サイズの平方根に反比例する。
      en: The typical sampling error is inversely proportional to the square root of the sample size.
  - right:
      ja: 母集団での割合が同じなら、1000 人を単純無作為抽出したときの精度は、人口 10 万でも 100 万でもほぼ変わらない。
      en: For a given proportion, a simple random sample of 1000 is about as precise for a million people as for 100,000.
    wrong:
      ja: 母集団での割合が同じなら、人口の 1% を単純無作為抽出したときの精度は、人口 10 万でも 100 万でもほぼ変わらない。
      en: For a given proportion, a simple random sample of 1% is about as precise for a million people as for 100,000.
    mistake: population-size-drives-precision
    feedback:
      ja: 大切なのは「何割を調べたか」ではなく「何人を調べたか」である。標本誤差の式には人数が入る。
      en: What counts is how many were surveyed, not what share. The formula for the sampling error holds the number.
    why:
      ja: 抽出率が小さいとき、精度はほぼ標本サイズで決まる。1% ずつなら 1000 人と 1 万人になり、標本誤差は約 3 倍違う。
      en: When the sampling fraction is small, precision depends on the sample size. Taking 1% of each population would give samples of 1000 and 10,000, whose sampling errors differ about threefold.
  - right:
      ja: 賛成の人ほど回答しやすい調査では、無作為抽出による回答者の賛成率は、平均的には母集団の賛成率より高い値になる。
      en: If supporters respond more readily, support among a random sample's respondents is on average above the population's.
    wrong:
      ja: 賛成の人ほど回答しやすい調査では、無作為抽出による回答者の賛成率は、平均的には母集団の賛成率と同じ値になる。
      en: If supporters respond more readily, support among a random sample's respondents is on average the same as the population's.
    mistake: selection-bias-ignored
    feedback:
      ja: 無作為なのは調査票を送る相手までである。返すかどうかは本人が決めている。
      en: Chance chose who was asked. They themselves chose whether to answer.
    why:
      ja: 回答者には賛成の人が多めに残るので、賛成率は高く出やすい。
      en: Supporters are over-represented among respondents, so support tends to come out high.
  - right:
      ja: 不在の人を在宅の隣人で置き換えると、標本は在宅しがちな人に偏る。
      en: Replacing absent people with neighbours found at home biases the sample towards those who stay in.
    wrong:
      ja: 不在の人を在宅の隣人で置き換えると、標本は外出しがちな人に偏る。
      en: Replacing absent people with neighbours found at home biases the sample towards those who go out.
    mistake: selection-bias-ignored
    feedback:
      ja: 置き換えで標本から外れるのはどんな人で、代わりに入るのはどんな人かを考える。
      en: Ask what kind of person drops out, and what kind comes in.
    why:
      ja: 人数はそろっても、在宅しがちな人に偏ったままである。
      en: The numbers are made up, but the sample still favours people who are often at home.
  - right:
      ja: 調査結果に通常添える「± 何ポイント」の幅は、抽出の偶然による誤差を見込んだものである。
      en: The usual "plus or minus" margin of a survey result allows for error from the luck of the draw.
    wrong:
      ja: 調査結果に通常添える「± 何ポイント」の幅は、誘導的な質問文による誤差を見込んだものである。
      en: The usual "plus or minus" margin of a survey result allows for error from leading questions.
    mistake: error-sources-confused
    feedback:
      ja: 幅の式に入るのは、ばらつきと標本サイズである。質問文の良し悪しは式のどこにも入らない。
      en: The formula holds the spread and the sample size. The wording of a question appears nowhere in it.
    why:
      ja: この幅が表すのは標本誤差だけである。
      en: The width reflects sampling error alone.
  - right:
      ja: 自由参加の投票で参加者が 100 倍になっても、参加する人の偏りは減るとは限らない。
      en: Even when an opt-in poll grows a hundredfold, the bias in who takes part may not shrink.
    wrong:
      ja: 賛否の分かれる同じ母集団で、単純無作為標本のサイズが 100 倍になっても、賛成率の偶然のばらつきは減るとは限らない。
      en: Where opinion is split, chance variation in support may not shrink even when a simple random sample grows a hundredfold.
    group: large
    mistake: error-sources-confused
    feedback:
      ja: 人数を増やして小さくなるのは偶然の変動である。偏った集め方では、偏った値に近づいていく。
      en: A larger sample shrinks chance variation. A biased method just settles on a biased value.
    why:
      ja: 人数を増やすと、偶然のばらつきは減るが、関心の強い人ほど参加するといった偏りは解消しない。
      en: A larger sample reduces chance variation, but does not cure a bias, such as keener people taking part.
  - right:
      ja: 500 人ずつの標本を 3 回抽出したとき、各標本の大きさは 500 である。
      en: When 500 people are drawn on each of 3 occasions, the size of each sample is 500.
    wrong:
      ja: 500 人ずつの標本を 3 回抽出したとき、各標本の大きさは 3 である。
      en: When 500 people are drawn on each of 3 occasions, the size of each sample is 3.
    mistake: terms-confused
    feedback:
      ja: 「標本の数」と「標本の大きさ」は別である。標本は、抽出した人の集まり 1 組を指す。
      en: The number of samples is not their size. A sample is one whole set of people drawn.
    why:
      ja: 標本の大きさ（標本サイズ）は 1 つの標本に含まれる個体の数である。3 は標本の個数である。
      en: Sample size is the number of units in one sample; 3 is the number of samples.
solution:
- ja: 調査の誤差は、一部だけを調べるために偶然生じる標本誤差と、それ以外の非標本誤差に分かれる。「同じやり方で全員を調べても残るか」と考えると見分けられる。
  en: Survey error is either sampling error, which arises by chance from examining a part, or non-sampling error. To tell which, ask whether it would remain if everyone were surveyed in the same way.
