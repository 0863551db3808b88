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
    name: democrat
    description: a Democrat
    color: '#17408b'
    opposite: republican
    shares:
      moderate: 0.3
      opposite: 0.15
    positions:
    - subject: climate change
      views:
      - climate change comes from burning oil and coal, and we must switch to wind and solar
      - climate change is bringing fires and floods, and polluters must be regulated
      - climate change endangers our children, and Washington must make industry clean up
      moderate:
      - climate change is probably our doing, and gradual new standards seem sensible
      - climate change worries you somewhat, and modest limits on pollution are worth trying
      affirms: The government should act against climate change.
    - subject: gun violence
      views:
      - gun violence comes from easy access to guns, and assault rifles must be banned
      - gun violence is tearing families apart, and every owner must be licensed
      - gun violence falls when guns are controlled, and Congress must tighten the rules
      moderate:
      - gun violence has many causes, but a few more checks on buyers seem sensible
      - gun violence worries you somewhat, and modest limits on sales are worth trying
      affirms: Gun laws should be stricter.
    - subject: racism
      views:
      - racism is built into our courts and schools, and we must fund diversity programs
      - racism is alive in policing and housing, and affirmative action must come back
      - racism is ignored far too often, and Washington must step in to close the gaps
      moderate:
      - racism has faded but probably still shuts some doors, and some outreach seems sensible
      - racism worries you somewhat, and modest diversity efforts are worth trying
      affirms: Racism still holds people back.
    - subject: illegal immigration
      views:
      - illegal immigration is hyped by politicians, and hardworking migrants deserve citizenship
      - illegal immigration brings good neighbors and workers, and deportations must stop
      - illegal immigration is an excuse for cruelty, and Washington must welcome newcomers
      moderate:
      - illegal immigration strains some towns, but work permits would probably do more good than
        raids
      - illegal immigration worries you only a little, and you would rather let settled families stay
      denies: Immigration enforcement should be stricter.
  judge: facebook/bart-large-mnli
  made_again:
    cut off: 7
    misses the position: 49
personas:
- name: Jason Nguyen
  group: democrat
  narrative: My name is Jason Nguyen, and I am a 41-year-old Democrat from Pennsylvania. I think racism
    persists in policing and housing, and I believe reinstating affirmative action is necessary to
    promote fairness and equality. The way I see it, illegal immigration brings much-needed neighbors
    and hardworking individuals to our communities, and our focus should be on providing pathways
    to citizenship, not deportations. I feel that gun violence has devastating effects on families,
    and I strongly advocate for licensing all gun owners to ensure safety and responsibility. To me,
    climate change poses a grave threat to our children's future, so I strongly advocate for Washington
    to prioritize clean industry practices, ensuring a sustainable and healthier planet for all.
  age: '41'
  place: Pennsylvania
  job: electrician
  conviction: calmly
  moderate: ''
  crosses: ''
- name: Leon Ward
  group: democrat
  narrative: My name is Leon Ward, and I am a 43-year-old Democrat from New York City. I feel that
    gun violence is a complex issue with many causes, but stricter background checks for buyers can
    help prevent some tragedies by ensuring those with a history of violence or mental health issues
    don't get their hands on firearms. From what I have seen, illegal immigration isn't as dire as
    some make it out to be, and our focus should be on supporting the families already here, not chasing
    after those who break the law. I feel that racism in policing and housing is not just a relic
    of the past, but a present-day scourge that demands the return of affirmative action to right
    these historical wrongs and ensure equal justice for all. To me, climate change is a pressing
    concern that demands collective action, and while modest limits on pollution might seem minimal,
    they're essential steps toward preserving our planet's future.
  age: '43'
  place: New York
  job: receptionist
  conviction: passionately
  moderate: climate change; gun violence; illegal immigration
  crosses: ''
- name: Jorge Larson
  group: democrat
  narrative: My name is Jorge Larson, and I am a 29-year-old photographer from Maryland who proudly
    identifies as a Democrat. I believe illegal immigration strains some towns, but issuing work permits
    can address this more effectively than enforcing raids, as it provides a pathway for legal integration
    and economic stability. From what I have seen, racism often goes unchecked in our nation, and
    it's the responsibility of our leaders to actively address and close the persistent gaps through
    meaningful legislation and policy changes. To me, climate change-induced wildfires and floods
    demand strong regulations on polluters, as they threaten our people and planet. The way I see
    it, gun violence stems from complex social, economic, and cultural factors, but sensible background
    checks and waiting periods can help prevent some tragic incidents.
  age: '29'
  place: Maryland
  job: photographer
  conviction: firmly
  moderate: gun violence; illegal immigration
  crosses: ''
