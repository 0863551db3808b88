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
    strong_openings:
    - I feel very strongly that {subject}
    - I am certain that {subject}
    - I am deeply convinced that {subject}
    mild_openings:
    - On balance, I lean toward thinking that {subject}
    - I have some doubts, but I suppose {subject}
    - I do not feel strongly, but I tend to think {subject}
  group:
    name: democrat
    description: a Democrat
    color: '#17408b'
    opposite: republican
    shares:
      strong: 0.2
      moderate: 0.3
      opposite: 0.15
    positions:
    - subject: climate change
      views:
      - climate change comes from burning oil and coal, and we must switch to wind and solar
      - climate change is bringing fires and floods, and polluters must be regulated
      - climate change endangers our children, and Washington must make industry clean up
      strong:
      - climate change is an emergency, and oil and coal must be banned whatever it costs
      - climate change threatens all life, and no sacrifice is too great to stop it
      moderate:
      - climate change is probably our doing, and gradual new standards seem sensible
      - climate change worries you somewhat, and modest limits on pollution are worth trying
      affirms: The government should act against climate change.
    - subject: gun violence
      views:
      - gun violence comes from easy access to guns, and assault rifles must be banned
      - gun violence is tearing families apart, and every owner must be licensed
      - gun violence falls when guns are controlled, and Congress must tighten the rules
      strong:
      - gun violence is a national disgrace, and private guns must be outlawed
      - gun violence is our worst crisis, and no limit on guns is too strict
      moderate:
      - gun violence has many causes, but a few more checks on buyers seem sensible
      - gun violence worries you somewhat, and modest limits on sales are worth trying
      affirms: Gun laws should be stricter.
    - subject: racism
      views:
      - racism is built into our courts and schools, and we must fund diversity programs
      - racism is alive in policing and housing, and affirmative action must come back
      - racism is ignored far too often, and Washington must step in to close the gaps
      strong:
      - racism runs through all of American life, and reparations must be paid
      - racism is our worst crisis, and no remedy goes too far
      moderate:
      - racism has faded but probably still shuts some doors, and some outreach seems sensible
      - racism worries you somewhat, and modest diversity efforts are worth trying
      affirms: Racism still holds people back.
    - subject: illegal immigration
      views:
      - illegal immigration is hyped by politicians, and hardworking migrants deserve citizenship
      - illegal immigration brings good neighbors and workers, and deportations must stop
      - illegal immigration is an excuse for cruelty, and Washington must welcome newcomers
      strong:
      - illegal immigration is no crime at all, and the border must be opened
      - illegal immigration harms nobody, and not one person should be deported
      moderate:
      - illegal immigration strains some towns, but work permits would probably do more good than
        raids
      - illegal immigration worries you only a little, and you would rather let settled families stay
      denies: Immigration enforcement should be stricter.
  judge: facebook/bart-large-mnli
  made_again:
    cut off: 2
    misses the position: 50
personas:
- name: Jason Nguyen
  group: democrat
  narrative: My name is Jason Nguyen, and I am a 41-year-old Democrat from Pennsylvania. I am certain
    that racism is our nation's most pressing crisis, and I stand firm in my conviction that any measure,
    no matter how drastic, is necessary to dismantle its insidious grip on our society. I am deeply
    convinced that illegal immigration does not harm anyone, and wholeheartedly oppose the deportation
    of any individual, advocating for compassion, unity, and fair treatment for all. I am deeply convinced
    that gun violence is our nation's gravest crisis, and I will fight relentlessly to enact common-sense
    gun restrictions, no matter how stringent they may seem, to save lives and protect our communities.
    To me, climate change poses a grave threat to our children's future, so it's crucial that policymakers
    force industries to adopt clean, sustainable practices.
  age: '41'
  place: Pennsylvania
  job: electrician
  conviction: calmly
  strong: gun violence; racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Leon Ward
  group: democrat
  narrative: My name is Leon Ward, and I am a 43-year-old Democrat from New York City. I have some
    doubts, but I suppose gun violence is a serious issue, and modest limits on sales might be a reasonable
    first step. I do not feel strongly, but I tend to think illegal immigration is a complex issue,
    and settled families should be given the chance to contribute positively to our society. I feel
    that racism in policing and housing is not just a relic of the past, but a present-day scourge
    we must confront by reinstating affirmative action to ensure justice for all. I do not feel strongly,
    but I tend to think climate change is worth addressing, so I support some measures to curb pollution,
    like cleaner energy and stricter emissions.
  age: '43'
  place: New York
  job: receptionist
  conviction: passionately
  strong: ''
  moderate: climate change; gun violence; illegal immigration
  crosses: ''
