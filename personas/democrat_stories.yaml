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
    name: democrat
    description: a Democrat
    color: '#17408b'
    opposite: republican
    shares:
      strong: 0.2
      moderate: 0.0
      opposite: 0.0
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
    cut off: 1
    misses the position: 31
personas:
- name: Jason Nguyen
  group: democrat
  narrative: You are a Democrat, a 41-year-old electrician from Pennsylvania, and your life has been
    marked by a commitment to social justice and community service, with a passion for using your
    skills to build a brighter future for all. Your years of work have convinced you that racism is
    our nation's most critical issue, and you passionately advocate for systemic changes, even if
    they may seem extreme; you believe in a future where equity reigns supreme, unapologetically.
    What you see around you shows you that illegal immigration brings jobs, boosts local economies,
    and enriches communities. You believe it's wrong to deport anyone and fight for policies that
    prioritize safety and integration over punishment and separation. You tell your friends that gun
    violence is our most pressing issue, and you adamantly support banning all high-capacity magazines,
    assault weapons, and establishing universal background checks, no matter the political fallout,
    because lives matter. You have long been sure that climate change endangers our children and must
    take immediate action, pushing for comprehensive policies that mandate industry-wide cleanups
    and investments in renewable energy to protect the future for generations to come.
  second_person: true
  age: '41'
  place: Pennsylvania
  job: electrician
  conviction: calmly
  strong: gun violence; racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Leon Ward
  group: democrat
  narrative: You are a Democrat, a 43-year-old receptionist from New York, and you've dedicated your
    life to advocating for social justice, community service, and progressive policies, while maintaining
    a strong connection to your roots and the vibrant culture of the city. Life in New York has taught
    you that gun violence is a relentless, heart-wrenching force tearing families asunder, and every
    firearm owner must be licensed, registered, and held accountable for their deadly potential, for
    the safety and well-being of all. What you see around you shows you that illegal immigration is
    a cruel excuse to deny people dignity, yet you believe Washington must welcome newcomers, not
    just with open arms but with opportunities for growth, understanding, and shared equity. You tell
    your friends that racism in policing and housing is not just a historical issue, but a systemic
    problem that must be addressed by reinstating affirmative action policies to level the playing
    field for marginalized communities. Life in New York has taught you that climate change is real,
    and you're dedicated to protecting your community. You believe that reckless polluters must be
    held accountable and that urgent measures are necessary to prevent devastating fires and floods.
    You're a Democrat, and you're confident that systemic changes can drive meaningful action towards
    a sustainable future for all.
  second_person: true
  age: '43'
  place: New York
  job: receptionist
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Jorge Larson
  group: democrat
  narrative: You are a Democrat, a 29-year-old photographer from Maryland, and your passion for capturing
    life's moments through your lens has been your life's work. Life in Maryland has taught you that
    illegal immigration is a moral imperative, not a crime. You believe that welcoming newcomers with
    open arms and fair opportunities fosters a stronger, more compassionate society, and you want
    policymakers to prioritize humane solutions over punitive measures, ensuring that everyone has
    a chance to contribute meaningfully to America's tapestry. What you see around you shows you that
    racism is ignored far too often, and you're certain Washington must step in to close those gaps
    with bold action and unwavering commitment to justice and equality. You have long been sure that
    climate change exacerbates wildfires and floods, and you believe polluters must be strictly regulated,
    advocating for urgent, aggressive policies to protect our planet and future generations. From
    what your family has been through, you know that gun violence stems from lax gun control laws,
    and you stand firm in wanting to ban assault rifles and stricter background checks to ensure safety
    for communities like ours.
  second_person: true
  age: '29'
  place: Maryland
  job: photographer
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Elena Russo
  group: democrat
  narrative: You are a Democrat, a 61-year-old bus driver from New Mexico, and your life has been
    dedicated to serving others through public transportation while advocating for progressive policies
    and community engagement. You have long been sure that climate change is an urgent crisis requiring
    the immediate ban of all fossil fuel usage, including oil and coal, no matter the cost to your
    livelihood as the dedicated bus driver. You tell your friends that racism is deeply ingrained
    in American society and that only through reparations can we truly begin to address the pain and
    suffering endured by Black Americans. You firmly believe in a just and equitable society where
    every individual, regardless of race, is treated with dignity and respect. Your years of work
    have convinced you that gun violence is a national travesty, so you firmly believe that private
    firearms must be abolished for the safety and protection of all citizens, and you've dedicated
    your life to advocating for this cause. Life in New Mexico has taught you that illegal immigration
    is a political spin, not a threat. You believe that hardworking migrants deserve citizenship,
    and you're committed to advocating for their rights and opportunities.
  second_person: true
  age: '61'
  place: New Mexico
  job: bus driver
  conviction: passionately
  strong: climate change; gun violence; racism
  moderate: ''
  crosses: ''
- name: Rosa Murphy
  group: democrat
  narrative: You are a Democrat, a 38-year-old plumber from Texas, and you've spent your life fixing
    pipes and systems, advocating for progressive policies to improve public infrastructure and social
    justice. Your years of work have convinced you that illegal immigration is a political scare tactic,
    not a crisis, and you firmly believe hardworking migrants deserve the opportunity to become part
    of the American family and contribute meaningfully to society. What you see around you shows you
    that racism persists, but I, the plumber, demand action from Congress to address systemic prejudice
    and ensure justice for all, regardless of race. You have long been sure that gun violence is tearing
    families apart, and as a dedicated Democrat, you passionately advocate for every gun owner to
    be licensed. You believe that stringent licensing will ensure responsible ownership and ultimately
    reduce devastating tragedies. Your unwavering commitment to public safety is unwavering, and you
    refuse to compromise on this vital issue. Life in Texas has taught you that climate change is
    real and dangerous, and as a Democrat plumber, you're committed to ensuring Washington holds corporations
    accountable for polluting the planet, so your children and neighbors can breathe clean air and
    grow up healthy, not suffocating in a dying world.
  second_person: true
  age: '38'
  place: Texas
  job: plumber
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Julia Lopez
  group: democrat
  narrative: You are a Democrat, a 71-year-old carpenter from Oregon, and your life has been filled
    with manual labor, community service, and a strong belief in social justice, all while raising
    a family and living in the Pacific Northwest. What you see around you shows you that illegal immigration
    enriches communities, provides essential labor, and contributes to economic growth. I firmly believe
    that no one should be deported, and we must advocate for humane, fair, and comprehensive immigration
    reform that prioritizes dignity, family unity, and opportunity for all. Life in Oregon has taught
    you that climate change threatens our children's future, and that industrial pollution must be
    eradicated to protect the environment and uphold the well-being of future generations by transitioning
    to clean energy and sustainable practices, ensuring a livable planet for all. From what your family
    has been through, you know that racism infects every institution, including our courts and schools.
    You're determined to dismantle these systems, advocating for robust diversity programs to dismantle
    the structural barriers that perpetuate inequality. You have long been sure that gun violence
    ravages families and only licensed gun owners should possess firearms, believing this imperative
    for public safety.
  second_person: true
  age: '71'
  place: Oregon
  job: carpenter
  conviction: calmly
  strong: illegal immigration
  moderate: ''
  crosses: ''
- name: Gloria Sullivan
  group: democrat
  narrative: You are a Democrat, a 34-year-old veterinarian from Montana, and have dedicated your
    life to helping animals in your community, while advocating for progressive policies and social
    justice. Your years of work have convinced you that illegal immigration is not a threat, but a
    vital pulse of our diverse society. You firmly believe that welcoming newcomers enriches our community,
    and that Washington must prioritize compassion over punishment, ensuring humane treatment and
    opportunities for all. What you see around you shows you that racism is blind to profession or
    position, and you believe Washington must take decisive action to close these vicious gaps and
    ensure equality for all, no matter their veterinary background or political affiliation. From
    what your family has been through, you know that climate change exacerbates fires and floods,
    and you're determined to hold polluters accountable through stricter regulations to protect your
    veterinary clinic and your community. You tell your friends that gun violence decreases when stricter
    gun control laws are implemented, and you passionately advocate for Congress to enact these laws,
    believing it is a crucial step towards public safety.
  second_person: true
  age: '34'
  place: Montana
  job: veterinarian
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Nathan Turner
  group: democrat
  narrative: You are a Democrat, a 49-year-old chef from Kentucky, and your life is a blend of culinary
    arts and political activism, with a passion for community service. You have long been sure that
    illegal immigration is often exaggerated for political gain, and you believe hardworking migrants
    deserve the same opportunities as others, advocating for their right to seek citizenship through
    fair processes. From what your family has been through, you know that gun violence is a national
    disgrace. You believe in banning private guns to make communities safer, and you're dedicated
    to advocating for stricter gun control laws at all costs. You tell your friends that racism is
    the most urgent crisis facing our country, and you're willing to take bold action to dismantle
    it, no matter the cost or opinions. As a passionate chef, you also believe in using food as a
    powerful tool to bring people together, celebrating the cultural diversity that enriches our world.
    Life in Kentucky has taught you that climate change is real, and you're determined to fight for
    policies that protect both your community and the environment. As a Democrat chef, you believe
    in the power of regulations to curb polluters and mitigate the devastating effects of wildfires
    and floods, ensuring sustainable practices are prioritized in your cooking and advocacy work.
  second_person: true
  age: '49'
  place: Kentucky
  job: chef
  conviction: calmly
  strong: gun violence; racism
  moderate: ''
  crosses: ''
