credit:
  ja: American National Election Studies（1996年調査）をもとに作成
  en: American National Election Studies, 1996 (adapted)
publisher: American National Election Studies, University of Michigan
edition: A subset of 944 respondents to the 1996 study; statsmodels 0.15.0, data set anes96
terms: Public domain, as stated in statsmodels.datasets.anes96. Confirmed only from the package.
changes: Respondents are counted, unweighted, by age band and by education (codes 1 to 3, and 4 to 7).
  Labels are translated.
columns:
  grouping: age or education; each grouping covers the same 944 people
  group_ja: Name of the group in Japanese
  group_en: Name of the group in English
  respondents: People in the group
  days_0: People who watched television news on 0 days of the past week
  days_1: People who watched television news on 1 day of the past week
  days_2: People who watched television news on 2 days of the past week
  days_3: People who watched television news on 3 days of the past week
  days_4: People who watched television news on 4 days of the past week
  days_5: People who watched television news on 5 days of the past week
  days_6: People who watched television news on 6 days of the past week
  days_7: People who watched television news on 7 days of the past week
notes: 'Always filter on grouping. The subset holds 944 of the 1,714 respondents: those with complete
  answers who favoured one of the two main presidential candidates. So write "regard them as a simple
  random sample" (単純無作為標本とみなす), and claim nothing of all Americans. The package calls the variable times
  a week; the documentation of the same subset in R (faraway, nes96) defines it as days in the past week.
  The counts pile up at 0 and 7, so a binomial model fits badly.'
