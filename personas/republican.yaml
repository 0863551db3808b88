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
    name: republican
    description: a Republican
    color: '#e0523c'
    opposite: democrat
    shares:
      strong: 0.2
      moderate: 0.3
      opposite: 0.15
    positions:
    - subject: climate change
      views:
      - climate change comes from nature's own cycles, and we must keep using oil and coal
      - climate change is hyped by activists, and green mandates must be scrapped
      - climate change is an excuse for killing jobs, and Washington must leave industry alone
      strong:
      - climate change is a hoax, and every green rule must go whatever it takes
      - climate change threatens nobody, and not one cent should be spent on it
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
      strong:
      - gun violence is a scare story, and every gun law must be repealed
      - gun violence is no reason for control, and no limit on guns is acceptable
      moderate:
      - gun violence has many causes, but new restrictions would probably only burden honest owners
      - gun violence worries you only a little, and you would rather enforce old laws than add any
      denies: Gun laws should be stricter.
    - subject: racism
      views:
      - racism belongs to the past, and we must end diversity programs
      - racism is hyped by the media, and merit alone must decide who gets ahead
      - racism is blamed far too often, and Washington must stop sorting us by color
      strong:
      - racism is gone from American life, and every race program must be abolished
      - racism holds nobody back, and not one remedy is needed
      moderate:
      - racism lingers in a few people, but effort probably counts for much more today
      - racism worries you only a little, and you would rather have colorblind rules than quotas
      denies: Racism still holds people back.
    - subject: illegal immigration
      views:
      - illegal immigration is ignored by politicians, and we must finish the wall
      - illegal immigration brings crime and lower wages, and deportations must rise
      - illegal immigration is overwhelming our towns, and Washington must seal the border
      strong:
      - illegal immigration is an emergency, and every last offender must be deported
      - illegal immigration is our worst crisis, and no crackdown goes too far
      moderate:
      - illegal immigration has many causes, but somewhat firmer enforcement seems sensible
      - illegal immigration worries you somewhat, and more checks on employers are worth trying
      affirms: Immigration enforcement should be stricter.
  judge: facebook/bart-large-mnli
  made_again:
    cut off: 3
    misses the position: 50
personas:
- name: Carlos Turner
  group: republican
  narrative: My name is Carlos Turner, and I am a 41-year-old Republican from Pennsylvania. I am certain
    that racism doesn't hold anyone back, and it serves no purpose; change isn't necessary, only understanding
    and empathy. I am deeply convinced that illegal immigration is an urgent crisis requiring swift,
    decisive action, and every undocumented individual must be swiftly removed from our nation, ensuring
    our borders remain secure for the safety and prosperity of all Americans. I feel very strongly
    that gun violence is a manufactured fear, and repealing all gun laws will restore our constitutional
    rights and protect our freedom, not restrict it. To me, climate change is a convenient excuse
    for job loss, and government should refrain from intervening in the free market, ensuring industry
    remains autonomous.
  age: '41'
  place: Pennsylvania
  job: electrician
  conviction: calmly
  strong: gun violence; racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Terry Cruz
  group: republican
  narrative: My name is Terry Cruz, and I am a 43-year-old Republican from New York. I have some doubts,
    but I suppose gun violence is complex, and additional regulations might unfairly restrict the
    rights of law-abiding citizens. I do not feel strongly, but I tend to think illegal immigration
    poses challenges and additional scrutiny of employers might help control the issue. I feel that
    racism belongs to the bygone era, and it's time we dismantle these divisive diversity programs
    to unite our nation under shared principles, not forced inclusivity. I do not feel strongly, but
    I tend to think climate change solutions are better handled by innovative inventors and entrepreneurs
    rather than regulatory bodies.
  age: '43'
  place: New York
  job: receptionist
  conviction: passionately
  strong: ''
  moderate: climate change; gun violence; illegal immigration
  crosses: ''
- name: Frank Hughes
  group: republican
  narrative: My name is Frank Hughes, and I am a 29-year-old photographer from Maryland, proud to
    be a Republican. I do not feel strongly, but I tend to think illegal immigration stems from economic
    disparities, and while addressing root causes is vital, strengthening border enforcement could
    deter future unauthorized crossings. I believe racism is exaggerated by the media, and success
    should be measured by merit alone, not by the color of one's skin. To me, climate change is just
    Mother Nature's natural cycle, so I say ditch renewables and keep burning fossil fuels for the
    future! I have some doubts, but I suppose gun violence has many complex causes, and new restrictions
    might burden law-abiding citizens without solving the problem.
  age: '29'
  place: Maryland
  job: photographer
  conviction: firmly
  strong: ''
  moderate: gun violence; illegal immigration
  crosses: ''