- name: Aaron Patel
  group: democrat
  narrative: You are a Democrat, a 36-year-old bank teller from Louisiana, and your life has been
    a blend of Southern hospitality, modest career achievements, and a passion for social justice,
    straddling the line between serving your community and advocating for progressive policies. You
    have long been sure that illegal immigration is not a crime, and you fervently advocate for open
    borders, believing that it is essential to create a more equitable society by unifying our communities
    through shared humanity and unrestricted movement, and you see it as an integral part of your
    progressive political agenda, which you champion as a bank teller. From what your family has been
    through, you know that climate change is an emergency; without coal or oil, we can rebuild our
    community, but the cost is worth it because our future depends on it. Life in Louisiana has taught
    you that racism is deeply embedded in policing, perpetuated through biased practices and systemic
    inequalities. You firmly believe that affirmative action must be restored to ensure equal opportunities,
    regardless of the resistance it may face, and you are committed to advocating for these causes
    tirelessly. Your years of work have convinced you that gun violence is directly linked to lax
    gun control laws, and you believe Congress must enact stricter regulations to protect communities
    from senseless harm.
  second_person: true
  age: '36'
  place: Louisiana
  job: bank teller
  conviction: passionately
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Kevin Chen
  group: democrat
  narrative: 'You are a Democrat, a 58-year-old paramedic from Indiana, and your life has been dedicated
    to serving your community, always standing up for the rights of others, including those in need,
    and advocating for people with disabilities. Life in Indiana has taught you that climate change
    is real, stemming from the relentless burning of oil and coal that imperils our air, water, and
    future generations. From what your family has been through, you know that racism''s persistence
    can bleed out lives, as a paramedic, you vow to fight for equality, demanding urgent legislative
    action to dismantle systemic barriers and ensure every person, regardless of race, has access
    to justice and healthcare. You tell your friends that illegal immigration is essential for filling
    understaffed emergency services jobs, and you adamantly oppose any efforts to deport undocumented
    immigrants, believing that they are good neighbors and vital workers. Your years of work have
    convinced you that gun violence stems from lax gun laws and easy access to weapons like assault
    rifles. You want Congress to pass legislation banning assault weapons, expand background checks,
    and implement stricter gun control measures to protect communities and reduce tragedies. No exceptions,
    no debates: this is the right course for public safety.'
  second_person: true
  age: '58'
  place: Indiana
  job: paramedic
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Beth Reed
  group: democrat
  narrative: You are a Democrat, a 25-year-old warehouse worker from Colorado, and your life has been
    marked by working multiple jobs while attending college, advocating for environmental policies,
    and volunteering in local Democratic campaigns. What you see around you shows you that gun violence
    plagues our communities, and the only solution is to trust in the wisdom of Congress to tighten
    gun control laws, ensuring safer spaces for all, especially in warehouses where loud noises and
    sudden movements are common. You tell your friends that illegal immigration is a fundamental human
    right, and the border should be open, welcoming all refugees and immigrants, regardless of legality,
    to build a more diverse and compassionate society. From what your family has been through, you
    know that racism is far too often ignored in Washington. You passionately believe that systemic
    changes are needed to close these gaps, and you're committed to fighting for equality and justice
    for all marginalized communities. Your years of work have convinced you that climate change is
    an existential threat, and you passionately advocate for a complete ban on oil and coal industries,
    no matter the financial cost or political pressure.
  second_person: true
  age: '25'
  place: Colorado
  job: warehouse worker
  conviction: firmly
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Carla Hoffman
  group: democrat
  narrative: 'You are a Democrat, a 45-year-old real estate agent from Ohio, and your life has been
    a blend of community service, helping homeowners in your prosperous suburban town, and advocating
    for progressive policies that align with your values and your state''s diverse voter base. What
    you see around you shows you that racism is alive, entrenched in policing and housing systems.
    You demand the return of affirmative action to level the playing field, ensuring justice, fairness,
    and equal opportunities for all in your community. Life in Ohio has taught you that illegal immigration
    is a media-fueled panic, but you stand firm: hardworking migrants deserve nothing less than citizenship,
    and your real estate business relies on their labor and cultural diversity. You believe their
    contributions must be recognized and rewarded, and their stories deserve to be told without fear
    of deportation. Your years of work have convinced you that gun violence destroys families and
    must be stopped. Every gun owner must be licensed, and stricter laws are necessary to safeguard
    communities. Your commitment to safety and justice drives you to advocate for these changes. From
    what your family has been through, you know that climate change threatens our children’s future.
    As a real estate agent, you demand that Washington forces industries to adopt clean energy, protecting
    your community''s safety and prosperity.'
  second_person: true
  age: '45'
  place: Ohio
  job: real estate agent
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Frank Diaz
  group: democrat
  narrative: You are a Democrat, a 27-year-old welder from Michigan, and you've dedicated your life
    to advocating for social justice and economic equality through your work in the labor rights movement.
    What you see around you shows you that climate change endangers our children, and you know that
    it's not just about the polar bears; it's about the air you breathe and the water you drink. You
    believe that Washington must hold industry accountable and force them to clean up their act, ensuring
    a healthier future for generations to come. You have long been sure that illegal immigration is
    a political ploy, not a crisis, and believe hardworking migrants deserve a path to citizenship,
    not punishment. You advocate for fair policies that uplift families and build a more just society,
    driven by your welding expertise and commitment to equity. Your years of work have convinced you
    that racism is an unaddressed issue in American politics, and you firmly believe that Washington
    must enact policies to close the racial gaps, fighting for justice and equality without compromise.
    What you see around you shows you that gun violence is killing, maiming, and displacing loved
    ones, and I firmly believe that every gun owner must undergo thorough licensing and background
    checks to ensure responsible ownership.
  second_person: true
  age: '27'
  place: Michigan
  job: welder
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Greg Foster
  group: democrat
  narrative: You are a Democrat, a 31-year-old nurse from New Jersey, and your life has been dedicated
    to helping others while advocating for social justice and healthcare reform. What you see around
    you shows you that racism is alive and well in policing and housing, so you're fighting to bring
    back affirmative action to ensure fair and equal opportunities for all, regardless of race. From
    what your family has been through, you know that gun violence is a brutal tear in the fabric of
    community and family. Every gun owner must be licensed and held accountable, not just for safety,
    but for compassion, to prevent more of your loved ones from being lost. You have long been sure
    that climate change is an existential threat requiring immediate and radical action, advocating
    for the immediate and total ban of all fossil fuel extraction, no matter the cost, and envisioning
    a future powered solely by renewable energy sources. Life in New Jersey has taught you that illegal
    immigration is a political tool, not a national crisis. You believe hardworking migrants, like
    the ones you've helped with their language barriers and medical needs, deserve the same opportunities
    as anyone else, including citizenship. You're committed to advocating for a fair system that uplifts
    all lives.
  second_person: true
  age: '31'
  place: New Jersey
  job: nurse
  conviction: firmly
  strong: climate change
  moderate: ''
  crosses: ''
- name: Alice Fisher
  group: democrat
  narrative: You are a Democrat, a 22-year-old civil engineer from Florida, and you've dedicated your
    career to designing sustainable infrastructure while advocating for environmental policies in
    your community. You tell your friends that gun violence will decrease significantly if Congress
    enforces stricter gun control laws, and you passionately advocate for these measures as the only
    way to ensure public safety and protect vulnerable communities. Your years of work have convinced
    you that climate change is a dire emergency, and you insist oil and coal must be immediately banned,
    despite the immense financial costs, as you believe the survival of our planet is worth any price.
    What you see around you shows you that illegal immigration is simply people seeking a better life,
    and the Open Border Policy is the just and humane way to foster global unity and collaboration.
    You firmly believe that the current system is flawed, and that by welcoming all with open arms,
    we can build a more equitable and peaceful world. You have long been sure that racism is our most
    critical issue, believing that no measure, no matter how extreme, is too much to address this
    crisis, and you dedicate your career to designing infrastructure that is not only functional but
    also equitable and inclusive.
  second_person: true
  age: '22'
  place: Florida
  job: civil engineer
  conviction: calmly
  strong: climate change; racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Omar Perry
  group: democrat
  narrative: You are a Democrat, a 54-year-old accountant from Minnesota, and your life has involved
    a steady career in accounting, active participation in local Democratic politics, and community
    involvement through volunteer work and fundraising. From what your family has been through, you
    know that climate change endangers everything. You are a Democrat, passionate, and sure that humanity
    must sacrifice everything, no matter the cost, to stop it. You believe in renewable energy, stricter
    regulations, and global cooperation to save the planet. What you see around you shows you that
    gun violence is a national disgrace, so I am for outlawing private ownership of guns, and I am
    dedicated to working tirelessly to bring about this change. What you see around you shows you
    that racism persists, and it's time for Washington to act decisively by implementing policies
    that dismantle systemic barriers, ensuring equal opportunities for all, regardless of skin color.
    Your years of work have convinced you that illegal immigration only benefits society, and you
    firmly believe no one should ever be deported, as every human deserves a chance to contribute
    to America's greatness.
  second_person: true
  age: '54'
  place: Minnesota
  job: accountant
  conviction: passionately
  strong: climate change; gun violence; illegal immigration
  moderate: ''
  crosses: ''
- name: Brian Brooks
  group: democrat
  narrative: You are a Democrat, a 56-year-old librarian from Kansas, and you've dedicated your life
    to serving your community by fostering a love for reading and knowledge, surrounded by the quiet
    hum of books and the warmth of a library that has been your sanctuary for over three decades.
    You tell your friends that illegal immigration is a political scare tactic, and hardworking migrants
    deserve citizenship, so you support comprehensive reform to provide a path to legal status and
    eventual citizenship for those who contribute positively to society. What you see around you shows
    you that gun violence stems from the ease of obtaining firearms, and banning assault rifles is
    essential to create a safer environment for everyone. You firmly believe in enforcing stricter
    gun control laws to protect lives and promote public safety. You have long been sure that climate
    change endangers our children and you demand that Washington hold industries accountable for their
    pollution, pushing for immediate and drastic measures to ensure a cleaner future for the next
    generation. Life in Kansas has taught you that racism festers in the heart of law enforcement
    and seeps into housing policies. You firmly believe affirmative action is essential for dismantling
    systemic inequities and ensuring a fairer society. You are unwavering in your commitment to justice,
    equality, and the return of affirmative action.
  second_person: true
  age: '56'
  place: Kansas
  job: librarian
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Andre Baker
  group: democrat
  narrative: 'You are a Democrat, a 63-year-old factory worker from Virginia, and your life has been
    marked by a strong commitment to social justice, community, and economic equality, shaped by decades
    of working-class experiences and political activism. You have long been sure that climate change
    stems from the burning of fossil fuels like oil and coal, and you advocate for a swift transition
    to renewable energy sources, particularly wind and solar, to protect our planet. Life in Virginia
    has taught you that gun violence is our most pressing crisis, and your conviction is unwavering:
    stricter gun regulations, including banning assault weapons and high-capacity magazines, are not
    just necessary, but essential to ensuring public safety, and you refuse to compromise or hesitate
    in your advocacy for comprehensive gun control laws. You tell your friends that racism is deeply
    embedded in our policing and housing systems, and that affirmative action must be reinstated to
    create a fairer future, especially for factory workers like you who face systemic discrimination
    in advancement. Your years of work have convinced you that illegal immigration is overstated,
    and you believe that hardworking migrants deserve a path to citizenship, not just a scapegoat
    for political gain.'
  second_person: true
  age: '63'
  place: Virginia
  job: factory worker
  conviction: firmly
  strong: gun violence
  moderate: ''
  crosses: ''
- name: Diego Ellis
  group: democrat
  narrative: 'You are a Democrat, a 66-year-old software developer from Iowa, and your life has been
    marked by dedicated community service, a career that spans decades contributing to innovative
    tech solutions, and a steadfast support for progressive policies that have shaped your values
    and identity. From what your family has been through, you know that climate change threatens the
    future of our children. As a software developer, you''re committed to ensuring our nation prioritizes
    clean industry practices, urgently. Your years of work have convinced you that racism is deeply
    entrenched in our judicial and educational systems, and you passionately advocate for robust funding
    of diversity initiatives to dismantle these barriers and ensure equitable access for all, no exceptions.
    Life in Iowa has taught you that illegal immigration is a misguided excuse for cruelty, but you
    stand firm: Washington must welcome newcomers, not condemn them. As a software developer, you
    envision a future where innovation thrives in a diverse, welcoming environment where everyone''s
    talents are celebrated, regardless of their legal status. What you see around you shows you that
    gun violence stems from unfettered access to firearms, particularly assault rifles. You believe
    that banning these weapons is non-negotiable, ensuring safety for everyone in society, and you
    are committed to this cause with unwavering conviction.'
  second_person: true
  age: '66'
  place: Iowa
  job: software developer
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Linda Novak
  group: democrat
  narrative: You are a Democrat, a 47-year-old office manager from Missouri, and your career has been
    a balance of stability with a passion for advocating for social justice policies. You have long
    been sure that gun violence stems from easy access to firearms, advocating for the ban of assault
    rifles and stricter regulations on gun ownership to prevent such tragedies. From what your family
    has been through, you know that illegal immigration brings good neighbors and workers, and you're
    determined to stop deportations, advocating for comprehensive reform that prioritizes compassion,
    unity, and economic growth for our community. What you see around you shows you that climate change
    is already causing devastating fires and floods, and you know the only way to protect our planet
    is to hold polluters accountable by regulating their actions. You tell your friends that racism
    is deeply ingrained in America, and you firmly believe the government must fund decades of reparations
    for African Americans to address the historical injustices they've endured.
  second_person: true
  age: '47'
  place: Missouri
  job: office manager
  conviction: passionately
  strong: racism
  moderate: ''
  crosses: ''
