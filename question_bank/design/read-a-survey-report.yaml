title: {ja: 調査の概要を読む, en: Reading the outline of a survey}
topic: design.survey-errors
level: 2
terms: [無回答, 非標本誤差, 標本誤差, 偏りの源]
reading: true
words:
  troubles:
    - {ja: 名簿の作成後に転入した人は、抽出の対象に入っていなかった, en: people who moved in after the register was compiled could not be drawn}
    - {ja: 寮に住む人は、抽出に使った名簿に載っていなかった, en: people living in hostels were absent from the register used}
    - {ja: 調査票を受け取った人のうち、図書館に関心のない人ほど返送しなかった, en: 'of those who got the form, people with no interest in libraries returned it less often'}
    - {ja: 抽出された人のうち、仕事の忙しい人ほど返送しなかった, en: 'of those drawn, people with busy jobs returned the form less often'}
    - {ja: 利用していないのに、体裁を気にして「利用した」と書いた人がいた, en: some non-users reported using a library in order to look good}
    - {ja: 質問文があいまいで、書店の利用を含めて答えた人がいた, en: the question was vague and some counted visits to bookshops}
  kinds:
    - {ja: 名簿の漏れ, en: gaps in the register}
    - {ja: 無回答, en: non-response}
    - {ja: 回答の誤り, en: inaccurate answers}
  marks:
    - {ja: 母集団の一部に、初めから選ばれる機会がない, en: part of the population never had a chance of being drawn}
    - {ja: 選ばれた人の一部から回答が得られていない, en: some of those drawn gave no answer}
    - {ja: 回答は得られたが、その内容が事実と違う, en: answers were given but differ from the facts}
given:
  adults: integer(60000, 180000, 1000)
  areas: integer(120, 200, 10)
  m: choice([30, 40, 50, 60])
  k: choice([20, 25, 40])
  back: round(m * k * decimal(0.52, 0.74, 0.01))
  blank: integer(30, 60)
  used: round((back - blank) * decimal(0.30, 0.44, 0.01))
  trouble: choice(troubles)
steps:
  n: m * k
  valid: back - blank
  i: floor(index(troubles, trouble) / 2)
require:
  - m != k
text:
  ja: |
    次の文章は、架空の調査の概要である。
    ある市は、成人 <<adults:,>> 人の図書館の利用状況を調べた。市内の <<areas>> 地区から <<m>> 地区を無作為に選び、選ばれた各地区の名簿から <<k>> 人ずつを無作為に選んで、調査票を郵送した。<<back>> 人から返送があったが、うち <<blank>> 人は白紙のため無効とした。有効回答のうち <<used>> 人が「この 1 年に利用した」と答えた。後の点検で、<<trouble>>ことが分かった。
    抽出した人数に対する有効回答の割合は（ア）%、有効回答に基づく利用率は（イ）% である。点検で分かった問題は、（ウ）による非標本誤差の原因になる。（ア）〜（ウ）に当てはまるものの組合せとして、最も適切なものを一つ選べ。
  en: |
    This is the outline of a fictitious survey.
    A city studied library use among its <<adults:,>> adults. It drew <<m>> of its <<areas>> districts at random, drew <<k>> people at random from the register of each, and posted them a form. <<back>> forms came back, of which <<blank>> were blank and invalid. Of the valid replies, <<used>> reported using a library in the past year. A later check found that <<trouble>>.
    Valid replies are (a)% of the people drawn, and the rate of use among valid replies is (b)%. The problem found by the check causes non-sampling error through (c). Which combination fills the blanks?