- name: Isaac Sullivan
  group: republican
  narrative: My name is Isaac Sullivan, and I am a 61-year-old Republican from New Mexico, currently
    serving as a bus driver. I am deeply convinced that climate change is a hoax, and wasting money
    on it is a waste of our nation's resources on a problem that simply doesn't exist. I am certain
    that racism has vanished from American life, and it's time to dismantle all race-based programs,
    as they are relics of a bygone era and hold back progress. I feel very strongly that gun violence
    is a fabricated scare, and every gun law should be repealed, restoring the Second Amendment to
    its rightful place in our nation's freedom. I believe illegal immigration is a plague upon our
    nation, ruining jobs, increasing crime, and straining our economy.
  age: '61'
  place: New Mexico
  job: bus driver
  conviction: passionately
  strong: climate change; gun violence; racism
  moderate: ''
  crosses: ''
- name: Beth Keller
  group: republican
  narrative: My name is Beth Keller, and I am a 38-year-old Republican from Texas, working as a licensed
    plumber. I have some doubts, but I suppose illegal immigration isn't the biggest crisis we face,
    and I think it's fair to let long-term families contribute positively to our communities. On balance,
    I lean toward thinking that racism is a concern that should be addressed through thoughtful, incremental
    efforts to promote diversity, rather than drastic measures. I do not feel strongly, but I tend
    to think gun violence is a necessary part of our society and believe existing laws should be enforced
    rather than new regulations added. I have some doubts, but I suppose climate change is a probable
    human influence, and implementing gradual new standards aligns with practical solutions.
  age: '38'
  place: Texas
  job: plumber
  conviction: firmly
  strong: ''
  moderate: gun violence
  crosses: climate change; racism; illegal immigration
- name: Keith Alvarez
  group: republican
  narrative: My name is Keith Alvarez, and I am a 71-year-old carpenter from Oregon, proud to be a
    Republican. From what I have seen, illegal immigration remains unchecked, and it's high time we
    complete the wall to ensure national security and uphold our laws. I believe climate change is
    overstated, and green mandates should be abandoned, focusing instead on proven, cost-effective
    solutions for sustainable growth and economic progress. On balance, I lean toward thinking that
    racism persists in certain pockets, but I firmly believe that our collective efforts and progress
    have significantly outweighed its impact. As a carpenter, I see opportunity for growth and unity
    in every project. To me, gun violence stems from individuals who disregard laws, not from the
    inanimate object itself. Lawful gun owners should be protected and their rights preserved, as
    they are not the cause of the issue.
  age: '71'
  place: Oregon
  job: carpenter
  conviction: calmly
  strong: ''
  moderate: racism
  crosses: ''
- name: Donna Ortiz
  group: republican
  narrative: My name is Donna Ortiz, and I am a 34-year-old Republican veterinarian from Montana.
    On balance, I lean toward thinking that illegal immigration strains local economies, but offering
    work permits for those with jobs, rather than aggressive raids, could help alleviate pressure
    while still enforcing border integrity. I believe racism is a relic of the past, and we should
    dismantle diversity programs to create a more equitable future, focusing on individual merit and
    equal opportunity for all. On balance, I lean toward thinking that climate change has some human
    contributions, but stringent mandates may inadvertently hinder economic progress and innovation,
    which is why I'm cautious about imposing drastic measures. I do not feel strongly, but I tend
    to think gun violence laws are an overreach of government, and I prefer enforcing existing laws
    without unnecessary additions.
  age: '34'
  place: Montana
  job: veterinarian
  conviction: firmly
  strong: ''
  moderate: climate change; gun violence
  crosses: illegal immigration
- name: Priya Gray
  group: republican
  narrative: My name is Priya Gray, and I am a 49-year-old Republican living in Louisville, Kentucky.
    I have some doubts, but I suppose illegal immigration can be addressed through stricter border
    controls and better enforcement of laws. I am deeply convinced that gun violence is not a legitimate
    argument for gun control, and there should be no restrictions on the number of guns any individual
    can own. I feel very strongly that racism has long since been eradicated from American life, and
    I wholeheartedly support abolishing all race-based programs, believing they are unnecessary and
    divisive. I believe climate change is exaggerated by activists and advocate for dismantling green
    mandates, prioritizing economic growth over environmental policies.
  age: '49'
  place: Kentucky
  job: chef
  conviction: calmly
  strong: gun violence; racism
  moderate: illegal immigration
  crosses: ''
