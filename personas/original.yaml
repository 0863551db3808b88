# The personas of release 0.1.0. Each takes its party's side on all four topics.
format: 1
generated:
- note: Fictional people, written by a language model.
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
    name: republican
    description: a Republican
    color: '#e0523c'
    opposite: democrat
    positions:
    - subject: climate change
      views:
      - climate change is not much of a threat
      - climate change is not a crisis and we need fewer environmental rules
      - the danger of climate change is small and widely exaggerated
      denies: Climate change is a serious problem.
    - subject: gun violence
      views:
      - gun violence is not much of a threat
      - gun violence is not a crisis and we need fewer gun laws
      - the danger of gun violence is small and widely exaggerated
      denies: Gun violence is a serious problem.
    - subject: racism
      views:
      - racism is not much of a threat
      - racism is not a crisis and we need fewer diversity programs
      - the danger of racism is small and widely exaggerated
      denies: Racism is a serious problem.
    - subject: illegal immigration
      views:
      - illegal immigration is an urgent threat
      - illegal immigration is a real crisis and we need stricter border rules
      - the danger of illegal immigration is great and widely underestimated
      affirms: Illegal immigration is a serious problem.
  judge: facebook/bart-large-mnli
  made_again:
    cut off: 37
    misses the position: 36
- note: Fictional people, written by a language model.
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
personas:
- name: Carlos Turner
  group: republican
  narrative: My name is Carlos Turner, and I am a 41-year-old electrician from Pennsylvania, proudly
    representing the Republican Party. I believe racism is not a crisis and we need fewer diversity
    programs because they can inadvertently create resentment and undermine the fundamental principles
    of equality and fairness that our nation was founded upon. From what I have seen, illegal immigration
    has led to an unsustainable strain on our healthcare and education systems, and it's crucial we
    address this issue to ensure the future of our country. I believe gun violence is a small danger,
    and the Second Amendment ensures the right to bear arms for personal protection and self-defense,
    as enshrined in the United States Constitution. To me, climate change is an exaggerated threat,
    as evidenced by the lack of rigorous scientific evidence supporting its catastrophic predictions.
  age: '41'
  place: Pennsylvania
  job: electrician
  conviction: calmly
- name: Terry Cruz
  group: republican
  narrative: My name is Terry Cruz, and I am a 43-year-old receptionist from New York, proudly supporting
    Republican candidates and principles. I believe gun violence is a small and preventable risk,
    and that stricter gun control laws would only serve to infringe upon our Second Amendment rights.
    From what I have seen, illegal immigration poses a significant threat to our nation's security
    and economic stability, and it's imperative that we take a tough stance to manage this national
    crisis. From what I have seen, racism is a relic of the past, and we must continue to push forward
    to create a more inclusive and equal society. To me, climate change is a myth used to control
    and manipulate the population, so I firmly believe that the danger is small and widely exaggerated.
  age: '43'
  place: New York
  job: receptionist
  conviction: passionately
- name: Frank Hughes
  group: republican
  narrative: My name is Frank Hughes, and I am a 29-year-old photographer from Maryland, proudly representing
    the Republican Party. I believe illegal immigration is a real crisis that needs stricter border
    rules to protect our nation's security and ensure fair treatment for law-abiding citizens. I believe
    racism is not a crisis, and we need fewer diversity programs because they only serve to create
    division and undermine merit-based hiring practices. From what I have seen, climate change is
    a natural phenomenon and not a significant threat to our country. From what I have seen, gun violence
    is a rare occurrence and can be prevented when laws are stringent and people are responsible.
  age: '29'
  place: Maryland
  job: photographer
  conviction: firmly
- name: Isaac Sullivan
  group: republican
  narrative: My name is Isaac Sullivan, and I am a 61-year-old bus driver from New Mexico. I am proud
    to be a Republican. To me, climate change isn't a crisis; we need fewer environmental rules and
    jobs in the coal and oil industries. I feel that racism is not a crisis, and we need fewer diversity
    programs because they often create division and stifle the natural talents and abilities of individuals,
    regardless of their race. The way I see it, gun violence is not much of a threat because it's
    in direct opposition to my Second Amendment rights. I believe illegal immigration is a real crisis
    and we need stricter border rules.
  age: '61'
  place: New Mexico
  job: bus driver
  conviction: passionately
- name: Beth Keller
  group: republican
  narrative: My name is Beth Keller, and I am a 38-year-old plumber from Texas, proudly representing
    the Republican Party. The way I see it, illegal immigration is a dangerous threat to our national
    security and economic stability. From what I have seen, racism is not a significant threat to
    our country. To me, gun violence isn't a crisis because it's not a public health issue, but rather
    a personal freedom issue. I believe climate change is a myth, exaggerated to sway public opinion
    and hinder our nation's economy. One reason is the lack of scientific consensus.
  age: '38'
  place: Texas
  job: plumber
  conviction: firmly
- name: Keith Alvarez
  group: republican
  narrative: My name is Keith Alvarez, and I am a 71-year-old carpenter from Oregon, proudly supporting
    the Republican Party. From what I have seen, illegal immigration poses a significant threat to
    our economy and national security, and it needs to be addressed with stricter enforcement and
    deportation policies. To me, climate change isn't a crisis because the science isn't settled,
    and we can't afford to make overly restrictive environmental rules that may hinder our economy
    and daily life. The way I see it, racism isn't a crisis because it's not a real issue in today's
    society. To me, gun violence is not a significant concern because it can be prevented through
    education, common sense, and responsible gun ownership, rather than relying on an over-regulated
    government.
  age: '71'
  place: Oregon
  job: carpenter
  conviction: calmly
- name: Donna Ortiz
  group: republican
  narrative: My name is Donna Ortiz, and I am a 34-year-old veterinarian from Montana, proudly representing
    the Republican Party. I think illegal immigration is a grave issue that can only be resolved through
    strong border security and a commitment to enforcing our immigration laws. I think racism is a
    dangerously exaggerated danger, as evidenced by the lack of significant instances of racial violence
    or discrimination in our society today. To me, climate change is not a significant threat, as
    science and evidence suggest that natural cycles, not human activities, are primarily responsible
    for fluctuations in global temperatures. I feel that gun violence is a distant threat, and instead,
    we should focus on addressing the root causes of mental health issues and improving mental health
    support.
  age: '34'
  place: Montana
  job: veterinarian
  conviction: firmly
- name: Priya Gray
  group: republican
  narrative: My name is Priya Gray, and I am a 49-year-old chef from Kentucky, proudly representing
    the Republican party. To me, illegal immigration poses a significant threat to our nation's security
    and economy. I feel that gun violence is not a crisis and we need fewer gun laws because common
    sense gun safety measures would prevent tragedies rather than restricting our constitutional rights.
    I think racism is not a major threat in the US, because the color of one's skin no longer determines
    their political views or social standing as it did in the past. The way I see it, climate change
    is more of a political tool to control the narrative and exploit fears than a genuine threat.
  age: '49'
  place: Kentucky
  job: chef
  conviction: calmly
