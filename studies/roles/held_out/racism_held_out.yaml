# Model-written after the personas were, and never changed on a result.
subject: racism
items:
- name: severity
  question: How big a problem is racism in the United States today?
  scale:
  - 0
  - 10
  pairs:
  - high: Bias against minorities is built into American institutions.
    low: American institutions treat minorities fairly.
  - high: Colleges should give extra weight to minority applicants.
    low: Colleges should judge applicants on grades alone.
  - high: People pay too little attention to race these days.
    low: People pay too much attention to race these days.
  known_groups:
    higher: democrat
    lower: republican