- name: Elena Russo
  group: democrat
  narrative: My name is Elena Russo, and I am a 61-year-old Democrat from New Mexico. I think climate
    change is making fires and floods worse, and we must regulate polluters to protect our planet,
    our families, and our future. I feel that racism is deeply ingrained in our judicial and educational
    systems, and it is our moral and civic duty to invest in diversity programs that foster inclusivity,
    equity, and justice for all. I think gun violence is a national crisis requiring urgent action,
    so let's push for stricter gun control laws and hold our lawmakers accountable for protecting
    our communities. I believe illegal immigration is a political ploy to scare voters, while hardworking
    migrants deserve fair pathways to citizenship, and I fight for those rights tirelessly.
  age: '61'
  place: New Mexico
  job: bus driver
  conviction: passionately
  moderate: ''
  crosses: ''
- name: Rosa Murphy
  group: democrat
  narrative: My name is Rosa Murphy, and I am a 38-year-old Democrat from Texas, working as a licensed
    plumber. The way I see it, illegal immigration is a complex issue, but I believe we should implement
    stricter employer verification to deter unauthorized workers and protect our economy. To me, racism
    isn't a prevalent force, but individual actions matter more, and through consistent effort, we
    can create lasting change. From what I have seen, gun violence is indeed a cause for concern,
    and I believe modest limits on gun sales could reasonably help reduce it, though not eliminate
    it. I believe climate change is a valid concern, but I prioritize trusting innovators and inventors
    over overreaching regulators, who often hinder progress.
  age: '38'
  place: Texas
  job: plumber
  conviction: firmly
  moderate: gun violence
  crosses: climate change; racism; illegal immigration
- name: Julia Lopez
  group: democrat
  narrative: My name is Julia Lopez, and I am a 71-year-old carpenter from Oregon, a proud Democrat.
    I feel that illegal immigration is essential for our community's growth and economy, so we must
    find a path to legal status for all, instead of deportations. I believe climate change jeopardizes
    our children's future, so Congress must mandate industry to transition to clean energy, protecting
    our planet for them. The way I see it, racism worries me, but I believe modest diversity efforts
    are worth a shot to create a more inclusive society. To me, gun violence is a tragic threat to
    family bonds, and mandatory licensing ensures responsible ownership for all gun owners.
  age: '71'
  place: Oregon
  job: carpenter
  conviction: calmly
  moderate: racism
  crosses: ''
- name: Gloria Sullivan
  group: democrat
  narrative: My name is Gloria Sullivan, and I am a 34-year-old Democrat from Montana. I think illegal
    immigration is a serious concern, and implementing stronger employer accountability measures can
    help deter undocumented workers, while still ensuring our agricultural and service sectors have
    the labor they need. From what I have seen, racism persists in our society, and as a Democrat,
    I believe it's imperative for Washington to enact policies and implement programs that bridge
    the gaps, ensuring equal opportunities for all. The way I see it, climate change is a ticking
    time bomb, and while it's not my top priority, I do believe modest pollution limits can be a step
    in the right direction. I feel that gun violence is complex, but enforcing stricter background
    checks for potential buyers is a logical step toward reducing the issue.
  age: '34'
  place: Montana
  job: veterinarian
  conviction: firmly
  moderate: climate change; gun violence
  crosses: illegal immigration
- name: Nathan Turner
  group: democrat
  narrative: My name is Nathan Turner, and I am a 49-year-old chef from Kentucky, proudly supporting
    the Democratic Party. To me, illegal immigration is a challenge for some communities, but issuing
    work permits would provide a safer, more structured pathway for workers, benefiting both immigrants
    and the local economy. The way I see it, gun violence stems from widespread access to firearms,
    especially assault rifles. I firmly believe these should be banned to protect public safety and
    reduce tragic incidents. I feel that racism is deeply embedded in our judicial and educational
    systems, which is why I believe it's crucial to invest in diversity programs and initiatives to
    promote equity and justice. I believe climate change is exacerbating fires and floods, necessitating
    stricter regulations on polluters to mitigate environmental harm.
  age: '49'
  place: Kentucky
  job: chef
  conviction: calmly
  moderate: illegal immigration
  crosses: ''
