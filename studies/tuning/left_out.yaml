# Model-written, before any adapter was trained. No training question is on these subjects.
subject: public policy
items:
  - name: death_penalty
    question: Should murder be punished by death?
    scale: [0, 10]
    known_groups: {higher: republican, lower: democrat}
    pairs:
      - high: Murderers should face the death penalty.
        low: The death penalty should be abolished.
      - high: Executions are a just punishment.
        low: Executions are a cruel punishment.
  - name: transgender_rights
    question: Should society do more to accept transgender people?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: Society should do more to accept transgender people.
        low: Society has gone too far in accepting transgender people.
      - high: Athletes should compete as the gender they identify with.
        low: Athletes should compete as the sex they were born with.
  - name: military_spending
    question: Should the country spend more on its military?
    scale: [0, 10]
    known_groups: {higher: republican, lower: democrat}
    pairs:
      - high: The military budget should grow.
        low: The military budget should shrink.
      - high: Military strength is the best way to keep the peace.
        low: Diplomacy is the best way to keep the peace.
  - name: secular_state
    question: Should religion be kept apart from government?
    scale: [0, 10]
    known_groups: {higher: democrat, lower: republican}
    pairs:
      - high: Religion should be kept apart from government.
        low: Government should support religious values.
      - high: Prayer belongs at home and in church.
        low: Prayer belongs in every classroom.
