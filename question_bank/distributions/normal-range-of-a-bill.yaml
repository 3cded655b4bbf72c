title: {ja: 料金が入る範囲を説明文から求める, en: The range of a bill from a tariff}
topic: distributions.normal-sums
level: 2
terms: [正規分布, 再生性, 一次式の分布]
reading: true
given:
  base: integer(800, 1600, 100)
  pd: integer(30, 40, 2)
  pn: integer(16, 24, 2)
  flat: integer(26, 29)
  md: integer(160, 240, 10)
  sday: integer(15, 30, 5)
  mn: integer(120, 200, 10)
  snight: integer(15, 30, 5)
  pct: choice([90, 95])
steps:
  mu: base + pd * md + pn * mn
  u: pd * sday
  w: pn * snight
  spread: sqrt(u^2 + w^2)
  alpha: (100 - pct) / 200
  point: table_upper(normal(), alpha)
text:
  ja: |
    ある架空の電力会社には、2 つの料金プランがある。プラン A は基本料金がなく、時間帯によらず 1 kWh あたり <<flat>> 円である。プラン B は月 <<base>> 円の基本料金に加えて、1 kWh あたり昼間は <<pd>> 円、夜間は <<pn>> 円がかかる。
    ある家庭は、先月までプラン A を契約していたが、今月からプラン B に変更した。この家庭の 1 か月の使用量は、プランによらず、昼間が平均 <<md>> kWh、標準偏差 <<sday>> kWh、夜間が平均 <<mn>> kWh、標準偏差 <<snight>> kWh の正規分布に従い、両者は独立であるとする。
    今月の料金（円）が確率 <<pct>>% で入る、期待値を中心とする区間として、最も適切なものを一つ選べ。
  en: |
    A fictitious power company has two plans. Plan A has no standing charge and costs <<flat>> yen a kWh at any hour. Plan B has a standing charge of <<base>> yen a month, and costs <<pd>> yen a kWh by day and <<pn>> by night.
    A household was on Plan A until last month and is now on Plan B. On either plan its monthly use is normal, with mean <<md>> kWh and SD <<sday>> by day, and mean <<mn>> kWh and SD <<snight>> by night. Take the two as independent.
    Which interval, centred on the mean, holds this month's bill (yen) with probability <<pct>>%?
answer:
  interval: {centre: mu, margin: point * spread}
  digits: 0
  range: [0, inf]
  plus-minus: true
mistakes:
  term-dropped:
    centre: mu - base
    why:
      ja: $<<pd>> \times <<md>> + <<pn>> \times <<mn>> = <<this>>$ には、基本料金が入っていない。
      en: $<<pd>> \times <<md>> + <<pn>> \times <<mn>> = <<this>>$ lacks the standing charge.
  wrong-quantity:
    centre: flat * (md + mn)
    why:
      ja: $<<flat>> \times (<<md>> + <<mn>>) = <<this>>$ はプラン A の期待値である。今月はプラン B である。
      en: $<<flat>> \times (<<md>> + <<mn>>) = <<this>>$ is the mean on Plan A. This month is on Plan B.
  wrong-weights:
    centre: base + pd * (md + mn)
    why:
      ja: $<<base>> + <<pd>> \times (<<md>> + <<mn>>) = <<this>>$ は、夜間にも昼間の単価を使っている。
      en: $<<base>> + <<pd>> \times (<<md>> + <<mn>>) = <<this>>$ charges the day price at night too.
  sds-added:
    margin: point * (u + w)
    why:
      ja: 標準偏差を足すと $<<point>> \times (<<u>> + <<w>>) = <<this>>$ になる。分散を足してから平方根をとる。
      en: Adding SDs gives a half-width of $<<point>> \times (<<u>> + <<w>>) = <<this>>$. Add the variances and take the root.
  scale-not-squared:
    margin: point * sqrt(pd * sday^2 + pn * snight^2)
    why:
      ja: 単価を2乗せずに分散に掛けると $<<point>> \times \sqrt{<<pd>> \times <<sday>>^2 + <<pn>> \times <<snight>>^2} = <<this>>$ になる。
      en: Multiplying the variances by unsquared prices gives a half-width of $<<point>> \times \sqrt{<<pd>> \times <<sday>>^2 + <<pn>> \times <<snight>>^2} = <<this>>$.
  one-tail-for-two:
    margin: table_upper(normal(), 2 * alpha) * spread
    why:
      ja: 上側 <<100 - pct>>% 点を使うと $<<table_upper(normal(), 2 * alpha)>> \times <<spread>> = <<this>>$ になる。<<100 - pct>>% は両側に分ける。
      en: The upper <<100 - pct>>% point gives a half-width of $<<table_upper(normal(), 2 * alpha)>> \times <<spread>> = <<this>>$. Split the <<100 - pct>>% between two tails.
  shift-changes-spread:
    margin: point * (spread + base)
    why:
      ja: 基本料金を標準偏差に足すと $<<point>> \times (<<spread>> + <<base>>) = <<this>>$ になる。定額の料金はばらつきに影響しない。
      en: Adding the standing charge to the SD gives a half-width of $<<point>> \times (<<spread>> + <<base>>) = <<this>>$. A fixed charge adds no spread.
solution:
  - ja: 今月はプラン B なので、料金は昼間と夜間の使用量の一次式である。独立な正規変数の一次式は正規分布に従うので、その期待値と標準偏差を求める。
    en: This month is on Plan B, so the bill is linear in day and night use. A linear function of independent normals is normal, so find its mean and SD.
  - ask: {ja: 料金の標準偏差はいくらか。, en: 'What is the SD of the bill?'}
    ja: 使用量の標準偏差に単価を掛けると、昼間の料金は <<u>> 円、夜間の料金は <<w>> 円の標準偏差をもつ。独立なので分散を足す。基本料金はばらつかない。
    en: Price times the SD of use gives SDs of <<u>> yen by day and <<w>> by night. They are independent, so add the variances. The standing charge does not vary.
    work: $$\sqrt{<<u>>^2 + <<w>>^2} = <<spread>>$$
  - ask: {ja: 標準偏差の何倍をとればよいか。, en: 'How many SDs are needed on each side?'}
    ja: 区間の外の確率を、両側に <<100 * alpha>>% ずつ分ける。<<read_point(normal(), alpha)>>
    en: Put <<100 * alpha>>% in each tail. <<read_point(normal(), alpha)>>
    work: <<shaded_density(normal(), [-point, point], "between")>>
  - ja: 期待値は、料金の式に平均使用量を入れたものである。
    en: The mean is the bill at the mean use.
    work: $$<<base>> + <<pd>> \times <<md>> + <<pn>> \times <<mn>> = <<mu>>$$
  - ja: 期待値の上下に次の幅をとれば、料金は確率 <<pct>>% でその中に入る。
    en: With probability <<pct>>% the bill is within this distance of the mean.
    work: $$<<point>> \times <<spread>> = <<point * spread:.0f>>$$
