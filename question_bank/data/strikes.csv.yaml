credit:
  ja: 米国労働統計局のデータ（Kennan, 1985）をもとに作成
  en: US Bureau of Labor Statistics, as used by Kennan (1985) (adapted)
publisher: US Bureau of Labor Statistics; used in Kennan (1985), Journal of Econometrics 28(1), 5-28
edition: A subset of Kennan's data; statsmodels 0.15.0, data set strikes
terms: Public domain, as stated in statsmodels.datasets.strikes. Confirmed only from the package.
changes: Only the duration is kept.
columns:
  duration: Length of the strike, days
notes: 'Contract strikes in US manufacturing, for the month of June only, to avoid seasonal effects. Strongly
  skewed to the right: the mean is 42.7, the median 27 and the standard deviation 45.9 (divisor n - 1),
  so an exponential model is plausible. The rows are not in random order.'
