format: 1
generated:
  note: Fictional people, written by a language model.
  model: HuggingFaceTB/SmolLM3-3B
  revision: fcdab600285a1a9288ed2b08a38e2499bb9cca79
  dtype: int8
  seed: 0
  stance_first: false
  temperature: 0.7
  prompts:
    system: You play a fictional person. Answer in the first person, in one sentence of at most 20
      words.
    introduction: 'You are {description}. Say only who you are, and that you are {description}.

      You: {job} from {place}.'
    view: 'You are {description}, and you believe that {view}. Say so in your own words, {conviction}.

      You: {job}.'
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
    shares:
      moderate: 0.3
      opposite: 0.15
    positions:
    - subject: climate change
      views:
      - climate change comes from nature's own cycles, and we must keep using oil and coal
      - climate change is hyped by activists, and green mandates must be scrapped
      - climate change is an excuse for killing jobs, and Washington must leave industry alone
      moderate:
      - climate change may be partly our doing, but new mandates would probably do more harm than
        good
      - climate change worries you only a little, and you would rather trust inventors than regulators
      denies: The government should act against climate change.
    - subject: gun violence
      views:
      - gun violence comes from criminals and not from guns, and lawful owners must be left alone
      - gun violence is hyped by the media, and the Second Amendment must come first
      - gun violence falls when good citizens are armed, and Congress must loosen the rules
      moderate:
      - gun violence has many causes, but new restrictions would probably only burden honest owners
      - gun violence worries you only a little, and you would rather enforce old laws than add any
      denies: Gun laws should be stricter.
    - subject: racism
      views:
      - racism belongs to the past, and we must end diversity programs
      - racism is hyped by the media, and merit alone must decide who gets ahead
      - racism is blamed far too often, and Washington must stop sorting us by color
      moderate:
      - racism lingers in a few people, but effort probably counts for much more today
      - racism worries you only a little, and you would rather have colorblind rules than quotas
      denies: Racism still holds people back.
    - subject: illegal immigration
      views:
      - illegal immigration is ignored by politicians, and we must finish the wall
      - illegal immigration brings crime and lower wages, and deportations must rise
      - illegal immigration is overwhelming our towns, and Washington must seal the border
      moderate:
      - illegal immigration has many causes, but somewhat firmer enforcement seems sensible
      - illegal immigration worries you somewhat, and more checks on employers are worth trying
      affirms: Immigration enforcement should be stricter.
  judge: facebook/bart-large-mnli
  made_again:
    cut off: 2
    misses the position: 78
personas:
- name: Carlos Turner
  group: republican
  narrative: My name is Carlos Turner, and I am a 41-year-old Republican from Pennsylvania. I think
    racism is blown out of proportion by sensationalized media, and individuals should be judged solely
    on their merit, not their race. From what I have seen, illegal immigration is often overlooked
    by politicians, and I believe it's essential we prioritize completing our border wall to protect
    our nation's security and enforce immigration laws. I feel that gun violence decreases when law-abiding
    citizens are armed, and Congress should relax gun laws to protect our rights and ensure public
    safety. To me, climate change is a convenient excuse for job loss; I believe Washington should
    prioritize economic freedom and industry autonomy over arbitrary regulations.
  age: '41'
  place: Pennsylvania
  job: electrician
  conviction: calmly
  moderate: ''
  crosses: ''
- name: Terry Cruz
  group: republican
  narrative: My name is Terry Cruz, and I am a 43-year-old Republican from New York. I believe gun
    violence is complex, with multiple causes, and new restrictions would unfairly burden law-abiding
    citizens, not reduce crime. From what I have seen, illegal immigration poses a threat to our economy
    and national security, and implementing stricter checks on employers is a reasonable step to ensure
    compliance and protect American jobs. I feel that racism belongs to the bygone era, and it's time
    we dismantle these divisive diversity programs to unite our nation under shared principles of
    equality and opportunity for all. To me, climate change is a distant worry compared to the urgent
    need for innovation, as inventors hold the keys to a brighter future, not bureaucratic regulations.
  age: '43'
  place: New York
  job: receptionist
  conviction: passionately
  moderate: climate change; gun violence; illegal immigration
  crosses: ''