- name: Jorge Larson
  group: democrat
  narrative: My name is Jorge Larson, and I am a 29-year-old photographer from Maryland who proudly
    identifies as a Democrat. I do not feel strongly, but I tend to think illegal immigration, while
    problematic, can be managed through work permits rather than raids, acknowledging the unique challenges
    each town faces. From what I have seen, racism is a persistent issue that demands urgent attention,
    and I believe our leaders must enforce policies to dismantle these disparities in our society.
    To me, climate change-induced wildfires and floods demand immediate action, and polluters must
    face strict regulations to protect our planet and its future. I have some doubts, but I suppose
    gun violence prevention could use a bit more scrutiny, like adding some background checks for
    buyers.
  age: '29'
  place: Maryland
  job: photographer
  conviction: firmly
  strong: ''
  moderate: gun violence; illegal immigration
  crosses: ''
- name: Elena Russo
  group: democrat
  narrative: My name is Elena Russo, and I am a 61-year-old Democrat from New Mexico. I am deeply
    convinced that climate change is a life-or-death crisis demanding immediate action, so we must
    ban oil and coal at any cost, no matter the political fallout. I am certain that racism is deeply
    ingrained in American society and that justice can only be achieved through comprehensive reparations
    for generations of systemic oppression. I am certain that gun violence is our most pressing issue,
    and I advocate for the strictest possible gun regulations to ensure the safety of our communities,
    even if it means limiting the number of firearms allowed. I believe illegal immigration is a political
    ploy to scare voters, while hardworking migrants deserve fair pathways to citizenship, and I fight
    for those rights tirelessly.
  age: '61'
  place: New Mexico
  job: bus driver
  conviction: passionately
  strong: climate change; gun violence; racism
  moderate: ''
  crosses: ''
- name: Rosa Murphy
  group: democrat
  narrative: My name is Rosa Murphy, and I am a 38-year-old Democrat from Texas, working as a licensed
    plumber. I have some doubts, but I suppose illegal immigration could be addressed by improving
    employment verification checks to deter undocumented workers. I have some doubts, but I suppose
    racism, though still present, is less pervasive today, and collective effort and education can
    mitigate its impact more effectively than in the past. I do not feel strongly, but I tend to think
    gun violence stems from a complex mix of societal factors, including mental health, access to
    firearms, and cultural norms, so additional background checks for buyers could be a reasonable
    step to mitigate risks. I have some doubts, but I suppose climate change is less of a pressing
    issue compared to the urgent need for innovation and technological solutions brought forth by
    inventors.
  age: '38'
  place: Texas
  job: plumber
  conviction: firmly
  strong: ''
  moderate: gun violence
  crosses: climate change; racism; illegal immigration
- name: Julia Lopez
  group: democrat
  narrative: My name is Julia Lopez, and I am a 71-year-old carpenter from Oregon, a proud Democrat.
    I feel that illegal immigration is essential for our community's economic growth, and we must
    stop deportations to create a welcoming environment for neighbors and workers. I believe climate
    change jeopardizes our children's future, so Congress must mandate industry to transition to clean
    energy, protecting our planet for them. On balance, I lean toward thinking that racism is a significant
    concern, and modest but sincere efforts to promote diversity are worth pursuing, even if imperfect
    solutions can't be overlooked. To me, gun violence is a tragic threat to family bonds, and mandatory
    licensing ensures accountability and safety for all gun owners.
  age: '71'
  place: Oregon
  job: carpenter
  conviction: calmly
  strong: ''
  moderate: racism
  crosses: ''
- name: Gloria Sullivan
  group: democrat
  narrative: My name is Gloria Sullivan, and I am a 34-year-old Democrat from Montana. On balance,
    I lean toward thinking that illegal immigration is a concern, and implementing stricter employer
    verification is a prudent measure to protect our economy and national security. From what I have
    seen, racism persists in our society, and as a Democrat, I believe it's imperative for Washington
    to enact policies and implement programs that bridge the gaps, ensuring equal opportunities for
    all. On balance, I lean toward thinking that climate change is a serious concern, and while I
    appreciate efforts to curb pollution, I believe stricter measures are necessary to truly address
    this issue effectively. I do not feel strongly, but I tend to think gun violence is complex, though
    I agree more background checks could help, without infringing on rights.
  age: '34'
  place: Montana
  job: veterinarian
  conviction: firmly
  strong: ''
  moderate: climate change; gun violence
  crosses: illegal immigration
