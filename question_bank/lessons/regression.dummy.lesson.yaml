words:
  temp: {ja: 気温（°C）, en: temperature (°C)}
  sales: {ja: 売上（千円）, en: sales (thousand yen)}
  days: ['[[平日|working day]]', '[[休日|holiday]]']
values:
  x: '[10, 15, 20, 25, 30, 10, 15, 20, 25, 30]'
  d: '[0, 0, 0, 0, 0, 1, 1, 1, 1, 1]'
  y: '[31, 38, 50, 62, 69, 49, 62, 70, 78, 91]'
  fit: ols(y, x, d)
  out: summary(fit, ["temp", "holiday"], "sales", hide=["p"])
  a: fit.coef[0]
  b: fit.coef[1]
  c: fit.coef[2]
question:
  ja: 「平日か休日か」「どの地区か」のような数でない情報を、回帰式に入れるにはどうすればよいだろうか。
  en: How can a regression use something that is not a number, such as the kind of day or the district?
idea:
  - ja: 売店の売上は暑い日ほど多く、同じ気温なら休日の方が多い（架空のデータ）。そこで、休日なら 1、平日なら 0 になるスイッチのような変数を作る。これをダミー変数という。スイッチが入ると、直線がその係数の分だけ持ち上がる。1 本の式で、2 本の平行な直線を表せるのである。
    en: A kiosk sells more on hot days, and at any temperature more on holidays (fictitious data). So we make a variable that acts as a switch, 1 on holidays and 0 on working days. It is called a dummy variable. Switching it on lifts the line by its coefficient, so one equation gives two parallel lines.
  - <<scatter(x, y, curve_xs=[10, 30], curves=[[a + b * 10, a + b * 30], [a + c + b * 10, a + c + b * 30]], curve_names=days, x_label=temp, y_label=sales)>>
slider:
  text:
    ja: 休日は気温の効き方も違うかもしれない。ダミー変数と気温の積を式に加え、その係数 $d$ を動かしてみよう。0 なら平行で、0 でなければ休日の傾きだけが変わる。
    en: Heat might also matter more on holidays. Add the product of the dummy and the temperature, and move its coefficient $d$. At 0 the lines are parallel; otherwise only the holiday slope changes.
  name: gap
  label: {ja: 積の係数 d, en: Coefficient d}
  values: '[-1.5, -1, -0.5, 0, 0.5, 1, 1.5]'
  start: 1
  show:
    - <<density([0, 30], [a, a + b * 30], [[a + c, a + c + (b + gap) * 30]], days, x_label=temp, y_label=sales, y_range=[0, 140])>>
    - '[[傾きは、平日が|The slope on working days is]] <<b>>[[、休日が|, and on holidays]] <<b + gap>>'
formula:
  - |
    $$\hat{y} = a + bx + cD + dDx$$
    | $D$ | [[切片|Intercept]] | [[傾き|Slope]] |
    | 0 | $a$ | $b$ |
    | 1 | $a + c$ | $b + d$ |
  - ja: |
      $x$ は量的な説明変数、$D$ はダミー変数である。$D$ に 0 と 1 を代入すると、表の 2 本の直線になる。$c$ は切片の差、$d$ は傾きの差である。積の項 $Dx$ は交互作用の項と呼ばれ、出力では x:D のように、2 つの変数名をコロンでつないで書かれる。この項があると、同じ $x$ での 2 群の差は $c + dx$ となり、$x$ によって変わる。なければ、差はどこでも $c$ である。
      カテゴリが $m$ 個なら、ダミー変数は $m - 1$ 個作る。すべてが 0 なら残りの 1 つだとわかるからである。これを基準カテゴリといい、各係数は、他の変数が同じときの基準との差を表す。$m$ 個すべてを入れると、合計が常に 1 で切片と区別できず、係数が決まらない。
    en: |
      Here $x$ is a numerical predictor and $D$ the dummy. Putting in 0 and 1 for $D$ gives the two lines of the table, so $c$ is the difference in intercept and $d$ in slope. The product $Dx$ is called an interaction term, and is printed as the two names joined by a colon, x:D. With it, the gap between the groups at the same $x$ is $c + dx$, which depends on $x$. Without it the gap is $c$ everywhere.
      For $m$ categories make $m - 1$ dummies, since all zeros already identifies the last. That one is the baseline category, and each coefficient is a difference from it, other variables fixed. All $m$ dummies would always add up to 1 and duplicate the intercept, leaving the coefficients undetermined.