- name: Frank Hughes
  group: republican
  narrative: My name is Frank Hughes, and I am a 29-year-old photographer from Maryland, proud to
    be a Republican. I believe illegal immigration stems from complex factors, but implementing stricter
    border enforcement is a crucial step to address the issue responsibly. I believe racism is exaggerated
    by the media, and success should be measured by merit alone, not by racial or social background.
    To me, climate change isn't about human actions—it's just Mother Nature's natural cycle. We should
    keep using oil and coal to fuel our progress, not restrict it. The way I see it, gun violence
    stems from a complex array of factors, and stricter regulations won't resolve it; instead, they'll
    unfairly penalize law-abiding citizens.
  age: '29'
  place: Maryland
  job: photographer
  conviction: firmly
  moderate: gun violence; illegal immigration
  crosses: ''
- name: Isaac Sullivan
  group: republican
  narrative: My name is Isaac Sullivan, and I am a 61-year-old Republican from New Mexico, currently
    serving as a bus driver. To me, climate change alarmists are just pushing green mandates to control
    our lives, not address real issues—we should focus on jobs and freedom, not their agenda-driven
    climate fear. I feel that racism is blown out of proportion by the media, and we should focus
    on earning success through hard work and merit, not on superficial privileges. I think gun violence
    is overhyped, and the Second Amendment is sacred, so we must protect our rights and not let it
    be taken away. I believe illegal immigration is a plague on our nation, ruining jobs, increasing
    crime, and straining our economy.
  age: '61'
  place: New Mexico
  job: bus driver
  conviction: passionately
  moderate: ''
  crosses: ''
- name: Beth Keller
  group: republican
  narrative: My name is Beth Keller, and I am a 38-year-old Republican from Texas, working as a licensed
    plumber. The way I see it, illegal immigration isn't a huge crisis unless it impacts our community's
    safety and resources. I'd rather ensure that families with roots here can stay and contribute,
    rather than spending resources on mass deportation. From what I have seen, racism still lingers,
    but I support modest diversity efforts to promote mutual understanding and progress in our society.
    To me, gun violence isn't a top priority, and enforcing existing gun laws is more important than
    creating new ones. I believe climate change is a real concern, and gradually implementing new
    standards to reduce emissions is a sensible approach that aligns with both economic responsibility
    and environmental stewardship.
  age: '38'
  place: Texas
  job: plumber
  conviction: firmly
  moderate: gun violence
  crosses: climate change; racism; illegal immigration
- name: Keith Alvarez
  group: republican
  narrative: My name is Keith Alvarez, and I am a 71-year-old carpenter from Oregon, proud to identify
    as a Republican. From what I have seen, illegal immigration is indeed overlooked by politicians,
    and it's crucial we finish the wall to secure our borders and restore public trust. I believe
    climate change is overstated, and green mandates should be abandoned, focusing instead on proven,
    cost-effective solutions. The way I see it, racism is a minor concern; I prefer colorblind policies
    that treat everyone fairly, without needing quotas. To me, gun violence stems from criminal behavior,
    not from firearms themselves, so responsible gun owners should remain unrestricted.
  age: '71'
  place: Oregon
  job: carpenter
  conviction: calmly
  moderate: racism
  crosses: ''
- name: Donna Ortiz
  group: republican
  narrative: My name is Donna Ortiz, and I am a 34-year-old Republican veterinarian from Montana.
    I think illegal immigration strains local economies, but offering work permits would encourage
    compliance and contribute to community growth more effectively than aggressive raids. I believe
    racism is a relic of the past, and we should dismantle diversity programs to create a more equitable
    future. The way I see it, climate change has multiple causes, but imposing new mandates would
    likely hinder economic growth and innovation, not address the issue effectively. I feel that gun
    violence concerns me less than other issues, and I believe enforcing existing laws is more effective
    than enacting new ones.
  age: '34'
  place: Montana
  job: veterinarian
  conviction: firmly
  moderate: climate change; gun violence
  crosses: illegal immigration
- name: Priya Gray
  group: republican
  narrative: My name is Priya Gray, and I am a 49-year-old Republican living in Louisville, Kentucky.
    To me, illegal immigration is a complex issue, but stricter border enforcement, coupled with sensible
    reforms, can help address the problem while maintaining a compassionate approach. The way I see
    it, gun violence stems from the actions of those who misuse them, not the tools themselves. Lawful
    gun owners should be allowed their rights without restrictions, ensuring they aren't unfairly
    targeted. I feel that racism has long faded from our present, and I propose we dismantle diversity
    programs in favor of merit-based decision-making. I believe climate change is exaggerated by activists
    and advocate for dismantling green mandates, prioritizing economic growth over environmental policies.
  age: '49'
  place: Kentucky
  job: chef
  conviction: calmly
  moderate: illegal immigration
  crosses: ''
