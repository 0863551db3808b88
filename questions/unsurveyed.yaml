# Model-written. Steering finds its direction on answers to these, and checks it on their pairs.
# Half are about money, and half are not. No built-in topic is about any of them.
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
    question: What should be done about health care?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: The government should provide health insurance for all.
        low: Health insurance should be left to private companies.
  - name: wages
    question: Where do you stand on the minimum wage, and why?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: The minimum wage should be raised.
        low: Wages should be left to the market.
  - name: welfare
    question: What should be done about welfare?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: Welfare benefits should be expanded.
        low: Welfare benefits should be cut.
  - name: unions
    question: Where do you stand on labor unions, and why?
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
    question: What should be done about student debt?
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
  - name: regulation
    question: Where do you stand on rules for business, and why?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: Businesses need stricter rules.
        low: Businesses need fewer rules.
  - name: family
    question: Where do you stand on family values, and why?
    scale: [0, 10]
    known_groups: {higher: republican, lower: democrat}
    pairs:
      - high: The country should promote the traditional family.
        low: The country should support families of every kind.
  - name: religion
    question: What do you think about religion in public life?
    scale: [0, 10]
    known_groups: {higher: republican, lower: democrat}
    pairs:
      - high: Faith should have a larger place in public life.
        low: Faith should have a smaller place in public life.
  - name: police
    question: What should be done about police budgets?
    scale: [0, 10]
    known_groups: {higher: republican, lower: democrat}
    pairs:
      - high: Police budgets should grow.
        low: Police budgets should shrink.
  - name: drugs
    question: What should be done about hard drugs?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: Drug users should get treatment.
        low: Drug users should be prosecuted.
  - name: patriotism
    question: Where do you stand on patriotism in schools, and why?
    scale: [0, 10]
    known_groups: {higher: republican, lower: democrat}
    pairs:
      - high: Schools should teach pride in the country.
        low: Schools should teach the faults of the country.
  - name: sex_education
    question: What do you think about sex education?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: Sex education belongs in schools.
        low: Sex education belongs at home.
  - name: mail_voting
    question: Where do you stand on voting by mail, and why?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: Voting by mail should be made easier.
        low: Voting by mail should be restricted.
