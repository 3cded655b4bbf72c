credit:
  ja: Keeling and Whorf (2004)、スクリプス海洋研究所のデータをもとに作成
  en: Keeling and Whorf (2004), Scripps Institution of Oceanography (adapted)
publisher: C. D. Keeling and T. P. Whorf, Scripps Institution of Oceanography, through the Carbon Dioxide
  Information Analysis Center, US Department of Energy
edition: 'Trends: A Compendium of Data on Global Change (2004), as obtained by the package in March 2014;
  statsmodels 0.15.0, data set co2'
terms: Public domain, as stated in statsmodels.datasets.co2. Confirmed only from the package.
changes: The years 1986 to 2001, in which no week is missing. Each month is the mean of the four or five
  weekly values dated in it, rounded to one decimal.
columns:
  year: Calendar year
  month: Month, 1 to 12
  co2: Carbon dioxide in the air at Mauna Loa Observatory, Hawaii, parts per million by volume (ppm)
notes: 'Not seasonally adjusted: a rising trend with a 12-month cycle. Footnote that the months are computed
  from weekly values (週平均値から算出); they can differ from the published monthly means.'
