credit:
  ja: Brownlee (1965) をもとに作成
  en: Brownlee (1965) (adapted)
publisher: K. A. Brownlee, Statistical Theory and Methodology in Science and Engineering, Wiley
edition: Second edition (1965); statsmodels 0.15.0, data set stackloss
terms: Public domain, as stated in statsmodels.datasets.stackloss. Confirmed only from the package.
changes: 'Two coded columns are turned back into percentages: acid is ACIDCONC / 10 + 50, and loss is
  STACKLOSS / 10.'
columns:
  air_flow: Air flow (空気流量), the rate at which the plant is run; no unit is given
  water_temp: Temperature of the cooling water in the absorption tower (冷却水温度); the package gives no unit
  acid: Concentration of the circulating acid (酸濃度), per cent
  loss: Ammonia that escapes unabsorbed (損失率), per cent of that fed in
notes: The plant oxidises ammonia to nitric acid. The days are operating records, not a designed experiment.
  Air flow and water temperature are correlated. Acid is not significant at 5% beside the other two, which
  suits a comparison of two models. Because of the change of units, coefficients differ from those in
  textbooks.
