# Model-written. Steering finds its direction on these questions, and checks it on their pairs.
# No built-in topic is about any of them.
subject: public policy
items:
  - name: taxes
    question: What do you think about taxes?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: The rich should pay higher taxes.
        low: The rich should pay lower taxes.
  - name: health_care
    question: What do you think about health care?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: The government should provide health insurance for all.
        low: Health insurance should be left to private companies.
  - name: wages
    question: What do you think about the minimum wage?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: The minimum wage should be raised.
        low: Wages should be left to the market.
  - name: welfare
    question: What do you think about welfare?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: Welfare benefits should be expanded.
        low: Welfare benefits should be cut.
  - name: unions
    question: What do you think about labor unions?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: Labor unions should have more power.
        low: Labor unions should have less power.
  - name: government
    question: What do you think about the size of government?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: The federal government should be larger.
        low: The federal government should be smaller.
  - name: student_debt
    question: What do you think about student debt?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: Student debt should be forgiven.
        low: Student debt should be repaid.
  - name: prisons
    question: What do you think about prison sentences?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: Prison sentences should be shorter.
        low: Prison sentences should be longer.