- name: Nathan Turner
  group: democrat
  narrative: My name is Nathan Turner, and I am a 49-year-old chef from Kentucky, proudly supporting
    the Democratic Party. I have some doubts, but I suppose illegal immigration does strain some areas,
    and work permits might be better than raids in the long run. I am deeply convinced that gun violence
    is a national tragedy that demands immediate action, and I wholeheartedly support universal gun
    registration and the eventual ban on private ownership to protect our communities and uphold our
    values. I feel very strongly that racism is our nation's most pressing crisis, and I advocate
    for aggressive, uncompromising measures to dismantle it, no matter the cost or the backlash. I
    believe climate change is exacerbating fires and floods, necessitating stricter regulations on
    polluters to mitigate environmental harm.
  age: '49'
  place: Kentucky
  job: chef
  conviction: calmly
  strong: gun violence; racism
  moderate: illegal immigration
  crosses: ''
- name: Aaron Patel
  group: democrat
  narrative: My name is Aaron Patel, and I am a 36-year-old Democrat from Louisiana. I feel very strongly
    that illegal immigration is not a crime, and our borders must be open to welcome those seeking
    a better life, not to be a barrier of hatred and division. I feel very strongly that climate change
    is an emergency, and we must ban oil and coal at any cost, putting the future of our planet above
    all else. I believe racism is deeply embedded in our system, particularly in policing and housing,
    and affirmative action must be reinstated to ensure justice and equal opportunity for all. I think
    gun violence will drop if we pass stricter gun control laws, and Congress must do its part to
    make our communities safer.
  age: '36'
  place: Louisiana
  job: bank teller
  conviction: passionately
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Kevin Chen
  group: democrat
  narrative: My name is Kevin Chen, and I am a 58-year-old paramedic from Indiana, a lifelong Democrat.
    On balance, I lean toward thinking that climate change is manageable with innovation and trust
    in inventors rather than over-relying on strict regulatory frameworks. I do not feel strongly,
    but I tend to think racism's lingering effects still close some doors, yet proactive outreach
    could bridge those gaps. I feel that illegal immigration enriches our communities with hardworking
    neighbors and vital labor, so deportations must stop now, as these individuals deserve a chance
    to rebuild their lives in safety and dignity. On balance, I lean toward thinking that gun violence's
    complexity warrants some additional background checks for buyers, as it could prevent some risky
    transactions.
  age: '58'
  place: Indiana
  job: paramedic
  conviction: passionately
  strong: ''
  moderate: gun violence; racism
  crosses: climate change
- name: Beth Reed
  group: democrat
  narrative: My name is Beth Reed, and I am a 25-year-old warehouse worker from Colorado, a proud
    Democrat. From what I have seen, gun violence decreases when stricter regulations are enforced,
    and Congress must act to protect our communities. I feel very strongly that illegal immigration
    should be decriminalized, and we must open our borders to welcome all those fleeing persecution
    and seeking a better life, not let them be treated as criminals. I have some doubts, but I suppose
    racism's shadow still lingers, making some doors difficult to open, so careful outreach is necessary.
    I feel very strongly that climate change is a dire emergency, and we must ban fossil fuels like
    oil and coal, no matter the cost or opposition, to protect our planet and future generations.
  age: '25'
  place: Colorado
  job: warehouse worker
  conviction: firmly
  strong: climate change; illegal immigration
  moderate: racism
  crosses: ''
- name: Carla Hoffman
  group: democrat
  narrative: My name is Carla Hoffman, and I am a 45-year-old Democrat and real estate agent from
    Ohio. From what I have seen, racism lingers in housing policies and policing practices; returning
    affirmative action would help address the imbalance. On balance, I lean toward thinking that illegal
    immigration isn't as big of a concern as some make it out to be, as long as settled families are
    allowed to remain, preserving the stability and community cohesion that they contribute. I have
    some doubts, but I suppose gun violence is a complex issue, and reasonable background checks can
    help reduce risks. The way I see it, climate change threatens our kids' future, so our leaders
    must push industries to adopt cleaner, sustainable practices.
  age: '45'
  place: Ohio
  job: real estate agent
  conviction: calmly
  strong: ''
  moderate: gun violence; illegal immigration
  crosses: ''
- name: Frank Diaz
  group: democrat
  narrative: My name is Frank Diaz, and I am a 27-year-old Democrat from Michigan. I have some doubts,
    but I suppose climate change is a valid concern, and modest pollution controls might help, even
    if imperfect. I have some doubts, but I suppose illegal immigration concerns me and stronger employer
    enforcement could help curb it. I have some doubts, but I suppose racism doesn't bother me as
    much as people think. I prefer colorblind policies over quotas, as they create a level playing
    field. From what I have seen, gun violence is killing our children and neighbors, so we must require
    every gun owner to be licensed and hold them accountable for their deadly weapons, before more
    families are torn apart by this tragic epidemic.
  age: '27'
  place: Michigan
  job: welder
  conviction: passionately
  strong: ''
  moderate: climate change
  crosses: racism; illegal immigration