example:
  - ja: 最初の図のデータの出力である。holiday の係数 <<c>> は、同じ気温なら休日の売上が <<c>> 千円多いことを表す。
    en: Here is the output for the first figure. The coefficient of holiday says that, at the same temperature, holidays bring <<c>> thousand yen more.
  - <<out>>
  - ja: 25 °C の休日の予測値は、holiday に 1 を入れて求める。
    en: For a holiday at 25 °C, set holiday to 1.
    work: $$<<a>> + <<b>> \times 25 + <<c>> \times 1 = <<predict(fit, [25, 1])>>$$
  - ja: 次に、休日を土曜と日曜に分けたら、平日を基準とする係数が土曜 15、日曜 25 だったとする。基準を土曜に変えるには、平日の 0 も含めて、どの係数からも 15 を引けばよい。切片はその分 15 増える。
    en: Now suppose that holidays are split into Saturdays and Sundays, with coefficients 15 and 25 against working days. To make Saturday the baseline, take 15 from each, and from the working days' 0. The intercept gains that 15.
  - |
    | [[基準|Baseline]] | [[平日|Working day]] | [[土曜|Saturday]] | [[日曜|Sunday]] |
    | [[平日|Working day]] | 0 | 15 | 25 |
    | [[土曜|Saturday]] | <<0 - 15>> | 0 | <<25 - 15>> |
  - ja: 測る起点を変えただけなので、気温の係数、予測値、決定係数は変わらない。
    en: Only the starting point has moved, so the coefficient of temperature, the predictions and R-squared stay the same.
trap:
  ja: 平日、土曜、日曜を 1、2、3 として 1 つの変数にすると、差が等間隔だと仮定したことになる。また、ダミー変数の t 値が検定するのは基準との差であり、基準以外どうしの差ではない。
  en: Coding the three kinds of day as one variable, 1, 2, 3, assumes equal steps between them. Also, a dummy's t value tests its difference from the baseline, not from any other category.
summary:
  ja: |
    - $m$ 個のカテゴリは、$m - 1$ 個の 0 か 1 の変数で表す。
    - 係数は基準との差である。基準以外どうしの差は、係数を引き算する。
    - 積の項の係数は傾きの差である。迷ったら 0 と 1 を代入する。
  en: |
    - $m$ categories need $m - 1$ variables that are 0 or 1.
    - A coefficient is a difference from the baseline. Subtract two to compare other categories.
    - A product's coefficient is a difference in slope. If in doubt, put in 0 and 1.
terms:
  - ja: ダミー変数
    en: dummy variable
    reading: だみーへんすう
    also: [指示変数, indicator variable]
    covers: [ダミー変数を用いた回帰, 交互作用の項]
    means: {ja: あるカテゴリなら 1、それ以外は 0 をとる変数。その係数は切片の差を、他の変数との積の係数は傾きの差を表す。, en: 'A variable that is 1 for one category and 0 otherwise. It shifts the intercept, and its product with another variable shifts the slope.'}
  - ja: 基準カテゴリ
    en: baseline category
    reading: きじゅんかてごり
    also: [参照カテゴリ, ベースライン, reference category]
    means: {ja: ダミー変数がすべて 0 になるカテゴリ。各係数は、これとの差を表す。, en: The category whose dummies are all 0. Each coefficient is a difference from it.}