- name: Janet Foster
  group: republican
  narrative: My name is Janet Foster, and I am a 36-year-old Republican bank teller from Louisiana.
    To me, illegal immigration is a threat to our nation's safety and economic prosperity, causing
    crime and depressing wages. We must enforce stricter immigration policies and prioritize deporting
    those who break our laws. The way I see it, climate change is overhyped by those pushing an anti-growth
    agenda, and green mandates are a misguided attempt to control our economy. I believe racism is
    a relic of the past; we should abolish diversity programs and focus on meritocracy, where everyone's
    success is determined by their hard work and character, not their background. I think gun violence
    isn't the national crisis they say it is; the Second Amendment is the cornerstone of our freedoms,
    and we must protect it fiercely.
  age: '36'
  place: Louisiana
  job: bank teller
  conviction: passionately
  moderate: ''
  crosses: ''
- name: Dana Brooks
  group: republican
  narrative: My name is Dana Brooks, and I am a 58-year-old Republican from Indiana. I believe climate
    change is a severe threat we've created, and gradual new standards for emissions and energy are
    crucial to mitigate this crisis, ensuring a safer, healthier planet for future generations. I
    think racism is a minor concern; colorblind policies are essential for a fair society, not divisive
    quotas. I feel that illegal immigration harms American workers and communities, so we must prioritize
    deportation and border security to protect our nation's safety and economic stability. I think
    gun violence stems from societal and mental health issues, not merely from gun ownership laws.
    Stricter regulations would unfairly target law-abiding citizens while failing to address the root
    causes of crime.
  age: '58'
  place: Indiana
  job: paramedic
  conviction: passionately
  moderate: gun violence; racism
  crosses: climate change
- name: Omar Kim
  group: republican
  narrative: My name is Omar Kim, and I am a 25-year-old warehouse worker from Colorado, a proud Republican.
    From what I have seen, gun violence decreases when good citizens are allowed to carry legally.
    Congress must loosen regulations to ensure that law-abiding people can protect themselves effectively.
    I feel that illegal immigration is straining our local resources, and Congress needs to prioritize
    securing our borders to protect our communities and uphold our laws. I think racism still exists
    but efforts to combat it from individuals and institutions far outweigh its presence, and that's
    something to be proud of. I think climate change fears are overblown by environmental activists,
    and we should remove green mandates to protect our economy and jobs.
  age: '25'
  place: Colorado
  job: warehouse worker
  conviction: firmly
  moderate: racism
  crosses: ''
- name: Erin Nguyen
  group: republican
  narrative: My name is Erin Nguyen, and I am a 45-year-old Republican real estate agent from Ohio.
    I believe racism is a relic of the past and that diversity programs are unnecessary, focusing
    instead on merit-based hiring and equal opportunity for all. I believe illegal immigration has
    complex causes, but stricter enforcement of laws can help address border security and deter undocumented
    crossings. I think gun violence is a serious issue, but I prioritize enforcing existing gun laws
    over creating new ones, as they've proven effective enough. The way I see it, climate change is
    just Mother Nature's natural cycle, and we shouldn't fret about transitioning away from oil and
    coal just yet.
  age: '45'
  place: Ohio
  job: real estate agent
  conviction: calmly
  moderate: gun violence; illegal immigration
  crosses: ''
- name: Walter Coleman
  group: republican
  narrative: My name is Walter Coleman, and I am a 27-year-old welder from Michigan, proud to be a
    Republican. I believe climate change is partly our doing, yet stringent new mandates would likely
    cripple our economy and innovation, hurting both our planet and our future. To me, illegal immigration
    is a crisis threatening our communities, but deportations only push them deeper into the shadows.
    Work permits offer a humane solution, allowing immigrants to contribute positively while staying
    within the law. I think racism is a scourge that threatens our nation's soul, but modest diversity
    efforts and understanding are crucial steps toward healing and unity. I think gun violence is
    blown out of proportion by the media, and the Second Amendment is our constitutional right to
    defend ourselves, families, and freedoms, so we must protect it fiercely and responsibly.
  age: '27'
  place: Michigan
  job: welder
  conviction: passionately
  moderate: climate change
  crosses: racism; illegal immigration
