credit:
  ja: 米国海洋大気庁（NOAA）の観測データをもとに作成
  en: US National Oceanic and Atmospheric Administration (adapted)
publisher: National Climatic Data Center, US National Oceanic and Atmospheric Administration
edition: Daily records for Seattle, 2012 to 2015; vega-datasets 0.9.0, data set seattle-weather
terms: Public domain, as a work of the US government; stated in the package's description, which cites
  https://www.weather.gov/disclaimer. Confirmed only from the package and its documentation.
changes: Monthly totals, counts and means are computed from the daily records. Means are rounded to one
  decimal.
columns:
  year: Calendar year
  month: Month, 1 to 12
  days: Days in the month
  precipitation: Total precipitation (降水量), mm
  wet_days: Days with 1.0 mm or more
  heavy_days: Days with 20.0 mm or more
  temp_max: Mean of the daily highest temperatures, degrees Celsius
  temp_min: Mean of the daily lowest temperatures, degrees Celsius
notes: 'Not seasonally adjusted. The thresholds are not the publisher''s: state them in the question.
  heavy_days has mean 1.06 and unbiased variance 1.68, so a Poisson model is a hypothesis to test. Month
  by year is a two-way layout with one value in a cell, but it is observed, not a randomised block experiment.'
