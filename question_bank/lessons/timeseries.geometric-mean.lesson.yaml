words:
  year: {ja: 経過年数, en: years passed}
  paths: ['[[実際|actual]]', '[[毎年同じ率|constant rate]]']
values:
  xs: '[10000, 16000, 12000, 18000, 20736]'
  ratio: xs[4] / xs[0]
  g: sqrt(sqrt(ratio))
  rates: '[100 * r for r in growth_rates(xs)]'
question:
  ja: 会員数が、大きく増える年も減る年もありながら、4 年で約 2 倍になった。ならすと、1 年に何 % ずつ増えたことになるのだろうか。
  en: Through good years and bad, a club's membership roughly doubles in four years. By what percentage did it grow in an average year?
idea:
  - ja: |
      「4 年で 100% 増だから、1 年に 25%」ではない。増えた分も翌年には元手になるので、毎年 25% ずつ増えれば 4 年で約 <<1.25^4:.2f>> 倍になってしまう。預金の複利と同じである。
      そこで、毎年同じ率で増えたとしたら同じ終点に着く、という率を探す。これが平均成長率である。次の図で、でこぼこの線が実際の会員数（架空のデータ）、滑らかな線が毎年同じ率で増えた場合で、始点と終点が一致している。
    en: |
      It is not "100% in four years, so 25% a year". Each year's gain itself grows in the next year, like compound interest, so 25% a year would multiply the membership by about <<1.25^4:.2f>>.
      Instead we seek the one rate that, repeated every year, arrives at the same end. That is the average growth rate. Below, the jagged line is the actual membership (the data are fictitious) and the smooth one grows at a constant rate. They start and finish together.
  - <<lines(range(5), [xs, [xs[0] * g^i for i in range(5)]], paths, x_label=year)>>
  - ja: ふつうの平均値（算術平均）は、同じ数を足していって合計が合う数である。これに対し、同じ数を掛けていって積が合う数を幾何平均という。2 倍と 8 倍の幾何平均は、$2 \times 8 = 4 \times 4$ だから 4 倍である。成長は掛け算で積み重なるので、倍率の幾何平均を使う。
    en: The ordinary (arithmetic) mean is the number that, added repeatedly, gives the same total. The geometric mean is the number that, multiplied repeatedly, gives the same product. For factors of 2 and 8 it is 4, since $2 \times 8 = 4 \times 4$. Growth builds up by multiplying, so we take the geometric mean of the factors.
slider:
  text:
    ja: 毎年の率を動かして、終点が一致する率を探そう。途中の山や谷は、答えに関係しない。
    en: Move the yearly rate until the two lines finish together. The ups and downs on the way play no part.
  name: rate
  label: {ja: 毎年の成長率（%）, en: Yearly rate (%)}
  values: range(0, 35, 5)
  start: 10
  steps:
    path: '[xs[0] * (1 + rate / 100)^i for i in range(5)]'
  show:
    - <<lines(range(5), [xs, path], paths, x_label=year, y_range=[5000, 30000])>>
    - $10000 \times <<1 + rate / 100>>^4 = <<path[4]:.0f>>$
