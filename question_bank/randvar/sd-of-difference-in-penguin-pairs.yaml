title: {ja: つがいの体重差の標準偏差, en: SD of the difference within penguin pairs}
topic: randvar.linear-combination
level: 2
terms: [確率変数の和と差, 和の期待値・分散]
reading: true
data: {nests: penguin-pairs.csv}
draw:
  rows: sample([r for r in nests if r.species == kind], integer(20, 40, 5))
  cols: '[column(rows, c) for c in ["male_bill_length", "female_bill_length", "male_flipper_length", "female_flipper_length", "male_mass", "female_mass"]]'
given:
  n: len(rows)
  means: '[round(mean(c), 1) for c in cols]'
  sds: '[round(sd_n(c), 1) for c in cols]'
  rs: '[round(cor(cols[i], cols[i + 1]), 2) for i in [0, 2, 4]]'
steps:
  a: sds[4]
  b: sds[5]
  r: rs[2]
  link: r * a * b
  v: a^2 + b^2 - 2 * link
require:
  - abs(r) >= 0.15
stories:
  - {kind: adelie, name: {ja: アデリーペンギン, en: Adelie}}
  - {kind: gentoo, name: {ja: ジェンツーペンギン, en: Gentoo}}
text:
  - ja: 南極のパーマー基地周辺で調べられた<<name>>の巣から <<n>> 個を選び、つがいの雄と雌の測定値を表にまとめた。標準偏差は、偏差平方和を巣の数で割った分散から求めた。相関係数は、同じ巣の雄と雌の間のものである。
    en: The table summarises the male and the female of <<n>> nests chosen from the <<name>> penguin nests studied near Palmer Station, Antarctica. The SDs use the number of nests as divisor. Each correlation is between the male and the female of a nest.
  - |
    | | [[くちばしの長さ（mm）|Bill (mm)]] | [[翼の長さ（mm）|Flipper (mm)]] | [[体重（g）|Mass (g)]] |
    | [[雄の平均値|Male mean]] | <<[means[i] for i in [0, 2, 4]]>> |
    | [[雌の平均値|Female mean]] | <<[means[i] for i in [1, 3, 5]]>> |
    | [[雄の標準偏差|Male SD]] | <<[sds[i] for i in [0, 2, 4]]>> |
    | [[雌の標準偏差|Female SD]] | <<[sds[i] for i in [1, 3, 5]]>> |
    | [[相関係数|Correlation]] | <<rs>> |
  - ja: この <<n>> 個から巣を 1 つ無作為に選び、雄の体重を $X$、雌の体重を $Y$ とする。$X - Y$ の標準偏差はいくらか。最も適切なものを一つ選べ。
    en: One of these <<n>> nests is picked at random; its male has mass $X$ and its female $Y$. What is the SD of $X - Y$?