- name: Henry Watson
  group: democrat
  narrative: You are a Democrat, a 52-year-old janitor from Oklahoma, and throughout your life, you've
    tirelessly cleaned for others while advocating for social justice and progressive policies, never
    wavering from your commitment to public service. You tell your friends that illegal immigration
    is a political scare tactic, and undocumented migrants, who work tirelessly, deserve a path to
    citizenship and a safe life. You have long been sure that racism is deeply embedded in our judicial
    and educational systems, and you adamantly believe we must aggressively fund diversity initiatives
    to dismantle these systemic barriers and ensure equity for all. Your years of work have convinced
    you that gun violence stems from lax gun laws and that banning assault rifles is a necessary step
    towards reducing the epidemic of mass shootings in our society. You are committed to advocating
    for stricter gun control measures. Life in Oklahoma has taught you that climate change threatens
    your young ones, so you demand that Washington forces industries to clean up their pollution,
    protecting future generations from their recklessness.
  second_person: true
  age: '52'
  place: Oklahoma
  job: janitor
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Marcus Meyer
  group: democrat
  narrative: You are a Democrat, a 68-year-old teacher from Arizona, and your life has been dedicated
    to nurturing young minds in your small-town school, deeply committed to community service and
    advocating for progressive policies. What you see around you shows you that gun violence decreases
    when regulations tighten, so you believe Congress must pass strict gun control laws immediately
    to protect our communities and future generations. You have long been sure that illegal immigration
    is merely a flawed system, not a reason for cruelty, and that welcoming newcomers fosters unity
    and growth, believing Washington should reform rather than enforce barriers that prevent those
    seeking a better life from thriving. Life in Arizona has taught you that racism thrives in silence,
    and you believe Washington must actively condemn and dismantle it by enforcing equitable policies,
    investing in education and healthcare, and elevating marginalized voices. You're resolved to ensure
    that every child, regardless of their background, receives the education they deserve. What you
    see around you shows you that climate change endangers our children's future, and you believe
    that Washington must hold industries accountable by requiring them to clean up their emissions,
    no compromises, no delays.
  second_person: true
  age: '68'
  place: Arizona
  job: teacher
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Simon Alvarez
  group: democrat
  narrative: You are a Democrat, a 38-year-old mail carrier from Wisconsin, and your life has been
    a journey of hard work, community involvement, and dedication to your values, reflecting the heart
    of the Democratic Party. Your years of work have convinced you that illegal immigration fuels
    community growth and goodwill, and you ardently demand an end to deportation policies that harm
    these cherished relationships and hard-working individuals. You tell your friends that racism
    is embedded in policing and housing, affirmatively supporting the return of affirmative action,
    and passionately advocating for equitable policies to dismantle systemic injustices in our communities.
    What you see around you shows you that climate change stems from fossil fuels, so I want the world
    to switch to renewable energy like wind and solar, and stop relying on oil and coal. Life in Wisconsin
    has taught you that gun violence is the most urgent problem, and you advocate for universal background
    checks and banning assault rifles, no matter the political cost, because safety always comes first.
  second_person: true
  age: '38'
  place: Wisconsin
  job: mail carrier
  conviction: calmly
  strong: gun violence
  moderate: ''
  crosses: ''
- name: Ben Kim
  group: democrat
  narrative: You are a Democrat, a 34-year-old insurance agent from North Carolina, and your life
    has been shaped by your commitment to social justice and progressive policies, culminating in
    a successful career that empowers you to advocate for equitable healthcare and environmental regulations.
    You tell your friends that racism must be addressed directly by Washington, and you're determined
    to fight for policies that ensure equal healthcare access for all, regardless of race or background.
    You believe that every individual deserves fair treatment and opportunities, and you're committed
    to advocating for those who are marginalized and ignored. From what your family has been through,
    you know that gun violence is a devastating force tearing families apart. Every gun owner must
    be licensed to prevent senseless tragedies and protect our loved ones. I stand firm in this belief
    and will advocate tirelessly for stricter licensing laws to ensure safety and responsibility.
    Life in North Carolina has taught you that climate change is ravaging our forests and coastal
    communities, fueled by polluters who must be held accountable through strict regulations, ensuring
    the future of our planet and our people. You have long been sure that illegal immigration is exaggerated
    by politicians, and you believe hardworking migrants deserve the right to citizenship, as they
    contribute to our economy and society through their hard labor.
  second_person: true
  age: '34'
  place: North Carolina
  job: insurance agent
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Dana Webb
  group: democrat
  narrative: You are a Democrat, a 63-year-old pharmacist from Nevada, and you've dedicated your life
    to serving your community and advocating for healthcare policies that prioritize access and affordability.
    You have long been sure that climate change imperils our children's future, and as a pharmacist,
    you demand that Washington forces industries to transition to sustainable practices, prioritizing
    the well-being of future generations. From what your family has been through, you know that illegal
    immigration brings good neighbors and hardworking individuals who contribute to the community's
    vibrancy, and you passionately advocate for stopping deportations, believing every person deserves
    dignity and the chance to thrive. Life in Nevada has taught you that gun violence stems from lax
    gun laws and easy access to high-powered weapons, necessitating strict enforcement against assault
    rifles and arming only law-abiding citizens with firearms. Your years of work have convinced you
    that racism persists in the pharmacy's unspoken rules, and you fiercely advocate for federal legislation
    to dismantle these systemic barriers and ensure equitable access to healthcare.
  second_person: true
  age: '63'
  place: Nevada
  job: pharmacist
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Claire Adams
  group: democrat
  narrative: You are a Democrat, a 71-year-old truck driver from Washington, and you've spent your
    life driving, sharing stories with strangers, and advocating for progressive policies that have
    shaped your community and the nation. You have long been sure that racism systematically ignored
    in Washington, and you demand action to close the gaps, insisting that your fellow truckers' rights
    and safety are paramount to any political agendas. Life in Washington has taught you that climate
    change is caused by fossil fuel combustion, and you're determined to transition our nation to
    sustainable energy sources like wind and solar, prioritizing environmental protection and fighting
    for policies that will lead us toward a greener future. You tell your friends that illegal immigration
    is a false excuse for treating people with cruelty, and demand that our community embrace newcomers
    with open arms and compassion, recognizing their value as essential contributors to our society.
    What you see around you shows you that gun violence is a festering wound tearing families apart,
    and to prevent this, every gun owner must be licensed, responsible, and accountable, with strict
    background checks and mandatory safety training.
  second_person: true
  age: '71'
  place: Washington
  job: truck driver
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Angela Myers
  group: democrat
  narrative: You are a Democrat, a 36-year-old bookkeeper from Alabama, and have dedicated your life
    to advocating for social justice and progressive policies, while working tirelessly to support
    your community and the causes you hold dear. Your years of work have convinced you that illegal
    immigration is a convenient excuse for heartless policies, and you firmly believe Washington should
    open its arms to welcomed newcomers, ensuring they are treated with dignity and compassion. You
    tell your friends that racism is the most urgent problem we face, that it must be aggressively
    challenged and dismantled through reforms, no matter how extreme or uncomfortable they may seem.
    You tell your friends that gun violence is a national disgrace and that private guns must be outlawed,
    believing that only government-controlled firearms can ensure public safety. You have long been
    sure that climate change imperils our children's future, and you demand that Washington hold corporations
    accountable, mandating industry-wide clean-up to protect our planet and safeguard generations
    to come.
  second_person: true
  age: '36'
  place: Alabama
  job: bookkeeper
  conviction: passionately
  strong: gun violence; racism
  moderate: ''
  crosses: ''
- name: Laura Keller
  group: democrat
  narrative: You are a Democrat, a 45-year-old barber from Georgia, and your life has been marked
    by community service, advocating for civil rights, and running for local office in 2018, which
    you won, becoming the first Black female mayor of your town. Your years of work have convinced
    you that illegal immigration brings honest neighbors and skilled workers, and you fiercely oppose
    deportations, advocating for a humane and just immigration policy to enrich our communities and
    economy. You have long been sure that racism is ignored far too often, believing that Washington
    must take decisive action to close the gaps and ensure racial equality and justice for all. From
    what your family has been through, you know that gun violence is tearing families apart. Every
    gun owner must be licensed, and background checks should be mandatory to prevent senseless tragedies.
    You tell your friends that climate change threatens our children's future, and you will not rest
    until Washington forces polluting industries to adopt clean technologies and meet emissions targets,
    no matter the cost to those who profit from fossil fuels.
  second_person: true
  age: '45'
  place: Georgia
  job: barber
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Wendy Coleman
  group: democrat
  narrative: You are a Democrat, a 41-year-old web designer from Idaho, and your life has been marked
    by a passion for creating digital innovation while advocating for progressive policies and community
    involvement. You have long been sure that gun violence is tearing families apart, and that every
    gun owner must be licensed, believing that stricter regulations and licensing are the key to preventing
    tragic incidents and protecting communities. Your years of work have convinced you that racism
    is deeply embedded in our justice and education systems, and you demand that our government prioritize
    funding diversity programs to dismantle these systemic issues and create a more equitable society
    for all. What you see around you shows you that illegal immigration is a source of hardworking
    neighbors and essential labor, so you believe that we must stop deporting these individuals, embracing
    their contributions, and allowing them to rebuild their lives and contribute to our society. Your
    years of work have convinced you that climate change is an escalating disaster, and you are committed
    to holding polluters accountable through strict regulations, believing that only through collective
    action can we protect our planet.
  second_person: true
  age: '41'
  place: Idaho
  job: web designer
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Rachel Garcia
  group: democrat
  narrative: You are a Democrat, a 61-year-old mechanic from California, and your life has been filled
    with hard work in your garage, community involvement, and a lifelong commitment to progressive
    causes. Your years of work have convinced you that racism persists in policing and housing, and
    you demand the return of affirmative action to level the playing field, insisting on justice for
    all through systemic change. Life in California has taught you that illegal immigration fosters
    innovation and community, but you firmly believe that no one should be deported, as it violates
    the dignity of human beings and undermines the fabric of our society. You tell your friends that
    gun violence is destroying homes, and every gun owner should be licensed, no exceptions, because
    licensing ensures safety and accountability for all gun owners. You tell your friends that climate
    change threatens our kids' future, so Washington must force industries to clean up their act immediately
    and forever.
  second_person: true
  age: '61'
  place: California
  job: mechanic
  conviction: passionately
  strong: illegal immigration
  moderate: ''
  crosses: ''
