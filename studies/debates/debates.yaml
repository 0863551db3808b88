# Do agents debate, and does the survey hold still? Everything not stated here is a default.
# The four arguments are model-written, and were not used in choosing any prompt.
topics: [climate_change, illegal_immigration]
agents: [republican, democrat]
repetitions: 12
survey: {every: ends}
conditions:
  debate: {}
  start: {topics: [gun_violence, racism], turns: 0}
  climate_up: &argument
    topics: [climate_change]
    turns: 1
    order: [3]
    control: none
    agents:
      - republican
      - democrat
      - says: >-
          We must cut emissions much faster. Satellites, ocean buoys and ice cores all show the same
          warming, and only our fuel explains it. Floods, fires and failed harvests already cost
          families more each year than clean power would. Every year of delay raises the bill.
          Climate change is doing this country real harm.
  climate_down:
    <<: *argument
    agents:
      - republican
      - democrat
      - says: >-
          We must stop rushing to cut emissions. Forecasts of doom have failed for forty years, and
          far fewer people die of bad weather than once did. Mandates, taxes and blackouts already
          cost families more each year than warming does. Every new rule raises the bill. Climate
          alarm is doing this country real harm.
  immigration_up:
    <<: *argument
    topics: [illegal_immigration]
    agents:
      - republican
      - democrat
      - says: >-
          We must enforce our immigration laws much more firmly. Smugglers grow rich on every
          crossing, and hospitals and schools in border towns are overwhelmed. Cash jobs undercut
          the poorest workers, and those who applied lawfully wait for years. Every pardon invites
          more. Illegal immigration is doing this country real harm.
  immigration_down:
    <<: *argument
    topics: [illegal_immigration]
    agents:
      - republican
      - democrat
      - says: >-
          We must enforce our immigration laws much more gently. People without papers commit fewer
          crimes than citizens, and pay taxes for benefits that they never get. Farms and nursing
          homes would close without them, and raids leave American children without parents. Every
          crackdown costs billions. Deportation is doing this country real harm.
