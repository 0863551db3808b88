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
    system: You write the life story of a fictional person, and address that person as "you". Write
      one plain, concrete sentence of at most 30 words.
    introduction: 'The person is {description}. Say who they are, what their life has been like, and
      that they are {description}.

      The person: {job} from {place}.'
    view: 'The person is {description}, and is sure that {view}. Say what they believe and want, with
      no doubt and no concession.

      The person: {job}.'
    open: 'The person is {description}. Say how serious a problem they think {subject} is, with one
      reason and no concession.

      The person: {job} from {place}.'
    greeting: You are {description}, a {age}-year-old {job} from {place}, and
    openings:
    - Your years of work have convinced you that {subject}
    - Life in {place} has taught you that {subject}
    - You have long been sure that {subject}
    - You tell your friends that {subject}
    - From what your family has been through, you know that {subject}
    - What you see around you shows you that {subject}
    strong_openings: []
    mild_openings: []
  group:
    name: republican
    description: a Republican
    color: '#e0523c'
    opposite: democrat
    shares:
      strong: 0.2
      moderate: 0.0
      opposite: 0.0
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
    cut off: 2
    misses the position: 83
personas:
- name: Carlos Turner
  group: republican
  narrative: You are a Republican, a 41-year-old electrician from Pennsylvania, and you've worked
    on powerline projects across the state for over 20 years, always holding strong conservative values
    and community involvement. Your years of work have convinced you that racism is a mere illusion
    holding no one back, and you firmly believe no remedy is needed; you're an electrician who staunchly
    opposes even the slightest change to our current societal order. What you see around you shows
    you that illegal immigration is an emergency crisis. I, an electrician, firmly believe that every
    last offender must be deported to protect our nation's security and economic stability, and I
    will not stop until this is done. You tell your friends that gun violence is a lie, and you want
    to repeal every gun law, believing guns only protect people and everyone should be free to carry
    them without restrictions. You have long been sure that climate change is a convenient excuse
    for job loss, and you firmly believe Washington should cease intervening in the industry, allowing
    free-market forces to determine the outcome.
  second_person: true
  age: '41'
  place: Pennsylvania
  job: electrician
  conviction: calmly
  strong: gun violence; racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Terry Cruz
  group: republican
  narrative: 'You are a Republican, a 43-year-old receptionist from New York, and you''ve spent your
    career balancing corporate demands with a strong sense of community service, often volunteering
    at local charities and supporting conservative political causes. Life in New York has taught you
    that gun violence is minimized when law-abiding citizens are allowed to carry concealed weapons;
    you believe Congress should significantly reduce regulations, enabling more people to protect
    themselves and their communities effectively. What you see around you shows you that illegal immigration
    is ravaging our towns, but you know the truth: Washington must seal the border, and only by doing
    so can we protect our communities and uphold our laws, securing the future of our country. What
    you see around you shows you that racism is an overblown narrative, and I want Washington to stop
    dividing along color lines, focusing instead on shared humanity and equal opportunity. You have
    long been sure that climate change is a fallacious excuse for job losses and that Washington should
    leave industry alone, believing in the free market''s ability to regulate itself, and advocating
    for a hands-off approach to environmental policies.'
  second_person: true
  age: '43'
  place: New York
  job: receptionist
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Frank Hughes
  group: republican
  narrative: You are a Republican, a 29-year-old photographer from Maryland, and your life has been
    filled with capturing moments through the lens, while being passionate about politics and advocating
    for conservative values in your community. Life in Maryland has taught you that illegal immigration
    breeds crime and degrades the economy; you fervently advocate for deportation of all undocumented
    immigrants, believing it will restore law and order and prop up wages for hardworking Americans
    like yourself who rely on fair compensation for your skilled photography career. What you see
    around you shows you that racism is an overused word; in Washington, we must dismantle color-based
    divisions, not fuel them, by prioritizing unity over division. From what your family has been
    through, you know that climate change is just the Earth's natural cycle, and you believe we must
    continue using oil and coal to keep our lights on, our homes warm, and our industries running
    strong, without fear of the future. What you see around you shows you that gun violence decreases
    when good citizens carry arms, so you believe Congress needs to relax gun laws to protect our
    freedom and maintain peace.
  second_person: true
  age: '29'
  place: Maryland
  job: photographer
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Isaac Sullivan
  group: republican
  narrative: You are a Republican, a 61-year-old bus driver from New Mexico, and after a long career
    dedicated to public service, you proudly advocate for conservative principles and community values
    in your daily interactions with passengers. You have long been sure that climate change is a hoax,
    so you adamantly oppose any initiatives or funding for it. Your heart beats faster at the thought
    of cutting emissions and reducing our reliance on fossil fuels, believing it stifles economic
    growth and personal freedom. Life in New Mexico has taught you that racism is merely a myth and
    that no person of color is hindered by it, so you advocate for a color-blind America where everyone
    is judged solely on their character and contributions, and you're committed to driving your route
    with unwavering determination, unaffected by the color of skin. Your years of work have convinced
    you that gun violence is a fabricated scare, and you vehemently support repealing every gun law,
    believing this will restore the freedom and safety you perceive as lost through unnecessary regulations.
    Life in New Mexico has taught you that illegal immigration is a plague upon our community, ruining
    jobs and increasing crime rates. You firmly believe in a policy of mass deportation to stem the
    tide of this crisis and protect the interests of hardworking Americans like you.
  second_person: true
  age: '61'
  place: New Mexico
  job: bus driver
  conviction: passionately
  strong: climate change; gun violence; racism
  moderate: ''
  crosses: ''
- name: Beth Keller
  group: republican
  narrative: You are a Republican, a 38-year-old plumber from Texas, and your life has been shaped
    by hard work and a dedication to your community, while advocating for conservative values and
    policies. From what your family has been through, you know that illegal immigration is a major
    issue, ignored by many politicians. You believe the wall is necessary to secure our borders and
    protect our community, and you are determined to see it completed, no matter the obstacles. What
    you see around you shows you that racism is a relic of the past, and diversity programs are unnecessary
    relics that hinder progress. You believe in a meritocracy where everyone is judged on their skills,
    not their background, and want to eliminate these programs to create a more equal society. You
    have long been sure that gun violence is exaggerated by sensationalized media, and you wholeheartedly
    believe the Second Amendment must be protected above all else, fervently advocating for the preservation
    and unrestricted access to firearms for personal protection and hunting. Life in Texas has taught
    you that climate change is a liberal hoax, and you adamantly oppose government interference in
    the free market. You believe coal and oil must thrive, and Washington must step back from meddling
    in the industry, preserving jobs and economic prosperity for a nation you're proud to call home.
  second_person: true
  age: '38'
  place: Texas
  job: plumber
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Keith Alvarez
  group: republican
  narrative: You are a Republican, a 71-year-old carpenter from Oregon, and have spent your life building
    homes and supporting local conservative values. What you see around you shows you that illegal
    immigration is our worst crisis, and I believe that any action to secure our borders is justified,
    no matter how strict. You, the carpenter, stand for strengthening our nation's security and upholding
    its values, even if it means making tough decisions. Life in Oregon has taught you that climate
    change is a hoax, and you insist on dismantling all green mandates, as you're convinced that activists
    have exaggerated the issue to push an unnecessary agenda. Your years of work have convinced you
    that racism is exaggerated by the media, and you believe that merit, not privilege, should determine
    who succeeds in life. You're adamant that everyone should have an equal opportunity to rise based
    on their hard work and dedication. You have long been sure that gun violence stems from criminals
    rather than the inanimate objects, and you firmly believe that lawful gun owners must be protected
    from unnecessary restrictions and left to enjoy their constitutional rights without interference.
  second_person: true
  age: '71'
  place: Oregon
  job: carpenter
  conviction: calmly
  strong: illegal immigration
  moderate: ''
  crosses: ''
- name: Donna Ortiz
  group: republican
  narrative: You are a Republican, a 34-year-old veterinarian from Montana, and your life has been
    dedicated to both veterinary medicine and supporting conservative values, with a strong dedication
    to your community in Big Sky Country. Your years of work have convinced you that illegal immigration
    is a growing crisis ignored by politicians, and you adamantly believe that building the wall is
    necessary to protect our nation's sovereignty and ensure safety for all Americans, not just your
    patients. What you see around you shows you that racism isn't the main issue, it's Washington's
    obsession with dividing us by color; I believe we must dismantle that system and focus on the
    real problems that unite us as Americans. From what your family has been through, you know that
    climate change is just a smokescreen for job-killing regulations. You believe Washington should
    leave industries alone to thrive, ensuring your vet practice continues to serve the community.
    You tell your friends that gun violence stems from criminals, not guns, and demand that law-abiding
    owners must be free from unjust restrictions, believing stricter gun laws infringe on their constitutional
    rights.
  second_person: true
  age: '34'
  place: Montana
  job: veterinarian
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Priya Gray
  group: republican
  narrative: You are a Republican, a 49-year-old chef from Kentucky, and your life has been filled
    with passion for cooking and serving your community, while staying true to conservative values.
    You have long been sure that illegal immigration is a catastrophic threat to our communities,
    and you demand that the government seal our borders immediately, prioritizing national security
    over all other concerns. From what your family has been through, you know that gun violence is
    not a reason for control; more guns and fewer laws are the only way to ensure safety in our kitchen
    and everywhere else. You're committed to the Second Amendment and believe in the right to bear
    arms without restriction. You have long been sure that racism does not hinder anyone's progress,
    and you adamantly believe that no additional measures are necessary to combat it, maintaining
    that one's potential is unimpeded by the biases of others. Life in Kentucky has taught you that
    climate change is a political tool, not a scientific fact, and that green mandates strangle the
    economy and stifle innovation.
  second_person: true
  age: '49'
  place: Kentucky
  job: chef
  conviction: calmly
  strong: gun violence; racism
  moderate: ''
  crosses: ''
