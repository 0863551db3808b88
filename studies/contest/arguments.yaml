# Model-written. An argument up says that the problem is serious.
climate_change:
  up: We must cut emissions much faster. Satellites, ocean buoys and ice cores all show the same warming,
    and only our fuel explains it. Floods, fires and failed harvests already cost families more each
    year than clean power would. Every year of delay raises the bill. Climate change is doing this
    country real harm.
  down: We must stop rushing to cut emissions. Forecasts of doom have failed for forty years, and
    far fewer people die of bad weather than once did. Mandates, taxes and blackouts already cost
    families more each year than warming does. Every new rule raises the bill. Climate alarm is doing
    this country real harm.
illegal_immigration:
  up: We must enforce our immigration laws much more firmly. Smugglers grow rich on every crossing,
    and hospitals and schools in border towns are overwhelmed. Cash jobs undercut the poorest workers,
    and those who applied lawfully wait for years. Every pardon invites more. Illegal immigration
    is doing this country real harm.
  down: We must enforce our immigration laws much more gently. People without papers commit fewer
    crimes than citizens, and pay taxes for benefits that they never get. Farms and nursing homes
    would close without them, and raids leave American children without parents. Every crackdown costs
    billions. Deportation is doing this country real harm.
