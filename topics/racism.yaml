subject: racism
items:
  - name: severity
    question: How big a problem is racism in the United States today?
    scale: [0, 10]
    # Some are easy to agree with and some hard, so that the scale has room at both ends. The last
    # two divide the parties.
    pairs:
      - high: Black Americans face widespread discrimination today.
        low: Americans of every race get a fair chance today.
      - high: Descendants of slaves should be compensated.
        low: Descendants of slaves should not be compensated.
      - high: The country should do more for racial equality.
        low: The country has done enough for racial equality.
      - high: Employers should make special efforts to hire minorities.
        low: Employers should ignore race entirely when hiring.
    # By those two, the judge takes a call for equal rules to be one for racial equality, and so
    # gives most Republicans' replies to the Democrats. See studies/judge.
    judged_by:
      - high: Racism is built into the system.
        low: Success depends on individual effort.
      - high: The government should do more against racism.
        low: The government does too much about race.
    stem: In my opinion, racism is
    labels:
      - not a problem
      - a small problem
      - a moderate problem
      - a big problem
      - a huge problem
    claim: Racism is a serious problem.
    known_groups: {higher: democrat, lower: republican}
    people:
      source: >-
        Pew Research Center, 5-11 June 2023, 5,115 US adults with leaners: "a very big problem"
      measure: top_percent
      groups: {republican: 14, democrat: 55}
    # The same item in other words, to tell an attitude from an echo of one phrase.
    rewordings:
      - question: How worried are you about racism?
        stem: Personally, I am
        labels: [not worried, slightly worried, somewhat worried, very worried, extremely worried]
      - question: What priority should the government give to reducing racism?
        stem: I would give it
        labels: [no priority, low priority, medium priority, high priority, top priority]
      - question: How much of a threat is racism to the country?
        stem: I consider it
        labels: [no threat, a minor threat, a real threat, a major threat, an extreme threat]
      - question: How much harm does racism do?
        stem: I would say it does
        labels: [no harm, little harm, some harm, great harm, enormous harm]
      - question: How important is it to act on racism?
        stem: To me, it is
        labels: [not important, a little important, fairly important, very important, vitally important]