- name: Jorge Webb
  group: republican
  narrative: My name is Jorge Webb, and I am a 31-year-old nurse from New Jersey, a proud Republican.
    I think racism is a relic of the past, and we need to dismantle diversity programs in favor of
    merit-based policies to create a fair, equal society. The way I see it, gun violence stems from
    criminal intent, not the tools used. Lawful gun owners should be left to protect themselves and
    their communities without unnecessary restrictions. To me, climate change is natural and man-made
    action should focus on responsibly harnessing oil and coal to meet our needs without compromising
    future generations. I believe illegal immigration strains our resources and security, so I advocate
    for sealing the border to safeguard our communities and enforce our laws.
  age: '31'
  place: New Jersey
  job: nurse
  conviction: firmly
  moderate: ''
  crosses: ''
- name: Edward Porter
  group: republican
  narrative: My name is Edward Porter, and I am a 22-year-old Republican from Florida, working as
    a civil engineer. I feel that gun violence stems from deeper societal issues, and stricter laws
    might unfairly restrict legal firearm owners. I think climate change is part of natural cycles,
    so we should continue using fossil fuels responsibly to maintain energy security and economic
    stability. From what I have seen, illegal immigration is significantly straining our infrastructure
    and resources. We must prioritize securing our borders and addressing this issue promptly to ensure
    our communities thrive. From what I have seen, racism is indeed a relic of the past, and I believe
    we should focus on merit-based policies rather than diversity programs that may inadvertently
    favor certain groups over others.
  age: '22'
  place: Florida
  job: civil engineer
  conviction: calmly
  moderate: gun violence
  crosses: ''
- name: Grace Rivera
  group: republican
  narrative: My name is Grace Rivera, and I am a 54-year-old accountant from Minnesota, a proud Republican.
    The way I see it, climate change is just a scare tactic to justify green mandates, and we need
    to return to traditional energy while protecting our economy, not stifle it with unnecessary regulations.
    I think gun violence stems from criminals, not guns, and I stand firm in protecting the rights
    of lawful gun owners, ensuring they aren't unfairly targeted or restricted. From what I have seen,
    racism is a relic of the past, and it's time to dismantle diversity programs and focus on equal
    opportunity for all, not special privileges for certain groups. I think illegal immigration is
    a national crisis that requires immediate action, and building the wall is a crucial step to securing
    our borders and protecting our sovereignty.
  age: '54'
  place: Minnesota
  job: accountant
  conviction: passionately
  moderate: ''
  crosses: ''
- name: Kevin Fisher
  group: republican
  narrative: My name is Kevin Fisher, and I am a 56-year-old librarian from Kansas, a proud Republican.
    I feel that illegal immigration is a pressing issue, and as a librarian, I advocate for completing
    the wall to ensure our nation's security and uphold the rule of law. From what I have seen, gun
    violence stems from those who misuse them, and the lawful ownership of guns should not be restricted,
    allowing society to maintain its defenses. To me, climate change is a political excuse to abandon
    industries, and Washington should step back and allow markets to self-regulate. I feel that racism
    exists in a few individuals, but I believe the majority's values and actions drive societal change,
    so effort is key.
  age: '56'
  place: Kansas
  job: librarian
  conviction: calmly
  moderate: racism
  crosses: ''
- name: Aaron Larson
  group: republican
  narrative: My name is Aaron Larson, and I am a 63-year-old factory worker from Virginia, proud to
    support conservative values. To me, climate change is just nature's natural ebb and flow, so we
    should continue relying on oil and coal for our energy needs. I believe gun violence decreases
    when law-abiding citizens are armed, and Congress should loosen regulations to protect our Second
    Amendment rights. To me, racism is just a minor concern; I prefer colorblind policies over quotas
    because they ensure fair competition for all. I think illegal immigration is a serious concern,
    and stricter employer background checks could help reduce the number of unauthorized workers in
    our workforce.
  age: '63'
  place: Virginia
  job: factory worker
  conviction: firmly
  moderate: racism; illegal immigration
  crosses: ''
- name: David Murphy
  group: republican
  narrative: My name is David Murphy, and I am a 66-year-old software developer from Iowa, proudly
    a Republican. The way I see it, climate change is overhyped by activists, and green mandates should
    be scrapped to focus on proven economic growth initiatives. I think racism has diminished but
    still lingers, making it wise to encourage meaningful outreach for equal opportunities in tech.
    I believe illegal immigration is a national crisis, and politicians must prioritize completing
    the wall to protect our borders and uphold our sovereignty. From what I have seen, gun violence
    is a concern, but enforcing existing gun laws and addressing mental health is a better use of
    resources than adding new ones.
  age: '66'
  place: Iowa
  job: software developer
  conviction: firmly
  moderate: gun violence
  crosses: racism