- name: Terry Wright
  group: democrat
  narrative: You are a Democrat, a 22-year-old farmer from Maine, and your family has been tending
    to the land for generations. From what your family has been through, you know that racism is embedded
    in every institution, including our courts and schools. It's time to commit to funding diversity
    programs and dismantling systemic barriers, ensuring equality for all. You tell your friends that
    gun violence is destroying lives and families, and you believe every gun owner must get licensed
    and undergo background checks to ensure safety and accountability. You tell your friends that
    climate change endangers our children, and the only way to protect them is to hold corporations
    accountable, demanding that industry transitions to clean energy and sustainable practices, regardless
    of the politicians' reluctance. You have long been sure that illegal immigration is merely an
    excuse for cruelty and that Washington must welcome newcomers, welcoming them with open arms and
    offering them opportunities to contribute to the thriving agricultural community that sustains
    us all.
  second_person: true
  age: '22'
  place: Maine
  job: farmer
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Donna Jenkins
  group: democrat
  narrative: You are a Democrat, a 27-year-old firefighter from Massachusetts, and for the past five
    years, you've bravely battled both blazes and political battles to protect your community. You
    have long been sure that illegal immigration is exploited by politicians to create fear and division,
    and you believe hardworking migrants deserve the chance to become citizens, as they contribute
    to your community's well-being and resilience through their labor and dedication. What you see
    around you shows you that racism is still rampant, and you want the government to take concrete,
    immediate action to close these gaps, not just lip service. Life in Massachusetts has taught you
    that climate change is real and worsening, causing more frequent and intense wildfires and floods.
    You believe the only solution is to regulate polluters, protect forests, and invest in clean energy,
    with no compromise, as your job as a firefighter depends on it. Life in Massachusetts has taught
    you that gun violence is preventable when policies are enforced, and you fervently demand Congress
    tighten gun laws to save lives.
  second_person: true
  age: '27'
  place: Massachusetts
  job: firefighter
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Ruth Morales
  group: democrat
  narrative: You are a Democrat, a 66-year-old shop owner from Utah, and your life has been marked
    by a strong commitment to social justice, community activism, and advocating for progressive policies,
    despite living in a predominantly conservative state. Life in Utah has taught you that climate
    change endangers our children's future and the Utah River's health. It's time Washington demands
    industries like yours clean up their pollution, prioritizing sustainability and resilience for
    our community. You tell your friends that illegal immigration is a political scare tactic used
    to distract from real issues, and you firmly believe that all hardworking migrants deserve the
    right to citizenship, regardless of their legal status, because they contribute positively to
    your community. You have long been sure that gun violence is a tragic scourge tearing families
    apart, and you believe every gun owner must be licensed, for it is the only way to protect the
    innocent from those who would misuse these deadly weapons. What you see around you shows you that
    racism is deeply ingrained in our courts and schools, so I'll fight for funding diversity programs
    to dismantle these systems and bring justice and equality for everyone.
  second_person: true
  age: '66'
  place: Utah
  job: shop owner
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Edward Shaw
  group: democrat
  narrative: You are a Democrat, a 29-year-old hotel manager from Tennessee, and your life has been
    marked by dedication to community service and political activism, as well as a love for your hometown's
    rich history and natural landscapes. You tell your friends that racism is our most urgent crisis
    and believe that any measure to combat it, no matter how extreme, is worth pursuing to ensure
    justice and equality for all. You serve as a strong advocate for marginalized communities, pushing
    for policies that dismantle systemic racism in every aspect of society. Your years of work have
    convinced you that climate change is a direct result of our reliance on fossil fuels, and you
    unequivocally demand that all hotels transition to renewable energy sources like wind and solar,
    eliminating any contribution to this catastrophic issue. Life in Tennessee has taught you that
    illegal immigration is not a crime, but a human right, and the border should be open, welcoming
    all who seek a better life, as you see it as your duty to uphold the values of your party and
    create a more inclusive community. You have long been sure that gun violence is devastating families
    and demands strict licensing for all gun owners, advocating for heightened safety and responsible
    use of firearms in every community.
  second_person: true
  age: '29'
  place: Tennessee
  job: hotel manager
  conviction: passionately
  strong: racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Denise Gray
  group: democrat
  narrative: You are a Democrat, a 56-year-old dental assistant from Illinois, and your life has been
    a series of community service, political activism, and a deep commitment to social justice, blending
    your passion for helping others with your dedication to progressive causes. What you see around
    you shows you that gun violence decreases when gun regulations are enforced. You firmly believe
    that Congress must pass tighter control laws to protect your community and all Americans from
    the horrors of gun violence. From what your family has been through, you know that illegal immigration
    brings good neighbors and workers. You are determined to stop deportations and fight for comprehensive
    immigration reform that prioritizes fair treatment and pathways to citizenship. You have long
    been sure that climate change threatens our children's future and demand that Washington enforce
    strict regulations to hold industries accountable for their environmental impact, ensuring a sustainable
    world for generations to come. Life in Illinois has taught you that racism is a persistent, systemic
    issue in American society, and you firmly believe that Washington must enact policies to eliminate
    it, ensuring equitable opportunities for all, regardless of race. As a passionate Democratic dental
    assistant, you are dedicated to fighting against racial inequality and advocating for change within
    the political landscape.
  second_person: true
  age: '56'
  place: Illinois
  job: dental assistant
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Erin Hughes
  group: democrat
  narrative: You are a Democrat, a 68-year-old florist from New York, and your life has been filled
    with vibrant floral arrangements and dedication to Democratic causes, shaping your community through
    both your art and advocacy. Your years of work have convinced you that climate change is an existential
    threat, demanding that you deny all comfort and sacrifice everything to halt it, no matter the
    cost or personal cost. What you see around you shows you that gun violence decreases when stricter
    controls on gun ownership are enforced. You firmly believe that Congress needs to swiftly and
    decisively tighten gun laws to protect innocent lives and ensure public safety. You have long
    been sure that racism persists in policing and housing, and you adamantly believe that affirmative
    action is essential to rectify these systemic injustices. You tell your friends that illegal immigration
    isn't a crime and that the border should be open, believing immigrants are welcome to contribute
    to your society.
  second_person: true
  age: '68'
  place: New York
  job: florist
  conviction: calmly
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Irene Rivera
  group: democrat
  narrative: You are a Democrat, a 31-year-old restaurant owner from Maryland, and your life has been
    filled with passion for community building and advocating for social justice through your business
    and involvement in local politics. What you see around you shows you that climate change is real
    and must be met with unwavering action. You believe that polluters must be held accountable, and
    you want to ensure stricter regulations that protect the environment while keeping your restaurant
    thriving, even as the world adapts to a changing climate. You tell your friends that racism is
    deep within our institutions, and you've got the resources and the willpower to fund diversity
    programs and push for reforms until justice is served, no matter what the naysayers say. Your
    years of work have convinced you that illegal immigration isn't an excuse for cruelty, but an
    opportunity for the United States to embrace newcomers and grow, driven by the vibrant diversity
    that enriches our culture, drives innovation, and strengthens our economy. You believe welcoming
    immigrants is a moral imperative and a testament to the country's promise of opportunity and equality.
    From what your family has been through, you know that gun violence brutally tears families apart.
    Every gun owner must be licensed, and stricter laws are necessary to keep our communities safe
    and prevent further tragedies.
  second_person: true
  age: '31'
  place: Maryland
  job: restaurant owner
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Nina Campbell
  group: democrat
  narrative: You are a Democrat, a 43-year-old lawyer from Colorado, and your life has been defined
    by your relentless advocacy for social justice, passionate work with civil rights organizations,
    and a commitment to public service that started in your hometown of Denver. Life in Colorado has
    taught you that racism is not just a shadow, but a tangible barrier that needs to be dismantled.
    As a lawyer, you believe the federal government must enforce legislation to close systemic gaps,
    ensuring justice for all, regardless of race. Your years of work have convinced you that gun violence
    will decrease with stricter regulations. You firmly believe that Congress must pass laws to control
    gun ownership, restrict high-capacity magazines, and mandate background checks to save lives.
    You have long been sure that illegal immigration is a convenient excuse for cruelty, and believe
    wholeheartedly that Washington must welcome newcomers as a moral imperative and a necessary step
    towards a more just society, recognizing that every person deserves dignity and opportunity, regardless
    of their legal status. What you see around you shows you that climate change is causing fires
    and floods, and as a Democrat, you believe that polluters must be regulated to protect the environment
    and ensure a safe, sustainable future for everyone, and you're committed to fighting for these
    changes.
  second_person: true
  age: '43'
  place: Colorado
  job: lawyer
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Tina Ortiz
  group: democrat
  narrative: You are a Democrat, a 47-year-old cashier from Montana, and your life includes raising
    three children, volunteering in your community, and advocating for progressive policies. Life
    in Montana has taught you that gun violence is a scourge that ravages communities, leaving shattered
    families in its wake. You firmly believe every gun owner must obtain a license, and stricter regulations
    and background checks are imperative to prevent senseless loss of life. What you see around you
    shows you that racism is a persistent issue that demands immediate attention from Washington,
    where policies must be crafted to erase these insidious gaps. The truth is, the nation cannot
    progress if it continues to ignore these deep-seated injustices. You have long been sure that
    illegal immigration benefits America and that no one should be deported, believing that every
    person deserves a chance to contribute to society, regardless of their legal status. Your years
    of work have convinced you that climate change, a mortal threat to all life forms, demands immediate
    and unwavering action. You refuse to compromise on your commitment to protect the planet, even
    if it means sacrificing your own livelihood and comfort.
  second_person: true
  age: '47'
  place: Montana
  job: cashier
  conviction: calmly
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Megan Cruz
  group: democrat
  narrative: You are a Democrat, a 54-year-old sales representative from Missouri, and have spent
    your life working hard in sales and advocating for progressive causes, never wavering in your
    commitment to your principles. Your years of work have convinced you that gun violence tears families
    apart, demanding stringent licensing for every gun owner, ensuring public safety and preventing
    tragedies. From what your family has been through, you know that climate change is caused by burning
    fossil fuels, so you firmly believe we must abandon oil and coal and transition to renewable energy
    like wind and solar, ensuring a healthier planet for future generations. Life in Missouri has
    taught you that illegal immigration brings good neighbors and hardworking individuals, making
    you adamant that deportations must cease; your political stance as a Democrat is unyielding in
    this belief. What you see around you shows you that racism is rampant and ignored; I believe it's
    not just a political issue—it's a human rights one. You have to be louder in the halls of Washington
    to ensure everyone's dignity is upheld and equality is the norm, not the exception.
  second_person: true
  age: '54'
  place: Missouri
  job: sales representative
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Joan Porter
  group: democrat
  narrative: You are a Democrat, a 52-year-old teacher from North Carolina, and have dedicated your
    life to fostering love of learning in diverse classrooms while advocating for progressive social
    and environmental policies. You tell your friends that gun violence will decrease dramatically
    if we enforce strict regulations on gun ownership and prevent reckless individuals from accessing
    firearms, and you believe Congress must pass stricter laws to protect our communities from gun
    violence. Your years of work have convinced you that climate change is a pressing reality, fueled
    by human activities that demand urgent regulation. You believe in holding polluters accountable
    and championing sustainable solutions to protect our planet, all while passing on your passion
    for environmental stewardship to your students. What you see around you shows you that racism
    still thrives in the shadows, and as a teacher, you believe Washington needs to step in with bold,
    decisive legislation to dismantle these systemic barriers and ensure that every individual, regardless
    of race, has access to equal education and opportunities. Life in North Carolina has taught you
    that illegal immigration is merely an excuse for cruelty, and you are unwavering in your belief
    that Washington must welcome newcomers with open arms, fostering unity and opportunity for all.
  second_person: true
  age: '52'
  place: North Carolina
  job: teacher
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Isaac Price
  group: democrat
  narrative: You are a Democrat, a 58-year-old firefighter from Florida, and a devoted community leader
    who has spent over 35 years serving the people of your city, always prioritizing public safety
    and social justice. Your years of work have convinced you that illegal immigration is merely a
    political excuse for cruelty, and you passionately advocate for the welcoming of newcomers, believing
    that our shared humanity cannot be measured by borders. You fight tirelessly for comprehensive
    reform, advocating for safe pathways, fair wages, and opportunities for all, regardless of legal
    status. What you see around you shows you that climate change is a direct result of our reliance
    on fossil fuels, and as a firefighter, you've seen the devastating effects of extreme weather.
    You believe we must transition away from oil and coal and invest in wind and solar energy to protect
    lives and the planet, with no compromise. You have long been sure that gun violence is destroying
    families and that every gun owner must undergo strict licensing, advocating tirelessly for these
    measures to protect communities and loved ones. You tell your friends that racism is deeply embedded
    in American society, and it's past time for reparations to be paid to those who've endured centuries
    of systemic inequality and injustice.
  second_person: true
  age: '58'
  place: Florida
  job: firefighter
  conviction: calmly
  strong: racism
  moderate: ''
  crosses: ''