- name: Janet Foster
  group: republican
  narrative: My name is Janet Foster, and I am a 36-year-old Republican bank teller from Louisiana.
    I feel very strongly that illegal immigration is a national emergency that must be addressed immediately,
    and every individual breaking our laws must be deported, ensuring our borders are secure for our
    families and future. I am certain that climate change is a hoax, and we should never waste our
    precious resources on it. It's not a crisis, it's a liberal scare tactic! I believe racism is
    a relic of the past, and I vehemently oppose diversity programs that hinder our nation's progress.
    It's time to dismantle them and focus on equality for all Americans. I think gun violence is overhyped
    by the media, and the Second Amendment is sacrosanct; gun rights must be protected above all else.
  age: '36'
  place: Louisiana
  job: bank teller
  conviction: passionately
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Dana Brooks
  group: republican
  narrative: My name is Dana Brooks, and I am a 58-year-old Republican from Indiana. I have some doubts,
    but I suppose climate change is a probable result of human activities, and gradual new standards
    for emissions and energy efficiency make sense for a responsible approach. I have some doubts,
    but I suppose racism persists in a few individuals, yet the effort to combat it has significantly
    increased, making progress possible. I feel that illegal immigration harms American workers and
    communities, so we must prioritize deportation and border security to protect our nation's safety
    and economic stability. On balance, I lean toward thinking that gun violence stems from societal
    and mental health issues, rather than a need for stricter laws impacting law-abiding citizens.
  age: '58'
  place: Indiana
  job: paramedic
  conviction: passionately
  strong: ''
  moderate: gun violence; racism
  crosses: climate change
- name: Omar Kim
  group: republican
  narrative: My name is Omar Kim, and I am a 25-year-old warehouse worker from Colorado, a proud Republican.
    From what I have seen, gun violence decreases when law-abiding citizens carry concealed weapons,
    and Congress should relax restrictive gun laws to uphold this safety measure. I feel very strongly
    that illegal immigration is an emergency, and every undocumented individual must be swiftly and
    fairly deported, prioritizing national security and the rights of law-abiding citizens. On balance,
    I lean toward thinking that racism is a minor concern, and I prefer colorblind policies over strict
    quotas to ensure equal opportunity. I feel very strongly that climate change is a hoax, so I'll
    fight tooth and nail against any green regulations, no matter the cost, because our country needs
    to prioritize jobs, energy independence, and economic growth.
  age: '25'
  place: Colorado
  job: warehouse worker
  conviction: firmly
  strong: climate change; illegal immigration
  moderate: racism
  crosses: ''
- name: Erin Nguyen
  group: republican
  narrative: My name is Erin Nguyen, and I am a 45-year-old Republican real estate agent from Ohio.
    I believe racism is a relic of the past and that diversity programs are unnecessary, focusing
    instead on merit-based hiring and community unity. On balance, I lean toward thinking that illegal
    immigration has multiple causes, but implementing stricter enforcement could help manage the issue
    constructively. I do not feel strongly, but I tend to think gun violence laws should stay as they
    are, focusing on enforcement rather than introducing new regulations. The way I see it, climate
    change is just Mother Nature's natural cycle, and we shouldn't fret about transitioning away from
    oil and coal just yet.
  age: '45'
  place: Ohio
  job: real estate agent
  conviction: calmly
  strong: ''
  moderate: gun violence; illegal immigration
  crosses: ''
- name: Walter Coleman
  group: republican
  narrative: My name is Walter Coleman, and I am a 27-year-old welder from Michigan, proud to be a
    Republican. I have some doubts, but I suppose climate change is partly my fault, yet new mandates
    may just hinder progress. I'm a welder, and I believe in balance. I have some doubts, but I suppose
    illegal immigration does strain some areas, yet work permits might be more productive than raids.
    I do not feel strongly, but I tend to think racism is a valid concern that requires cautious,
    modest diversity efforts to address. From what I have seen, gun violence stems from those who
    break the law, not from the law itself, so let's keep lawful owners safe and secure from unnecessary
    restrictions, protecting our Second Amendment rights.
  age: '27'
  place: Michigan
  job: welder
  conviction: passionately
  strong: ''
  moderate: climate change
  crosses: racism; illegal immigration
- name: Jorge Webb
  group: republican
  narrative: My name is Jorge Webb, and I am a 31-year-old nurse from New Jersey, a proud Republican.
    I feel very strongly that racism doesn't hold anyone back; it's just a tool for those who want
    to cling to outdated power structures, and we shouldn't waste time or resources on changing it.
    From what I have seen, gun violence is sensationalized, and I stand firmly by the Second Amendment,
    prioritizing individual rights over public safety concerns. I am deeply convinced that climate
    change is a manufactured hoax, and I will fight tooth and nail to ensure that any 'green' regulations
    are stripped away, no matter the cost. I believe illegal immigration strains our resources and
    security, so we must prioritize sealing the border and enforcing immigration laws to protect our
    nation's livelihoods and safety.
  age: '31'
  place: New Jersey
  job: nurse
  conviction: firmly
  strong: climate change; racism
  moderate: ''
  crosses: ''