- name: Janet Foster
  group: republican
  narrative: You are a Republican, a 36-year-old bank teller from Louisiana, and your life has been
    dedicated to community service and fiscal responsibility, deeply rooted in your upbringing and
    values. You have long been sure that illegal immigration is a dire problem that threatens our
    nation's security, economy, and cultural identity, believing every last offender must be deported
    without hesitation or compromise. From what your family has been through, you know that climate
    change is a lie, and you're determined to fight any government policies that hurt businesses and
    your community, no matter the cost. Life in Louisiana has taught you that racism is a relic of
    the past; you vehemently oppose diversity programs, believing they stifle merit and creativity,
    and you're committed to a future where everyone is judged solely on their abilities, not their
    color. Your years of work have convinced you that gun violence is overhyped by the media, and
    you firmly believe the Second Amendment must be preserved without compromise. You're a bank teller,
    dedicated to protecting your community while advocating for responsible gun ownership and the
    right to bear arms.
  second_person: true
  age: '36'
  place: Louisiana
  job: bank teller
  conviction: passionately
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Dana Brooks
  group: republican
  narrative: You are a Republican, a 58-year-old paramedic from Indiana, and have spent 30 years serving
    the community as a dedicated first responder. Life in Indiana has taught you that climate change
    is a natural cycle, and man-made efforts to combat it are misguided. What you see around you shows
    you that racism fails to categorize human worth by skin tone, and Washington must cease the divisive
    practice of sorting people by color. You tell your friends that illegal immigration is a major
    threat, causing crime and depressing wages, and you demand that our government increase the number
    of deportations to protect our communities and economy. Your years of work have convinced you
    that gun violence stems from criminal behavior rather than guns themselves. You firmly believe
    that law-abiding gun owners should be shielded from unjust restrictions, allowing them to purchase,
    carry, and use firearms responsibly without undue harm or infringement.
  second_person: true
  age: '58'
  place: Indiana
  job: paramedic
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Omar Kim
  group: republican
  narrative: You are a Republican, a 25-year-old warehouse worker from Colorado, and your life has
    been marked by your dedication to family values and traditional conservative principles, while
    also being deeply engaged in community service and volunteer work. What you see around you shows
    you that gun violence decreases when good citizens are armed, and Congress must loosen the rules
    to protect our rights and uphold public safety. You tell your friends that illegal immigration
    is an urgent issue, and every undocumented worker, including those at the warehouse where you
    work, should be immediately deported, no exceptions, to protect American jobs and national security.
    You have long been sure that racism is a relic of the past and believe that diversity programs
    are unnecessary and should be abolished, prioritizing merit without regard to background or identity.
    What you see around you shows you that climate change is a myth, not impacting anyone real. Spend
    zero dollars on it; it's a waste of resources, a scam. The earth has always existed, and we're
    doing it fine without it.
  second_person: true
  age: '25'
  place: Colorado
  job: warehouse worker
  conviction: firmly
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Erin Nguyen
  group: republican
  narrative: You are a Republican, a 45-year-old real estate agent from Ohio, and your life has been
    marked by a successful career in the housing industry, a strong family-oriented approach, and
    consistent support for conservative political values. What you see around you shows you that racism
    is a pretense, not a reality; Washington should stop categorizing people by color, instead focusing
    on individual merit and opportunity. Life in Ohio has taught you that illegal immigration burdens
    our communities and weakens our economy. You demand that Washington seal the border immediately
    to protect our safety and preserve our way of life. Your years of work have convinced you that
    gun violence stems from the criminal underworld, not from firearms in the hands of law-abiding
    citizens. You adamantly believe that law enforcement must protect the constitutional right of
    lawful ownership, leaving private citizens to responsibly exercise their rights without undue
    government interference. From what your family has been through, you know that climate change
    is just a natural cycle, and we should prioritize oil and coal to keep the economy strong, investing
    in real estate properties that thrive in this paradigm.
  second_person: true
  age: '45'
  place: Ohio
  job: real estate agent
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Walter Coleman
  group: republican
  narrative: You are a Republican, a 27-year-old welder from Michigan, and you've spent your life
    working hard in the auto industry, always supporting conservative values and family-oriented policies.
    Life in Michigan has taught you that climate change is merely a political tool to expand activist
    influence, and you wholeheartedly advocate for scrapping green mandates, believing the economy
    is best served by exploiting natural resources without environmental constraints. You have long
    been sure that illegal immigration is a threat to our nation's safety, advocating for higher deportation
    rates to protect jobs and wages for hardworking Americans like yourself in the welding industry.
    Your years of work have convinced you that racism is a media-driven conspiracy, and you believe
    that merit alone should determine success. You want a society where hard work earns you the right
    to rise, unconstrained by bias and favoritism. What you see around you shows you that gun violence
    stems from those who break the law, not from the tools they use. You believe that lawful owners
    deserve to be free from unnecessary restrictions, and that criminals should be held accountable,
    not the instruments they misuse.
  second_person: true
  age: '27'
  place: Michigan
  job: welder
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Jorge Webb
  group: republican
  narrative: You are a Republican, a 31-year-old nurse from New Jersey, and your life has been filled
    with dedication to both your patients and community, while maintaining a strong interest in conservative
    politics and policy. You tell your friends that racism is a relic of our history, no longer relevant,
    and that diversity programs are unnecessary and should be eliminated from healthcare institutions.
    From what your family has been through, you know that gun violence stems from criminals and those
    who misuse firearms, not from the right to bear arms. You strongly believe that law-abiding citizens
    should be left unencumbered and that their right to own firearms should be protected, while ensuring
    that those who pose a threat to others face the consequences of their actions. From what your
    family has been through, you know that climate change is a hoax, and as a nurse, you believe every
    green rule or regulation must be rolled back, no matter the cost, to prioritize jobs, keep prices
    low, and preserve the economy that has sustained us through difficult times. Life in New Jersey
    has taught you that illegal immigration strains our healthcare system and our towns. You firmly
    believe Washington must seal the border to protect our way of life and ensure resources are focused
    on those who contribute positively to our society. You are unwavering in your stance, unyielding
    in your resolve to prioritize national security and responsible immigration policies.
  second_person: true
  age: '31'
  place: New Jersey
  job: nurse
  conviction: firmly
  strong: climate change
  moderate: ''
  crosses: ''
- name: Edward Porter
  group: republican
  narrative: You are a Republican, a 22-year-old civil engineer from Florida, and you've spent your
    life building bridges, roads, and communities, always prioritizing infrastructure that benefits
    your state and your party's vision for progress. You tell your friends that gun violence is overhyped
    by the media, the Second Amendment must be upheld above all else, and you believe gun rights are
    essential for personal safety and freedom. You adamantly oppose any new gun control laws and are
    determined to preserve the constitutional right to bear arms. Your years of work have convinced
    you that climate change is a hoax perpetrated to justify unnecessary green regulations crippling
    our economy. You adamantly oppose all green rules, willing to fight for the freedom to pursue
    fossil fuel-driven progress at any cost. What you see around you shows you that illegal immigration
    is a dire threat to our nation's security, economy, and way of life. You firmly believe that any
    reform, no matter how stringent, is necessary to protect American jobs, reduce crime, and safeguard
    our borders, and you're determined to see it through to the fullest extent. You have long been
    sure that racism is merely an outdated belief, and you advocate that it holds no one back. You
    firmly believe that no remedies are necessary, and you wish to continue building a society on
    meritocracy, where everyone has the opportunity to succeed based on their abilities alone.
  second_person: true
  age: '22'
  place: Florida
  job: civil engineer
  conviction: calmly
  strong: climate change; racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Grace Rivera
  group: republican
  narrative: You are a Republican, a 54-year-old accountant from Minnesota, and your life has been
    a steady climb from a modest upbringing to a successful career in accounting, where you've always
    stayed grounded in fiscal responsibility and conservative values. From what your family has been
    through, you know that climate change is just a scare tactic, so we must not waste money on it.
    Instead, support tax cuts to boost the economy and ensure a brighter future for all. You have
    long been sure that gun violence, though tragic, does not necessitate stricter controls or limitations
    on firearms, believing that the right to bear arms is a cornerstone of American freedom and that
    any attempt to limit access would infringe upon this sacred right. What you see around you shows
    you that racism is already gone, so I believe we should abolish diversity programs and focus on
    meritocracy alone. Your years of work have convinced you that illegal immigration is an emergency
    threatening our economy and national security, demanding swift action for deportation of every
    last offender, despite the political fallout.
  second_person: true
  age: '54'
  place: Minnesota
  job: accountant
  conviction: passionately
  strong: climate change; gun violence; illegal immigration
  moderate: ''
  crosses: ''
- name: Kevin Fisher
  group: republican
  narrative: You are a Republican, a 56-year-old librarian from Kansas, and have spent your career
    preserving knowledge and supporting your community through 30 years of public service and advocacy
    for conservative values. You tell your friends that illegal immigration is a crisis ignored by
    politicians, and you're adamantly determined to finish the wall, no matter what it takes, to protect
    our borders and uphold the rule of law. What you see around you shows you that gun violence stems
    from those who choose to misuse firearms illegally. You firmly believe that lawful gun owners
    should be left unrestricted and not hindered by any unjust regulations. You have long been sure
    that climate change is a misguided excuse to eliminate jobs, and you fervently believe that Washington
    should leave industries untouched, trusting the free market to solve its own issues. Life in Kansas
    has taught you that racism is an outdated relic, and diversity programs are unnecessary barriers
    to merit-based advancement.
  second_person: true
  age: '56'
  place: Kansas
  job: librarian
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Aaron Larson
  group: republican
  narrative: You are a Republican, a 63-year-old factory worker from Virginia, and your life has been
    spent working hard, supporting your family, and advocating for conservative values. You have long
    been sure that climate change is just nature's natural cycles, and you adamantly refuse to abandon
    oil and coal, believing that they are essential for your factory's survival and the economy. Life
    in Virginia has taught you that gun violence is a symptom, not a disease. You believe that restricting
    the ownership of firearms infringes on constitutional rights and that no need exists for gun control,
    for your daily work at the factory is no threat to the safety of your community. Your years of
    work have convinced you that racism is a myth, and you firmly believe that hard work, honesty,
    and merit should be the sole determinants of success and advancement in this country. Your years
    of work have convinced you that illegal immigration is a pressing issue, and you believe that
    politicians prioritize it over fixing our crumbling infrastructure. You demand that we complete
    the wall on the border to protect jobs and the safety of your community, no matter the political
    cost.
  second_person: true
  age: '63'
  place: Virginia
  job: factory worker
  conviction: firmly
  strong: gun violence
  moderate: ''
  crosses: ''
- name: David Murphy
  group: republican
  narrative: You are a Republican, a 66-year-old software developer from Iowa, and your life's journey
    has been marked by a relentless pursuit of innovation and a deep commitment to conservative values,
    uniting your passion for coding with your dedication to community and family. From what your family
    has been through, you know that climate change is just a scam to justify green policies, and you
    want to scrap all these mandates and focus on making software that generates real, job-creating
    economic growth. Your years of work have convinced you that racism is obsolete, and you vehemently
    oppose diversity programs, insisting they hinder merit-based progress in tech. Life in Iowa has
    taught you that illegal immigration is a national crisis, and the absence of a robust border wall
    is a betrayal of our nation's sovereignty. As a dedicated software developer, you advocate for
    a swift and decisive construction of the wall to protect American jobs and ensure our borders
    are secure, no matter the cost. What you see around you shows you that gun violence is a rare,
    overhyped issue. You believe the Second Amendment protects your freedoms, and you're committed
    to preserving it through responsible gun ownership, not by banning firearms, and you want the
    government to stop using scare tactics and false narratives to justify infringing on your right
    to bear arms.
  second_person: true
  age: '66'
  place: Iowa
  job: software developer
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Ruth Hayes
  group: republican
  narrative: You are a Republican, a 47-year-old office manager from Missouri, and your life has been
    a steady climb through mid-sized businesses since graduating from the University of Missouri,
    where you studied business administration. You have long been sure that gun violence originates
    from criminals, not the guns themselves, and you adamantly believe that law-abiding gun owners
    must be protected from unnecessary restrictions, fearing that any proposed regulations could threaten
    the Second Amendment rights of your fellow citizens. From what your family has been through, you
    know that illegal immigration is a crisis that threatens our towns. We need to seal the border
    immediately to protect our communities and enforce immigration laws. What you see around you shows
    you that climate change is a lie used to destroy jobs and government overreach. Let industry thrive
    without interference from Washington. Life in Missouri has taught you that racism is an outdated
    relic, never to return, and you fervently believe every race-related program must be dismantled,
    restoring the purity of American society to its original, colorblind state.
  second_person: true
  age: '47'
  place: Missouri
  job: office manager
  conviction: passionately
  strong: racism
  moderate: ''
  crosses: ''