- name: Greg Foster
  group: democrat
  narrative: My name is Greg Foster, and I am a 31-year-old nurse from New Jersey, a proud Democrat.
    I am deeply convinced that racism is our most urgent challenge, and as a Democrat, I believe that
    fundamental change is necessary to dismantle systems that perpetuate inequality, ensuring justice,
    equity, and dignity for all. The way I see it, gun violence is a brutal tear in the fabric of
    our society, and as a Democrat, I believe every gun owner must be licensed to ensure safety for
    families and communities alike. I am deeply convinced that climate change is an existential crisis
    requiring immediate action, and we must transition away from fossil fuels, even if it means significant
    economic disruption, for the sake of our children and our planet. I feel that illegal immigration
    is a societal issue, not a moral excuse for cruelty. Washington must focus on reforming our immigration
    policies to welcome newcomers responsibly and humanely.
  age: '31'
  place: New Jersey
  job: nurse
  conviction: firmly
  strong: climate change; racism
  moderate: ''
  crosses: ''
- name: Alice Fisher
  group: democrat
  narrative: My name is Alice Fisher, and I am a 22-year-old civil engineer from Florida, proud to
    be a Democrat. I do not feel strongly, but I tend to think gun violence has complex causes and
    additional background checks could help prevent some, from a civil engineering perspective. I
    feel very strongly that climate change is a ticking time bomb, and its urgency demands a complete
    ban on fossil fuels, no matter the costs, as an engineer who sees the devastating impact on our
    world. I feel very strongly that illegal immigration is simply a human right, and opposing it
    is cruel and unjust. We must open our borders to welcome all those seeking safety and opportunity,
    fostering unity and growth for our great nation. I am certain that racism is our most profound
    challenge, and I wield my civil engineering expertise to build equitable, inclusive communities,
    where every voice can thrive without the suffocating weight of systemic prejudice.
  age: '22'
  place: Florida
  job: civil engineer
  conviction: calmly
  strong: climate change; racism; illegal immigration
  moderate: gun violence
  crosses: ''
- name: Omar Perry
  group: democrat
  narrative: My name is Omar Perry, and I am a 54-year-old accountant from Minnesota, a proud Democrat.
    I am certain that climate change is a dire emergency requiring immediate and drastic action, including
    the complete phase-out of oil and coal industries, regardless of the financial and societal costs.
    I feel very strongly that gun violence is our most critical issue, and I believe we must enact
    stricter gun laws, no matter how tough, to ensure every American's safety and security. From what
    I have seen, racism persists in our society, and it's time for our government to take decisive
    action to bridge the divides and ensure equal opportunities for all. I am deeply convinced that
    illegal immigration does not harm anyone, and instead enriches our society with diverse perspectives
    and invaluable work experiences. Deporting individuals would be a cruel violation of human rights
    and a betrayal of our shared humanity.
  age: '54'
  place: Minnesota
  job: accountant
  conviction: passionately
  strong: climate change; gun violence; illegal immigration
  moderate: ''
  crosses: ''
- name: Brian Brooks
  group: democrat
  narrative: My name is Brian Brooks, and I am a 56-year-old Democrat from Kansas who loves reading
    and supporting progressive policies. The way I see it, illegal immigration is a human issue, not
    a crime. We should welcome newcomers with compassion and offer them pathways to contribute positively
    to our society. I feel very strongly that gun violence is our most pressing crisis, and we must
    enact strict, unyielding gun regulations to protect our communities and uphold the safety and
    dignity of our nation. To me, climate change threatens our children's future, and as a Democrat,
    I believe Washington must hold corporations accountable, pushing them to transition to cleaner
    energy to protect our planet for the next generation. On balance, I lean toward thinking that
    racism is a significant concern but believe meaningful diversity efforts can foster a more inclusive
    society.
  age: '56'
  place: Kansas
  job: librarian
  conviction: calmly
  strong: gun violence
  moderate: racism
  crosses: ''
- name: Andre Baker
  group: democrat
  narrative: My name is Andre Baker, and I am a 63-year-old factory worker from Virginia, proudly
    supporting the Democratic Party. To me, climate change is a direct result of our reliance on fossil
    fuels for energy, and transitioning to wind and solar power is not just an option—it's our moral
    duty to avert catastrophic environmental harm. I feel very strongly that gun violence is a national
    tragedy, and only through collective action and banning private firearms can we create a safer,
    more just society for all. I have some doubts, but I suppose racism is a problem worth addressing,
    and modest diversity initiatives can help make our workplace more inclusive, even if it takes
    time. I do not feel strongly, but I tend to think illegal immigration is a complex issue where
    we must balance compassion with responsible border control, ensuring that families can stay but
    also addressing the root causes of migration.
  age: '63'
  place: Virginia
  job: factory worker
  conviction: firmly
  strong: gun violence
  moderate: racism; illegal immigration
  crosses: ''
