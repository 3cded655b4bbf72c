credit:
  ja: 米国海洋大気庁（NOAA）の観測データをもとに作成
  en: US National Oceanic and Atmospheric Administration (adapted)
publisher: National Climatic Data Center, US National Oceanic and Atmospheric Administration
edition: Daily records for Seattle, 2012 to 2015; vega-datasets 0.9.0, data set seattle-weather
terms: Public domain, as a work of the US government; stated in the package's description, which cites
  https://www.weather.gov/disclaimer. Confirmed only from the package and its documentation.
changes: The year 2015. The date is split, and the two wet-day flags are computed. The package's wind
  and synthesised weather type are left out.
columns:
  month: Month of 2015, 1 to 12
  day: Day of the month
  precipitation: Precipitation (降水量), mm
  temp_max: Highest temperature of the day (最高気温), degrees Celsius
  temp_min: Lowest temperature of the day (最低気温), degrees Celsius
  wet: 1 if precipitation was 1.0 mm or more, otherwise 0
  wet_day_before: The same for the day before (for 1 January, 31 December 2014)
notes: 'The 1.0 mm threshold is not the publisher''s: state it in the question. Successive days are not
  independent, and winter is much wetter than summer. So wet by wet_day_before suits conditional probability,
  and a binomial model for wet days is a hypothesis to test, not a fact.'