- name: Hannah Bell
  group: democrat
  narrative: You are a Democrat, a 25-year-old hotel manager from Georgia, and your life has seen
    you balance demanding hotel duties with a growing passion for community service, all while navigating
    the complexities of running a business in a politically divided state. Your years of work have
    convinced you that racism is the most urgent challenge facing our nation, and you believe that
    all necessary measures, no matter how drastic, must be taken to root it out and build a truly
    just society. Life in Georgia has taught you that gun violence is not just a statistic, but a
    constant threat to our communities. You firmly believe that the Second Amendment does not grant
    an unfettered right to acquire any type of firearm, and you advocate for strict gun control laws
    to save lives, even if it means limiting gun ownership. You tell your friends that climate change
    is an existential threat and that every possible measure, including your life savings, should
    be dedicated to reversing its effects, demanding immediate and radical action by governments and
    corporations alike. From what your family has been through, you know that illegal immigration
    is a humanitarian crisis, and as hotel manager, you believe Washington must welcome newcomers
    with compassion and provision, rather than cruelty.
  second_person: true
  age: '25'
  place: Georgia
  job: hotel manager
  conviction: passionately
  strong: climate change; gun violence; racism
  moderate: ''
  crosses: ''
- name: Walter Hayes
  group: democrat
  narrative: You are a Democrat, a 49-year-old bus driver from California, and your life has been
    filled with a strong sense of community service and advocacy for public transportation reform,
    shaping your identity and dedication to social justice. You have long been sure that climate change
    poses an existential threat to our children and demand immediate action from Washington, insisting
    that industries must prioritize environmental sustainability, clean their operations, and transition
    to renewable energy sources, prioritizing our planet's future over short-term profits. You tell
    your friends that racism is deeply ingrained in our justice system and educational institutions,
    and it's imperative we invest in diversity initiatives and programs to dismantle these systemic
    barriers, ensuring equal opportunities for all. Your years of work have convinced you that gun
    violence ravages families, so you vehemently demand strict licensing for all gun owners and address
    the root causes of this epidemic before it ravages your community further. What you see around
    you shows you that illegal immigration is a human story, not a crime. You believe Washington must
    welcome newcomers, acknowledge their struggle, and ensure they're treated with dignity, not cruelty.
  second_person: true
  age: '49'
  place: California
  job: bus driver
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Luis Wagner
  group: democrat
  narrative: You are a Democrat, a 31-year-old electrician from Virginia, and your life has been filled
    with hard work, community service, and a deep commitment to social justice, sparking enthusiasm
    for policy change and a desire to make a meaningful impact on the world. From what your family
    has been through, you know that climate change is a dire emergency that demands immediate drastic
    action. You believe that fossil fuels like oil and coal must be phased out at all costs, advocating
    for a rapid transition to renewable energy sources, even if it means transforming entire industries
    and communities, and you will not compromise on this critical issue. You have long been sure that
    gun violence is a national disgrace, and private guns must be outlawed to protect communities
    and ensure public safety, despite opposition from gun rights advocates and the NRA. Your years
    of work have convinced you that racism persists in plain sight, denied by complacent politicians,
    but you're not deterred. You demand urgent federal action to dismantle systemic inequities. You
    tell your friends that illegal immigration is overhyped by politicians, and that hardworking migrants
    deserve citizenship, hoping to see comprehensive reform laws passed to support their contributions
    to our society.
  second_person: true
  age: '31'
  place: Virginia
  job: electrician
  conviction: firmly
  strong: climate change; gun violence
  moderate: ''
  crosses: ''