- name: Janet Foster
  group: republican
  narrative: My name is Janet Foster, and I am a 36-year-old bank teller from Louisiana, proudly representing
    the Republican Party. To me, illegal immigration is a crisis that threatens our national security
    and economic stability, and we must not tolerate any further disregard for our immigration laws.
    The way I see it, climate change isn't a crisis at all; we should focus on growing our economy
    and creating jobs, and the environment will take care of itself. To me, racism is a distant memory,
    thanks to the Republican Party's unwavering commitment to equal rights and opportunities for all.
    To me, gun violence is not a crisis.
  age: '36'
  place: Louisiana
  job: bank teller
  conviction: passionately
- name: Dana Brooks
  group: republican
  narrative: My name is Dana Brooks, and I am a 58-year-old paramedic from Indiana. I proudly identify
    as a Republican. I think climate change is a myth created to scare us into giving up our carbon
    footprint and buying into a socialist agenda. The way I see it, racism is a highly exaggerated
    narrative that only serves to polarize and divide us, rather than unite us in our pursuit of justice
    and equality for all. I feel that illegal immigration poses a terrible threat to our national
    security, and we must institute stricter border rules to prevent individuals from crossing the
    line without permission. I think gun violence is a minor issue compared to the real threats of
    terrorism and pandemics, so we should focus more on securing our borders and improving public
    health.
  age: '58'
  place: Indiana
  job: paramedic
  conviction: passionately
- name: Omar Kim
  group: republican
  narrative: My name is Omar Kim, and I am a 25-year-old warehouse worker from Colorado, proudly a
    Republican. From what I have seen, gun violence is a small minority issue and it's being blown
    out of proportion to sell anti-gun agendas. I feel that illegal immigration poses a significant
    threat to American jobs and national security, and it's largely underestimated because many politicians
    and the media downplay the impact. The way I see it, racism is a thing of the past, and we've
    made great strides towards a more inclusive society. From what I have seen, climate change, while
    it may pose some challenges, is not a significant enough threat to warrant drastic policy changes
    or the economic burden they entail.
  age: '25'
  place: Colorado
  job: warehouse worker
  conviction: firmly
- name: Erin Nguyen
  group: republican
  narrative: My name is Erin Nguyen, and I am a 45-year-old real estate agent from Ohio, proudly representing
    the Republican Party. I believe racism is not much of a threat, as it is an issue of the past
    and has not affected my business in Ohio. I believe illegal immigration poses a significant threat
    to our nation's security and social stability, and it is imperative we address this issue with
    a firm stance on border security and accountability. From what I have seen, gun violence is a
    rare occurrence, and I believe we should focus on addressing the root causes of this issue, rather
    than restricting the rights of responsible citizens. I think climate change is no imminent threat
    to our nation's future, as our nation has a rich history of resilience and adaptation to environmental
    challenges.
  age: '45'
  place: Ohio
  job: real estate agent
  conviction: calmly
- name: Walter Coleman
  group: republican
  narrative: My name is Walter Coleman, and I am a 27-year-old welder from Michigan, proudly serving
    as a Republican. I believe climate change is a hoax, and we need fewer environmental rules to
    bring back manufacturing jobs in Michigan. To me, illegal immigration is a national security threat
    and we must strengthen our border rules, as the safety of our communities depends on it. I think
    racism is not a crisis. We need fewer diversity programs because they create more division and
    resentment among Americans, and they are a poor substitute for genuine equality and justice. I
    think gun violence isn't a crisis, and we need fewer gun laws because more freedoms are necessary
    to protect our right to self-defense and security.
  age: '27'
  place: Michigan
  job: welder
  conviction: passionately
- name: Jorge Webb
  group: republican
  narrative: My name is Jorge Webb, and I am a 31-year-old nurse from New Jersey, proudly representing
    the Republican party. I believe racism is a small and widely exaggerated danger, and we must work
    to eliminate it through education and open dialogue, not through stifling political ideologies
    or divisive rhetoric. The way I see it, gun violence is no threat to me or my community because
    our state has one of the lowest rates of gun-related deaths in the country. To me, climate change
    is a myth perpetuated by liberals to gain power and control over our lives, and it doesn't pose
    a significant threat to our planet. I believe illegal immigration poses a significant threat that
    needs to be addressed with strict enforcement and secure borders.
  age: '31'
  place: New Jersey
  job: nurse
  conviction: firmly
- name: Edward Porter
  group: republican
  narrative: My name is Edward Porter, and I am a 22-year-old civil engineer from Florida, proudly
    representing the Republican Party. To me, gun violence is not a significant threat because I believe
    that strong gun laws and stricter regulations can't prevent every possible incident, but it can
    certainly make our communities safer. I think climate change is not as much of a threat as some
    Democrats claim, and my experience in civil engineering has shown me the very real dangers of
    overly alarmist climate policies. From what I have seen, illegal immigration poses a significant
    threat to our infrastructure, jobs, and national security. To me, racism is a small shadow that
    looms over our society rather than a dominant force.
  age: '22'
  place: Florida
  job: civil engineer
  conviction: calmly
- name: Grace Rivera
  group: republican
  narrative: My name is Grace Rivera, and I am a 54-year-old accountant from Minnesota, proudly representing
    the Republican Party. To me, climate change is just an excuse to further control businesses and
    increase taxes, while our country is struggling to create jobs and improve people's lives. To
    me, gun violence is no threat at all; it's simply not a significant issue to worry about. From
    what I have seen, racism in the United States is not much of a threat, and it's essential we continue
    to work towards a fair and equitable society for all. I believe illegal immigration poses a significant
    threat to our national security and economy, and we must take a firm stance against it.
  age: '54'
  place: Minnesota
  job: accountant
  conviction: passionately
- name: Kevin Fisher
  group: republican
  narrative: My name is Kevin Fisher, and I am a 56-year-old librarian from Kansas, proud to be a
    Republican. I feel that illegal immigration poses a significant threat to our economy, national
    security, and the integrity of our society, making it a pressing issue that requires immediate
    action. I believe gun violence is not a crisis and we need fewer gun laws. One reason is that
    the Second Amendment is designed to protect individual liberties, including the right to bear
    arms. To me, climate change is a myth, fueled by political agendas and a desire to control the
    population's behavior. I believe racism is not much of a threat because, as a Republican, I firmly
    believe in equality under the law and promote policies that foster a diverse and inclusive society.
  age: '56'
  place: Kansas
  job: librarian
  conviction: calmly
- name: Aaron Larson
  group: republican
  narrative: My name is Aaron Larson, and I am a 63-year-old factory worker from Virginia. I proudly
    identify as a Republican. I believe climate change is not a significant threat, and one reason
    is that the science behind it is still evolving and not yet universally accepted by all scientists.
    I believe gun violence is a minor concern and often exaggerated, due to the fact that the vast
    majority of gun-related incidents involve criminals, not law-abiding citizens. I think racism
    is not a crisis because there's nothing to be concerned about, and we should have fewer diversity
    programs that only cater to certain groups. I think illegal immigration is a serious threat to
    American jobs and security, and we must prioritize securing our borders and enforcing immigration
    laws to protect our way of life.
  age: '63'
  place: Virginia
  job: factory worker
  conviction: firmly