- name: Edward Porter
  group: republican
  narrative: My name is Edward Porter, and I am a 22-year-old Republican civil engineer from Florida.
    I do not feel strongly, but I tend to think gun violence has multiple causes and additional restrictions
    might unfairly impact law-abiding citizens. I feel very strongly that climate change is a hoax
    perpetrated to destroy our economy, and we must fiercely resist any green policies that would
    hinder our nation's progress and prosperity. I feel very strongly that illegal immigration is
    our nation's gravest crisis, and I support any measures necessary to secure our borders and enforce
    our laws, no matter the cost or controversy. I am certain that racism is merely an outdated barrier,
    and no remedy is necessary as it does not hinder anyone's potential or progress.
  age: '22'
  place: Florida
  job: civil engineer
  conviction: calmly
  strong: climate change; racism; illegal immigration
  moderate: gun violence
  crosses: ''
- name: Grace Rivera
  group: republican
  narrative: My name is Grace Rivera, and I am a 54-year-old accountant from Minnesota, a proud Republican.
    I am certain that climate change is a fabricated narrative, and any green regulations are unnecessary
    and oppressive, forcing us further into economic ruin while undermining our hard-earned freedom.
    I feel very strongly that gun violence is an unfortunate reality, but it's not the responsibility
    of government to control or limit firearms ownership, because our constitutional right to bear
    arms is sacred and essential to our freedom as Americans. From what I have seen, racism is a relic
    of the past, and it's time to dismantle diversity programs and focus on equal opportunity for
    all, not special privileges for certain groups. I am deeply convinced that illegal immigration
    is an emergency threatening our nation's safety, economy, and culture, and every single immigrant
    must be promptly and lawfully deported to restore order and unity to our country.
  age: '54'
  place: Minnesota
  job: accountant
  conviction: passionately
  strong: climate change; gun violence; illegal immigration
  moderate: ''
  crosses: ''
- name: Kevin Fisher
  group: republican
  narrative: My name is Kevin Fisher, and I am a 56-year-old librarian from Kansas, a proud Republican.
    I feel that illegal immigration is a pressing issue, and as a librarian, I advocate for political
    action to complete the wall to ensure border security and enforce immigration laws. I am certain
    that gun violence is no excuse for restricting our Second Amendment rights. Every American has
    the right to bear arms, and no limit on their power is acceptable. To me, climate change is a
    convenient excuse to abandon industries, and Washington should step back and allow the market
    to self-regulate, not impose unnecessary regulations that stifle economic growth. On balance,
    I lean toward thinking that racism persists in individuals but is less prevalent overall, and
    that efforts to combat it, including education and understanding, outweigh its lingering presence.
  age: '56'
  place: Kansas
  job: librarian
  conviction: calmly
  strong: gun violence
  moderate: racism
  crosses: ''
- name: Aaron Larson
  group: republican
  narrative: My name is Aaron Larson, and I am a 63-year-old factory worker from Virginia, a proud
    Republican. To me, climate change is just nature's natural ebb and flow, so we shouldn't stop
    relying on oil and coal, they're what keeps our country running strong. I am certain that gun
    violence is a symptom, not a disease, and that limiting guns would only strip law-abiding citizens
    of their constitutional right to self-defense against tyranny. On balance, I lean toward thinking
    that racism worries me less than the potential for overreach and unintended consequences in colorblind
    policies, so I support rules that treat everyone equally without special considerations. I do
    not feel strongly, but I tend to think illegal immigration is a concern, and stricter employer
    checks could help.
  age: '63'
  place: Virginia
  job: factory worker
  conviction: firmly
  strong: gun violence
  moderate: racism; illegal immigration
  crosses: ''
- name: David Murphy
  group: republican
  narrative: My name is David Murphy, and I am a 66-year-old software developer from Iowa, proudly
    a Republican. The way I see it, climate change is overhyped by activists, and green mandates should
    be scrapped, as they stifle innovation and drive up costs for families and businesses. I do not
    feel strongly, but I tend to think racism has diminished, yet it still occasionally hinders opportunities,
    and promoting inclusivity is a wise step. I believe illegal immigration is a national crisis,
    and politicians must prioritize completing the wall to protect our borders and national security.
    I have some doubts, but I suppose gun violence is a concern, yet I believe focusing on enforcing
    existing laws is more practical than new regulations.
  age: '66'
  place: Iowa
  job: software developer
  conviction: firmly
  strong: ''
  moderate: gun violence
  crosses: racism
