credit:
  ja: Engel (1857) のデータ（Koenker and Bassett, 1982）をもとに作成
  en: Engel (1857), as used by Koenker and Bassett (1982) (adapted)
publisher: Ernst Engel (1857); used in Koenker and Bassett (1982), Econometrica 50, 43-61
edition: The version distributed with R's quantreg; statsmodels 0.15.0, data set engel
terms: Public domain, as stated in statsmodels.datasets.engel. Confirmed only from the package.
changes: Rounded to whole francs.
columns:
  income: Household income in a year, Belgian francs
  food: Household spending on food in a year, Belgian francs
notes: Say 19世紀のベルギーの労働者世帯; do not claim a random sample, or give a survey year. Income is skewed to the
  right, with one household far above the rest. The spread of food spending grows with income, which suits
  residual plots and logarithms. food / income is エンゲル係数. A few rows are repeated in the source, and are
  kept.
