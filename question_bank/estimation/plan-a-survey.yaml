title: {ja: 調査の発送数と追加の回答数, en: Planning the size of a survey}
topic: estimation.sample-size
level: 2
terms: [標本サイズ, 切り上げ, 比率0.5での見積り]
given:
  margin: decimal(2.0, 6.0, 0.5)
  rate: integer(35, 80, 5)
  n: integer(200, 900, 50)
  shrink: choice([40, 60, 70, 75, 80])
  pro: integer(14, 30, 2)
steps:
  d: margin / 100
  r: rate / 100
  need: 1.96^2 * 0.25 / d^2
  # Not from `need`: kept to four digits before it is rounded up, that could land one short.
  replies: ceil(1.96^2 * 0.25 / d^2)
  k: shrink / 100
  total: n / k^2
  se: sqrt(pro * (100 - pro) / n)
text:
  ja: 大きな市で、ある計画への賛成率を無作為抽出の調査で推定する（架空の設定）。正規近似による 95% 信頼区間を用い、標準正規分布の上側 2.5% 点は 1.96 とする。
  en: A random-sample survey will estimate support for a plan in a large city (a fictitious setting). It uses the normal-approximation 95% confidence interval, with 1.96 as the standard normal's upper 2.5% point.
parts:
  - text:
      ja: 賛成率の見当がまったくつかないとき、区間の幅の半分を <<margin>> ポイント以下にできる最小の回答数を確保したい。送った調査票の <<rate>>% が賛否と無関係に回収されるとすると、最低何通送る必要があるか。最も適切なものを一つ選べ。
      en: With no prior guess at the support, we want enough replies to keep the half-width within <<margin>> percentage points. If <<rate>>% of forms come back, regardless of opinion, what is the smallest number of forms to send?
    answer:
      number: ceil(replies / r)
      digits: 0
      range: [1, inf]
    mistakes:
      stopped-early:
        value: replies
        why:
          ja: <<this>> は必要な回答数である。回収率で割って発送数にする。
          en: <<this>> is the number of replies. Divide by the response rate.
      multiplied-for-divided:
        value: ceil(replies * r)
        why:
          ja: 回収率を掛けると、$<<replies>> \times <<r>>$ を切り上げて <<this>> になる。多めに送るのだから、割る。
          en: Multiplying gives $<<replies>> \times <<r>>$, rounded up to <<this>>. More forms are needed, so divide.
      wrong-denominator:
        value: ceil(replies * (2 - r))
        why:
          ja: 未回収の割合を上乗せすると、$<<replies>> \times <<2 - r>>$ を切り上げて <<this>> になる。上乗せした分にも未回収が出るので、回収率で割る。
          en: Adding the share not returned gives $<<replies>> \times <<2 - r>>$, rounded up to <<this>>. Some extra forms are lost too, so divide by the rate.
      square-forgotten:
        value: ceil(need / 1.96 / r)
        why:
          ja: 1.96 を2乗し忘れると、$1.96 \times 0.25/<<d>>^2$ を <<r>> で割って切り上げ、<<this>> になる。
          en: Without squaring 1.96, $1.96 \times 0.25/<<d>>^2$ over <<r>> rounds up to <<this>>.
      half-width-for-width#2:
        value: ceil(need / 4 / r)
        why:
          ja: 幅全体を使うと、$1.96^2 \times 0.25/<<2 * d>>^2$ を <<r>> で割って切り上げ、<<this>> になる。幅の半分 <<d>> を使う。
          en: With the full width, $1.96^2 \times 0.25/<<2 * d>>^2$ over <<r>> rounds up to <<this>>. Use the half-width, <<d>>.
      half-width-for-width:
        value: ceil(4 * need / r)
        why:
          ja: <<margin>> ポイントをさらに半分にすると、$1.96^2 \times 0.25/<<d / 2>>^2$ を <<r>> で割って切り上げ、<<this>> になる。これはすでに幅の半分である。
          en: Halving <<margin>> points again, $1.96^2 \times 0.25/<<d / 2>>^2$ over <<r>> rounds up to <<this>>. It is already the half-width.
      failure-factor-dropped:
        value: ceil(2 * need / r)
        why:
          ja: $1 - p$ を掛け忘れると、$1.96^2 \times 0.5/<<d>>^2$ を <<r>> で割って切り上げ、<<this>> になる。
          en: Without the factor $1 - p$, $1.96^2 \times 0.5/<<d>>^2$ over <<r>> rounds up to <<this>>.
      complement-forgotten:
        value: ceil(replies / (1 - r))
        why:
          ja: 未回収の割合で割ると、$<<replies>>/<<1 - r>>$ を切り上げて <<this>> になる。回収率で割る。
          en: The share not returned gives $<<replies>>/<<1 - r>>$, rounded up to <<this>>. Divide by the response rate.
      extra-square:
        value: ceil(replies / r^2)
        why:
          ja: 回収率まで2乗すると、$<<replies>>/<<r>>^2$ を切り上げて <<this>> になる。人数の比なので、そのまま割る。
          en: Squaring the rate gives $<<replies>>/<<r>>^2$, rounded up to <<this>>. It is a ratio of counts, so divide by it as it is.
    solution:
      - ja: 精度を決めるのは回答数である。まず必要な回答数を求め、次に回収率から発送数を逆算する。
        en: Precision depends on the replies. Find how many are needed, and then work back to the forms.
      - ask: {ja: 回答はいくつ必要か。, en: 'How many replies are needed?'}
        ja: 賛成率を $p$、回答数を $n$ とすると、幅の半分は $1.96\sqrt{p(1 - p)/n}$ である。これが最大になる $p = 0.5$ で <<d>> 以下になるように解き、切り上げると <<replies>> である。
        en: With support $p$ and $n$ replies, the half-width is $1.96\sqrt{p(1 - p)/n}$. Keep it within <<d>> at its worst, $p = 0.5$, and round up to <<replies>>.
        work: $$n \ge \frac{1.96^2 \times 0.5 \times 0.5}{<<d>>^2} = <<need:.2f>>$$
      - ja: 回収率で割った $<<replies>>/<<r>> = <<replies / r:.2f>>$ 以上の最小の整数をとり、<<answer>> 通送る。
        en: Divide by the response rate. As $<<replies>>/<<r>> = <<replies / r:.2f>>$, send <<answer>> forms.
  - text:
      ja: 別の地区では、すでに <<n>> 人の回答から区間を求めた。標本比率は変わらないとして、区間の幅を現在の <<shrink>>% 以下にするには、最低あと何人の回答が必要か。最も適切なものを一つ選べ。
      en: Another district already has an interval from <<n>> replies. If the sample proportion stays the same, what is the smallest number of further replies needed to bring the width to at most <<shrink>>% of what it is now?
    answer:
      number: ceil(n / k^2) - n  # not `total`, for the same reason as `replies`
      digits: 0
      range: [1, inf]
    mistakes:
      stopped-early:
        value: ceil(total)
        why:
          ja: <<this>> は合計の回答数である。すでにある <<n>> 人を引く。
          en: <<this>> is the total. Subtract the <<n>> already in hand.
      n-rounded-down:
        value: floor(total) - n
        why:
          ja: 合計を切り捨てると $<<floor(total)>> - <<n>> = <<this>>$ になるが、わずかに足りない。切り上げる。
          en: Rounding the total down gives $<<floor(total)>> - <<n>> = <<this>>$, just too few. Round up.
      n-for-sqrt-n:
        value: ceil(n / k) - n
        why:
          ja: 幅が回答数に反比例するとみると、合計は $<<n>>/<<k>>$、追加は <<this>> になる。幅の比は2乗して使う。
          en: If the width went as 1 over the replies, the total would be $<<n>>/<<k>>$, or <<this>> more. Square the ratio of widths.
      extra-sqrt:
        value: ceil(n / sqrt(k)) - n
        why:
          ja: 幅の比の平方根で割ると、合計は $<<n>>/\sqrt{<<k>>}$、追加は <<this>> になる。平方根ではなく2乗で割る。
          en: Dividing by the root gives a total of $<<n>>/\sqrt{<<k>>}$, or <<this>> more. Divide by the square.
      complement-forgotten:
        value: ceil(n / (1 - k)^2) - n
        why:
          ja: 幅を <<100 - shrink>>% にすると読むと、合計は $<<n>>/<<1 - k>>^2$、追加は <<this>> になる。目標は現在の <<shrink>>% である。
          en: A width of <<100 - shrink>>% needs a total of $<<n>>/<<1 - k>>^2$, or <<this>> more. The target is <<shrink>>%.
      ratio-inverted:
        value: ceil(n * k^2)
        why:
          ja: 幅の比の2乗を掛けると、$<<n>> \times <<k>>^2$ を切り上げて <<this>> になる。幅を狭めるには、割って回答を増やす。
          en: Multiplying gives $<<n>> \times <<k>>^2$, rounded up to <<this>>. A narrower interval needs division.
      factor-of-two:
        value: ceil(2 * n / k) - n
        why:
          ja: 2乗する代わりに 2 倍すると、合計は $2 \times <<n>>/<<k>>$、追加は <<this>> になる。
          en: Doubling instead of squaring gives a total of $2 \times <<n>>/<<k>>$, or <<this>> more.
    solution:
      - ja: 幅は回答数の平方根に反比例する。したがって、必要な回答数は幅の2乗に反比例する。
        en: The width goes as 1 over the root of the replies, so the replies go as 1 over the squared width.
      - ask: {ja: 合計で何人の回答が必要か。, en: 'How many replies are needed in all?'}
        ja: 現在の回答数を幅の比の2乗で割る。これ以上の最小の整数は <<ceil(total)>> である。
        en: Divide the present replies by the squared ratio of widths, and round up to <<ceil(total)>>.
        work: $$<<n>>/<<k>>^2 = <<total:.2f>>$$
      - ja: すでにある分を引くと、追加は $<<ceil(total)>> - <<n>> = <<answer>>$ 人である。
        en: Less those in hand, that is $<<ceil(total)>> - <<n>> = <<answer>>$ more.
  - topic: estimation.proportion
    text:
      ja: その地区の <<n>> 人の回答では、賛成率は <<pro>>% であった。この区間の幅の半分は何ポイントか。最も適切なものを一つ選べ。
      en: Among that district's <<n>> replies, support was <<pro>>%. What is the half-width of its interval, in percentage points?
    answer:
      number: 1.96 * se
      digits: 1
      range: [0, 100]
    mistakes:
      critical-value-dropped:
        value: se
        why:
          ja: <<this>> は標準誤差である。これに 1.96 を掛ける。
          en: <<this>> is the standard error. Multiply it by 1.96.
      one-tail-for-two:
        value: 1.645 * se
        why:
          ja: 上側 5% 点を使うと $1.645 \times <<se>> = <<this>>$ になる。両側 95% では 1.96 を使う。
          en: The upper 5% point gives $1.645 \times <<se>> = <<this>>$. Two-sided 95% takes 1.96.
      n-for-sqrt-n:
        value: 1.96 * se / sqrt(n)
        why:
          ja: 回答数を根号の外に出すと $1.96 \times \sqrt{<<pro>> \times <<100 - pro>>}/<<n>> = <<this>>$ になる。根号の中で割る。
          en: With the replies outside the root, $1.96 \times \sqrt{<<pro>> \times <<100 - pro>>}/<<n>> = <<this>>$. Divide inside it.
      extra-square:
        value: 1.96 * pro / sqrt(n)
        why:
          ja: 賛成率どうしを掛けると $1.96 \times \sqrt{<<pro>>^2/<<n>>} = <<this>>$ になる。掛ける相手は残りの <<100 - pro>>% である。
          en: Squaring the support gives $1.96 \times \sqrt{<<pro>>^2/<<n>>} = <<this>>$. Multiply it by the remaining <<100 - pro>>%.
      half-width-for-width:
        value: 3.92 * se
        why:
          ja: $2 \times 1.96 \times <<se>> = <<this>>$ は幅全体である。その半分を答える。
          en: $2 \times 1.96 \times <<se>> = <<this>>$ is the full width. Halve it.
      wrong-proportion-in-se:
        value: 98 / sqrt(n)
        why:
          ja: 50% を使うと $1.96 \times \sqrt{50 \times 50/<<n>>} = <<this>>$ になる。調査の後は、得られた標本比率を使う。
          en: Using 50% gives $1.96 \times \sqrt{50 \times 50/<<n>>} = <<this>>$. After the survey, use the observed proportion.
      wrong-n:
        value: 196 * sqrt((1 - pro / 100) / n)
        why:
          ja: 賛成者の数で割ると $1.96 \times \sqrt{<<pro>> \times <<100 - pro>>/<<n * pro / 100>>} = <<this>>$ になる。回答数 <<n>> で割る。
          en: Dividing by the supporters gives $1.96 \times \sqrt{<<pro>> \times <<100 - pro>>/<<n * pro / 100>>} = <<this>>$. Divide by all <<n>> replies.
      failure-factor-dropped:
        value: 19.6 * sqrt(pro / n)
        why:
          ja: 賛成しない割合を掛け忘れると $196 \times \sqrt{<<pro / 100>>/<<n>>} = <<this>>$ になる。
          en: Without the share who do not support it, $196 \times \sqrt{<<pro / 100>>/<<n>>} = <<this>>$.
    solution:
      - ja: 幅の半分は標準誤差の 1.96 倍である。調査の後なので、標準誤差には得られた標本比率を使う。
        en: The half-width is 1.96 standard errors. The survey is done, so the standard error uses the observed proportion.
      - ask: {ja: 標準誤差は何ポイントか。, en: 'What is the standard error in points?'}
        ja: 賛成の割合と残りの割合を % のまま掛け、回答数で割って平方根をとる。
        en: Multiply the percentage in favour by the remaining percentage, divide by the replies and take the root.
        work: $$\sqrt{<<pro>> \times <<100 - pro>>/<<n>>} = <<se>>$$
      - ja: 区間は <<pro>>% の両側に $1.96 \times <<se>> = <<answer>>$ ポイントずつ広がる。
        en: The interval reaches $1.96 \times <<se>> = <<answer>>$ points each side of <<pro>>%.