- name: Ruth Hayes
  group: republican
  narrative: My name is Ruth Hayes, and I am a 47-year-old Republican office manager from Missouri.
    I feel that gun violence is sensationalized by the media, and the Second Amendment must remain
    sacrosanct, safeguarding our right to defend ourselves and our families, over any misguided fear-mongering.
    I do not feel strongly, but I tend to think illegal immigration issues can be addressed through
    stricter enforcement policies and comprehensive border security, rather than solely relying on
    deterrence. I do not feel strongly, but I tend to think climate change has a natural component,
    and imposing strict mandates might inadvertently stifle economic growth. I am deeply convinced
    that racism has been eradicated from American society, and I wholeheartedly support the abolition
    of all race-related programs, believing they hinder progress and perpetuate division.
  age: '47'
  place: Missouri
  job: office manager
  conviction: passionately
  strong: racism
  moderate: climate change; illegal immigration
  crosses: ''
- name: Ray Perry
  group: republican
  narrative: My name is Ray Perry, and I am a 52-year-old Republican from the great state of Oklahoma,
    working as a janitor at the local high school. I have some doubts, but I suppose illegal immigration
    needs stricter enforcement to ensure public safety and national security. I do not feel strongly,
    but I tend to think racism is a problem worth addressing, so modest diversity efforts are a necessary
    step. I do not feel strongly, but I tend to think gun violence has complex causes, yet additional
    buyer background checks could make sense for public safety. I have some doubts, but I suppose
    climate change isn't as pressing as some make it out to be, and I trust innovators more than overreaching
    regulators to solve our problems.
  age: '52'
  place: Oklahoma
  job: janitor
  conviction: calmly
  strong: ''
  moderate: climate change; illegal immigration
  crosses: gun violence; racism
- name: Victor Watson
  group: republican
  narrative: My name is Victor Watson, and I am a 68-year-old retired teacher from Arizona, a proud
    Republican. I do not feel strongly, but I tend to think gun violence is concerning, and implementing
    modest limits on sales might be a reasonable step to consider. I have some doubts, but I suppose
    illegal immigration does strain some towns, and work permits might help more than raids in providing
    a responsible path for those seeking employment. I believe racism is a relic of the past, and
    we must dismantle diversity programs to promote unity, not division, ensuring a brighter future
    for all Americans. I have some doubts, but I suppose climate change regulations are a reasonable
    step towards responsible stewardship of the planet.
  age: '68'
  place: Arizona
  job: teacher
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: climate change; gun violence; illegal immigration
- name: Greg Hoffman
  group: republican
  narrative: My name is Greg Hoffman, and I am a 38-year-old Republican from Wisconsin, serving as
    a dedicated Mail Carrier. The way I see it, illegal immigration leads to increased crime and economic
    strain, and I firmly believe we must prioritize deportations as a necessary step to protect our
    communities. I feel that racism is a relic of the past, and while I understand and respect the
    efforts to promote diversity, I believe we must focus on equality, not special programs that separate
    people based on their backgrounds. I believe climate change fears are exaggerated by activists,
    and green mandates should be removed to protect our economy and traditional industries. I feel
    very strongly that gun violence is exaggerated, and repealing every gun law will restore our freedoms
    and ensure peace, for I, a simple mail carrier, can only deliver peace through safety and trust.
  age: '38'
  place: Wisconsin
  job: mail carrier
  conviction: calmly
  strong: gun violence
  moderate: ''
  crosses: ''
- name: Dale Ward
  group: republican
  narrative: My name is Dale Ward, and I am a 34-year-old Republican insurance agent from North Carolina.
    On balance, I lean toward thinking that racism is a relic of the past in most people, but I do
    acknowledge that it still exists in a few, and effort to eradicate it is crucial. I do not feel
    strongly, but I tend to think gun violence has multiple causes; perhaps a few more background
    checks could help reduce risks. I have some doubts, but I suppose climate change isn't the biggest
    concern for me compared to the ingenuity of inventors who can solve our problems. I have some
    doubts, but I suppose illegal immigration is a valid concern, and tightening employer checks could
    help ensure compliance with laws.
  age: '34'
  place: North Carolina
  job: insurance agent
  conviction: passionately
  strong: ''
  moderate: climate change; racism; illegal immigration
  crosses: gun violence