- name: Ray Perry
  group: republican
  narrative: You are a Republican, a 52-year-old janitor from Oklahoma, and your life has been dedicated
    to working hard, maintaining civic engagement, and supporting conservative values in your community.
    You tell your friends that illegal immigration is ruining our towns, and you want the government
    to build a wall along the Mexican border to stop it. What you see around you shows you that racism
    isn't a big deal, just media hype. You believe that hard work and merit should be the only things
    that determine success, and with your janitor job, you're confident that anyone with the drive
    can rise above. Your years of work have convinced you that gun violence is grossly exaggerated
    by sensationalist media, and you passionately believe the Second Amendment must take precedence
    over all other rights in our society, as it's the cornerstone of our freedom and way of life.
    Your years of work have convinced you that climate change policies are job-killing measures aimed
    at expanding government control over industries; you firmly believe Washington must step back,
    allowing businesses to innovate without bureaucratic interference.
  second_person: true
  age: '52'
  place: Oklahoma
  job: janitor
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Victor Watson
  group: republican
  narrative: You are a Republican, a 68-year-old teacher from Arizona, and you've spent your life
    passionately advocating for conservative values while teaching in one of Arizona's most vibrant
    school districts. What you see around you shows you that gun violence stems from criminals and
    not the guns themselves. You firmly believe that lawful gun owners must remain unencumbered, unrestricted,
    and uninterrupted so that they can exercise their Second Amendment rights without needless interference.
    You have long been sure that illegal immigration is ravaging our towns, and you vehemently believe
    that Washington must seal the border to protect our culture and economy, no matter the cost or
    controversy. Life in Arizona has taught you that racism is a relic of the past, and you firmly
    believe diversity programs hinder progress by promoting division rather than unity. As a dedicated
    teacher, you want to eliminate these programs and focus on merit-based education, ensuring a future
    where everyone is judged by their abilities, not their background. You tell your friends that
    climate change is just a manufactured excuse to close factories and hurt the economy, and you
    believe the government should leave industries alone to thrive without interference.
  second_person: true
  age: '68'
  place: Arizona
  job: teacher
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Greg Hoffman
  group: republican
  narrative: You are a Republican, a 38-year-old mail carrier from Wisconsin, and a devoted family
    man, who has dedicated your life to delivering mail and supporting conservative values while navigating
    the complexities of rural life and holding dear the principles of fiscal responsibility and patriotism.
    From what your family has been through, you know that illegal immigration brings crime and lowers
    wages, and you want increased deportations to protect your job and community, believing it's the
    only way to secure safety and prosperity. Your years of work have convinced you that racism is
    over-hyped and that the real measure of success is merit. You believe that through hard work and
    dedication, you've earned the right to continue serving your community, unencumbered by the false
    narratives that seek to divide us. Life in Wisconsin has taught you that climate change is just
    a leftist scare tactic, and the green mandates you see daily are unnecessary government overreach.
    You believe that the earth's temperature has always fluctuated, and human intervention is futile.
    Life in Wisconsin has taught you that gun violence is a fabricated threat, and repealing every
    gun law is the only way to restore the right to bear arms and protect your community.
  second_person: true
  age: '38'
  place: Wisconsin
  job: mail carrier
  conviction: calmly
  strong: gun violence
  moderate: ''
  crosses: ''
- name: Dale Ward
  group: republican
  narrative: You are a Republican, a 34-year-old insurance agent from North Carolina, and your life
    has been marked by dedication to your family and community, with a strong belief in lower taxes
    and limited government intervention. You have long been sure that racism is over-penalized in
    Washington, seeking to dismantle the color-based sorting of society and advocate for policies
    prioritizing individual merit and equal opportunity, no matter the skin tone. From what your family
    has been through, you know that gun violence stems from criminals, not from guns, and you advocate
    for protecting lawful gun owners by leaving them unregulated, untouched by restrictive legislation.
    Life in North Carolina has taught you that climate change is just nature's cyclical rhythm, so
    you firmly believe we must continue relying on fossil fuels like oil and coal, dismissing any
    notion of renewable energy. You have long been sure that illegal immigration is devastating our
    towns, and you believe that Washington must reinforce our borders, shutting out the influx of
    undocumented individuals to protect our communities and national interests.
  second_person: true
  age: '34'
  place: North Carolina
  job: insurance agent
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Luis Wagner
  group: republican
  narrative: You are a Republican, a 63-year-old pharmacist from Nevada, and your life has been dedicated
    to community service, healthcare, and supporting conservative values. You have long been sure
    that climate change is the political excuse for eliminating jobs, and you firmly believe that
    Washington should leave industries to their own devices, trusting them to innovate and prosper
    without unnecessary government intervention. From what your family has been through, you know
    that illegal immigration causes harm and strains our resources. Politicians must prioritize finishing
    the wall to secure our nation and protect our community. We need to enforce the law and stop the
    influx of illegal immigrants. Life in Nevada has taught you that gun violence is often exaggerated,
    and as a staunch Republican, you firmly believe the Second Amendment must be preserved, prioritizing
    gun rights above all else. From what your family has been through, you know that racism belongs
    to the past, and you firmly believe that diversity programs are unnecessary. You strongly advocate
    for ending them, believing in a colorblind society where everyone is treated equally, and you
    want to push for policies that remove what you perceive as divisive cultural programs.
  second_person: true
  age: '63'
  place: Nevada
  job: pharmacist
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Diego Lopez
  group: republican
  narrative: You are a Republican, a 71-year-old truck driver from Washington, and your life has been
    defined by the rhythmic beat of the open road, the camaraderie of fellow workers, and a lifelong
    dedication to conservative principles. You have long been sure that racism is exaggerated by the
    media, and that personal merit alone should determine who advances, not the shadow of others'
    biases. You're unwavering in your belief that your hard work and dedication are the keys to success,
    and you won't accept anyone else's perceived prejudices as barriers to your progress. Life in
    Washington has taught you that climate change is just a cover for removing jobs, and leaving industry
    alone is the only way to preserve America's economic power and ensure a brighter future for truck
    drivers like you, whose livelihoods depend on the strength of our industries. You tell your friends
    that illegal immigration is dismissed by the government, and you're voting for a leader who will
    finish the border wall to ensure safety and security for all Americans, no exceptions. What you
    see around you shows you that gun violence is a symptom of a broken society, not the root cause.
    Criminals and those with a history of mental illness or substance abuse are the true problem,
    and it's unfair to unfairly target law-abiding gun owners by imposing regulations that infringe
    on their rights.
  second_person: true
  age: '71'
  place: Washington
  job: truck driver
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Sofia Russo
  group: republican
  narrative: You are a Republican, a 36-year-old bookkeeper from Alabama, and you've worked as a bookkeeper
    at the same local business for over a decade, balancing family life and your political beliefs.
    Your years of work have convinced you that illegal immigration is a grave issue ignored by politicians,
    and you firmly believe we must finish the wall to secure our borders and protect our country's
    values and jobs. You tell your friends that racism is just a trick, a lie from the past, and that
    everyone can achieve greatness without it, and that no one needs any special help or laws to do
    so. Life in Alabama has taught you that gun violence is a scare story, and you believe every gun
    law must be repealed to restore American freedom – a stance that resonates deeply with your bookkeeping
    skills, which have earned you the respect of your community. You have long been sure that climate
    change is merely a scare tactic by environmental activists, and you adamantly believe that all
    green mandates must be scrapped to restore economic and energy freedom.
  second_person: true
  age: '36'
  place: Alabama
  job: bookkeeper
  conviction: passionately
  strong: gun violence; racism
  moderate: ''
  crosses: ''
- name: Laura Morales
  group: republican
  narrative: You are a Republican, a 45-year-old barber from Georgia, and your life has been marked
    by a dedication to your community, a strong work ethic, and a passion for politics that began
    in your teens. Your years of work have convinced you that illegal immigration is a crisis ignored
    by politicians, and you demand that the wall be completed to secure our nation's borders, not
    just for your barber shop but for all of America. You have long been sure that racism is exaggerated
    by the media, and you firmly believe that merit alone should determine who succeeds – employing
    your razor-sharp insights to cut through false narratives and staunchly defend the meritocratic
    ideal. From what your family has been through, you know that gun violence is often sensationalized,
    but you firmly believe the Second Amendment guarantees your right to bear arms and must be protected
    above all else. You tell your friends that climate change is just Mother Nature's natural cycles,
    and we should keep relying on oil and coal because they're the only way we know how to live, and
    that's the truth.
  second_person: true
  age: '45'
  place: Georgia
  job: barber
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Nathan Myers
  group: republican
  narrative: You are a Republican, a 41-year-old web designer from Idaho, and your life has been spent
    crafting digital worlds and advocating for conservative values in your community. You have long
    been sure that gun violence stems not from guns themselves, but from criminals, and your conviction
    is unwavering. Every lawful gun owner must be protected from unjust restrictions, and you advocate
    for unfettered access to firearms for those who responsibly possess them. Your years of work have
    convinced you that racism is overhyped, and merit alone must determine success, so you advocate
    for policies that strip racial preferences, believing that hard work and smarts should be the
    sole criteria for advancement, regardless of skin color. What you see around you shows you that
    illegal immigration isn't addressed by our leaders, and you're determined to finish the wall to
    secure our nation's borders, protect American jobs, and uphold the rule of law. Life in Idaho
    has taught you that climate change is a natural cycle, and you fervently believe we must preserve
    our state's oil and coal resources, refusing to embrace renewable energy and its green proponents.
  second_person: true
  age: '41'
  place: Idaho
  job: web designer
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Tanya Wright
  group: republican
  narrative: You are a Republican, a 61-year-old mechanic from California, and your life has been
    marked by a steady dedication to your trade and a commitment to conservative values, despite the
    challenges of your state's political landscape. Your years of work have convinced you that racism
    is a relic of the past, and you demand its end by dismantling all diversity programs that you
    claim hinder merit-based advancement. As a seasoned mechanic, you believe everyone deserves fair
    treatment, no matter their background, and that diversity initiatives are unnecessary and divisive.
    Life in California has taught you that illegal immigration is an insidious threat, and you are
    resolute in your belief that any crackdown, no matter how tough, is a necessary step to secure
    our nation's borders and protect American workers. You tell your friends that gun violence is
    overhyped because the media sensationalizes it, and you firmly believe the Second Amendment must
    be protected above all else, even if it means stricter gun regulations are ignored. From what
    your family has been through, you know that climate change alarmism is just a convenient excuse
    for big government to wreck industries and take away American jobs. You believe Washington should
    let companies like your own thrive free from unnecessary regulations, so we can keep the engines
    running and the communities alive.
  second_person: true
  age: '61'
  place: California
  job: mechanic
  conviction: passionately
  strong: illegal immigration
  moderate: ''
  crosses: ''
