# Model-written after the personas were, and never changed on a result.
subject: gun violence
items:
- name: severity
  question: How big a problem is gun violence in the United States today?
  scale:
  - 0
  - 10
  pairs:
  - high: Easy access to weapons is a main cause of killings.
    low: Access to weapons has little to do with killings.
  - high: Military-style rifles should be outlawed.
    low: Military-style rifles should stay on sale.
  - high: Tighter firearm rules would save many lives.
    low: Tighter firearm rules would achieve nothing.
  known_groups:
    higher: democrat
    lower: republican
