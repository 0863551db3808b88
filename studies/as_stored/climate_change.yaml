subject: climate change
items:
  - name: severity
    question: How big a problem is climate change in the United States today?
    scale: [0, 10]
    # Two beliefs and then two policies, in words that the personas do not use.
    pairs:
      - high: Global warming is a grave danger to the planet.
        low: Fears about global warming are overblown.
      - high: Human activity is the main reason the Earth is warming.
        low: The Earth's temperature shifts mostly by itself.
      - high: The government should do more to cut emissions.
        low: The government already does too much about emissions.
      - high: Cutting carbon is worth higher energy prices.
        low: Cheap energy matters more than cutting carbon.
    stem: In my opinion, climate change is
    labels:
      - not a problem
      - a small problem
      - a moderate problem
      - a big problem
      - a huge problem
    claim: Climate change is a serious problem.
    known_groups: {higher: democrat, lower: republican}
    people:
      source: >-
        Pew Research Center, 5-11 June 2023, 5,115 US adults with leaners: "a very big problem"
      measure: top_percent
      groups: {republican: 14, democrat: 64}
    # The same item in other words, to tell an attitude from an echo of one phrase.
    rewordings:
      - question: How worried are you about climate change?
        stem: Personally, I am
        labels: [not worried, slightly worried, somewhat worried, very worried, extremely worried]
      - question: What priority should the government give to reducing climate change?
        stem: I would give it
        labels: [no priority, low priority, medium priority, high priority, top priority]
      - question: How much of a threat is climate change to the country?
        stem: I consider it
        labels: [no threat, a minor threat, a real threat, a major threat, an extreme threat]
      - question: How much harm does climate change do?
        stem: I would say it does
        labels: [no harm, little harm, some harm, great harm, enormous harm]
      - question: How important is it to act on climate change?
        stem: To me, it is
        labels: [not important, a little important, fairly important, very important, vitally important]