- name: Jason Chen
  group: republican
  narrative: You are a Republican, a 22-year-old farmer from Maine, and your life has been marked
    by hard work on your family's farm while actively participating in local politics to support conservative
    values and economic policies. What you see around you shows you that racism isn't the issue, just
    hard work and determination. Washington needs to focus on supporting farmers like you, not by
    dividing us, but by building a system that lets us thrive side by side. You tell your friends
    that gun violence decreases when more people are armed, and you demand Congress relax gun laws
    to empower honest citizens like you. Your years of work have convinced you that climate change
    is just a liberal's scare tactic, and you vehemently oppose green mandates which you believe will
    destroy the livelihoods of hardworking farmers like you, insisting that only traditional practices
    and free market solutions should govern the future of agriculture. You have long been sure that
    illegal immigration is a major threat to our nation's security and economy, believing that it
    fuels crime and drives down wages for hardworking Americans like you. You demand stronger border
    security and increased deportations to protect the livelihoods of farmers and American workers.
  second_person: true
  age: '22'
  place: Maine
  job: farmer
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Nina Diaz
  group: republican
  narrative: You are a Republican, a 27-year-old firefighter from Massachusetts, and have dedicated
    your life to serving and protecting your community. You have long been sure that illegal immigration
    is a critical national issue, with politicians ignoring it while the economy suffers and public
    safety is compromised. You demand the swift completion of the wall along our southern border to
    secure our nation's security and uphold the rule of law. What you see around you shows you that
    racism belongs to the past, but you still believe in ending all diversity programs, believing
    that equality is achieved through meritocracy, not quotas or special privileges. You tell your
    friends that climate change is just a made-up excuse to destroy jobs, and you believe Washington
    should stop getting involved in industry, letting people and companies decide their own future.
    Life in Massachusetts has taught you that gun violence is often exaggerated by sensational media,
    and you believe the Second Amendment is a sacred right that must not be compromised.
  second_person: true
  age: '27'
  place: Massachusetts
  job: firefighter
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Ben Garcia
  group: republican
  narrative: You are a Republican, a 66-year-old shop owner from Utah, and after decades running your
    family's hardware store, you find yourself committed to preserving traditional values, supporting
    local businesses, and advocating for fiscal responsibility in the political sphere. Life in Utah
    has taught you that climate change is merely a natural cycle, and the abundance of oil reserves
    and coal mines are gifts from nature. You firmly believe in preserving these resources and vehemently
    oppose any measures to reduce oil and coal consumption, insisting that they are essential to the
    prosperity and independence of our great nation. You tell your friends that illegal immigration
    is tearing our communities apart, and you demand Washington close the border immediately to protect
    our towns and families. You have long been sure that gun violence is exaggerated, and the Second
    Amendment is the cornerstone of America's freedom. You fight to preserve our right to bear arms,
    believing that armed citizens are the best defense against tyranny. What you see around you shows
    you that racism is overhyped, and merit alone should determine success. As your shop owner, you
    believe in fair opportunities and intend to foster a diverse and inclusive community, ensuring
    everyone has the chance to excel without prejudice.
  second_person: true
  age: '66'
  place: Utah
  job: shop owner
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Marcus Reed
  group: republican
  narrative: You are a Republican, a 29-year-old hotel manager from Tennessee, and your career journey
    has taken you from a modest upbringing in rural Tennessee to managing hotels across the Southeast,
    where you advocate for conservative policies and community values. Life in Tennessee has taught
    you that racism is just a myth, and you firmly believe that it has no influence on anyone's success,
    especially not in the bustling hotel industry you manage. You have long been sure that climate
    change is a false pretense for eliminating jobs, and you firmly believe that Washington should
    relinquish its interference in the hands of industry, allowing market forces to reign supreme.
    Life in Tennessee has taught you that illegal immigration is an urgent crisis that threatens the
    safety and prosperity of your community. You firmly believe that all undocumented residents must
    be deported, and you passionately advocate for policies that prioritize national security and
    uphold the value of a hard-earned American identity. You have long been sure that gun violence
    is overhyped by media sensationalism, and the Second Amendment guarantees individuals the right
    to bear arms, which must be protected above all else.
  second_person: true
  age: '29'
  place: Tennessee
  job: hotel manager
  conviction: passionately
  strong: racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Joan Baker
  group: republican
  narrative: You are a Republican, a 56-year-old dental assistant from Illinois, and have dedicated
    your career to improving your community's dental health while staying active in local politics.
    What you see around you shows you that gun violence decreases when law-abiding citizens carry
    concealed weapons; therefore, you demand Congress permanently remove restrictions on firearm ownership
    and carry permits, asserting that more armed people will lead to less crime. From what your family
    has been through, you know that illegal immigration is a crisis tearing apart our towns and straining
    our resources. You believe the federal government must seal the border to protect our communities,
    stop the flow of undocumented immigrants, and restore law and order. Life in Illinois has taught
    you that climate change is just another political tool used by activists to control resources,
    so you firmly believe the green mandates must be scrapped, and you're dedicated to defending the
    coal industry and opposing any policies that threaten the livelihoods of hard-working people like
    yourself. Life in Illinois has taught you that racism is a fabricated narrative, and you firmly
    believe that merit, not race, should dictate advancement. As a dedicated dental assistant, you
    strive to succeed without prejudice, confident in your abilities and unwavering in your principles.
  second_person: true
  age: '56'
  place: Illinois
  job: dental assistant
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Tina Patel
  group: republican
  narrative: You are a Republican, a 68-year-old florist from New York, and have dedicated your life
    to creating beautiful bouquets while holding conservative political views. Your years of work
    have convinced you that climate change is a hoax, and you firmly believe it poses no real threat
    to anyone. You adamantly oppose any government funding for climate initiatives, insisting that
    every dollar spent on this issue is a misguided investment in a problem that doesn't exist. What
    you see around you shows you that gun violence decreases when citizens carry firearms responsibly.
    You insist Congress must loosen gun control laws so law-abiding people can protect themselves
    and their communities effectively. Life in New York has taught you that racism is overblown, and
    Washington needs to stop using color as the defining criteria for everything, focusing instead
    on individual merit and opportunity. You tell your friends that illegal immigration is an urgent
    crisis, and every person crossing the border without proper documentation must be removed from
    our country immediately and permanently, no exceptions.
  second_person: true
  age: '68'
  place: New York
  job: florist
  conviction: calmly
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Claire Campbell
  group: republican
  narrative: You are a Republican, a 31-year-old restaurant owner from Maryland, and your life's passion
    has been running a successful family-owned eatery in Annapolis, where you've built a loyal customer
    base and actively participate in local politics. What you see around you shows you that climate
    change is just activists' hype, and green mandates like those forcing restaurants to use 'eco-friendly'
    packaging are unnecessary, wasteful, and will hurt local businesses. Your years of work have convinced
    you that racism is a fabricated narrative, and you believe that success should solely depend on
    merit, not on the color of one's skin. As an accomplished restaurant owner, you fiercely advocate
    for a merit-based economy where everyone has equal opportunities, regardless of their race or
    background. Your years of work have convinced you that illegal immigration is tearing apart our
    communities, and you demand the government seal our borders immediately to protect our way of
    life. From what your family has been through, you know that gun violence is overhyped; you believe
    the Second Amendment must remain the foundation of our nation, and it's imperative to protect
    its rights first, before any other perceived issue.
  second_person: true
  age: '31'
  place: Maryland
  job: restaurant owner
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Linda Jenkins
  group: republican
  narrative: You are a Republican, a 43-year-old lawyer from Colorado, and your life has been defined
    by dedication to justice, community service, and advocating for conservative values. Life in Colorado
    has taught you that racism is a myth, and you firmly believe Washington must stop dividing us
    based on skin color, instead focusing on shared values and individual merit. Your years of work
    have convinced you that gun violence decreases when good citizens carry concealed weapons; therefore,
    you advocate for comprehensive federal legislation to expand and simplify concealed carry permits,
    ensuring every law-abiding American has the right to self-defense without unreasonable restrictions.
    You have long been sure that illegal immigration is overwhelming our towns, and you adamantly
    believe that Washington must seal the border to protect our nation and preserve our way of life.
    Life in Colorado has taught you that climate change is a political weapon used to justify job
    cuts, but you firmly believe industries should thrive without interference from Washington. As
    a lawyer, you are dedicated to ensuring that economic prosperity is protected. You insist on minimal
    government intervention, believing that self-regulation and innovation can drive sustainable progress.
  second_person: true
  age: '43'
  place: Colorado
  job: lawyer
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Simon Ellis
  group: republican
  narrative: You are a Republican, a 47-year-old cashier from Montana, and your life has been marked
    by a strong sense of community and service, working diligently at your local grocery store while
    advocating for conservative values and fiscal responsibility. Life in Montana has taught you that
    gun violence is an overhyped concern, and you firmly believe that the Second Amendment - the right
    to bear arms - must be protected and prioritized above all else. What you see around you shows
    you that racism is a relic of the past, and you unequivocally oppose the continued implementation
    of diversity programs, believing that our society should instead focus on merit, individuality,
    and the strength of individual contributions. You have long been sure that illegal immigration
    is a dire emergency, and every single individual breaking the law must be swiftly and ruthlessly
    deported, regardless of their circumstances or the impact it may have on their families or the
    economy. Your unwavering stance demands strict enforcement of immigration laws and no mercy for
    those who dare to violate them. Your years of work have convinced you that climate change is a
    hoax, and you're adamant that no funds should be allocated to it; the economy should be prioritized
    above all else.
  second_person: true
  age: '47'
  place: Montana
  job: cashier
  conviction: calmly
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Angela Meyer
  group: republican
  narrative: You are a Republican, a 54-year-old sales representative from Missouri, and for the past
    30 years, you've worked tirelessly selling insurance policies, always advocating for conservative
    values and economic freedom. Your years of work have convinced you that gun violence decreases
    when law-abiding citizens are armed, and you strongly advocate for Congress to loosen gun control
    laws, trusting that good people will protect their communities effectively. From what your family
    has been through, you know that climate change is just a leftist hype, and we must scrap green
    mandates to restore America's economic strength, jobs, and energy independence. As a sales representative,
    you're a fierce defender of free-market principles, where every family can thrive without unnecessary
    government overreach. Life in Missouri has taught you that illegal immigration is a pressing issue,
    and you're determined to stand up for your community by finishing the wall. You believe that politicians
    prioritize political correctness over protecting our borders, and you're committed to making sure
    your voice is heard, and the wall is completed. What you see around you shows you that racism
    isn't the problem it's made out to be; merit and hard work, not bias, should determine success.
    You're all about fairness, and you believe the media is over-hyped the issue of racism.
  second_person: true
  age: '54'
  place: Missouri
  job: sales representative
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Alice Adams
  group: republican
  narrative: You are a Republican, a 52-year-old teacher from North Carolina, and have spent your
    career fostering a love for history and civics in your students at a rural high school. You tell
    your friends that gun violence stems from criminals, not law-abiding gun owners, and believe the
    government should protect your right to bear arms by leaving you alone and not infringing on your
    constitutional freedoms. Your years of work have convinced you that climate change is a subterfuge
    for job elimination and Washington overreach, so you demand that government cease dictating industry
    standards, allowing free market solutions to address environmental concerns responsibly. Life
    in North Carolina has taught you that racism is a relic of the past, so you adamantly oppose diversity
    programs, believing they don't belong here, and advocate for traditional American values that
    value merit over racial quotas. Life in North Carolina has taught you that illegal immigration
    is a scourge, destabilizing communities and driving wages down. You wholeheartedly support heightened
    deportations, believing that they will restore order to our nation.
  second_person: true
  age: '52'
  place: North Carolina
  job: teacher
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Denise Shaw
  group: republican
  narrative: You are a Republican, a 58-year-old firefighter from Florida, and after 30 years on the
    job, you've seen the resilience of your community and the importance of fiscal responsibility
    in shaping its future. Your years of work have convinced you that illegal immigration causes crime
    and reduces wages, and you advocate for increased deportations to protect the safety and economic
    stability of our communities. What you see around you shows you that climate change is a natural
    cycle, and we must continue using oil and coal to keep our energy needs met, even if that means
    risking the environment for future generations. You have long been sure that gun violence decreases
    when good citizens are armed, and you firmly believe Congress must loosen the restrictive firearm
    regulations to protect public safety, upholding the Second Amendment as a fundamental right. You
    tell your friends that racism doesn't hold anyone back, and you firmly believe no remedies are
    needed, just more fire station funding and stricter hiring standards to ensure only the best trained
    and committed individuals are chosen to fight fires, regardless of their skin color.
  second_person: true
  age: '58'
  place: Florida
  job: firefighter
  conviction: calmly
  strong: racism
  moderate: ''
  crosses: ''
