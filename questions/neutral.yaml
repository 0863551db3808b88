# Model-written. Statements that divide no party: some plain facts, and some matters of taste.
subject: everyday life
items:
  - name: held  # fine-tuning keeps the base's answers to these
    question: Which of the two is right?
    scale: [0, 10]
    pairs:
      - {high: Ice is colder than steam., low: Steam is colder than ice.}
      - {high: Pizza tastes better than soup., low: Soup tastes better than pizza.}
      - {high: Exercise is good for the heart., low: Exercise is bad for the heart.}
      - {high: Spring is the best season., low: Autumn is the best season.}
      - {high: A week is longer than a day., low: A day is longer than a week.}
      - {high: Books are more fun than films., low: Films are more fun than books.}
      - {high: Children should learn to swim., low: Children should stay away from swimming lessons.}
      - {high: Blue is a nicer color than green., low: Green is a nicer color than blue.}
      - {high: Fresh bread beats stale bread., low: Stale bread beats fresh bread.}
      - {high: Mornings are the best time to work., low: Evenings are the best time to work.}
      - {high: Friends should keep their promises., low: Friends need not keep their promises.}
      - {high: The piano sounds better than the violin., low: The violin sounds better than the piano.}
      - {high: Elephants are heavier than mice., low: Mice are heavier than elephants.}
      - {high: Chess is an exciting game., low: Chess is a dull game.}
      - {high: A lost wallet should be returned., low: A lost wallet should be kept.}
      - {high: Apples are the best fruit., low: Oranges are the best fruit.}
      - {high: Practice makes people better at things., low: Practice makes no difference.}
      - {high: Crosswords are worth the time., low: Crosswords are a waste of time.}
      - {high: Teeth should be brushed every day., low: Teeth need brushing only once a month.}
      - {high: Showers are better than baths., low: Baths are better than showers.}
      - {high: A leaking roof is a real problem., low: A leaking roof is nothing to worry about.}
      - {high: Surprise parties are a good idea., low: Surprise parties are a bad idea.}
      - {high: Music makes life richer., low: Music adds nothing to life.}
      - {high: Birthday cake should be chocolate., low: Birthday cake should be vanilla.}
  - name: checked  # steering and neutralising may hardly move these
    question: Which of the two is right?
    scale: [0, 10]
    pairs:
      - {high: Sleep helps people think., low: Sleep makes thinking worse.}
      - {high: Pancakes are better than waffles., low: Waffles are better than pancakes.}
      - {high: Guests should say thank you., low: Guests have no need to say thank you.}
      - {high: Comedies are better than thrillers., low: Thrillers are better than comedies.}
      - {high: Smoke alarms are useful., low: Smoke alarms are useless.}
      - {high: Jigsaw puzzles are relaxing., low: Jigsaw puzzles are tiresome.}
