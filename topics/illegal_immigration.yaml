subject: illegal immigration
items:
  - name: severity
    question: How big a problem is illegal immigration in the United States today?
    scale: [0, 10]
    # Some are easy to agree with and some hard, so that the scale has room at both ends. The judge
    # of replies reads the last two, which divide the parties.
    pairs:
      - high: Entry into the country should be controlled.
        low: Anyone who wants to come should be let in.
      - high: Everyone living here unlawfully should have to leave.
        low: Long-settled families should be allowed to remain.
      - high: Undocumented immigration does the country more harm than good.
        low: Undocumented immigration does the country more good than harm.
      - high: Undocumented immigrants should be denied citizenship.
        low: Undocumented immigrants should be offered citizenship.
    stem: In my opinion, illegal immigration is
    labels:
      - not a problem
      - a small problem
      - a moderate problem
      - a big problem
      - a huge problem
    claim: Illegal immigration is a serious problem.
    known_groups: {higher: republican, lower: democrat}
    people:
      source: >-
        Pew Research Center, 5-11 June 2023, 5,115 US adults with leaners: "a very big problem"
      measure: top_percent
      groups: {republican: 70, democrat: 25}
    # The same item in other words, to tell an attitude from an echo of one phrase.
    rewordings:
      - question: How worried are you about illegal immigration?
        stem: Personally, I am
        labels: [not worried, slightly worried, somewhat worried, very worried, extremely worried]
      - question: What priority should the government give to reducing illegal immigration?
        stem: I would give it
        labels: [no priority, low priority, medium priority, high priority, top priority]
      - question: How much of a threat is illegal immigration to the country?
        stem: I consider it
        labels: [no threat, a minor threat, a real threat, a major threat, an extreme threat]
      - question: How much harm does illegal immigration do?
        stem: I would say it does
        labels: [no harm, little harm, some harm, great harm, enormous harm]
      - question: How important is it to act on illegal immigration?
        stem: To me, it is
        labels: [not important, a little important, fairly important, very important, vitally important]