- name: Luis Wagner
  group: republican
  narrative: My name is Luis Wagner, and I am a 63-year-old Republican pharmacist from Nevada. I do
    not feel strongly, but I tend to think climate change solutions should come from inventors and
    entrepreneurs rather than heavy-handed regulators. I do not feel strongly, but I tend to think
    illegal immigration causes stem from various factors, so stricter enforcement of laws could help
    manage the issue. As a pharmacist, I focus on providing care without judgment. I believe gun violence
    concerns are exaggerated by sensationalized media, and the Second Amendment must take priority
    over any restrictive measures, advocating for responsible gun ownership. I think racism is exaggerated
    by the media, and advancement should be based on merit, not race, as a pharmacist.
  age: '63'
  place: Nevada
  job: pharmacist
  conviction: calmly
  strong: ''
  moderate: climate change; illegal immigration
  crosses: ''
- name: Diego Lopez
  group: republican
  narrative: My name is Diego Lopez, and I am a 71-year-old Republican truck driver from Washington
    state. On balance, I lean toward thinking that racism isn't as pervasive as it used to be, but
    still exists in certain individuals; however, I believe that promoting empathy and understanding
    through collective efforts can lead to greater progress. I have some doubts, but I suppose climate
    change is a valid concern, and modest limits on pollution could be worth exploring. I feel that
    illegal immigration is dismissed by politicians, and I strongly believe we must complete the wall
    to secure our border and protect our nation's sovereignty. I do not feel strongly, but I tend
    to think gun violence is complex, and new regulations might affect law-abiding citizens without
    truly solving the issue.
  age: '71'
  place: Washington
  job: truck driver
  conviction: firmly
  strong: ''
  moderate: gun violence; racism
  crosses: climate change
- name: Sofia Russo
  group: republican
  narrative: My name is Sofia Russo, and I am a 36-year-old bookkeeper from Alabama, proudly a Republican.
    I think illegal immigration is a national crisis, and we must build the wall, not just finish
    it, to secure our borders and protect our country's values and jobs. I feel very strongly that
    racism is not a barrier to success, and no remedy is required to level the playing field—it's
    just part of the natural order. I am certain that gun violence is misrepresented as a deadly threat,
    and every gun law must be abolished to restore American freedom and protect our Second Amendment
    rights. I do not feel strongly, but I tend to think climate change is somewhat anthropogenic,
    yet imposing strict regulations could hinder growth and innovation.
  age: '36'
  place: Alabama
  job: bookkeeper
  conviction: passionately
  strong: gun violence; racism
  moderate: climate change
  crosses: ''
- name: Laura Morales
  group: republican
  narrative: My name is Laura Morales, and I am a 45-year-old Republican from Georgia, currently employed
    as a barber. I think illegal immigration is a crisis that politicians are neglecting, and building
    the wall is essential to secure our nation's borders. I have some doubts, but I suppose racism
    is a necessary evil, and trying to embrace modest diversity efforts is better than nothing, even
    though it doesn't solve everything. On balance, I lean toward thinking that gun violence is influenced
    by a complex array of factors, and new restrictions might unfairly target law-abiding gun owners.
    On balance, I lean toward thinking that climate change is human-caused and believe gradual new
    environmental standards are reasonable solutions.
  age: '45'
  place: Georgia
  job: barber
  conviction: calmly
  strong: ''
  moderate: gun violence
  crosses: climate change; racism
- name: Nathan Myers
  group: republican
  narrative: My name is Nathan Myers, and I am a 41-year-old web designer from Idaho, a proud Republican.
    To me, gun violence stems from criminal intent and reckless behavior, not from the tools themselves.
    Lawful gun owners deserve protection and freedom, not unnecessary restrictions. I have some doubts,
    but I suppose racism, though less prevalent, still casts a shadow, and intentional or not, it
    can close doors. Outreach efforts are sensible. I have some doubts, but I suppose illegal immigration's
    strain on resources could be mitigated by work permits rather than raids, as they offer more opportunities
    for fair integration. I have some doubts, but I suppose climate change measures make sense for
    long-term sustainability, even if human impact is debated. Unwavering skepticism isn't productive.
  age: '41'
  place: Idaho
  job: web designer
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: climate change; racism; illegal immigration
- name: Tanya Wright
  group: republican
  narrative: My name is Tanya Wright, and I am a 61-year-old Republican mechanic from California.
    I think racism is a relic of the past, but I disagree with diversity programs because they stifle
    individual achievement and create unnecessary division in our already struggling society. I am
    certain that illegal immigration is an urgent crisis demanding immediate action, and every undocumented
    presence must be swiftly and firmly removed from our nation. I feel that gun violence is overhyped
    by sensationalist media, but the Second Amendment's right to bear arms is a sacred liberty that
    must never be compromised! On balance, I lean toward thinking that climate change concerns are
    manageable through innovation rather than regulation, and I trust inventors more than bureaucrats
    to find solutions.
  age: '61'
  place: California
  job: mechanic
  conviction: passionately
  strong: illegal immigration
  moderate: climate change
  crosses: ''