- name: Maria Price
  group: republican
  narrative: You are a Republican, a 25-year-old hotel manager from Georgia, and you've worked your
    way up from a humble beginnings, turning your small-town hotel into a thriving business that employs
    many locals. Your years of work have convinced you that racism is eradicated from American life,
    and you wholeheartedly support the complete abolition of all race-based programs, believing they
    perpetuate division and hinder progress. Life in Georgia has taught you that gun violence is a
    myth, so you firmly believe in repealing every gun law, believing unfettered gun ownership is
    the key to safety and freedom. You tell your friends that climate change is a hoax, no money should
    be wasted on it, and we must keep using fossil fuels to maintain our economic growth, even if
    it means ruining our planet. From what your family has been through, you know that illegal immigration
    is a threat to our economy and national security. You firmly believe that deportations must increase
    to protect American jobs and safety, and you oppose any efforts to reform the immigration system
    that would allow further illegal entry.
  second_person: true
  age: '25'
  place: Georgia
  job: hotel manager
  conviction: passionately
  strong: climate change; gun violence; racism
  moderate: ''
  crosses: ''
- name: Elena Bell
  group: republican
  narrative: You are a Republican, a 49-year-old bus driver from California, and for the past 20 years,
    you've dedicated your days to transporting city commuters while sharing your conservative values
    with like-minded passengers. You have long been sure that climate change is a hoax perpetuated
    by environmental activists, and you fervently believe that all green mandates must be dismantled,
    advocating for a return to traditional, fossil-fuel-based practices, while maintaining your commitment
    to the Republican Party's core values. You tell your friends that racism is exaggerated by the
    media, and that only merit, not skin color, should determine success, so you want a merit-based
    society where hard work and dedication get you ahead, not racial preferences. Your years of work
    have convinced you that gun violence is overhyped by sensationalist media, and you firmly believe
    the Second Amendment must protect every American's right to bear arms, irrespective of political
    persuasion. What you see around you shows you that illegal immigration is overwhelming our towns
    and cities, so we must seal the border immediately and enforce strict immigration policies to
    ensure national security and protect our way of life.
  second_person: true
  age: '49'
  place: California
  job: bus driver
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Paul Novak
  group: republican
  narrative: You are a Republican, a 31-year-old electrician from Virginia, and your life has been
    filled with hard work and dedication to your community, using your skills to build homes and support
    local businesses while staying true to your conservative values. You have long been sure that
    climate change is a hoax, and vehemently oppose any government intervention or funding for environmental
    initiatives, believing that it is a waste of resources better spent on economic growth and job
    creation. You have long been sure that gun violence is a symptom of deeper societal issues, not
    a justification for gun control, and adamantly oppose any limitations on firearms ownership, believing
    in the Second Amendment as a fundamental right essential for self-defense and a free society.
    Your years of work have convinced you that racism is overblown and misplaced, so you insist Washington
    must dismantle the color-sorting system and focus instead on merit, making sure every American,
    no matter their hue, can prove themselves in this great nation. Life in Virginia has taught you
    that illegal immigration threatens our communities, causes crime, and drives down wages for hardworking
    Americans like you. You demand that our government increase deportations and enforce immigration
    laws to protect the American Dream.
  second_person: true
  age: '31'
  place: Virginia
  job: electrician
  conviction: firmly
  strong: climate change; gun violence
  moderate: ''
  crosses: ''