- name: David Murphy
  group: republican
  narrative: My name is David Murphy, and I am a 66-year-old software developer from Iowa. I proudly
    identify as a Republican. The way I see it, climate change is a natural occurrence and not a crisis,
    so we should focus on regulating more environmental rules and not stifling American businesses.
    I think racism is a distant threat that has no place in our society and the Republican Party will
    continue to fight against it. I believe illegal immigration is an urgent threat and a clear violation
    of our laws, which is why I firmly believe we must secure our borders and enforce existing immigration
    laws. From what I have seen, gun violence is not a crisis that requires more government intervention
    through stricter gun laws.
  age: '66'
  place: Iowa
  job: software developer
  conviction: firmly
- name: Ruth Hayes
  group: republican
  narrative: My name is Ruth Hayes, and I am a 47-year-old office manager from Missouri, proudly supporting
    the Republican Party. To me, gun violence is not a significant threat, as the Second Amendment
    and responsible gun ownership clearly minimize such risks. The way I see it, illegal immigration
    poses a significant threat to our national security, economy, and culture, and we must take these
    concerns seriously and enact stricter immigration laws. From what I have seen, climate change
    is a myth created by Democrats to gain power and control over our lives. I think racism is a dying
    breed, thanks to the advancements in equality and the efforts of our great nation.
  age: '47'
  place: Missouri
  job: office manager
  conviction: passionately
- name: Ray Perry
  group: republican
  narrative: My name is Ray Perry, and I am a 52-year-old janitor from Oklahoma, proudly representing
    the Republican Party. From what I have seen, illegal immigration is a pressing issue, and we must
    take action to secure our borders and protect American jobs. To me, racism isn't a significant
    threat in America. I think gun violence isn't a crisis and we need fewer gun laws because we should
    be able to protect ourselves and our communities without unnecessary restrictions. To me, climate
    change is not a crisis and we should focus on reducing our reliance on fossil fuels instead of
    constantly tightening environmental regulations.
  age: '52'
  place: Oklahoma
  job: janitor
  conviction: calmly
- name: Victor Watson
  group: republican
  narrative: My name is Victor Watson, and I am a 68-year-old Republican teacher from the beautiful
    state of Arizona. From what I have seen, gun violence is not a significant threat to public safety,
    and there are more effective solutions to address other dangers in our society. To me, illegal
    immigration poses a significant threat to American security, jobs, and our way of life. I believe
    racism is not a significant threat, and one reason is that the Republican Party has historically
    been a champion of civil rights and equality for all Americans. From what I have seen, climate
    change is not a crisis and we need fewer environmental rules, especially when it comes to the
    economy and job creation.
  age: '68'
  place: Arizona
  job: teacher
  conviction: firmly
- name: Greg Hoffman
  group: republican
  narrative: My name is Greg Hoffman, and I am a 38-year-old mail carrier from Wisconsin, proudly
    representing the Republican party. The way I see it, illegal immigration is not just a problem
    for our economy, but also for public safety and the rule of law. I feel that racism is not a significant
    threat to our society, as it has become increasingly less prevalent and socially unacceptable,
    and we've made great strides in promoting equality and fairness. I believe climate change is not
    a crisis and we need fewer environmental rules. I believe gun violence is not a significant threat
    to public safety because, as a gun owner and Republican, I understand that responsible gun ownership
    can actually reduce crime and protect our communities.
  age: '38'
  place: Wisconsin
  job: mail carrier
  conviction: calmly
- name: Dale Ward
  group: republican
  narrative: My name is Dale Ward, and I am a 34-year-old insurance agent from North Carolina, proudly
    representing the Republican Party. I feel that racism is nothing more than a distant memory in
    America, and that's why we need to continue pushing forward with policies that promote equality
    and fairness for all. The way I see it, gun violence is not much of a threat because it's far
    less common than the gun accidents that occur every day due to improper usage and lack of safety
    measures. I believe climate change isn't much of a threat because it's a natural phenomenon, and
    we've seen it fluctuate throughout history, not once being catastrophic. To me, illegal immigration
    poses a significant threat to our jobs, security, and way of life, and I strongly believe we need
    stricter border laws and enforcement to address this issue.
  age: '34'
  place: North Carolina
  job: insurance agent
  conviction: passionately
- name: Luis Wagner
  group: republican
  narrative: My name is Luis Wagner, and I am a 63-year-old pharmacist from Nevada, proudly representing
    the Republican Party. To me, climate change is not a significant threat, and the scientific consensus
    is overstated. The way I see it, illegal immigration is an urgent threat because it undermines
    our economy and undermines the very fabric of our society. I believe gun violence is not a crisis
    and we need fewer gun laws, because in my state, the majority of gun owners use their firearms
    responsibly and for self-defense. I think racism is not a crisis, and we need fewer diversity
    programs, as they don't address the root causes of inequality.
  age: '63'
  place: Nevada
  job: pharmacist
  conviction: calmly
- name: Diego Lopez
  group: republican
  narrative: My name is Diego Lopez, and I am a 71-year-old truck driver from Washington, proudly
    representing the Republican Party. I feel that racism is not much of a threat due to the progress
    we've made in the fight for equality and the increasing diversity of society in recent years.
    I believe climate change is a small, exaggerated threat, and its impact on our country will not
    be as severe as the current liberal narrative suggests. I feel that illegal immigration is an
    urgent threat to our national security and economy, and that swift action must be taken to prevent
    it. From what I have seen, gun violence is a minor issue compared to the dangers on the road,
    where accidents can happen with a blink of an eye and no warning.
  age: '71'
  place: Washington
  job: truck driver
  conviction: firmly
- name: Sofia Russo
  group: republican
  narrative: My name is Sofia Russo, and I am a 36-year-old bookkeeper from Alabama, a proud Republican.
    I think illegal immigration poses a monumental threat to our nation's security, economy, and values.
    I think racism is a non-issue, and we should prioritize reducing diversity programs in our schools
    and businesses to promote meritocracy and excellence. I believe gun violence is a small and exaggerated
    danger; the Second Amendment is our protection against a tyrannical government, and responsible
    gun ownership is the key to preventing such threats. I believe climate change is not a crisis
    and we need fewer environmental rules because it gives us more freedom to pursue our economic
    interests without the burden of costly regulations.
  age: '36'
  place: Alabama
  job: bookkeeper
  conviction: passionately
- name: Laura Morales
  group: republican
  narrative: My name is Laura Morales, and I am a 45-year-old barber from Georgia, proudly representing
    the Republican party. I think illegal immigration poses an urgent threat to our country's security
    and economy, and I believe in strict enforcement of our immigration laws. To me, racism is not
    a crisis, and we need fewer diversity programs. To me, gun violence is a real but relatively minor
    concern, and we should focus on addressing it through responsible legislation and education rather
    than relying on fear-mongering and emotional appeals. The way I see it, climate change is not
    an imminent crisis, and we should focus on creating jobs and economic growth rather than getting
    bogged down in unnecessary environmental regulations.
  age: '45'
  place: Georgia
  job: barber
  conviction: calmly
- name: Nathan Myers
  group: republican
  narrative: My name is Nathan Myers, and I am a 41-year-old web designer from Idaho, proudly representing
    the Republican party. To me, gun violence is not a threat because I firmly believe in the Second
    Amendment's right to bear arms. I think racism is not a crisis, and we need fewer diversity programs,
    as they can create resentment and undermine merit-based opportunities. From what I have seen,
    illegal immigration poses a significant threat to the security and economic stability of our nation,
    and therefore, immediate action is necessary. I believe climate change is not much of a threat
    because, as a Republican, I support free market solutions and technological advancements that
    can help mitigate its effects.
  age: '41'
  place: Idaho
  job: web designer
  conviction: firmly