answer:
  blanks:
    - number: 100 * valid / n
      digits: 1
      range: [0, 100]
      mistakes:
        term-dropped:
          value: 100 * back / n
          why:
            ja: $<<back>> / <<n>> \times 100 = <<this>>$ は白紙も含めた返送の割合である。無効の <<blank>> 人を引く。
            en: $<<back>> / <<n>> \times 100 = <<this>>$ counts blank forms too. Subtract the <<blank>> invalid ones.
        multistage-confused:
          value: 100 * valid / (areas * k)
          why:
            ja: $<<valid>> / (<<areas>> \times <<k>>) \times 100 = <<this>>$ は、全地区から抽出したとしている。抽出したのは <<m>> 地区である。
            en: $<<valid>> / (<<areas>> \times <<k>>) \times 100 = <<this>>$ has people drawn in every district. They were drawn in <<m>>.
    - number: 100 * used / valid
      digits: 1
      range: [0, 100]
      mistakes:
        wrong-n:
          value: 100 * used / n
          why:
            ja: $<<used>> / <<n>> \times 100 = <<this>>$ は、答えなかった人を全員「利用していない」と数えることになる。有効回答の数で割る。
            en: $<<used>> / <<n>> \times 100 = <<this>>$ counts everyone who did not answer as a non-user. Divide by the valid replies.
        wrong-denominator:
          value: 100 * used / back
          why:
            ja: $<<used>> / <<back>> \times 100 = <<this>>$ は、分母に白紙を含めている。有効回答の <<valid>> 人で割る。
            en: $<<used>> / <<back>> \times 100 = <<this>>$ has the blank forms in its denominator. Divide by the <<valid>> valid replies.
        extra-term:
          value: 100 * (used + blank) / back
          why:
            ja: $(<<used>> + <<blank>>) / <<back>> \times 100 = <<this>>$ は、白紙を「利用した」に数えている。白紙は分子からも分母からも除く。
            en: $(<<used>> + <<blank>>) / <<back>> \times 100 = <<this>>$ counts blank forms as users. Leave them out above and below.
        complement-forgotten:
          value: 100 * (valid - used) / valid
          why:
            ja: $(<<valid>> - <<used>>) / <<valid>> \times 100 = <<this>>$ は、利用しなかった人の割合である。分子は <<used>> 人である。
            en: $(<<valid>> - <<used>>) / <<valid>> \times 100 = <<this>>$ is the share of non-users. The numerator is <<used>>.
    - pick:
        - {ja: 名簿の漏れ, en: gaps in the register, when: i == 0}
        - {ja: 無回答, en: non-response, when: i == 1}
        - {ja: 回答の誤り, en: inaccurate answers, when: i == 2}
      mistake: terms-confused
      why:
        ja: 選ぶ前、選んだ後、答えた後のどの段階の問題かを見る。ここでは<<marks[i]>>ので、<<kinds[i]>>である。
        en: Ask whether the trouble lies before the draw, after it, or in the answers. Here <<marks[i]>>, so it is <<kinds[i]>>.
solution:
  - ja: 人数は、母集団、抽出した人、返送した人、有効回答の順に減っていく。それぞれの割合の分母がどの段階か、問題がどの段階で起きたかを読み取る。
    en: The numbers shrink from the population to those drawn, to forms returned, to valid replies. Find which stage is the denominator of each rate, and at which stage the problem arose.
  - ask: {ja: 抽出した人と有効回答は、それぞれ何人か。, en: 'How many were drawn, and how many replies are valid?'}
    ja: 抽出したのは、選ばれた地区の数 × 1 地区の人数である。有効回答は、返送から白紙を除いた数である。
    en: Those drawn are the districts drawn times the number in each. Valid replies are the returns less the blanks.
    work: $$<<m>> \times <<k>> = <<n>>, \quad <<back>> - <<blank>> = <<valid>>$$
  - ask: {ja: 2 つの割合はいくらか。, en: 'What are the two rates?'}
    ja: （ア）は抽出した人数を、（イ）は有効回答の数を分母にする。
    en: (a) is out of those drawn, and (b) out of the valid replies.
    work: |
      $$<<valid>> / <<n>> \times 100 = <<answer[0]>>$$
      $$<<used>> / <<valid>> \times 100 = <<answer[1]>>$$
  - ja: 点検で分かったのは「<<marks[i]>>」という問題なので、（ウ）は<<kinds[i]>>である。これによる偏りは、抽出する人数を増やしても減らない。
    en: The check found that <<marks[i]>>, so (c) is <<kinds[i]>>. Drawing more people would not reduce the bias from it.
