credit:
  ja: 米国海洋大気庁（NOAA）「ERSST v3b」をもとに作成
  en: US National Oceanic and Atmospheric Administration, ERSST v3b (adapted)
publisher: National Weather Service, US National Oceanic and Atmospheric Administration
edition: ERSST version 3b, region Niño 1+2, to 2010; statsmodels 0.15.0, data set elnino
terms: Public domain, as stated in statsmodels.datasets.elnino. Confirmed only from the package.
changes: The years 1981 to 2010, with one row for each month instead of each year.
columns:
  year: Calendar year
  month: Month, 1 to 12
  temperature: Mean sea surface temperature (海面水温) over 0-10 degrees south, 80-90 degrees west, degrees
    Celsius
notes: 'Say ペルー沖 (off Peru). Not seasonally adjusted: a strong 12-month cycle, warmest around March, which
  suits correlograms. The El Niño years 1982-83 and 1997-98 give high outliers. Month by year is a two-way
  layout with one value in a cell, but it is observed, not a randomised block experiment, and successive
  months are not independent.'