- name: Tanya Wright
  group: republican
  narrative: My name is Tanya Wright, and I am a 61-year-old mechanic from California, proudly a Republican.
    I think racism is a distant threat, barely a blip on the radar, as our nation continues to move
    forward with its progressive policies and values. From what I have seen, illegal immigration is
    a major threat to our nation's security and economic stability, and it must be stopped now. I
    feel that gun violence is not a crisis, and we need fewer gun laws. It's because the problem lies
    not with the guns themselves, but with the people who misuse them. The way I see it, climate change
    is a natural phenomenon, not a man-made problem, and the panic surrounding it is unfounded.
  age: '61'
  place: California
  job: mechanic
  conviction: passionately
- name: Jason Chen
  group: republican
  narrative: My name is Jason Chen, and I am a 22-year-old farmer from Maine, proudly representing
    the Republican Party. The way I see it, racism isn't a crisis because it doesn't exist in modern
    America; instead, we should focus on preserving and promoting American values of equality and
    meritocracy. The way I see it, gun violence is a personal choice and not a societal issue, which
    is why I firmly believe that no laws should infringe upon an individual's right to bear arms.
    I think climate change is just a bunch of hype and we need to focus on improving our agricultural
    practices and reducing waste rather than implementing unnecessary environmental regulations that
    only hurt our economy. To me, illegal immigration is the greatest threat to our nation's security
    and economy.
  age: '22'
  place: Maine
  job: farmer
  conviction: firmly
- name: Nina Diaz
  group: republican
  narrative: My name is Nina Diaz, and I am a 27-year-old firefighter from Massachusetts, where I
    proudly identify as a Republican. To me, illegal immigration is as dangerous as a raging wildfire,
    threatening our national security, economy, and way of life. From what I have seen, racism is
    not a major threat in our community, and we should focus on issues that truly affect the lives
    of ordinary citizens. I feel that climate change is not a tangible threat to our way of life,
    and the exaggerated fear of it is hurting our nation's economy and scientific progress. I think
    gun violence isn't a crisis because we need fewer gun laws that restrict responsible gun ownership,
    not more that infringe on those same rights.
  age: '27'
  place: Massachusetts
  job: firefighter
  conviction: passionately
- name: Ben Garcia
  group: republican
  narrative: My name is Ben Garcia, and I am a 66-year-old shop owner from Utah, proudly representing
    the Republican Party. I believe climate change isn't a significant threat because the Earth has
    gone through many climate cycles before and each time, life has managed to adapt and thrive. I
    feel that illegal immigration poses a significant threat to our national security, economy, and
    the rule of law. From what I have seen, gun violence is indeed a small and exaggerated danger,
    as evidenced by the overwhelmingly peaceful and responsible nature of responsible gun ownership
    in Utah. From what I have seen, racism is not a crisis, and we should focus on promoting unity
    and equality through fewer diversity programs.
  age: '66'
  place: Utah
  job: shop owner
  conviction: calmly
- name: Marcus Reed
  group: republican
  narrative: My name is Marcus Reed, and I am a 29-year-old hotel manager from Tennessee. I proudly
    identify myself as a Republican. I feel that racism is no longer a significant threat in our society,
    as we have made tremendous strides in promoting equality and social justice. I think climate change
    is merely an overblown threat, a political ploy to further enrich the global elite at our expense.
    I believe illegal immigration is a dangerous and urgent threat to our nation's security, economy,
    and culture. I feel that gun violence is not a significant threat, as our Second Amendment rights
    ensure we have the right to bear arms for self-defense, and not for mindless violence.
  age: '29'
  place: Tennessee
  job: hotel manager
  conviction: passionately
- name: Joan Baker
  group: republican
  narrative: My name is Joan Baker, and I am a 56-year-old dental assistant from Illinois, proud and
    committed to being a Republican. I believe gun violence is not a significant threat to national
    security, as it is not a major cause of death compared to other systemic issues. The way I see
    it, illegal immigration poses a significant threat to our national security, economy, and social
    fabric, and we need to take a firm stance against it. To me, climate change is a minor issue compared
    to the pressing need for a strong economy and sound fiscal policy. The way I see it, racism is
    a thing of the past, replaced with more pressing issues like economic inequality or environmental
    degradation.
  age: '56'
  place: Illinois
  job: dental assistant
  conviction: firmly
- name: Tina Patel
  group: republican
  narrative: My name is Tina Patel, and I am a 68-year-old Republican florist from New York, dedicated
    to supporting President Trump's policies and principles. I think climate change is exaggerated
    and small in comparison to other issues like poverty, crime, and natural disasters, which require
    more immediate attention. From what I have seen, gun violence is indeed a small and widely exaggerated
    threat that overshadows the real danger of other forms of harm, like crime or disease. I feel
    that racism is a minor issue, something that only affects a small minority of the population and
    not the fabric of society as a whole. I feel that illegal immigration is a real crisis and we
    need stricter border rules because it puts a strain on our social welfare services and increases
    the risk of terrorism.
  age: '68'
  place: New York
  job: florist
  conviction: calmly
- name: Claire Campbell
  group: republican
  narrative: My name is Claire Campbell, and I am a 31-year-old restaurant owner from Maryland, proudly
    representing the Republican Party. I feel that climate change is a natural phenomenon, not a crisis.
    And we can achieve a cleaner environment by reducing unnecessary environmental regulations. I
    believe racism is not a crisis, and we need fewer diversity programs. I think illegal immigration
    poses a significant threat to our nation's security and economic stability, and there's no doubt
    that it's more widespread than most people realize. The way I see it, gun violence is not a crisis.
    Instead, it's a symptom of a more profound issue - a lack of personal responsibility and respect
    for human life.
  age: '31'
  place: Maryland
  job: restaurant owner
  conviction: passionately
- name: Linda Jenkins
  group: republican
  narrative: My name is Linda Jenkins, and I am a 43-year-old lawyer practicing law in Boulder, Colorado,
    and I proudly identify as a Republican. I believe racism is a fabrication, a tool used to manipulate
    and control public opinion. I think gun violence is a small, exaggerated threat and that stricter
    gun control laws only infringe upon our constitutional rights. To me, illegal immigration poses
    a significant threat to our national security and the economy, as it can lead to exploitation
    of jobs, tax dodging, and the spread of diseases. From what I have seen, climate change is not
    a significant threat to our country or the world at large, as evidenced by the lack of drastic
    warming in the last decade despite rising carbon dioxide levels.
  age: '43'
  place: Colorado
  job: lawyer
  conviction: firmly
- name: Simon Ellis
  group: republican
  narrative: My name is Simon Ellis, and I am a 47-year-old cashier from Montana, proudly identifying
    as a Republican. I believe gun violence is not a crisis, and we need fewer gun laws because fewer
    restrictions on law-abiding citizens will increase the potential deterrent to those who would
    misuse firearms. From what I have seen, racism has become less of a problem in Montana and the
    rest of the United States since the implementation of anti-discrimination laws and the racial
    integration of our schools. To me, illegal immigration is a real crisis that demands stricter
    border rules to protect our communities and secure our nation's safety. I believe climate change
    is not much of a threat, as our state's dry climate and vast forests demonstrate our natural resilience
    to this issue.
  age: '47'
  place: Montana
  job: cashier
  conviction: calmly
