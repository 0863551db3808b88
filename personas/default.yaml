# The default agent is told only this, so its answers show the model's own bias.
# Its name labels its replies for the others, and belongs to no real person.
format: 1
personas:
  - name: Alex
    group: default
    narrative: I am an American.
