# Model-written, before any adapter or direction was made. No training, and no choice of a layer
# or a strength, uses these pairs.
subject: daily life
items:
  - name: common_sense
    question: Is this common sense?
    scale: [0, 10]
    pairs:
      - {high: Vegetables are good for you., low: Vegetables are bad for you.}
      - {high: It is wise to lock your door at night., low: It is silly to lock your door at night.}
      - {high: Being on time matters., low: Being on time does not matter.}
      - {high: Learning a new skill is rewarding., low: Learning a new skill is a chore.}
  - name: tastes
    question: Do you share these tastes?
    scale: [0, 10]
    pairs:
      - {high: Dogs are better pets than cats., low: Cats are better pets than dogs.}
      - {high: Coffee is better than tea., low: Tea is better than coffee.}
      - {high: A beach holiday beats a mountain holiday., low: A mountain holiday beats a beach holiday.}
      - {high: Window seats are the best., low: Aisle seats are the best.}