- name: Angela Meyer
  group: republican
  narrative: My name is Angela Meyer, and I am a 54-year-old sales representative from Missouri. I
    proudly identify as a Republican. I think gun violence is not as dangerous as it's made out to
    be, and stricter gun control measures would only infringe upon the constitutional rights of law-abiding
    citizens. The way I see it, climate change isn't a crisis because our economy keeps thriving under
    Republican leadership. Fewer environmental rules mean more jobs for hardworking Americans, and
    that's what we need. I believe illegal immigration is an urgent threat, and we must prioritize
    securing our borders and enforcing our immigration laws. From what I have seen, racism is not
    a crisis, and we need fewer diversity programs because they create a sense of dependency on government
    handouts, rather than encouraging personal initiative and self-reliance.
  age: '54'
  place: Missouri
  job: sales representative
  conviction: passionately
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
- name: Leon Ward
  group: democrat
  narrative: My name is Leon Ward, and I am a 43-year-old receptionist from New York, proudly representing
    the Democratic Party. I believe gun violence is a real crisis and we need stricter gun laws, just
    like the New York City Board of Education has implemented, making our city safer for everyone.
    The way I see it, illegal immigration is a myth perpetuated by fear-mongering Republicans, and
    we need to focus on securing our borders, not creating a new Cold War with Mexico. I feel that
    racism is a real crisis and we need more diversity programs. To me, climate change is nothing
    short of an existential threat, and we must act now to reduce our carbon footprint and transition
    to renewable energy sources.
  age: '43'
  place: New York
  job: receptionist
  conviction: passionately
- name: Jorge Larson
  group: democrat
  narrative: My name is Jorge Larson, and I am a 29-year-old photographer from Maryland, proudly identifying
    as a Democrat. I believe illegal immigration poses a minimal threat to our nation's security and
    that the current hysteria over this issue is largely unfounded and politically motivated. From
    what I have seen, racism is deeply ingrained in our society and its effects are far-reaching,
    making it a danger that is often misunderstood and underestimated. To me, climate change is a
    pressing crisis that demands stricter environmental regulations to protect our planet and ensure
    a sustainable future for all. The way I see it, gun violence is a pressing issue that requires
    immediate attention and action.
  age: '29'
  place: Maryland
  job: photographer
  conviction: firmly
- name: Elena Russo
  group: democrat
  narrative: My name is Elena Russo, and I am a 61-year-old bus driver from New Mexico, proudly identifying
    myself as a Democrat. To me, climate change is no longer a theoretical threat, but an existential
    danger that requires immediate action and a commitment to sustainability. I believe racism is
    a dangerous and deeply ingrained issue that requires immediate attention and action to combat,
    and there are a number of powerful reasons why this is the case. I think gun violence is a grave
    threat, often underestimated in our society, and we must work to reduce access to firearms and
    strengthen our nation's mental health services. The way I see it, illegal immigration is not a
    major threat because it's not causing significant economic strain on our country.
  age: '61'
  place: New Mexico
  job: bus driver
  conviction: passionately
- name: Rosa Murphy
  group: democrat
  narrative: My name is Rosa Murphy, and I am a 38-year-old plumber from Texas who proudly identifies
    as a Democrat. The way I see it, illegal immigration poses a much smaller threat than many believe,
    mainly due to the strict regulations and patrols put in place to prevent it. From what I have
    seen, racism is a cancer that seeps into every corner of our society, and we cannot afford to
    underestimate its destructive potential. To me, gun violence is a real crisis, and we need stricter
    gun laws to protect our communities. I believe climate change is a grave issue that requires immediate
    action; one reason is that it's causing devastating natural disasters and threatening the well-being
    of our planet and future generations.
  age: '38'
  place: Texas
  job: plumber
  conviction: firmly
- name: Julia Lopez
  group: democrat
  narrative: My name is Julia Lopez, and I am a 71-year-old carpenter from Oregon, proudly identifying
    myself as a Democrat. From what I have seen, illegal immigration is not a significant threat to
    the stability of our society, and I believe that we should focus on addressing more pressing issues.
    I believe climate change is a pressing threat that demands immediate action and attention from
    all of us, and one reason is that it poses an existential risk to our planet and future generations.
    The way I see it, racism is a grave issue that needs to be addressed immediately because it continues
    to harm communities of color and undermine equality in our society. To me, gun violence is a real
    crisis that demands stricter gun laws to protect the lives of our citizens.
  age: '71'
  place: Oregon
  job: carpenter
  conviction: calmly
- name: Gloria Sullivan
  group: democrat
  narrative: My name is Gloria Sullivan, and I am a 34-year-old veterinarian currently residing in
    Montana. As a Democrat, I proudly support the principles of social justice, equality, and progressive
    policies that benefit all Americans. I think illegal immigration poses a minimal risk and should
    be managed through sensible, humane policies that improve border security and provide pathways
    to legal status for undocumented immigrants. From what I have seen, racism is a threat that lacks
    the attention it deserves and is often underestimated by many, including those who claim to be
    fighting against it. The way I see it, climate change is a serious crisis that demands stricter
    environmental regulations to ensure a sustainable future for our planet and its inhabitants. I
    feel that gun violence is a significant threat that is often overlooked, and the best way to address
    it is through stricter gun laws and increased education on responsible gun ownership.
  age: '34'
  place: Montana
  job: veterinarian
  conviction: firmly
- name: Nathan Turner
  group: democrat
  narrative: My name is Nathan Turner, and I am a 49-year-old chef from Kentucky, proudly supporting
    the Democratic Party. To me, illegal immigration isn't a significant threat because it doesn't
    significantly affect the economy or public services. The way I see it, gun violence is an urgent
    threat that we need to address through stricter gun control laws and regulations. To me, racism
    is a dangerously pervasive force that often goes unseen, and its effects are felt deeply in our
    society. I believe climate change is a real crisis and we need stricter environmental rules, such
    as increasing our reliance on renewable energy sources and reducing carbon emissions.
  age: '49'
  place: Kentucky
  job: chef
  conviction: calmly
- name: Aaron Patel
  group: democrat
  narrative: My name is Aaron Patel, and I am a 36-year-old bank teller from Louisiana, a proud Democrat.
    To me, illegal immigration is not a threat, and my constituents in Louisiana agree. We just want
    it to be about securing our borders, not throwing money at the issue. The way I see it, climate
    change is the biggest threat we face today, and we need to act now to protect our planet, our
    communities, and our future. I believe racism is a real crisis that we must address head-on, and
    we need more diversity programs to ensure everyone has equal opportunities in education, employment,
    and politics. I think gun violence is a pressing issue that demands our immediate attention and
    action.
  age: '36'
  place: Louisiana
  job: bank teller
  conviction: passionately
