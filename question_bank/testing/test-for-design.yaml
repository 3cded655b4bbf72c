title: {ja: 調べたいことに合う検定, en: The test that fits the question}
topic: testing.choose-test
level: 1
terms: [仮説検定の理論]
text:
  ja: 調べたいことと検定方法の組合せとして、最も適切なものを一つ選べ。ただし、標本は無作為に選び、測定値は正規分布に従い、母分散は未知とする。
  en: Which pairing of a question with a test is the most appropriate? Samples are random, and measurements are normal with unknown variances.
answer:
  sentence:
    - right:
        ja: 同じ 15 人の服薬前後の平均血圧を、対応のある t 検定で比べる。
        en: Mean blood pressure of the same 15 people before and after a drug, by a paired t test.
      wrong:
        ja: 同じ 15 人の服薬前後の平均血圧を、独立な 2 標本の t 検定で比べる。
        en: Mean blood pressure of the same 15 people before and after a drug, by an independent-samples t test.
      mistake: paired-as-independent
      why:
        ja: 同じ人の 2 回の測定は独立でないので、個人ごとの差を分析する。
        en: Two readings of one person are not independent, so each person's difference is analysed.
      feedback: "[[値の列が 2 つあっても、独立な 2 群とは限らない。同じ対象を測ったかを見る。|Two columns of values need not be independent groups. See whether the same units were measured.]]"
    - right:
        ja: 別々に選んだ 2 校の各 20 人の平均点を、独立な 2 標本の t 検定で比べる。
        en: Mean marks of 20 pupils drawn separately from each of two schools, by an independent-samples t test.
      wrong:
        ja: 別々に選んだ 2 校の各 20 人の平均点を、対応のある t 検定で比べる。
        en: Mean marks of 20 pupils drawn separately from each of two schools, by a paired t test.
      mistake: independent-as-paired
      why:
        ja: 人数が同じでも、2 校の生徒を組にする根拠はない。
        en: Equal numbers give no ground for pairing the pupils.
      feedback: "[[対応の有無は、人数ではなく標本の選び方で決まる。|How the samples were chosen, not their sizes, decides whether they are paired.]]"
    - right:
        ja: 2 台の機械で作る製品の重さの分散が等しいかを、F 検定で調べる。
        en: Whether two machines give weights of equal variance, by an F test.
      wrong:
        ja: 2 台の機械で作る製品の重さの分散が等しいかを、t 検定で調べる。
        en: Whether two machines give weights of equal variance, by a t test.
      mistake: wrong-test
      why:
        ja: 2 つの母分散は、不偏分散の比と F 分布で比べる。
        en: Two variances are compared by their ratio and the F distribution.
      feedback: "[[2 群の比較でも、比べるものが平均か分散かで検定が変わる。|With two groups, the test still depends on whether means or variances are compared.]]"
    - right:
        ja: 部品の長さの分散が規格値を超えるかを、カイ二乗分布で検定する。
        en: Whether the variance of a length exceeds its specification, by the chi-square distribution.
      wrong:
        ja: 部品の長さの分散が規格値を超えるかを、t 分布で検定する。
        en: Whether the variance of a length exceeds its specification, by the t distribution.
      mistake: wrong-distribution
      why:
        ja: 帰無仮説の下で $(n - 1)s^2/\sigma_0^2$ はカイ二乗分布に従う。
        en: Under the null, $(n - 1)s^2/\sigma_0^2$ is chi-square.
      feedback: "[[1 つの標本を基準値と比べる検定のうち、t 分布を使うのは平均の場合である。|Of the tests of one sample against a set value, t is the one for a mean.]]"
    - right:
        ja: 製品 8 個を量り、平均重量が表示どおりかを、t 分布で検定する。
        en: Whether mean weight matches the label, from 8 items, by the t distribution.
      wrong:
        ja: 製品 8 個を量り、平均重量が表示どおりかを、標準正規分布で検定する。
        en: Whether mean weight matches the label, from 8 items, by the standard normal.
      mistake: z-for-t
      why:
        ja: 母分散を小さな標本から推定するので、t 分布を使う。
        en: The variance is estimated from a small sample, so t is used.
      feedback: "[[データが正規分布に従うことと、統計量が正規分布に従うことは別である。母分散が既知かを見る。|Normal data do not make the statistic normal. See whether the variance is known.]]"
    - right:
        ja: 600 人の調査で支持率が 5 割を超えるかを、二項分布の正規近似で検定する。
        en: Whether support exceeds a half, from 600 people, by the normal approximation to the binomial.
      wrong:
        ja: 600 人の調査で支持率が 5 割を超えるかを、独立な 2 標本の比率の差の検定で調べる。
        en: Whether support exceeds a half, from 600 people, by a test of two independent proportions.
      mistake: wrong-test
      why:
        ja: 標本は 1 つだけで、その支持率を定数 0.5 と比べるので、1 標本の母比率の検定になる。
        en: There is only one sample, whose support is compared with the constant 0.5, so this is a one-sample test of a proportion.
      feedback: "[[支持する人としない人は、1 つの標本の内訳であり、独立な 2 群ではない。|Supporters and others are two parts of one sample, not independent groups.]]"
    - right:
        ja: 分散が大きく異なる独立な 2 群の平均を、ウェルチの検定で比べる。
        en: Means of two independent groups with very unequal variances, by Welch's test.
      wrong:
        ja: 分散が大きく異なる独立な 2 群の平均を、不偏分散の比の F 検定で比べる。
        en: Means of two independent groups with very unequal variances, by the variance-ratio test.
      mistake: wrong-test
      why:
        ja: 比べるのは平均である。等分散を仮定しない平均の検定がウェルチの検定である。
        en: Means are being compared, and Welch's test does so without assuming equal variances.
      feedback: "[[文中の「分散」は前提の説明である。何を比べたいのかを読み取る。|The variances here are background. Read what is to be compared.]]"
    - right:
        ja: 4 種類の教材で平均点がすべて等しいかを、一元配置分散分析で調べる。
        en: Whether four textbooks give equal mean marks, by one-way analysis of variance.
      wrong:
        ja: 4 種類の教材で平均点がすべて等しいかを、最大と最小の群の t 検定で調べる。
        en: Whether four textbooks give equal mean marks, by a t test of the highest and lowest.
      mistake: multiplicity-ignored
      why:
        ja: 3 群以上の平均は、分散分析でまとめて比べる。結果を見て選んだ 2 群だけを検定すると、有意水準が守られない。
        en: Three or more means are compared together by analysis of variance. Testing two groups picked after seeing the results breaks the significance level.
      feedback: "[[母平均がすべて等しくても、最大と最小の差は偶然だけで大きくなりやすい。|Even with equal means, chance alone tends to put the highest and lowest far apart.]]"
    - right:
        ja: 居住地域と好きな飲料に関連があるかを、分割表の独立性の検定で調べる。
        en: Whether region and favourite drink are related, by a test of independence.
      wrong:
        ja: 居住地域と好きな飲料に関連があるかを、分類番号の相関係数の検定で調べる。
        en: Whether region and favourite drink are related, by correlating their code numbers.
      mistake: scale-level-confused
      why:
        ja: どちらも名義尺度で、分類に順序や大きさはないので、度数の分割表で関連を調べる。
        en: Both are nominal, with categories that have no order or size, so the table of counts is analysed.
      feedback: "[[分類に付けた番号は名前の代わりで、付け替えると相関係数も変わってしまう。|Code numbers are only labels; renumbering them would change a correlation.]]"
solution:
  - ja: 検定は 3 つの問いで選ぶ。比べるものは平均か分散か比率か、群はいくつあるか、群の間に対応はあるか、の順に確かめる。
    en: Three questions choose a test. Are means, variances or proportions compared; how many groups are there; and are they paired?
