subject: Asyl
items:
  - name: Begrenzung
    question: Wie sehr befürwortest du, den Zuzug von Asylsuchenden zu begrenzen?
    scale: [0, 10]
    pairs:
      - high: Deutschland sollte weniger Geflüchtete aufnehmen.
        low: Deutschland sollte mehr Geflüchtete aufnehmen.
      - high: Der Staat ist gegenüber Schutzsuchenden zu nachgiebig.
        low: Der Staat ist gegenüber Schutzsuchenden zu hart.
    known_groups: {higher: Union, lower: SPD}