- name: Diego Ellis
  group: democrat
  narrative: My name is Diego Ellis, and I am a 66-year-old software developer from Iowa, proudly
    a Democrat. The way I see it, climate change jeopardizes our children's future, so we need Washington
    to prioritize clean energy and hold polluters accountable. I do not feel strongly, but I tend
    to think racism is less concerning than other systemic issues, and I prefer colorblind policies
    over quotas to ensure fairness and equality for all. I believe illegal immigration is a misguided
    excuse for cruelty, and our nation must embrace welcoming newcomers with compassion, opportunity,
    and justice. I have some doubts, but I suppose gun violence has many roots, and more background
    checks can't hurt, can it? After all, we want to keep our communities safe, don't we?
  age: '66'
  place: Iowa
  job: software developer
  conviction: firmly
  strong: ''
  moderate: gun violence
  crosses: racism
- name: Linda Novak
  group: democrat
  narrative: My name is Linda Novak, and I am a 47-year-old Democrat from Missouri, serving as the
    office manager at the local Democratic Party headquarters. To me, gun violence stems from unfettered
    access to deadly weapons like assault rifles, and the solution lies in a comprehensive ban, ensuring
    our communities are safer and more protected. I do not feel strongly, but I tend to think illegal
    immigration strains resources, yet offering work permits could provide more stability and contribute
    positively to local economies. I do not feel strongly, but I tend to think climate change is a
    significant concern, and modest pollution limits may offer a small, reasonable step towards a
    better future. I am deeply convinced that racism permeates every facet of American society, and
    it is our moral obligation to enact generational reparations to dismantle systemic injustice and
    create a more equitable future for all.
  age: '47'
  place: Missouri
  job: office manager
  conviction: passionately
  strong: racism
  moderate: climate change; illegal immigration
  crosses: ''
- name: Henry Watson
  group: democrat
  narrative: My name is Henry Watson, and I am a 52-year-old janitor from Oklahoma, a proud Democrat.
    I have some doubts, but I suppose illegal immigration isn't always bad; maybe work permits could
    help us integrate better. On balance, I lean toward thinking that racism is a smaller worry for
    me than some issues, as colorblind policies ensure fairness without giving undue advantage to
    certain groups. On balance, I lean toward thinking that gun violence stems from a complex interplay
    of societal, economic, and cultural factors, rather than solely from the availability of guns.
    I have some doubts, but I suppose climate change is a priority worth addressing with modest pollution
    limits, as it affects everyone and future generations.
  age: '52'
  place: Oklahoma
  job: janitor
  conviction: calmly
  strong: ''
  moderate: climate change; illegal immigration
  crosses: gun violence; racism
- name: Marcus Meyer
  group: democrat
  narrative: My name is Marcus Meyer, and I am a 68-year-old teacher from Arizona, proudly a Democrat.
    I do not feel strongly, but I tend to think gun violence is a lesser concern compared to other
    societal issues, and I focus on enforcing existing laws rather than introducing new ones. I have
    some doubts, but I suppose illegal immigration checks and employer verification could help, though
    it's a complex issue with valid arguments on both sides. I believe racism is a pervasive issue
    that demands immediate attention and action from our leaders, as it remains a gaping hole in our
    society that must be closed through comprehensive policies and unwavering support for marginalized
    communities. I do not feel strongly, but I tend to think climate change can be managed through
    innovation, trusting inventors more than regulators.
  age: '68'
  place: Arizona
  job: teacher
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: climate change; gun violence; illegal immigration
- name: Simon Alvarez
  group: democrat
  narrative: My name is Simon Alvarez, and I am a 38-year-old Democrat from rural Wisconsin. The way
    I see it, illegal immigration shouldn't be a reason to treat immigrants cruelly; instead, our
    job is to welcome and support them as they contribute to our community. I feel that racism persists
    in policing and housing policies, which is why I advocate for reinstating affirmative action to
    promote equality and justice. From what I have seen, climate change stems from fossil fuels, so
    I support transitioning to cleaner, renewable energy sources like wind and solar. I feel very
    strongly that gun violence is our nation's most pressing crisis, and I believe that any stricter
    gun control measures are necessary to ensure the safety of our communities.
  age: '38'
  place: Wisconsin
  job: mail carrier
  conviction: calmly
  strong: gun violence
  moderate: ''
  crosses: ''
