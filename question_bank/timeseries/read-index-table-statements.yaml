title: {ja: 指数の表から言えること, en: What a table of indices shows}
topic: timeseries.growth-rate
level: 2
terms: [指数化, 基準時点, 前年比]
given:
  y: integer(2012, 2019)
  a: cumsum([100, integer(12, 30), integer(8, 25), integer(-15, -5), integer(10, 30)])
  b: cumsum([100, integer(-25, -8), integer(6, 20), integer(6, 20), integer(8, 20)])
steps:
  ga: growth_rates(a)
  gb: growth_rates(b)
text:
  ja: |
    次の表は、A 社と B 社の売上高を、それぞれ <<y>> 年を 100 として指数化したものである（架空のデータ）。
    | 年 | <<range(y, y + 5)>> |
    | A | <<a>> |
    | B | <<b>> |
    次の記述Ⅰ〜Ⅲの正誤について、最も適切なものを一つ選べ。
  en: |
    The table shows the sales of firms A and B, each as an index with <<y>> as 100 (fictitious data).
    | year | <<range(y, y + 5)>> |
    | A | <<a>> |
    | B | <<b>> |
    Which of the statements are correct?
answer:
  statements:
    - each: i in [1, 3]
      group: compare
      when: abs(ga[i] - gb[i]) > 0.005
      claim:
        ja: <<y + i + 1>> 年の前年からの増加率は、A 社のほうが B 社より高い。
        en: In <<y + i + 1>>, A's rate of growth on the previous year was higher than B's.
      opposite:
        ja: <<y + i + 1>> 年の前年からの増加率は、A 社のほうが B 社より低い。
        en: In <<y + i + 1>>, A's rate of growth on the previous year was lower than B's.
      holds: ga[i] > gb[i]
      mistake: difference-for-ratio
      feedback:
        ja: 指数の上昇幅（ポイント）で比べてはいけない。前年の水準が違うので、それぞれの前年の指数で割る。
        en: Do not compare the rises in points. The firms start from different levels, so divide each by its previous index.
      why:
        ja: A 社は $<<a[i + 1]>>/<<a[i]>> - 1 = <<ga[i]:.3f>>$、B 社は $<<b[i + 1]>>/<<b[i]>> - 1 = <<gb[i]:.3f>>$ である。
        en: A's is $<<a[i + 1]>>/<<a[i]>> - 1 = <<ga[i]:.3f>>$ and B's is $<<b[i + 1]>>/<<b[i]>> - 1 = <<gb[i]:.3f>>$.
    - right:
        ja: A 社の <<y + 3>> 年の売上高は、前年より約 <<-100 * ga[2]:.1f>>% 少ない。
        en: A's sales in <<y + 3>> were about <<-100 * ga[2]:.1f>>% below the previous year's.
      wrong:
        ja: A 社の <<y + 3>> 年の売上高は、前年より約 <<a[2] - a[3]:.1f>>% 少ない。
        en: A's sales in <<y + 3>> were about <<a[2] - a[3]:.1f>>% below the previous year's.
      mistake: difference-for-ratio
      feedback:
        ja: 指数の差がそのまま % になるのは、100 の年と比べるときだけである。
        en: A difference of indices is a percentage only when measured from the year that is 100.
      why:
        ja: 指数の差を前年の指数で割ると、$<<a[2] - a[3]>>/<<a[2]>> = <<-ga[2]:.3f>>$ である。
        en: Divide the fall in points by the previous index, $<<a[2] - a[3]>>/<<a[2]>> = <<-ga[2]:.3f>>$.
    - right:
        ja: この表だけから、<<y>> 年から <<y + 4>> 年までの増加率は A 社のほうが大きいと分かる。
        en: The table alone shows that firm A had the larger percentage rise from <<y>> to <<y + 4>>.
      wrong:
        ja: この表だけから、<<y>> 年から <<y + 4>> 年までの増加額は A 社のほうが大きいと分かる。
        en: The table alone shows that firm A had the larger rise in yen from <<y>> to <<y + 4>>.
      when: a[4] > b[4] and b[4] > 100
      mistake: wrong-base
      feedback:
        ja: 2 社の 100 は同じ金額ではない。小さい会社の大きな伸び率が、金額では小さいこともある。
        en: The two 100s are different amounts. A small firm's fast growth may be few yen.
      why:
        ja: 増加率は A 社が <<a[4] - 100>>%、B 社が <<b[4] - 100>>% である。基準時点の売上高が不明なので、金額は比べられない。
        en: The rates are <<a[4] - 100>>% for A and <<b[4] - 100>>% for B. Sales in the base year are unknown, so the amounts cannot be compared.
    - right:
        ja: <<y + 1>> 年を 100 とすると、B 社の <<y + 4>> 年の指数は約 <<100 * b[4] / b[1]:.1f>> である。
        en: With <<y + 1>> as 100, B's index for <<y + 4>> is about <<100 * b[4] / b[1]:.1f>>.
      wrong:
        ja: <<y + 1>> 年を 100 とすると、B 社の <<y + 4>> 年の指数は約 <<100 + b[4] - b[1]:.1f>> である。
        en: With <<y + 1>> as 100, B's index for <<y + 4>> is about <<100 + b[4] - b[1]:.1f>>.
      mistake: difference-for-ratio
      feedback:
        ja: 基準の変更は、全体を足し引きでずらすことではなく、同じ数で割ることである。
        en: Rebasing divides every value by one number; it does not shift them up or down.
      why:
        ja: 新しい基準時点の値で割ると、$<<b[4]>>/<<b[1]>> \times 100 = <<100 * b[4] / b[1]:.1f>>$ である。
        en: Divide by the new base's value, $<<b[4]>>/<<b[1]>> \times 100 = <<100 * b[4] / b[1]:.1f>>$.
    - right:
        ja: A 社の <<y>> 年の売上高は、<<y + 4>> 年より約 <<100 - 10000 / a[4]:.1f>>% 少ない。
        en: A's sales in <<y>> were about <<100 - 10000 / a[4]:.1f>>% below those of <<y + 4>>.
      wrong:
        ja: A 社の <<y>> 年の売上高は、<<y + 4>> 年より約 <<a[4] - 100:.1f>>% 少ない。
        en: A's sales in <<y>> were about <<a[4] - 100:.1f>>% below those of <<y + 4>>.
      mistake: wrong-base
      feedback:
        ja: 「X は Y より何 % 少ない」の分母は Y である。増えた率と、逆向きに見た減少率は一致しない。
        en: In "X is so many per cent below Y" the denominator is Y. A rise and the fall back are different percentages.
      why:
        ja: 比べる基準は <<y + 4>> 年なので、$1 - 100/<<a[4]>> = <<1 - 100 / a[4]:.3f>>$ である。
        en: The comparison is with <<y + 4>>, so it is $1 - 100/<<a[4]>> = <<1 - 100 / a[4]:.3f>>$.
    - right:
        ja: 基準時点を <<y + 2>> 年に変えれば、A 社の <<y + 1>> 年の前年からの増加率は約 <<a[1] - 100:.1f>>% になる。
        en: Moving the base to <<y + 2>> makes A's yearly growth in <<y + 1>> about <<a[1] - 100:.1f>>%.
      wrong:
        ja: 基準時点を <<y + 2>> 年に変えれば、A 社の <<y + 1>> 年の前年からの増加率は約 <<100 * (a[1] - 100) / a[2]:.1f>>% になる。
        en: Moving the base to <<y + 2>> makes A's yearly growth in <<y + 1>> about <<100 * (a[1] - 100) / a[2]:.1f>>%.
      mistake: invariance-overlooked
      feedback:
        ja: 基準を変えると指数の差（ポイント）は変わるが、前年比は比なので、新しい基準の値が約分で消える。
        en: Rebasing changes differences in points, but a growth rate is a ratio, in which the new base cancels.
      why:
        ja: すべての年の値を同じ数で割るので、隣り合う年の比は変わらず、<<a[1] - 100>>% のままである。
        en: Every value is divided by the same number, so ratios of neighbouring years stay the same, here <<a[1] - 100>>%.
solution:
  - ja: 指数は、各年の値をその系列の基準年の値で割って 100 を掛けたものである。指数どうしの比は元の値の比に等しい。記述ごとに、どの年のどの値を基準（分母）にしているかを確かめる。
    en: An index is each value over its own series' base value, times 100, so a ratio of indices equals the ratio of the values. For each statement, find which value is the base, the denominator.
