title: {ja: ペンギンの測定値に正規分布を当てはめる, en: A normal model for penguin measurements}
topic: distributions.normal
level: 2
terms: [正規分布, 標準正規分布表の利用, 上側確率点, 再生性, 二項分布]
reading: true
data: {birds: penguins.csv}
stories:
  - {kind: adelie, name: {ja: アデリーペンギン, en: Adelie penguins}}
  - {kind: chinstrap, name: {ja: ヒゲペンギン, en: Chinstrap penguins}}
  - {kind: gentoo, name: {ja: ジェンツーペンギン, en: Gentoo penguins}}
draw:
  females: sample([r for r in birds if r.species == kind and r.sex == "female"], 25)
  males: sample([r for r in birds if r.species == kind and r.sex == "male"], 25)
given:
  fm: '[round(mean(column(females, x)), d) for x, d in [["bill_length", 1], ["flipper_length", 1], ["mass", 0]]]'
  fs: '[round(sd(column(females, x)), d) for x, d in [["bill_length", 1], ["flipper_length", 1], ["mass", 0]]]'
  mm: '[round(mean(column(males, x)), d) for x, d in [["bill_length", 1], ["flipper_length", 1], ["mass", 0]]]'
  ms: '[round(sd(column(males, x)), d) for x, d in [["bill_length", 1], ["flipper_length", 1], ["mass", 0]]]'
  pct: choice([80, 90, 95])
  c: round(mm[2] + ms[2] * decimal(0.6, 1.4, 0.1), -2)
  k: integer(3, 6)
steps:
  alpha: (100 - pct) / 200
  point: table_upper(normal(), alpha)
  gap: mm[2] - fm[2]
  spread: sqrt(ms[2]^2 + fs[2]^2)
  z: (c - mm[2]) / ms[2]
  q: table_sf(normal(), z)
require:
  - abs(z - round(z, 2)) < 0.0045
text:
  - ja: 次の表は、南極のパーマー基地の近くで営巣する<<name>>の成鳥の記録から、雌雄 25 羽ずつを無作為に選んで求めた平均値と標準偏差（不偏分散の平方根）である。以下では、各測定値は雌雄それぞれで、表の値を平均、標準偏差とする正規分布に従うとみなす。
    en: The table gives means and SDs (divisor n − 1) for 25 females and 25 males, chosen at random from records of adult <<name>> nesting near Palmer Station, Antarctica. Within each sex, treat each measurement as normal with these as its mean and SD.
  - |
    | | [[くちばしの長さ（mm）|Bill length (mm)]] | [[翼の長さ（mm）|Flipper (mm)]] | [[体重（g）|Mass (g)]] |
    | [[雌の平均値|Female mean]] | <<fm>> |
    | [[雌の標準偏差|Female SD]] | <<fs>> |
    | [[雄の平均値|Male mean]] | <<mm>> |
    | [[雄の標準偏差|Male SD]] | <<ms>> |