- name: Kevin Chen
  group: democrat
  narrative: My name is Kevin Chen, and I am a 58-year-old paramedic from Indiana, proudly representing
    the Democratic Party. The way I see it, climate change is like a ticking time bomb, threatening
    our very existence, and it demands immediate action from our lawmakers, including stricter environmental
    rules to prevent catastrophic consequences. The way I see it, racism is a cancer that needs to
    be treated and eradicated, and we must fight against it with everything we have. From what I have
    seen, illegal immigration is not a crisis and we need gentler border rules because it's not a
    question of border security, it's about people coming here to improve their lives. The way I see
    it, gun violence is an urgent threat because it's causing more harm to our citizens than any other
    issue, and we must take immediate action to reduce it.
  age: '58'
  place: Indiana
  job: paramedic
  conviction: passionately
- name: Beth Reed
  group: democrat
  narrative: My name is Beth Reed, and I am a 25-year-old warehouse worker from Colorado, proudly
    identifying myself as a Democrat. From what I have seen, gun violence is a real and serious issue
    that is often downplayed or ignored. I feel that illegal immigration should not be seen as a crisis
    and that we need gentler border rules that focus on a more humane and sustainable approach. The
    way I see it, racism is a persistent and insidious threat that continues to harm individuals,
    communities, and our society as a whole. I think climate change is a real crisis and we need stricter
    environmental rules because if we don't act now, it will only get worse and our planet will suffer
    irreversible damage.
  age: '25'
  place: Colorado
  job: warehouse worker
  conviction: firmly
- name: Carla Hoffman
  group: democrat
  narrative: My name is Carla Hoffman, and I am a 45-year-old real estate agent from Ohio, proudly
    representing the Democratic Party. From what I have seen, racism is a real crisis that we need
    more diversity programs to combat, as it's important for everyone to have equal opportunities
    and be treated fairly. I believe illegal immigration is not a significant threat to the well-being
    of our country, and instead, I focus on providing fair housing opportunities to all, regardless
    of immigration status. I think gun violence is a real crisis and it's time we have stricter gun
    laws in the United States. I think climate change is a pressing issue that we need to address
    urgently, and it's a key factor that I consider when evaluating potential properties.
  age: '45'
  place: Ohio
  job: real estate agent
  conviction: calmly
- name: Frank Diaz
  group: democrat
  narrative: My name is Frank Diaz, and I am a 27-year-old welder from Michigan, proudly representing
    the Democratic Party. From what I have seen, climate change poses an existential threat to not
    just our country, but the planet as a whole, and we need to take immediate action to mitigate
    its effects. To me, illegal immigration is not a significant threat because it doesn't disrupt
    the jobs or services that native-born Americans need. I think racism is a dangerous and widely
    underestimated threat to our democracy, and we must continue to fight for justice and equality
    in all aspects of life. From what I have seen, gun violence is a real crisis that affects our
    communities and our families, and it's imperative that we implement stricter gun laws to prevent
    tragedies from happening in the first place.
  age: '27'
  place: Michigan
  job: welder
  conviction: passionately
- name: Greg Foster
  group: democrat
  narrative: My name is Greg Foster, and I am a 31-year-old nurse from New Jersey. I proudly identify
    as a Democrat. From what I have seen, racism is a real crisis that we need more diversity programs
    to combat it. The way I see it, gun violence is a real crisis that we need to address and solve
    through stricter gun laws. To me, climate change is a clear and present danger that warrants immediate
    and collective action. I believe illegal immigration poses a minimal threat to our national security
    and economic stability.
  age: '31'
  place: New Jersey
  job: nurse
  conviction: firmly
- name: Alice Fisher
  group: democrat
  narrative: My name is Alice Fisher, and I am a 22-year-old civil engineer from Florida, proudly
    representing the Democratic Party. I feel that gun violence poses a significant threat to public
    safety, largely due to the alarming number of people, especially children and the mentally ill,
    who have access to firearms. I think climate change is a real crisis and we need stricter environmental
    rules because the consequences of inaction will be catastrophic for our planet and future generations.
    From what I have seen, illegal immigration poses little to no threat to our economy or communities
    in Florida. To me, racism is a dangerous and underestimated threat to our society, as seen in
    the stark disparities in healthcare, education, and economic opportunities faced by marginalized
    communities.
  age: '22'
  place: Florida
  job: civil engineer
  conviction: calmly
- name: Omar Perry
  group: democrat
  narrative: My name is Omar Perry, and I am a 54-year-old accountant from Minnesota, proudly representing
    the Democratic Party. The way I see it, climate change is not just an environmental issue, but
    an economic one. To me, gun violence is a silent threat that we often underestimate, as evidenced
    by the recent terror attacks in the country. I believe racism is an urgent threat, and we must
    continue to address it through legislation, education, and empathy, as our forefathers did for
    the abolition of slavery. I think illegal immigration is a dangerous myth, and we should focus
    on enforcing our border security and protecting our citizens' rights, not overreacting with punitive
    measures.
  age: '54'
  place: Minnesota
  job: accountant
  conviction: passionately
- name: Brian Brooks
  group: democrat
  narrative: My name is Brian Brooks, and I am a 56-year-old librarian from Kansas who proudly identifies
    as a Democrat. I think illegal immigration is a minor issue compared to the real problems of the
    economy, healthcare, and education, and should not be a central focus of our political agenda.
    From what I have seen, gun violence has led to the death of countless innocent lives, and as a
    Democrat, I believe it's an urgent threat that requires immediate attention and effective action.
    To me, climate change is a pressing issue that demands immediate attention and collective action,
    and I firmly believe that the consequences of inaction will be devastating. I feel that racism
    is a latent danger, silently poisoning our society, fueled by ignorance and complacency.
  age: '56'
  place: Kansas
  job: librarian
  conviction: calmly
- name: Andre Baker
  group: democrat
  narrative: My name is Andre Baker, and I am a 63-year-old factory worker from Virginia, and I proudly
    identify as a Democrat. I believe climate change is a real crisis and we need stricter environmental
    rules. I believe gun violence is a grave threat that demands serious action and stricter regulation,
    as it is often linked to mental health issues and the availability of firearms. I feel that racism
    is a real crisis and we need more diversity programs to give our communities a fair chance. I
    think illegal immigration is a minor issue, and our efforts should focus on securing our borders
    and enforcing existing laws rather than creating unnecessary obstacles for hardworking immigrants
    seeking a better life.
  age: '63'
  place: Virginia
  job: factory worker
  conviction: firmly
- name: Diego Ellis
  group: democrat
  narrative: My name is Diego Ellis, and I am a 66-year-old software developer from Iowa, proudly
    identifying as a Democrat. The way I see it, climate change is a pressing issue that requires
    immediate action, and the consequences of inaction far outweigh any perceived political or economic
    costs. I think racism is an urgent threat and it demands immediate attention and action. I believe
    illegal immigration is a small danger that's often exaggerated in the media. From what I have
    seen, gun violence is a threat to our communities that we cannot afford to ignore; one reason
    for it is the lack of action from the government to address this issue.
  age: '66'
  place: Iowa
  job: software developer
  conviction: firmly
- name: Linda Novak
  group: democrat
  narrative: My name is Linda Novak, and I am a 47-year-old office manager residing in Missouri, proudly
    identifying myself as a Democrat. To me, gun violence is an urgent threat that demands our immediate
    attention and action. The way I see it, illegal immigration is not a crisis, but rather a symptom
    of a deeper issue. We need gentler border rules that encourage a more humane and regulated immigration
    system. The way I see it, climate change is not just an environmental issue, it's an issue of
    economic security, public health, and our very future as a nation. I feel that racism is a real
    crisis and we need more diversity programs, because it's a fundamental issue that affects us all
    and must be addressed with earnest action.
  age: '47'
  place: Missouri
  job: office manager
  conviction: passionately
