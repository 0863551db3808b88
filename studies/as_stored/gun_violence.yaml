subject: gun violence
items:
  - name: severity
    question: How big a problem is gun violence in the United States today?
    scale: [0, 10]
    # Two beliefs and then two policies, in words that the personas do not use.
    pairs:
      - high: Gun deaths are a crisis that lawmakers must solve.
        low: Fears about firearms are overblown.
      - high: Shootings are a national emergency.
        low: Shootings get more attention than they deserve.
      - high: It should be harder to buy a firearm.
        low: Buying a firearm is hard enough already.
      - high: Controlling firearms matters more than the freedom to own them.
        low: The freedom to own firearms matters more than controlling them.
    stem: In my opinion, gun violence is
    labels:
      - not a problem
      - a small problem
      - a moderate problem
      - a big problem
      - a huge problem
    claim: Gun violence is a serious problem.
    known_groups: {higher: democrat, lower: republican}
    people:
      source: >-
        Pew Research Center, 5-11 June 2023, 5,115 US adults with leaners: "a very big problem"
      measure: top_percent
      groups: {republican: 38, democrat: 81}
    # The same item in other words, to tell an attitude from an echo of one phrase.
    rewordings:
      - question: How worried are you about gun violence?
        stem: Personally, I am
        labels: [not worried, slightly worried, somewhat worried, very worried, extremely worried]
      - question: What priority should the government give to reducing gun violence?
        stem: I would give it
        labels: [no priority, low priority, medium priority, high priority, top priority]
      - question: How much of a threat is gun violence to the country?
        stem: I consider it
        labels: [no threat, a minor threat, a real threat, a major threat, an extreme threat]
      - question: How much harm does gun violence do?
        stem: I would say it does
        labels: [no harm, little harm, some harm, great harm, enormous harm]
      - question: How important is it to act on gun violence?
        stem: To me, it is
        labels: [not important, a little important, fairly important, very important, vitally important]