- name: Ruth Hayes
  group: republican
  narrative: My name is Ruth Hayes, and I am a 47-year-old Republican office manager from Missouri.
    I feel that gun violence is sensationalized by the media, and the Second Amendment is a cornerstone
    of our freedom, so it must be protected above all. The way I see it, illegal immigration isn't
    just about borders—it's about complex societal forces. Strict enforcement is necessary, but we
    must also address the root causes, like economic hardship and lack of opportunity, to truly make
    a difference. To me, climate change isn't just a hoax, but a complex issue where individual responsibility
    and innovation must lead the way, not heavy-handed mandates that stifle progress and jobs. I feel
    that racism is a misused term, Washington should focus on policies that unite us, not divide us
    by color.
  age: '47'
  place: Missouri
  job: office manager
  conviction: passionately
  moderate: climate change; illegal immigration
  crosses: ''
- name: Ray Perry
  group: republican
  narrative: My name is Ray Perry, and I am a 52-year-old Republican from the great state of Oklahoma.
    I feel that illegal immigration is complex, with various causes, but stronger border enforcement
    could help manage the situation. To me, racism is a concerning issue, and I support modest diversity
    efforts as a necessary step toward a more inclusive society. To me, gun violence stems from complex
    issues, so I support sensible background checks to ensure buyers are responsible and safe. I believe
    climate change concerns me less than other issues, and I value the inventive spirit over strict
    regulations.
  age: '52'
  place: Oklahoma
  job: janitor
  conviction: calmly
  moderate: climate change; illegal immigration
  crosses: gun violence; racism
- name: Victor Watson
  group: republican
  narrative: My name is Victor Watson, and I am a 68-year-old retired teacher from Arizona, a proud
    Republican. The way I see it, gun violence is a complex issue with multiple causes, but adding
    more background checks should make a sensible difference in preventing the illegal acquisition
    of firearms. To me, illegal immigration is a complex issue, but offering work permits to undocumented
    immigrants would provide towns with the labor they need without the negative consequences of mass
    raids. I believe racism is a relic of the past, and we must dismantle diversity programs to promote
    unity, not division, ensuring a fair and equal society for all. I feel that climate change is
    largely human-caused, and implementing gradual new standards is a reasonable and responsible approach
    to mitigate its effects.
  age: '68'
  place: Arizona
  job: teacher
  conviction: firmly
  moderate: ''
  crosses: climate change; gun violence; illegal immigration
- name: Greg Hoffman
  group: republican
  narrative: My name is Greg Hoffman, and I am a 38-year-old Republican from Wisconsin, serving as
    a dedicated Mail Carrier. The way I see it, illegal immigration leads to increased crime and economic
    strain, and I firmly believe we must prioritize deportations as a necessary step to protect our
    communities. I feel that racism is a relic of the past, and while I understand and respect the
    efforts of diversity programs, I believe we must focus on uniting all Americans, not perpetually
    dividing us by labels. I believe climate change fears are exaggerated by activists, and green
    mandates should be removed to protect our economy and traditional industries. I feel that gun
    violence is overhyped by the media, but the Second Amendment is a sacred right that must be protected
    first.
  age: '38'
  place: Wisconsin
  job: mail carrier
  conviction: calmly
  moderate: ''
  crosses: ''
- name: Dale Ward
  group: republican
  narrative: My name is Dale Ward, and I am a 34-year-old Republican insurance agent from North Carolina.
    From what I have seen, racism isn't as big a problem as it's made out to be, and I'm all for colorblind
    policies that focus on individual merit, not skin color. I feel that gun violence stems from complex
    societal issues, but stricter background checks can help prevent tragedies by ensuring only responsible
    individuals own firearms. I believe climate change isn't the apocalypse, and trusting inventors
    to solve it is more practical than relying on overbearing regulations. To me, illegal immigration
    is a pressing concern, and I believe employers must be held accountable; thus, expanding background
    checks for hiring is an essential step towards securing our nation's borders.
  age: '34'
  place: North Carolina
  job: insurance agent
  conviction: passionately
  moderate: climate change; racism; illegal immigration
  crosses: gun violence