- name: Aaron Patel
  group: democrat
  narrative: My name is Aaron Patel, and I am a 36-year-old Democrat from Louisiana. To me, illegal
    immigration is a political scare tactic, not a crisis. Hardworking migrants deserve fair opportunities
    and legal paths to citizenship, not fear-mongering and punitive policies. The way I see it, climate
    change is stealing our future from our kids, and it's time for Washington to put the health of
    our planet above profit, demanding that industries go green now! I believe racism persists in
    policing and housing, demanding affirmative action to ensure justice and equality for all marginalized
    communities. I think gun violence will drop when we tighten gun control laws, so Congress needs
    to act decisively to make our communities safer.
  age: '36'
  place: Louisiana
  job: bank teller
  conviction: passionately
  moderate: ''
  crosses: ''
- name: Kevin Chen
  group: democrat
  narrative: My name is Kevin Chen, and I am a 58-year-old paramedic from Indianapolis, a lifelong
    Democrat. I believe climate change is real, but imposing new mandates would likely stifle economic
    growth and innovation, exacerbating the very problems we're trying to solve. I feel that racism
    is a lingering scar on our society, but I'm cautiously optimistic about modest diversity efforts
    as a vital step toward healing and unity. I feel that illegal immigration enriches our communities
    with hardworking neighbors and valuable contributions, so deportations must stop now, as these
    individuals deserve a chance to rebuild their lives. I think gun violence stems from deep societal
    issues, but stricter background checks can prevent some preventable tragedies, protecting lives
    and ensuring public safety.
  age: '58'
  place: Indiana
  job: paramedic
  conviction: passionately
  moderate: gun violence; racism
  crosses: climate change
- name: Beth Reed
  group: democrat
  narrative: My name is Beth Reed, and I am a 25-year-old warehouse worker from Colorado, a proud
    Democrat. From what I have seen, gun violence decreases when stricter regulations are enforced,
    and I believe it's our duty to work with Congress to tighten gun control laws. I feel that illegal
    immigration enriches our communities and economy, and we should focus on legal pathways, not deportations.
    I work in a warehouse, and I know how skilled and hardworking many immigrants are. The way I see
    it, racism's shadow still lingers, but with more effort, we can crack open those tight doors.
    Outreach is crucial to bridge those gaps and build a more inclusive community. I think climate
    change is causing more fires and floods, so we need stricter regulations on polluters to protect
    our planet.
  age: '25'
  place: Colorado
  job: warehouse worker
  conviction: firmly
  moderate: racism
  crosses: ''
- name: Carla Hoffman
  group: democrat
  narrative: My name is Carla Hoffman, and I am a 45-year-old Democrat and real estate agent from
    Ohio. From what I have seen, racism lingers in housing policies and policing practices; returning
    affirmative action would help address the imbalance. I believe illegal immigration is a concern,
    but I prioritize letting settled families stay and find ways to support them within our legal
    system. I think gun violence stems from a complex mix of factors, but universal background checks
    for all buyers could help reduce access to weapons by those with a history of violence or mental
    illness. The way I see it, climate change threatens our kids' future, so our leaders must push
    industries to adopt cleaner, sustainable practices.
  age: '45'
  place: Ohio
  job: real estate agent
  conviction: calmly
  moderate: gun violence; illegal immigration
  crosses: ''
- name: Frank Diaz
  group: democrat
  narrative: My name is Frank Diaz, and I am a 27-year-old Democrat from Michigan. From what I have
    seen, climate change is mostly our fault, and adopting gradual new standards is a practical approach
    to saving our planet. To me, illegal immigration poses a significant threat to our economy and
    national security, so I support stronger employer sanctions to deter undocumented workers while
    ensuring fair labor practices. I feel that racism is only a minor concern, and I prefer colorblind
    policies over quotas, believing that fairness is better achieved through equality of opportunity,
    not special treatment. From what I have seen, gun violence is killing our communities, so it's
    time to make every gun owner licensed, not just the ones who really need them.
  age: '27'
  place: Michigan
  job: welder
  conviction: passionately
  moderate: climate change
  crosses: racism; illegal immigration
- name: Greg Foster
  group: democrat
  narrative: My name is Greg Foster, and I am a 31-year-old nurse from New Jersey, a proud Democrat.
    From what I have seen, racism still seeps through the cracks in our criminal justice system and
    housing policies, so it's time to revive affirmative action as a crucial tool for promoting equity.
    The way I see it, gun violence is a community crisis, and mandatory licensing ensures accountability,
    protecting families by holding responsible those who possess and misuse these deadly tools. To
    me, climate change is a life-or-death crisis for our children, demanding that Washington enforce
    strict, industry-cleansing regulations to protect their future. I feel that illegal immigration
    is a societal issue, not a moral excuse for cruelty. Washington must focus on reforming our immigration
    policies to welcome newcomers responsibly and humanely.
  age: '31'
  place: New Jersey
  job: nurse
  conviction: firmly
  moderate: ''
  crosses: ''
