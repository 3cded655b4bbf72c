title: {ja: 調査に合う分布と自由度, en: The distribution and degrees of freedom for a study}
method: kind
topic: testing.choose-test
level: 2
terms: [統計量と分布と自由度の対応]
stories:
  - study:
      ja: <<n>> 人の選手について、練習の前と後に 1 回ずつ記録を測り、平均が変わったかを調べる。前後の差は正規分布に従う
      en: Each of <<n>> athletes is timed once before and once after training, to see whether the mean has changed. The differences are normal
    reason:
      ja: 同じ選手の差 <<n>> 個を 1 つの標本とみる、対応のある t 検定である。
      en: The <<n>> within-athlete differences form one sample, for a paired t test.
    kind: paired
  - study:
      ja: 2 つの工場から製品を <<n>> 個ずつ独立に選び、平均重量が異なるかを調べる。重量は分散の等しい正規分布に従う
      en: From each of two plants <<n>> items are drawn independently, to see whether the mean weights differ. Weights are normal with equal variances
    reason:
      ja: 独立な 2 群で平均を 2 つ推定する、プールした分散による t 検定である。
      en: Two independent groups, with two means estimated, give a pooled t test.
    kind: pooled
  - study:
      ja: 部品 <<n>> 個の長さを測り、ばらつきが規格で定めた値と異なるかを調べる。長さは正規分布に従う
      en: The lengths of <<n>> parts are measured, to see whether their spread differs from the specified value. Lengths are normal
    reason:
      ja: 偏差平方和を帰無仮説の分散で割る、母分散の検定である。
      en: This tests a variance, dividing the sum of squared deviations by the null variance.
    kind: variance
  - study:
      ja: 同じ試料を独立に <<n>> 回測り、測定の精密さがカタログの標準偏差どおりかを調べる。測定値は正規分布に従う
      en: One specimen is measured independently <<n>> times, to see whether the precision matches the catalogue's standard deviation. Readings are normal
    reason:
      ja: 1 つの母分散を定数と比べる、カイ二乗分布による検定である。
      en: One variance is compared with a constant, using the chi-square distribution.
    kind: variance
  - study:
      ja: 缶詰 <<n>> 個の内容量を測り、平均が表示の値と異なるかを調べる。内容量は正規分布に従う
      en: The contents of <<n>> tins are weighed, to see whether the mean differs from the label. Weights are normal
    reason:
      ja: 母分散が未知の 1 つの母平均を定数と比べる、1 標本 t 検定である。
      en: One mean, with unknown variance, is compared with a constant by a one-sample t test.
    kind: single
given:
  n: integer(6, 16)
  pct: choice([2, 5, 10])
steps:
  chi: kind == "variance"
  df: 2 * n - 2 if kind == "pooled" else n - 1
  point: table_upper(chi2(df) if chi else t(df), pct / 200)
text:
  ja: |
    <<study>>とし、標本は無作為に選ぶ。母平均と母分散は未知である。
    検定統計量は、帰無仮説の下で自由度（ア）の（イ）に従う。有意水準 <<pct>>% の両側検定で上側の棄却限界値とするのは、この分布の上側（ウ）% 点である。
    （ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    <<study>>, sampling is random, and no population mean or variance is known.
    Under the null the statistic has (a) degrees of freedom and follows the (b). In a two-sided test at the <<pct>>% level, the upper critical value is its upper (c)% point.
    Which combination fills the blanks?
answer:
  blanks:
    - number: df
      digits: 0
      range: [1, 2 * n]
      mistakes:
        n-for-n-minus-1:
          value: n
          when: kind != "pooled"
          why: '[[<<this>> は標本サイズそのものである。平均を 1 つ推定したので 1 を引く。|<<this>> is the sample size. One mean is estimated, so subtract 1.]]'
        paired-as-independent:
          value: 2 * n - 2
          when: kind == "paired"
          why: '[[独立な 2 群とみると $<<n>> + <<n>> - 2 = <<this>>$ になる。同じ人の差 <<n>> 個を 1 つの標本とみる。|Two independent groups would give $<<n>> + <<n>> - 2 = <<this>>$. The <<n>> differences are one sample.]]'
        independent-as-paired:
          value: n - 1
          when: kind == "pooled"
          why: '[[対応があるとみると $<<n>> - 1 = <<this>>$ になる。独立な 2 群では両群の自由度を足す。|Pairs would give $<<n>> - 1 = <<this>>$. Independent groups add their degrees of freedom.]]'
        df-off:
          value: 2 * n - 1
          when: kind == "pooled"
          why: '[[$<<2 * n>> - 1 = <<this>>$ としている。平均を 2 つ推定したので 2 を引く。|This is $<<2 * n>> - 1 = <<this>>$. Two means are estimated, so subtract 2.]]'
        df-off#2:
          value: n - 2
          when: kind != "pooled"
          why: '[[$<<n>> - 2 = <<this>>$ としている。推定する平均は 1 つなので、引くのは 1 である。|This is $<<n>> - 2 = <<this>>$. Only one mean is estimated, so subtract 1.]]'
    - pick:
        - {ja: t 分布, en: t distribution, when: not chi}
        - {ja: カイ二乗分布, en: chi-square distribution, when: chi}
      mistake: wrong-distribution
      why: <<reason>>
    - text: <<pct / 2:.1f>>
      mistakes:
        one-tail-for-two:
          ja: <<pct:.1f>>
          en: <<pct:.1f>>
          why: '[[両方の裾に <<pct>>% ずつ置くと、合計が <<2 * pct>>% になる。有意水準を半分ずつに分ける。|<<pct>>% in each tail would make <<2 * pct>>% in all. Split the level in half.]]'
solution:
  - ja: 調べるのが平均かばらつきかで分布が決まる。自由度は、分析する値の個数から、推定した平均の個数を引いた値である。
    en: Whether a mean or a spread is tested settles the distribution. The degrees of freedom are the number of values analysed less the number of means estimated.
  - ask: '[[どの検定を使い、自由度はいくらになるか。|Which test applies, and on how many degrees of freedom?]]'
    ja: <<reason>>自由度は <<answer[0]>> である。
    en: <<reason>> It has <<answer[0]>> degrees of freedom.
    work: $$<<2 * n if kind == "pooled" else n>> - <<2 if kind == "pooled" else 1>> = <<df>>$$
  - ja: 両側検定では有意水準を 2 つの裾に半分ずつ分けるので、上側 <<pct / 2>>% 点を使う。<<read_point(chi2(df) if chi else t(df), pct / 200)>>
    en: A two-sided test puts half the level in each tail, so use the upper <<pct / 2>>% point. <<read_point(chi2(df) if chi else t(df), pct / 200)>>