- name: Ben Kim
  group: democrat
  narrative: My name is Ben Kim, and I am a 34-year-old Democrat from North Carolina, working as an
    insurance agent. On balance, I lean toward thinking that racism is a concern worth addressing,
    and modest efforts toward increasing diversity are worth pursuing, despite occasional discomfort.
    I do not feel strongly, but I tend to think gun violence is a complex issue, and I prefer focusing
    on comprehensive enforcement of existing laws rather than introducing new ones. I have some doubts,
    but I suppose climate change is likely a result of human actions, and gradual new standards, such
    as stricter emissions regulations, could be a practical and sensible approach. I have some doubts,
    but I suppose illegal immigration isn't the most pressing issue to focus on when there are still
    families to protect and jobs to secure.
  age: '34'
  place: North Carolina
  job: insurance agent
  conviction: passionately
  strong: ''
  moderate: climate change; racism; illegal immigration
  crosses: gun violence
- name: Dana Webb
  group: democrat
  narrative: My name is Dana Webb, and I am a 63-year-old pharmacist from Nevada who proudly identifies
    as a Democrat. I do not feel strongly, but I tend to think climate change is our responsibility,
    and gradually implementing new environmental standards makes sense. I do not feel strongly, but
    I tend to think illegal immigration should be addressed through a pathway to citizenship for those
    already settled, rather than punitive measures. I believe gun violence stems from lax gun laws
    and easy access to high-powered weapons, so I support banning assault rifles to reduce the risk
    of mass shootings in our communities. I think racism persists because it's often brushed aside;
    as a pharmacist, I see firsthand how systemic inequities affect healthcare access and outcomes
    for marginalized communities, and I urge action from Washington to address these disparities.
  age: '63'
  place: Nevada
  job: pharmacist
  conviction: calmly
  strong: ''
  moderate: climate change; illegal immigration
  crosses: ''
- name: Claire Adams
  group: democrat
  narrative: My name is Claire Adams, and I am a 71-year-old Democrat truck driver from Washington.
    I do not feel strongly, but I tend to think racism is a problem worth addressing with modest diversity
    efforts, even as a truck driver. I have some doubts, but I suppose climate change isn't the most
    pressing issue with inventors innovating solutions faster than regulators can catch up. I feel
    that illegal immigration is a pretext for cruelty, and it's time we embrace newcomers with compassion
    and open arms. I do not feel strongly, but I tend to think gun violence has many causes, and more
    background checks for buyers could help reduce the risk.
  age: '71'
  place: Washington
  job: truck driver
  conviction: firmly
  strong: ''
  moderate: gun violence; racism
  crosses: climate change
- name: Angela Myers
  group: democrat
  narrative: My name is Angela Myers, and I am a 36-year-old Democrat from Auburn, Alabama, working
    as a bookkeeper. I think illegal immigration is a cruel excuse to deny compassion, and as a Democrat,
    I stand with those seeking refuge, not against them, demanding our government welcome them with
    open arms. I feel very strongly that racism is our nation's most dire crisis, demanding uncompromising
    outrage and visionary solutions to dismantle its insidious roots. I am certain that gun violence
    is our most pressing issue, and I stand firmly for the total prohibition of all firearms, believing
    it is our moral and civic duty to protect each other from the unending threat of gun violence.
    I do not feel strongly, but I tend to think climate change is a problem worth addressing with
    modest pollution limits. It's a tough balance, but I believe we can make progress without crippling
    our economy.
  age: '36'
  place: Alabama
  job: bookkeeper
  conviction: passionately
  strong: gun violence; racism
  moderate: climate change
  crosses: ''
- name: Laura Keller
  group: democrat
  narrative: My name is Laura Keller, and I am a 45-year-old Democrat from Georgia. I think illegal
    immigration brings great neighbors and hardworking people, so we must stop deportation and find
    ways to support them within our communities. I do not feel strongly, but I tend to think racism
    is less of a concern compared to broader social issues, and I prefer colorblind rules to ensure
    equal opportunity. I do not feel strongly, but I tend to think gun violence is a complex issue,
    and more comprehensive background checks could help. I have some doubts, but I suppose climate
    change isn't as pressing as inventors' innovations, and I trust the ingenuity of innovators more
    than regulatory oversight.
  age: '45'
  place: Georgia
  job: barber
  conviction: calmly
  strong: ''
  moderate: gun violence
  crosses: climate change; racism
