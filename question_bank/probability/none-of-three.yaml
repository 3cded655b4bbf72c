title: {ja: 3 つの事象のどれも起こらない確率, en: None of three overlapping events}
topic: probability.events
level: 2
terms: [加法定理, 余事象]
reading: true
draw:
  r: concat([integer(20, 60) for j in range(3)], [integer(6, 25) for j in range(3)], [integer(5, 18)])
given:
  n: integer(300, 400, 20)
  sent: n + integer(100, 300, 50)
  ones: '[r[0] + r[3] + r[4] + r[6], r[1] + r[3] + r[5] + r[6], r[2] + r[4] + r[5] + r[6]]'
  twos: '[r[3] + r[6], r[4] + r[6], r[5] + r[6]]'
  three: r[6]
  daily: integer(5, 19)
steps:
  s1: sum(ones)
  s2: sum(twos)
  some: s1 - s2 + three
words:
  sets: [{ja: 図書館, en: Library}, {ja: 体育館, en: Gym}, {ja: 公民館, en: Hall}]
text:
  ja: |
    ある市が住民 <<sent>> 人に調査票を送り、<<n>> 人から回答を得た（架空のデータ）。過去 1 年に利用した施設を複数回答で尋ねると、図書館は <<ones[0]>> 人、体育館は <<ones[1]>> 人、公民館は <<ones[2]>> 人であった。図書館の利用者のうち <<daily>> 人は毎週通っていた。
    図書館と体育館の両方を挙げた人は <<twos[0]>> 人、図書館と公民館では <<twos[1]>> 人、体育館と公民館では <<twos[2]>> 人である。これらの人数には、3 施設すべてを挙げた <<three>> 人がそれぞれ含まれている。
    回答者から無作為に選んだ 1 人が、3 施設のどれも利用していない確率はいくらか。最も適切なものを一つ選べ。
  en: |
    A city sent a questionnaire to <<sent>> residents, and <<n>> replied (fictitious data). Asked to tick every facility used in the past year, <<ones[0]>> ticked the library, <<ones[1]>> the gym and <<ones[2]>> the hall. Of the library's users, <<daily>> went every week.
    Library and gym were both ticked by <<twos[0]>>, library and hall by <<twos[1]>>, and gym and hall by <<twos[2]>>. Each of those counts includes the <<three>> who ticked all three.
    What is the probability that a randomly chosen respondent used none of the three?
answer: {number: 1 - some / n, digits: 3, range: [0, 1]}
mistakes:
  complement-forgotten:
    value: some / n
    why: {ja: $<<some>>/<<n>> = <<this>>$ は、少なくとも 1 つを利用した確率である。1 から引く。, en: '$<<some>>/<<n>> = <<this>>$ is the chance of using at least one. Subtract it from 1.'}
  overlap-not-subtracted:
    value: 1 - s1 / n
    why: {ja: 利用者数の合計をそのまま引くと $1 - <<s1>>/<<n>> = <<this>>$ になる。複数の施設を挙げた人を重ねて数えている。, en: 'Subtracting the plain total gives $1 - <<s1>>/<<n>> = <<this>>$. That counts users of several facilities more than once.'}
  term-dropped:
    value: 1 - (s1 - s2) / n
    why: {ja: 3 施設すべての人を足し戻さないと $1 - (<<s1>> - <<s2>>)/<<n>> = <<this>>$ になる。この人たちは 3 回足されて 3 回引かれている。, en: 'Without adding back the users of all three, $1 - (<<s1>> - <<s2>>)/<<n>> = <<this>>$. They were added three times and removed three times.'}
  sign-reversed:
    value: 1 - (s1 - s2 - three) / n
    why: {ja: 3 施設すべての人を引くと $1 - (<<s1>> - <<s2>> - <<three>>)/<<n>> = <<this>>$ になる。すでに引きすぎているので、足す。, en: 'Subtracting the users of all three gives $1 - (<<s1>> - <<s2>> - <<three>>)/<<n>> = <<this>>$. They have come off too often already, so add them.'}
  wrong-denominator:
    value: 1 - some / sent
    why: {ja: 調査票を送った人数で割ると $1 - <<some>>/<<sent>> = <<this>>$ になる。選ぶのは回答者 <<n>> 人からである。, en: 'Dividing by those who were sent the form gives $1 - <<some>>/<<sent>> = <<this>>$. The choice is among the <<n>> respondents.'}
  independence-assumed:
    value: prod([1 - x / n for x in ones])
    why: {ja: '3 施設の利用を独立とみると $<<1 - ones[0] / n>> \times <<1 - ones[1] / n>> \times <<1 - ones[2] / n>> = <<this>>$ になる。重なりは与えられた人数で数える。', en: 'Taking the three as independent gives $<<1 - ones[0] / n>> \times <<1 - ones[1] / n>> \times <<1 - ones[2] / n>> = <<this>>$. Use the overlaps that are given.'}
  overlap-not-subtracted#2:
    value: 1 - (s1 - three) / n
    why: {ja: 3 施設すべての人だけを引くと $1 - (<<s1>> - <<three>>)/<<n>> = <<this>>$ になる。2 施設の重なりも引く。, en: 'Removing only the users of all three gives $1 - (<<s1>> - <<three>>)/<<n>> = <<this>>$. The overlaps of two must come off too.'}
  extra-term:
    value: 1 - (s1 - s2 + 3 * three) / n
    why: {ja: 3 施設すべての人を 3 回足し戻すと $1 - (<<s1>> - <<s2>> + 3 \times <<three>>)/<<n>> = <<this>>$ になる。足し戻すのは 1 回である。, en: 'Adding back the users of all three thrice gives $1 - (<<s1>> - <<s2>> + 3 \times <<three>>)/<<n>> = <<this>>$. Add them back once.'}
  and-for-or:
    value: 1 - three / n
    why: {ja: $1 - <<three>>/<<n>> = <<this>>$ は、利用していない施設が少なくとも 1 つある確率である。, en: '$1 - <<three>>/<<n>> = <<this>>$ is the chance of missing at least one facility, not all three.'}
solution:
  - ja: 「どれも利用していない」は「少なくとも 1 つ利用した」の余事象である。後者の人数は、同じ人を 1 回ずつ数えるように重なりを調整して求める（加法定理）。
    en: None is the complement of at least one. Count the latter by adjusting for the overlaps, so that each person counts once (the addition rule).
  - ask: {ja: 少なくとも 1 つ利用した人は何人か。, en: 'How many used at least one?'}
    ja: 少なくとも 1 つ利用した人数を求める。各施設の人数の合計 $<<ones:sum>> = <<s1>>$ から、2 施設の重なりの合計 $<<twos:sum>> = <<s2>>$ を引く。3 施設すべての人は 3 回足されて 3 回引かれるので、1 回足し戻す。
    en: From the total for the three facilities, $<<ones:sum>> = <<s1>>$, take the total for the pairs, $<<twos:sum>> = <<s2>>$. Users of all three are added three times and removed three times, so add them back once.
    work: $$<<s1>> - <<s2>> + <<three>> = <<some>>$$
  - ja: 残りの回答者（図の円の外側）が、どれも利用していない人である。分母は回答者の <<n>> 人である。
    en: The other respondents, outside the circles, used none. The denominator is the <<n>> who replied.
    work: |
      <<venn(sets, [ones[0] - twos[0] - twos[1] + three, ones[1] - twos[0] - twos[2] + three, ones[2] - twos[1] - twos[2] + three, twos[0] - three, twos[1] - three, twos[2] - three, three, n - some], [7])>>
      $$\frac{<<n>> - <<some>>}{<<n>>} = <<answer>>$$