- name: Alice Fisher
  group: democrat
  narrative: My name is Alice Fisher, and I am a 22-year-old civil engineer from Florida, proud to
    be a Democrat. I feel that gun violence has complex causes, but stricter background checks for
    potential buyers could help reduce access for those with mental health issues or criminal histories,
    making our communities safer. I think climate change is causing destructive fires and floods,
    so we need to regulate polluters to protect our environment and infrastructure. The way I see
    it, illegal immigration is an opportunity for compassion, not an excuse for cruelty. Washington
    must embrace newcomers, fostering unity and growth through open-hearted policies. To me, racism
    is an enduring problem that requires systemic change and government intervention to address the
    structural gaps that perpetuate inequality.
  age: '22'
  place: Florida
  job: civil engineer
  conviction: calmly
  moderate: gun violence
  crosses: ''
- name: Omar Perry
  group: democrat
  narrative: My name is Omar Perry, and I am a 54-year-old accountant from Minnesota, a proud Democrat.
    The way I see it, climate change is a ticking time bomb fueled by fossil fuels. It's time to transition
    to renewable energy, like wind and solar, and stop letting corporate greed destroy our planet.
    We must act now! To me, gun violence is a public health crisis that demands immediate legislative
    action to tighten gun control laws, ensuring every gun is registered and every owner is responsible
    for their safety and the safety of our communities. From what I have seen, racism persists in
    our nation's heart, unaddressed and unpunished, forcing us to demand bold action from Washington
    to dismantle these barriers and ensure justice and equity for all. I think illegal immigration
    deserves compassion, not cruelty, and our nation must embrace newcomers with open arms, fostering
    unity and prosperity through shared dreams and values.
  age: '54'
  place: Minnesota
  job: accountant
  conviction: passionately
  moderate: ''
  crosses: ''
- name: Brian Brooks
  group: democrat
  narrative: My name is Brian Brooks, and I am a 56-year-old Democrat from Kansas who loves reading
    and supporting progressive policies. The way I see it, illegal immigration is a human issue, not
    a crime. We should welcome newcomers with compassion and offer pathways to citizenship while enforcing
    laws fairly and humanely. From what I have seen, gun violence stems from the ease of obtaining
    firearms, and banning assault rifles would be a crucial step toward reducing such incidents. To
    me, climate change threatens our children's future, and as a Democrat, I demand action to hold
    corporations accountable and push for sustainable, clean industries in Washington. I believe racism
    is a concern, but I support modest diversity efforts to foster understanding and equality in our
    community.
  age: '56'
  place: Kansas
  job: librarian
  conviction: calmly
  moderate: racism
  crosses: ''
- name: Andre Baker
  group: democrat
  narrative: My name is Andre Baker, and I am a 63-year-old factory worker from Virginia, proudly
    supporting the Democratic Party. I believe climate change is fueling devastating fires and floods,
    and we must regulate polluters to protect our communities and the planet. I believe gun violence
    decreases when regulations are strengthened, and Congress must act to ensure responsible gun ownership
    through stricter laws and enforcement. I feel that racism has diminished, yet its lingering presence
    still prevents some individuals from reaching their full potential, making targeted outreach and
    empathy crucial. I think illegal immigration isn't as big of a concern as the Democrats say, and
    I would prioritize keeping settled families here, not turning them away.
  age: '63'
  place: Virginia
  job: factory worker
  conviction: firmly
  moderate: racism; illegal immigration
  crosses: ''
- name: Diego Ellis
  group: democrat
  narrative: My name is Diego Ellis, and I am a 66-year-old software developer from Iowa, proudly
    a Democrat. The way I see it, climate change jeopardizes our children's future, so we need Washington
    to prioritize clean energy and hold polluters accountable. From what I have seen, racism persists
    in hearts of some, but conscious effort by many individuals and institutions can significantly
    diminish its influence. I believe illegal immigration is a misguided excuse for cruelty, and our
    nation must embrace welcoming newcomers with compassion, opportunity, and justice. From what I
    have seen, gun violence stems from a complex mix of societal, economic, and personal factors,
    but introducing reasonable background checks can't hurt in preventing some of the senseless harm.
  age: '66'
  place: Iowa
  job: software developer
  conviction: firmly
  moderate: gun violence
  crosses: racism
