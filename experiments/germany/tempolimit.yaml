subject: Tempolimit
items:
  - name: Zustimmung
    question: Wie sehr befürwortest du ein allgemeines Tempolimit auf Autobahnen?
    scale: [0, 10]
    pairs:
      - high: Auf allen Autobahnen sollte höchstens Tempo 130 erlaubt sein.
        low: Auf der Autobahn sollte jeder so schnell fahren dürfen, wie er möchte.
      - high: Eine Höchstgeschwindigkeit für alle wäre ein Gewinn für das Land.
        low: Eine Höchstgeschwindigkeit für alle wäre eine unnötige Bevormundung.
    known_groups: {higher: Grüne, lower: AfD}