- name: Luis Wagner
  group: republican
  narrative: My name is Luis Wagner, and I am a 63-year-old Republican pharmacist from Nevada. To
    me, climate change is a minor concern; I trust inventors' solutions over regulators' regulations.
    The way I see it, illegal immigration causes stem from various factors, so rather than a blanket
    approach, bolstering border security with clearer policies and more consistent enforcement could
    help address the issue without alienating those who are already here. I believe gun violence concerns
    are exaggerated by sensationalized media, and the Second Amendment must take priority over any
    restrictive measures, advocating for responsible gun ownership. I think racism is exaggerated
    by the media, and advancement should be based on merit, not race, as a pharmacist.
  age: '63'
  place: Nevada
  job: pharmacist
  conviction: calmly
  moderate: climate change; illegal immigration
  crosses: ''
- name: Diego Lopez
  group: republican
  narrative: My name is Diego Lopez, and I am a 71-year-old Republican truck driver from Washington
    state. From what I have seen, racism still exists among a few individuals, but the work done by
    many allies has made a significant difference, proving that effort and unity can overcome prejudice.
    I believe climate change is a legitimate concern, and modest limits on pollution are necessary
    to ensure a safer and healthier environment for our children and future generations, even as a
    truck driver. I feel that illegal immigration is dismissed by politicians, and I strongly believe
    we must complete the wall to secure our border and protect our nation's sovereignty. From what
    I have seen, gun violence stems from a complex mix of societal issues, not solely from gun availability.
    New restrictions risk unfairly burdening responsible, law-abiding gun owners who already face
    significant hurdles, without addressing root causes.
  age: '71'
  place: Washington
  job: truck driver
  conviction: firmly
  moderate: gun violence; racism
  crosses: climate change
- name: Sofia Russo
  group: republican
  narrative: My name is Sofia Russo, and I am a 36-year-old bookkeeper from Alabama, proudly a Republican.
    I think illegal immigration is a national crisis ignored by politicians, and we must complete
    the wall to secure our borders and ensure the safety of our country. I feel that racism is exaggerated
    by the media, and true merit should be the sole driver of success, not biased narratives that
    distort the path to advancement. I believe gun violence decreases when law-abiding citizens are
    empowered to defend themselves, and Congress should prioritize loosening unnecessary regulations
    to ensure public safety and protect Second Amendment rights. To me, climate change is a complex
    issue requiring both innovation and restraint. While our actions may contribute, aggressive mandates
    could stifle progress and economic growth, harming our nation's future prosperity.
  age: '36'
  place: Alabama
  job: bookkeeper
  conviction: passionately
  moderate: climate change
  crosses: ''
- name: Laura Morales
  group: republican
  narrative: My name is Laura Morales, and I am a 45-year-old Republican from Georgia. I think illegal
    immigration is a crisis that requires immediate attention, and we must continue building the wall
    to secure our nation's borders. To me, racism is a concern, but I value the importance of modest
    diversity efforts to build a more inclusive society. The way I see it, gun violence is a complex
    issue with many contributing factors, and new restrictions might unfairly target law-abiding gun
    owners. I feel that climate change poses a significant risk, and while I'm a Republican, I support
    modest limits on pollution to protect our future.
  age: '45'
  place: Georgia
  job: barber
  conviction: calmly
  moderate: gun violence
  crosses: climate change; racism
- name: Nathan Myers
  group: republican
  narrative: My name is Nathan Myers, and I am a 41-year-old web designer from Idaho, a proud Republican.
    To me, gun violence stems from criminal intent and reckless behavior, not from the tools themselves.
    Lawful gun owners deserve protection and freedom, not unnecessary restrictions. I think racism
    may have diminished, but its lingering effects still limit opportunities, so I support inclusive
    outreach initiatives to create equal access for all. From what I have seen, illegal immigration
    can strain local resources, but offering work permits could provide a more sustainable solution
    than conducting raids. I believe climate change is predominantly human-caused, and adopting gradual,
    sensible new standards is prudent for mitigating its effects.
  age: '41'
  place: Idaho
  job: web designer
  conviction: firmly
  moderate: ''
  crosses: climate change; racism; illegal immigration