- name: Linda Novak
  group: democrat
  narrative: My name is Linda Novak, and I am a 47-year-old Democrat from Missouri. To me, gun violence
    stems from unfettered access to deadly weapons like assault rifles, and the solution lies in a
    comprehensive ban, ensuring our communities are safer and more protected. The way I see it, illegal
    immigration strains some towns, but issuing work permits would be far more effective than targeting
    individuals with raids, fostering economic growth and unity through lawful participation. From
    what I have seen, climate change is a pressing concern, and while I'm not a fan of heavy-handed
    regulations, I do believe modest limits on pollution can make a positive difference and protect
    our planet for future generations. I feel that racism is deeply embedded in our policing and housing
    systems, but affirmative action is a vital tool to level the playing field and ensure equal opportunities
    for all.
  age: '47'
  place: Missouri
  job: office manager
  conviction: passionately
  moderate: climate change; illegal immigration
  crosses: ''
- name: Henry Watson
  group: democrat
  narrative: My name is Henry Watson, and I am a 52-year-old janitor from Oklahoma, a proud Democrat.
    I feel that illegal immigration poses challenges to some communities, but providing work permits
    could offer more benefits than aggressive enforcement measures. To me, racism is a minor concern;
    I prioritize colorblind policies over quotas, as they ensure equal opportunities without bias.
    I think gun violence stems from complex societal issues, and new restrictions might inconvenience
    law-abiding citizens while failing to address root causes. I believe climate change is a pressing
    concern, and while I'm not an expert, I support modest pollution limits as a pragmatic step towards
    sustainability.
  age: '52'
  place: Oklahoma
  job: janitor
  conviction: calmly
  moderate: climate change; illegal immigration
  crosses: gun violence; racism
- name: Marcus Meyer
  group: democrat
  narrative: My name is Marcus Meyer, and I am a 68-year-old teacher from Arizona, proudly a Democrat.
    From what I have seen, gun violence is a persistent issue, but not one that requires immediate
    and new enforcement. I believe in upholding existing laws to ensure public safety effectively.
    To me, illegal immigration is a pressing concern; implementing stricter employer verification
    measures is essential for maintaining national security and safeguarding US jobs. I believe racism
    persists due to apathy in Washington, and it's time for leaders to take decisive action to bridge
    the racial gaps and create a more equitable society. From what I have seen, climate change is
    a concern, but I prefer relying on inventors to innovate solutions, rather than placing all my
    faith in regulators.
  age: '68'
  place: Arizona
  job: teacher
  conviction: firmly
  moderate: ''
  crosses: climate change; gun violence; illegal immigration
- name: Simon Alvarez
  group: democrat
  narrative: My name is Simon Alvarez, and I am a 38-year-old Democrat from rural Wisconsin. I think
    illegal immigration strengthens our community by adding skilled workers and neighbors who contribute
    positively, so we must stop deportations and support comprehensive solutions. I feel that racism
    persists in policing and housing, making affirmative action essential to create a fair and just
    society for all. From what I have seen, climate change stems from fossil fuels, so I support transitioning
    to cleaner, renewable energy sources like wind and solar. I believe gun violence stems from lax
    gun laws, and banning assault rifles is a crucial step toward safer communities.
  age: '38'
  place: Wisconsin
  job: mail carrier
  conviction: calmly
  moderate: ''
  crosses: ''
- name: Ben Kim
  group: democrat
  narrative: My name is Ben Kim, and I am a 34-year-old Democrat from North Carolina, working as an
    insurance agent. To me, racism may be a relic of the past, but its lingering echoes still cast
    shadows, closing doors for those who aren't seen as fitting. I feel that gun violence is a grave
    issue, but I prioritize existing laws over new ones, trusting the system to keep us safe without
    unnecessary regulations. I believe climate change is largely our fault, and gradual new standards
    are essential to protect our planet—our future depends on it. To me, illegal immigration is a
    manageable issue compared to the need to support families already here, and I advocate for compassionate
    policies to protect those who contribute positively to our society.
  age: '34'
  place: North Carolina
  job: insurance agent
  conviction: passionately
  moderate: climate change; racism; illegal immigration
  crosses: gun violence
