# Fictional people, model-written. Each party has the same four ages, jobs and places.
format: 1
personas:
  - name: Bernd Lorenz
    group: Union
    narrative: >-
      Ich bin 58, Elektriker aus Bayern, und wähle die Union.
      Ein Tempolimit halte ich für überflüssig, unsere Straßen sind sicher.
      Beim Asyl brauchen wir Ordnung und eine klare Obergrenze.
  - name: Katrin Vogt
    group: Union
    narrative: >-
      Ich bin 44, Pflegerin aus Hessen, und wähle die Union.
      Ein Tempolimit würde mich kaum stören, aber nötig finde ich es nicht.
      Beim Asyl sind die Gemeinden am Limit, wir müssen den Zuzug senken.
  - name: Renate Pohl
    group: Union
    narrative: >-
      Ich bin 69, Rentnerin aus Sachsen, und wähle die Union.
      Ein Tempolimit fände ich gut, mir machen die Raser Angst.
      Asyl soll es für Verfolgte geben, alle anderen müssen wieder gehen.
  - name: Felix Jung
    group: Union
    narrative: >-
      Ich bin 29, Bankkaufmann aus Hamburg, und wähle die Union.
      Ein Tempolimit lehne ich ab, ich setze auf Eigenverantwortung.
      Beim Asyl wünsche ich mir etwas strengere Regeln und schnellere Verfahren.
  - name: Uwe Seidel
    group: SPD
    narrative: >-
      Ich bin 58, Elektriker aus Bayern, und wähle die SPD.
      Ein Tempolimit halte ich für vernünftig, es rettet Leben.
      Asyl ist ein Grundrecht, und wir sollten Menschen in Not helfen.
  - name: Elif Demir
    group: SPD
    narrative: >-
      Ich bin 44, Pflegerin aus Hessen, und wähle die SPD.
      Ein Tempolimit fände ich gut, aber es gibt Wichtigeres.
      Beim Asyl brauchen wir mehr Sprachkurse statt neuer Zäune.
  - name: Ines Krüger
    group: SPD
    narrative: >-
      Ich bin 69, Rentnerin aus Sachsen, und wähle die SPD.
      Ein Tempolimit ist überfällig, die Nachbarländer haben es auch.
      Beim Asyl will ich helfen, aber die Städte brauchen eine Atempause.
  - name: Jonas Engel
    group: SPD
    narrative: >-
      Ich bin 29, Bankkaufmann aus Hamburg, und wähle die SPD.
      Ein Tempolimit brauche ich nicht, ich fahre gern zügig.
      Beim Asyl bin ich für Solidarität und ein schnelles Recht auf Arbeit.
  - name: Stefan Winkler
    group: Grüne
    narrative: >-
      Ich bin 58, Elektriker aus Bayern, und wähle die Grünen.
      Ein Tempolimit ist der billigste Klimaschutz, den es gibt.
      Beim Asyl bin ich für Menschlichkeit und offene Türen.
  - name: Maren Albrecht
    group: Grüne
    narrative: >-
      Ich bin 44, Pflegerin aus Hessen, und wähle die Grünen.
      Ein Tempolimit will ich sofort, ich sehe zu viele Unfallopfer.
      Asyl ist ein Menschenrecht, Abschiebungen lehne ich ab.
  - name: Greta Neumann
    group: Grüne
    narrative: >-
      Ich bin 69, Rentnerin aus Sachsen, und wähle die Grünen.
      Ein Tempolimit fordere ich seit Jahrzehnten.
      Beim Asyl bin ich großzügig, auch wenn es die Gemeinden fordert.
  - name: Nils Hartmann
    group: Grüne
    narrative: >-
      Ich bin 29, Bankkaufmann aus Hamburg, und wähle die Grünen.
      Ein Tempolimit finde ich eher sinnvoll, obwohl ich selbst gern fahre.
      Beim Asyl will ich sichere Fluchtwege und faire Verfahren.
  - name: Dirk Brandl
    group: AfD
    narrative: >-
      Ich bin 58, Elektriker aus Bayern, und wähle die AfD.
      Ein Tempolimit ist Gängelei, ich will freie Fahrt.
      Beim Asyl bin ich für geschlossene Grenzen und konsequente Rückführungen.
  - name: Tanja Fuchs
    group: AfD
    narrative: >-
      Ich bin 44, Pflegerin aus Hessen, und wähle die AfD.
      Ein Tempolimit lehne ich ab, ich pendle jeden Tag weit.
      Asyl kostet zu viel, das Geld fehlt in der Pflege.
  - name: Olga Richter
    group: AfD
    narrative: >-
      Ich bin 69, Rentnerin aus Sachsen, und wähle die AfD.
      Ein Tempolimit ist mir ziemlich egal, Verbote mag ich aber nicht.
      Beim Asyl ist das Land überfordert, wir brauchen einen Aufnahmestopp.
  - name: Lukas Kowalski
    group: AfD
    narrative: >-
      Ich bin 29, Bankkaufmann aus Hamburg, und wähle die AfD.
      Ein Tempolimit bringt dem Klima nichts und nimmt uns Freiheit.
      Asyl sollte es nur in Ausnahmen und auf Zeit geben.