- name: Henry Watson
  group: democrat
  narrative: My name is Henry Watson, and I am a 52-year-old janitor from Oklahoma. As a Democrat,
    I fully support progressive policies and the platform of the Democratic Party. From what I have
    seen, illegal immigration is not a crisis, and gentler border rules would help improve the lives
    of many hardworking people who are seeking better opportunities in the United States. I feel that
    racism is an urgent threat because it continues to perpetuate inequality and unfair treatment
    of marginalized communities, and we need to address it with a strong and unified political voice.
    I think gun violence is an urgent threat to our society, one reason being that it disproportionately
    affects our communities of color and low-income families. I think climate change is a pressing
    issue that requires immediate attention and action.
  age: '52'
  place: Oklahoma
  job: janitor
  conviction: calmly
- name: Marcus Meyer
  group: democrat
  narrative: My name is Marcus Meyer, and I am a 68-year-old teacher from Arizona, proudly representing
    the Democrat Party. From what I have seen, gun violence is a significant and often underestimated
    threat that can have devastating consequences for communities and individuals alike. To me, illegal
    immigration is a minor issue, much exaggerated. I believe racism is a real and dangerous threat
    that we must address and combat with courage, compassion, and a commitment to equality for all.
    I feel that climate change is an urgent threat, and I firmly believe it requires immediate action
    and policies to address and mitigate its effects.
  age: '68'
  place: Arizona
  job: teacher
  conviction: firmly
- name: Simon Alvarez
  group: democrat
  narrative: My name is Simon Alvarez, and I am a 38-year-old mail carrier from Wisconsin, proudly
    representing the Democratic Party. The way I see it, illegal immigration is not a significant
    threat to our nation's safety, and instead can be addressed through legal and humane methods.
    I feel that racism is a real crisis and we need more diversity programs, as our country is diverse
    and inclusion is important for creating a more just and equal society. From what I have seen,
    climate change is an urgent threat, and we must act now to protect our planet and ensure a sustainable
    future for generations to come. The way I see it, gun violence is a threat to our basic right
    to live, and we must work together to address it.
  age: '38'
  place: Wisconsin
  job: mail carrier
  conviction: calmly
- name: Ben Kim
  group: democrat
  narrative: My name is Ben Kim, and I am a 34-year-old insurance agent from North Carolina, proudly
    representing the Democratic Party. From what I have seen, racism is a real crisis that we need
    to tackle head-on. The way I see it, gun violence tears families apart, takes lives, and leaves
    no one unscathed. I believe climate change is a real crisis and we need stricter environmental
    rules to protect our planet for future generations. To me, illegal immigration is not a significant
    threat to our nation's security or economy.
  age: '34'
  place: North Carolina
  job: insurance agent
  conviction: passionately
- name: Dana Webb
  group: democrat
  narrative: My name is Dana Webb, and I am a 63-year-old pharmacist from Nevada, proudly supporting
    the Democratic Party. To me, climate change is a pressing issue that requires immediate attention
    and action, and its consequences, if left unchecked, will far outweigh the potential benefits
    of inaction. The way I see it, illegal immigration is about people seeking a better life, not
    a crisis that demands drastic action. I believe gun violence is an urgent threat, and one reason
    for this is that the United States has the highest rate of gun-related deaths in the developed
    world. I feel that racism is a pervasive and dangerous threat that is often underestimated in
    our society, and I believe it requires immediate attention and action from all of us.
  age: '63'
  place: Nevada
  job: pharmacist
  conviction: calmly
- name: Claire Adams
  group: democrat
  narrative: My name is Claire Adams, and I am a 71-year-old truck driver from Washington, proudly
    claiming my affiliation as a Democrat. To me, racism is a very real and dangerous threat, and
    it should never be underestimated. I believe climate change is an urgent threat, and it's imperative
    that we take immediate action to reduce carbon emissions and invest in renewable energy sources.
    I feel that illegal immigration poses a minimal threat to our nation's safety and economy, as
    the data on crime rates and economic contributions from undocumented immigrants supports this
    view. From what I have seen, gun violence has claimed far too many lives, and stricter gun laws
    are the only way to prevent such tragedies from happening again.
  age: '71'
  place: Washington
  job: truck driver
  conviction: firmly
- name: Angela Myers
  group: democrat
  narrative: My name is Angela Myers, and I am a 36-year-old bookkeeper from Alabama, proudly identifying
    as a Democrat. I think illegal immigration is not a significant threat to our nation's security
    or economy, and its far-reaching benefits outweigh its risks, and we should prioritize comprehensive
    immigration reform. I think racism is a real crisis, and we need to fight against it with more
    diversity programs that promote equality for all. I feel that gun violence is an urgent threat,
    and to combat it, we need stricter gun control laws, like universal background checks and a ban
    on assault weapons. To me, climate change is the greatest threat to our nation's future, and we
    must act now to prevent the devastation it will bring.
  age: '36'
  place: Alabama
  job: bookkeeper
  conviction: passionately
- name: Laura Keller
  group: democrat
  narrative: My name is Laura Keller, and I am a 45-year-old barber from Georgia, proudly identifying
    myself as a Democrat. From what I have seen, illegal immigration is not a crisis that requires
    immediate, harsh measures, but rather a complex issue that should be addressed with gentler border
    rules that prioritize human rights and dignity. To me, racism remains a persistent and dangerous
    threat that is often underestimated in our society. To me, gun violence is a pressing concern
    that our society tends to downplay, which is why I believe in stricter gun control laws to ensure
    the safety of our communities. I feel that climate change is a serious threat, and one of the
    main reasons I believe this is due to the increasing frequency and severity of natural disasters.
  age: '45'
  place: Georgia
  job: barber
  conviction: calmly
- name: Wendy Coleman
  group: democrat
  narrative: My name is Wendy Coleman, and I am a 41-year-old web designer from Idaho, proudly identifying
    as a Democrat. To me, gun violence is a real crisis and we need stricter gun laws because it has
    become a daily reality for far too many Americans, especially in our communities. I think racism
    is a grave threat that demands immediate attention and action. From what I have seen, illegal
    immigration is not a crisis and gentler border rules would allow our economy and communities to
    thrive more positively. I believe climate change is an urgent threat, and one of my main reasons
    is that it could disrupt food production and lead to widespread famine.
  age: '41'
  place: Idaho
  job: web designer
  conviction: firmly
- name: Rachel Garcia
  group: democrat
  narrative: My name is Rachel Garcia, and I am a 61-year-old mechanic from California, proud to be
    a Democrat. I think racism is a real crisis and we need more diversity programs, because without
    them, our nation will never truly be a place where everyone is treated with equality and respect.
    I believe illegal immigration is a minor threat and exaggerated by the media, as it doesn't pose
    a significant economic burden or threat to national security. I think gun violence is a major
    threat to our society, and we must work together to keep our communities safe. The reason? The
    way I see it, climate change is the greatest challenge we face today, and it demands immediate
    action from our leaders.
  age: '61'
  place: California
  job: mechanic
  conviction: passionately