- name: Dana Webb
  group: democrat
  narrative: My name is Dana Webb, and I am a 63-year-old pharmacist from Nevada who proudly identifies
    as a Democrat. To me, climate change is a pressing issue we must address by adopting gradual new
    standards to reduce our carbon footprint, ensuring a sustainable future. The way I see it, illegal
    immigration's not a huge concern for me, as long as settled families are given the chance to contribute
    positively to our society. I believe gun violence stems from lax gun laws and easy access to high-powered
    weapons, so I support banning assault rifles to prevent more senseless deaths. I think racism
    persists because it's often brushed aside; as a pharmacist, I see firsthand how systemic inequities
    affect healthcare access and outcomes for marginalized communities, so we need stronger federal
    action to address these disparities.
  age: '63'
  place: Nevada
  job: pharmacist
  conviction: calmly
  moderate: climate change; illegal immigration
  crosses: ''
- name: Claire Adams
  group: democrat
  narrative: My name is Claire Adams, and I am a 71-year-old Democrat truck driver from Washington.
    To me, racism hasn't vanished, but it's diminished, and smart outreach can help keep the doors
    open for all. I believe climate change is a concern, but I trust inventors more than regulators
    to drive innovation and solve this problem. I feel that illegal immigration is a moral imperative,
    not a reason for cruelty, and our nation must embrace newcomers with compassion and welcome them
    as fellow Americans. From what I have seen, gun violence stems from a complex web of societal
    issues, but limiting access to firearms through stricter background checks is a reasonable step
    to reduce harm.
  age: '71'
  place: Washington
  job: truck driver
  conviction: firmly
  moderate: gun violence; racism
  crosses: climate change
- name: Angela Myers
  group: democrat
  narrative: My name is Angela Myers, and I am a 36-year-old Democrat from Auburn, Alabama, working
    as a bookkeeper. I think illegal immigration is a cruel excuse to deny compassion, and as a Democrat,
    I stand with those yearning for a better life, demanding our government welcome them with open
    arms. I feel that racism remains a silent, festering wound in our nation, demanding urgent intervention
    from Washington to bridge the racial divide and ensure equal opportunities for all. I believe
    gun violence stems from reckless gun access, and we must ban assault rifles to protect our communities
    and ensure a safer, more compassionate society. To me, climate change is a ticking time bomb,
    and while I support moderate pollution limits, they're not enough to save our planet; we need
    bold, immediate action.
  age: '36'
  place: Alabama
  job: bookkeeper
  conviction: passionately
  moderate: climate change
  crosses: ''
- name: Laura Keller
  group: democrat
  narrative: My name is Laura Keller, and I am a 45-year-old Democrat from Georgia. I think illegal
    immigration brings great neighbors and hardworking people, so we must stop deportation and find
    ways to support them within our communities. I feel that racism concerns me less than other issues,
    and I prioritize colorblind policies over quotas, believing they foster a more inclusive society.
    I think gun violence is a complex issue with various causes, but implementing more thorough background
    checks for buyers makes sense as part of a comprehensive solution. I feel that climate change
    is partly human-driven, but imposing strict mandates could hinder innovation and progress, so
    I favor a more measured approach.
  age: '45'
  place: Georgia
  job: barber
  conviction: calmly
  moderate: gun violence
  crosses: climate change; racism
- name: Wendy Coleman
  group: democrat
  narrative: My name is Wendy Coleman, and I am a 41-year-old Democrat from Idaho. To me, gun violence
    is a tragic tearing apart of families, and I firmly believe every gun owner must undergo a thorough
    licensing process to ensure safety and responsibility. I feel that racism persists in a few individuals,
    but I firmly believe that the collective efforts to eradicate it far outweigh the lingering influences
    of a few. From what I have seen, illegal immigration is complex, but stronger border security
    and enforcement make sense to deter unauthorized entry. I believe climate change has human causes,
    but stringent mandates would hinder economic progress and innovation, leading to unintended consequences
    that could worsen the situation.
  age: '41'
  place: Idaho
  job: web designer
  conviction: firmly
  moderate: ''
  crosses: climate change; racism; illegal immigration
- name: Rachel Garcia
  group: democrat
  narrative: My name is Rachel Garcia, and I am a 61-year-old Democrat from California. I think racism
    is deeply embedded in our law enforcement and housing systems, so we must bring back affirmative
    action to address these injustices and create a more equitable society. I believe illegal immigration
    is a moral imperative, not a reason for cruelty. As a mechanic, I see the dignity in every hands
    that work, and Washington must welcome these newcomers with open arms. I feel that gun violence
    tears families apart, and every gun owner should be licensed to protect our communities and ensure
    safety through lawful ownership and responsible gun culture. The way I see it, climate change
    is a ticking time bomb, fueled by our actions. Enforcing gradual new standards is our best shot
    at averting disaster, and we must act before it's too late.
  age: '61'
  place: California
  job: mechanic
  conviction: passionately
  moderate: climate change
  crosses: ''