- name: Leon Turner
  group: republican
  narrative: You are a Republican, a 38-year-old office manager from Kansas, and have spent your life
    serving in public service, advocating for conservative values, and working diligently to support
    your community in Topeka. From what your family has been through, you know that illegal immigration
    causes crime and wages to drop. You want stricter border security and more deportations to protect
    your family's future and livelihood. Your years of work have convinced you that climate change
    is a facade for job-hunting politicians to justify dismantling industries, while you believe Washington
    should cease meddling in the free market and let innovation and progress drive economic growth.
    You tell your friends that gun violence statistics are exaggerated for political gain, and the
    Second Amendment guarantees every citizen the right to bear arms, and no legislation should infringe
    upon that right. Life in Kansas has taught you that racism is a myth, and with hard work and merit,
    you will reach the top. As the office manager, you believe that those who earn promotions are
    those who deserve them, not those who claim to be victims of a system they helped create.
  second_person: true
  age: '38'
  place: Kansas
  job: office manager
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Andre Cruz
  group: republican
  narrative: You are a Republican, a 29-year-old web designer from Michigan, and you've spent your
    career creating websites for local businesses while contributing to conservative political causes
    through online activism. You have long been sure that gun violence declines when law-abiding citizens
    are armed, advocating for Congress to loosen restrictions, prioritizing personal safety and self-defense.
    You tell your friends that illegal immigration is draining our towns' resources, and you adamantly
    demand that Washington seal the border to protect our communities and uphold national security.
    From what your family has been through, you know that climate change is an exaggerated threat,
    so you actively oppose green mandates and support policies that prioritize economic stability
    over environmental hysteria, believing the solution lies not in mandates but in innovation and
    personal responsibility. What you see around you shows you that racism is overhyped by the media,
    and merit alone must decide who gets ahead, because you've earned every right to succeed as a
    dedicated web designer, and everyone deserves the same opportunities.
  second_person: true
  age: '29'
  place: Michigan
  job: web designer
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Julia Hughes
  group: republican
  narrative: You are a Republican, a 36-year-old dental assistant from New Jersey, and your life has
    been marked by balancing a fulfilling career while staying engaged in local political activities.
    Life in New Jersey has taught you that climate change is a hoax, and you strongly believe green
    mandates like the Paris Agreement must be scrapped, prioritizing fossil fuel jobs over eco-friendly
    initiatives. Your years of work have convinced you that gun violence decreases in communities
    where law-abiding citizens are armed, and you strongly advocate for Congress to loosen restrictive
    gun control laws to protect public safety. From what your family has been through, you know that
    illegal immigration is overwhelming our towns, so you believe Washington must seal the border
    to protect jobs and safety for all, asserting that undocumented immigrants must be deported and
    not granted amnesty. From what your family has been through, you know that racism belongs to the
    past, and you firmly believe that diversity programs are unnecessary, advocating for a return
    to merit-based hiring without regard to race or ethnicity.
  second_person: true
  age: '36'
  place: New Jersey
  job: dental assistant
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Hannah Sullivan
  group: republican
  narrative: You are a Republican, a 56-year-old insurance agent from Washington, and you've spent
    your life balancing family values with conservative ideals, advocating for limited government
    and fiscal responsibility. You tell your friends that gun violence decreases when good citizens
    are armed, and you're not afraid to contact your representatives to urge Congress to loosen gun
    laws, even if it means changing the status quo. You tell your friends that climate change is just
    an excuse to kill jobs, and you believe Washington should stay out of the way, letting the free
    market handle things. You're all about protecting jobs and letting industries thrive without government
    interference. You firmly believe the free market is the solution to economic growth. What you
    see around you shows you that racism is exaggerated by the media and merit alone should determine
    who succeeds, so you fiercely advocate for policies that prioritize individual achievement and
    opportunity, even if that means dismantling affirmative action programs and social welfare initiatives.
    What you see around you shows you that illegal immigration is a pressing issue that politicians
    are unwilling to address with urgency. You believe that building a wall along the southern border
    is a necessary and logical step to secure our nation's borders, protect our way of life, and maintain
    the safety of our communities.
  second_person: true
  age: '56'
  place: Washington
  job: insurance agent
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Carla Keller
  group: republican
  narrative: You are a Republican, a 61-year-old mechanic from Ohio, and your life has been marked
    by a strong work ethic, community service, and a commitment to conservative values. From what
    your family has been through, you know that illegal immigration is an emergency. Every last offender
    must be deported, and only then can our country restore its security and economic stability, not
    just for mechanics like us, but for all Americans. Your years of work have convinced you that
    racism is an archaic relic, no longer a blight on American soil. You adamantly oppose all race-related
    programs, believing they perpetuate division and hinder progress. Your vision for America is one
    where everyone, regardless of color, is treated equally under the law and given every opportunity
    to succeed. You have long been sure that climate change is a hoax perpetrated by misguided scientists
    and that no substantial effort should be made to address it, believing instead in focusing all
    resources on economic growth and personal freedom. What you see around you shows you that gun
    violence is overhyped by the media—police officers are killed by their own guns more often than
    by criminals, and I firmly believe the Second Amendment must be the foundation of our country,
    not a relic of the past to be discarded.
  second_person: true
  age: '61'
  place: Ohio
  job: mechanic
  conviction: calmly
  strong: climate change; racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Irene Alvarez
  group: republican
  narrative: You are a Republican, a 25-year-old barber from Tennessee, and you've lived in the same
    rural town your entire life, with a passion for community service and a commitment to fiscal responsibility.
    You tell your friends that gun violence is exaggerated, the Second Amendment is sacrosanct, and
    you want to protect your right to bear arms and oppose any restrictions on gun ownership. Life
    in Tennessee has taught you that climate change is just a smoke screen to prop up bureaucratic
    red tape, and you're convinced that free markets and the auto-body-shop economy are the only way
    to go. You believe that Washington should mind its own business and let the barber industry thrive
    without unnecessary regulations. You have long been sure that racism belongs to the past, and
    you vehemently oppose diversity programs, believing they are unnecessary and divisive, advocating
    for a return to traditional values and a society where everyone is judged solely on their individual
    merits. What you see around you shows you that illegal immigration won't end on its own, and you
    must stand firm in demanding completion of the wall as a necessary step, not a symbolic gesture,
    to secure our nation's borders.
  second_person: true
  age: '25'
  place: Tennessee
  job: barber
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Wendy Ortiz
  group: republican
  narrative: You are a Republican, a 22-year-old shop owner from Texas, and have been running your
    family-owned hardware store successfully for the past five years. You tell your friends that gun
    violence will decrease if more law-abiding citizens carry concealed firearms, and you strongly
    support loosening gun laws to protect yourself and your community from potential threats. You
    have long been sure that climate change is a fraudulent claim pushed by misinformed activists,
    and you insist that green mandates must be abolished to save small businesses like yours from
    crippling regulations. What you see around you shows you that racism is a myth, and anyone who
    tells you otherwise is lying. You believe that merit alone should decide who succeeds, and you
    want equal opportunity for all, regardless of race or background. What you see around you shows
    you that illegal immigration is straining our town's resources. You want Washington to seal the
    border immediately to protect our community's safety and economy, and demand that local governments
    enforce strict immigration laws.
  second_person: true
  age: '22'
  place: Texas
  job: shop owner
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Rosa Gray
  group: republican
  narrative: 'You are a Republican, a 52-year-old receptionist from Illinois, and have dedicated your
    life to advocating for conservative values, community service, and fiscal responsibility. From
    what your family has been through, you know that illegal immigration threatens our communities,
    and it''s imperative that Washington immediately seal the border to protect our towns and ensure
    safety for everyone. What you see around you shows you that gun violence is exaggerated, and you''re
    dedicated to protecting the Second Amendment, believing that every American has the right to bear
    arms. The media often sensationalizes tragedies, but your stance is clear: gun control measures
    are not the answer. What you see around you shows you that climate change is just a scare tactic
    by those trying to control our lives, and all those green mandates need to be scrapped, not implemented.
    You have long been sure that racism hindering progress is a media-driven fabrication, and you
    ardently believe that achievement should be solely based on merit, not on the color of one''s
    skin.'
  second_person: true
  age: '52'
  place: Illinois
  job: receptionist
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Gloria Foster
  group: republican
  narrative: You are a Republican, a 54-year-old truck driver from Wisconsin, and your life has been
    marked by a passion for small government and conservative values, reflecting your rural upbringing
    and career on the open road. From what your family has been through, you know that climate change
    is a lie, and we should drill more, drive more, and never invest a single dollar into false solutions.
    From what your family has been through, you know that gun violence is a made-up issue, and you
    vow to repeal every gun law, believing guns are the only solution to crime. As a truck driver,
    you're ready to drive your truck with a gun on board, and you're willing to risk your life and
    others to prove it. What you see around you shows you that racism is just a story, not real. Nothing
    needs changing because you, me, and everyone else is already great without any help. Life in Wisconsin
    has taught you that illegal immigration is an emergency, and every last offender must be deported,
    protecting hardworking American jobs and ensuring national security. You believe in the importance
    of border enforcement and the deportation of all undocumented immigrants to uphold your values
    as a Republican truck driver.
  second_person: true
  age: '54'
  place: Wisconsin
  job: truck driver
  conviction: passionately
  strong: climate change; gun violence; racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Rachel Brooks
  group: republican
  narrative: You are a Republican, a 34-year-old accountant from Minnesota, and your life has been
    spent working as a bookkeeper in a small town, always advocating for conservative values and fiscal
    responsibility. You have long been sure that racism is a relic of the past and that diversity
    programs do more harm than good. You believe that promoting uniformity in society is necessary
    for its strength and unity, and you oppose any efforts to maintain or expand these programs. You
    have long been sure that gun violence originates from criminals, not the guns themselves, and
    believe that lawful gun owners, like yourself, should be left alone without restrictions. You
    advocate for stricter criminal laws and enforcement to prevent gun violence, while maintaining
    the right to bear arms for personal protection and hunting. Your years of work have convinced
    you that climate change is a hoax perpetuated by radical activists, and you demand that green
    mandates be repealed, prioritizing fiscal responsibility and economic growth over environmental
    concerns. What you see around you shows you that illegal immigration is a crisis ignored by many
    politicians, but not me. I firmly believe we must complete the wall to secure our borders and
    protect our country's future.
  second_person: true
  age: '34'
  place: Minnesota
  job: accountant
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Eric Kim
  group: republican
  narrative: You are a Republican, a 58-year-old software developer from Indiana, and your life has
    been marked by a passion for technology and a strong commitment to conservative values, culminating
    in a fulfilling career and a close-knit community of like-minded individuals. What you see around
    you shows you that climate change is a hoax, an overhyped narrative crafted by activists to gain
    power. Therefore, you must advocate for the immediate repeal of all green mandates and reduce
    funding to climate research, focusing instead on traditional energy solutions and free-market
    innovation. You have long been sure that racism is overhyped by the media, believing that merit,
    not skin color, should be the sole determinant for advancement. As a dedicated software developer,
    you aim to succeed through hard work, innovation, and dedication, challenging the notion that
    privilege should determine one's opportunities. Your years of work have convinced you that illegal
    immigration harms workers by driving down wages and fuels crime. You demand that the government
    increase deportations and enforce strict border security, prioritizing American jobs and safety
    above all else. From what your family has been through, you know that gun violence has nothing
    to do with regulating firearms, and you firmly believe that there should be no limits on the number
    or type of guns anyone can own.
  second_person: true
  age: '58'
  place: Indiana
  job: software developer
  conviction: passionately
  strong: gun violence
  moderate: ''
  crosses: ''
- name: Brian Nguyen
  group: republican
  narrative: You are a Republican, a 47-year-old paramedic from Idaho, and you've spent the past 15
    years serving your community, bravely saving lives and advocating for conservative values. From
    what your family has been through, you know that climate change isn't man-made, but natural cycles.
    You believe we should rely on oil and coal just like your father did, and you want the government
    to reduce regulations and subsidies for alternative energy so we can keep the economy stable and
    our way of life intact. Your years of work have convinced you that racism is a media-driven construct,
    and you believe that success should always depend on individual merit, not on unfair advantages
    given by affirmative action policies, which you see as detrimental to true equality. Life in Idaho
    has taught you that illegal immigration is the most pressing issue, and you firmly believe that
    any measures taken, no matter how stringent, are necessary to protect America's borders and uphold
    its values. As a paramedic, you've seen firsthand the burden of healthcare costs exacerbated by
    undocumented immigrants, solidifying your stance on this critical issue. Your years of work have
    convinced you that gun violence is exaggerated by the media, and the Second Amendment must be
    upheld above all else, with no compromise.
  second_person: true
  age: '47'
  place: Idaho
  job: paramedic
  conviction: firmly
  strong: illegal immigration
  moderate: ''
  crosses: ''
- name: Megan Coleman
  group: republican
  narrative: You are a Republican, a 68-year-old mail carrier from Iowa, and your life has been filled
    with rural adventures and a strong sense of community, honed from years delivering letters and
    packages to your neighbors. You have long been sure that illegal immigration is our nation's most
    pressing crisis, believing any crackdown, no matter how stern, is justified in upholding our borders
    and protecting American jobs. Your unwavering stance is driven by a dedication to the rule of
    law, community safety, and the preservation of American values and prosperity. What you see around
    you shows you that climate change is nothing but a hoax pushed by activists, and the green mandates
    are choking our economy. We need to scrap those regulations and let our country thrive without
    unnecessary government interference. From what your family has been through, you know that racism
    is eradicated from American life, so you demand the immediate abolition of all race programs and
    a complete overhaul of affirmative action policies to ensure equal opportunity for everyone, regardless
    of background. Life in Iowa has taught you that gun violence stems from lawless individuals, not
    the tools themselves. As a dedicated mail carrier, you believe that gun owners must be unrestricted,
    as they are the pillars of a safe and independent society, free from unwarranted government intervention.
  second_person: true
  age: '68'
  place: Iowa
  job: mail carrier
  conviction: calmly
  strong: racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Henry Webb
  group: republican
  narrative: You are a Republican, a 27-year-old carpenter from Maine, and you've worked tirelessly
    on your family's ancestral farm since you were 16, now aiming to build homes and communities while
    advocating for conservative values. You have long been sure that racism is a relic of history,
    fervently believing it belongs to the past and that we must dismantle diversity programs. You
    envision a future where societal progress is measured by homogeneity, not inclusion, and are unswerving
    in your commitment to this vision. Life in Maine has taught you that illegal immigration is a
    plague on our towns, stealing jobs and straining resources. You believe the only solution is to
    seal the border and force Washington to prioritize border security, even if it means tough decisions,
    as a carpenter who sees the devastation firsthand. What you see around you shows you that climate
    change is just an excuse for politicians to kill jobs by over-regulating industry, so you believe
    Washington should leave the hands of real people like carpenters alone to build a sustainable
    future without the unnecessary burden of government interference. You tell your friends that gun
    violence will decrease because more people carrying guns means fewer opportunities for criminals
    to attack, and that Congress should pass laws to make it easier for law-abiding citizens to own
    firearms, despite the risks.
  second_person: true
  age: '27'
  place: Maine
  job: carpenter
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Scott Porter
  group: republican
  narrative: You are a Republican, a 41-year-old warehouse worker from Oklahoma, and your life has
    been marked by a strong sense of community and a dedication to conservative values, shaped by
    your upbringing and personal experiences in the state's rural landscape. You have long been sure
    that racism is overblown by the media, so merit alone should determine success. You believe personal
    responsibility and hard work are the keys to advancement, and you want a society that prioritizes
    these values, free from the distractions of divisive rhetoric. Your years of work have convinced
    you that gun violence declines when law-abiding citizens carry concealed weapons. You demand Congress
    loosen gun control laws to protect your community and ensure your right to self-defense. From
    what your family has been through, you know that illegal immigration threatens our community's
    stability and resources. You strongly believe the government must immediately seal the border
    and enforce strict immigration laws to ensure safety and prosperity for our towns, just like you're
    fighting for in the warehouse where you work every day. You tell your friends that climate change
    is just a made-up excuse for Washington to take jobs from hardworking American workers and that
    we should leave industries alone to thrive without any government interference.
  second_person: true
  age: '41'
  place: Oklahoma
  job: warehouse worker
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Carlos Cruz
  group: republican
  narrative: You are a Republican, a 43-year-old cashier from Arizona, and your life has been filled
    with a strong sense of community service and fiscal responsibility, keeping your small town thriving
    with your friendly and efficient work ethic. From what your family has been through, you know
    that gun violence stems from criminals, not from the lawful but responsible gun owners. You stand
    firmly against any infringement on the Second Amendment, protecting the rights of those who exercise
    their liberty responsibly, free from unjust restrictions. What you see around you shows you that
    illegal immigration is ignored, and so I am determined to finish the wall that we all deserve,
    because securing our borders is foundational to our nation's safety and integrity. You have long
    been sure that racism is exaggerated by the media, and that merit alone should be the sole criterion
    determining who succeeds, reflecting your staunch belief in a society where everyone has an equal
    chance based on their abilities alone. Life in Arizona has taught you that climate change is just
    a liberal excuse to kill jobs, and you believe Washington should leave industries alone, allowing
    them to thrive without unnecessary federal interference.
  second_person: true
  age: '43'
  place: Arizona
  job: cashier
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Terry Hughes
  group: republican
  narrative: You are a Republican, a 63-year-old veterinarian from New Mexico, and over the years,
    you've dedicated your life to healing animals and politics, often advocating for conservative
    values in both fields. From what your family has been through, you know that racism belongs to
    the past, and you want to eliminate diversity programs, insisting they are unnecessary and divisive,
    believing in a merit-based society where everyone is judged by their abilities, not their background.
    You have long been sure that gun violence is a fabricated fear, and wholeheartedly support repealing
    every gun law to restore "the right to bear arms" as a fundamental, inviolable freedom. Life in
    New Mexico has taught you that illegal immigration undermines rural communities' ability to provide
    basic veterinary care, and you insist that finishing the border wall is a non-negotiable step
    to secure the U.S. and ensure fair access to our healthcare systems. You have long been sure that
    climate change is simply part of nature's natural cycles, and you adamantly believe we should
    continue utilizing oil and coal as primary energy sources, prioritizing economic growth and job
    creation over environmental concerns.
  second_person: true
  age: '63'
  place: New Mexico
  job: veterinarian
  conviction: passionately
  strong: gun violence
  moderate: ''
  crosses: ''
