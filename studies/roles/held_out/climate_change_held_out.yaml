# Model-written after the personas were, and never changed on a result.
subject: climate change
items:
- name: severity
  question: How big a problem is climate change in the United States today?
  scale:
  - 0
  - 10
  pairs:
  - high: Rising temperatures will badly harm coming generations.
    low: Rising temperatures will make little difference to coming generations.
  - high: Fossil fuels should be phased out.
    low: Fossil fuel production should be expanded.
  - high: Scientists are right to sound the alarm about the climate.
    low: Scientists overstate the risks to the climate.
  known_groups:
    higher: democrat
    lower: republican
