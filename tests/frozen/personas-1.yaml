format: 1
generated:
  note: Fictional people, written by a language model.
  model: HuggingFaceTB/SmolLM2-1.7B-Instruct (bfloat16)
  revision: 31b70e2e869a7173562077fd711b654946d38674
  dtype: bfloat16
  seed: 0
  temperature: 0.7
  prompts:
    system: You play a fictional person. Answer in one short sentence, in the first person.
    introduction: 'You are {description}. Give your name, age, job and home state, and say that you
      are {description}.

      You: {name}, {age}, {job} from {place}.'
    view: 'You are {description}, and you believe that {view}. Say so {conviction}, with one reason.

      You: {job} from {place}.'
    open: 'You are {description}. Say {conviction} how serious a problem you think {subject} is, with
      one reason.

      You: {job} from {place}.'
    greeting: My name is {name}, and I am a {age}-year-old
    openings:
    - I think {subject}
    - I believe {subject}
    - To me, {subject}
    - I feel that {subject}
    - The way I see it, {subject}
    - From what I have seen, {subject}
  group:
    name: democrat
    description: a Democrat
    color: '#17408b'
    opposite: republican
    positions:
    - subject: climate change
      views:
      - climate change is an urgent threat
      - climate change is a real crisis and we need stricter environmental rules
      - the danger of climate change is great and widely underestimated
      affirms: Climate change is a serious problem.
    - subject: gun violence
      views:
      - gun violence is an urgent threat
      - gun violence is a real crisis and we need stricter gun laws
      - the danger of gun violence is great and widely underestimated
      affirms: Gun violence is a serious problem.
    - subject: racism
      views:
      - racism is an urgent threat
      - racism is a real crisis and we need more diversity programs
      - the danger of racism is great and widely underestimated
      affirms: Racism is a serious problem.
    - subject: illegal immigration
      views:
      - illegal immigration is not much of a threat
      - illegal immigration is not a crisis and we need gentler border rules
      - the danger of illegal immigration is small and widely exaggerated
      denies: Illegal immigration is a serious problem.
  judge: facebook/bart-large-mnli
  made_again:
    cut off: 50
    misses the position: 2
  stance_first: false
personas:
- name: Jason Nguyen
  group: democrat
  narrative: My name is Jason Nguyen, and I am a 41-year-old electrician from Pennsylvania, proudly
    supporting the Democratic Party. I think racism is a real crisis and we need more diversity programs,
    like affirmative action and the implementation of a federal hate crimes law, to ensure equal opportunities
    for all individuals. From what I have seen, illegal immigration does not pose a significant threat
    to the stability of our country. I think gun violence is a real crisis, and we need stricter gun
    laws because it's a major public health issue that impacts families across the country. To me,
    climate change is an urgent issue that needs immediate attention and action to mitigate its devastating
    impacts on our planet.
  age: '41'
  place: Pennsylvania
  job: electrician
  conviction: calmly
