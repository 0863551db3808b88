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