parts:
  - topic: distributions.normal
    text:
      ja: 雌 1 羽の翼の長さ（mm）が確率 <<pct>>% で入る、平均を中心とする区間として、最も適切なものを一つ選べ。
      en: Which interval, centred on the mean, holds one female's flipper length (mm) with probability <<pct>>%?
    answer:
      interval: {centre: 'fm[1]', margin: 'point * fs[1]'}
      digits: 1
      range: [0, inf]
    mistakes:
      wrong-cell:
        centre: mm[1]
        why:
          ja: <<this>> は雄の平均値である。雌の行の <<fm[1]>> を使う。
          en: <<this>> is the male mean. Use the female one, <<fm[1]>>.
      se-for-sd:
        margin: point * fs[1] / 5
        why:
          ja: 中心から端までを $<<point>> \times <<fs[1]>> / \sqrt{25} = <<this>>$ としている。これは 25 羽の平均のばらつきで、1 羽の値では割らない。
          en: The half-width $<<point>> \times <<fs[1]>> / \sqrt{25} = <<this>>$ is for a mean of 25 birds. For one bird do not divide.
      one-tail-for-two:
        margin: table_upper(normal(), 2 * alpha) * fs[1]
        why:
          ja: 上側 <<100 - pct>>% 点を使うと、中心から端までは $<<table_upper(normal(), 2 * alpha)>> \times <<fs[1]>> = <<this>>$ になる。<<100 - pct>>% は両側に分ける。
          en: The upper <<100 - pct>>% point gives a half-width of $<<table_upper(normal(), 2 * alpha)>> \times <<fs[1]>> = <<this>>$. Split the <<100 - pct>>% between two tails.
      half-width-for-width:
        margin: 2 * point * fs[1]
        why:
          ja: 区間全体の幅 $2 \times <<point>> \times <<fs[1]>> = <<this>>$ を片側にとっている。中心から端まではその半分である。
          en: The whole width, $2 \times <<point>> \times <<fs[1]>> = <<this>>$, is put on each side. Use half of it.
    solution:
      - ja: 1 羽の値の範囲なので、表の標準偏差をそのまま使う。雌の翼の長さの平均値の上下に、標準偏差の何倍をとればよいかを正規分布表から読む。
        en: The range is for one bird, so use the SD as it stands. The normal table says how many SDs to take on each side of the mean female flipper length.
      - ask: {ja: 標準偏差の何倍をとればよいか。, en: 'How many SDs are needed on each side?'}
        ja: 区間の外の確率を、両側に <<100 * alpha>>% ずつ分ける。<<read_point(normal(), alpha)>>
        en: Put <<100 * alpha>>% in each tail. <<read_point(normal(), alpha)>>
        work: <<shaded_density(normal(), [-point, point], "between")>>
      - ja: 中心から端までは $<<point>> \times <<fs[1]>> = <<point * fs[1]:.2f>>$ である。これを平均値 <<fm[1]>> の上下にとった <<answer[0]>> mm から <<answer[1]>> mm に、雌の <<pct>>% が入る。
        en: The half-width is $<<point>> \times <<fs[1]>> = <<point * fs[1]:.2f>>$. Taken about the mean of <<fm[1]>>, it gives <<answer[0]>> to <<answer[1]>> mm, which holds <<pct>>% of females.
  - topic: distributions.normal-sums
    text:
      ja: |
        雄と雌を独立に 1 羽ずつ選ぶと、雄の体重から雌の体重を引いた差は、標準偏差（ア）g の正規分布に従う。この差が（イ）g を超える確率は 5% である。
        （ア）、（イ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
      en: |
        A male and a female are chosen independently. His mass less hers is normal with SD (a) g, and exceeds (b) g with probability 5%.
        Which combination fills the blanks?
    answer:
      blanks:
        - number: spread
          digits: 0
          range: [0, inf]
          mistakes:
            sds-added:
              value: ms[2] + fs[2]
              why:
                ja: $<<ms[2]>> + <<fs[2]>> = <<this>>$ と標準偏差を足している。足せるのは分散である。
                en: This adds SDs, $<<ms[2]>> + <<fs[2]>> = <<this>>$. It is variances that add.
            one-variance-only:
              value: ms[2]
              why:
                ja: <<this>> は雄だけの標準偏差である。差には雌のばらつきも加わる。
                en: <<this>> is the SD of males alone. The female's spread adds to the difference too.
            variances-subtracted:
              value: sqrt(abs(ms[2]^2 - fs[2]^2))
              why:
                ja: 分散を引くと $\sqrt{<<max(ms[2], fs[2])>>^2 - <<min(ms[2], fs[2])>>^2} = <<this>>$ になる。差でも分散は足す。
                en: Subtracting variances gives $\sqrt{<<max(ms[2], fs[2])>>^2 - <<min(ms[2], fs[2])>>^2} = <<this>>$. They add, even for a difference.
        - number: gap + table_upper(normal(), 0.05) * spread
          digits: 0
          range: [0, inf]
          mistakes:
            two-tails-for-one:
              value: gap + 1.96 * spread
              why:
                ja: 上側 2.5% 点を使うと $<<gap>> + 1.96 \times <<spread:.1f>> = <<this>>$ になる。5% はすべて上側に置く。
                en: The upper 2.5% point gives $<<gap>> + 1.96 \times <<spread:.1f>> = <<this>>$. All 5% goes in the upper tail.
            one-variance-only:
              value: gap + 1.645 * ms[2]
              why:
                ja: 雄の標準偏差だけを使うと $<<gap>> + 1.645 \times <<ms[2]>> = <<this>>$ になる。差の標準偏差を使う。
                en: The male SD alone gives $<<gap>> + 1.645 \times <<ms[2]>> = <<this>>$. Use the SD of the difference.
            critical-value-dropped:
              value: gap + spread
              why:
                ja: $<<gap>> + <<spread:.1f>> = <<this>>$ では、標準偏差に 1.645 を掛けていない。
                en: $<<gap>> + <<spread:.1f>> = <<this>>$ does not multiply the SD by 1.645.
            not-centred:
              value: 1.645 * spread
              why:
                ja: $1.645 \times <<spread:.1f>> = <<this>>$ は差の平均からの距離である。差の平均 <<gap>> を足す。
                en: $1.645 \times <<spread:.1f>> = <<this>>$ is the distance from the mean difference. Add that mean, <<gap>>.
            sds-added:
              value: gap + 1.645 * (ms[2] + fs[2])
              why:
                ja: 標準偏差の和を使うと $<<gap>> + 1.645 \times (<<ms[2]>> + <<fs[2]>>) = <<this>>$ になる。分散の和の平方根を使う。
                en: The sum of the SDs gives $<<gap>> + 1.645 \times (<<ms[2]>> + <<fs[2]>>) = <<this>>$. Use the root of the summed variances.
    solution:
      - ja: 独立な正規変数の差は正規分布に従い、平均は平均の差、分散は分散の和になる。表の体重の列を使う。
        en: A difference of independent normals is normal, with the difference of the means and the sum of the variances. Use the column for mass.
      - ask: {ja: 差の平均はいくらか。, en: 'What is the mean difference?'}
        ja: 雄の平均値から雌の平均値を引く。
        en: Take the female mean from the male mean.
        work: $$<<mm[2]>> - <<fm[2]>> = <<gap>>$$
      - ja: 分散を足して平方根をとると（ア）になる。
        en: Adding the variances and taking the root gives (a).
        work: $$\sqrt{<<ms[2]>>^2 + <<fs[2]>>^2} = <<spread:.1f>>$$
      - ja: <<read_point(normal(), 0.05)>>差が（イ）を超えるのは、20 組に 1 組の割合である。
        en: <<read_point(normal(), 0.05)>> The difference exceeds (b) in 1 pair in 20.
        work: |
          $$<<gap>> + 1.645 \times <<spread:.1f>> \approx <<answer[1]>>$$
          <<shaded_density(normal(gap, spread^2), [round(gap + 1.645 * spread)], "right", x_label="g")>>
  - topic: distributions.binomial
    text:
      ja: 雄を独立に <<k>> 羽選ぶ。体重が <<c>> g を超える雄がちょうど 1 羽である確率を求める式として、最も適切なものを一つ選べ。
      en: Now <<k>> males are chosen independently. Which is the probability that exactly one weighs more than <<c>> g?
    answer:
      formula: <<ways>> \times <<powers>>
      equals: k * q * (1 - q)^(k - 1)
      pieces:
        ways:
          right: '{}_{<<k>>}C_{1}'
          mistakes:
            wrong-n:
              value: '{}_{25}C_{1}'
              why:
                ja: 25 は表を作るのに使った羽数である。どの 1 羽が超えるかは、いま選ぶ <<k>> 羽の中で数える。
                en: The 25 birds were used to make the table. The heavy one is among the <<k>> now chosen.
        powers:
          right: ' <<q:.4f>> \times <<1 - q:.4f>>^{<<k - 1>>}'
          mistakes:
            failure-factor-dropped:
              value: ' <<q:.4f>>'
              why:
                ja: 残りの <<k - 1>> 羽が超えない確率を掛けていない。
                en: The chance that the other <<k - 1>> do not exceed it is left out.
            wrong-tail:
              value: ' <<1 - q:.4f>> \times <<q:.4f>>^{<<k - 1>>}'
              why:
                ja: 超える確率と超えない確率が逆である。<<c>> g は平均より重いので、超える確率は小さい方である。
                en: The two chances are swapped. As <<c>> g is above the mean, the chance of exceeding it is the smaller.
            two-tails-for-one:
              value: ' <<2 * q:.4f>> \times <<1 - 2 * q:.4f>>^{<<k - 1>>}'
              why:
                ja: 1 羽が超える確率を、両側の $2 \times <<q:.4f>>$ としている。重い側だけなので 2 倍しない。
                en: One bird's chance is taken as both tails, $2 \times <<q:.4f>>$. Only the heavy side counts.
    solution:
      - ja: まず正規分布から、雄 1 羽が <<c>> g を超える確率を求める。これを成功確率とすると、超える羽数は二項分布に従う。
        en: First use the normal for the chance that one male exceeds <<c>> g. With that as the chance of success, the number who do is binomial.
      - ask: {ja: '<<c>> g の z 得点はいくらか。', en: 'What is the z-score of <<c>> g?'}
        ja: 雄の体重の平均値を引き、標準偏差で割る。
        en: Subtract the mean male mass and divide by its SD.
        work: |
          $$(<<c>> - <<mm[2]>>) / <<ms[2]>> = <<z:.2f>>$$
          <<shaded_density(normal(mm[2], ms[2]^2), [c], "right", x_label="g")>>
      - ask: {ja: 1 羽が超える確率はいくらか。, en: 'What is the chance for one male?'}
        ja: <<read_area(z)>>
        en: <<read_area(z)>>
      - ja: 1 羽が超え、残りの <<k - 1>> 羽が超えない確率に、どの 1 羽かの <<k>> 通りを掛ける。
        en: Take the chance that one exceeds it and the other <<k - 1>> do not, times the <<k>> choices of that one.
        work: $$<<answer>> = <<k * q * (1 - q)^(k - 1):.3f>>$$
