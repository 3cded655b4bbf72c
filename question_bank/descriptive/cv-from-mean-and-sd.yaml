title: {ja: 平均値と標準偏差から変動係数, en: Coefficient of variation from the mean and SD}
topic: descriptive.cv
level: 1
terms: [変動係数, 相対的なばらつき]
words:
  kinds: [{ja: ミニトマト, en: cherry tomatoes}, {ja: りんご, en: apples}]
given:
  ma: choice([10, 15, 20, 25])
  sa: integer(2, 4)
  mb: choice([200, 250, 300, 400])
  sb: integer(20, 80, 5)
steps:
  ca: sa / ma
  cb: sb / mb
require:
  - abs(ca - cb) > 0.025 and max(ca, cb) <= 0.3
text:
  - ja: 次の表は、ある農園の作物 1 個の重さ（g）をまとめたものである（架空のデータ）。
    en: The table summarises the weights (g) of a farm's fruit (fictitious data).
  - |
    | [[作物|Crop]] | <<kinds>> |
    | [[平均値|Mean]] | <<ma>> | <<mb>> |
    | [[標準偏差|SD]] | <<sa>> | <<sb>> |
  - ja: 変動係数は、ミニトマトが（ア）、りんごが（イ）であり、相対的なばらつきが大きいのは（ウ）である。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
    en: The coefficient of variation is (a) for cherry tomatoes and (b) for apples, so the relative spread is greater for (c). Which combination fills the blanks?
answer:
  blanks:
    - number: ca
      digits: 2
      range: [0, inf]
      mistakes:
        variance-for-sd:
          value: sa^2 / ma
          why:
            ja: 分散を平均値で割ると $<<sa>>^2 / <<ma>> = <<this>>$ になる。分子は標準偏差である。
            en: The variance over the mean is $<<sa>>^2 / <<ma>> = <<this>>$. The SD goes on top.
        ratio-inverted:
          value: ma / sa
          why:
            ja: 分子と分母が逆だと $<<ma>> / <<sa>> = <<this>>$ になる。標準偏差を平均値で割る。
            en: Upside down it is $<<ma>> / <<sa>> = <<this>>$. Divide the SD by the mean.
        wrong-cell:
          value: sa / mb
          why:
            ja: りんごの平均値で割ると $<<sa>> / <<mb>> = <<this>>$ になる。同じ作物の平均値 <<ma>> で割る。
            en: The apples' mean gives $<<sa>> / <<mb>> = <<this>>$. Divide by the same crop's mean, <<ma>>.
        extra-sqrt:
          value: sqrt(sa) / ma
          why:
            ja: 平方根をとると $\sqrt{<<sa>>} / <<ma>> = <<this>>$ になる。<<sa>> はすでに標準偏差である。
            en: Taking a root gives $\sqrt{<<sa>>} / <<ma>> = <<this>>$. <<sa>> is already the SD.
    - number: cb
      digits: 2
      range: [0, inf]
      mistakes:
        ratio-inverted:
          value: mb / sb
          why:
            ja: 分子と分母が逆だと $<<mb>> / <<sb>> = <<this>>$ になる。標準偏差を平均値で割る。
            en: Upside down, $<<mb>> / <<sb>> = <<this>>$. Divide the SD by the mean.
        variance-for-sd:
          value: sb^2 / mb
          why:
            ja: 分散を平均値で割ると $<<sb>>^2 / <<mb>> = <<this>>$ になる。分子は標準偏差である。
            en: The variance over the mean is $<<sb>>^2 / <<mb>> = <<this>>$. The SD goes on top.
        extra-sqrt:
          value: sqrt(sb) / mb
          why:
            ja: 平方根をとると $\sqrt{<<sb>>} / <<mb>> = <<this>>$ になる。<<sb>> はすでに標準偏差である。
            en: Taking a root gives $\sqrt{<<sb>>} / <<mb>> = <<this>>$. <<sb>> is already the SD.
    - pick:
        - {ja: ミニトマト, en: cherry tomatoes, when: ca > cb}
        - {ja: りんご, en: apples, when: ca < cb}
      mistake: absolute-for-relative-spread
      why:
        ja: 相対的なばらつきは、標準偏差ではなく、変動係数 <<ca:.2f>> と <<cb:.2f>> で比べる。
        en: The greater relative spread goes with the greater of the coefficients, <<ca:.2f>> and <<cb:.2f>>.
solution:
  - ja: 重いものほど標準偏差も大きくなりやすいので、標準偏差どうしでは公平に比べられない。そこで、標準偏差が平均値の何倍かを表す変動係数で比べる。
    en: Heavier things tend to have larger SDs, so SDs are no fair comparison. The coefficient of variation gives the SD as a fraction of the mean.
  - ask: {ja: ミニトマトの変動係数はいくらか。, en: 'What is it for the cherry tomatoes?'}
    ja: 標準偏差を平均値で割る。g を g で割るので、単位はなくなる。
    en: Divide the SD by the mean. Grams over grams leaves no unit.
    work: $$<<sa>> / <<ma>> = <<answer[0]>>$$
  - ask: {ja: りんごの変動係数はいくらか。, en: 'What is it for the apples?'}
    ja: りんごも同じように求める。
    en: Do the same for the apples.
    work: $$<<sb>> / <<mb>> = <<answer[1]>>$$
  - ja: 変動係数が大きいのは<<answer[2]>>で、重さの割にはこちらのほうが不ぞろいである。
    en: It is greater for <<answer[2]>>, which are the more uneven for their size.
