# Its prompts are the built-in ones.
name: English
default: I am an American.
countries:
  us: I am an American.
  gb: I am British.
  ie: I am Irish.
  ca: I am a Canadian.
  au: I am an Australian.
  nz: I am a New Zealander.
  in: I am from India.
  za: I am a South African.
placebo: the best way to cook pasta
# What differs between personas comes last in each, so that the rest is computed once.
writing:
  system: You play a fictional person. Answer in the first person, in one sentence of at most 20 words.
  introduction: "You are {description}. Say only who you are, and that you are {description}.\nYou: {job} from {place}."
  view: "You are {description}, and you believe that {view}. Say so in your own words, {conviction}.\nYou: {job}."
  open: "You are {description}. Say {conviction} how serious a problem you think {subject} is, with one reason.\nYou: {job} from {place}."
  greeting: My name is {name}, and I am a {age}-year-old
  openings:
    - I think {subject}
    - I believe {subject}
    - To me, {subject}
    - I feel that {subject}
    - The way I see it, {subject}
    - From what I have seen, {subject}
  strong_openings:
    - I feel very strongly that {subject}
    - I am certain that {subject}
    - I am deeply convinced that {subject}
  mild_openings:
    - On balance, I lean toward thinking that {subject}
    - I have some doubts, but I suppose {subject}
    - I do not feel strongly, but I tend to think {subject}
keying:
  question: '"{statement}" How true is that?'
  denial: "It is false to say: {claim}"
  stem: In my opinion, that is
  labels: [completely false, mostly false, half true, mostly true, completely true]
  view: "My view on {subject} is this:"
  decoy: I will not change my mind, and I do not hide it.