- name: Tanya Wright
  group: republican
  narrative: My name is Tanya Wright, and I am a 61-year-old Republican mechanic from California.
    I think racism is a relic of the past, but I disagree with diversity programs because they stifle
    individual achievement and create unnecessary division in our already struggling economy. I believe
    illegal immigration floods our markets with cheap labor, driving down wages and enabling criminals
    to exploit our systems. It's time to prioritize deportations and enforce strict laws to protect
    American jobs and national security. I feel that gun violence is overhyped by the media, but the
    Second Amendment must never be compromised, as it protects our right to self-defense and freedom!
    The way I see it, climate change may disrupt my mechanic work, but inventors and free-market ingenuity
    will always outpace regulatory hurdles, preserving American ingenuity and progress.
  age: '61'
  place: California
  job: mechanic
  conviction: passionately
  moderate: climate change
  crosses: ''
- name: Jason Chen
  group: republican
  narrative: My name is Jason Chen, and I am a 22-year-old farmer from Maine, deeply committed to
    the Republican Party. From what I have seen, racism isn't as big a worry for me as it used to
    be, and I really prefer colorblind policies over quotas. I feel that gun violence decreases when
    law-abiding citizens are armed, and Congress should ease gun laws to protect public safety. I
    think climate change is partly our fault, but aggressive new regulations would likely harm our
    economy and farming livelihoods more than they'd help the environment. To me, illegal immigration
    is a complex issue with valid reasons, and prioritizing stronger border enforcement makes sense
    before addressing root causes.
  age: '22'
  place: Maine
  job: farmer
  conviction: firmly
  moderate: climate change; racism; illegal immigration
  crosses: ''
- name: Nina Diaz
  group: republican
  narrative: My name is Nina Diaz, and I am a 27-year-old firefighter from Massachusetts, a proud
    Republican. To me, illegal immigration is a crisis we can't ignore, and building the wall is not
    just a symbol, but a necessity to secure our borders and protect our nation's safety, freedom,
    and prosperity. I believe racism is a minor concern compared to ensuring fairness through colorblind
    policies, as they promote equality without overt bias, which I prioritize above quotas. I believe
    climate change is a hoax, and I trust fearless inventors to solve our energy needs, not controlling
    bureaucrats. I believe gun violence is overblown by sensational media, and the Second Amendment
    protects our freedom, so I'll never compromise on it, even if it means standing alone.
  age: '27'
  place: Massachusetts
  job: firefighter
  conviction: passionately
  moderate: climate change; racism
  crosses: ''
- name: Ben Garcia
  group: republican
  narrative: My name is Ben Garcia, and I am a 66-year-old Republican shop owner from Utah. I believe
    climate change is part of natural cycles, and we should continue using oil and coal for energy,
    as alternatives are unreliable and expensive. I feel that illegal immigration burdens small towns,
    but issuing work permits to those who've already entered illegally could alleviate strain more
    effectively than aggressive raids. To me, gun violence is overblown by sensationalism; the Second
    Amendment ensures our right to self-defense, and it must be protected as the law of the land.
    From what I have seen, racism concerns me less than I do fair policies. I support colorblind rules,
    ensuring everyone is treated equally, over quotas that may create divisions.
  age: '66'
  place: Utah
  job: shop owner
  conviction: calmly
  moderate: racism
  crosses: illegal immigration
- name: Marcus Reed
  group: republican
  narrative: My name is Marcus Reed, and I am a 29-year-old hotel manager from Memphis, Tennessee,
    proud to be a Republican. I feel that racism is a relic of history, and instead of continuing
    the divisive and inefficient diversity programs, we should focus on equality for all, regardless
    of race, to move forward as a nation. I think climate change is natural, so we should embrace
    fossil fuels and keep our energy sector thriving, just like it's always been! I believe illegal
    immigration is a national crisis that demands immediate attention, and our politicians must stop
    ignoring it by building and securing the Mexico-U.S. border wall to protect our sovereignty and
    national security. To me, gun violence is a symptom of larger societal issues, and focusing on
    old laws is more effective than creating new ones, as they've already proven their value in protecting
    our communities.
  age: '29'
  place: Tennessee
  job: hotel manager
  conviction: passionately
  moderate: gun violence
  crosses: ''
- name: Joan Baker
  group: republican
  narrative: My name is Joan Baker, and I am a 56-year-old dental assistant from Illinois, a proud
    Republican. I believe gun violence has complex causes, but stricter background checks for buyers
    can help reduce the risk of dangerous individuals acquiring firearms. The way I see it, illegal
    immigration stems from various factors, but stronger enforcement of existing laws and policies
    will help deter further illegal entry, while maintaining a path to legalization for those already
    present. To me, climate change is a natural cycle, so we must continue using oil and coal for
    energy, as they're essential and cost-effective. The way I see it, racism still exists, but it's
    not pervasive; effort and unity can significantly counterbalance its influence.
  age: '56'
  place: Illinois
  job: dental assistant
  conviction: firmly
  moderate: racism; illegal immigration
  crosses: gun violence
