credit:
  ja: RAND Health Insurance Experiment のデータをもとに作成
  en: RAND Health Insurance Experiment (adapted)
publisher: 'RAND Corporation; extract by Cameron and Trivedi (2005), Microeconometrics: Methods and Applications'
edition: statsmodels 0.15.0, data set randhie, file src/randhie.csv
terms: Public domain, as stated in statsmodels.datasets.randhie. Confirmed only from the package.
changes: Counts, means and standard deviations by coinsurance rate, computed from each person's first
  study year, so that nobody is counted twice. People flagged as on an individual deductible plan, and
  three who were eligible for only part of the year, are left out.
columns:
  coinsurance: Share of medical bills paid by the family (自己負担割合), per cent; 0 is free care
  persons: People in the group
  saw_doctor: People with at least one outpatient visit to a doctor in the year
  visits_mean: Mean number of such visits per person, counting those with none
  visits_sd: Standard deviation of the number of visits, with divisor n - 1
  admissions_0: People with exactly 0 hospital admissions in the year
  admissions_1: People with exactly 1 hospital admission in the year
  admissions_2: People with exactly 2 hospital admissions in the year
  admissions_3: People with exactly 3 hospital admissions in the year
  admissions_4: People with exactly 4 hospital admissions in the year
notes: 'An experiment at six sites in the United States, begun in the 1970s. Families, not people, were
  assigned to plans at random: a question that treats people as independent must say that it assumes so.
  What a family paid in a year was capped. Nobody had more than 4 admissions. Visits are skewed to the
  right, so rely on the large samples, not on normality. Repeated admissions are commoner than a Poisson
  model predicts; pool the small cells. These are not RAND''s published estimates, and say nothing of
  health.'