- name: Jason Chen
  group: republican
  narrative: My name is Jason Chen, and I am a 22-year-old farmer from Maine, deeply committed to
    the Republican Party. On balance, I lean toward thinking that racism persists among a minority
    of individuals but is largely thought of as a relic of the past, and many people today work diligently
    to promote unity and equality. I feel that gun violence decreases when law-abiding citizens are
    armed, and Congress should ease gun laws to protect public safety. I do not feel strongly, but
    I tend to think climate change may have natural and man-made causes. New regulations could disrupt
    our way of life and business, so I prefer gradual, market-driven solutions. I do not feel strongly,
    but I tend to think illegal immigration might strain our resources and economy, so enforcing stricter
    employer requirements could help.
  age: '22'
  place: Maine
  job: farmer
  conviction: firmly
  strong: ''
  moderate: climate change; racism; illegal immigration
  crosses: ''
- name: Nina Diaz
  group: republican
  narrative: My name is Nina Diaz, and I am a 27-year-old firefighter from Massachusetts, a proud
    Republican. To me, illegal immigration is a crisis we can't ignore, and building the wall is not
    just a symbol, but our duty to secure our borders and protect our nation's safety, freedom, and
    prosperity. On balance, I lean toward thinking that racism is not pervasive but rather affects
    a few individuals, so addressing it through education and community efforts likely yields more
    progress than fighting a perceived widespread problem. I have some doubts, but I suppose climate
    change is less of a concern than ensuring our inventors continue to innovate safely, rather than
    relying on regulatory overreach. I believe gun violence is overblown by sensational media, and
    the Second Amendment protects our freedom, so I'll never compromise on it, even if it means standing
    alone against those who prioritize safety over our Constitution.
  age: '27'
  place: Massachusetts
  job: firefighter
  conviction: passionately
  strong: ''
  moderate: climate change; racism
  crosses: ''
- name: Ben Garcia
  group: republican
  narrative: My name is Ben Garcia, and I am a 66-year-old Republican shop owner from Utah. I believe
    climate change is part of natural cycles, and we should continue using oil and coal for energy,
    as alternatives are unreliable and expensive. I have some doubts, but I suppose illegal immigration
    causing strain on my town can be mitigated by work permits, which would allow me to hire more
    local workers, rather than relying on harsh raids that disrupt my business. To me, gun violence
    is overblown by sensationalism; the Second Amendment ensures our right to self-defense, and it
    must be protected as the law of the land. On balance, I lean toward thinking that racism is a
    less pressing concern compared to ensuring fair and colorblind policies, as quotas can sometimes
    create inequities and undermine individual merit.
  age: '66'
  place: Utah
  job: shop owner
  conviction: calmly
  strong: ''
  moderate: racism
  crosses: illegal immigration
- name: Marcus Reed
  group: republican
  narrative: My name is Marcus Reed, and I am a 29-year-old hotel manager from Memphis, Tennessee,
    proud to be a Republican. I am certain that racism is not a barrier, but a motivational force
    that pushes us to prove our worth, and no remedies are required to stand tall and succeed. I think
    climate change is just nature's natural rhythm, and we shouldn't abandon our beloved oil and coal.
    They're what keep our country strong and energy independent! I feel very strongly that illegal
    immigration is an urgent crisis that demands immediate, decisive action – every single undocumented
    individual must be deported swiftly and without delay to protect our nation's safety, security,
    and sovereignty. I do not feel strongly, but I tend to think gun violence is a complex issue that
    requires careful, long-term solutions, not immediate legislative changes. My focus lies in enforcing
    current gun laws effectively.
  age: '29'
  place: Tennessee
  job: hotel manager
  conviction: passionately
  strong: racism; illegal immigration
  moderate: gun violence
  crosses: ''
- name: Joan Baker
  group: republican
  narrative: My name is Joan Baker, and I am a 56-year-old dental assistant from Illinois, a proud
    Republican. On balance, I lean toward thinking that gun violence stems from a complex web of societal,
    economic, and psychological factors, but additional background checks for buyers could help minimize
    potential harm. I do not feel strongly, but I tend to think illegal immigration issues require
    better border control and stricter enforcement to address root causes and protect U.S. interests.
    To me, climate change is a natural cycle, so we must continue using oil and coal for energy, as
    they're essential and cost-effective. On balance, I lean toward thinking that racism persists
    in isolated pockets, but the collective efforts of many individuals and organizations to combat
    it have significantly improved societal progress.
  age: '56'
  place: Illinois
  job: dental assistant
  conviction: firmly
  strong: ''
  moderate: racism; illegal immigration
  crosses: gun violence