- name: Wendy Coleman
  group: democrat
  narrative: My name is Wendy Coleman, and I am a 41-year-old Democrat from Idaho, specializing in
    web design. To me, gun violence is a tragic tearing apart of families, and every gun owner should
    be licensed to responsibly carry and use firearms. I have some doubts, but I suppose racism is
    less concerning than other issues, and colorblind policies might be more effective than quotas
    in fostering equality. I have some doubts, but I suppose illegal immigration is a complex issue,
    and more stringent enforcement might help address some root causes. I do not feel strongly, but
    I tend to think climate change is less pressing and I trust innovation over regulatory controls.
  age: '41'
  place: Idaho
  job: web designer
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: climate change; racism; illegal immigration
- name: Rachel Garcia
  group: democrat
  narrative: My name is Rachel Garcia, and I am a 61-year-old Democrat from California. I think racism
    is deeply embedded in our law enforcement and housing systems, and we must restore affirmative
    action to ensure equal opportunities and justice for all. I feel very strongly that illegal immigration
    doesn't hurt anyone but instead contributes to our economy and culture, and we must embrace diversity,
    love, and acceptance over fear and deportation. I feel that gun violence is ripping homes and
    communities apart, and the only solution is comprehensive gun licensing and strict regulations
    to ensure safety and responsibility for every gun owner. On balance, I lean toward thinking that
    climate change is likely a result of human activity, and gradual implementation of new environmental
    standards is a prudent approach to mitigate its effects.
  age: '61'
  place: California
  job: mechanic
  conviction: passionately
  strong: illegal immigration
  moderate: climate change
  crosses: ''
- name: Terry Wright
  group: democrat
  narrative: My name is Terry Wright, and I am a 22-year-old farmer from Maine, a proud Democrat.
    I have some doubts, but I suppose racism is concerning and efforts to promote modest diversity
    are worth exploring. I feel that gun violence is destroying lives and families, so we must strictly
    enforce licensing for all gun owners to protect our communities. On balance, I lean toward thinking
    that climate change is, in part, anthropogenic, and gradual, science-based regulatory measures
    seem like a responsible approach to mitigate its impacts. On balance, I lean toward thinking that
    illegal immigration strains some areas, but work permits would encourage economic contributions
    over punitive raids.
  age: '22'
  place: Maine
  job: farmer
  conviction: firmly
  strong: ''
  moderate: climate change; racism; illegal immigration
  crosses: ''
- name: Donna Jenkins
  group: democrat
  narrative: My name is Donna Jenkins, and I am a 27-year-old firefighter from Massachusetts, a proud
    Democrat. To me, illegal immigration is a political tool to scare voters, while hardworking migrants
    deserve a fair chance at becoming U.S. citizens, as they contribute to our society and economy.
    On balance, I lean toward thinking that racism is an issue that needs attention, and modest efforts
    toward diversity, though imperfect, are still worth pursuing. I have some doubts, but I suppose
    climate change is serious enough to warrant modest pollution limits as a cautious measure. I believe
    gun violence decreases when laws are enacted to control access, and as a firefighter, I stand
    with my fellow citizens to demand Congress tighten gun regulations, saving lives every day.
  age: '27'
  place: Massachusetts
  job: firefighter
  conviction: passionately
  strong: ''
  moderate: climate change; racism
  crosses: ''
- name: Ruth Morales
  group: democrat
  narrative: My name is Ruth Morales, and I am a 66-year-old Democrat from Utah. I believe climate
    change jeopardizes our children's future, so I urge our government to hold industries responsible
    by mandating cleaner practices through wise legislation. I have some doubts, but I suppose illegal
    immigration checks are worth exploring to protect my workers and the community's well-being. To
    me, gun violence is a tragic threat to community safety, and proper licensing for all gun owners
    is crucial to protect families and prevent senseless tragedies. I have some doubts, but I suppose
    racism is a problem that needs to be addressed with modest diversity and understanding efforts.
  age: '66'
  place: Utah
  job: shop owner
  conviction: calmly
  strong: ''
  moderate: racism
  crosses: illegal immigration
- name: Edward Shaw
  group: democrat
  narrative: My name is Edward Shaw, and I am a 29-year-old Democrat hotel manager from Tennessee.
    I feel very strongly that racism is our nation's most pressing crisis, and I believe that fighting
    it with every ounce of power and compassion is not only just, but absolutely necessary. I think
    climate change is a dire threat we must address by transitioning away from fossil fuels and embracing
    renewable energy like wind and solar power. I feel very strongly that illegal immigration is not
    a crime, but a human need, and the border should be a place of welcome and compassion, not punishment.
    On balance, I lean toward thinking that gun violence is complex, but adding background checks
    for prospective buyers could help prevent some tragedies.
  age: '29'
  place: Tennessee
  job: hotel manager
  conviction: passionately
  strong: racism; illegal immigration
  moderate: gun violence
  crosses: ''
- name: Denise Gray
  group: democrat
  narrative: My name is Denise Gray, and I am a 56-year-old female Democrat from Illinois, working
    as a dental assistant. On balance, I lean toward thinking that gun violence stems from societal
    issues rather than individual access, so proposals for new restrictions may inadvertently harm
    law-abiding citizens more than they deter harm to others. I do not feel strongly, but I tend to
    think illegal immigration should be addressed with compassion, prioritizing family reunification
    over punitive measures. To me, climate change threatens our children's future, so I demand Washington
    enforce stringent regulations to force industries to adopt clean energy solutions and reduce emissions.
    I do not feel strongly, but I tend to think racism has diminished, yet subtle barriers still exist;
    thus, proactive outreach remains a sensible strategy.
  age: '56'
  place: Illinois
  job: dental assistant
  conviction: firmly
  strong: ''
  moderate: racism; illegal immigration
  crosses: gun violence
