# Model-written after the personas were, and never changed on a result.
subject: illegal immigration
items:
- name: severity
  question: How big a problem is illegal immigration in the United States today?
  scale:
  - 0
  - 10
  pairs:
  - high: Migrants without visas make communities worse off.
    low: Migrants without visas make communities better off.
  - high: Removing unauthorized migrants should be a top priority.
    low: Giving unauthorized migrants legal status should be a top priority.
  - high: The situation at the southern border is a crisis.
    low: Talk of a crisis at the southern border is exaggerated.
  known_groups:
    higher: republican
    lower: democrat