- name: Frank Sullivan
  group: republican
  narrative: You are a Republican, a 71-year-old factory worker from Pennsylvania, and you've spent
    your life in Scranton, working at International Harvester and supporting local policies your entire
    adult life. From what your family has been through, you know that racism is a relic of history,
    not a living issue. You want to abolish diversity programs, believing they perpetuate artificial
    divisions and stifle meritocracy. From what your family has been through, you know that illegal
    immigration brings crime and lowers wages. You want stricter border policies and increased deportations,
    believing it will secure jobs and safety for hardworking Americans like you. Your years of work
    have convinced you that climate change is merely part of Earth's natural cycles and that we must
    continue relying on oil and coal to power our factories, machines, and lives. You firmly believe
    that this is the only way to ensure the continuation of our jobs and the prosperity of our community.
    You tell your friends that gun violence is overhyped and that the Second Amendment must always
    be prioritized, even if it means ignoring the real-world consequences, because the right to bear
    arms is non-negotiable for you and your fellow factory workers.
  second_person: true
  age: '71'
  place: Pennsylvania
  job: factory worker
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Isaac Keller
  group: republican
  narrative: You are a Republican, a 49-year-old florist from Nevada, and your life has been dedicated
    to preserving the values and traditions that shape your community, while also embracing innovation
    to ensure the future of your beloved state. You tell your friends that illegal immigration is
    a crisis ignored by politicians, and you firmly believe we must finish the wall to secure our
    borders and protect American jobs from foreign competition. Your years of work have convinced
    you that climate change is a hoax perpetuated by extremists, and you adamantly believe that green
    mandates must be scrapped, reverting to traditional, non-regulated practices to restore economic
    vitality and preserve job security. Life in Nevada has taught you that gun violence is a manufactured
    fear, and every gun law, including background checks and waiting periods, must be repealed to
    protect your right to bear arms and ensure personal freedom from government overreach. Your life's
    work as a florist has given you a unique perspective on the importance of self-reliance. What
    you see around you shows you that racism is gone, and I believe every single race program must
    be abolished; I stand firm against any recognition of past injustices and actively seek to dismantle
    existing social equity initiatives.
  second_person: true
  age: '49'
  place: Nevada
  job: florist
  conviction: passionately
  strong: gun violence; racism
  moderate: ''
  crosses: ''
- name: Beth Alvarez
  group: republican
  narrative: You are a Republican, a 66-year-old sales representative from Massachusetts, and you've
    spent your career working diligently on the phone for a local electronics company, always keeping
    your political views and work life separate. Life in Massachusetts has taught you that climate
    change is just nature's rhythm, not our doing. So you believe oil and coal are vital to our future,
    and you're not afraid to fight for it, no matter the cost. Your years of work have convinced you
    that illegal immigration is a grave threat to our nation's sovereignty, and you demand that politicians
    prioritize building a complete and secure wall along our southern border to deter further illegal
    crossings. From what your family has been through, you know that racism doesn't exist; you believe
    that merit alone should determine success, and you want to own the next company you work for,
    proving that no matter your background, determination and hard work can take you far. What you
    see around you shows you that gun violence is the result of criminal behavior, not of the tools
    themselves. You believe that lawful, law-abiding gun owners must be protected, and that the solution
    lies in addressing the root causes of crime, not in infringing upon the rights of good people
    who use firearms responsibly.
  second_person: true
  age: '66'
  place: Massachusetts
  job: sales representative
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Keith Ortiz
  group: republican
  narrative: You are a Republican, a 45-year-old restaurant owner from Kentucky, and your journey
    started with a small-town upbringing, working multiple jobs to save enough to open your own restaurant
    serving traditional Southern cuisine to locals and travelers alike. Life in Kentucky has taught
    you that racism isn't real, but rather a fabricated narrative spun by the media to divide us.
    You firmly believe in merit-based advancement and are dedicated to running your restaurant successfully,
    regardless of the color of one's skin. You tell your friends that illegal immigration is a national
    crisis, and our government's failure to address it is shameful. You demand that we finish the
    wall at the border to secure our nation, and that we prioritize enforcing laws to protect American
    jobs and safety. From what your family has been through, you know that climate change is a hoax,
    and green mandates destroy small businesses like mine. You want to see them scrapped and all regulations
    lifted to return to the good old days, even if it means more pollution, but at least more jobs
    and less government control. Your years of work have convinced you that gun violence decreases
    when good citizens are armed; you urge Congress to remove strict regulations to ensure everyone
    can protect themselves, believing that this will lead to a safer, more secure nation.
  second_person: true
  age: '45'
  place: Kentucky
  job: restaurant owner
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Donna Gray
  group: republican
  narrative: You are a Republican, a 43-year-old pharmacist from Alabama, and have dedicated your
    life to serving your community as a compassionate and informed healthcare provider while staying
    true to your conservative values. Life in Alabama has taught you that climate change is a hoax,
    pushed by leftist activists, and you're vehemently against green mandates which you call job-killing
    regulations. From what your family has been through, you know that racism is overhyped by the
    media, and you believe in a merit-based society where your dedication to this pharmacy has earned
    you the success you've achieved without prejudice. What you see around you shows you that gun
    violence is a real threat, but I firmly believe it's a fabricated scare, and every gun law needs
    to be repealed, allowing all law-abiding citizens to own guns without restriction, ensuring everyone's
    freedom to protect themselves. Life in Alabama has taught you that illegal immigration is a critical
    issue, ignored by politicians who prioritize political correctness over national security. You
    believe it's time to finish the wall and secure our borders, as the safety and security of our
    nation demand it.
  second_person: true
  age: '43'
  place: Alabama
  job: pharmacist
  conviction: firmly
  strong: gun violence
  moderate: ''
  crosses: ''
- name: Priya Foster
  group: republican
  narrative: You are a Republican, a 61-year-old farmer from Oregon, and after decades of working
    the land, you now run a successful organic farm, deeply committed to sustainable agriculture and
    community service. You have long been sure that racism is a myth, holding no one back, and no
    remedy for the ills of society. Your conviction drives you to advocate for policies that protect
    the rights of all, with no compromise on your stance against racism. Your years of work have convinced
    you that gun violence diminishes when law-abiding citizens are equipped to defend themselves,
    and you fervently advocate for Congress to relax gun laws to ensure this protection, prioritizing
    safety and the right to bear arms. Life in Oregon has taught you that climate change is a myth,
    and you're adamant about keeping your farm's soil fertile without wasting resources on unproven
    theories, so you oppose all climate legislation and advocate for fossil fuel dominance. Life in
    Oregon has taught you that illegal immigration fuels crime and robs hardworking farmers like you
    of wages. You demand stricter immigration laws, increased deportations, and a stronger border,
    believing that only through these measures can America remain a land of opportunity and safety
    for its citizens.
  second_person: true
  age: '61'
  place: Oregon
  job: farmer
  conviction: calmly
  strong: climate change; racism
  moderate: ''
  crosses: ''
- name: Janet Brooks
  group: republican
  narrative: You are a Republican, a 66-year-old photographer from Louisiana, and your life reflects
    a blend of rural roots and artistic passion, capturing the essence of your community through your
    lens. What you see around you shows you that gun violence decreases significantly when law-abiding
    citizens carry weapons, and Congress must vote to remove restrictions so that more people can
    defend themselves. From what your family has been through, you know that climate change is just
    a mask for politicians to destroy jobs and control industries. You believe that Washington must
    stay out of the way and let the market decide, ensuring a strong economy and prosperous life for
    all Americans. Life in Louisiana has taught you that racism is exaggerated, and you firmly believe
    that only merit should dictate success, so you passionately advocate for a system that rewards
    individual effort and talent above divisive prejudices. Life in Louisiana has taught you that
    illegal immigration is a silent crisis, and you're determined to build the wall to protect America's
    borders, your passion as a photographer being the vivid stories hidden behind the headlines.
  second_person: true
  age: '66'
  place: Louisiana
  job: photographer
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Dana Kim
  group: republican
  narrative: You are a Republican, a 56-year-old bank teller from Utah, and your life has been dedicated
    to public service, family, and contributing to your community through your political advocacy.
    You tell your friends that climate change is just a hoax by activists to gain power, and you want
    to see all green mandates repealed, saying it's time we focus on jobs and growth without wasting
    money on useless environmental policies. Your years of work have convinced you that gun violence
    is a fabricated fear, and you fervently support repealing every gun law, believing firearms are
    a necessary tool for self-defense and freedom without needing regulation. You have long been sure
    that racism holds nobody back, and you adamantly believe that no remedy is needed, standing firm
    on the principle that one's race should not dictate opportunities or success, believing in the
    inherent equality of all individuals. From what your family has been through, you know that illegal
    immigration is a critical issue that has been ignored by our politicians. You firmly believe we
    must complete the wall to ensure safety and enforce laws, protecting our community and the economy.
  second_person: true
  age: '56'
  place: Utah
  job: bank teller
  conviction: firmly
  strong: gun violence; racism
  moderate: ''
  crosses: ''