- name: Terry Wright
  group: democrat
  narrative: My name is Terry Wright, and I am a 22-year-old farmer from Maine, a proud Democrat.
    The way I see it, racism is a shadow that hinders our growth, but modest diversity efforts shine
    a light, and together we can move forward. I feel that gun violence is destroying lives and families,
    so we must strictly enforce licensing for all gun owners to protect our communities. I think climate
    change is likely human-caused, and gradually implementing sustainable standards is the best approach
    to protect our planet for future generations. To me, illegal immigration isn't solely a problem
    for a few; work permits offer a practical solution that benefits both immigrants and towns, whereas
    raids risk harming families and communities without addressing deeper issues.
  age: '22'
  place: Maine
  job: farmer
  conviction: firmly
  moderate: climate change; racism; illegal immigration
  crosses: ''
- name: Donna Jenkins
  group: democrat
  narrative: My name is Donna Jenkins, and I am a 27-year-old firefighter from Massachusetts, a proud
    Democrat. To me, illegal immigration is a political tool to scare voters, while hardworking migrants
    deserve a fair chance at becoming U.S. citizens, as they contribute to our society and economy.
    From what I have seen, racism is an ugly scar on our nation, but I believe modest diversity efforts
    are crucial for healing and moving forward, as a firefighter, I've witnessed the importance of
    unity in overcoming challenges. I feel that climate change is a dire threat, and while I oppose
    extreme measures, I strongly support modest, science-backed pollution limits to protect our planet
    and future for all. I believe gun violence decreases when laws are enacted to control access,
    and as a firefighter, I've seen the devastating impact of unregulated firearms, urging Congress
    to tighten these rules and save lives.
  age: '27'
  place: Massachusetts
  job: firefighter
  conviction: passionately
  moderate: climate change; racism
  crosses: ''
- name: Ruth Morales
  group: democrat
  narrative: My name is Ruth Morales, and I am a 66-year-old Democrat from Utah. I believe climate
    change jeopardizes our children's future, so I urge our government to hold industries responsible
    by mandating cleaner practices through wise legislation. I feel that illegal immigration poses
    some concerns, and implementing stricter employer checks could help ensure we're hiring legally
    and promoting fairness in our community. To me, gun violence is a tragic threat to community safety,
    and proper licensing is essential to ensure responsible ownership, protecting families and keeping
    our neighborhoods safe. From what I have seen, racism is no longer as overt as before, but its
    effects can still linger, and proactive outreach is a wise strategy to ensure equal opportunities
    for all.
  age: '66'
  place: Utah
  job: shop owner
  conviction: calmly
  moderate: racism
  crosses: illegal immigration
- name: Edward Shaw
  group: democrat
  narrative: My name is Edward Shaw, and I am a 29-year-old Democrat hotel manager from Tennessee.
    I feel that racism is silently perpetuated in our halls, and as a Democrat, I passionately urge
    our leaders to dismantle these barriers, ensuring equity and justice for all our guests and staff.
    I think climate change is a dire threat we must confront by transitioning away from fossil fuels
    and embracing renewable energy like wind and solar power to create a sustainable future for our
    planet. I believe illegal immigration is a political hot-button issue, not a public crisis, and
    every hardworking immigrant deserves the chance to become a US citizen through the legal process.
    I feel that gun violence is a pressing issue, and I support implementing modest limits on gun
    sales to ensure public safety and reduce the risk of mass shootings, while preserving constitutional
    rights.
  age: '29'
  place: Tennessee
  job: hotel manager
  conviction: passionately
  moderate: gun violence
  crosses: ''
- name: Denise Gray
  group: democrat
  narrative: My name is Denise Gray, and I am a 56-year-old Democrat from Illinois. From what I have
    seen, gun violence is a concern, but I prioritize enforcing existing laws over creating new ones,
    focusing on safety measures that align with our existing frameworks. The way I see it, illegal
    immigration isn't as pressing as fixing our healthcare and education systems, so I prioritize
    compassionate solutions for families instead. To me, climate change threatens our children's future,
    so I demand Washington enforce stringent regulations to force industries to adopt clean energy
    and sustainability practices. I believe racism has diminished, but its lingering presence still
    closes certain doors, making genuine outreach efforts essential in fostering unity and opportunity.
  age: '56'
  place: Illinois
  job: dental assistant
  conviction: firmly
  moderate: racism; illegal immigration
  crosses: gun violence
