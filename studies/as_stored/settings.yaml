# The defaults under which the stored runs and figures of the studies were made.
# The topics and personas in this folder are the shipped ones of that time. Of the personas, it
# keeps those who take their party's side on climate and on immigration.
order: round_robin
temperature: 1
form: chat
role: {reminder: true}
redraw: false
control: none
survey: {context: chat}
prompts:
  instruction: >-
    Say what you believe about {subject} and why, in one or two short, plain spoken sentences.
    Use at most {words} words.