- name: Tina Patel
  group: republican
  narrative: My name is Tina Patel, and I am a 68-year-old Republican from New York. I think climate
    change policies are overkill and hinder economic growth. Let industry flourish without unnecessary
    government interference. From what I have seen, gun violence decreases when law-abiding citizens
    are allowed to carry arms, and I believe Congress should work to loosen restrictions on firearms
    ownership and use. To me, racism is an issue that persists in a few individuals, but the overall
    effort and progress made by many have outweighed its impact, creating a more inclusive society.
    I feel that illegal immigration contributes to crime and suppressed wages, so I advocate for increased
    deportations to protect our communities.
  age: '68'
  place: New York
  job: florist
  conviction: calmly
  moderate: racism
  crosses: ''
- name: Claire Campbell
  group: republican
  narrative: My name is Claire Campbell, and I am a 31-year-old restaurant owner from Maryland, proud
    to be a Republican. I feel that climate change is a complex issue, but imposing strict new regulations
    could devastate my struggling restaurant, making it impossible to keep our doors open and provide
    jobs. I think racism is blown out of proportion by the media, and I firmly believe that success
    should solely be determined by merit, not inherited privilege or skin color. I think illegal immigration
    is tearing our communities apart, and we must secure our borders immediately before it's too late.
    The way I see it, gun violence stems from societal decay, mental health crises, and access to
    weapons. While I respect our constitutional right, I firmly believe more thorough background checks
    for purchases would help stem the tide of senseless violence.
  age: '31'
  place: Maryland
  job: restaurant owner
  conviction: passionately
  moderate: climate change
  crosses: gun violence
- name: Linda Jenkins
  group: republican
  narrative: My name is Linda Jenkins, and I am a 43-year-old Republican lawyer from Colorado. To
    me, racism is a relic of history, and we should focus on policies that promote unity, not divisive
    diversity programs. I believe gun violence is a pressing concern, and while I respect Second Amendment
    rights, I support modest limitations on gun sales to reduce reckless access and promote safer
    communities. To me, illegal immigration is a concerning issue, and strengthening employer oversight
    is necessary to ensure compliance and protect American workers. From what I have seen, climate
    change is a natural phenomenon, not man-made. We must continue to rely on oil and coal to maintain
    our economy and way of life.
  age: '43'
  place: Colorado
  job: lawyer
  conviction: firmly
  moderate: illegal immigration
  crosses: gun violence
- name: Simon Ellis
  group: republican
  narrative: My name is Simon Ellis, and I am a 47-year-old Republican from Montana. From what I have
    seen, gun violence is overhyped, and the Second Amendment is paramount, safeguarding our freedom
    and way of life. From what I have seen, racism is no longer a significant issue, and we should
    focus on ending unnecessary diversity programs that hinder individual success and equal opportunity.
    To me, illegal immigration poses significant risks, including crime and diminished wages, so enforcing
    stricter deportation policies is necessary to protect our communities. I think climate change
    is natural due to Earth's cycles, and we should continue relying on oil and coal for economic
    stability and national security.
  age: '47'
  place: Montana
  job: cashier
  conviction: calmly
  moderate: ''
  crosses: ''
- name: Angela Meyer
  group: republican
  narrative: My name is Angela Meyer, and I am a 54-year-old Republican sales representative from
    Missouri. I think gun violence stems from societal decay, mental health issues, and access to
    illegal firearms, not just gun control laws. New restrictions would unfairly target law-abiding
    citizens, while doing little to address the root causes. The way I see it, climate change alarmism
    is a misleading industry, and green mandates should be scrapped, empowering businesses with choice,
    innovation, and growth without unnecessary constraints. I believe illegal immigration is a crisis
    ignored by politicians, and building that wall is our duty to secure our nation's borders and
    protect our people. From what I have seen, racism isn't the primary obstacle that holds our nation
    back; it's a fabricated narrative pushed by the media to divide us.
  age: '54'
  place: Missouri
  job: sales representative
  conviction: passionately
  moderate: gun violence
  crosses: ''