answer: {number: sqrt(v), digits: 0, range: [0, inf], unit: g}
mistakes:
  covariance-dropped:
    value: sqrt(a^2 + b^2)
    why: {ja: '$\sqrt{<<a>>^2 + <<b>>^2} = <<this>>$ は無相関のときの値である。共分散の 2 倍を引く。', en: '$\sqrt{<<a>>^2 + <<b>>^2} = <<this>>$ holds with no correlation. Subtract twice the covariance.'}
  sign-reversed:
    value: sqrt(v + 4 * link)
    why: {ja: '$\sqrt{<<a^2 + b^2:.0f>> + 2 \times <<link:.0f>>} = <<this>>$ は和の標準偏差である。差では共分散の項を引く。', en: '$\sqrt{<<a^2 + b^2:.0f>> + 2 \times <<link:.0f>>} = <<this>>$ is the SD of the sum. For a difference, subtract the covariance term.'}
  factor-of-two:
    value: sqrt(v + link)
    why: {ja: '共分散を 1 回だけ引くと $\sqrt{<<a^2 + b^2:.0f>> - <<link:.0f>>} = <<this>>$ になる。2 倍して引く。', en: 'Subtracting the covariance once gives $\sqrt{<<a^2 + b^2:.0f>> - <<link:.0f>>} = <<this>>$. Subtract it twice.'}
  sds-added:
    value: a + b
    why: {ja: 標準偏差を足すと $<<a>> + <<b>> = <<this>>$ になる。分散に直して計算する。, en: Adding the SDs gives $<<a>> + <<b>> = <<this>>$. Work with variances.}
  sds-added#2:
    value: abs(a - b)
    why: {ja: '標準偏差の差をとると $<<max(a, b)>> - <<min(a, b)>> = <<this>>$ になる。分散に直して計算する。', en: 'The difference of the SDs is $<<max(a, b)>> - <<min(a, b)>> = <<this>>$. Work with variances.'}
  variances-subtracted:
    value: sqrt(abs(a^2 - b^2))
    why: {ja: '分散の差をとると $\sqrt{<<max(a, b)>>^2 - <<min(a, b)>>^2} = <<this>>$ になる。差でも 2 つの分散は足す。', en: 'The difference of the variances gives $\sqrt{<<max(a, b)>>^2 - <<min(a, b)>>^2} = <<this>>$. They add, even for a difference.'}
  se-for-sd:
    value: sqrt(v / n)
    why: {ja: '巣の数で割ると $\sqrt{<<v:.0f>>/<<n>>} = <<this>>$ になる。選ぶ巣は 1 つなので割らない。', en: 'Dividing by the number of nests gives $\sqrt{<<v:.0f>>/<<n>>} = <<this>>$. Just one nest is picked.'}
  wrong-quantity:
    value: means[4] - means[5]
    why: {ja: '$<<means[4]>> - <<means[5]>> = <<this>>$ は差の期待値である。標準偏差と相関係数の行を使う。', en: '$<<means[4]>> - <<means[5]>> = <<this>>$ is the mean of the difference. Use the SDs and the correlation.'}
  one-variance-only:
    value: a
    why: {ja: <<this>> は雄だけの標準偏差である。雌のばらつきと共分散も入れる。, en: <<this>> is the SD of the males alone. Bring in the females and the covariance.}
solution:
  - ja: 巣を等確率で選ぶので、表の標準偏差と相関係数がそのまま $X$、$Y$ のものになる。使うのは体重の列だけで、平均値は要らない。
    en: Every nest is equally likely, so the table's SDs and correlation are those of $X$ and $Y$. Only the mass column is needed, and not its means.
    work: $$V[X - Y] = V[X] + V[Y] - 2\mathrm{Cov}(X, Y)$$
  - ask: {ja: 共分散はいくらか。, en: 'What is the covariance?'}
    ja: 共分散は、相関係数に 2 つの標準偏差を掛けた値である。
    en: The covariance is the correlation times both SDs.
    work: $$\mathrm{Cov}(X, Y) = <<r>> \times <<a>> \times <<b>> = <<link:.0f>>$$
  - ask: {ja: 差の分散はいくらか。, en: 'What is the variance of the difference?'}
    ja: 標準偏差を2乗して足し、共分散の 2 倍を引く。
    en: Add the squared SDs and subtract twice the covariance.
    work: $$V[X - Y] = <<a>>^2 + <<b>>^2 - 2 \times <<link:.0f>> = <<v:.0f>>$$
  - ja: 標準偏差は $\sqrt{<<v:.0f>>} = <<sqrt(v):.0f>>$（g）である。相関が<<"正" if r > 0 else "負">>なので、無相関の場合より差のばらつきは<<"小さい" if r > 0 else "大きい">>。
    en: The SD is $\sqrt{<<v:.0f>>} = <<sqrt(v):.0f>>$ g. With this correlation the difference varies <<"less" if r > 0 else "more">> than it would with none.