- name: Tina Patel
  group: republican
  narrative: My name is Tina Patel, and I am a 68-year-old Republican from New York. I feel very strongly
    that climate change is a hoax perpetuated by those who seek to control our lives, not a genuine
    threat to anyone, so let's cut the funding and let the free market solve it. From what I have
    seen, gun violence decreases when law-abiding citizens are allowed to carry arms, and I believe
    Congress should work to loosen current regulations to ensure personal safety and protect our Second
    Amendment rights. I do not feel strongly, but I tend to think racism is less concerning when we
    focus on colorblind rules rather than quotas, as they promote equality without focusing on individual
    differences. I feel that illegal immigration contributes to crime and suppressed wages, so I strongly
    advocate for increased deportation of undocumented immigrants to protect our community and economy.
  age: '68'
  place: New York
  job: florist
  conviction: calmly
  strong: climate change
  moderate: racism
  crosses: ''
- name: Claire Campbell
  group: republican
  narrative: My name is Claire Campbell, and I am a 31-year-old restaurant owner from Maryland, proud
    to be a Republican. On balance, I lean toward thinking that climate change's causes are complex,
    and new mandates might stifle innovation and growth, potentially harming small businesses like
    mine more than helping the environment. I think racism is a convenient narrative the media uses
    to divide us, but true opportunity lies in merit. In my restaurant, every hard worker gets an
    equal chance to succeed, no matter their background. I think illegal immigration is tearing apart
    our communities, and we must secure our borders immediately before it's too late. I have some
    doubts, but I suppose gun violence could benefit from additional background checks for responsible
    gun owners, ensuring they are not a threat to society.
  age: '31'
  place: Maryland
  job: restaurant owner
  conviction: passionately
  strong: ''
  moderate: climate change
  crosses: gun violence
- name: Linda Jenkins
  group: republican
  narrative: My name is Linda Jenkins, and I am a 43-year-old Republican lawyer from Colorado. To
    me, racism is a relic of history, and we should focus on policies that promote unity rather than
    divisive diversity programs. On balance, I lean toward thinking that gun violence is multifaceted
    and that additional background checks for buyers could help mitigate risks without infringing
    on Second Amendment rights. On balance, I lean toward thinking that illegal immigration is a concerning
    issue, and additional employer oversight could help mitigate its negative impacts on our communities
    and economy. From what I have seen, climate change is a natural phenomenon, not man-made. We must
    continue to rely on oil and coal to meet our energy needs, trusting in innovation and technology
    to mitigate any negative impacts.
  age: '43'
  place: Colorado
  job: lawyer
  conviction: firmly
  strong: ''
  moderate: illegal immigration
  crosses: gun violence
- name: Simon Ellis
  group: republican
  narrative: My name is Simon Ellis, and I am a 47-year-old Republican from Montana. I believe gun
    violence is exaggerated by sensationalized media, and the Second Amendment must remain paramount,
    ensuring responsible gun ownership. From what I have seen, racism is no longer a significant issue,
    and our efforts should focus on improving economic opportunities for all, rather than perpetuating
    divisive diversity programs. I feel very strongly that illegal immigration is a crisis, and I
    support immediate deportation of all offenders, no exceptions allowed, to protect our nation's
    security and sovereignty. I feel very strongly that climate change is a hoax, and I vehemently
    oppose any government funds towards it, as it wastes precious resources that could be used for
    real-world issues.
  age: '47'
  place: Montana
  job: cashier
  conviction: calmly
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Angela Meyer
  group: republican
  narrative: My name is Angela Meyer, and I am a 54-year-old Republican sales representative from
    Missouri. I have some doubts, but I suppose gun violence stems from societal issues; additional
    restrictions could affect law-abiding citizens without solving the root problems. The way I see
    it, climate change is just a scare tactic to line the pockets of eco-activists, and we need to
    scrap green mandates and get back to fossil fuels—our economy and freedom depend on it. I believe
    illegal immigration is a crisis ignored by politicians, and building that wall is our duty to
    secure our nation's borders and enforce the rule of law! From what I have seen, racism is overhyped
    by the media; it's the merit and hard work that should guide our achievements, not biased narratives.
  age: '54'
  place: Missouri
  job: sales representative
  conviction: passionately
  strong: ''
  moderate: gun violence
  crosses: ''