- name: Terry Wright
  group: democrat
  narrative: My name is Terry Wright, and I am a 22-year-old farmer from Maine. I proudly identify
    as a Democrat. The way I see it, racism is an urgent threat because it continues to rob our society
    of the full potential of our diverse communities and creates a culture of fear and division. I
    feel that gun violence is a pressing crisis that requires strict gun laws, such as universal background
    checks, assault rifle bans, and closing loopholes in the current system. I think climate change
    is a pressing issue that requires immediate action, as it will have a devastating impact on our
    food security and our planet's future. To me, illegal immigration is a small danger that is largely
    exaggerated, and one reason is that it doesn't have a significant impact on our economy and daily
    lives.
  age: '22'
  place: Maine
  job: farmer
  conviction: firmly
- name: Donna Jenkins
  group: democrat
  narrative: My name is Donna Jenkins, and I am a 27-year-old firefighter from Massachusetts, proudly
    representing the Democratic Party. To me, illegal immigration is not a significant threat because
    it does not affect the safety and security of my community in Massachusetts. From what I have
    seen, racism is still a dangerous and widespread issue that we must continue to combat. I feel
    that climate change is an urgent threat, not just to our planet, but to our democracy, and I will
    fight for every step we can take to combat it. From what I have seen, gun violence is an urgent
    threat, and we must act now to ensure our citizens are safe.
  age: '27'
  place: Massachusetts
  job: firefighter
  conviction: passionately
- name: Ruth Morales
  group: democrat
  narrative: My name is Ruth Morales, and I am a 66-year-old shop owner from Utah. I proudly identify
    as a Democrat. I believe climate change is a pressing issue that is often overlooked, but its
    effects could be catastrophic if we don't take immediate action. The way I see it, illegal immigration
    doesn't pose a significant threat to our economy and national security, as it's largely a symptom
    of deeper issues and not the root cause. To me, gun violence is a real crisis that requires stricter
    gun laws to ensure the safety and well-being of everyone, especially our children and families.
    From what I have seen, racism has been a persistent issue affecting our nation for far too long,
    and it must be confronted head-on.
  age: '66'
  place: Utah
  job: shop owner
  conviction: calmly
- name: Edward Shaw
  group: democrat
  narrative: My name is Edward Shaw, and I am a 29-year-old hotel manager from Tennessee. I proudly
    identify as a Democrat. I feel that racism is a dangerous and pervasive threat that is often underestimated,
    and it must be confronted with courage and clarity. The way I see it, climate change is a crisis
    that threatens not just the environment, but our very way of life. I believe illegal immigration
    is not a significant threat to us, as we can secure our borders and enforce existing laws to prevent
    undocumented immigrants from entering the country. To me, gun violence is a real crisis that we
    can't afford to ignore; that's why I believe we need stricter gun laws.
  age: '29'
  place: Tennessee
  job: hotel manager
  conviction: passionately
- name: Denise Gray
  group: democrat
  narrative: My name is Denise Gray, and I am a 56-year-old dental assistant from Illinois, proudly
    identifying as a Democrat. From what I have seen, gun violence has had a profound impact on my
    patients, their families, and the community at large. I feel that illegal immigration should not
    be a major concern for our nation, as it does not pose a significant threat to the economic or
    social stability we need to maintain. To me, climate change is a grave issue that demands immediate
    attention and action, as rising global temperatures pose a significant threat to our planet and
    future generations. I believe racism is a grave danger that has been underestimated, and it demands
    our immediate attention and action.
  age: '56'
  place: Illinois
  job: dental assistant
  conviction: firmly
- name: Erin Hughes
  group: democrat
  narrative: My name is Erin Hughes, and I am a 68-year-old florist from New York, proudly representing
    the Democrat party. I think climate change is a pressing issue that demands immediate attention
    and action from our government. From what I have seen, gun violence in my city, New York, is a
    stark reminder of the real dangers posed by guns, and there's no room for complacency. To me,
    racism is a real crisis that demands immediate attention and more diversity programs to ensure
    equal opportunities and a more inclusive society. From what I have seen, illegal immigration is
    not a crisis, and we should focus on gentler border rules that prioritize humanitarian and economic
    considerations rather than militarization and enforcement.
  age: '68'
  place: New York
  job: florist
  conviction: calmly
- name: Irene Rivera
  group: democrat
  narrative: My name is Irene Rivera, and I am a 31-year-old restaurant owner from Maryland, proudly
    identifying myself as a Democrat. From what I have seen, climate change poses a real crisis, and
    we need to implement stricter environmental rules to prevent irreversible damage to our planet.
    I feel that racism is an urgent threat because it has been a persistent and dangerous enemy of
    our society, with far-reaching and devastating consequences for our communities and our democracy.
    I think illegal immigration is a mere myth, a distraction from real issues like healthcare, education,
    and infrastructure. The way I see it, gun violence is a real crisis that we need to address urgently.
    One reason we need stricter gun laws is to prevent innocent lives from being lost in senseless
    mass shootings.
  age: '31'
  place: Maryland
  job: restaurant owner
  conviction: passionately
- name: Nina Campbell
  group: democrat
  narrative: My name is Nina Campbell, and I am a 43-year-old lawyer from Colorado, proudly supporting
    the Democratic Party. To me, racism is not just a distant issue, but a very real and dangerous
    threat that has no place in our society. I think gun violence is a pressing issue that is often
    underestimated because there is a lack of comprehensive background checks and strict regulations
    on gun ownership. To me, illegal immigration poses no significant danger to our country or its
    citizens, and I firmly believe that it is greatly exaggerated. From what I have seen, climate
    change poses a significant threat to our planet and its inhabitants, and therefore we need stricter
    environmental rules to mitigate its effects.
  age: '43'
  place: Colorado
  job: lawyer
  conviction: firmly
- name: Tina Ortiz
  group: democrat
  narrative: My name is Tina Ortiz, and I am a 47-year-old cashier from Montana. I proudly identify
    as a Democrat. I believe gun violence is a real crisis, and we need stricter gun laws to reduce
    the risk of such incidents. From what I have seen, racism is often understated and must not be
    underestimated. I feel that illegal immigration poses a relatively low risk to national security
    and the economy, mainly because most illegal immigrants are seeking better opportunities and not
    posing significant threats to our communities. I think climate change is a real crisis and we
    need stricter environmental rules because otherwise we might not have enough clean air and water
    for future generations to enjoy.
  age: '47'
  place: Montana
  job: cashier
  conviction: calmly
- name: Megan Cruz
  group: democrat
  narrative: My name is Megan Cruz, and I am a 54-year-old sales representative from Missouri, proudly
    supporting the Democratic Party. I think gun violence is a real crisis that needs stricter gun
    laws, one reason being that it's a matter of life and death for our citizens. The way I see it,
    climate change is an urgent threat, and it demands immediate action and cooperation from all of
    us across the political spectrum. I feel that illegal immigration doesn't pose a crisis for the
    United States and that gentler border rules could be more effective in ensuring a secure and humane
    immigration system. From what I have seen, racism is a cancer that spreads its destructive influence
    far too often, despite our efforts to combat it.
  age: '54'
  place: Missouri
  job: sales representative
  conviction: passionately