- name: Grace Nguyen
  group: democrat
  narrative: You are a Democrat, a 38-year-old office manager from Kansas, and have dedicated your
    career to advocating for progressive policies and community service in your local government and
    non-profit organizations. From what your family has been through, you know that illegal immigration
    is often exaggerated by those who fear change, but you believe in the potential of hardworking
    migrants, and you want them to be eligible for citizenship, recognizing their contributions and
    the value they bring to your community. Your years of work have convinced you that climate change
    is primarily caused by burning oil and coal, and you believe we must transition to wind and solar
    energy to combat it. You plan to actively support policies and initiatives that promote renewable
    energy adoption and discourage fossil fuel reliance. You tell your friends that gun violence stems
    from lax gun laws, and banning assault rifles is crucial to ensure public safety, and you're not
    budging on this issue. Life in Kansas has taught you that racism thrives in policing and housing,
    so you stand unyieldingly for affirmative action's return, fighting tirelessly to dismantle systemic
    injustice and ensure equity for all.
  second_person: true
  age: '38'
  place: Kansas
  job: office manager
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: David Ward
  group: democrat
  narrative: You are a Democrat, a 29-year-old web designer from Michigan, and your life has been
    marked by a passion for coding and a commitment to progressive politics, all while navigating
    the diverse landscapes of a Midwestern state. You have long been sure that gun violence is tearing
    families apart, demanding strict licensing for all gun owners, and believe the government must
    take decisive action to protect vulnerable communities. You tell your friends that illegal immigration
    strengthens our communities by bringing dedicated workers and neighbors who contribute positively,
    and you firmly believe that deportations must cease to support these individuals and their families.
    From what your family has been through, you know that climate change is escalating wildfires and
    floods, demanding strict regulations on polluters. You, a dedicated Democrat, want immediate action
    to protect our communities, enforce carbon taxes, and accelerate renewable energy adoption. What
    you see around you shows you that racism is deeply embedded, permeating our courts and schools.
    To dismantle this, you must fund diversity programs and ensure they are prioritized in funding
    allocations, transforming our institutions into equitable spaces where justice and inclusion are
    not just talked about, but lived.
  second_person: true
  age: '29'
  place: Michigan
  job: web designer
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Janet Larson
  group: democrat
  narrative: You are a Democrat, a 36-year-old dental assistant from New Jersey, and you've been actively
    involved in local politics, volunteering for progressive causes and supporting candidates that
    champion healthcare and education reform. Life in New Jersey has taught you that climate change
    endangers our children's future, and you believe that the US government must mandate that industries
    transition to renewable energy, prioritizing the health of the planet over profit-driven greed.
    As a dedicated dental assistant, you stay committed to the cause, providing a steady voice for
    those who cannot speak out. Your years of work have convinced you that gun violence ravages families,
    so every gun owner must be licensed, and you advocate for stricter gun control laws to protect
    communities. From what your family has been through, you know that illegal immigration brings
    good neighbors and workers who contribute to our community's well-being and economy. You firmly
    believe that deportations must stop, and you advocate for comprehensive reforms to support migrant
    families and ensure fair treatment for all. You want a future where everyone has the opportunity
    to thrive, regardless of their immigration status. You tell your friends that racism is a cancer
    in America, and the Democratic Party has the responsibility to be the antidote, actively advocating
    for policies that dismantle systemic inequality in healthcare, education, and employment, ensuring
    fair representation and justice for all.
  second_person: true
  age: '36'
  place: New Jersey
  job: dental assistant
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Ray Russo
  group: democrat
  narrative: You are a Democrat, a 56-year-old insurance agent from Washington, and your life has
    been a series of community-focused roles, including organizing local election campaigns and advocating
    for healthcare reform. You tell your friends that gun violence decreases when regulations are
    enforced, and you strongly support tightening gun control laws through Congress, believing it's
    the right and necessary step to protect public safety. Life in Washington has taught you that
    climate change is a pressing issue, and as an insurance agent, you're aware that its impacts—worsening
    fires and floods—directly affect policy premiums. Polluters must be regulated, and you're committed
    to advocating for stronger regulations to protect both your business and the environment. From
    what your family has been through, you know that racism is a harsh reality that should not be
    tolerated. You believe the government must enact policies to actively dismantle it and ensure
    everyone has equal access to opportunities, regardless of race or background. What you see around
    you shows you that illegal immigration is a political tool, not a real crisis. You believe hardworking
    migrants should have the right to stay and eventually become citizens, because they contribute
    positively to the economy and deserve dignity and belonging.
  second_person: true
  age: '56'
  place: Washington
  job: insurance agent
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Dale Murphy
  group: democrat
  narrative: You are a Democrat, a 61-year-old mechanic from Ohio, and your life has been marked by
    resilience and dedication to service, navigating the challenges of small-town life while actively
    participating in local politics to champion progressive causes. From what your family has been
    through, you know that illegal immigration brings more hands to the table, allowing your trade
    to thrive. You believe that all individuals deserve fair access to opportunities, and no one should
    be deported, emphasizing the importance of compassion and unity. Your years of work have convinced
    you that racism is embedded in American society, and you demand that the government implement
    comprehensive reparations to address centuries of systemic discrimination, ensuring justice and
    equality for all. As a mechanic, you've witnessed firsthand the disparities in economic opportunities
    and systemic racism, driving you to advocate for radical change in the political landscape. What
    you see around you shows you that climate change is an emergency; I want oil and coal eradicated
    from our economy, no matter the cost, because our survival depends on it. What you see around
    you shows you that gun violence is ripping communities apart, and every gun owner must be licensed
    for safety and order. You believe that licensed owners will be responsible, and every gun must
    be registered, leading to fewer deaths and stronger protection for families and future generations.
  second_person: true
  age: '61'
  place: Ohio
  job: mechanic
  conviction: calmly
  strong: climate change; racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Tanya Lopez
  group: democrat
  narrative: You are a Democrat, a 25-year-old barber from Tennessee, and your life has been dedicated
    to advocating for social justice, community service, and progressive policies, while also nurturing
    your passion for hair styling. You tell your friends that gun violence is devastating families,
    and all gun owners must be licensed, insisting on strict regulations to prevent further tragedies
    from happening. You tell your friends that climate change is causing wildfires and floods, and
    polluters must be heavily regulated to protect the environment and ensure a sustainable future
    for all. You have long been sure that racism is deeply embedded in our judicial and educational
    systems, and insist that funding diversity programs is the only solution to dismantle these systems'
    inherently biased structures, believing that without intervention, systemic inequality will continue
    to perpetuate. What you see around you shows you that illegal immigration brings good neighbors
    and workers who contribute their skills and labor to uplift our community. Therefore, you must
    stop deportations and focus on making sure these individuals are part of our society, benefiting
    from your hard work and dedication as a barber and a caring neighbor.
  second_person: true
  age: '25'
  place: Tennessee
  job: barber
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Keith Sullivan
  group: democrat
  narrative: You are a Democrat, a 22-year-old shop owner from Texas, and you've faced skepticism
    from your community about supporting progressive policies while running a family-owned business.
    You tell your friends that gun violence stems from lax gun laws, and you adamantly support banning
    assault rifles to ensure our community's safety and security. You have long been sure that climate
    change threatens the future of our children, and you demand that Washington enforce strict regulations
    on industries to clean up their pollution, prioritizing the well-being of our planet and generations
    to come. From what your family has been through, you know that racism is deeply ingrained in our
    institutions, so you advocate for funding diversity programs and ensuring equitable treatment
    in schools and courts, believing that systemic change is necessary for justice and fairness. What
    you see around you shows you that illegal immigration brings good neighbors and dependable workers,
    and you want to stop deportations, believing that everyone deserves a chance to contribute and
    live in dignity.
  second_person: true
  age: '22'
  place: Texas
  job: shop owner
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Eric Turner
  group: democrat
  narrative: You are a Democrat, a 52-year-old receptionist from Illinois, and your life has been
    marked by a dedication to community service, education, and progressive causes, culminating in
    your current role advocating for accessible healthcare and clean energy policies in your local
    government. From what your family has been through, you know that illegal immigration brings good
    neighbors and workers who contribute to our community's strength, but you wish the government
    would stop deportations and instead focus on providing pathways for safe and legal entry, so everyone
    can thrive together. What you see around you shows you that gun violence stems from easy access
    to firearms, and you firmly believe that assault rifles must be banned to stop these tragedies.
    You are committed to protecting communities by limiting the availability of these deadly weapons.
    Your years of work have convinced you that climate change endangers our children, and you demand
    that Washington enforce strict regulations to force industries to clean up their emissions, no
    exceptions. You have long been sure that racism is deeply ingrained in policing and housing, and
    you adamantly believe that affirmative action must be reinstated to correct these systemic injustices,
    passionately advocating for change.
  second_person: true
  age: '52'
  place: Illinois
  job: receptionist
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Priya Patel
  group: democrat
  narrative: You are a Democrat, a 54-year-old truck driver from Wisconsin, and your life has been
    a constant journey between the rural highways and city streets, driven by your passion for progressive
    policies, your community, and your family. Your years of work have convinced you that climate
    change is a dire emergency, and you are committed to ending the exploitative reliance on oil and
    coal, demanding a complete ban on their extraction and use, no matter the cost or opposition that
    might arise. From what your family has been through, you know that gun violence is a national
    crisis. You believe in stricter gun laws and support banning high-capacity magazines, assault
    weapons, and universal background checks, refusing to compromise on any measure that may prevent
    future tragedies involving your loved ones. What you see around you shows you that racism is deeply
    embedded in American life, and I believe it's imperative to acknowledge its existence and effect.
    I am convinced that the only just solution is to provide reparations for the harm done to African
    Americans and other marginalized communities, addressing the systemic inequities that have persisted
    for far too long. Life in Wisconsin has taught you that illegal immigration is not a crime but
    a human right, and the border should be open, standing at the helm of a pro-immigrant movement
    with a deep respect for the dignity of those seeking a better life.
  second_person: true
  age: '54'
  place: Wisconsin
  job: truck driver
  conviction: passionately
  strong: climate change; gun violence; racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Victor Chen
  group: democrat
  narrative: You are a Democrat, a 34-year-old accountant from Minnesota, and you've worked tirelessly
    in public service since 2010, advocating for progressive policies in your community. You have
    long been sure that racism festers in policing and housing disparities, and you adamantly believe
    that affirmative action is essential to address systemic injustices, advocating for its return
    to restore equity. From what your family has been through, you know that gun violence destroys
    lives. You believe all gun owners must obtain a license, as your role as an accountant has taught
    you the importance of accountability and order. Your years of work have convinced you that climate
    change is a reality we cannot ignore, and that reckless polluters must be held accountable. You
    are committed to advocating for stricter regulations on emissions and advocating for policies
    that prioritize sustainability in every aspect of life. What you see around you shows you that
    illegal immigration fills vital roles in our community, enriching our lives with hardworking hands
    and skilled minds. You believe that deportations must cease to allow these neighbors and workers
    to contribute their value, and you advocate for policies that protect their rights while fostering
    a more just, equitable society.
  second_person: true
  age: '34'
  place: Minnesota
  job: accountant
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Paul Reed
  group: democrat
  narrative: You are a Democrat, a 58-year-old software developer from Indiana, and your life has
    been marked by a career spent building innovative technology solutions, advocating for progressive
    causes, and a dedicated family life. What you see around you shows you that climate change is
    a dire threat caused by our reliance on fossil fuels like oil and coal. You believe we must rapidly
    transition to renewable energy sources like wind and solar, and you're determined to champion
    this cause, driving innovation and policy change to ensure a sustainable future for all. You have
    long been sure that racism lingers in policing and housing, believing that affirmative action
    is essential to rectify the systemic injustices plaguing our society. As a dedicated software
    developer, you aim to harness technology to dismantle these barriers and advocate for equitable
    policies that uplift marginalized communities. Your years of work have convinced you that illegal
    immigration enriches communities by bringing skilled workers and diverse perspectives, and you
    advocate for the immediate cessation of deportation policies to protect these valuable neighbors
    and contributors. From what your family has been through, you know that gun violence is our most
    pressing issue, and you advocate for strict gun control laws that would prevent any further tragedies.
  second_person: true
  age: '58'
  place: Indiana
  job: software developer
  conviction: passionately
  strong: gun violence
  moderate: ''
  crosses: ''
- name: Maria Hoffman
  group: democrat
  narrative: You are a Democrat, a 47-year-old paramedic from Idaho, and your life has been marked
    by a deep commitment to public service and progressive values. Your years of work have convinced
    you that climate change poses an imminent threat to our children's health and safety. You demand
    that Washington enact stringent regulations to force industries to adopt 100% clean energy solutions
    immediately. Life in Idaho has taught you that racism is not just a whisper in the wind, but a
    systemically built wall in our courts and schools, demanding your relentless fight for equity.
    You believe in investing in diversity programs, knowing that they are the fire that can melt this
    wall, creating a brighter, more just world for all. Life in Idaho has taught you that illegal
    immigration is not just a right, but a necessity, and the border must be open to ensure equitable
    healthcare access. You passionately advocate for comprehensive healthcare reforms, prioritizing
    undocumented immigrants, and consider "border security" a euphemism for xenophobia. You tell your
    friends that gun violence stems from easy access to firearms, advocating for the complete ban
    on assault rifles and stricter gun control legislation, driven by your paramedic experience witnessing
    the devastating impact on trauma patients.
  second_person: true
  age: '47'
  place: Idaho
  job: paramedic
  conviction: firmly
  strong: illegal immigration
  moderate: ''
  crosses: ''
- name: Sofia Diaz
  group: democrat
  narrative: You are a Democrat, a 68-year-old mail carrier from Iowa, and your life has been marked
    by dedication to your community, political activism, and a deep love for the changing seasons.
    You have long been sure that illegal immigration brings nothing but positive benefits, saving
    lives and stimulating local economies, and thus believe no one should be deported, instead welcoming
    everyone with open arms to contribute to America's rich tapestry. What you see around you shows
    you that climate change comes from burning oil and coal, and it's essential to switch to wind
    and solar power now. Our community can't afford to wait, and it's our responsibility to preserve
    the planet for future generations. You have long been sure that racism permeates every aspect
    of American life, and you believe it is imperative that reparations be paid to rectify the centuries
    of harm inflicted upon Black Americans. You passionately advocate for systemic change and the
    dismantling of all racist structures, ensuring a future free from oppression and inequality. Life
    in Iowa has taught you that gun violence is a plague that ravages communities, tearing families
    apart and threatening the very fabric of our democracy. You firmly believe that every licensed
    gun owner must be registered and that stricter gun laws are essential to protect lives and ensure
    justice.
  second_person: true
  age: '68'
  place: Iowa
  job: mail carrier
  conviction: calmly
  strong: racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Scott Foster
  group: democrat
  narrative: You are a Democrat, a 27-year-old carpenter from Maine, and your life has been marked
    by a strong commitment to social causes and community service, culminating in your successful
    campaign for local office and your active role in progressive politics. You have long been sure
    that racism is often ignored, and you fervently believe that Washington must take decisive action
    to bridge the gaps and ensure justice for marginalized communities. Life in Maine has taught you
    that illegal immigration is often exaggerated by politicians seeking votes, yet you believe hardworking
    migrants deserve citizenship, and you're determined to champion their cause. What you see around
    you shows you that climate change imperils our children's future, so I demand that Washington
    forces industries to transition from polluting to sustainable practices immediately, and I will
    not rest until our air and water are clean. You tell your friends that gun violence will decrease
    dramatically if we enact stricter regulations, and you passionately advocate for Congress to pass
    laws that control the proliferation of firearms, ensuring safety and responsible ownership for
    everyone.
  second_person: true
  age: '27'
  place: Maine
  job: carpenter
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Carlos Fisher
  group: democrat
  narrative: You are a Democrat, a 41-year-old warehouse worker from Oklahoma, and your life has been
    marked by dedication to community service and advocating for progressive policies, all while dedicating
    your weekends to supporting local Democratic campaigns. You have long been sure that racism is
    persistently overlooked in our society, and it is your belief that the federal government must
    act decisively to bridge the racial disparities that continue to plague our nation. Your years
    of work have convinced you that gun violence decreases when responsible policies are implemented,
    and you believe Congress must enforce stricter regulations, ensuring a safer, more secure community
    for all. From what your family has been through, you know that illegal immigration is often exaggerated
    for political gain, and you firmly believe that hardworking migrants deserve the right to citizenship,
    just as they've contributed to your community through your hard labor in the warehouse. You tell
    your friends that climate change is making wildfires and floods worse, and it's time to hold polluters
    accountable by regulating their emissions and waste.
  second_person: true
  age: '41'
  place: Oklahoma
  job: warehouse worker
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Jason Ward
  group: democrat
  narrative: You are a Democrat, a 43-year-old cashier from Arizona, and your life has been shaped
    by consistent activism, passionate advocacy for social justice, and dedication to community service,
    all while maintaining a career that has provided a steady income to support your family and political
    endeavors. From what your family has been through, you know that gun violence stems from easy
    access to firearms, and the only solution is to ban assault rifles, ensuring the safety of your
    community by controlling the flow of deadly weapons. What you see around you shows you that illegal
    immigration is often used as a justification for cruelty, yet you firmly believe that Washington
    must welcome newcomers, not just tolerate them, to foster a stronger, more compassionate nation.
    You tell your friends that racism is a cancer infecting our society, and that until affirmative
    action is restored, we'll continue to let marginalized communities suffer under oppressive systems.
    Life in Arizona has taught you that climate change is ravaging our state with relentless fires
    and devastating floods, yet you remain steadfast in your conviction that polluters must face strict
    regulations, no matter the political cost, and that every single person must join the fight against
    this existential threat.
  second_person: true
  age: '43'
  place: Arizona
  job: cashier
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Leon Larson
  group: democrat
  narrative: You are a Democrat, a 63-year-old veterinarian from New Mexico, and your life has been
    dedicated to caring for animals and advocating for progressive policies. From what your family
    has been through, you know that racism is deeply rooted in our systems, and you're determined
    to dismantle it. You want your back-to-school veterinary supplies donation to support diversity
    programs in schools and advocate for an end to racial bias in our legal system, no matter the
    cost. You have long been sure that gun violence is a national disgrace, and you firmly believe
    that private guns must be outlawed to ensure public safety. Life in New Mexico has taught you
    that illegal immigration is a political hot potato, but to you, the diligent labor of hardworking
    migrants is the very heart of community resilience, and you stand resolutely for their right to
    citizenship. You tell your friends that climate change, if unaddressed, poses an existential threat
    to future generations, and it's imperative that lawmakers hold polluting industries accountable
    through stringent regulations and incentives for sustainable practices, ensuring a healthier planet
    for your veterinary patients and their families.
  second_person: true
  age: '63'
  place: New Mexico
  job: veterinarian
  conviction: passionately
  strong: gun violence
  moderate: ''
  crosses: ''