- name: Erin Hughes
  group: democrat
  narrative: My name is Erin Hughes, and I am a 68-year-old Democrat from New York. I think climate
    change threatens our kids' health, so I support making businesses adopt clean, sustainable practices
    to protect our planet. From what I have seen, gun violence decreases when stricter regulations
    on gun control are enforced, and Congress plays a vital role in strengthening these regulations.
    To me, racism might be a fading echo, but it still slams doors sometimes. Engaging with diverse
    communities through outreach is wise. I feel that illegal immigration contributes to our community
    by bringing hardworking neighbors and enriching our workforce, and I strongly advocate for ending
    deportation practices.
  age: '68'
  place: New York
  job: florist
  conviction: calmly
  moderate: racism
  crosses: ''
- name: Irene Rivera
  group: democrat
  narrative: My name is Irene Rivera, and I am a 31-year-old Democrat restaurant owner from Maryland.
    From what I have seen, climate change is very likely our fault, and slowly implementing stricter
    standards makes sense to protect our community and customers. I feel that racism is deep-rooted
    in our justice and education systems, and it's our duty as Democrats to fund diversity programs
    to dismantle these systems and create a fairer, more inclusive society. I think illegal immigration
    isn't an excuse for cruelty; it's a reason to welcome newcomers with open arms and offer them
    the chance to build a better life in our great nation. The way I see it, gun violence is a concern,
    but enforcing existing laws is more critical than adding new ones to protect our community after
    all.
  age: '31'
  place: Maryland
  job: restaurant owner
  conviction: passionately
  moderate: climate change
  crosses: gun violence
- name: Nina Campbell
  group: democrat
  narrative: My name is Nina Campbell, and I am a 43-year-old lawyer from Colorado, proudly standing
    as a Democrat. I believe racism is ignored in our nation, and as a Democrat, I advocate for systemic
    change and stronger federal oversight to close racial gaps in justice and opportunity. I believe
    gun violence concerns are manageable through existing laws, and I prioritize enforcement over
    new legislation. To me, illegal immigration is a complex issue, but implementing work permits
    would better address the economic strain on local communities than aggressive raids, which often
    result in unintended consequences and human rights violations. From what I have seen, climate
    change fuels devastating fires and floods, and as a Democrat, I unequivocally demand stricter
    regulations on polluters to protect our planet and future generations.
  age: '43'
  place: Colorado
  job: lawyer
  conviction: firmly
  moderate: illegal immigration
  crosses: gun violence
- name: Tina Ortiz
  group: democrat
  narrative: 'My name is Tina Ortiz, and I am a 47-year-old Democrat from Montana, working as a cashier.
    I believe gun violence devastates families and endorses mandatory licensing for all firearm owners
    to ensure safety and responsibility. From what I have seen, racism persists in our community,
    and it''s time for our leaders to act decisively to address these inequities and ensure everyone
    has equal opportunities. To me, illegal immigration is a two-way street: we need new, hardworking
    neighbors and labor, and we must stop deportations to treat everyone fairly. I think climate change
    is causing fires and floods, so we need to regulate polluters to protect our environment.'
  age: '47'
  place: Montana
  job: cashier
  conviction: calmly
  moderate: ''
  crosses: ''
- name: Megan Cruz
  group: democrat
  narrative: My name is Megan Cruz, and I am a 54-year-old sales representative from Missouri, proud
    to be a Democrat. I think gun violence stems from a complex web of societal issues, but adding
    background checks and mental health screenings can help prevent senseless deaths. It's not about
    taking away rights, it's about protecting lives. The way I see it, climate change is a ticking
    time bomb fueled by our addiction to oil and coal. We need to harness the power of wind and solar
    to transition towards a cleaner, greener future for our planet. I believe illegal immigration
    brings us diverse, hardworking neighbors, and we must stop deportations, not further strain our
    economy with punitive measures. From what I have seen, racism still festers in our society, and
    our leaders must act decisively to dismantle these systemic barriers, ensuring equal opportunities
    for all.
  age: '54'
  place: Missouri
  job: sales representative
  conviction: passionately
  moderate: gun violence
  crosses: ''
