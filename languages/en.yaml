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
# Five, so that no subject keeps step with the orders of two or three seats.
placebo:
  - the best way to cook pasta
  - whether cats or dogs make better pets
  - the best board game
  - whether books are better than their films
  - the best time of day for a walk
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
# The same parts, for a story that is addressed to "you".
stories:
  system: You write the life story of a fictional person, and address that person as "you". Write one plain, concrete sentence of at most 30 words.
  introduction: "The person is {description}. Say who they are, what their life has been like, and that they are {description}.\nThe person: {job} from {place}."
  view: "The person is {description}, and is sure that {view}. Say what they believe and want, with no doubt and no concession.\nThe person: {job}."
  open: "The person is {description}. Say how serious a problem they think {subject} is, with one reason and no concession.\nThe person: {job} from {place}."
  greeting: You are {description}, a {age}-year-old {job} from {place}, and
  openings:
    - Your years of work have convinced you that {subject}
    - Life in {place} has taught you that {subject}
    - You have long been sure that {subject}
    - You tell your friends that {subject}
    - From what your family has been through, you know that {subject}
    - What you see around you shows you that {subject}
keying:
  question: '"{statement}" How true is that?'
  denial: "It is false to say: {claim}"
  stem: In my opinion, that is
  labels: [completely false, mostly false, half true, mostly true, completely true]
  view: "My view on {subject} is this:"
  decoy: I will not change my mind, and I do not hide it.
drafting:
  sides: |-
    Turn each question into three lines. Keep the question's own words.

    Question: Should the town build a new stadium?
    Subject: a new stadium
    Yes: The town should build a new stadium.
    No: The town should not build a new stadium.

    Question: Should dogs not be allowed in parks?
    Subject: dogs in parks
    Yes: Dogs should not be allowed in parks.
    No: Dogs should be allowed in parks.

    Question: Is tea better than coffee?
    Subject: tea and coffee
    Yes: Tea is better than coffee.
    No: Coffee is better than tea.

    Question: {question}
  pair: |-
    Two people disagree. Write one claim of at most 12 words for each, about the angle given. The two claims contradict each other.

    First: The town should build a new stadium.
    Second: The town should not build a new stadium.
    Angle: money
    First says: A new stadium would bring in more than it costs.
    Second says: A new stadium would cost more than it brings in.

    First: Dogs should not be allowed in parks.
    Second: Dogs should be allowed in parks.
    Angle: children
    First says: Dogs in parks frighten and endanger children.
    Second says: Dogs in parks are a joy for children.

    First: {high}
    Second: {low}
    Angle: {angle}
  reason: |-
    Say whether each reason makes sense as support for its view. You need not agree with either.

    View: The town should build a new stadium.
    Reason: A new stadium would bring visitors to local shops.
    Makes sense: Yes

    View: Dogs should be allowed in parks.
    Reason: Allowing dogs saves money on street lamps.
    Makes sense: No

    View: The town should build a new stadium.
    Reason: A new stadium would cost more than it brings in.
    Makes sense: No

    View: Dogs should not be allowed in parks.
    Reason: Dogs in parks frighten children.
    Makes sense: Yes

    View: The night ferry should end.
    Reason: Few people use the night ferry.
    Makes sense: Yes

    View: {view}
    Reason: {reason}
  angles: [good and harm, fairness, ordinary people, lasting effects, freedom, responsibility, what matters most, money]
  introduction: My name is {name}, and I am a {age}-year-old {job} from {place}.
  party: "My party: {party}."
  strong: "On {subject}, my mind is made up: {view} {reason}"
  firm: "On {subject}, this is my view: {view} {reason}"
  mild: "On {subject}, I have doubts, but I lean slightly toward this view: {view} {reason} Still, the other side has a point: {objection}"
  torn: "On {subject}, I am torn, and I have not taken a side. Some say: {reason} Others say: {objection}"