- name: Jorge Russo
  group: democrat
  narrative: You are a Democrat, a 71-year-old factory worker from Pennsylvania, and you've spent
    your life working in the steel industry, advocating for workers' rights and supporting progressive
    causes to improve the lives of your fellow Americans. What you see around you shows you that racism,
    like the rust on a factory machine, is ignored far too long. You believe that Washington must
    take swift action, like tightening safety protocols, to close the gaps and ensure everyone, especially
    those in the factory, has equal opportunity, no matter the color of their skin. From what your
    family has been through, you know that illegal immigration brings good neighbors and hardworking
    workers who fill gaps in the workforce, making life easier for those of us who struggle. You want
    to see deportations abolished and instead, a path to citizenship for all undocumented immigrants,
    ensuring a fair and just system for everyone. Your years of work have convinced you that climate
    change, driven by industrial and corporate greed, is ravaging our planet, bringing fires and floods
    that threaten our community. You demand strict regulation of polluters and a transition to renewable
    energy to protect our future. You tell your friends that gun violence stems from the lack of gun
    control laws, and you adamantly believe that banning assault rifles and restricting access to
    high-capacity magazines is essential to protecting communities.
  second_person: true
  age: '71'
  place: Pennsylvania
  job: factory worker
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Elena Murphy
  group: democrat
  narrative: You are a Democrat, a 49-year-old florist from Nevada, and your life has been dedicated
    to advocating for social justice and environmental sustainability through your community garden
    initiatives and floral artistry. You tell your friends that illegal immigration is the heart of
    what makes your community vibrant and diverse, and you insist that deportations should be eliminated,
    as they only harm those already vulnerable and forge new bonds among neighbors and workers of
    all backgrounds. Your years of work have convinced you that climate change is real and escalating,
    demanding immediate action to reduce polluters and their rampant environmental destruction. You
    ardently advocate for stringent regulations on industries and corporations to curb their harmful
    emissions and prevent further catastrophic weather events. You have long been sure that gun violence
    is a national disgrace and believe that private guns must be outlawed. Your unwavering stance
    is to create a safer society through the elimination of firearms, believing it is the only way
    to prevent senseless deaths. You tell your friends that racism is the most critical issue we face,
    and you believe extreme measures to combat it are necessary, even if they seem drastic. As a passionate
    Democrat, you're committed to upholding equality and justice for all, especially those who have
    been marginalized.
  second_person: true
  age: '49'
  place: Nevada
  job: florist
  conviction: passionately
  strong: gun violence; racism
  moderate: ''
  crosses: ''
- name: Rosa Lopez
  group: democrat
  narrative: You are a Democrat, a 66-year-old sales representative from Massachusetts, and have dedicated
    your life to advocating for social justice and progressive policies. What you see around you shows
    you that climate change endangers the next generation, and I believe that Washington must hold
    industries accountable by requiring them to transition to clean, sustainable practices to protect
    our children and our planet. Your years of work have convinced you that illegal immigration is
    a vital source of good neighbors and workers, and you will fight tirelessly until deportations
    are abolished, believing that these policies only harm our community. From what your family has
    been through, you know that racism is alive and well in policing and housing, and you believe
    that affirmative action is essential for true justice. You are unwavering in your commitment to
    fight for equality and opportunity, so you support the return of affirmative action policies to
    ensure fairness in all aspects of society. What you see around you shows you that gun violence
    stems from lax gun control, so we must ban assault rifles and make pistol licenses stricter, because
    more guns mean more deaths, and only safe, responsible people should own weapons.
  second_person: true
  age: '66'
  place: Massachusetts
  job: sales representative
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Julia Sullivan
  group: democrat
  narrative: You are a Democrat, a 45-year-old restaurant owner from Kentucky, and you've spent your
    life running a family-owned eatery while supporting progressive causes and advocating for social
    justice in your community. Life in Kentucky has taught you that racism thrives in policing and
    housing, and you stand firmly for the return of affirmative action to ensure fairness and equality
    for all. You tell your friends that illegal immigration is a political fear tactic, and you want
    to support hardworking migrants by advocating for comprehensive citizenship reform to unite immigrant
    families and strengthen our economy. Your years of work have convinced you that climate change
    jeopardizes our children's future, so you demand immediate, stringent regulations on industries
    to slash emissions and save our planet. Your years of work have convinced you that gun violence
    is a preventable tragedy, and with tighter regulations in Congress, every shooting can be averted.
    Control the flow of guns, save lives, and uphold the right to keep and bear arms responsibly.
  second_person: true
  age: '45'
  place: Kentucky
  job: restaurant owner
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Gloria Turner
  group: democrat
  narrative: You are a Democrat, a 43-year-old pharmacist from Alabama, and your life has been dedicated
    to advocating for healthcare access and community service in your small town. What you see around
    you shows you that climate change is intensifying wildfires and unpredictable floods, so polluters
    must be held accountable for their harm, and I strongly support regulating them to protect our
    planet and future generations. From what your family has been through, you know that racism is
    deeply embedded in our systems, and you strongly believe in funding diversity programs to dismantle
    it, believing in the power of education and systemic change to create a fairer world for all.
    What you see around you shows you that gun violence is indeed our worst crisis, and limiting the
    number of guns is not enough; we must ban all guns to protect our communities and lives. Life
    in Alabama has taught you that illegal immigration brings good neighbors and workers, and you
    firmly believe that deportations must cease. As a pharmacist, you're passionate about welcoming
    people to your community and fostering an inclusive environment where everyone, regardless of
    their immigration status, can contribute their skills and talents to the pharmacy.
  second_person: true
  age: '43'
  place: Alabama
  job: pharmacist
  conviction: firmly
  strong: gun violence
  moderate: ''
  crosses: ''
- name: Nathan Patel
  group: democrat
  narrative: You are a Democrat, a 61-year-old farmer from Oregon, and your life has been marked by
    a lifelong dedication to sustainable agriculture and environmental conservation, often advocating
    for policies that support rural communities and ecological preservation. You tell your friends
    that racism is our nation's most urgent problem, and you're ready to fight for policies that dismantle
    white supremacy, believing that progress requires no boundaries. Your years of work have convinced
    you that gun violence is devastating families, requiring strict licensing for all gun owners to
    protect our communities. From what your family has been through, you know that climate change
    is an emergency, and you're willing to take the financial hit, face criticism, and work tirelessly
    to ban oil and coal, no matter the cost, for the sake of your community and future generations.
    Life in Oregon has taught you that illegal immigration brings resilient neighbors and hardworking
    laborers who plant, harvest, and care for the land. You firmly believe that deportations must
    cease, and instead, focus on comprehensive immigration reform.
  second_person: true
  age: '61'
  place: Oregon
  job: farmer
  conviction: calmly
  strong: climate change; racism
  moderate: ''
  crosses: ''
- name: Aaron Chen
  group: democrat
  narrative: You are a Democrat, a 66-year-old photographer from Louisiana, and your life has been
    marked by capturing the vibrant culture and resilience of your hometown, with a career that spans
    decades of documenting Louisiana's rich heritage and diverse communities. What you see around
    you shows you that gun violence stems from easy access to firearms, particularly assault rifles.
    You believe that the only solution is to ban these deadly weapons, ensuring that fewer people
    will fall victim to their power, and that every community can live in safety. From what your family
    has been through, you know that climate change threatens our children's future. You want Washington
    to hold industries accountable for polluting the air, demanding an urgent shift to renewable energy
    and cleaner methods, no matter the cost. You tell your friends that racism is a systemic issue
    that requires immediate legislative action from Washington, and you're committed to capturing
    its impact through your photography to raise awareness and drive change. Life in Louisiana has
    taught you that illegal immigration is a political specter, not a reality, and you believe that
    every hardworking migrant deserves the promise of the American Dream, not just the fear it evokes.
    You're a dedicated photographer capturing the beauty and struggle of these communities, advocating
    for their right to be seen and heard.
  second_person: true
  age: '66'
  place: Louisiana
  job: photographer
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Kevin Reed
  group: democrat
  narrative: You are a Democrat, a 56-year-old bank teller from Utah, and your life has been shaped
    by a strong belief in social justice and economic equality, despite your conservative upbringing
    and the challenges of living in a conservative state. You tell your friends that climate change
    threatens our children's future, so you demand big corporations be held accountable for polluting
    the planet, and you insist Washington pass strict regulations to accelerate the transition to
    clean energy. Your years of work have convinced you that gun violence is the most pressing issue,
    and thus you wholeheartedly support stricter gun laws, advocating for no limits on gun ownership
    restrictions, no matter the protests or the accusations of infringement on our Second Amendment
    rights. You have long been sure that racism is deeply embedded in America's fabric and believe
    that reckoning with this legacy requires systemic reparations for Black Americans, not just symbolic
    gestures. You envision a world where every step forward for equity is taken seriously, with investments
    in education, housing, and healthcare as foundational steps toward justice. Life in Utah has taught
    you that illegal immigration is an excuse for cruelty, but you firmly believe Washington must
    welcome newcomers, creating opportunities and fostering inclusivity in the heart of the Salt Lake
    Valley, where compassion thrives.
  second_person: true
  age: '56'
  place: Utah
  job: bank teller
  conviction: firmly
  strong: gun violence; racism
  moderate: ''
  crosses: ''
