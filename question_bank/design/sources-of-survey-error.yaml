topic: design.survey-errors
level: 1
terms: [標本サイズ, 標本の大きさ, 標本誤差, 偏りの源, 非標本誤差, 無回答]
text:
  ja: 標本調査の誤差と偏りの源について、最も適切なものを一つ選べ。
  en: Which statement about error and sources of bias in sample surveys is the most appropriate?
answer:
  sentence:
  - right:
      ja: 名簿から漏れた人がいることによる偏りは、標本サイズを増やしても残る。
      en: Bias from people missing from the register remains as the sample grows.
    wrong:
      ja: 名簿から漏れた人がいることによる偏りは、標本サイズを増やせば消える。
      en: Bias from people missing from the register vanishes as the sample grows.
    group: large
    mistake: large-n-cures-bias
    why:
      ja: 名簿にない人は、何人抽出しても標本に入らない。
      en: People who are not listed never enter the sample, however large it is.
  - right:
      ja: 回答の入力ミスによる誤差は、非標本誤差に分類される。
      en: Error from mistyped answers counts as non-sampling error.
    wrong:
      ja: 回答の入力ミスによる誤差は、標本誤差に分類される。
      en: Error from mistyped answers counts as sampling error.
    mistake: error-sources-confused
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
    why:
      ja: 一部だけを調べることから生じる偶然のずれが標本誤差である。
      en: Sampling error is the chance discrepancy that comes of examining only a part.
  - right:
      ja: 大きな母集団からの単純無作為抽出で標準誤差を半分にするには、標本サイズを約 4 倍にする。
      en: Halving the standard error of a simple random sample from a large population takes about 4 times the sample size.
    wrong:
      ja: 大きな母集団からの単純無作為抽出で標準誤差を半分にするには、標本サイズを約 2 倍にする。
      en: Halving the standard error of a simple random sample from a large population takes about 2 times the sample size.
    mistake: n-for-sqrt-n
    why:
      ja: 標準誤差は標本サイズの平方根に反比例する。
      en: The standard error is inversely proportional to the square root of the sample size.
  - right:
      ja: 母比率が同じなら、1000 人の単純無作為標本の精度は、人口 10 万でも 100 万でもほぼ同じである。
      en: For a given proportion, a simple random sample of 1000 is about as precise for a million people as for 100,000.
    wrong:
      ja: 母比率が同じなら、1000 人の単純無作為標本の精度は、人口 10 万より 100 万のほうが大幅に低い。
      en: For a given proportion, a simple random sample of 1000 is far less precise for a million people than for 100,000.
    mistake: population-size-drives-precision
    why:
      ja: 抽出率が小さいとき、精度は母集団の大きさにほとんどよらない。
      en: When the sampling fraction is small, the population's size hardly matters.
  - right:
      ja: 回答するかどうかが調べたい意見と関係していると、無作為抽出でも偏りが生じる。
      en: When responding is related to the opinion studied, even a random sample gives a biased result.
    wrong:
      ja: 回答するかどうかが調べたい意見と関係していても、無作為抽出なら偏りは生じない。
      en: When responding is related to the opinion studied, a random sample still gives an unbiased result.
    mistake: selection-bias-ignored
    why:
      ja: 回答する人としない人で傾向が違えば、回答者は母集団を代表しない。
      en: If those who answer differ from those who do not, they do not represent the population.
  - right:
      ja: 不在の人を在宅の隣人で置き換えると、標本は在宅しがちな人に偏る。
      en: Replacing absent people with neighbours found at home biases the sample towards those who stay in.
    wrong:
      ja: 不在の人を在宅の隣人で置き換えると、標本は元の無作為標本と同等になる。
      en: Replacing absent people with neighbours found at home makes the sample as good as the original one.
    mistake: selection-bias-ignored
    why:
      ja: 人数はそろっても、在宅しがちな人に偏ったままである。
      en: The numbers are made up, but the sample still favours people who are often at home.
  - right:
      ja: 通常の 95% 信頼区間の幅は、誘導的な質問文による偏りを考慮していない。
      en: The width of the usual 95% confidence interval makes no allowance for bias from leading questions.
    wrong:
      ja: 通常の 95% 信頼区間の幅は、誘導的な質問文による偏りも考慮している。
      en: The width of the usual 95% confidence interval makes an allowance for bias from leading questions.
    mistake: error-sources-confused
    why:
      ja: 信頼区間の幅が表すのは標本誤差だけである。
      en: The width reflects sampling error alone.
  - right:
      ja: 自由参加の投票で参加者が 10 万人に増えると、偶然の変動は小さくなるが、偏りは残る。
      en: When an opt-in poll grows to 100,000, its chance variation shrinks but its bias remains.
    wrong:
      ja: 自由参加の投票で参加者が 10 万人に増えると、大数の法則により、偏りは無視できる。
      en: When an opt-in poll grows to 100,000, the law of large numbers makes its bias negligible.
    group: large
    mistake: large-n-cures-bias
    why:
      ja: 関心の強い人ほど参加するという偏りは、人数が多くても減らない。
      en: Those who care most take part, and numbers do not reduce that bias.
  - right:
      ja: 500 人ずつの標本を 3 回抽出したとき、各標本の大きさは 500 である。
      en: When 500 people are drawn on each of 3 occasions, the size of each sample is 500.
    wrong:
      ja: 500 人ずつの標本を 3 回抽出したとき、各標本の大きさは 3 である。
      en: When 500 people are drawn on each of 3 occasions, the size of each sample is 3.
    mistake: terms-confused
    why:
      ja: 標本の大きさ（標本サイズ）は 1 つの標本に含まれる個体の数である。3 は標本の個数である。
      en: Sample size is the number of units in one sample; 3 is the number of samples.