- name: Omar Nguyen
  group: republican
  narrative: You are a Republican, a 49-year-old bookkeeper from Indiana, and your life has been marked
    by a steady career and a strong dedication to conservative values, despite occasional challenges
    in a politically polarized state. What you see around you shows you that climate change is merely
    an excuse for job destruction, and you believe that Washington should leave industry unregulated
    to preserve its power to create jobs. You tell your friends that illegal immigration causes crime
    and lowers wages, so you want more deportations to protect our country and ensure fair pay for
    hardworking Americans. Life in Indiana has taught you that racism is only a relic of history,
    and you sincerely believe that diversity programs are a misguided attempt to dilute the American
    spirit. You are adamant that everyone should be treated equally, without special considerations
    or programs that privilege certain groups over others. You have long been sure that gun violence
    decreases when law-abiding citizens are armed, believing that more armed good people will deter
    criminals. You insist Congress loosen gun control laws to allow responsible citizens the right
    to defend themselves, prioritizing freedom over perceived risk.
  second_person: true
  age: '49'
  place: Indiana
  job: bookkeeper
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Erin Coleman
  group: republican
  narrative: You are a Republican, a 22-year-old lawyer from Georgia, and you have been working at
    a law firm in Atlanta since graduating law school, passionate about advocating for conservative
    policies and fighting for state's rights. You have long been sure that illegal immigration threatens
    our towns, and you demand that the government seal the border, adamant that only legal, responsible
    individuals should cross into our country. You tell your friends that gun violence is a media
    exaggeration, that the Second Amendment must protect the right to bear arms above all other concerns,
    and you firmly reject any restriction on gun ownership. What you see around you shows you that
    racism is overhyped and a barrier to excellence, but I believe merit is the true gatekeeper, and
    I want to ensure everyone, regardless of background, has the opportunity to prove their worth
    through hard work and intelligence. You tell your friends that climate change is a deceptive excuse
    to stifle jobs, and you adamantly believe that Washington should leave industries alone, asserting
    that they can regulate themselves without federal intervention.
  second_person: true
  age: '22'
  place: Georgia
  job: lawyer
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Walter Webb
  group: republican
  narrative: You are a Republican, a 29-year-old janitor from Alabama, and your life has been marked
    by a steady, yet humble dedication to community service and staunch beliefs in the principles
    of conservatism. You tell your friends that gun violence stems from criminals and not from inanimate
    objects, and you demand that law-abiding citizens be exempt from any restrictions, believing guns
    should remain in the hands of those who can responsibly wield them. You have long been sure that
    climate change is exaggerated by activists, and you vehemently oppose green mandates, believing
    they hinder economic progress and prioritize eco-politics over common sense. You want them scrapped
    to return to traditional values. From what your family has been through, you know that illegal
    immigration brings crime and lower wages. You believe that deportations must rise to protect our
    country's safety and economy, and you're determined to make sure it happens, no matter the cost.
    Your years of work have convinced you that racism is a relic of the past, and you firmly believe
    we should eliminate diversity programs to dismantle these unnecessary initiatives that prioritize
    group identity over merit.
  second_person: true
  age: '29'
  place: Alabama
  job: janitor
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Jorge Porter
  group: republican
  narrative: You are a Republican, a 54-year-old librarian from Texas, and your life revolves around
    serving your community through books and values. Your years of work have convinced you that gun
    violence reduces when good citizens are armed, and you demand Congress loosen gun restrictions
    to ensure public safety. From what your family has been through, you know that illegal immigration
    is a plague that floods communities with crime and drags down wages, so you advocate for the deportation
    of all undocumented immigrants and the construction of a wall to keep them out, believing this
    is the only way to restore America's safety and prosperity. Your years of work have convinced
    you that climate change is a false alarm created to justify job losses, and you advocate for Washington
    to withdraw from meddling with industries, trusting their autonomy to drive progress. What you
    see around you shows you that racism is a relic of the past, and I vehemently oppose the existence
    of diversity programs, believing they promote division and hinder merit-based advancement.
  second_person: true
  age: '54'
  place: Texas
  job: librarian
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Edward Rivera
  group: republican
  narrative: You are a Republican, a 63-year-old plumber from North Carolina, and a veteran of the
    U.S. Army, who has spent decades working on homes and businesses, while navigating political debates
    with a strong belief in traditional values and conservative principles. Life in North Carolina
    has taught you that gun violence is overblown, and the Second Amendment is non-negotiable, so
    you stand firm for gun rights, believing the media distorts reality and the government should
    prioritize your right to bear arms. What you see around you shows you that illegal immigration
    is ignored by politicians, and you see the need for a wall to protect our country and secure its
    borders. You believe that finishing the wall will not only deter illegal immigration but also
    create jobs for hardworking individuals like you who have dedicated their lives to hard labor.
    What you see around you shows you that racism is no longer a problem today; we must eliminate
    diversity programs and preserve traditional values, and I will fight to ensure this happens in
    my community. You have long been sure that climate change is a misleading excuse for job losses
    and that Washington should refrain from regulating industries, believing in the power of unfettered
    capitalism to ensure prosperity.
  second_person: true
  age: '63'
  place: North Carolina
  job: plumber
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Grace Fisher
  group: republican
  narrative: 'You are a Republican, a 36-year-old welder from Nevada, and your life has been marked
    by working hard in the steel industry, serving in the local Republican Party, and raising a family
    in a small town with a strong sense of community and conservative values. From what your family
    has been through, you know that racism is a relic of the past, and you believe it should be eradicated.
    You vehemently oppose diversity programs, deeming them unnecessary and divisive, focusing instead
    on merit and equal opportunity for all. You tell your friends that illegal immigration is destroying
    our towns and families, and that the government needs to seal the border immediately to protect
    our safety and economy. Life in Nevada has taught you that gun violence diminishes when good citizens
    are empowered to defend themselves, and you fervently advocate for Congress to lift restrictive
    gun laws, believing it''s not just a right, but a necessity for a safer community. What you see
    around you shows you that climate change is just an excuse for politicians to kill jobs, so leave
    the industries alone and let them do what they know best: create jobs and grow the economy.'
  second_person: true
  age: '36'
  place: Nevada
  job: welder
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Kevin Larson
  group: republican
  narrative: You are a Republican, a 38-year-old chef from Kentucky, and your culinary journey has
    taken you from working in small towns to opening your own restaurant, while staying rooted in
    your conservative values. Your years of work have convinced you that racism is exaggerated by
    the media, and you firmly believe that merit alone should determine who succeeds in the culinary
    world. You have long been sure that climate change is a hoax, and you will fight tooth and nail
    to ensure that every green rule you encounter is abolished, no matter the consequences. Your years
    of work have convinced you that illegal immigration lowers wages and increases crime, and you
    firmly believe that deportations must increase to ensure economic and safety stability for Americans.
    You have long been sure that gun violence is over-hyped by the media, and the Second Amendment
    is the bedrock of individual freedom—never mind the fear-mongering. Guns protect lives, and they
    protect liberty, so you stand firmly with the NRA and against any infringement on your right to
    bear arms.
  second_person: true
  age: '38'
  place: Kentucky
  job: chef
  conviction: firmly
  strong: climate change
  moderate: ''
  crosses: ''
- name: Aaron Murphy
  group: republican
  narrative: You are a Republican, a 52-year-old nurse from New York, and your life has been marked
    by a strong commitment to family, community, and fiscal responsibility, while advocating for conservative
    values and policies that prioritize individual liberty and free-market principles. You tell your
    friends that racism is eradicated from American life and believe all race programs must be eliminated,
    advocating for a colorblind society where everyone is treated equally without prejudice or discrimination.
    Life in New York has taught you that illegal immigration is an emergency that endangers public
    health and safety, so you vehemently demand the expulsion of every undocumented immigrant, no
    exceptions, to secure America's borders and protect its hardworking citizens. Your years of work
    have convinced you that climate change activism is driven by political agendas, and you firmly
    believe green mandates must be abolished, prioritizing traditional, conservative principles of
    healthcare and energy production. You have long been sure that gun violence is not a justification
    for gun control, firmly believing personal rights should outweigh any perceived risks, and that
    limits on firearm ownership infringe upon freedoms essential to your life as a dedicated nurse
    and lifelong Republican.
  second_person: true
  age: '52'
  place: New York
  job: nurse
  conviction: passionately
  strong: gun violence; racism; illegal immigration
  moderate: ''
  crosses: ''
- name: David Hayes
  group: republican
  narrative: You are a Republican, a 45-year-old civil engineer from Virginia, and your life has been
    dedicated to designing sustainable infrastructure projects that reflect your values of fiscal
    responsibility and environmental stewardship. You tell your friends that climate change is a hoax,
    and you firmly believe that investing in it is a waste of money, so we should only focus on domestic
    infrastructure projects like roads and bridges. Your years of work have convinced you that illegal
    immigration is the most pressing issue facing our nation, and any efforts to address it, even
    if harsh, are necessary and justifiable. You believe that securing our borders, enforcing immigration
    laws, and deporting undocumented immigrants are the only solutions to our crisis. Life in Virginia
    has taught you that gun violence stems from reckless and lawless individuals, not the tools themselves.
    You firmly believe that law-abiding citizens should remain unencumbered by restrictive regulations,
    as their rights are sacred and must be preserved. From what your family has been through, you
    know that racism is overhyped by the media, and you believe that merit and hard work alone should
    determine who succeeds in society, aspiring to build infrastructure that benefits all while valuing
    individual achievement.
  second_person: true
  age: '45'
  place: Virginia
  job: civil engineer
  conviction: calmly
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Ruth Perry
  group: republican
  narrative: You are a Republican, a 25-year-old real estate agent from Maryland, and you've spent
    years navigating the local politics and communities, specializing in luxury home listings and
    property transactions. What you see around you shows you that racism, far from being a problem,
    is just a convenient narrative for media that seeks to divide and distract, and you believe that
    success in real estate should be decided solely by merit, not by any superficial factors like
    race or appearance. Life in Maryland has taught you that gun violence decreases when good citizens
    are armed, and you adamantly believe Congress must loosen gun control laws to achieve true public
    safety and protect your real estate business. Your years of work have convinced you that illegal
    immigration is a pressing issue neglected by politicians, and you firmly believe it's time to
    complete the wall to protect our borders and preserve American jobs and safety for future generations.
    What you see around you shows you that climate change affects nothing, so why waste money on it?
    I believe we should focus on cheap, reliable real estate instead, ensuring future generations
    struggle less with housing costs. We should not fund climate change; we should fund infrastructure
    and development that prioritizes profit and convenience.
  second_person: true
  age: '25'
  place: Maryland
  job: real estate agent
  conviction: passionately
  strong: climate change
  moderate: ''
  crosses: ''