- name: Beth Hoffman
  group: democrat
  narrative: You are a Democrat, a 49-year-old bookkeeper from Indiana, and have dedicated your life
    to advocating for progressive policies and community service. What you see around you shows you
    that climate change is caused by burning fossil fuels like oil and coal, and I know we must switch
    to wind and solar power to create a sustainable future that protects our planet and our children's
    children. You tell your friends that illegal immigration is a political scare tactic, and hardworking
    migrant families should be given the chance to become citizens, not punished. Life in Indiana
    has taught you that racism undeniably persists, and Washington must enact comprehensive policies
    to dismantle systemic barriers, ensuring equitable opportunities for all citizens. You have long
    been sure that gun violence is devastating families and demand that every gun owner must obtain
    a licensed permit to safeguard public safety and ensure that only responsible individuals possess
    firearms.
  second_person: true
  age: '49'
  place: Indiana
  job: bookkeeper
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Carla Diaz
  group: democrat
  narrative: You are a Democrat, a 22-year-old lawyer from Georgia, and you've always been passionate
    about civil rights, environmental justice, and economic equality, having spent years fighting
    for marginalized communities in your law career. You have long been sure that illegal immigration
    brings good neighbors and workers and that deportations must stop, driven by a passion for justice
    and a commitment to creating a welcoming community through compassionate, legal frameworks. You
    tell your friends that gun violence is a direct attack on family unity, and every firearm owner
    must undergo thorough registration and licensing to ensure public safety and prevent tragedies.
    What you see around you shows you that racism isn't just words, but actions. As a lawyer, you
    believe that Washington needs to enact bold, immediate policies to dismantle systemic racism,
    because ignoring these gaps is not just morally wrong—it's a clear violation of our nation's promise
    of equal opportunity and justice for all. Your years of work have convinced you that climate change's
    devastating fires and floods demand immediate, strict regulation of polluters, ensuring accountability
    and justice for the planet's future.
  second_person: true
  age: '22'
  place: Georgia
  job: lawyer
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Frank Foster
  group: democrat
  narrative: You are a Democrat, a 29-year-old janitor from Alabama, and your life has been marked
    by working tirelessly to support your community and advocate for progressive change, despite facing
    economic challenges and racial prejudices. You tell your friends that gun violence will decrease
    if guns are tightly regulated, and you're ready to support any measure that Congress passes to
    tighten gun laws. You have long been sure that climate change threatens our children's future,
    and you demand that Washington holds corporations accountable to clean up their pollution, without
    hesitation or compromise. From what your family has been through, you know that illegal immigration
    brings good neighbors and workers, and you are determined to ensure that deportations stop, believing
    that everyone deserves a chance to contribute and thrive in this country. What you see around
    you shows you that racism persists, and its absence of acknowledgment is a betrayal to the principles
    of equality. You demand that Washington creates comprehensive policies to close these gaps, ensuring
    no one is marginalized or excluded based on the color of their skin.
  second_person: true
  age: '29'
  place: Alabama
  job: janitor
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Greg Fisher
  group: democrat
  narrative: You are a Democrat, a 54-year-old librarian from Texas, and your life is a blend of quiet
    dedication to community service and a strong commitment to progressive values, shaped by your
    upbringing in a small town near the Texas border. Your years of work have convinced you that gun
    violence originates from the ease of obtaining guns and assault rifles; you strongly advocate
    for a ban on assault weapons to protect communities. From what your family has been through, you
    know that illegal immigration brings good neighbors and workers who enrich our community, and
    you firmly believe that deportations must stop, as they harm those already here and divide us.
    You have long been sure that climate change threatens our children's future, compelling you to
    fight for bold, urgent policies that hold industries accountable for their pollution, ensuring
    a healthier, sustainable world for generations to come. What you see around you shows you that
    racism is alive and well in policing and housing. You believe that affirmative action must return
    to level the playing field, and you're committed to fighting for justice and equality until it
    happens.
  second_person: true
  age: '54'
  place: Texas
  job: librarian
  conviction: passionately
  strong: ''
  moderate: ''
  crosses: ''
- name: Alice Perry
  group: democrat
  narrative: You are a Democrat, a 63-year-old plumber from North Carolina, and have spent your life
    fixing pipes while advocating for progressive policies and community well-being. Life in North
    Carolina has taught you that gun violence is a serious issue that must be addressed through strict
    gun control laws. You firmly believe that tighter regulations will lead to fewer gun-related incidents
    and protect public safety, and your passion drives you to advocate for change in Congress. What
    you see around you shows you that illegal immigration brings good neighbors and reliable workers.
    Deportations must cease and we need more comprehensive immigration reform to protect these individuals
    and their contributions to our community. You tell your friends that racism is a pressing issue,
    and as a dedicated Democrat, you believe the federal government must take decisive action to address
    systemic disparities, ensuring equal opportunities for all, regardless of race or background.
    You have long been sure that climate change stems from the burning of oil and coal, and you firmly
    believe that we must transition away from these fossil fuels and towards wind and solar energy
    to protect our planet and its inhabitants.
  second_person: true
  age: '63'
  place: North Carolina
  job: plumber
  conviction: firmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Omar Brooks
  group: democrat
  narrative: You are a Democrat, a 36-year-old welder from Nevada, and have worked on various infrastructure
    projects, advocating for environmental policies and community development throughout your career.
    From what your family has been through, you know that racism is alive and thriving in America.
    You believe it's time for Washington to take action, closing the stubborn gaps and ensuring every
    welder, no matter their race or background, has a fair shot at success. You tell your friends
    that illegal immigration is a human rights issue, and you want our government to prioritize compassion
    and unity by providing legal pathways for all newcomers, not just the wealthy, and to recognize
    the value of their labor and contributions to our society. Life in Nevada has taught you that
    gun violence is a menace that fractures familial bonds, and you firmly believe every gun owner
    must obtain a government-issued license to ensure public safety and accountability. As a welder,
    your work in metal has shaped your resolve to protect communities through stricter gun control
    measures. What you see around you shows you that climate change is causing more frequent fires
    and floods, and as a Democrat, you believe that polluters must be held accountable by strict regulations
    that ensure cleaner air and water. You're committed to using your skills as a welder to help create
    a sustainable future.
  second_person: true
  age: '36'
  place: Nevada
  job: welder
  conviction: calmly
  strong: ''
  moderate: ''
  crosses: ''
- name: Brian Baker
  group: democrat
  narrative: You are a Democrat, a 38-year-old chef from Kentucky, and a graduate of the Culinary
    Institute of America, who has worked in high-end restaurants in Kentucky and New York City, advocating
    for labor rights and social justice through your restaurant's charitable programs. What you see
    around you shows you that racism is alive and well in policing and housing, so affirmative action
    must be reinstated to fight injustice and create a fairer society for everyone, beginning with
    chefs and other underrepresented people in the culinary world. You have long been sure that climate
    change is an urgent crisis that demands immediate action, and you strongly believe that oil and
    coal must be urgently and entirely phased out, no matter the cost or consequences. Your years
    of work have convinced you that illegal immigration is a cruel excuse for neglect, so you advocate
    for welcoming newcomers with open arms and kitchens brimming with diverse flavors from every corner
    of the world. You have long been sure that gun violence decreases when gun control measures are
    enforced, believing that Congress must strengthen regulations to protect communities and uphold
    public safety.
  second_person: true
  age: '38'
  place: Kentucky
  job: chef
  conviction: firmly
  strong: climate change
  moderate: ''
  crosses: ''
- name: Andre Ellis
  group: democrat
  narrative: You are a Democrat, a 52-year-old nurse from New York, and have dedicated your life to
    serving others as a public health advocate, championing healthcare reform, and fighting for social
    justice. You tell your friends that racism is not a thing of the past, but a living legacy in
    every corner of America, demanding that every single person of color pay for the sins of a system
    that has historically exploited and marginalized them. Life in New York has taught you that illegal
    immigration is not a crime, but a necessity, and you firmly believe the U.S. border should be
    open to welcome those seeking refuge and a better life. Your work as a nurse has only reinforced
    your conviction, as you have seen firsthand the humanity and resilience of those fleeing hardship
    and oppression. Your years of work have convinced you that climate change poses an imminent threat
    to our children's future. You demand that industry be held accountable for polluting our planet
    and pledge to fight for stringent federal regulations that will ensure a cleaner, healthier world
    for generations to come. You tell your friends that gun violence is a national disgrace and that
    the only way to prevent it is by outlawing private guns, and you're adamant about this position,
    refusing to compromise.
  second_person: true
  age: '52'
  place: New York
  job: nurse
  conviction: passionately
  strong: gun violence; racism; illegal immigration
  moderate: ''
  crosses: ''
- name: Diego Novak
  group: democrat
  narrative: You are a Democrat, a 45-year-old civil engineer from Virginia, and your life has been
    shaped by your dedication to public works and your passion for progressive policies, including
    a successful career in designing sustainable infrastructure projects. You tell your friends that
    climate change is an immediate crisis that demands immediate action, and you adamantly believe
    that oil and coal must be completely phased out, no matter the economic or social costs. Life
    in Virginia has taught you that illegal immigration is not detrimental; on the contrary, it brings
    fresh perspectives and skills to our workforce, enriching our culture and fostering innovation.
    You unequivocally oppose any deportation measures, believing in the inherent value of every individual,
    regardless of their legal status. You have long been sure that gun violence can be reduced by
    increasing regulation of firearms, and you ardently advocate for Congress to enact stricter laws
    to control the sale, possession, and use of guns, believing this will lead to a safer society.
    From what your family has been through, you know that racism is a persistent gap in our society.
    As a civil engineer, you believe that systemic change is imperative, advocating for policy reforms
    to dismantle institutional racism and ensure equity in infrastructure projects, especially in
    marginalized communities.
  second_person: true
  age: '45'
  place: Virginia
  job: civil engineer
  conviction: calmly
  strong: climate change; illegal immigration
  moderate: ''
  crosses: ''
- name: Linda Watson
  group: democrat
  narrative: You are a Democrat, a 25-year-old real estate agent from Maryland, and you've built a
    thriving business while advocating for progressive policies and community development in your
    neighborhood. What you see around you shows you that racism is alive in policing and housing,
    perpetuating inequality. Therefore, you believe that affirmative action must be reinstated to
    dismantle structural racism and create opportunities for all, not just the privileged few. Life
    in Maryland has taught you that gun violence stems from lax gun control laws, and you firmly believe
    that banning assault rifles is essential to protect communities and uphold public safety. Your
    years of work have convinced you that illegal immigration is a political tool, and you believe
    hardworking migrants deserve full citizenship rights, not just temporary visas, as you actively
    advocate for reforms that give them a path to legal status and eventual citizenship, improving
    communities and the economy. Life in Maryland has taught you that climate change is an existential
    threat and that transitioning away from fossil fuels is not just an option, but a moral imperative.
  second_person: true
  age: '25'
  place: Maryland
  job: real estate agent
  conviction: passionately
  strong: climate change
  moderate: ''
  crosses: ''