formula:
  - $$r = \left(\frac{x_n}{x_0}\right)^{1/n} - 1$$
  - ja: |
      $x_0$ は最初の値、$x_n$ は $n$ 期後の値、$r$ は平均成長率である。倍率 $1 + r$ を $n$ 回掛けて終点に着くのだから、$x_0 (1 + r)^n = x_n$ である。これを $r$ について解くと上の式になる。% で表すには 100 を掛ける。
      $a^{1/n}$ は、$n$ 回掛けると $a$ になる正の数で、$a$ の $n$ 乗根という。電卓では、4乗根は √ を 2 回、8乗根は 3 回、16乗根は 4 回押す。各期の倍率が与えられたときは、全部を掛けてから $n$ 乗根をとる。
      逆向きにも使える。同じ率が続けば、$k$ 期後には $(1 + r)^k$ 倍になる。四半期（3 か月）の成長率 $r$ を年率に直すと、1 年は 4 期なので $(1 + r)^4 - 1$ である。
    en: |
      Here $x_0$ is the first value, $x_n$ the value $n$ periods later, and $r$ the average rate. The factor $1 + r$, applied $n$ times, must reach the end, so $x_0 (1 + r)^n = x_n$. Solving for $r$ gives the formula. Multiply by 100 for a percentage.
      $a^{1/n}$, the $n$-th root of $a$, is the positive number whose $n$-th power is $a$. Press √ twice for a fourth root, three times for an eighth and four times for a sixteenth. Given each period's factor, multiply them all and take the $n$-th root.
      It works forwards too. At the same rate, $k$ more periods multiply the value by $(1 + r)^k$. A year has four quarters, so a quarterly rate $r$ is an annual rate of $(1 + r)^4 - 1$.
example:
  - ja: 会員数は次のとおりであった。時点は 5 つだが、増える機会はその間の 4 回なので、期間数は $n = 4$ である。まず全体の倍率を求める。
    en: Here is the membership. There are five points but only four steps between them, so $n = 4$. First find the overall factor.
    work: |
      | [[年末|End of]] | <<range(2020, 2025)>> |
      | [[会員数|Members]] | <<xs>> |

      $$<<xs[4]>> / <<xs[0]>> = <<ratio:.4f>>$$
  - ja: √ を 2 回押して 4乗根をとる。1 年の倍率は <<g>> なので、平均成長率は <<g - 1:%>> である。
    en: Press √ twice for the fourth root. The yearly factor is <<g>>, so the average growth rate is <<g - 1:%>>.
    work: $$\sqrt{<<ratio:.4f>>} = <<sqrt(ratio)>>, \quad \sqrt{<<sqrt(ratio)>>} = <<g>>$$
  - ja: この率が続けば、2 年後の会員数は次のようになる。
    en: If that rate continues, the membership two years later is
    work: $$<<xs[4]>> \times <<g>>^2 = <<xs[4] * g^2:.0f>>$$
trap:
  ja: 各年の変化率を足して年数で割ってはいけない。上の例では <<mean(rates):.1f>>% となり、大きすぎる。率が一定でない限り、算術平均は必ず大きめに出る。50% 増のあと 50% 減なら算術平均は 0% だが、実際は 0.75 倍に減っている。
  en: Do not add the yearly rates and divide by their number. Here that gives <<mean(rates):.1f>>%, which is too high, as it always is unless the rates are equal. Up 50% and then down 50% averages 0%, yet leaves only 0.75 of the start.
summary:
  ja: |
    - 平均成長率は、（最後の値 ÷ 最初の値）の $n$ 乗根から 1 を引く。
    - 期間数 $n$ は、時点の数より 1 少ない。
    - 先の値は、倍率 $1 + r$ を期間数だけ掛けて求める。
  en: |
    - The average growth rate is the $n$-th root of (last ÷ first), less 1.
    - The number of periods, $n$, is one fewer than the number of points.
    - To look ahead, multiply by $1 + r$ once for each period.
terms:
  - ja: 幾何平均
    en: geometric mean
    reading: きかへいきん
    also: [相乗平均]
    covers: [電卓での4乗根]
    means:
      ja: $n$ 個の正の数の積の $n$ 乗根。4乗根は電卓の √ を 2 回押して求める。
      en: The $n$-th root of the product of $n$ positive numbers. For a fourth root, press √ twice.
  - ja: 平均成長率
    en: average growth rate
    reading: へいきんせいちょうりつ
    also: [年平均成長率, 平均変化率, CAGR]
    covers: [期間数]
    means:
      ja: 各期の倍率の幾何平均から 1 を引いた値。期間数は時点の数より 1 少ない。
      en: The geometric mean of the periods' factors, less 1. There is one period fewer than there are points.