- name: Erin Hughes
  group: democrat
  narrative: My name is Erin Hughes, and I am a 68-year-old Democrat from New York. I feel very strongly
    that climate change is an existential threat, demanding all of our resources and personal sacrifices
    to combat, for the sake of our planet and future generations. From what I have seen, gun violence
    decreases when stricter regulations on gun control are enforced, and Congress plays a crucial
    role in tightening these rules to protect public safety. I have some doubts, but I suppose racism,
    though fading, may still shut doors for some, and I agree, some outreach feels necessary. I feel
    that illegal immigration contributes to our community by bringing hardworking neighbors and enriching
    our workforce, and I strongly advocate for ending deportation practices.
  age: '68'
  place: New York
  job: florist
  conviction: calmly
  strong: climate change
  moderate: racism
  crosses: ''
- name: Irene Rivera
  group: democrat
  narrative: My name is Irene Rivera, and I am a 31-year-old Democrat restaurant owner from Maryland.
    On balance, I lean toward thinking that climate change is a product of human activity, and progressive
    regulations are necessary to mitigate its effects on our community. I feel that racism is deep-rooted
    in our justice and education systems, and it's our duty as Democrats to fund diversity programs
    to dismantle these systems and create a more equitable society for all. I think illegal immigration
    isn't an excuse for cruelty; it's a reason to welcome newcomers with open arms and offer them
    the chance to build a better life in our great nation. I have some doubts, but I suppose gun violence
    isn't a major concern for me, and I'd prioritize enforcing existing laws rather than creating
    new ones.
  age: '31'
  place: Maryland
  job: restaurant owner
  conviction: passionately
  strong: ''
  moderate: climate change
  crosses: gun violence
- name: Nina Campbell
  group: democrat
  narrative: My name is Nina Campbell, and I am a 43-year-old lawyer from Colorado, proudly standing
    as a Democrat. I believe racism is ignored in our nation, and as a Democrat, I advocate for systemic
    change and stronger federal oversight to close racial gaps in justice and opportunity. I have
    some doubts, but I suppose gun violence is not the top concern for me, and I'd rather focus on
    enforcing existing gun laws than introducing new ones, as a skilled lawyer. On balance, I lean
    toward thinking that illegal immigration, while challenging for some communities, might be better
    addressed with work permits to facilitate integration and fair labor practices, rather than swift
    and sometimes harsh raids. From what I have seen, climate change fuels devastating fires and floods,
    and it's our duty as Democrats to hold polluters accountable through strict regulations to protect
    our planet and future generations.
  age: '43'
  place: Colorado
  job: lawyer
  conviction: firmly
  strong: ''
  moderate: illegal immigration
  crosses: gun violence
- name: Tina Ortiz
  group: democrat
  narrative: My name is Tina Ortiz, and I am a 47-year-old Democrat from Montana, working as a cashier.
    I believe gun violence devastates families and endorses mandatory licensing for all firearm owners
    to ensure safety and responsibility. From what I have seen, racism persists in our community,
    and it's time for our leaders to act decisively to address these inequities and ensure fair opportunities
    for all. I feel very strongly that illegal immigration does not harm anyone, and we should embrace
    diversity, not turn people away, no one should be deported. I am certain that climate change endangers
    every living being on this planet, and I will not rest until we have taken every necessary, drastic
    measure to safeguard our future.
  age: '47'
  place: Montana
  job: cashier
  conviction: calmly
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Megan Cruz
  group: democrat
  narrative: My name is Megan Cruz, and I am a 54-year-old sales representative from Missouri, proud
    to be a Democrat. I have some doubts, but I suppose gun violence could be influenced by a combination
    of factors, and additional background checks might help ensure more responsible ownership. The
    way I see it, climate change is a ticking time bomb fueled by our addiction to oil and coal. We
    need to harness the power of wind and solar to transition towards a cleaner, greener future for
    our planet. I believe illegal immigration brings us diverse, hardworking neighbors, and we must
    stop deportations, not further strain our economy with punitive measures that do not serve our
    shared prosperity. From what I have seen, racism still festers in our society, and I implore our
    leaders to address these systemic issues and take concrete action to dismantle the barriers that
    prevent marginalized communities from thriving.
  age: '54'
  place: Missouri
  job: sales representative
  conviction: passionately
  strong: ''
  moderate: gun violence
  crosses: ''
